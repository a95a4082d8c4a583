"""The `complaints` section: what the running daemons have said is wrong since they started."""

import contextlib
import os
import re
from typing import Iterator, List, Sequence, Tuple

from ...condor.complaints import PATH
from ...condor.daemons import daemons, last_load
from ...condor.instance import LiveInstance
from ...condor.logs import TAIL_BYTES
from ...model.redaction import without
from ...model.sections.timeline import Complaint, Complaints
from ...system.deadlines import within
from ...system.errors import CannotTell, reason_for
from ..config.settings import secrets_of
from ..declaring import probe
from .complaint_groups import BANNER, Listening, complaints_in, complaints_of_jobs, last_reconfig, present_run
from .log_events import daemon_log, log_path, stamps_of, whole_log
from .master_history import master_started
from .timeline import config_times, window_start

_LOAD_BYTES = 64 * 1024
_JOB_LOG_BYTES = 32 * 1024
_STARTER_LOGS = 3
_PATH_SECONDS = 2.0


@probe(subset="timeline")
def collect(instance: LiveInstance) -> Complaints:
    section: Complaints = {"since": window_start(instance), "complaints": [], "gaps": []}
    loads = []
    for name, daemon in daemons(instance).items():
        if daemon.process is None:
            continue
        try:
            started = master_started(instance) if name == "MASTER" else daemon.process.started
            listening, text = _listen(instance, name, started)
            section["complaints"] += complaints_in(text, listening)
            section["complaints"] += _of_children(instance, listening)
            loads.append(listening.loaded)
        except (CannotTell, OSError) as error:
            section["gaps"].append(reason_for(error))
    return {
        **section,
        "edited": _last_edit(instance),
        "loaded": min(loads, default=0.0),
        "gaps": sorted(set(section["gaps"])),
    }


def _listen(instance: LiveInstance, name: str, started: float) -> Tuple[Listening, str]:
    tail, stamps = daemon_log(instance, name), stamps_of(instance, name)
    text = present_run(tail.text)
    if BANNER not in tail.text and not tail.whole:
        text = _with_loads(instance, name, [started, last_load(instance, name)], text)
    if text.count("\n") > 3 and stamps.first_in(text) is stamps.last_in(text) is None:
        raise CannotTell("a log has time stamps in a format that is not understood")
    listening = Listening(
        daemon=name,
        log=os.path.basename(log_path(instance, name)),
        stamps=stamps,
        since=window_start(instance),
        started=int(started),
        loaded=max(int(started), last_reconfig(text, stamps) or 0),
        has_changed=_has_changed,
        is_edited_after=lambda moment: _last_edit(instance) > moment + 1,
        without_secrets=lambda line: without(set.union(*secrets_of(instance)), line),
    )
    return listening, text


def _last_edit(instance: LiveInstance) -> float:
    return max(config_times(instance).values(), default=0.0)


def _with_loads(instance: LiveInstance, name: str, loads: Sequence[float], tail: str) -> str:
    """The end of a long log, behind what the daemon wrote at its start and at its last reconfig."""
    stretches, done = [], 0
    with whole_log(instance, name) as log:
        for moment in loads:
            start = max(log.around(moment - 2)[0], done)
            done = max(start, min(start + _LOAD_BYTES, log.size - TAIL_BYTES))
            stretches.append(log.text(start, done))
    return present_run("".join(stretches)) + tail


def _has_changed(message: str, moment: float) -> bool:
    """A file that was missing or closed to the daemon may have been put right."""

    def any_is_newer(paths: List[str]) -> bool:
        for path in paths:
            with contextlib.suppress(OSError):
                if os.stat(path).st_ctime > moment + 1:
                    return True
        return False

    paths = re.findall(PATH, message)[:4]
    with contextlib.suppress(CannotTell):
        return bool(paths) and within(_PATH_SECONDS, "a path", any_is_newer, paths)
    return False


def _of_children(instance: LiveInstance, parent: Listening) -> Iterator[Complaint]:
    """A startd tests a starter at each load. Of the logs of jobs, the latest will do."""
    child = {"STARTD": "STARTER", "SCHEDD": "SHADOW"}.get(parent.daemon)
    path = log_path(instance, child) if child else ""
    if not child or not path.startswith("/"):
        return
    for name in [path] if child == "SHADOW" else [f"{path}.testing", *_latest_of_slots(path)]:
        with contextlib.suppress(FileNotFoundError):
            listening = parent._replace(daemon=child, log=os.path.basename(name))
            text = instance.read_log(name, _JOB_LOG_BYTES).text
            if name.endswith(".testing"):
                yield from complaints_in(text, listening)
            else:
                # Each starter and shadow reads the files anew.
                edited = max(parent.loaded, _last_edit(instance))
                yield from complaints_of_jobs(text, listening._replace(started=int(edited), loaded=int(edited)))


def _latest_of_slots(path: str) -> List[str]:
    folder, name = os.path.split(path)
    written = {}
    for entry in os.listdir(folder):
        if entry.startswith(f"{name}.slot") and not entry.endswith(".old"):
            with contextlib.suppress(OSError):
                written[f"{folder}/{entry}"] = os.lstat(f"{folder}/{entry}").st_mtime
    return sorted(written, key=lambda log: written[log])[-_STARTER_LOGS:]
