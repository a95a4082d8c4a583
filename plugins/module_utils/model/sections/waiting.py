"""The section that counts a pool's jobs, and says what stands in the way of each idle one."""

from typing import Dict, List

from ..typed import POOL, NotRequired, Section, TypedDict, section

# Past this many in a pool, the largest and the oldest are examined.
MAX_AUTOCLUSTERS = 3000


class JobCounts(TypedDict):
    running: int
    idle: int
    held: int
    # Only where there are any. Neither is among the running jobs.
    disconnected: NotRequired[int]
    suspended: NotRequired[int]


class UnmetClause(TypedDict):
    text: str
    # The attributes that it reads, of the job and of one slot.
    values: Dict[str, str]
    # A number of slots.
    met_by: int
    # The attributes through which Requirements reaches it, such as START.
    through: NotRequired[List[str]]
    # Which of the values are the job's.
    of_the_job: NotRequired[List[str]]
    # For a clause of the slots': the first few machines on which it is false.
    machines: NotRequired[List[str]]


BY_START, BY_NEGOTIATOR, BY_JOB = "start", "negotiator", "job"


class UnusedRoom(TypedDict):
    """Machines with free cores that a waiting job does not get."""

    # Which of those three keeps it out.
    by: str
    machines: List[str]
    clauses: List[UnmetClause]
    setting: NotRequired[List[str]]


class RareAttribute(TypedDict):
    """An attribute without which no slot meets a clause, and which only a few machines have, or none."""

    # In lower case.
    name: str
    clause: UnmetClause
    # All of those machines.
    on: List[str]


class Obstacle(TypedDict):
    """What keeps jobs from starting. checks/jobs/obstacles.py has the words for each kind."""

    kind: str
    # Something that the site has set keeps them from ever starting.
    by_site: bool
    # Where the cause lies, if not on the schedd's machine.
    machines: List[str]
    clauses: List[UnmetClause]
    settings: List[List[str]]
    # The names and figures that the words for this kind quote.
    facts: Dict[str, str]
    unused_room: NotRequired[List[UnusedRoom]]
    rare_attributes: NotRequired[List[RareAttribute]]


def bare_obstacle(kind: str) -> Obstacle:
    return {"kind": kind, "by_site": False, "machines": [], "clauses": [], "settings": [], "facts": {}}


class Autocluster(TypedDict):
    """Idle jobs of one submitter that wait for the same thing."""

    owner: str
    count: int
    # The first few. The first is the one that was examined.
    jobs: List[str]
    idle_for: float
    obstacle: Obstacle


class StalledJobs(TypedDict):
    """Jobs that hold a slot and do not run."""

    count: int
    # The first few.
    jobs: List[str]
    seconds: float


class ScheddJobs(TypedDict):
    counts: JobCounts
    # Their counts add up to the idle jobs.
    autoclusters: List[Autocluster]
    # By machine, with the shortest wait.
    suspended: NotRequired[Dict[str, StalledJobs]]
    # Beside those, some of its jobs run.
    others_run: NotRequired[bool]
    # Those that have waited `stuck_after` for their shadow, with the longest wait. They count as running.
    without_a_shadow: NotRequired[StalledJobs]


@section("waiting", per=POOL)
class Waiting(Section):
    schedds: Dict[str, ScheddJobs]
    # Why a schedd could not be read, by its name.
    unread: Dict[str, str]


@section("starters")
class Starters(Section):
    """What a node really runs, whatever a schedd believes."""

    starters: int
    has_startd: bool
    # When the starters began that have no child process, though all that began later have none either. The oldest few.
    without_a_job: NotRequired[List[float]]
