"""Getting the repaired jobs moving: a throttle and the CE's hold both outlive a reconfig."""

import time
from typing import List

from ...condor.daemons import daemons
from ...condor.instance import LiveInstance
from ...probes.router.queues import HELD_BY_CE, Source
from ...system.deadlines import Deadline
from ...system.errors import CannotTell
from ...system.processes import process_table

_STOP_SECONDS = 30.0
_JOBS_AT_ONCE = 1000


def restart_router(instance: LiveInstance) -> None:
    """The router keeps its state in the two queues, so routed jobs go on and it adopts them again."""
    process = daemons(instance)["JOB_ROUTER"].process
    deadline = Deadline(_STOP_SECONDS)
    try:
        _run(instance, "condor_off", "-daemon", "JOB_ROUTER")
        while process and any(running.pid == process.pid for running in process_table()):
            if deadline.passed():
                raise CannotTell(f"the router did not stop within {_STOP_SECONDS:.0f} s of condor_off")
            time.sleep(0.2)
    finally:
        _run(instance, "condor_on", "-daemon", "JOB_ROUTER")


def release(instance: LiveInstance, source: Source, jobs: List[str]) -> None:
    """The constraint is tested again, so a job that someone has since held for another reason stays held."""
    for start in range(0, len(jobs), _JOBS_AT_ONCE):
        listed = f'stringListMember(strcat(ClusterId, ".", ProcId), "{",".join(jobs[start : start + _JOBS_AT_ONCE])}")'
        # It fails when no job matches any more. Verification shows whether one is still held.
        instance.ask("condor_release", *source.place, "-constraint", f"{HELD_BY_CE} && {listed}")


def _run(instance: LiveInstance, tool: str, *arguments: str) -> None:
    output = instance.ask(tool, *arguments)
    if output.status:
        raise CannotTell(f"{tool} {' '.join(arguments)} failed: {output.complaint()}")
