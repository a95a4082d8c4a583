"""The CPU of one run of the agent and its tools, on an access point and an execute point. Its goal is 0.5 s."""

import argparse
import json
import statistics
from tempfile import TemporaryDirectory

from harness import playbook

from lab import Host, Pool, PoolPlan, running

_MEASURE = """
import json, os, subprocess, sys

def cpu_of(*command):
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        used = os.wait4(process.pid, 0)[2]
    return used.ru_utime + used.ru_stime, used.ru_maxrss // 1024, output

for _ in range(int(sys.argv[1])):
    seconds, megabytes, output = cpu_of("htcondor-medic-agent")
    assert b'MedicStatus = "healthy"' in output, output
    print(json.dumps([seconds, cpu_of("condor_config_val", "-dump")[0], megabytes]))
"""


def row(host: Host, rounds: int) -> str:
    lines = host.run(f"runuser -u condor -- python3 - {rounds}", stdin=_MEASURE, timeout=300).lines
    agent, floor, megabytes = zip(*map(json.loads, lines), strict=True)
    times = statistics.median(own / base for own, base in zip(agent, floor, strict=True))
    spread = f"{min(agent):.2f} to {max(agent):.2f} s"
    return f"| {host.name} | {statistics.median(agent):.2f} s | {spread} | {times:.1f} | {max(megabytes)} MB |"


def measure_on(pool: Pool, rounds: int) -> None:
    with TemporaryDirectory() as reports:
        playbook(pool, "agent.yml", "-e", f"medic_report_dir={reports} medic_agent_interval=3600")()
    print("| Host | Median | Range | Times one `condor_config_val -dump` | Memory |\n|---|---|---|---|---|")
    for host in (pool["ap"], pool["ep1"]):
        print(row(host, rounds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    options = parser.parse_args()
    with running(PoolPlan(["cm", "ap", "ep1"]), "benchmark") as pool:
        measure_on(pool, options.rounds)


if __name__ == "__main__":
    main()
