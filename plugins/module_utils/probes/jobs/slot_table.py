"""One projected query of a collector's slots, as a table: JSON would need ten times the memory."""

import functools
from typing import Iterator, NamedTuple, Optional

from ...condor.identifiers import (
    CLOSED_SLOT,
    MAINTENANCE_ATTRIBUTE,
    MAINTENANCE_SINCE_ATTRIBUTE,
    QUARANTINE_ATTRIBUTE,
    RELEASE_LEAD,
    machine_of,
)
from ...condor.tools import SILENCE_SECONDS
from ...model.agent_attributes import CLOSED_UNTIL
from ...model.redaction import redact_log
from ...model.resources import Resources
from ...model.sections import capacity
from ...model.sections.capacity import Closure
from ...system.errors import CannotTell
from ..pool_survey import Survey

# A dynamic slot's ad can outlive the slot. What it holds is missing from its parent, so nothing is lost without it.
OWN_SLOTS = "DynamicSlot =!= true && Absent =!= true"
IS_PILOT = "IS_GLIDEIN =?= true || isString(GLIDEIN_Site)"
_BUSY_STATES = ("Claimed", "Matched", "Preempting")
_MAX_REMARK = 300
_END_OF_TIME = 2**35


class _Mark(NamedTuple):
    """A way of being closed that the ad states outright. All but `reason` are expressions."""

    reason: str
    condition: str
    since: str = "0"
    remark: str = '""'


_NO_REQUIREMENTS = 'unparse(Requirements) == "false"'
_SHUT = f"({CLOSED_SLOT} || {_NO_REQUIREMENTS})"
# A slot also has no Requirements while it changes hands.
_KEEPS_ITS_CLAIM = 'Activity == "Retiring" && isUndefined(PreemptingUser)'
_IS_SETTLED = f'(State == "Claimed" ? {_KEEPS_ITS_CLAIM} : !member(State, {{"Matched", "Preempting"}}))'
# The first that holds is the reason.
_MARKS = (
    _Mark(capacity.ASLEEP, "Offline =?= true", "MonitorSelfTime"),
    _Mark(capacity.BROKEN, "isString(SlotBrokenReason) || SlotBrokenCode > 0", remark="SlotBrokenReason"),
    _Mark(
        capacity.MAINTENANCE,
        f"isString({MAINTENANCE_ATTRIBUTE}) && {_SHUT}",
        MAINTENANCE_SINCE_ATTRIBUTE,
        MAINTENANCE_ATTRIBUTE,
    ),
    _Mark(capacity.QUARANTINE, f"isString({QUARANTINE_ATTRIBUTE}) && {_SHUT}", remark=QUARANTINE_ATTRIBUTE),
    _Mark(capacity.GATE, f"{CLOSED_UNTIL} > time() && {_SHUT}", remark="MedicSummary"),
    _Mark(
        capacity.DRAINING, 'Draining || State == "Drained"', "LastDrainStartTime ?: EnteredCurrentState", "DrainReason"
    ),
    _Mark(capacity.SHUTTING_DOWN, f"{_NO_REQUIREMENTS} && {_IS_SETTLED}"),
)


def _of_first_mark(field: str, otherwise: str) -> str:
    values = (f'"{mark.reason}"' if field == "reason" else getattr(mark, field) for mark in _MARKS)
    choices = (f"(({mark.condition}) =?= true) ? (({value}) ?: {otherwise}) : " for mark, value in zip(_MARKS, values))
    return "".join(choices) + otherwise


_COLUMNS = (
    *("Name", "Machine", "State", "Activity", "PartitionableSlot", "BackfillSlot"),
    IS_PILOT,
    *("Start", "unparse(Requirements)", "Cpus", "Memory", "GPUs", "TotalSlotCpus", "TotalSlotMemory", "TotalSlotGPUs"),
    *("BrokenSlotCpus", "BrokenSlotMemory", "BrokenSlotGPUs", "Disk", "MyCurrentTime", "DaemonStartTime"),
    *("DaemonLastReconfigTime", "EnteredCurrentState", "ExpectedMachineGracefulDrainingCompletion"),
    *(_of_first_mark("reason", '"-"'), _of_first_mark("since", "0"), _of_first_mark("remark", '"-"')),
)


