"""The sections that only why.yml asks for."""

from typing import Dict, List

from ..typed import POOL, NotRequired, Section, TypedDict, section
from .jobs_of_pool import StalledTransfers
from .workloads import MemoryHolds, PausedFactory, Restarts


class JobQuestion(TypedDict):
    # `12.0` or `12`.
    job: str
    # As it was given. Empty for any.
    schedd: str
    global_id: str
    # The given name is this host's in the inventory.
    is_here: NotRequired[bool]
    # The values of COLLECTOR_HOST whose schedds another host has asked. Only this host's own is asked again.
    pools_asked: NotRequired[List[str]]
    skip_history: NotRequired[bool]


class DagProgress(TypedDict):
    # By the end of the attribute's name: total, done, queued, failed and so on.
    nodes: Dict[str, int]
    log: str
    # What DAGMan's log says of failed nodes. Only on the access point itself.
    complaints: List[str]


class JobRecord(TypedDict):
    """One job's ad, from a queue or a history. A time is 0, and a text empty, where the ad has none."""

    job: str
    global_id: str
    schedd: str
    access_point: str
    # The instance whose pool it is in. Empty for a job that was routed to another host.
    instance: str
    in_queue: bool
    now: float
    status: int
    since: float
    owner: str
    # Whom the negotiator accounts it to, without the domain; and its JobPrio.
    submitter: str
    priority: int
    starts: int
    # The slot that it runs in, or last ran in; and for how long it ran there.
    slot: str
    seconds: float
    # What a running job is at, if not its program: no_shadow, input, input_queue, output or disconnected.
    phase: str
    hold_code: int
    # Why it was held or removed; else how its last start ended.
    reason: str
    exit: str
    failed: bool
    error_file: str
    memory: MemoryHolds
    held_for_memory: bool
    # The schedd's settings that held or removed it.
    policy: List[List[str]]
    route: str
    routed_to: str
    routed_from: str
    # The other system's name for a grid job, and its state there.
    grid: str
    dag_node: str
    restarts: NotRequired[Restarts]
    stalled_transfer: NotRequired[StalledTransfers]
    dag: NotRequired[DagProgress]
    # Where a cluster was asked for: how many jobs it has in each JobStatus.
    cluster: NotRequired[Dict[str, int]]
    factory: NotRequired[PausedFactory]
    # The job that stands behind it, if any: the routed copy, or the node that holds a DAG up.
    follows: List["JobRecord"]


@section("job_lookup")
class JobLookup(Section):
    # COLLECTOR_HOST, and why its collectors could not be asked.
    pool: str
    pool_error: str
    jobs: List[JobRecord]
    # The machines of the schedds that answered, by name; and why the others did not.
    asked: Dict[str, str]
    unread: Dict[str, str]
    # The machines of all the pool's schedds and negotiators; and only if no job was found, of its masters.
    access_points: List[str]
    negotiators: List[str]
    machines: List[str]


@section("host_facts")
class HostFacts(Section):
    # The operating system and the kernel.
    versions: Dict[str, str]
    # The uid and gid of HTCondor's account and of people's, by name.
    accounts: Dict[str, str]


class Submitter(TypedDict):
    name: str
    # Effective, so lower is better. 0 where the negotiator does not know the submitter yet.
    priority: float
    idle: int
    running: int


class Turn(TypedDict):
    submitters: List[Submitter]
    # The owner's other idle jobs that the schedd offers first.
    own_jobs_ahead: int


class AdvertisedMachine(TypedDict):
    # How many jobs each user runs there, and the first few.
    users: Dict[str, int]
    jobs: List[str]
    # The whole ad of its first slot, as expressions. Only for a comparison.
    attributes: Dict[str, str]


@section("pool_lookup", per=POOL)
class PoolLookup(Section):
    turn: NotRequired[Turn]
    # Those with a slot or a master that the given names could mean.
    machines: NotRequired[Dict[str, AdvertisedMachine]]
    # Only for a comparison with peers: the machines of each type of ad.
    by_daemon: NotRequired[Dict[str, List[str]]]


class PoolQuestion(TypedDict):
    job: NotRequired[JobRecord]
    machines: NotRequired[List[str]]
    compare: NotRequired[bool]
