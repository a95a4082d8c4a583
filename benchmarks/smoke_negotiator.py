"""The negotiator's cycle while smoke.yml's jobs go to many nodes, beside its cycle without them.

The nodes are only ads, which have no claim to give. So each job is held against every slot in two cycles, and fails at
the stage `match`. A real node's job is there for one.
"""

import argparse
import json
import re
import statistics
import time
from itertools import pairwise

from harness import send_node_code

from lab import Host, PoolPlan, running, wait_until
from lab.scale import add_slots

_CONFIG = """
NEGOTIATOR_DEBUG = D_SUB_SECOND
MAX_NEGOTIATOR_LOG = 1000000000
NEGOTIATOR_INTERVAL = 3
"""
_LOG = "/var/log/condor/NegotiatorLog"
_SEND = """
import collections, json, sys
from module_utils.smoke.running import run_tests
request = dict(run_id="benchmark", user="alice", script="", submit=[], requirements="", image="", seconds=600)
machines = ["ep1.pool.test", *(f"fake{number}.pool.test" for number in range(int(sys.argv[1])))]
attempts = run_tests(dict(how="job", config="", request=request, machines=machines, names=[]))["attempts"]
print(json.dumps(collections.Counter(attempt["stage"] or attempt["result"] for attempt in attempts)))
"""


def cycles(manager: Host) -> list[float]:
    """The seconds of each cycle since the log was emptied."""
    marks = re.findall(r"(\d+):(\d+):([\d.]+) -+ (Started|Finished) Negotiation", manager.read(_LOG))
    times = [(int(hours) * 3600 + int(minutes) * 60 + float(rest), word) for hours, minutes, rest, word in marks]
    return [(end - start) % 86400 for (start, word), (end, _) in pairwise(times) if word == "Started"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", type=int, default=1000)
    parser.add_argument("--waiting", type=int, default=0, help="kinds of users' jobs that wait all the while")
    options = parser.parse_args()

    with running(PoolPlan(["cm", "ap", "ep1"], host_config={"cm": _CONFIG}), "benchmark") as pool:
        manager, access_point = pool["cm"], pool["ap"]
        add_slots(manager, 0, options.nodes, on_a_machine=1)
        # Without any job, a negotiator need not even sort the slots.
        access_point.submit("request_memory = 100000000 + 100000 * $(Process)", user="bob", count=1 + options.waiting)
        send_node_code(access_point)
        manager.run(f": >{_LOG}")
        usual = wait_until(lambda: seen[1:] if len(seen := cycles(manager)) > 6 else None, 300, "seven cycles")
        manager.run(f": >{_LOG}")
        began = time.monotonic()
        ends = json.loads(access_point.run(f"python3 - {options.nodes}", stdin=_SEND, timeout=3600).text)
        seconds, during = time.monotonic() - began, cycles(manager)
    print(f"{options.nodes:,} simulated nodes in {seconds:.0f} s. The jobs ended: {ends}\n")
    print("| Cycles | Number | Median | Longest | Median, times the usual |\n|---|---|---|---|---|")
    for name, own in (("Usual", usual), ("With test jobs", during)):
        median = statistics.median(own)
        print(f"| {name} | {len(own)} | {median:.3f} s | {max(own):.3f} s | {median / statistics.median(usual):.2f} |")


if __name__ == "__main__":
    main()
