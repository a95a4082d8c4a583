"""Timing several things side by side. Seconds depend on the machine, so results are ratios from one run."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence

from lab import Host, Pool
from lab.machine import CHECKOUT

Timings = dict[str, list[float]]


def playbook(pool: Pool, path: str, *arguments: str) -> Callable[[], None]:
    """A function that runs a playbook on the pool with the checkout's ansible.cfg, and stops everything if it fails."""
    command = pool.command(["ansible-playbook", "-i", str(pool.inventory), path, *arguments], CHECKOUT)

    def run() -> None:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            raise SystemExit(f"{path} exited {done.returncode}:\n{done.stdout}{done.stderr}")

    return run


def send_node_code(host: Host) -> None:
    """For timing probes without Ansible: `python3` on the host can then import `module_utils`."""
    host.run("tar x", stdin=subprocess.check_output(["tar", "c", "-C", CHECKOUT / "plugins", "module_utils"]))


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
