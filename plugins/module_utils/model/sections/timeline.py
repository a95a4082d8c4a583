"""The sections on what has happened to an instance, and on what its daemons complain of."""

from typing import List, Optional

from ..typed import NotRequired, Section, TypedDict, section

CRASH, RESTART, REBOOT, VERSION, CONFIG = "crash", "restart", "reboot", "version", "config"
CLOSED, OPENED, VANISHED, MEDIC = "closed", "opened", "vanished", "medic"
FIRST_START, REBOOTED = "HTCondor was started, and had no earlier log", "The host was rebooted"
DEFAULT_WINDOW = 24 * 3600


class Event(TypedDict):
    time: float
    kind: str
    # The same words on every host that it happened to, and what is this host's own, such as a core file.
    what: str
    detail: str
    # The running jobs that it ended. None where the logs no longer show that.
    jobs: Optional[int]
    # Only for the end of a daemon that nobody asked for: which, and the lines that show it.
    crashed: NotRequired[str]
    lines: NotRequired[List[str]]
    core: NotRequired[str]
    # The file that was edited; the machine that vanished.
    path: NotRequired[str]
    machine: NotRequired[str]


class Cut(TypedDict):
    """A log that does not show the whole window."""

    log: str
    begins: float
    # Otherwise it is longer than what is read.
    rotated: bool


@section("timeline")
class Timeline(Section):
    # A bundle may be read with a shorter window than it was made with, so go by `events_in`.
    since: float
    events: List[Event]
    cuts: List[Cut]


def events_in(timeline: Timeline) -> List[Event]:
    return [event for event in timeline["events"] if event["time"] >= timeline["since"]]


class Complaint(TypedDict):
    """The lines of one log that are the same but for numbers and addresses, since its daemon started."""

    daemon: str
    log: str
    # What they have in common, and the latest of them with and without its stamp.
    text: str
    line: str
    message: str
    count: int
    first: float
    last: float
    # The daemon said it as it started or read its configuration, and nothing that it rests on has changed since.
    at_load: bool


@section("complaints")
class Complaints(Section):
    since: float
    complaints: List[Complaint]
    # When the configuration was last edited, and by when every daemon had last read it.
    edited: NotRequired[float]
    loaded: NotRequired[float]
