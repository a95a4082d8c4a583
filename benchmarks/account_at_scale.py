"""Time the account of a large pool, beside one projected condor_status plus one projected condor_q."""

import argparse
import json
from typing import Any

from harness import measure, send_node_code, table
from jobs_at_scale import STATUS

from lab import Host, PoolPlan, running, scale

QUEUE = "condor_q -allusers -json -attributes ClusterId,ProcId,JobStatus,Owner,QDate,AutoClusterId >/dev/null"
REFERENCE = "condor_status and condor_q"
JOBS_IN_A_SUBMISSION = 2000

# All that an audit asks of the pool, and every check on it, without Ansible's fixed cost.
ACCOUNT = """
import json, resource, tempfile
from module_utils.checks import catalogue, engine, views
from module_utils.checks.jobs.suspects import suspects
from module_utils.model.policy import Policy
from module_utils.probes import host, pool

checks = catalogue.select(["job.*", "pool.*", "schedd.*"], [])
subsets = ["collectors", "config", "daemons", "jobs"]
policy = Policy({"stuck_after": 0})
with tempfile.TemporaryDirectory() as scratch:
    hosts = [views.Host("cm", host.observe_host([], subsets, {}, 60, scratch))]
    (seen,) = views.Fleet(hosts).pools
    hints = {"thresholds": policy.thresholds, "suspects": suspects(seen, policy)}
    document = pool.observe_pool("", [], hints, subsets, 240, scratch)
judgement = engine.judge(views.Fleet(hosts, {seen.name: document}), checks, policy)
peaks = [resource.getrusage(who).ru_maxrss / 1024 for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
print(json.dumps({"megabytes": sum(peaks), "document": document, "unknown": judgement.unknown}))
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slots", type=int, default=100_000, help="the collector needs 1.8 GB for the default")
    parser.add_argument("--jobs", type=int, default=100_000)
    parser.add_argument("--autoclusters", type=int, default=2000)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    if min(options.slots, options.autoclusters, options.rounds) < 1 or options.jobs < options.autoclusters:
        parser.error("a slot, a round, an autocluster, and a job for each autocluster are needed")

    config = f"{scale.CONFIG}\nMAX_JOBS_PER_OWNER = {2 * options.jobs}"
    with running(PoolPlan(["cm", "ap", "ep1"], config), "scale") as pool:
        manager, results = pool["cm"], []
        send_node_code(manager)
        scale.add_slots(manager, 0, options.slots)
        add_idle_jobs(pool["ap"], options.jobs, options.autoclusters)
        subjects = {
            REFERENCE: lambda: manager.run(f"{STATUS}; {QUEUE} -name ap.pool.test", timeout=300),
            "the account": lambda: results.append(manager.run("python3 -B -", stdin=ACCOUNT, timeout=300).text),
        }
        timings = measure(subjects, options.rounds)
        cores = sum(map(int, manager.run("condor_status -af Cpus", timeout=300).lines))
    outcomes = [json.loads(text) for text in results]
    print(f"{options.slots:,} slots, and {describe(outcomes[-1], cores, options.jobs)}\n\n{table(timings, REFERENCE)}")
    megabytes, snapshot = max(each["megabytes"] for each in outcomes), len(json.dumps(outcomes[-1]["document"]))
    print(f"Peak memory, with the largest tool: {megabytes:.0f} MB. Pool snapshot: {snapshot // 1024} KiB.")


def add_idle_jobs(access_point: Host, jobs: int, autoclusters: int) -> None:
    """Each autocluster asks for another amount of memory, and no slot has that much."""
    for first in range(0, jobs, JOBS_IN_A_SUBMISSION):
        amount = f"amount = 100000000 + ({first} + $(Process)) % {autoclusters}"
        access_point.submit(f"{amount}\nrequest_memory = $INT(amount)", count=min(JOBS_IN_A_SUBMISSION, jobs - first))


def describe(outcome: dict[str, Any], cores: int, jobs: int) -> str:
    """A time counts only for an account that is whole."""
    if outcome["unknown"]:
        raise SystemExit(f"the checks could not tell: {outcome['unknown']}")
    sections = outcome["document"]["sections"]
    free = sum(machine["free"][0] for machine in sections["capacity"]["data"]["machines"])
    groups = [group for queue in sections["waiting"]["data"]["schedds"].values() for group in queue["autoclusters"]]
    idle = sum(group["count"] for group in groups)
    if (free, idle) != (cores, jobs):
        raise SystemExit(f"the account has {free:,} of {cores:,} cores, and {idle:,} of {jobs:,} idle jobs")
    return f"{idle:,} idle jobs in {len(groups):,} autoclusters"


if __name__ == "__main__":
    main()
