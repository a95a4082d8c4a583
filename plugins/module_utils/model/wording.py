"""Numbers and lists as a colleague would write them."""

import re
import time
from typing import Iterable

# Begins a detail that is a command to paste, so that it is never wrapped.
RUN = "Run: "


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def duration(seconds: float) -> str:
    for unit, length in (("days", 86400), ("h", 3600), ("min", 60)):
        if seconds >= 2 * length:
            return f"{seconds / length:.0f} {unit}"
    return f"{max(seconds, 0):.0f} s"


def date_and_time(moment: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S UTC", time.gmtime(moment))


def value_in(expression: str, value: str) -> str:
    """An attribute's value. Ten digits are a date only where the expression is about time: they may be a disk's KiB."""
    is_about_time = re.search(r"(?i)time|date\b|since|until|entered|heardfrom|expir", expression)
    is_moment = re.fullmatch(r"[12][0-9]{9}(\.[0-9]+)?", str(value))
    return date_and_time(float(value)) if is_about_time and is_moment else value


def size(number_of_bytes: float) -> str:
    for unit, length in (("TiB", 2**40), ("GiB", 2**30), ("MiB", 2**20), ("KiB", 2**10)):
        if number_of_bytes >= length:
            return f"{number_of_bytes / length:.1f} {unit}"
    return f"{number_of_bytes:.0f} bytes"


def listing(items: Iterable[str], at_most: int = 6) -> str:
    names = list(items)
    if len(names) > at_most:
        names = [*names[: at_most - 1], f"{len(names) - at_most + 1:,} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
