"""One thing that has changed on a host, with what speaks against it whatever the trouble is."""

from typing import Mapping, NamedTuple, Sequence

# The weight from which a change is worth a reader's time.
TELLING = 2
# Logs and ads have whole seconds, and the hosts' clocks differ a little.
SLACK_SECONDS = 5


class Change(NamedTuple):
    # A setting's name, or a path.
    name: str
    time: float
    # One phrase, already redacted, and the same on every host that has this change.
    text: str
    # Names, values and paths. One of them in a finding or in a daemon's complaint ties the change to the trouble.
    words: Sequence[str] = ()
    # 0 for what has merely changed.
    weight: float = 0
    # Clauses, such as "the default is 2".
    reasons: Sequence[str] = ()
    # For report.json.
    facts: Mapping[str, object] = {}
    # Off, empty, huge or a missing path, where it was not; and of these, huge.
    is_drastic: bool = False
    is_huge: bool = False
    # It stands for many changes, and is shown only if none of them is.
    is_summary: bool = False
