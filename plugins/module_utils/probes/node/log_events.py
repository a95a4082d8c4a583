"""The `log_events` section: lines of the daemons' logs that more than one check may want."""

import contextlib
import os
import re
import time
from typing import List

from ...condor.instance import LiveInstance
from ...condor.logs import TAIL_BYTES, Tail, line_time
from ...model.sections.node import EventDetails, LogEvent, LogEvents
from ...system.deadlines import once, within
from ...system.errors import CannotTell, reason_for
from ..declaring import probe
from ..log_patterns import Event, LogPattern, find_events

LOG_SECONDS = 10.0
_LATEST = 20
# Nearly every log of a real pool is longer than what is read, which matters only if that reaches back so little.
_ENOUGH_SECONDS = 3600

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


def reaches_back(text: str, now: float, time_format: str = "") -> bool:
    times = (line_time(line, now, time_format) for line in text[:8192].split("\n"))
    return now - next(filter(None, times), now) >= _ENOUGH_SECONDS


@once
def daemon_log(instance: LiveInstance, daemon: str) -> Tail:
    """The end of a daemon's own log; empty if it has written none."""
    # Nothing else needs the shared port daemon's own view, which would cost every host one more call of the tool.
    config = instance.config("MASTER" if daemon == "SHARED_PORT" else daemon)
    if config.flag("LOG_TO_SYSLOG", False) or config.value(f"{daemon}_LOG").upper() == "SYSLOG":
        raise CannotTell("the daemons log to syslog")
    path = config.value(f"{daemon}_LOG")
    with contextlib.suppress(FileNotFoundError, NotADirectoryError):
        if path not in ("", os.devnull):
            return within(LOG_SECONDS, path, instance.read_log, path)
    return Tail("", True)


@probe(subset="logs")
def collect(instance: LiveInstance) -> LogEvents:
    events: List[LogEvent] = []
    gaps, cut = [], False
    for daemon in (name for name in instance.daemon_list() if name != "SHARED_PORT"):
        try:
            tail = daemon_log(instance, daemon)
        except (CannotTell, OSError) as error:
            gaps.append(reason_for(error))
            continue
        config = instance.config(daemon)
        logged = events_in(tail.text, config.value(f"{daemon}_LOG"), time.time(), config.value("DEBUG_TIME_FORMAT"))
        events += [{**event, "daemon": daemon} for event in logged]
        cut = cut or not (tail.whole or reaches_back(tail.text, time.time(), config.value("DEBUG_TIME_FORMAT")))
    if any(event["time"] is None for event in events):
        gaps.append("a log has time stamps in a format that is not understood")
    note = f"only the last {TAIL_BYTES // 1024} KiB of a daemon log were read, which cover under an hour."
    return {"events": events, "gaps": sorted(set(gaps)), "notes": [note] if cut else []}