class Slot(NamedTuple):
    """A static or a partitionable slot. Its jobs, or its dynamic slots, hold `total` less `unused`."""

    name: str
    machine: str
    state: str
    activity: str
    partitionable: bool
    # It offers again what the machine's other slots leave idle.
    backfill: bool
    pilot: bool
    # The value of START without a job, and the text of Requirements.
    start: str
    requirements: str
    total: Resources
    unused: Resources
    # With dynamic slots that broke. It is no part of `total`.
    lost: Resources
    disk: float
    # On the node's clock: this ad, the startd's start and last reconfig, this state, and the end of its last job.
    sent: int
    started: int
    reconfigured: int
    entered: int
    emptied: int
    closure: Optional[Closure]

    @property
    def has_jobs(self) -> bool:
        return self.unused.cores < self.total.cores


def ask_collector(survey: Survey, collector: str, *arguments: str) -> str:
    """No -startd: since 23.2 that asks for the daemons' ads instead of the slots'."""
    if collector in survey.hints.get("unreachable", {}):
        raise CannotTell(f"{collector} could not be asked: {survey.hints['unreachable'][collector]}")
    output = survey.instance.ask("condor_status", "-pool", collector, *arguments, seconds=SILENCE_SECONDS)
    if output.status or (output.stderr.strip() and not output.stdout.strip()):
        raise CannotTell(f"the query to {collector} failed: {output.complaint()}")
    return output.stdout


def ask_for_table(survey: Survey, collector: str, constraint: str) -> str:
    return ask_collector(survey, collector, "-constraint", f"{OWN_SLOTS} && ({constraint})", "-af:t", *_COLUMNS)


def parse_table(table: str) -> Iterator[Slot]:
    """With the closures that an ad states outright. Only the last column is free text."""
    for line in table.split("\n"):
        row = line.split("\t", len(_COLUMNS) - 1)
        if len(row) != len(_COLUMNS):
            continue
        name, machine, state, activity, partitionable, backfill, pilot, start, requirements = row[:9]
        reason, since, remark = row[-3:]
        unused, total, lost = _amount(*row[9:12]), _amount(*row[12:15]), _amount(*row[15:18])
        if partitionable != "true":
            total = unused if unused.cores or reason != capacity.BROKEN else total
            unused = Resources() if state in _BUSY_STATES else total
        elif total.cores < unused.cores:
            total = unused
        sent, started, reconfigured, entered, emptied = map(_time, row[19:24])
        yield Slot(
            name,
            _shared(machine_of(name if machine == "undefined" else machine)),
            _shared(state),
            _shared(activity),
            partitionable == "true",
            backfill == "true",
            pilot == "true",
            _shared(start),
            _shared(requirements),
            total,
            total if reason == capacity.ASLEEP else unused,
            lost,
            _number(row[18]),
            sent,
            started,
            reconfigured,
            entered,
            emptied,
            _stated_closure(reason, since, remark) if reason in capacity.CLOSED_REASONS else None,
        )


@functools.lru_cache(maxsize=4096)
def _shared(text: str) -> str:
    """One copy for all the slots that have it."""
    return text


@functools.lru_cache(maxsize=4096)
def _number(text: str) -> float:
    """Anyone who may write an ad may put anything in it."""
    try:
        value = float(text)
    except ValueError:
        return -1 if text == "undefined" else 0
    return 0 if not 0 <= value < 1e15 else int(value) if value.is_integer() else value


def _time(text: str) -> int:
    seconds = _number(text)
    return int(seconds) if 0 < seconds < _END_OF_TIME else 0


@functools.lru_cache(maxsize=4096)
def _amount(*texts: str) -> Resources:
    return Resources(*(max(0, _number(text)) for text in texts))


@functools.lru_cache(maxsize=4096)
def _stated_closure(reason: str, since: str, remark: str) -> Closure:
    by_defrag = reason == capacity.DRAINING and remark.lower().startswith("defrag")
    closure: Closure = {
        "reason": reason,
        "passes": by_defrag or reason == capacity.ASLEEP,
        "since": _time(since) or None,
    }
    if remark not in ("", "-"):
        closure["remark"] = redact_log(remark.partition(RELEASE_LEAD)[0].rstrip(". "))[:_MAX_REMARK]
    return closure
