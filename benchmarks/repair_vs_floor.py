"""Time remediate.yml beside one ping task: with nothing to fix, and with one verified fix on every host."""

import argparse
import json
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import Timings, playbook, table

from lab import Host, Pool, PoolPlan, running, wait_until

KNOB = "UPDATE_COLLECTOR_WITH_TCP"


def set_transport(pool: Pool, tcp: bool) -> None:
    """Take away any earlier repair, and give every host the fault or none."""
    for host in pool.hosts.values():
        host.run("rm -rf /var/lib/htcondor-medic /etc/condor/config.d/*htcondor-medic.conf")
        host.configure(f"{KNOB} = {tcp}")
    wait_until(lambda: all(sends_by_tcp(host) == tcp for host in pool.hosts.values()), 120, "the new setting")


def sends_by_tcp(host: Host) -> bool:
    daemon = {"cm": "negotiator", "ap": "schedd"}.get(host.name, "startd")
    return host.run(f"condor_config_val -{daemon} {KNOB}", check=False).text.lower() == "true"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hosts", type=int, default=30, help="a central manager, an access point, and execute points")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    if options.hosts < 3 or options.rounds < 1:
        parser.error("at least 3 hosts and 1 round are needed")

    hosts = ["cm", "ap", *(f"ep{number}" for number in range(1, options.hosts - 1))]
    timings: Timings = {}

    def timed(name: str, run: Callable[[], None]) -> None:
        start = time.perf_counter()
        run()
        timings.setdefault(name, []).append(time.perf_counter() - start)

    with running(PoolPlan(hosts), "benchmark") as pool, TemporaryDirectory() as reports:
        ping = playbook(pool, "benchmarks/floor.yml")
        audit, remediate = (
            playbook(pool, name, "-e", f"medic_report_dir={reports}") for name in ("audit.yml", "remediate.yml")
        )
        ping()  # Opens the SSH connections.
        for number in range(options.rounds):
            if number:
                set_transport(pool, tcp=True)
            timed("ping", ping)
            timed("audit", audit)
            timed("remediate, nothing to fix", remediate)
            set_transport(pool, tcp=False)
            timed("remediate, tcp_updates on every host", remediate)
            steps = json.loads(Path(reports, "report.json").read_text())["remediation"]["steps"]
            if sorted(step["host"] for step in steps if step["status"] == "done") != sorted(hosts):
                raise SystemExit(f"not every host was fixed: {[(each['host'], each['reason']) for each in steps]}")
    print(f"{len(hosts)} hosts\n\n{table(timings, 'ping')}")


if __name__ == "__main__":
    main()
