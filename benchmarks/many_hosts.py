"""Time judging and reporting 10,000 hosts beside 1,000. The hosts are copies of one real execute point's snapshot."""

import json
import multiprocessing
import os
import resource
import sys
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
        snapshot = json.loads(healthy.replace("ep1", name).replace("sock=", f"sock={name}"))
        for path in snapshot["instances"][0]["sections"]["paths"]["data"]["paths"]:
            path["usable"] = bool(number % 100 or "EXECUTE" not in path["roles"])
        copy.store(HOSTS, name, json.dumps(snapshot))
    for pool, snapshot in real.load_all(POOLS).items():
        for sample in snapshot["sections"]["daemon_ads"]["data"]["collectors"].values():
            ads = json.dumps([ad for ad in sample["ads"] if ad["Machine"].startswith("ep1")])
            sample["ads"] += [
                ad for name in names for ad in json.loads(ads.replace("ep1", name).replace("sock=", f"sock={name}"))
            ]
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
    with TemporaryDirectory() as scratch:
        real = real_workspace(Path(scratch))
        small, large = (enlarged(real, Path(scratch) / str(size), size) for size in (1000, 10000))
        subjects = {"1,000 hosts": lambda: in_a_task(small), "10,000 hosts": lambda: in_a_task(large)}
        print(table(measure(subjects, 2), "1,000 hosts"))
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024} MB.")


if __name__ == "__main__":
    main()
