"""A pool's slots, over all its collectors: what each holds, and why it is closed."""

from typing import Dict, Iterator, NamedTuple, Tuple

from ...condor.identifiers import machine_of
from ...model.sections import capacity
from ...system.deadlines import once
from ..ad_columns import Table
from ..pool_survey import Survey
from .slot_policies import policy_closures
from .slot_rows import SlotRow, fullest_collector, slot_rows
from .slot_table import Slot, slot_of
from .unmatchable_slots import unmatchable_slots

# A partitionable slot hands out memory in MiB and disk in KiB in such steps, by default.
_LEAST_MEMORY, _LEAST_DISK = 128, 1024


class SlotReading(NamedTuple):
    # By name.
    slots: Dict[str, Slot]
    # Those whose policy was not looked into. They count as open unless they are in the Owner state.
    not_examined: int


@once
def read_slots(survey: Survey) -> SlotReading:
    """A slot counts once, however many collectors know it, and its latest ad speaks for it."""
    fullest = fullest_collector(survey)
    slots: Dict[str, Slot] = {}
    elsewhere = {}
    for entry, table in slot_rows(survey).items():
        for name, slot in named_slots(table):
            known = slots.get(name)
            if known is None or (slot.started, slot.sent) > (known.started, known.sent):
                slots[name] = slot
                if entry != fullest and (known is None or known.start != slot.start):
                    elsewhere[name] = entry
    slots = _without_earlier_startds(slots)
    for name, (_, why) in unmatchable_slots(survey).items():
        if name in slots and not slots[name].closure:
            broken: capacity.Closure = {"reason": capacity.BROKEN, "passes": False, "since": None, "remark": why}
            slots[name] = slots[name]._replace(closure=broken)
    closures, not_examined = policy_closures(survey, slots, lambda name: elsewhere.get(name, fullest))
    for name, slot in slots.items():
        closure = closures.get(name) or slot.closure
        if not closure and _is_stranded(slot):
            lacking = "memory" if slot.unused.memory < _LEAST_MEMORY else "disk"
            # A job that asked for no core holds memory too.
            is_held = lacking == "memory" and slot.total.memory >= _LEAST_MEMORY and not slot.lost.memory
            closure = {
                "reason": capacity.STRANDED,
                "passes": slot.has_jobs or is_held,
                "since": None,
                "remark": lacking,
            }
        if closure:
            # However a pilot ends, the next one takes its place.
            slots[name] = slot._replace(closure={**closure, "passes": True} if slot.pilot else closure)
    return SlotReading(slots, not_examined)


def named_slots(table: Table) -> Iterator[Tuple[str, Slot]]:
    for row, names in table.items():
        slot = slot_of(SlotRow._make(row))
        for name in names:
            yield name, slot if slot.machine else slot._replace(machine=machine_of(name))


def _without_earlier_startds(slots: Dict[str, Slot]) -> Dict[str, Slot]:
    """A startd that crashed and came back with other slots leaves their ads behind until they expire."""
    # Before 9.7, a startd's only slot has the startd's name, such as glidein_1_2@host.
    startds = [
        name if slot.pilot and not name.startswith("slot") else name.partition("@")[2] or name
        for name, slot in slots.items()
    ]
    starts = [slot.started for slot in slots.values()]
    latest = dict(sorted(set(zip(startds, starts))))
    return {name: slot for (name, slot), startd in zip(slots.items(), startds) if slot.started == latest[startd]}


def _is_stranded(slot: Slot) -> bool:
    """An ad without Disk has -1."""
    memory, disk = (_LEAST_MEMORY, _LEAST_DISK) if slot.partitionable else (1, 1)
    return slot.unused.cores > 0 and (slot.unused.memory < memory or 0 <= slot.disk < disk)
