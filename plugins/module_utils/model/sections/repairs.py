"""The section on what the journal of repairs says."""

from typing import List, Optional

from ..typed import NotRequired, Section, TypedDict, section

# What a setting of the drop-in does to the site's own.
OVERRIDES, BEATS_EDIT, EXTENDS = "overrides", "beats_edit", "extends"
ADDS, NEEDLESS, LOSES = "adds", "needless", "loses"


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


class Override(TypedDict):
    """One setting of the drop-in."""

    path: str
    fix: str
    subject: str
    # Empty for an entry that the site has installed itself.
    run_id: str
    name: str
    value: str
    state: str
    # The stored knob that would be in force without the drop-in or, where that loses, is in force.
    site: Optional[List[str]]
    # Whether that has changed since the entry was written. None if the journal does not say; then only the age of
    # its file can hint at it.
    was_edited: Optional[bool]
    file_is_newer: bool


@section("overrides")
class Overrides(Section):
    settings: List[Override]
