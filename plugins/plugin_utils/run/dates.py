"""Times as reports give them, and dates as people write them."""

import contextlib
import re
import time
from datetime import datetime, timedelta, timezone

from .errors import UsageError

_MONTH_NAMES = "january february march april may june july august september october november december"
_MONTHS = {
    name[:length]: number for number, name in enumerate(_MONTH_NAMES.split(), start=1) for length in (3, 4, len(name))
}
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_WITH_CLOCK = re.compile(
    r"(?P<date>.+?)(?:t|,?\s+)(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d+)?)?"
    r"\s*(?:z|utc|gmt|(?P<sign>[+-])(?P<zone_hours>\d\d?):?(?P<zone_minutes>\d\d)?)?"
)


def timestamp(seconds: float) -> str:
    """In this form, the order of texts is the order of times."""
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))


def is_timestamp(text: object) -> bool:
    return isinstance(text, str) and bool(re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", text))


def seconds_of(stamp: str) -> int:
    return int(datetime.fromisoformat(stamp[:19]).replace(tzinfo=timezone.utc).timestamp())


def read_deadline(name: str, text: str) -> str:
    """The last second of a date, or the time of day if one is given. Without a zone, it is UTC."""
    with contextlib.suppress(ValueError, OverflowError):
        return timestamp(read_moment(name, text, seconds_into_the_day=86399))
    raise UsageError(f"{name}: '{text}' is not a date. Write it as YYYY-MM-DD.")


def read_moment(name: str, text: str, seconds_into_the_day: int = 0) -> float:
    """`seconds_into_the_day` are for a date without a time. Raises ValueError for what is no date."""
    clock = _WITH_CLOCK.fullmatch(text.strip().lower())
    day = _read_date(name, clock["date"] if clock else text.strip().lower())
    if not clock:
        return day.timestamp() + seconds_into_the_day
    number = {key: int(value or 0) for key, value in clock.groupdict().items() if key not in ("date", "sign")}
    offset = timedelta(hours=number["zone_hours"], minutes=number["zone_minutes"])
    moment = day.replace(hour=number["hour"], minute=number["minute"], second=number["second"])
    return (moment + offset if clock["sign"] == "-" else moment - offset).timestamp()


def _read_date(name: str, text: str) -> datetime:
    compact = re.fullmatch(r"(20\d\d)(\d\d)(\d\d)", text)
    without_ordinals = re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text)
    words = list(compact.groups()) if compact else re.findall(r"[^\s,./-]+", without_ordinals)
    words = [word for word in words if word != "of" and not word.startswith(_WEEKDAYS)]
    first, second, third = words
    if re.fullmatch(r"\d{4}", first):
        return _day(first, second, third)
    if not re.fullmatch(r"\d{4}", third):
        if all(re.fullmatch(r"\d\d?", word) or word in _MONTHS for word in words):
            raise UsageError(f"{name}: '{text}' is ambiguous without a four-digit year. Write it as YYYY-MM-DD.")
        raise ValueError(text)
    readings = set()
    for month, day in ((first, second), (second, first)):
        with contextlib.suppress(ValueError):
            readings.add(_day(third, month, day))
    if len(readings) > 1:
        either, other = (reading.date().isoformat() for reading in sorted(readings))
        raise UsageError(f"{name}: '{text}' is ambiguous. Write {either} or {other}.")
    (only,) = readings
    return only


def _day(year: str, month: str, day: str) -> datetime:
    return datetime(int(year), _MONTHS.get(month) or int(month), int(day), tzinfo=timezone.utc)
