"""Several saved copies of one log, such as SchedLog, SchedLog.gz and SchedLog(1), with each line once."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ...module_utils.condor.logs import line_time
from ...module_utils.system.errors import CannotTell


class Copy(NamedTuple):
    name: str
    entries: list[str]
    begins: float
    ends: float

    @classmethod
    def of(cls, name: str, entries: list[str], now: float) -> "Copy":
        begins, ends = _first_time(entries, now), _first_time(reversed(entries), now)
        if begins is None or ends is None:
            raise CannotTell("no line begins with a time stamp that is understood; a date with slashes is month first")
        return cls(name, entries, begins, ends)


def without_repeats(copies: list[Copy], now: float) -> list[Copy]:
    """What each copy adds to the longer ones, in the order of time."""
    kept: list[Copy] = []
    for copy in sorted(copies, key=lambda copy: (-len(copy.entries), len(copy.name), copy.name)):
        touching = [other for other in kept if other.begins <= copy.ends and copy.begins <= other.ends]
        added = _not_in(touching, copy.entries)
        if _first_time(added, now) is None:
            continue
        # Where a log was rotated within a second, equal lines on both sides are not the same line.
        overlaps = any(other.begins < copy.ends and copy.begins < other.ends for other in touching)
        kept.append(Copy.of(copy.name, added, now) if overlaps else copy)
    return sorted(kept, key=lambda copy: (copy.begins, copy.ends))


def _not_in(others: list[Copy], entries: list[str]) -> list[str]:
    if not others:
        return entries
    seen = Counter(_without_spaces(entry) for other in others for entry in other.entries)
    added = []
    for entry in entries:
        key = _without_spaces(entry)
        seen[key] -= 1
        if seen[key] < 0:
            added.append(entry)
    return added


def _without_spaces(entry: str) -> str:
    """Wrapping changes them."""
    return "".join(entry.split())


def _first_time(entries: Iterable[str], now: float) -> float | None:
    return next(filter(None, (line_time(entry, now) for entry in entries)), None)
