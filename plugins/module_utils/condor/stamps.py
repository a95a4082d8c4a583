"""The time stamps that begin log lines, in the formats that sites use. See `logs.line_time`."""

import contextlib
import re
import time
from typing import Any, List, Mapping, Optional, Tuple

_CLOCK_SKEW = 60
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]

# People paste logs with grep's file name or line number in front, or quoted from a mail.
_PREFIX = r"[\s>\ufeff]*(?:[\w./-]*?Log[\w.]*[:-])?(?:\d+[:-](?=\d\d?/))?[\[(]?"
_CLOCK = r"[ T_-]+(?P<hour>\d\d?):(?P<minute>\d\d):(?P<second>\d\d)(?:[.,]\d+)?(?P<zone>Z\b| ?[-+]\d\d:?\d\d\b| UTC\b)?"
# Compiled on first use, so an ordinary log costs only the first.
_STAMPS = (
    r"(?P<month>\d\d?)/(?P<day>\d\d?)(?:/(?P<year>\d{4}|\d\d))?" + _CLOCK,
    r"(?P<epoch>\d{10})\b",
    r"(?P<year>\d{4})[-/.]?(?P<month>\d\d)[-/.]?(?P<day>\d\d)" + _CLOCK,
    r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4}|\d\d)?" + _CLOCK,
    r"(?:\w{3} )?(?P<month>[A-Za-z]{3}) +(?P<day>\d\d?)" + _CLOCK + r"(?: (?P<year>20\d\d)\b)?",
    r"(?:\w{3},? )?(?P<day>\d\d?)[ /-](?P<month>[A-Za-z]{3})[ /-](?P<year>\d{4})" + _CLOCK,
)


def read_stamp(line: str, now: float, time_format: str) -> Optional[float]:
    for stamp in (_stamp_for(time_format), *_STAMPS) if time_format else _STAMPS:
        found = re.match(_PREFIX + stamp, line[:200])
        if found:
            return _moment(found.groupdict(), now)
    return None


def _stamp_for(time_format: str) -> str:
    """Only the order of a numeric date needs the format: the other stamps speak for themselves."""
    fields = {"d": "day", "e": "day", "m": "month", "y": "year", "Y": "year"}
    order = [fields[letter] for letter in re.findall(r"%[-_0]?([demyY])", time_format)]
    if sorted(order) not in (["day", "month"], ["day", "month", "year"]):
        return _STAMPS[0]
    digits = {"day": r"\d\d?", "month": r"\d\d?", "year": r"\d{4}" if "%Y" in time_format else r"\d\d"}
    return "[-/. ]{0,2}".join(f"(?P<{field}>{digits[field]})" for field in order) + _CLOCK


def _moment(stamp: Mapping[str, Any], now: float) -> Optional[float]:
    if stamp.get("epoch"):
        return float(stamp["epoch"])
    name = stamp["month"].lower()
    month = int(name) if name.isdigit() else _MONTHS.index(name) + 1 if name in _MONTHS else 0
    day, hour, minute, second = (int(stamp[field]) for field in ("day", "hour", "minute", "second"))
    this_year = time.localtime(now + _CLOCK_SKEW).tm_year
    # 29 February may lie four years back.
    years = [int(stamp["year"]) % 100 + 2000] if stamp.get("year") else range(this_year, this_year - 5, -1)
    readings: List[float] = []
    for year in years:
        readings += _readings((year, month, day, hour, minute, second), stamp["zone"])
        past = [each for each in readings if each <= now + _CLOCK_SKEW]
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
    return [each for each in guesses if time.localtime(each)[:5] == fields[:5]]
