"""The time stamps that begin log lines, in the formats that sites use. See `logs.line_time`."""

import contextlib
import functools
import re
import time
from typing import Any, List, Mapping, Optional, Tuple

_CLOCK_SKEW = 60
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]

# People paste logs with grep's file name or line number in front, or quoted from a mail.
_PREFIX = r"[\s>\ufeff]*(?:[\w./-]*?Log[\w.]*[:-])?(?:\d+[:-](?=\d\d?/))?[\[(]?"
# HTCondor drops the space at the end of a format that is not quoted, so the message may follow "PM" at once.
_CLOCK = (
    r"[ T_,-]+(?:(?P<early_half>[AP]M) ?)?(?P<hour>\d\d?):(?P<minute>\d\d):(?P<second>\d\d)(?:[.,]\d+)?"
    r"(?: ?(?P<half>[AP]M|[ap]m\b))?(?P<zone>Z\b| ?[-+]\d\d:?\d\d\b| UTC\b)?"
)
EPOCH_STAMP = r"(?P<epoch>\d{10})\b"
# Compiled on first use, so an ordinary log costs only the first.
DATE_STAMPS = (
    r"(?P<month>\d\d?)/(?P<day>\d\d?)(?:/(?P<year>\d{4}|\d\d))?" + _CLOCK,
    r"(?!\d+-\d+/)(?P<year>\d{4})[-/.]?(?P<month>\d\d)[-/.]?(?P<day>\d\d)" + _CLOCK,
    r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4}|\d\d)?" + _CLOCK,
    r"(?:\w{3} )?(?P<month>[A-Za-z]{3}) +(?P<day>\d\d?)" + _CLOCK + r"(?: (?P<year>20\d\d)\b)?",
    r"(?:\w{3},? )?(?P<day>\d\d?)[ /-](?P<month>[A-Za-z]{3})[ /-](?P<year>\d{4})" + _CLOCK,
)
# What strftime writes in the C locale, which the daemons never leave.
_SHORTHANDS = {
    "c": "%a %b %e %H:%M:%S %Y",
    "D": "%m/%d/%y",
    "F": "%Y-%m-%d",
    "r": "%I:%M:%S %p",
    "R": "%H:%M",
    "T": "%H:%M:%S",
    "x": "%m/%d/%y",
    "X": "%H:%M:%S",
}
_FIELDS = {
    "Y": ("year", r"\d{4}"),
    "y": ("year", r"\d\d"),
    "m": ("month", r"\d\d?"),
    **dict.fromkeys("bh", ("month", "[A-Za-z]{3}")),
    "B": ("month", "[A-Za-z]{3,9}"),
    **dict.fromkeys("de", ("day", r"\d\d?")),
    **dict.fromkeys("Hk", ("hour", r"\d\d?")),
    **dict.fromkeys("Il", ("hour_of_half", r"\d\d?")),
    "M": ("minute", r"\d\d?"),
    "S": ("second", r"\d\d?"),
    **dict.fromkeys("pP", ("half", "[AaPp][Mm]")),
    "z": ("zone", r"[-+]\d{4}"),
    "s": ("epoch", r"\d{10}"),
}
_DIRECTIVE = r"%[-_0^#]*\d*[EO]?(.)"


def read_stamp(line: str, now: float, time_format: str) -> Optional[float]:
    # A log may also hold lines from before the site chose its format.
    for stamp in (*_stamps_of(time_format), *DATE_STAMPS, EPOCH_STAMP):
        found = re.match(_PREFIX + stamp, line[:200])
        if found:
            return _moment(found.groupdict(), now)
    return None


@functools.lru_cache(maxsize=8)
def _stamps_of(time_format: str) -> Tuple[str, ...]:
    """The expression for a site's DEBUG_TIME_FORMAT, if it has one."""
    spelt_out = re.sub(_DIRECTIVE, lambda found: _SHORTHANDS.get(found[1], found[0]), time_format.strip('" '))
    parts, named = [], set()
    for letter, text in re.findall(_DIRECTIVE + r"|(\s+|.)", spelt_out):
        name, shape = _FIELDS.get(letter, ("", r"\S+?"))
        if text:
            parts.append(r"\s+" if text.isspace() else re.escape(text))
        else:
            parts.append(f" ?(?P<{name}>{shape})" if name and name not in named else f" ?{shape}")
            named.add(name)
    return ("".join(parts),) if named & {"minute", "epoch"} else ()


def _hour(stamp: Mapping[str, Any]) -> Optional[int]:
    """None on a clock of 12 hours that does not say which half of the day it is."""
    half = (stamp.get("half") or stamp.get("early_half") or "").upper()
    hour = stamp.get("hour") or (half and stamp.get("hour_of_half"))
    if not hour:
        return None
    return int(hour) % 12 + 12 * (half == "PM") if half and int(hour) <= 12 else int(hour)


def _moment(stamp: Mapping[str, Any], now: float) -> Optional[float]:
    if stamp.get("epoch"):
        return float(stamp["epoch"])
    hour = _hour(stamp)
    if hour is None or not all(map(stamp.get, ("month", "day", "minute"))):
        return None
    name = stamp["month"].lower()[:3]
    month = int(name) if name.isdigit() else _MONTHS.index(name) + 1 if name in _MONTHS else 0
    day, minute, second = (int(stamp.get(field) or 0) for field in ("day", "minute", "second"))
    this_year = time.localtime(now + _CLOCK_SKEW).tm_year
    # 29 February may lie four years back.
    years = [int(stamp["year"]) % 100 + 2000] if stamp.get("year") else range(this_year, this_year - 5, -1)
    readings: List[float] = []
    for year in years:
        readings += _readings((year, month, day, hour, minute, second), stamp.get("zone"))
        past = [moment for moment in readings if moment <= now + _CLOCK_SKEW]
        if past:
            return max(past)
    return min(readings, default=None)


def _readings(fields: Tuple[int, int, int, int, int, int], zone: Optional[str]) -> List[float]:
    """None for a date that does not exist, and two in the hour that repeats when summer time ends."""
    if zone:
        import calendar

        if not 1 <= fields[1] <= 12:
            return []
        digits = re.sub(r"\D", "", zone) or "0000"
        offset = (int(digits[:2]) * 3600 + int(digits[2:]) * 60) * (-1 if "-" in zone else 1)
        moment = calendar.timegm(fields)
        return [float(moment - offset)] if time.gmtime(moment)[:5] == fields[:5] else []
    guesses = set()
    for summer in (0, 1):
        with contextlib.suppress(OverflowError):
            guesses.add(time.mktime((*fields, 0, 0, summer)))
    return [guess for guess in guesses if time.localtime(guess)[:5] == fields[:5]]
