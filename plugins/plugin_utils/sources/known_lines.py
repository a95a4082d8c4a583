"""Whether a line of a saved log is one that a check reads, and whether it is still whole."""

import re

from ...module_utils.probes.jobs import match_log
from ...module_utils.probes.node import log_events
from ...module_utils.probes.router import log as router_log
from . import fragments

_READ = [*(pattern.regex for pattern in (*log_events.PATTERNS, *router_log.PATTERNS)), match_log.LINE, fragments.LINES]
# Words that HTCondor writes only in a line that one of those expressions matches.
_BEGINNINGS = re.compile(
    r"Saw slow DNS query(?!.*getnameinfo)|Attempting to chown '| Matched \d+\.\d+ |Fragmentation Header"
    r"|RECV \d+ bytes at|adjusting throttle from"
    r"|JobRouter failure \(src=(?!.*\): (?!(?:failed(?: to(?: submit)?)?)?\s*$))"
)


def fields_read(entry: str) -> int:
    """A measure of how much the checks learn from it, by which two ways to mend it can be compared."""
    matches = filter(None, (regex.search(entry) for regex in _READ))
    return sum(1 + sum(value is not None for value in found.groups()) for found in matches)


def is_damaged(entry: str) -> bool:
    return bool(_BEGINNINGS.search(entry)) and not fields_read(entry)
