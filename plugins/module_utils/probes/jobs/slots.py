"""The one reading of a pool's slots that its sections share: what each holds, and why it is closed."""

from typing import Dict, NamedTuple

from ...condor.tools import SILENCE_SECONDS
from ...model.sections import capacity
from ...system.deadlines import Background, Deadline, once
from ...system.errors import CannotTell
from ..pool_survey import Survey
from .slot_policies import policy_closures
from .slot_table import Slot, ask_for_table, parse_table
from .unmatchable_slots import unmatchable_slots

# A partitionable slot hands out memory in MiB and disk in KiB in such steps, by default.
_LEAST_MEMORY, _LEAST_DISK = 128, 1024
_SECONDS_FOR_THE_OTHERS = 5


class SlotReading(NamedTuple):
    # The collector that knows most slots.
    collector: str
    # By name.
    slots: Dict[str, Slot]
    # Those whose policy was not looked into. They count as open unless they are in the Owner state.
    not_examined: int


def read_slots(survey: Survey) -> SlotReading:
    return query_slots(survey, "true")


@once
def query_slots(survey: Survey, constraint: str) -> SlotReading:
    """A slot counts once, however many collectors know it, and its latest ad speaks for it."""
    tables = _tables(survey, constraint)
    fullest = max(tables, key=lambda entry: tables[entry].count("\n"))
    slots = {slot.name: slot for slot in parse_table(tables.pop(fullest))}
    elsewhere = {}
    for entry, table in tables.items():
        for slot in parse_table(table):
            known = slots.get(slot.name)
            if known is None or (slot.started, slot.sent) > (known.started, known.sent):
                slots[slot.name] = slot
                if known is None or known.start != slot.start:
                    elsewhere[slot.name] = entry
    slots = _without_earlier_startds(slots)
    for name, (_, why) in unmatchable_slots(survey).items():
        if name in slots and not slots[name].closure:
            broken: capacity.Closure = {"reason": capacity.BROKEN, "passes": False, "since": None, "remark": why}
            slots[name] = slots[name]._replace(closure=broken)
    closures, not_examined = policy_closures(survey, constraint, slots, lambda name: elsewhere.get(name, fullest))
    for name, slot in slots.items():
        if name in closures:
            slots[name] = slot._replace(closure=closures[name])
        elif not slot.closure and _is_stranded(slot):
            lacking = "memory" if slot.unused.memory < _LEAST_MEMORY else "disk"
            closure: capacity.Closure = {"reason": capacity.STRANDED, "passes": slot.has_jobs, "since": None}
            slots[name] = slot._replace(closure={**closure, "remark": lacking})
    for name, slot in slots.items():
        if slot.pilot and slot.closure:
            # However a pilot ends, the next one takes its place.
            slots[name] = slot._replace(closure={**slot.closure, "passes": True})
    return SlotReading(fullest, slots, not_examined)


def _tables(survey: Survey, constraint: str) -> Dict[str, str]:
    asked = {entry: Background(ask_for_table, survey, entry, constraint) for entry in survey.collectors}
    tables: Dict[str, str] = {}
    reasons = []
    for entry, work in asked.items():
        try:
            seconds = _SECONDS_FOR_THE_OTHERS if tables else SILENCE_SECONDS + 1
            tables[entry] = work.result(Deadline(survey.deadline.left(seconds)), entry)
        except CannotTell as error:
            reasons.append(str(error))
    if not tables:
        raise CannotTell(reasons[0] if reasons else "no collector is configured")
    return tables


def _without_earlier_startds(slots: Dict[str, Slot]) -> Dict[str, Slot]:
    """A startd that crashed and came back with other slots leaves their ads behind until they expire."""
    latest: Dict[str, int] = {}
    for name, slot in slots.items():
        startd = name.partition("@")[2] or name
        latest[startd] = max(latest.get(startd, slot.started), slot.started)
    return {name: slot for name, slot in slots.items() if slot.started == latest[name.partition("@")[2] or name]}


def _is_stranded(slot: Slot) -> bool:
    """An ad without Disk has -1."""
    memory, disk = (_LEAST_MEMORY, _LEAST_DISK) if slot.partitionable else (1, 1)
    return slot.unused.cores > 0 and (slot.unused.memory < memory or 0 <= slot.disk < disk)
