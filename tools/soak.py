"""Audit a healthy pool once a minute while it churns, and show every warning and unknown. The target is none."""

import argparse
import itertools
import json
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from lab import Pool, PoolPlan, running
from lab.machine import CHECKOUT

HOSTS = ["cm1", "cm2", "ap", "ep1", "ep2", "ep3"]
# HTCondor's defaults. The lab's short intervals would hide what a stale ad does to a check.
INTERVALS = "UPDATE_INTERVAL = 300\nNEGOTIATOR_INTERVAL = 60\nNEGOTIATOR_CYCLE_DELAY = 20"


def disturbances(pool: Pool) -> list[Callable[[], object]]:
    ap, hosts = pool.hosts["ap"], pool.hosts
    return [
        lambda: ap.submit("arguments = 20\nshould_transfer_files = yes", user="bob", count=4, spool=True),
        lambda: [host.run("condor_reconfig") for host in (hosts["ep1"], ap)],
        lambda: ap.submit("hold = true", user="carol", count=3),
        lambda: ap.run("condor_release carol; condor_hold -constraint 'JobStatus == 2 && ProcId == 0'", check=False),
        lambda: hosts["cm2"].run("pkill -TERM -x condor_collecto"),
        lambda: ap.run("condor_rm carol; condor_release alice bob", check=False),
        lambda: hosts["cm1"].reconfig(),
        lambda: ap.submit("executable = /bin/false", user="carol", count=6),
    ]


def audit(pool: Pool, folder: Path) -> list[str]:
    argv = ["ansible-playbook", "-i", str(pool.inventory), "audit.yml", "-e", f"medic_report_dir={folder}"]
    subprocess.run(pool.command(argv, CHECKOUT), stdin=subprocess.DEVNULL, capture_output=True, check=False)
    report = json.loads((folder / "report.json").read_bytes())
    alarms = (finding for finding in report["findings"] if finding["severity"] != "info")
    return [
        *(f"{alarm['severity']} {alarm['host']} {alarm['check']}: {alarm['summary']}" for alarm in alarms),
        *(f"unknown {unknown['host']} {unknown['check']}: {unknown['reason']}" for unknown in report["unknown"]),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=30)
    minutes = parser.parse_args().minutes
    noisy = 0
    with running(PoolPlan(HOSTS, INTERVALS), "soak") as pool, TemporaryDirectory() as reports:
        began = time.monotonic()
        for minute, disturb in zip(range(minutes), itertools.cycle(disturbances(pool))):
            time.sleep(max(0, began + 60 * minute - time.monotonic()))
            pool.hosts["ap"].submit("arguments = $RANDOM_INTEGER(1, 25)", count=12)
            disturb()
            lines = audit(pool, Path(reports) / str(minute))
            noisy += bool(lines)
            print(f"minute {minute + 1}: {'quiet' if not lines else ''}", *lines, sep="\n  ", flush=True)
    print(f"{minutes - noisy} of {minutes} audits were quiet.")
    return bool(noisy)


if __name__ == "__main__":
    sys.exit(main())
