"""Time the whole audit from the collector of a large pool, beside one projected condor_status."""

import argparse
import json
import resource
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import measure, playbook, send_node_code, table
from jobs_at_scale import STATUS, compare

from lab import PoolPlan, running, scale, wait_until

AGENT_COST = """
import resource, subprocess
subprocess.run(["htcondor-medic-agent"], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(f"One run of the agent: {used.ru_utime + used.ru_stime:.2f} s of CPU, {used.ru_maxrss // 1024} MB.")
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slots", type=int, default=100_000, help="the collector needs 1.8 GB for the default")
    parser.add_argument("--jobs", type=int, default=20_000)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    with running(PoolPlan(["cm", "ap", "ep1"], scale.CONFIG), "scale") as pool, TemporaryDirectory() as reports:
        manager, folder = pool["cm"], f"medic_report_dir={reports}"
        # The copies of ep1's ad then carry a real agent's attributes.
        playbook(pool, "agent.yml", "--limit", "ep1", "-e", f"{folder} medic_agent_interval=3600")()
        wait_until(lambda: manager.run("condor_status -af MedicStatus").text == "healthy")
        scale.add_slots(manager, 0, options.slots)
        scale.add_idle_jobs(pool["ap"], options.jobs)
        subjects = {
            "condor_status": lambda: manager.run(STATUS, timeout=300),
            "audit.yml": playbook(pool, "audit.yml", "-e", f"{folder} medic_source=collector"),
        }
        print(table(measure(subjects, options.rounds), "condor_status"))
        print(f"Largest process: {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024} MB.")
        print(json.loads((Path(reports) / "report.json").read_bytes())["counts"])
        print(pool["ep1"].run("runuser -u condor python3", stdin=AGENT_COST).stdout)
        send_node_code(manager)
        compare(manager, options.slots, options.jobs, 1)


if __name__ == "__main__":
    main()
