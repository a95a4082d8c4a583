"""Time the account of a large pool, beside one projected condor_status plus one projected condor_q."""

import argparse
from typing import Any

from harness import STATUS, judge_pool, measure, memory_line, send_node_code, side_by_side, table

from lab import Host, PoolPlan, running, scale, wait_until

QUEUE = "condor_q -allusers -json -attributes ClusterId,ProcId,JobStatus,Owner,QDate,AutoClusterId >/dev/null"
REFERENCE = "condor_status and condor_q"
JOBS_IN_A_SUBMISSION = 2000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slots", type=int, default=100_000, help="the collector needs 1.8 GB for the default")
    parser.add_argument("--jobs", type=int, default=100_000)
    parser.add_argument("--autoclusters", type=int, default=2000)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--varied", action="store_true", help="slots that differ in their times and in what is left")
    options = parser.parse_args()
    if min(options.slots, options.autoclusters, options.rounds) < 1 or options.jobs < options.autoclusters:
        parser.error("a slot, a round, an autocluster, and a job for each autocluster are needed")

    config = f"{scale.CONFIG}\nMAX_JOBS_PER_OWNER = {2 * options.jobs}"
    with running(PoolPlan(["cm", "ap", "ep1"], config), "scale") as pool:
        manager, outcomes = pool["cm"], []
        send_node_code(manager)
        side_by_side(
            lambda: scale.add_slots(manager, 0, options.slots, kind="varied" if options.varied else "copies"),
            lambda: add_idle_jobs(pool["ap"], options.jobs, options.autoclusters),
        )
        wait_until(lambda: has_autoclusters(pool["ap"]), 300, "every job's autocluster", interval=5)
        subjects = {
            REFERENCE: lambda: manager.run(f"{STATUS}; {QUEUE} -name ap.pool.test", timeout=300),
            "the account": lambda: outcomes.append(judge_pool(manager)),
        }
        timings = measure(subjects, options.rounds)
        cores = sum(map(int, manager.run("condor_status -af Cpus", timeout=300).lines))
    print(f"{options.slots:,} slots, and {describe(outcomes[-1], cores, options.jobs)}\n\n{table(timings, REFERENCE)}")
    print(memory_line(outcomes))


def add_idle_jobs(access_point: Host, jobs: int, autoclusters: int) -> None:
    """Each autocluster asks for another amount of memory, and no slot has that much."""
    for first in range(0, jobs, JOBS_IN_A_SUBMISSION):
        amount = f"amount = 100000000 + ({first} + $(Process)) % {autoclusters}"
        access_point.submit(f"{amount}\nrequest_memory = $INT(amount)", count=min(JOBS_IN_A_SUBMISSION, jobs - first))


def has_autoclusters(access_point: Host) -> bool:
    """The schedd gives them out only when the negotiator calls."""
    access_point.run("condor_reschedule", timeout=300)
    query = "condor_q -allusers -limit 1 -constraint '(AutoClusterId ?: -1) < 0' -af ClusterId"
    return not access_point.run(query, timeout=300).text


def describe(outcome: dict[str, Any], cores: int, jobs: int) -> str:
    """A time counts only for an account that is whole."""
    sections = outcome["document"]["sections"]
    free = sum(machine["free"][0] for machine in sections["capacity"]["data"]["machines"])
    groups = [group for queue in sections["waiting"]["data"]["schedds"].values() for group in queue["autoclusters"]]
    idle = sum(group["count"] for group in groups)
    if (free, idle) != (cores, jobs):
        raise SystemExit(f"the account has {free:,} of {cores:,} cores, and {idle:,} of {jobs:,} idle jobs")
    return f"{idle:,} idle jobs in {len(groups):,} autoclusters"


if __name__ == "__main__":
    main()
