"""Timing several things side by side. Seconds depend on the machine, so results are ratios from one run."""

import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from lab import Host, Pool
from lab.machine import CHECKOUT

Timings = dict[str, list[float]]
STATUS = "condor_status -json -attributes Name,Machine,State,Activity,Cpus,Memory,Offline,LastHeardFrom >/dev/null"

_JUDGE_THE_POOL = """
import json, resource, tempfile
from module_utils.checks import catalogue, engine, views
from module_utils.checks.jobs.suspects import suspects
from module_utils.model.policy import Policy
from module_utils.probes import host, pool

checks = catalogue.select(["job.*", "pool.*", "schedd.*", "node.broken_slot"], [])
subsets = ["collectors", "config", "daemons", "jobs"]
policy = Policy({"stuck_after": 0})
with tempfile.TemporaryDirectory() as scratch:
    hosts = [views.Host("cm", host.observe_host([], subsets, {}, 60, scratch))]
    (seen,) = views.Fleet(hosts).pools
    hints = {"thresholds": policy.thresholds, "suspects": suspects(seen, policy)}
    document = pool.observe_pool("", [], hints, subsets, 240, scratch)
judgement = engine.judge(views.Fleet(hosts, {seen.name: document}), checks, policy)
peaks = [resource.getrusage(who).ru_maxrss / 1024 for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
print(json.dumps({"megabytes": sum(peaks), "document": document, **judgement._asdict()}))
"""


def playbook(pool: Pool, path: str, *arguments: str) -> Callable[[], None]:
    """A function that runs a playbook on the pool with the checkout's ansible.cfg, and stops everything if it fails."""
    program = Path(sys.executable).with_name("ansible-playbook")
    command = pool.command([str(program), "-i", str(pool.inventory), path, *arguments], CHECKOUT)

    def run() -> None:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            raise SystemExit(f"{path} exited {done.returncode}:\n{done.stdout}{done.stderr}")

    return run


def send_node_code(host: Host) -> None:
    """For timing probes without Ansible: `python3` on the host can then import `module_utils`."""
    host.run("tar x", stdin=subprocess.check_output(["tar", "c", "-C", CHECKOUT / "plugins", "module_utils"]))


def judge_pool(manager: Host) -> dict[str, Any]:
    """All that an audit asks of the pool, and every check on it, without Ansible's fixed cost. See `send_node_code`."""
    outcome: dict[str, Any] = json.loads(manager.run("python3 -B -", stdin=_JUDGE_THE_POOL, timeout=300).text)
    if outcome["unknown"]:
        raise SystemExit(f"the checks could not tell: {outcome['unknown']}")
    return outcome


def memory_line(outcomes: Sequence[dict[str, Any]]) -> str:
    megabytes, snapshot = max(each["megabytes"] for each in outcomes), len(json.dumps(outcomes[-1]["document"]))
    return f"Peak memory, with the largest tool: {megabytes:.0f} MB. Pool snapshot: {snapshot // 1024} KiB."


def side_by_side(*works: Callable[[], object]) -> None:
    with ThreadPoolExecutor() as threads:
        for work in list(map(threads.submit, works)):
            work.result()


def measure(subjects: Mapping[str, Callable[[], object]], rounds: int) -> Timings:
    """Time the subjects in turns, so that a change in the machine's load falls on all. A first round only warms up."""
    timings: Timings = {name: [] for name in subjects}
    for _ in range(1 + rounds):
        for name, subject in subjects.items():
            start = time.perf_counter()
            subject()
            timings[name].append(time.perf_counter() - start)
    return {name: seconds[1:] for name, seconds in timings.items()}


def table(timings: Timings, baseline: str) -> str:
    """Markdown, ready for the docs. A ratio is the median of each round's own ratio."""

    def row(name: str, seconds: Sequence[float]) -> str:
        ratio = statistics.median(own / base for own, base in zip(seconds, timings[baseline], strict=True))
        spread = f"{min(seconds):.1f} to {max(seconds):.1f} s"
        return f"| {name} | {statistics.median(seconds):.1f} s | {spread} | {ratio:.2f} |"

    head = [f"| Run | Median | Range | Times {baseline} |", "|---|---|---|---|"]
    foot = ["", f"Rounds: {len(timings[baseline])}. Cores: {os.cpu_count()}."]
    return "\n".join([*head, *(row(name, seconds) for name, seconds in timings.items()), *foot])
