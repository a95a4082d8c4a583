"""The sections on what a pool's cores do, and on where a node's START gets its values."""

from typing import Dict, List, Optional

from ..typed import POOL, NotRequired, Section, TypedDict, section

MAINTENANCE, QUARANTINE, GATE, DRAINING, SHUTTING_DOWN = (
    "maintenance",
    "quarantine",
    "gate",
    "draining",
    "shutting_down",
)
POLICY, ASLEEP, BROKEN, STRANDED = "policy", "asleep", "broken", "stranded"
CLOSED_REASONS = (MAINTENANCE, QUARANTINE, GATE, DRAINING, SHUTTING_DOWN, POLICY, ASLEEP, BROKEN, STRANDED)
# The remark on GPUs that are closed, while the cores beside them are not.
OFFLINE_GPUS = "offline GPUs"
# Seconds. Nobody sits at a desktop, and no hour stays away, for longer.
LONGEST_USE = 7 * 86400


class FalseClause(TypedDict):
    """A part of a slot's Requirements that no job can make true."""

    text: str
    # The attributes that lead to it from Requirements, such as START.
    through: List[str]
    # Of the slot's attributes that it reads.
    values: Dict[str, str]
    # The slot lacks these. If they are meant to be a job's, the clause closes nothing.
    unless_job_sets: NotRequired[List[str]]


class Closure(TypedDict):
    """Why a slot takes no new job."""

    reason: str
    # Whether it opens again by itself, as a desktop does.
    passes: bool
    since: Optional[int]
    # What the ad says of it, such as the reason for a drain.
    remark: NotRequired[str]
    clause: NotRequired[FalseClause]


class ClosedPart(TypedDict):
    closure: Closure
    # Cores, MiB of memory and GPUs, as in the other amounts. All 0 while jobs still fill the closed slots.
    amount: List[float]


class MachineUse(TypedDict):
    machine: str
    busy: List[float]
    free: List[float]
    closed: List[ClosedPart]
    # Whether any of its slots takes jobs, now or when it has room.
    open: bool
    # The latest start of one of its startds.
    started: int
    # Its slots come and go with pilot jobs.
    pilot: NotRequired[bool]
    # Only if some part is closed: when a startd last read its settings, and since when none has had a job.
    reconfigured: NotRequired[int]
    empty_since: NotRequired[int]


@section("capacity", per=POOL)
class Capacity(Section):
    # One entry for each machine, however many slots it has.
    machines: List[MachineUse]


class StartdCronJob(TypedDict):
    name: str
    # The stored knob that names its program.
    executable: List[str]
    # Of the attributes that the node's policy reads, those that it has the prefix of, or that its program spells out.
    publishes: List[str]


@section("start_inputs")
class StartInputs(Section):
    cron_jobs: List[StartdCronJob]
