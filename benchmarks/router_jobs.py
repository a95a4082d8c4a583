"""Time the router probes on 1,000 and 10,000 waiting jobs, beside condor_q -long, all on the CE."""

import argparse
import json
import statistics

from harness import send_node_code

from lab import PoolPlan, running
from lab.ce import compute_entrypoint, in_force

POLICY = """
    SUBMIT_REQUIREMENT_NAMES = MinMemory HasProject Sane
    SUBMIT_REQUIREMENT_MinMemory = RequestCpus >= 1 && RequestMemory >= 1024
    SUBMIT_REQUIREMENT_HasProject = Project isnt undefined
    SUBMIT_REQUIREMENT_Sane = RequestDisk < 1000000 && Stamp
    JOB_TRANSFORM_NAMES = Stamp
    JOB_TRANSFORM_Stamp = SET Stamp true
"""
# No two jobs ask for the same, so that no evaluation can be shared, and every one of them is refused.
JOBS = "request_disk = {first} + $(ProcId)\nrequest_memory = ({first} + $(ProcId)) % 1000 + 1\n+VO = {vo}"
PROBE = """
import json, resource, subprocess, time
start = time.perf_counter()
from module_utils.condor.discovery import scratch_directory
from module_utils.probes.host import observe_host
with scratch_directory() as scratch:
    seen = observe_host([], {"router"}, {}, 120, scratch)
seconds = time.perf_counter() - start
megabytes = [resource.getrusage(who).ru_maxrss / 1024 for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
(jobs,) = [each["sections"]["router_jobs"] for each in seen["instances"] if each["name"] == "ce"]
assert jobs["state"] == "present" and not jobs["data"]["gaps"], jobs
start = time.perf_counter()
subprocess.run("CONDOR_CONFIG=/etc/condor-ce/condor_config condor_q -allusers -long >/dev/null", shell=True, check=True)
refused = sum(each["count"] for each in jobs["data"]["refusals"])
print(json.dumps([refused, seconds, time.perf_counter() - start, *megabytes]))
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    print("| Waiting jobs | Median | Times the first | Times `condor_q -long` | Peak memory | Largest tool |")
    print("|---|---|---|---|---|---|")
    with running(PoolPlan(["cm", "ce"]), "benchmark") as pool, compute_entrypoint(pool["ce"]) as ce:
        host, queued, medians = pool["ce"], 0, []
        send_node_code(host)
        # Its retries would compete with the probes for the processors.
        ce.stop_router()
        with in_force(host, POLICY):
            for jobs in (1000, 10000):
                for vo in ('"prio"', '"other"'):
                    half = (jobs - queued) // 2
                    ce.submit(JOBS.format(first=queued + half * (vo == '"other"'), vo=vo), count=half)
                queued = jobs
                runs = [json.loads(host.run("python3 -", stdin=PROBE, timeout=300).text) for _ in range(rounds)]
                refused, seconds, listing, own, tool = map(statistics.median, zip(*runs, strict=True))
                if refused != jobs:
                    raise SystemExit(f"{refused} of {jobs} jobs were found to be refused")
                medians.append(seconds)
                ratios = f"{seconds / medians[0]:.1f} | {seconds / listing:.1f}"
                print(f"| {jobs:,} | {seconds:.1f} s | {ratios} | {own:.0f} MB | {tool:.0f} MB |", flush=True)


if __name__ == "__main__":
    main()
