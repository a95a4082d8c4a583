"""Which machines have the attributes for want of which a job finds no slot."""

from typing import List

from ....model.sections.waiting import Obstacle, RareAttribute
from .slot_ads import MACHINES_NAMED
from .slot_obstacles import Fit, described


def with_rare_attributes(fit: Fit, found: Obstacle) -> Obstacle:
    if found["kind"] not in ("requirements", "too_few_dedicated"):
        return found
    slots, table = fit.slots, fit.slots.table
    rare: List[RareAttribute] = []
    for condition in fit.excluding() if found["kind"] == "requirements" else fit.lasting:
        for name in filter(table.has_column, sorted(table.names_read(condition.question or ""))):
            having = slots.having(name)
            is_needed = having != table.everything and not table.when_empty([condition]) & ~having
            if is_needed and len(slots.machines(having)) < MACHINES_NAMED:
                rare.append({"name": name, "clause": described(fit, [condition])[0], "on": slots.machines(having)})
    return {**found, "rare_attributes": rare} if rare else found
