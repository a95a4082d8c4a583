"""The `log_events` section: lines of the daemons' logs that more than one check may want."""

import contextlib
import os
import re
import time
from typing import ContextManager, List

from ...condor.config import Config
from ...condor.instance import LiveInstance
from ...condor.log_files import LogFile, Stamps, opened
from ...condor.logs import Tail
from ...model.sections.node import EventDetails, LogEvent, LogEvents
from ...system.deadlines import once, within
from ...system.errors import CannotTell, reason_for
from ..declaring import probe
from ..log_patterns import Event, LogPattern, find_events

LOG_SECONDS = 10.0
_LATEST = 20

PATTERNS = [
    LogPattern(
        "slow_dns", re.compile(r"Saw slow DNS query.*getaddrinfo\((?P<name>[^)\s]+)\) took (?P<seconds>\d+\.?\d*)")
    ),
    LogPattern(
        "chown_refused", re.compile(r"Attempting to chown '(?P<path>.*)' from .* unexpectedly owned by (?P<uid>\d+)")
    ),
    LogPattern(
        "collector_avoided",
        re.compile(r"Will avoid querying collector \S+ (?P<address><[^>\s]*>) for (?P<seconds>\d{1,9})s"),
    ),
    LogPattern("update_skipped", re.compile(r"Skipping update to collector (?P<address><[^>\s]*>) which has timed")),
]


def events_in(text: str, log_name: str, now: float, time_format: str = "") -> List[LogEvent]:
    return [_stored(found, log_name) for found in find_events(text, PATTERNS, now, _LATEST, time_format)]


def _stored(found: Event, log_name: str) -> LogEvent:
    details: EventDetails = {}
    for group in ("name", "path", "uid", "address", "seconds"):
        if group in found:
            details[group] = found[group]
    return {**details, "kind": found["kind"], "time": found["time"], "line": found["line"], "log": log_name}


def log_config(instance: LiveInstance, daemon: str) -> Config:
    """Nothing else needs these daemons' own view, which would cost every host more calls of the tool."""
    return instance.config({"SHARED_PORT": "MASTER", "STARTER": "STARTD", "SHADOW": "SCHEDD"}.get(daemon, daemon))


def log_path(instance: LiveInstance, daemon: str) -> str:
    """Empty if the daemon keeps no log."""
    config = log_config(instance, daemon)
    path = config.value(f"{daemon}_LOG")
    if config.flag("LOG_TO_SYSLOG", False) or path.upper() == "SYSLOG":
        raise CannotTell("the daemons log to syslog")
    return "" if path == os.devnull else path


@once
def daemon_log(instance: LiveInstance, daemon: str) -> Tail:
    """The end of a daemon's own log; empty if it has written none."""
    path = log_path(instance, daemon)
    with contextlib.suppress(FileNotFoundError, NotADirectoryError):
        if path:
            return within(LOG_SECONDS, path, instance.read_log, path)
    return Tail("", True)


def stamps_of(instance: LiveInstance, daemon: str) -> Stamps:
    return Stamps(time.time(), log_config(instance, daemon).value("DEBUG_TIME_FORMAT"))


def whole_log(instance: LiveInstance, daemon: str) -> ContextManager[LogFile]:
    owner = instance.owner.uid if instance.personal else None
    return opened(log_path(instance, daemon), stamps_of(instance, daemon), owner)


@probe(subset="logs")
def collect(instance: LiveInstance) -> LogEvents:
    events: List[LogEvent] = []
    gaps = []
    for daemon in (name for name in instance.daemon_list() if name != "SHARED_PORT"):
        try:
            tail = daemon_log(instance, daemon)
        except (CannotTell, OSError) as error:
            gaps.append(reason_for(error))
            continue
        config = instance.config(daemon)
        logged = events_in(tail.text, config.value(f"{daemon}_LOG"), time.time(), config.value("DEBUG_TIME_FORMAT"))
        events += [{**event, "daemon": daemon} for event in logged]
    if any(event["time"] is None for event in events):
        gaps.append("a log has time stamps in a format that is not understood")
    return {"events": events, "gaps": sorted(set(gaps))}
