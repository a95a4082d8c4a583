"""Finding lines in a log. Whatever is taken from it here is without secrets, and may go into a section."""

import collections
from typing import Any, Dict, Iterable, List, NamedTuple, Pattern

from ..condor.logs import line_time
from ..model.redaction import redact_log

_LINE_CHARACTERS = 400
_FIELD_CHARACTERS = 4096

# The named groups of a pattern, with `kind`, `time` and `line`.
Event = Dict[str, Any]


class LogPattern(NamedTuple):
    kind: str
    regex: Pattern[str]


def find_events(
    text: str, patterns: Iterable[LogPattern], now: float, latest: int = 200, time_format: str = ""
) -> List[Event]:
    """The `latest` events of each kind, in the order of the log. `time` is None where the stamp is not understood."""
    located = []
    for pattern in patterns:
        for found in collections.deque(pattern.regex.finditer(text), latest):
            start = text.rfind("\n", 0, found.start()) + 1
            # Cut after the secrets are out: half of one would no longer be recognised.
            line = redact_log(text[start : start + _FIELD_CHARACTERS].partition("\n")[0])[:_LINE_CHARACTERS].rstrip()
            fields = {
                name: value and redact_log(value[:_FIELD_CHARACTERS]) for name, value in found.groupdict().items()
            }
            when = line_time(line, now, time_format)
            located.append((start, {**fields, "kind": pattern.kind, "time": when, "line": line}))
    return [event for _, event in sorted(located, key=lambda pair: pair[0])]
