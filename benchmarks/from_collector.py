"""Time the whole audit from the collector of a large pool, beside one projected condor_status.

Then the same with SlotID = 1 in every ad, as pilots have.
"""

import argparse
import json
import resource
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import STATUS, measure, playbook, side_by_side, table

from lab import Pool, PoolPlan, running, scale, wait_until


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slots", type=int, default=100_000, help="the collector needs 1.8 GB for the default")
    parser.add_argument("--jobs", type=int, default=20_000)
    parser.add_argument("--rounds", type=int, default=2)
    options = parser.parse_args()
    with running(PoolPlan(["cm", "ap", "ep1"], scale.CONFIG), "scale") as pool, TemporaryDirectory() as reports:
        manager, folder = pool["cm"], f"medic_report_dir={reports}"
        # The copies of ep1's ad then carry a real agent's attributes.
        playbook(pool, "agent.yml", "--limit", "ep1", "-e", f"{folder} medic_agent_interval=3600")()
        wait_until(lambda: manager.run("condor_status -af MedicStatus").text == "healthy")
        side_by_side(
            lambda: scale.add_slots(manager, 0, options.slots), lambda: scale.add_idle_jobs(pool["ap"], options.jobs)
        )
        compare(pool, "slots", Path(reports), options)
        scale.add_slots(manager, 0, options.slots, kind="pilots")
        compare(pool, "slots with SlotID = 1", Path(reports), options)


def compare(pool: Pool, what: str, reports: Path, options: argparse.Namespace) -> None:
    subjects = {
        "condor_status": lambda: pool["cm"].run(STATUS, timeout=300),
        "audit.yml": playbook(pool, "audit.yml", "-e", f"medic_report_dir={reports} medic_source=collector"),
    }
    timings = measure(subjects, options.rounds)
    report = json.loads((reports / "report.json").read_bytes())
    (account,) = report["pools"]
    cores = sum(map(int, pool["cm"].run("condor_status -af Cpus", timeout=300).lines))
    if (account["cores"]["free"], account["jobs"]["idle"]) != (cores, options.jobs):
        raise SystemExit(f"the account is not whole: {account['cores']} of {cores:,} cores, and {account['jobs']}")
    print(f"{options.slots:,} {what}, and {options.jobs:,} idle jobs\n\n{table(timings, 'condor_status')}")
    megabytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024
    print(f"Largest process so far: {megabytes} MB. Findings: {report['counts']}\n", flush=True)


if __name__ == "__main__":
    main()
