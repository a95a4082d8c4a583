"""Record hosts of the lab into tests/recorded/hosts. Without a name, it records the standard ones anew."""

import argparse
import io
import json
import shlex
import tarfile
from pathlib import Path

import lab
from lab import ce as entrypoint

from . import recordings

CHECKOUT = Path(__file__).parents[2]
_ON_HOST = "/tmp/medic-recorder"
_SHIPPED = {
    "plugins/module_utils": "ansible_collections/medic/htcondor/plugins/module_utils",
    "tests/replay": "replay",
}
_PROJECT_REQUIRED = """\
SUBMIT_REQUIREMENT_NAMES = Project
SUBMIT_REQUIREMENT_Project = Project =!= undefined
"""


def record(name, host, fixes=()):
    """`fixes` are pairs of a name and arguments. What their functions ask is recorded too."""
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w") as tar:
        for folder, there in _SHIPPED.items():
            tar.add(CHECKOUT / folder, there, filter=lambda entry: None if "__pycache__" in entry.name else entry)
    host.run(f"mkdir -p {_ON_HOST}; tar -xC {_ON_HOST}", stdin=archive.getvalue())
    watched = host.run(f"cd {_ON_HOST}; python3 -m replay.watch {shlex.quote(json.dumps(fixes))}", timeout=400)
    print(f"{watched.stderr}Recorded {recordings.save(name, json.loads(watched.stdout)).relative_to(CHECKOUT)}")


def record_standard_hosts():
    plan = lab.PoolPlan(["cm", "ap", "ep", "ep-udp", "ce"], "", {"ep-udp": "UPDATE_COLLECTOR_WITH_TCP = False"})
    with lab.running(plan, "record") as pool:
        _record_batch_pool(pool)
        _record_router(pool["ce"])


def _record_batch_pool(pool):
    ap = pool["ap"]
    running = ap.submit('requirements = Machine == "ep.pool.test"')
    idle = ap.submit("requirements = Memory > 1000000")
    spooled = ap.submit("hold = false\nrequirements = Memory > 1000000", spool=True)
    parallel = ap.submit("universe = parallel\nmachine_count = 1\nhold = true")
    ap.wait_for_jobs(running)
    unstick = {"schedd": "ap.pool.test", "jobs": [f"{idle}.0"]}
    sandbox = f"/var/spool/condor/{spooled}/0/cluster{spooled}.proc0.subproc0"
    on_ap = [
        ("unstick_job", unstick),
        ("unstick_job", {**unstick, "avoid": "ep.pool.test"}),
        ("sandbox_owner", {"job": f"{spooled}.0", "path": sandbox}),
        ("clear_contact", {"job": f"{parallel}.0"}),
    ]
    record("ap", ap, on_ap)
    record("ep", pool["ep"], [("quarantine", {"share": 0.1, "reason": "recorded"})])
    record("ep-udp", pool["ep-udp"], [("tcp_updates", {})])
    record("cm", pool["cm"], [("wake_backoff", {"machine": "ep.pool.test", "period": 3600, "since": 1700000000})])


def _record_router(host):
    """The batch schedd wants a Project, which the route Local sets and the route Prio does not."""
    host.configure(_PROJECT_REQUIRED)
    with entrypoint.compute_entrypoint(host) as ce:
        ce.wait_until_routed(ce.submit())
        ce.wait_until_refused(f"""{ce.submit('+VO = "prio"')}.0""")
        common = {"router": entrypoint.CONFIG, "kind": "waiting", "values": {}}
        record("ce", host, [("route_requirements", {**common, "route": route}) for route in ("Prio", "Local")])


def record_own_host(name, role, settings, script, fixes):
    plan = lab.PoolPlan(list(dict.fromkeys(["cm", role])), "", {role: "\n".join(settings)})
    with lab.running(plan, "record") as pool:
        pool[role].run(script, timeout=300)
        record(name, pool[role], [(fix, json.loads(arguments)) for fix, arguments in fixes])


def main():
    parser = argparse.ArgumentParser(prog="make record ARGS=", description=__doc__)
    parser.add_argument("name", nargs="?", help="of a new recording. It begins with the role: cm, ap or ep")
    parser.add_argument("--set", action="append", default=[], metavar="KNOB=VALUE", help="a setting of that host")
    parser.add_argument("--run", default="true", metavar="SCRIPT", help="run this on the host first, as root")
    parser.add_argument("--fix", nargs=2, action="append", default=[], metavar=("NAME", "JSON"), help="with arguments")
    given = parser.parse_args()
    if given.name is None and (given.set or given.fix or given.run != "true"):
        parser.error("name the recording, such as ep-mine")
    if given.name and given.name[:2] not in ("cm", "ap", "ep"):
        parser.error(f"{given.name} does not begin with cm, ap or ep")
    try:
        if given.name:
            record_own_host(given.name, given.name[:2], given.set, given.run, given.fix)
        else:
            record_standard_hosts()
    except (lab.LabError, TimeoutError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
