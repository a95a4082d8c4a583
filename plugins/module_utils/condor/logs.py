"""Reading daemon logs from the end, and turning their lines into typed events."""

import os
import re
import stat
import time
from typing import Any, Dict, Iterable, List, NamedTuple, Optional, Pattern

from ..errors import CannotTell

TAIL_BYTES = 256 * 1024
_LINE_CHARACTERS = 400
_CLOCK = r"[ T](?P<hour>\d\d?):(?P<minute>\d\d):(?P<second>\d\d)"
# People paste logs with grep's file name in front.
_PREFIX = r"(?:[\w./-]*Log(?:\.\w+)?[:-])?"
_STAMPS = [
    re.compile(_PREFIX + r"(?P<month>\d\d?)/(?P<day>\d\d?)(?:/(?P<year>\d{4}|\d\d))?" + _CLOCK),
    re.compile(_PREFIX + r"(?P<year>\d{4})[-/](?P<month>\d\d)[-/](?P<day>\d\d)" + _CLOCK),
]
_EPOCH = re.compile(_PREFIX + r"\(?(\d{10})\b")

Event = Dict[str, Any]


class Tail(NamedTuple):
    text: str
    whole: bool


class LogPattern(NamedTuple):
    """The named groups of `regex` become the fields of an event."""

    kind: str
    regex: Pattern[str]


def read_tail(path: str, budget: int = TAIL_BYTES) -> Tail:
    """The end of a log, reaching into its rotated copy where the budget allows."""
    if not path.startswith("/"):
        raise CannotTell(f"the log goes to {path or 'no file'}")
    newest = _read_end(path, budget)
    if not newest.whole:
        return newest
    try:
        older = _read_end(f"{path}.old", budget - len(newest.text))
    except (OSError, CannotTell):
        return newest
    return Tail(older.text + newest.text, older.whole)


def _read_end(path: str, budget: int) -> Tail:
    # The condor user owns the folder, so a link could make root read any file into a report.
    if not stat.S_ISREG(os.lstat(path).st_mode):
        raise CannotTell(f"{path} is not a regular file")
    with open(os.open(path, os.O_RDONLY | os.O_NONBLOCK | os.O_NOFOLLOW), "rb") as file:
        start = max(0, os.fstat(file.fileno()).st_size - budget)
        file.seek(start)
        text = file.read(budget).decode("utf-8", "replace")
    return Tail(text.partition("\n")[2] if start else text, start == 0)


def line_time(line: str, now: float) -> Optional[float]:
    """When a line was written, on the local clock. A stamp with no year is the latest such date."""
    epoch = _EPOCH.match(line)
    if epoch:
        return float(epoch.group(1))
    found = next(filter(None, (stamp.match(line) for stamp in _STAMPS)), None)
    if found is None:
        return None
    month, day, hour, minute, second = (int(found.group(name)) for name in ("month", "day", "hour", "minute", "second"))
    if not (1 <= month <= 12 and 1 <= day <= 31):
        return None
    this_year = time.localtime(now).tm_year
    years = [int(found.group("year")) % 100 + 2000] if found.group("year") else [this_year, this_year - 1]
    readings = [
        time.mktime((year, month, day, hour, minute, second, 0, 0, summer)) for year in years for summer in (0, 1)
    ]
    # The hour that repeats when summer time ends has two true readings.
    true = [each for each in readings if time.localtime(each)[2:4] == (day, hour)] or readings
    return max((each for each in true if each <= now + 60), default=min(true))


def find_events(text: str, patterns: Iterable[LogPattern], now: float, latest: int = 200) -> List[Event]:
    """The `latest` events of each kind, in the order of the log. `time` is None where the stamp is not understood."""
    located = []
    for pattern in patterns:
        for found in list(pattern.regex.finditer(text))[-latest:]:
            start = text.rfind("\n", 0, found.start()) + 1
            line = text[start : start + _LINE_CHARACTERS].partition("\n")[0].rstrip()
            located.append(
                (start, {**found.groupdict(), "kind": pattern.kind, "time": line_time(line, now), "line": line})
            )
    return [event for _, event in sorted(located, key=lambda pair: pair[0])]
