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
    options = parser.parse_args()
    if min(options.nodes, options.batch, options.rounds) < 1:
        parser.error("at least 1 node, batch and round are needed")

    nodes, numbers = [f"ep{number}" for number in range(1, options.nodes + 1)], itertools.count()
    with running(PoolPlan(["cm", *nodes]), "benchmark") as pool, TemporaryDirectory() as reports:

        def campaign() -> None:
            variables = {
                "medic_tasks": "benchmarks/no_work.yml",
                "medic_campaign": f"round-{next(numbers)}",
                "medic_max_closed": options.batch,
                "medic_report_dir": reports,
            }
            playbook(pool, "maintain.yml", "-e", json.dumps(variables))()
            listed = json.loads(Path(reports, "report.json").read_text())["maintenance"]
            if sorted(entry["host"] for entry in listed if entry["state"] == "done") != sorted(nodes):
                raise SystemExit(f"not every node was done: {listed}")

        serial = playbook(pool, "benchmarks/serial.yml", "-e", f"batch={options.batch}")
        timings = measure({"serial": serial, "maintain.yml": campaign}, options.rounds)
    print(f"{len(nodes)} nodes, {options.batch} at a time\n\n{table(timings, 'serial')}")


if __name__ == "__main__":
    main()
