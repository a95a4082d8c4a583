"""Logs of a busy pool's size, and what reading them costs a node."""

import statistics

from harness import send_node_code

from lab import Pool

# Each log gets copies of what its daemon wrote after it had started, so the whole of it lies within the window.
_FILL = """
import glob, re, sys
for path in glob.glob("/var/log/condor/*Log"):
    lines = open(path).read().rpartition("DaemonCore: private command socket")[2].splitlines(True)[1:]
    stamp = re.findall(r"(?m)^\\S+ \\d\\d:\\d\\d:\\d\\d ", "".join(lines))[-1:]
    usual = "".join(stamp[0] + line[18:] for line in lines if line[:2].isdigit() and "pid and pgroup" not in line)
    if usual:
        open(path, "a").write(usual * (int(sys.argv[1]) * 10**6 // len(usual)))
"""
_OBSERVE = """
import os, sys, tempfile
from module_utils.probes.declaring import SUBSETS
from module_utils.probes.host import observe_host
with tempfile.TemporaryDirectory() as scratch:
    observe_host([], set(SUBSETS) - set(sys.argv[1:]), {}, 40, scratch)
print(sum(os.times()[:4]))
"""


def fill_logs(pool: Pool, megabytes: int) -> None:
    access_point = pool["ap"]
    access_point.submit("arguments = 1", count=2 * len(pool.hosts))
    access_point.run("while condor_q -allusers -af ClusterId | grep -q .; do sleep 1; done", timeout=300)
    for host in pool.hosts.values():
        host.run(f"python3 - {megabytes}", stdin=_FILL)


def cpu_on_nodes(pool: Pool, rounds: int) -> str:
    """Of the probes and the tools that they run, with the compiling that Ansible makes a node do each time."""
    rows = ["| Host | CPU without the timeline | With it |", "|---|---|---|"]
    for name in ("cm", "ap", "ep1"):
        send_node_code(pool[name])
        pool[name].run("find module_utils -name __pycache__ -prune -exec rm -r {} +")
        pairs = [
            [float(pool[name].run(f"python3 -B - {left_out}", stdin=_OBSERVE).text) for left_out in ("timeline", "")]
            for _ in range(rounds)
        ]
        without, whole = (statistics.median(seconds) for seconds in zip(*pairs, strict=True))
        rows.append(f"| {name} | {without:.2f} s | {whole:.2f} s |")
    return "\n".join(rows)
