"""What a slot's ad says that it holds, and the ways of being closed that it states outright."""

import functools
import re
from typing import NamedTuple, Optional, Set

from ...condor.identifiers import RELEASE_LEAD, machine_of
from ...model.redaction import redact_log
from ...model.resources import Resources
from ...model.sections import capacity
from ...model.sections.capacity import Closure
from .slot_rows import SlotRow

_BUSY_STATES = ("Claimed", "Matched", "Preempting")
_MAX_REMARK = 300
_END_OF_TIME = 2**35


class Slot(NamedTuple):
    """Static or partitionable slots that are alike. The jobs, or dynamic slots, of each hold `total` less `unused`."""

    machine: str
    state: str
    partitionable: bool
    # It offers again what the machine's other slots leave idle.
    backfill: bool
    pilot: bool
    # The value of START without a job, and the text of Requirements.
    start: str
    requirements: str
    total: Resources
    unused: Resources
    # With dynamic slots that broke, and taken offline since the startd started. They are no part of `total`.
    lost: Resources
    offline_gpus: int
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


def slot_of(row: SlotRow) -> Slot:
    state, partitionable, closure = _text(row.State), row.PartitionableSlot == "true", _stated_closure(row)
    reason = closure["reason"] if closure else ""
    unused = _amount(row.Cpus, row.Memory, row.GPUs)
    total = _amount(row.TotalSlotCpus, row.TotalSlotMemory, row.TotalSlotGPUs)
    offline_gpus = len(_ids(row.OfflineGPUs) & _ids(row.assigned_gpus)) if row.assigned_gpus != "undefined" else 0
    if offline_gpus:
        # The startd takes them from GPUs alone.
        offline_gpus = int(max(0, min(offline_gpus, total.gpus - unused.gpus)))
        total = total._replace(gpus=total.gpus - offline_gpus)
    if not partitionable:
        total = unused if unused.cores or reason != capacity.BROKEN else total
        unused = Resources() if state in _BUSY_STATES else total
    elif total.cores < unused.cores:
        total = unused
    return Slot(
        machine_of(_text(row.Machine)),
        state,
        partitionable,
        row.BackfillSlot == "true",
        row.IS_GLIDEIN == "true" or _is_text(row.GLIDEIN_Site),
        row.start_without_a_job,
        row.Requirements,
        total,
        total if reason == capacity.ASLEEP else unused,
        _amount(row.BrokenSlotCpus, row.BrokenSlotMemory, row.BrokenSlotGPUs),
        offline_gpus,
        _number(row.Disk),
        _time(row.MyCurrentTime),
        _time(row.DaemonStartTime),
        _time(row.DaemonLastReconfigTime),
        _time(row.EnteredCurrentState),
        _time(row.ExpectedMachineGracefulDrainingCompletion),
        closure,
    )


def _stated_closure(row: SlotRow) -> Optional[Closure]:
    """The first that holds is the reason."""
    state, has_no_requirements = _text(row.State), row.Requirements == "false"
    # A claimed slot that drains has the drain's START until its job ends.
    drains_its_claim = row.Draining == "true" and state in ("Claimed", "Preempting")
    is_shut = row.start_without_a_job == "false" or drains_its_claim or has_no_requirements
    if row.Offline == "true":
        return _closure(capacity.ASLEEP, since=row.last_up)
    if _is_text(row.SlotBrokenReason) or _number(row.SlotBrokenCode) > 0:
        return _closure(capacity.BROKEN, row.SlotBrokenReason)
    if is_shut and _is_text(row.MedicMaintenance):
        return _closure(capacity.MAINTENANCE, row.MedicMaintenance, row.MedicMaintenanceSince)
    if is_shut and _is_text(row.MedicQuarantine):
        return _closure(capacity.QUARANTINE, row.MedicQuarantine)
    if is_shut and _is_text(row.closed_gate):
        return _closure(capacity.GATE, row.closed_gate)
    if row.Draining == "true" or state == "Drained":
        since = row.EnteredCurrentState if row.LastDrainStartTime == "undefined" else row.LastDrainStartTime
        return _closure(capacity.DRAINING, row.DrainReason, since)
    return _closure(capacity.SHUTTING_DOWN) if has_no_requirements and not _changes_hands(row) else None


def _changes_hands(row: SlotRow) -> bool:
    """A slot has no Requirements then too."""
    keeps_its_claim = row.Activity == '"Retiring"' and row.PreemptingUser == "undefined"
    return not keeps_its_claim if row.State == '"Claimed"' else row.State in ('"Matched"', '"Preempting"')


@functools.lru_cache(maxsize=4096)
def _closure(reason: str, remark: str = "", since: str = "") -> Closure:
    said = _text(remark)
    by_defrag = reason == capacity.DRAINING and said.lower().startswith("defrag")
    closure: Closure = {
        "reason": reason,
        "passes": by_defrag or reason == capacity.ASLEEP,
        "since": _time(since) or None,
    }
    if said:
        closure["remark"] = redact_log(said.partition(RELEASE_LEAD)[0].partition("\n")[0].rstrip(". "))[:_MAX_REMARK]
    return closure


def _is_text(value: str) -> bool:
    return value.startswith('"')


@functools.lru_cache(maxsize=4096)
def _text(value: str) -> str:
    """A string's content, and nothing for any other value."""
    return value[1:-1].replace('\\"', '"') if _is_text(value) else ""


def _ids(value: str) -> Set[str]:
    return set(re.findall(r"[^\s,]+", _text(value)))


@functools.lru_cache(maxsize=4096)
def _number(text: str) -> float:
    """Anyone who may write an ad may put anything in it."""
    try:
        value = float(text)
    except ValueError:
        return -1 if text == "undefined" else 0
    return 0 if not 0 <= value < 1e15 else int(value) if value.is_integer() else value


@functools.lru_cache(maxsize=4096)
def _time(text: str) -> int:
    seconds = _number(text)
    return int(seconds) if 0 < seconds < _END_OF_TIME else 0


@functools.lru_cache(maxsize=4096)
def _amount(*texts: str) -> Resources:
    return Resources(*(max(0, _number(text)) for text in texts))
