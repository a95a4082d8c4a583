"""Stopping a schedd so that its jobs run on, and seeing that they reconnect.

A fast shutdown kills the shadows and tells the starters nothing, so each job waits for as long as its lease lasts.
A peaceful one waits for every job to end.
"""

import contextlib
import os
import shutil
import subprocess
import time
from typing import Dict, List, NamedTuple, Sequence

from ..condor.classads import Ad, parse_json, projection
from ..condor.config import queue_file
from ..condor.daemons import Daemon, daemons
from ..condor.instance import LiveInstance
from ..model.wording import count, duration, listing
from ..state.journal import make_private, state_directory
from ..system.deadlines import Deadline
from ..system.errors import CannotTell, Refused
from .host import LiveHost

STOP_SECONDS = 120.0
_QUERY_SECONDS = 60.0
_SCHEDULER, _GRID, _LOCAL = 7, 9, 12
# The router's source jobs run elsewhere, as grid jobs do, and have no shadow.
_RUNNING = f'member(JobStatus, {{2, 6, 7}}) && JobUniverse != {_GRID} && Managed =!= "External"'
_IDENTITY = ("ClusterId", "ProcId", "JobCurrentStartDate")
_LEASE = ("JobUniverse", "JobLeaseDuration", "LastJobLeaseRenewal", "JobCurrentStartExecutingDate", "Cmd")
_RECONNECTING = ("ShadowBday", "JobCurrentReconnectAttempt", "TotalJobReconnectAttempts")
# While the file $1 exists, wait for $2 seconds; then run the rest.
_WATCHDOG = 'f=$1; n=$2; shift 2; while [ -e "$f" ]; do [ "$n" -le 0 ] && exec "$@"; sleep 2; n=$((n - 2)); done'


class Queue(NamedTuple):
    instance: LiveInstance
    schedd: Daemon
    # The JobCurrentStartDate of each job that must reconnect.
    started: Dict[str, int]
    shortest_lease: float


def key_of(instance: LiveInstance, name: str) -> str:
    return f"{instance.name} {name}"


def queues_that_can_wait(host: LiveHost, work_seconds: float) -> List[Queue]:
    """Refused if a running job would not outlast the work."""
    queues = []
    for instance, schedd in host.running("SCHEDD"):
        jobs = [job for job in _ask(instance, schedd, [*_IDENTITY, *_LEASE]) if not _is_dagman(job)]
        refuse_short_leases(jobs, work_seconds, time.time())
        # One that still fetches its input has done no work yet, and starts again by itself.
        started = {_id(job): _start(job) for job in jobs if job.get("JobCurrentStartExecutingDate", 0) >= _start(job)}
        shortest = min((_lease_left(job, time.time()) for job in jobs), default=2 * work_seconds)
        queues.append(Queue(instance, schedd, started, shortest))
    return queues


def refuse_short_leases(jobs: List[Ad], work_seconds: float, now: float) -> None:
    local = [_id(job) for job in jobs if job.get("JobUniverse") in (_LOCAL, _SCHEDULER)]
    if local:
        raise Refused(f"stopping its schedd would end {count(len(local), 'job')} on this very host: {listing(local)}")
    short = sorted((_lease_left(job, now), _id(job)) for job in jobs if _lease_left(job, now) < work_seconds)
    if short:
        named = listing(f"{job} ({duration(left)})" if left else f"{job} (no lease)" for left, job in short)
        raise Refused(
            f"the leases of {count(len(short), 'running job')} would not outlast {duration(work_seconds)} of work: "
            f"{named}. Let them end, or lower the threshold maintenance_work_seconds if the tasks are quicker"
        )


def _lease_left(job: Ad, now: float) -> float:
    """The startd renews a lease after each third of it, which the queue may show late."""
    lease, renewed = job.get("JobLeaseDuration"), job.get("LastJobLeaseRenewal", now)
    return max(0.0, min(lease * 2 / 3, lease - (now - renewed))) if isinstance(lease, int) else 0.0


def _is_dagman(job: Ad) -> bool:
    """It starts again with the schedd, and finds its place in its log."""
    return job.get("JobUniverse") == _SCHEDULER and "condor_dagman" in str(job.get("Cmd"))


def stop(queue: Queue) -> None:
    """If this run is killed, the node itself starts the schedd again before the first lease ends."""
    instance, schedd = queue.instance, queue.schedd
    make_private(state_directory(instance))
    with open(_stopped_mark(instance, schedd.name), "w"):
        pass
    seconds = str(int(queue.shortest_lease * 0.9))
    turn_on = [instance.tools.find("condor_on") or "condor_on", "-daemon", schedd.name]
    subprocess.Popen(
        ["sh", "-c", _WATCHDOG, "sh", _stopped_mark(instance, schedd.name), seconds, *turn_on],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env=instance.tools.env,
        cwd="/",
        start_new_session=True,
    )
    _tell_master(instance, "condor_off", "-fast", "-daemon", schedd.name)
    deadline = Deadline(STOP_SECONDS)
    while schedd.process and os.path.exists(f"/proc/{schedd.process.pid}"):
        if deadline.passed():
            raise CannotTell(f"the {schedd.name.lower()} did not stop. The master's log says whether it was allowed to")
        time.sleep(0.2)


