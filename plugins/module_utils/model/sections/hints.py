"""What the controller has learnt from the hosts' snapshots, and passes to the survey of their pool."""

from typing import Dict, List, Tuple

from ...condor.classads import Ad
from ..typed import NotRequired, TypedDict
from .jobs import Bounce
from .waiting import Starters
from .why import PoolQuestion


class ReportedBounce(Bounce):
    # The machine whose schedd logged it.
    access_point: str
    # Where that machine has several schedds, the address of this one.
    schedd_address: NotRequired[str]


class Suspects(TypedDict):
    """What the hosts' logs point at. The pool's probes look these up, and leave the other jobs and machines out."""

    # Offline machines that were matched or called.
    sleepers: List[str]
    # Each a job, and a machine that it was matched to and may have failed to claim.
    claims: List[Tuple[str, str]]
    # Name and MyAddress of those that run, for a collector that has no ad of one yet.
    negotiators: List[Ad]
    jobs: List[str]
    # Each a machine, and when its last quarantine ended.
    released: List[Tuple[str, float]]
    bounces: List[ReportedBounce]


class NodeAtWork(Starters):
    # When the node was audited.
    at: float


class SurveyHints(TypedDict):
    """A play that calls condor_pool_info itself may give any of them, or none."""

    # Why a collector need not be tried, by its entry.
    unreachable: NotRequired[Dict[str, str]]
    # Why a daemon need not be asked, by its `daemon_key` or by its host and port.
    silent_peers: NotRequired[Dict[str, str]]
    # The age in seconds from which an ad is worth a second query.
    stale_after: NotRequired[float]
    thresholds: NotRequired[Dict[str, float]]
    suspects: NotRequired[Suspects]
    # When a host of the pool was first changed within the window. What has become of the jobs since is then read.
    changed_since: NotRequired[float]
    # No other schedd is asked.
    only_schedds: NotRequired[List[str]]
    # No other job's obstacle is looked for, and these are examined even past the limit.
    only_jobs: NotRequired[List[str]]
    # The machines of the audit. Each of their daemons is looked up, however many pilots they run.
    audited: NotRequired[List[str]]
    # By machine.
    starters: NotRequired[Dict[str, NodeAtWork]]
    # Sections of the chosen subsets that are not wanted.
    leave_out: NotRequired[List[str]]
    # For the subset `why`.
    question: NotRequired[PoolQuestion]
