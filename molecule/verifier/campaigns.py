"""What the scenarios of maintain.yml share: tasks, a stream of jobs, and an independent watcher."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lab import wait_until

from .medic import Run
from .scenario import ScenarioPool

DROPIN = "/etc/condor/config.d/zzz-htcondor-medic.conf"
STATE = "/var/lib/htcondor-medic"
_RUNS, _SAMPLES, _LOG = "/root/task-runs", "/root/open-nodes", "/home/alice/stream.log"

# One line for each time that the tasks run, with the number of jobs on the node.
NOTE = {"name": "Note", "ansible.builtin.shell": f"pgrep -cx condor_starter >> {_RUNS}; true"}
# What a reboot does to HTCondor. A fast shutdown would end any job.
STOP = {
    "name": "Stop",
    "ansible.builtin.shell": "p=$(pgrep -ox condor_master) || exit 0; kill -QUIT $p; tail --pid=$p -s.1 -f /dev/null",
}
START = {"name": "Start", "ansible.builtin.shell": "condor_master </dev/null >/dev/null 2>&1"}
REBOOT = (NOTE, STOP, START)

_WATCH = f"""\
while [ -e {_SAMPLES} ]; do
  open=$(condor_status -constraint 'DynamicSlot =!= true && Start =!= false' -af Machine) &&
    echo $open >> {_SAMPLES}.log
  sleep 0.3
done"""


def tasks_file(folder: Path, *tasks: dict[str, Any]) -> str:
    path = folder / f"tasks-{len(list(folder.glob('tasks-*')))}.yml"
    path.write_text(json.dumps(tasks))
    return str(path)


def execute_nodes(pool: ScenarioPool) -> list[str]:
    return [name for name in pool.hosts if name.startswith("ep")]


def states(run: Run) -> dict[str, str]:
    return {entry["host"]: entry["state"] for entry in run.report["maintenance"]}


def reason(run: Run, host: str) -> str:
    return str(next(entry["reason"] for entry in run.report["maintenance"] if entry["host"] == host))


def task_runs(pool: ScenarioPool, name: str) -> list[int]:
    """The jobs that the node had each time that its tasks began."""
    return list(map(int, pool[name].run(f"cat {_RUNS}", check=False).lines))


def closure(pool: ScenarioPool, name: str) -> str:
    """The reason in the ad of a node that takes no job, by the node's own word."""
    address = "$(head -1 $(condor_config_val STARTD_ADDRESS_FILE))"
    closed = "'DynamicSlot =!= true && Start =?= false'"
    return pool[name].run(f'condor_status -direct "{address}" -constraint {closed} -af MedicMaintenance').text


def running_job(pool: ScenarioPool, name: str, description: str = "") -> int:
    job = pool["ap"].submit(f'requirements = Machine == "{name}.pool.test"\nshould_transfer_files = yes\n{description}')
    pool["ap"].wait_for_jobs(job, "JobStatus == 2 && JobCurrentStartExecutingDate > 0")
    return job


@dataclass
class Seen:
    """Filled in when the block ends."""

    most_out: int = 0
    finished_jobs: int = 0
    disturbed_jobs: tuple[str, ...] = ()


@contextmanager
def watched_stream(pool: ScenarioPool) -> Iterator[Seen]:
    """Short jobs fill every slot. The collector is asked three times a second which nodes take jobs."""
    seen, nodes = Seen(), execute_nodes(pool)
    pool["ap"].submit(f"arguments = 4\nshould_transfer_files = yes\nlog = {_LOG}\nmax_idle = 20", count=5000)
    busy = "condor_status -constraint 'State == \"Claimed\"' -af Machine"
    wait_until(lambda: len(set(pool["cm"].run(busy).lines)) == len(nodes), 120, "jobs on every node")
    pool["cm"].write(_SAMPLES, _WATCH)
    pool["cm"].run(f"rm -f {_SAMPLES}.log; setsid sh {_SAMPLES} </dev/null >/dev/null 2>&1 &")
    try:
        yield seen
    finally:
        samples = pool["cm"].run(f"rm {_SAMPLES}; cat {_SAMPLES}.log").lines
        events = re.findall(r"(?m)^(\d{3}) \((\S+)\)", pool["ap"].read(_LOG))
        pool["ap"].remove_jobs()
        pool["ap"].run(f"rm {_LOG}")
    starts = Counter(job for event, job in events if event == "001")
    seen.most_out = max(len(nodes) - len(set(sample.split())) for sample in samples)
    seen.finished_jobs = sum(event == "005" for event, _ in events)
    # A job that a closed node has refused never started, and has lost nothing.
    running, disturbed = set(), {job for job, number in starts.items() if number > 1}
    for event, job in events:
        if event == "001":
            running.add(job)
        elif event in ("004", "007", "012", "024") and job in running:
            disturbed.add(job)
    seen.disturbed_jobs = tuple(sorted(disturbed))


def drop_notice(pool: ScenarioPool, name: str) -> None:
    """Take away the ad that a closed node leaves with the collector."""
    query = f'MyType = "Query"\nTargetType = "MedicOutage"\nRequirements = Machine == "{name}.pool.test"\n'
    pool[name].run("condor_advertise INVALIDATE_ADS_GENERIC", stdin=query)


def reset(pool: ScenarioPool) -> None:
    """Leave the pool as a test found it."""
    pool["ap"].remove_jobs()
    for name, host in pool.hosts.items():
        drop_notice(pool, name)
        host.run(
            f"""
            changed=$(ls {DROPIN} {host.config_dir}/50-test.conf 2>/dev/null || true)
            rm -rf $changed {STATE} {_RUNS}
            if ! pgrep -x condor_master; then {START["ansible.builtin.shell"]}
            elif [ "$changed" ]; then condor_reconfig; fi
            """
        )
    is_open = "condor_status -constraint 'DynamicSlot =!= true && Start =?= true && State == \"Unclaimed\"' -af Machine"
    wait_until(lambda: len(set(pool["cm"].run(is_open).lines)) == len(execute_nodes(pool)), 90, "open nodes")
    wait_until(lambda: not pool["cm"].run("condor_status -constraint 'DynamicSlot' -af Name").text, 90, "empty nodes")
