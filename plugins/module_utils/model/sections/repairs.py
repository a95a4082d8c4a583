"""The section on what the journal of repairs says."""

from typing import List

from ..typed import NotRequired, Section, TypedDict, section


class JournalledRun(TypedDict):
    id: str
    # Its start, and its last change.
    time: float
    changed_at: NotRequired[float]
    fixes: List[str]
    # How many changes it made, and how many of those are not rolled back.
    changes: int
    open: int
    # The fixes of which it only took entries out of the drop-in.
    removed: List[str]
    # Later runs have overwritten all that it left.
    replaced: bool
    damaged: bool
    # When some of it was last rolled back; 0 if none was.
    undone_at: NotRequired[float]


class StandingChange(TypedDict):
    """A change that has not been rolled back."""

    run_id: str
    time: float
    fix: str
    path: str
    subject: str


class RevertedChange(StandingChange):
    # entry, file or owner
    kind: str
    # What is gone, in words.
    lost: str


@section("repairs")
class Repairs(Section):
    runs: List[JournalledRun]
    # The drop-in's entries that are still in effect.
    entries: List[StandingChange]
    reverted: List[RevertedChange]
    # When the node's last quarantine ended. 0 if it never was in one, or still is.
    released_at: NotRequired[float]
