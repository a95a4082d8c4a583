"""The sections on what becomes of jobs: refused, paused, restarted, or ended by a policy."""

from typing import Dict, List, Union

from ..typed import POOL, NotRequired, Section, TypedDict, final, section
from .jobs_of_pool import Unread
from .outcomes import OutcomeGroup

# How the starts of a job that keeps restarting end.
FAILED, EVICTED, RELEASED, RETRIED = "failed", "evicted", "released", "retried"


class FullOwner(TypedDict):
    owner: str
    jobs: int
    held: int
    # A job factory fills the room that there is, and waits for more.
    has_factory: bool


class SubmitLimits(TypedDict):
    # As the running schedd has them.
    knobs: List[List[str]]
    full_owners: List[FullOwner]
    error: NotRequired[str]


class PausedFactory(TypedDict):
    cluster: int
    owner: str
    reason: str
    # How many jobs it has made, and should make. The latter is 0 where it is not known.
    made: int
    total: int


class AttributeReader(TypedDict):
    # slots, negotiator, schedd or jobs
    kind: str
    # The attribute or setting whose expression reads it.
    name: str
    machines: List[str]
    # With file and line, where the daemon told them.
    setting: NotRequired[str]


class Splitter(TypedDict):
    """A significant attribute whose value differs from job to job."""

    name: str
    values: int
    readers: List[AttributeReader]


class Autoclusters(TypedDict):
    jobs: int
    autoclusters: int
    sampled: int
    owners: List[str]
    splitters: List[Splitter]


class Restarts(TypedDict):
    """The jobs of one schedd whose starts keep ending in one way."""

    ending: str
    count: int
    jobs: List[str]
    owners: List[str]
    # Of the job that has started most: how often, for how many seconds on average, and how the last start ended.
    starts: int
    seconds: float
    how: str
    # Where they last ran.
    machines: List[str]
    # How many starts of the schedd's other jobs have gone well since these began.
    went_well: int


class PolicyToll(TypedDict):
    """The jobs that one of the site's policies has ended."""

    # removed or held
    action: str
    reason: str
    # Only of holds: as `HoldGroup` has them.
    hold_cause: str
    count: int
    # How many jobs have ended otherwise, or outlived these, since the first of these began.
    spared: int
    jobs: List[str]
    owners: List[str]
    # How long the median job had run, or waited if it never started.
    seconds: float
    started: bool
    # Only where the startds' policy did it.
    machines: List[str]
    knobs: List[List[str]]


class MemoryHolds(TypedDict):
    """One owner's jobs with one request. Sizes are in MiB, and 0 where the ads do not tell."""

    owner: str
    count: int
    jobs: List[str]
    requested: float
    # The request is an expression, as when the site's default stands in for it.
    by_default: bool
    given: float
    used: float
    reason: str
    hold_cause: str


@final
class Workload(TypedDict):
    limits: SubmitLimits
    factories: List[PausedFactory]
    # Only where nearly every idle job has one of its own.
    autoclusters: NotRequired[Autoclusters]
    restarts: List[Restarts]
    tolls: List[PolicyToll]
    memory_holds: List[MemoryHolds]
    # Only after a host of the pool was changed, and if all that has happened since could be read.
    outcomes: NotRequired[List[OutcomeGroup]]


@section("workloads", per=POOL)
class Workloads(Section):
    schedds: Dict[str, Union[Workload, Unread]]


class LoggedStart(TypedDict):
    """What a shadow or a starter complained of in one start of a job."""

    # Empty where it failed before it named the job.
    job: str
    # The other side: for a shadow the execute machine, for a starter the access point. Empty if it is not logged.
    peer: str
    at: float
    log: str
    lines: List[str]


@section("shadow_log")
class ShadowLog(Section):
    # The newest first.
    starts: List[LoggedStart]


@section("starter_log")
class StarterLog(Section):
    starts: List[LoggedStart]