def copy_queue(instance: LiveInstance, name: str) -> None:
    """Once the schedd has stopped, so that the copy is whole. It holds claim ids, and only root can read it."""
    source, target = queue_file(instance.config(name)), queue_copy(instance, name)
    with open(os.open(source, os.O_RDONLY | os.O_NOFOLLOW), "rb") as log:
        if shutil.disk_usage(os.path.dirname(target)).free < 2 * os.fstat(log.fileno()).st_size:
            raise Refused(f"{os.path.dirname(target)} has no room for a copy of {source}")
        with open(os.open(f"{target}.new", os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as copy:
            shutil.copyfileobj(log, copy)
            copy.flush()
            os.fsync(copy.fileno())
    os.rename(f"{target}.new", target)


def queue_copy(instance: LiveInstance, name: str) -> str:
    return f"{state_directory(instance)}/{name.lower()}-job_queue.log"


def start_stopped(host: LiveHost) -> None:
    for instance in (instance for instance in host.instances if instance.master):
        for name, daemon in daemons(instance).items():
            if os.path.exists(_stopped_mark(instance, name)):
                if daemon.process:
                    with contextlib.suppress(FileNotFoundError):
                        os.remove(_stopped_mark(instance, name))
                else:
                    _tell_master(instance, "condor_on", "-daemon", name)


def has_stopped_schedd(instance: LiveInstance) -> bool:
    return any(os.path.exists(_stopped_mark(instance, name)) for name in instance.daemon_list())


def still_reconnecting(instance: LiveInstance, schedd: Daemon, started: Dict[str, int]) -> List[str]:
    """By each job's ad. The schedd's own statistics count a success only at the shadow's next update, minutes later."""
    jobs = _ask(instance, schedd, [*_IDENTITY, *_RECONNECTING]) if started else []
    since, now = schedd.process.started if schedd.process else 0.0, time.time()
    return [_id(job) for job in jobs if started.get(_id(job)) == _start(job) and not _is_connected(job, since, now)]


def _is_connected(job: Ad, schedd_started: float, now: float) -> bool:
    """An old shadow does not count its attempts. One that finds no starter gives up at once, and the job goes idle."""
    born, counts_attempts = job.get("ShadowBday", 0), "TotalJobReconnectAttempts" in job
    has_tried = born >= schedd_started - 2 and now - born >= (3 if counts_attempts else 30)
    return has_tried and not isinstance(job.get("JobCurrentReconnectAttempt"), int)


def restarted_jobs(instance: LiveInstance, schedd: Daemon, started: Dict[str, int], since: float) -> List[str]:
    """Those that are idle again, or whose last start is a new one. One may have run again and ended by now."""
    if not started:
        return []
    attributes = [*_IDENTITY, "JobStatus"]
    jobs = _ask(instance, schedd, attributes, f"QDate <= {max(started.values())}")
    history = instance.config(schedd.name).value("HISTORY")
    if not {_id(job) for job in jobs}.issuperset(started) and os.path.exists(history):
        question = ["-file", history, "-completedsince", str(int(since)), *projection(attributes, "true")]
        jobs += parse_json(instance.ask("condor_history", *question, seconds=_QUERY_SECONDS), "condor_history")
    own = (job for job in jobs if _id(job) in started)
    return [_id(job) for job in own if job.get("JobStatus") == 1 or _start(job) > started[_id(job)]]


def _ask(instance: LiveInstance, schedd: Daemon, attributes: Sequence[str], constraint: str = _RUNNING) -> List[Ad]:
    address = instance.tools.scratch_file(f"{schedd.address}\n")
    knobs = {"SCHEDD_ADDRESS_FILE": address, "SCHEDD_SUPER_ADDRESS_FILE": address, "SCHEDD_HOST": ""}
    question = ["-allusers", *projection(attributes, constraint)]
    return parse_json(instance.ask("condor_q", *question, knobs=knobs, seconds=_QUERY_SECONDS), "condor_q")


def _tell_master(instance: LiveInstance, tool: str, *arguments: str) -> None:
    output = instance.ask(tool, "-addr", daemons(instance)["MASTER"].address, *arguments)
    if output.status:
        raise Refused(f"the master would not take {tool}: {output.complaint()}")


def _stopped_mark(instance: LiveInstance, name: str) -> str:
    return f"{state_directory(instance)}/{name.lower()}-stopped"


def _id(job: Ad) -> str:
    return f"{job.get('ClusterId')}.{job.get('ProcId')}"


def _start(job: Ad) -> int:
    return int(job.get("JobCurrentStartDate", 0))
