"""Time judging and reporting 10,000 hosts beside 1,000. The hosts are copies of one real execute point's snapshot."""

import argparse
import json
import multiprocessing
import os
import re
import resource
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import measure, playbook, table

from lab import PoolPlan, running
from lab.machine import CHECKOUT

sys.path.insert(0, str(CHECKOUT / "collections"))

from ansible_collections.medic.htcondor.plugins.plugin_utils.reports import terminal
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.content import build_report
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.files import write_reports
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.workspace import HOSTS, POOLS, Workspace


def real_workspace(folder: Path) -> Workspace:
    os.environ["ANSIBLE_LOCAL_TEMP"] = str(folder / "tmp")
    with running(PoolPlan(["cm", "ap", "ep1"]), "benchmark") as pool:
        playbook(pool, "benchmarks/keep_workspace.yml", "-e", f"medic_report_dir={folder} keep_in={folder}")()
    return Workspace(folder / "htcondor-medic")


def of_node(text: str, number: int) -> str:
    """ep1's JSON text, with the names, addresses, times and counts that no two real hosts have in common."""
    text = text.replace("ep1", f"node{number}").replace("sock=", f"sock=node{number}")
    text = text.replace("198.18.0.13", f"198.19.{number // 250}.{number % 250 + 1}")
    text = re.sub(r'(?<=": )(\d{10}\.\d+)', lambda time: str(float(time[0]) + number / 1e6), text)
    return re.sub(r'("(?:pid|free_bytes|free_inodes)": )(\d+)', lambda own: f"{own[1]}{int(own[2]) + number}", text)


def enlarged(real: Workspace, folder: Path, size: int) -> Workspace:
    """One host in a hundred has a root-owned EXECUTE."""
    names = [f"node{number}" for number in range(size)]
    copy = Workspace(folder)
    copy.begin({**real.run, "hosts": ["cm", "ap", *names], "inventory": ["cm", "ap", *names]})
    hosts = real.load_all(HOSTS)
    healthy = json.dumps(hosts.pop("ep1"))
    for name, snapshot in hosts.items():
        copy.store(HOSTS, name, json.dumps(snapshot))
    for number, name in enumerate(names):
        snapshot = json.loads(of_node(healthy, number))
        for path in snapshot["instances"][0]["sections"]["paths"]["data"]["paths"]:
            path["usable"] = bool(number % 100 or "EXECUTE" not in path["roles"])
        copy.store(HOSTS, name, json.dumps(snapshot))
    for pool, snapshot in real.load_all(POOLS).items():
        for sample in snapshot["sections"]["daemon_ads"]["data"]["collectors"].values():
            ads = json.dumps([ad for ad in sample["ads"] if ad["Machine"].startswith("ep1")])
            sample["ads"] += [ad for number in range(size) for ad in json.loads(of_node(ads, number))]
        copy.store(POOLS, pool, json.dumps(snapshot))
    return copy


def judge_and_report(workspace: Workspace) -> None:
    report = build_report(workspace.run, workspace.fleet())
    terminal.render(report, workspace.run)
    write_reports(report, workspace.folder)


def in_a_task(workspace: Workspace) -> None:
    """Ansible gives each task a process of its own."""
    task = multiprocessing.get_context("fork").Process(target=judge_and_report, args=(workspace,))
    task.start()
    task.join()
    if task.exitcode:
        raise SystemExit(task.exitcode)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hosts", type=int, default=10_000)
    parser.add_argument("--rounds", type=int, default=1)
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        real = real_workspace(Path(scratch))
        sizes = (options.hosts // 10, options.hosts)
        subjects = {
            f"{size:,} hosts": partial(in_a_task, enlarged(real, Path(scratch) / str(size), size)) for size in sizes
        }
        print(table(measure(subjects, options.rounds), f"{sizes[0]:,} hosts"))
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024} MB.")


if __name__ == "__main__":
    main()
