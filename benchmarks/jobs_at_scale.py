"""Time the checks on jobs in a large pool, beside one projected condor_status, at a tenth of its size and in full."""

import argparse
import json

from harness import measure, send_node_code, table

from lab import Host, PoolPlan, running, scale

STATUS = "condor_status -json -attributes Name,Machine,State,Activity,Cpus,Memory,Offline,LastHeardFrom >/dev/null"

# What an audit does for these checks, without Ansible's fixed cost: the manager's logs, the pool's probes, the judging.
CHECKS = """
import json, resource, tempfile
from module_utils.checks import catalogue, engine, views
from module_utils.checks.jobs.suspects import suspects
from module_utils.model.policy import Policy
from module_utils.probes import host, pool

checks = catalogue.select(["job.*", "pool.*", "schedd.*", "node.broken_slot"], [])
subsets = ["collectors", "config", "daemons", "jobs"]
policy = Policy({"stuck_after": 0})
with tempfile.TemporaryDirectory() as scratch:
    hosts = [views.Host("cm", host.observe_host([], subsets, {}, 60, scratch))]
    (seen,) = views.Fleet(hosts).pools
    hints = {"thresholds": policy.thresholds, "suspects": suspects(seen, policy)}
    document = pool.observe_pool("", [], hints, subsets, 120, scratch)
judgement = engine.judge(views.Fleet(hosts, {seen.name: document}), checks, policy)
peaks = [resource.getrusage(who).ru_maxrss / 1024 for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
print(json.dumps({"megabytes": sum(peaks), "snapshot": len(json.dumps(document)), **judgement._asdict()}))
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slots", type=int, default=100_000, help="the collector needs 1.8 GB for the default")
    parser.add_argument("--jobs", type=int, default=20_000)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    if min(options.slots, options.jobs) < 10 or options.rounds < 1:
        parser.error("at least 10 slots, 10 jobs and 1 round are needed")

    with running(PoolPlan(["cm", "ap", "ep1"], scale.CONFIG), "scale") as pool:
        send_node_code(pool["cm"])
        loaded = (0, 0)
        for slots, jobs in ((options.slots // 10, options.jobs // 10), (options.slots, options.jobs)):
            scale.add_slots(pool["cm"], loaded[0], slots)
            scale.add_idle_jobs(pool["ap"], jobs - loaded[1])
            loaded = (slots, jobs)
            compare(pool["cm"], slots, jobs, options.rounds)


def compare(manager: Host, slots: int, jobs: int, rounds: int) -> None:
    results = []
    subjects = {
        "condor_status": lambda: manager.run(STATUS, timeout=300),
        "the checks": lambda: results.append(json.loads(manager.run("python3 -B -", stdin=CHECKS, timeout=300).text)),
    }
    timings = measure(subjects, rounds)
    last = results[-1]
    found = sum(each["evidence"]["count"] for each in last["findings"] if each["check"] == "job.never_matches")
    if last["unknown"] or found != jobs:
        raise SystemExit(f"the checks found {found:,} of {jobs:,} jobs that cannot run. Unknown: {last['unknown']}")
    print(f"{slots:,} slots and {jobs:,} idle jobs\n\n{table(timings, 'condor_status')}")
    megabytes = max(each["megabytes"] for each in results)
    print(f"Peak memory, with the largest tool: {megabytes:.0f} MB. Pool snapshot: {last['snapshot'] // 1024} KiB.\n")


if __name__ == "__main__":
    main()
