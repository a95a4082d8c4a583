"""The sections on jobs that are asked of a pool's collectors, negotiators and schedds."""

from typing import TYPE_CHECKING, Dict, List, Optional, Union

from ..typed import POOL, NotRequired, Section, TypedDict, final, section

# The probes stop counting here, so a check that sees this many says "at least".
MAX_BROKEN_SLOTS_OF_A_MACHINE = 20
MAX_FREE_SLOTS = 1000
MAX_HOLD_CAUSES = 50
MAX_STUCK = 5000


class BrokenSlot(TypedDict):
    name: str
    reason: str


class GpuCounts(TypedDict):
    detected: int
    offered: int


class SlotFaults(TypedDict):
    """Of one machine. Each key is there only if there is such a fault."""

    slots: NotRequired[List[BrokenSlot]]
    # How much of Cpus, Memory, Disk and GPUs went with broken slots.
    lost: NotRequired[Dict[str, float]]
    offline_gpus: NotRequired[List[str]]
    unoffered_gpus: NotRequired[GpuCounts]
    # What the startd's own ad says broke them, and whether it gets over all that without a restart.
    reasons: NotRequired[List[str]]
    recovers: NotRequired[bool]


@section("broken_slots", per=POOL)
class BrokenSlots(Section):
    machines: Dict[str, SlotFaults]


class NegotiatorAd(TypedDict):
    """The collector is asked for just these fields. Each but the name may hold anything, or be None."""

    Name: str
    Machine: object
    MyAddress: object
    MyCurrentTime: object
    LastHeardFrom: object
    DaemonStartTime: object
    LastNegotiationCycleEnd0: object
    LastNegotiationCyclePeriod0: object
    LastNegotiationCycleDuration0: object


class Negotiator(NegotiatorAd):
    # Only where there are several: the knobs that give it a part of the pool, or why it would not tell.
    limited_by: NotRequired[List[str]]
    error: NotRequired[str]


class ScheddAd(TypedDict):
    """The collector is asked for just these fields. Each but the name may hold anything, or be None."""

    Name: str
    Machine: object
    MyAddress: object
    CondorVersion: object
    CurbMatchmaking: object
    RecentDaemonCoreDutyCycle: object
    TransferQueueNumWaitingToUpload: object
    TransferQueueMaxUploading: object
    MaxJobsRunning: object
    ShadowsRunning: object
    TotalRunningJobs: object
    TotalIdleJobs: object
    TotalJobAds: object
    NumPendingClaims: object
    MyCurrentTime: object


class Schedd(ScheddAd):
    # Its CurbMatchmaking evaluates to true.
    curbed: bool


@section("dispatchers", per=POOL)
class Dispatchers(Section):
    negotiators: List[Negotiator]
    schedds: List[Schedd]


class SuspectMachine(TypedDict):
    # Whether the collector has an online slot of it. The rest is there only if so.
    advertised: bool
    # The latest LastHeardFrom, JobStart and DaemonLastReconfigTime of its slots.
    heard: NotRequired[float]
    job_started: NotRequired[float]
    reconfigured: NotRequired[float]
    # Some slot is Unclaimed or Matched.
    free: NotRequired[bool]


@section("suspect_machines", per=POOL)
class SuspectMachines(Section):
    machines: Dict[str, SuspectMachine]
    # How many more machines idle jobs were matched to.
    not_looked_at: NotRequired[int]
    # By machine: the reason for its quarantine, and the slots that take jobs all the same.
    quarantined: Dict[str, str]
    open_in_quarantine: NotRequired[Dict[str, List[str]]]


class Elsewhere(TypedDict):
    """How jobs of one kind do on the other machines."""

    succeeded_elsewhere: int
    failed_elsewhere: int
    good_machines: int
    # With the failing machine itself.
    machines_tried: int


class FailingKind(Elsewhere):
    """The quick failures on one machine of one cluster, or of one owner's program."""

    schedd: str
    owner: str
    # How many starts failed, and how many of those went back to the queue.
    failures: int
    bounces: int
    jobs: List[str]
    # The seconds that the longest of them ran; when the last began, and how it ended.
    slowest: float
    latest: float
    how: str


class FailingMachine(TypedDict):
    kinds: List[FailingKind]


