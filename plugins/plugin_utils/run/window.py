"""`medic_since`: how far back a run looks."""

import contextlib
import re
from datetime import datetime, timezone

from .dates import read_moment, timestamp
from .errors import UsageError

_UNITS = {
    word: seconds
    for words, seconds in {
        "s sec second": 1,
        "m min minute": 60,
        "h hr hour": 3600,
        "d day": 86400,
        "w wk week": 7 * 86400,
        "month": 30 * 86400,
    }.items()
    for name in words.split()
    for word in (name, f"{name}s" if len(name) > 1 else name)
}
_AMOUNT = r"(\d{1,9}(?:[.,]\d{1,2})?|\.\d+|an?\b|one\b)\s*([a-z]+)(?![a-z])"
_CLOCK = r"(?<![\d:+-])(\d\d?)(?::(\d\d)(:\d\d)?)?\s*([ap])\.?m\.?"
_DAYS_BACK = {"today": 0, "midnight": 0, "yesterday": 1}
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
_FORMS = "Write a length such as 90m, 24h or 7d, or a time such as 2027-01-05 or 2027-01-05T03:00, which is in UTC."


def read_since(given: str, now: float) -> float:
    start = window_start(given, now)
    if start > now + 60:
        raise UsageError(f"medic_since: '{given}' is {timestamp(start)}, which lies in the future. {_FORMS}")
    return start


def window_start(given: str, end: float) -> float:
    """In seconds since 1970. A time without a zone is UTC, as the reports' times are."""
    text = re.sub(r"^(?:since|last|past|the last)\s+|^-|\s+ago$", "", " ".join(given.strip("\"' ").lower().split()))
    start = _by_length(text, end)
    return max(_by_date(given, text, end) if start is None else start, 1)


def _by_length(text: str, now: float) -> float | None:
    # ISO 8601's P1M and P1DT12H, and a unit on its own, as in "last week".
    text = re.sub(r"^(p\d+)m(?![a-z])", r"\1month", text)
    text = re.sub(r"^pt?(?=\d)|(?<=d)t(?=\d)", "", f"1{text}" if text in _UNITS and len(text) > 2 else text)
    amounts = re.findall(_AMOUNT, text)
    if not amounts or re.sub(rf"{_AMOUNT}|and|[\s,]", "", text) or not all(unit in _UNITS for _, unit in amounts):
        return None
    seconds = sum(
        (1 if number.isalpha() else float(number.replace(",", "."))) * _UNITS[unit] for number, unit in amounts
    )
    if not seconds:
        raise UsageError(f"medic_since: a window of {text} would hold nothing. {_FORMS}")
    return now - seconds


def _by_date(given: str, text: str, now: float) -> float:
    if re.fullmatch(r"@?\d{10}(?:\.\d+)?", text):
        return float(text.lstrip("@"))
    if re.fullmatch(r"[\d.]{1,7}", text):
        raise UsageError(f"medic_since: '{given}' has no unit. Write {text}m, {text}h or {text}d.")
    text = re.sub(_CLOCK, _on_a_clock_of_24_hours, text).replace(" at ", " ")
    # As `date` prints it, and as HTCondor's logs do.
    text = re.sub(r"^(.*) (\d\d:\d\d:\d\d(?: utc| gmt)?) (\d{4})$", r"\1 \3 \2", text)
    text = re.sub(r"^(\d\d)/(\d\d)/(\d\d)(?= \d\d:\d\d:\d\d$)", r"20\3-\1-\2", text)
    day, _, clock = text.partition(" ")
    is_only_a_clock = bool(re.match(r"\d\d?:\d\d", text))
    back = 0 if is_only_a_clock else _days_back(day, now) if re.fullmatch(r"(?:\d\d?:.*)?", clock) else None
    if back is not None:
        text = f"{timestamp(now - back * 86400)[:10]} {text if is_only_a_clock else clock}"
    with contextlib.suppress(ValueError, OverflowError):
        start = read_moment("medic_since", text)
        return start - 86400 if is_only_a_clock and start > now else start
    raise UsageError(f"medic_since: '{given}' is neither a length of time nor a date with its year. {_FORMS}")


def _on_a_clock_of_24_hours(found: re.Match[str]) -> str:
    hour, minute, seconds, half = found.groups()
    return f"{int(hour) % 12 + 12 * (half == 'p') if int(hour) <= 12 else hour}:{minute or '00'}{seconds or ''}"


def _days_back(word: str, now: float) -> int | None:
    today = datetime.fromtimestamp(now, timezone.utc).weekday()
    weekdays = {name[:length]: (today - number) % 7 for number, name in enumerate(_WEEKDAYS) for length in (3, 9)}
    return {**weekdays, **_DAYS_BACK}.get(word)
