"""The negotiator's cycle while smoke.yml's jobs go to many nodes, beside its cycle without them.

The nodes are only ads, which have no claim to give. So each job is held against every slot in two cycles, and fails at
the stage `match`. A real node's job is there for one. A cycle's cost depends on the size of the pool, and not on how
many nodes are yet to be tested, so by default the run ends after the first 96.
"""

import argparse
import json
import re
import statistics
from datetime import datetime
from typing import NamedTuple

from harness import send_node_code

from lab import Host, PoolPlan, running, wait_until
from lab.scale import add_slots

_CONFIG = """
NEGOTIATOR_DEBUG = D_SUB_SECOND D_MATCH
MAX_NEGOTIATOR_LOG = 1000000000
NEGOTIATOR_INTERVAL = 3
NEGOTIATOR_MIN_INTERVAL = 1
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


class Cycle(NamedTuple):
    seconds: float
    test_jobs: int


def cycles(manager: Host) -> list[Cycle]:
    """Those since the log was emptied."""
    clock = r"(\d+:\d+:[\d.]+) -+ "
    found = re.findall(rf"(?s){clock}Started Negotiation(.*?){clock}Finished Negotiation", manager.read(_LOG))
    return [
        Cycle(
            (_time(end) - _time(start)).total_seconds() % 86400,
            len(re.findall(r"(?:Rejected|Matched) \S+ alice@", log)),
        )
        for start, log, end in found
    ]


def _time(text: str) -> datetime:
    return datetime.strptime(text, "%H:%M:%S.%f")


def usual_cycles(manager: Host) -> list[Cycle]:
    manager.run(f": >{_LOG}")
    return wait_until(lambda: seen[1:] if len(seen := cycles(manager)) > 4 else None, 300, "five cycles")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", type=int, default=1000)
    parser.add_argument("--tested", type=int, default=96)
    parser.add_argument("--waiting", type=int, default=0, help="kinds of users' jobs that wait all the while")
    options = parser.parse_args()

    with running(PoolPlan(["cm", "ap", "ep1"], host_config={"cm": _CONFIG}), "benchmark") as pool:
        manager, access_point = pool["cm"], pool["ap"]
        add_slots(manager, 0, options.nodes, on_a_machine=1)
        # Without any job, a negotiator need not even sort the slots.
        access_point.submit("request_memory = 100000000 + 100000 * $(Process)", user="bob", count=1 + options.waiting)
        send_node_code(access_point)
        usual = usual_cycles(manager)
        manager.run(f": >{_LOG}")
        ends = json.loads(access_point.run(f"python3 - {options.tested}", stdin=_SEND, timeout=3600).text)
        during = [cycle for cycle in cycles(manager) if cycle.test_jobs]
        usual += usual_cycles(manager)
    print(f"{options.tested:,} of {options.nodes:,} simulated nodes, and a real one. The jobs ended: {ends}\n")
    print("| Cycles | Number | Most test jobs | Median | Longest | Median, times the usual |\n" + "|---" * 6 + "|")
    usual_seconds = statistics.median(cycle.seconds for cycle in usual)
    for name, own in (("Usual, before and after", usual), ("With test jobs", during)):
        seconds, jobs = zip(*own, strict=True)
        median, longest = statistics.median(seconds), max(seconds)
        print(
            f"| {name} | {len(own)} | {max(jobs)} | {median:.3f} s | {longest:.3f} s | {median / usual_seconds:.2f} |"
        )


if __name__ == "__main__":
    main()
