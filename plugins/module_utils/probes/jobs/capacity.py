"""The pool's `capacity` section: what each machine's cores do. It grows with the machines, not with their slots."""

from typing import List

from ...model.resources import Resources, less, summed
from ...model.sections.capacity import BROKEN, OFFLINE_GPUS, Capacity, ClosedPart, Closure, MachineUse
from ...model.wording import count
from ...system.grouping import grouped
from ..declaring import probe
from ..pool_survey import Survey
from .slot_table import Slot
from .slots import read_slots


@probe(subset="jobs")
def collect(survey: Survey) -> Capacity:
    reading = read_slots(survey)
    machines = grouped(reading.slots.values(), lambda slot: slot.machine)
    gap = f"the START of {count(reading.not_examined, 'slot')} lay past the limit, and was taken as open unexamined"
    return {
        "machines": [use_of(machine, slots) for machine, slots in sorted(machines.items())],
        "gaps": [gap] if reading.not_examined else [],
    }


def use_of(machine: str, every: List[Slot]) -> MachineUse:
    """A backfill slot offers the same cores a second time, so only its jobs count."""
    slots = [slot for slot in every if not slot.backfill] or every
    free = summed(slot.unused for slot in slots if not slot.closure)
    in_use = less(summed(slot.total for slot in slots), summed(slot.unused for slot in slots))
    backfill = [slot for slot in every if slot.backfill and slots is not every]
    # What is left of a partitionable one lacks what the primary slots' jobs hold too.
    taken = (
        less(slot.total, summed([slot.unused, in_use]) if slot.partitionable else slot.unused) for slot in backfill
    )
    still_free = less(free, summed(taken))
    use: MachineUse = {
        "machine": machine,
        "busy": list(summed([in_use, less(free, still_free)])),
        "free": list(still_free),
        "closed": _closed_parts(slots),
        "open": not all(slot.closure for slot in every),
        "started": max(slot.started for slot in slots),
    }
    if any(slot.pilot for slot in slots):
        use["pilot"] = True
    if use["closed"]:
        use["reconfigured"] = max(max(slot.reconfigured, slot.started) for slot in slots)
        if not any(slot.has_jobs for slot in every):
            use["empty_since"] = max(max(slot.entered, slot.emptied) for slot in every)
    return use


def _closed_parts(slots: List[Slot]) -> List[ClosedPart]:
    """Slots that one thing closes are one part, as of the last to close."""
    closed = ((slot.closure, slot.unused) for slot in slots if slot.closure)
    parts: List[ClosedPart] = [
        {
            "closure": max((closure for closure, _ in alike), key=lambda closure: closure["since"] or 0),
            "amount": list(summed(amount for _, amount in alike)),
        }
        for alike in grouped(closed, lambda pair: _cause(pair[0])).values()
    ]
    lost = {
        "lost with broken dynamic slots": summed(slot.lost for slot in slots),
        OFFLINE_GPUS: Resources(gpus=sum(slot.offline_gpus for slot in slots)),
    }
    for remark, amount in lost.items():
        if any(amount):
            closure: Closure = {"reason": BROKEN, "passes": False, "since": None, "remark": remark}
            parts.append({"closure": closure, "amount": list(amount)})
    return parts


def _cause(closure: Closure) -> str:
    return f"{closure['reason']} {closure['passes']} {closure['clause']['text'] if 'clause' in closure else ''}"
