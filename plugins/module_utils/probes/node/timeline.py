"""The `timeline` section: what has happened to an instance since the time that the run asks for."""

import contextlib
import functools
import os
import re
import struct
import time
from typing import Dict, Iterator, List, Tuple

from ...condor.config_files import config_folders, local_sources
from ...condor.daemons import daemons
from ...condor.instance import LiveInstance
from ...condor.log_files import LogFile
from ...model.sections.maintenance import REOPENED
from ...model.sections.timeline import (
    CLOSED,
    CONFIG,
    DEFAULT_WINDOW,
    FIRST_START,
    OPENED,
    REBOOT,
    REBOOTED,
    RESTART,
    Cut,
    Event,
    Timeline,
)
from ...state.location import state_root
from ...system.deadlines import once
from ...system.errors import CannotTell, Refused, reason_for
from ...system.processes import boot_time
from ..declaring import probe
from .log_events import daemon_log, whole_log
from .logged_events import MASTER_LOG_BYTES, Sources, cut_of, event, other_logs_events, quoted, timeline_with

# Writing a large core file takes a while, and the master hears of the end only after it.
_CORE_SECONDS = 120
_WTMP, _WTMP_RECORD, _WTMP_BOOT, _WTMP_RECORDS = "/var/log/wtmp", struct.Struct("h338xi40x"), 2, 10_000


def window_start(instance: LiveInstance) -> float:
    return float(instance.options.get("since") or time.time() - DEFAULT_WINDOW)


@probe(subset="timeline")
def collect(instance: LiveInstance) -> Timeline:
    since, gaps = window_start(instance), []
    with contextlib.ExitStack() as stack:
        logs: Dict[str, LogFile] = {}
        for daemon in instance.daemon_list():
            try:
                # Other probes read this too, and it gives up on a hung mount.
                daemon_log(instance, daemon)
                logs[daemon] = stack.enter_context(whole_log(instance, daemon))
            except (CannotTell, OSError) as error:
                gaps.append(reason_for(error))
        if any(log.size and log.time_at(0) is log.time_at(log.size - 2048) is None for log in logs.values()):
            gaps.append("a log has time stamps in a format that is not understood")
        kinds = {name: instance.config(name).subsystem for name in logs if name != "SHARED_PORT"}
        sources = Sources(logs, kinds, since, _boots, functools.partial(_core_of, instance))
        events, cuts = other_logs_events(sources)
        if "MASTER" in logs:
            _add_master_log(instance, sources, events, cuts)
    # What was written before the first start is the installation.
    installed = max((each["time"] + 1 for each in events if each["what"] == FIRST_START), default=0)
    events += (edit for edit in _edits(instance, since) if edit["time"] > installed)
    with contextlib.suppress(Refused, CannotTell, OSError):
        _add_maintenance(instance, events)
    return {**timeline_with(events, cuts, since), "gaps": sorted(set(gaps))}


def _add_master_log(instance: LiveInstance, sources: Sources, events: List[Event], cuts: List[Cut]) -> None:
    log, every = sources.logs["MASTER"], daemons(instance).values()
    starts = {daemon.name: daemon.process.started for daemon in every if daemon.process}
    # Where every daemon runs, none has ended since the last of them started.
    quiet_since = max(starts.values()) if len(starts) == len(every) else time.time()
    if quiet_since < sources.since - 1 or not log.size:
        return
    from .daemon_events import master_log_events

    stop = log.around(quiet_since + 60)[1]
    start = max(stop - MASTER_LOG_BYTES, 0)
    silent_since = None if instance.master else _last_sign_of_life(instance, log)
    events += master_log_events(sources, start, stop, silent_since)
    booted = boot_time()
    has_run_before = (log.time_at(0) or booted) < booted
    if has_run_before and not any(each["kind"] == REBOOT and abs(each["time"] - booted) < 120 for each in events):
        events.append(event(booted, REBOOT, REBOOTED))
    for cut in cut_of(log, start, sources.since):
        cuts.append(cut)
        unseen = {name: when for name, when in starts.items() if when < cut["begins"] - 1 and name != "SHARED_PORT"}
        for name, when in unseen.items():
            if name == "MASTER" or when > unseen.get("MASTER", 0) + 60:
                who = "HTCondor" if name == "MASTER" else f"The {name.lower()}"
                events.append(event(when, RESTART, f"{who} started, and MasterLog no longer shows why", jobs=None))


