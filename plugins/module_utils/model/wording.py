"""Numbers and lists as a colleague would write them."""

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
