"""Time smoke.yml on idle nodes beside the audit. Its goal is two negotiation cycles plus three times the audit."""

import argparse
import json
import statistics
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import measure, playbook, table

from lab import PoolPlan, running


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", type=int, default=30)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()

    hosts = ["cm", "ap", *(f"ep{number + 1}" for number in range(options.nodes))]
    with running(PoolPlan(hosts), "benchmark") as pool, TemporaryDirectory() as reports:
        folder = ("-e", f"medic_report_dir={reports}")
        subjects = {
            "audit": playbook(pool, "audit.yml", *folder, "-e", "medic_fail_on=never"),
            "smoke": playbook(pool, "smoke.yml", *folder, "-e", "medic_test_user=alice"),
        }
        timings = measure(subjects, options.rounds)
        cycle = float(pool["cm"].config_value("NEGOTIATOR_INTERVAL"))
        tests = json.loads(Path(reports, "report.json").read_text())["tests"]
    by_job = sum(test["subject"] == "execute node" and test["how"] == "job" for test in tests)
    shares = (smoke / (2 * cycle + 3 * audit) for audit, smoke in zip(*timings.values(), strict=True))
    print(f"{options.nodes} nodes, {by_job} of them proven by a real job\n\n{table(timings, 'audit')}")
    print(f"smoke.yml took {statistics.median(shares):.2f} of two cycles of {cycle:.0f} s plus three audits.")


if __name__ == "__main__":
    main()
