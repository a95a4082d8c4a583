"""Time the audit on real hosts, beside one ping task and beside a playbook of shell tasks."""

import argparse
from tempfile import TemporaryDirectory

from harness import measure, playbook, table
from long_logs import cpu_on_nodes, fill_logs

from lab import PoolPlan, running

WITHOUT = "audit without the timeline"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hosts", type=int, default=30, help="a central manager, an access point, and execute points")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--no-by-hand", action="store_true", help="leave out the slow playbook of shell tasks")
    parser.add_argument("--log-mb", type=int, default=0, help="fill each daemon's log")
    parser.add_argument("--timeline", action="store_true", help="also time the timeline's share")
    options = parser.parse_args()
    if options.hosts < 3 or options.rounds < 1:
        parser.error("at least 3 hosts and 1 round are needed")

    hosts = ["cm", "ap", *(f"ep{number}" for number in range(1, options.hosts - 1))]
    with running(PoolPlan(hosts), "benchmark") as pool, TemporaryDirectory() as reports:
        subjects = {
            "ping": playbook(pool, "benchmarks/floor.yml"),
            "audit": playbook(pool, "audit.yml", "-e", f"medic_report_dir={reports}"),
        }
        if not options.no_by_hand:
            subjects["by hand"] = playbook(pool, "benchmarks/by_hand.yml")
        if options.log_mb:
            fill_logs(pool, options.log_mb)
        if options.timeline:
            skipping = ("-e", f"medic_report_dir={reports}", "-e", "medic_skip=node.crash,node.complaint")
            subjects[WITHOUT] = playbook(pool, "audit.yml", *skipping)
        timings = measure(subjects, options.rounds)
        print(f"{len(hosts)} hosts\n\n{table(timings, 'ping')}")
        if options.timeline:
            print(f"\n{table({name: timings[name] for name in (WITHOUT, 'audit')}, WITHOUT)}\n")
            print(cpu_on_nodes(pool, options.rounds))


if __name__ == "__main__":
    main()
