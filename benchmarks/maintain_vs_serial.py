"""Time a campaign on empty nodes, with tasks that do nothing, beside a plain serial playbook with the same batches."""

import argparse
import itertools
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import measure, playbook, table

from lab import PoolPlan, running


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", type=int, default=30)
    parser.add_argument("--batch", type=int, default=3, help="medic_max_closed; the default is its 10%% of 30")
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--bounds", action="store_true", help="time the reconfigs and an audit, and no campaign")
    options = parser.parse_args()
    if min(options.nodes, options.batch, options.rounds) < 1:
        parser.error("at least 1 node, batch and round are needed")

    nodes, numbers = [f"ep{number}" for number in range(1, options.nodes + 1)], itertools.count()
    with running(PoolPlan(["cm", *nodes]), "benchmark") as pool, TemporaryDirectory() as reports:

        def campaign() -> None:
            """A plan warms up as well as a campaign does, in a fraction of the time."""
            number = next(numbers)
            variables = {
                "medic_tasks": "benchmarks/no_work.yml",
                "medic_campaign": f"round-{number}",
                "medic_max_closed": options.batch,
                "medic_report_dir": reports,
            }
            playbook(pool, "maintain.yml", "-e", json.dumps(variables), *([] if number else ["--check"]))()
            listed = json.loads(Path(reports, "report.json").read_text())["maintenance"]
            if number and sorted(entry["host"] for entry in listed if entry["state"] == "done") != sorted(nodes):
                raise SystemExit(f"not every node was done: {listed}")

        batch = f"batch={options.batch}"
        bounds = {
            "serial, with two reconfigs": playbook(pool, "benchmarks/serial_with_reconfigs.yml", "-e", batch),
            "audit.yml": playbook(pool, "audit.yml", "-e", f"medic_report_dir={reports}"),
        }
        subjects = bounds if options.bounds else {"maintain.yml": campaign}
        timings = measure({"serial": playbook(pool, "benchmarks/serial.yml", "-e", batch), **subjects}, options.rounds)
    print(f"{len(nodes)} nodes, {options.batch} at a time\n\n{table(timings, 'serial')}")


if __name__ == "__main__":
    main()
