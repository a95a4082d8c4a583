"""The slots that the central manager cannot match, by its collector's own evaluation."""

from typing import Dict, NamedTuple

from ...condor.identifiers import machine_of
from ...condor.resource_limits import LIMITS_ARE_AN_ERROR, why_unmatchable
from ...system.deadlines import once
from ..pool_survey import Survey
from .queries import notable_ads, slot_values
from .slot_rows import OWN_SLOTS

_COLUMNS = ("Name", "Machine", "CondorVersion")


class Unmatchable(NamedTuple):
    machine: str
    why: str


@once
def unmatchable_slots(survey: Survey) -> Dict[str, Unmatchable]:
    """By the slot's name. Such a machine's first slot is among the notable ads, so most pools are not asked."""
    notable = notable_ads(survey)
    if all(ad.get("Offline") is True for ad in notable.slots):
        return {}
    lines = slot_values(survey, f"{OWN_SLOTS} && Offline =!= true && {LIMITS_ARE_AN_ERROR}", _COLUMNS)
    rows = [row for row in (line.split("\t") for line in lines) if len(row) == len(_COLUMNS)]
    versions = {version for _, _, version in rows}
    why = {version: why_unmatchable([{"CondorVersion": version}], notable.negotiators) for version in versions}
    return {name: Unmatchable(machine_of(machine), why[version]) for name, machine, version in rows}
