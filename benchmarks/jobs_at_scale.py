"""Time the checks on jobs in a large pool, beside one projected condor_status, at a tenth of its size and in full."""

import argparse

from harness import STATUS, judge_pool, measure, memory_line, send_node_code, table

from lab import Host, PoolPlan, running, scale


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
    outcomes = []
    subjects = {
        "condor_status": lambda: manager.run(STATUS, timeout=300),
        "the checks": lambda: outcomes.append(judge_pool(manager)),
    }
    timings = measure(subjects, rounds)
    found = sum(each["evidence"]["count"] for each in outcomes[-1]["findings"] if each["check"] == "job.never_matches")
    if found != jobs:
        raise SystemExit(f"the checks found {found:,} of {jobs:,} jobs that cannot run")
    print(f"{slots:,} slots and {jobs:,} idle jobs\n\n{table(timings, 'condor_status')}\n{memory_line(outcomes)}\n")


if __name__ == "__main__":
    main()