def _last_sign_of_life(instance: LiveInstance, log: LogFile) -> float:
    """A master touches its log every minute. One that is hidden from this user may well be running."""
    is_hidden = not any(process.pid == 1 for process in instance.processes)
    return 0.0 if is_hidden or not os.path.exists(log.path) else os.stat(log.path).st_mtime


def _boots() -> List[float]:
    """The kernel knows only the last one."""
    last, earlier = boot_time(), []
    with contextlib.suppress(OSError), open(_WTMP, "rb") as file:
        records = os.fstat(file.fileno()).st_size // _WTMP_RECORD.size
        file.seek(max(records - _WTMP_RECORDS, 0) * _WTMP_RECORD.size)
        content = file.read(min(records, _WTMP_RECORDS) * _WTMP_RECORD.size)
        earlier = [when for kind, when in _WTMP_RECORD.iter_unpack(content) if kind == _WTMP_BOOT and when < last - 5]
    return [*earlier, last]


def _core_of(instance: LiveInstance, pid: str, ended: float) -> Tuple[str, str]:
    """The path, and what to say of it. Daemons run in LOG."""
    folder = instance.config().value("LOG")
    with contextlib.suppress(OSError):
        names = [name for name in os.listdir(folder) if re.match(r"core\b", name)]
        for name in sorted(names, key=lambda name: pid not in re.findall(r"\d+", name)):
            numbers, path = re.findall(r"\d+", name), f"{folder}/{name}"
            if (pid in numbers or not numbers or not pid) and -2 < ended - os.lstat(path).st_mtime < _CORE_SECONDS:
                return path, f"core file {path}"
    with contextlib.suppress(OSError), open("/proc/sys/kernel/core_pattern") as file:
        pattern = file.read().strip()
        if pattern.startswith(("|", "/")):
            return "", f"the kernel sends core files to {pattern.lstrip('|').split()[0]}"
    return "", f"no core file of it is in {folder}"


def _edits(instance: LiveInstance, since: float) -> Iterator[Event]:
    """A file shows only its last edit. The drop-in's edits are in the journal."""
    written = config_times(instance)
    for path, when in written.items():
        if when < since:
            continue
        if not os.path.isdir(path):
            yield {**event(when, CONFIG, f"{path} was edited"), "path": path}
        elif not any(abs(when - time_of) < 2 for time_of in _times_in(path)):
            yield {**event(when, CONFIG, f"A file in {path} was removed, renamed or moved in"), "path": path}


def _times_in(folder: str) -> Iterator[float]:
    for name in os.listdir(folder):
        with contextlib.suppress(OSError):
            yield os.lstat(f"{folder}/{name}").st_mtime


@once
def config_times(instance: LiveInstance) -> Dict[str, float]:
    """When each file and folder of the configuration was last written."""
    config = instance.config()
    included = (knob.file for knob in config.set_by_site())
    times = {}
    for path in dict.fromkeys((instance.config_path, *local_sources(config), *included, *config_folders(config))):
        with contextlib.suppress(OSError):
            if path:
                times[path] = os.stat(path).st_mtime
    return times


def _add_maintenance(instance: LiveInstance, events: List[Event]) -> None:
    if not os.path.isdir(state_root(instance)):
        return
    from ...state.maintenance import outages

    for since, until, reason in outages(instance):
        # A site's tasks may reboot an empty node in any way that they like.
        for each in events:
            if each.get("crashed") == "MASTER" and since <= each["time"] <= (until or time.time()) and not each["jobs"]:
                del each["crashed"]
                each["detail"] = "it was in maintenance"
        events.append(event(since, CLOSED, "maintain.yml took it out of service", quoted(reason)))
        if until:
            events.append(event(until, OPENED, REOPENED))
