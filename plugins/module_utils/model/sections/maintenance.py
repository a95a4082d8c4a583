"""What a node remembers of maintain.yml, and what it tells of itself and of its pool."""

from typing import Dict, List, Optional

from ..typed import NotRequired, Section, TypedDict, section

# The phases of an outage. Each is on the disk before its work begins, so a later run knows where to go on.
CLOSING, WAITING, WORKING, TESTING, OPENING = "closing", "waiting", "working", "testing", "opening"
# No campaign reopens a node in these two.
FAILED, BY_HAND = "failed", "by_hand"
# The role's closures go by this name, which no campaign can have. It is never finished.
SITE_PLAYBOOK = "(a playbook of the site's)"
# In the timeline.
REOPENED = "maintain.yml put it back in service"


class Worker(TypedDict):
    """The run whose tasks may be at work on the node."""

    id: str
    controller: str
    pid: int
    since: float


class Outage(TypedDict):
    reason: str
    # Empty for a node that was closed by hand.
    campaign: str
    since: float
    phase: str
    # When a later run last found the node still waiting.
    revisited: NotRequired[float]
    worker: NotRequired[Worker]
    # From before the tasks: the ids of critical findings and of checks that could not tell; the daemons that were off.
    known: NotRequired[List[str]]
    daemons_off: NotRequired[List[str]]
    # For each schedd that was stopped, the JobCurrentStartDate of each job that was running.
    left_running: NotRequired[Dict[str, Dict[str, int]]]
    # The tasks have done their work, so the campaign need not run them again.
    tasks_done: NotRequired[bool]
    # The campaign of which that was true when a person took the closure over.
    done_for: NotRequired[str]
    failure: NotRequired[str]


class PastOutage(TypedDict):
    reason: str
    campaign: str
    since: float
    until: float


class Failure(TypedDict):
    """That of another node, which could not record it."""

    # When that node's outage began.
    since: float
    reason: str


class Record(TypedDict):
    outage: Optional[Outage]
    # When each campaign was finished, by its name.
    finished: Dict[str, float]
    past: List[PastOutage]
    # By campaign, and then by the other node's name in the inventory.
    failed_elsewhere: NotRequired[Dict[str, Dict[str, Failure]]]


class Job(TypedDict):
    id: str
    user: str
    seconds_run: float
    # By the job's own limit or the slot's retirement time, where there is one.
    seconds_left: Optional[float]


class NodeStatus(TypedDict):
    machine: str
    executes: bool
    outage: Optional[Outage]
    finished: bool
    jobs: List[Job]
    # Why the closure is not in force, if it is not.
    why_open: str
    # Why the daemons cannot be worked on, if they cannot.
    why_down: str


class Machine(TypedDict):
    """An execute node as the collectors know it."""

    # Why it is out of service, if it is.
    why_out: str
    campaign: str
    failed: bool
    busy: bool
    has_ad: bool
    # It will be back without anyone's doing.
    passing: bool


class Census(TypedDict):
    machines: Dict[str, Machine]
    # Those that are not missing although they have no slot: central managers, access points and sleeping machines.
    others: List[str]


class ClosureState(TypedDict):
    reason: str
    campaign: str
    since: float
    revisited: float
    failed: bool
    # Whether the configuration files still close the node.
    in_files: bool
    jobs: int


@section("maintenance")
class Maintenance(Section):
    closure: Optional[ClosureState]