@section("failing_machines", per=POOL)
class FailingMachines(Section):
    # Why a schedd could not be read, by its name.
    unread: Dict[str, str]
    machines_seen: int
    machines: Dict[str, FailingMachine]
    # The machines on which a job has gone well.
    working: NotRequired[List[str]]


class StuckJob(TypedDict):
    job: str
    since: float
    # Matched is true, and WantClaiming is false.
    matched: bool
    no_claiming: bool


class WaitingJob(TypedDict):
    owner: str
    # When it last became idle or started.
    since: float
    cooling_down: bool
    # The machines that a fix has told it to keep away from.
    avoids: List[str]


class HoldGroup(TypedDict):
    """Jobs that are held for one cause."""

    code: float
    subcode: float
    # The reason without what differs from job to job, and that of the last job.
    pattern: str
    reason: str
    # They went on hold together, and not a few at a time.
    storm: NotRequired[bool]
    count: int
    # The first few of each.
    jobs: List[str]
    owners: List[str]
    since: float
    until: NotRequired[float]
    # What all of them share. Empty if they do not.
    machine: str
    path: str


class StalledTransfers(TypedDict):
    """Jobs that hold a slot while their input, or their output, does not arrive."""

    direction: str
    count: int
    # The first few of each.
    jobs: List[str]
    owners: List[str]
    machines: List[str]
    # The shortest wait, and the largest sandbox.
    seconds: float
    bytes: float


@final
class Queue(TypedDict):
    # The schedd's own time, or 0 if it gave no job.
    now: float
    idle: int
    stuck: List[StuckJob]
    # The idle jobs that the logs point at, by id.
    waiting: Dict[str, WaitingJob]
    holds: List[HoldGroup]
    # Only for a queue that is too long to read whole.
    holds_cut_short: NotRequired[bool]
    # Only where there are any.
    stalled_transfers: NotRequired[List[StalledTransfers]]


class Unread(TypedDict):
    error: str


@section("queues", per=POOL)
class Queues(Section):
    schedds: Dict[str, Union[Queue, Unread]]


class ScheddLink(TypedDict):
    no_connection: str


if TYPE_CHECKING:
    # The machine that tried to connect. A class cannot have a field of this name.
    _Origin = TypedDict("_Origin", {"from": str})
else:
    _Origin = dict


@section("schedd_links", per=POOL)
class ScheddLinks(Section, _Origin):
    schedds: Dict[str, ScheddLink]


class OfflineMachine(TypedDict):
    machine: str
    # The earliest and the latest MachineLastMatchTime of its slots.
    first_match: Optional[float]
    last_match: Optional[float]
    last_up: float
    # The attributes that waking needs and that its ad has no usable value for.
    lacks: List[str]
    wake_on_lan: bool


class RankExtremes(TypedDict):
    """None stands for a rank that is undefined."""

    best_offline: Optional[float]
    worst_free: Optional[float]
    # How many free slots were ranked.
    free: int


@final
class Ranking(TypedDict):
    """How the negotiator on `machine` treats offline slots."""

    machine: str
    # NEGOTIATOR_PRE_JOB_RANK, where it is set, and what it gives if it mentions Offline.
    rank: str
    rank_origin: str
    ranks: Optional[RankExtremes]
    # Its slot constraint leaves out every offline slot.
    ignores_sleepers: bool
    # For each machine under `wake_backoff`, the time after which its coming up ends that.
    backed_off: Dict[str, int]


class UnreadRanking(Unread):
    machine: str


@section("sleepers", per=POOL)
class OfflineMachines(Section):
    offline: int
    # Those that have been matched or called.
    wanted: List[OfflineMachine]
    # Only if some machine is offline.
    free_slots: NotRequired[int]
    negotiators: List[Union[Ranking, UnreadRanking]]


class RequirementsClause(TypedDict):
    text: str
    # The job's own attributes that it refers to.
    values: Dict[str, str]
    # A number of slots.
    met_by: int


class UnmatchedGroup(TypedDict):
    """Idle jobs that the negotiator cannot tell apart."""

    schedd: str
    owner: str
    count: int
    jobs: List[str]
    idle_for: float
    clauses: List[RequirementsClause]


class UnmatchedJobs(Section):
    """What a bundle from before the `waiting` section has in its place, as `unmatched_jobs`."""

    # Why a schedd could not be read, by its name.
    unread: Dict[str, str]
    # How many the jobs were compared with.
    slots: int
    groups: List[UnmatchedGroup]
