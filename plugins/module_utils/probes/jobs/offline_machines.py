"""The pool's `sleepers` section: offline machines, and how the negotiator ranks them beside free slots."""

import re
import struct
from typing import Dict, List, Optional, Union

from ...condor.classads import Ad
from ...condor.identifiers import LAST_UP_ATTRIBUTES, QUARANTINE_ATTRIBUTE, machine_in
from ...model.sections.capacity import POLICY
from ...model.sections.jobs_of_pool import (
    MAX_FREE_SLOTS,
    OfflineMachine,
    OfflineMachines,
    RankExtremes,
    Ranking,
    UnreadRanking,
)
from ...system.errors import CannotTell
from ...system.grouping import grouped
from ..declaring import probe
from ..pool_survey import Survey
from .queries import negotiator_settings, notable_ads, number, slot_values, suspects, text
from .slot_table import Slot
from .slots import read_slots

MAX_WANTED = 1000
_FREE = f'Offline =!= true && State == "Unclaimed" && Cpus > 0 && Memory > 0 && isUndefined({QUARANTINE_ATTRIBUTE})'
# How fixes/jobs/wake_backoff.py names a machine, and the time after which its coming up ends the back-off.
BACKOFF_MARK = re.compile(r'toLower\(Machine\) =!= "([^"]*)" \|\| max\([^)]*\) > (\d+)')


@probe(subset="jobs")
def collect(survey: Survey) -> OfflineMachines:
    ads = notable_ads(survey)
    machines = grouped((ad for ad in ads.slots if ad.get("Offline") is True), machine_in)
    if not machines:
        return {"offline": 0, "wanted": [], "negotiators": []}
    called = set(suspects(survey)["sleepers"])
    described = (_describe(name, slots) for name, slots in sorted(machines.items()))
    wanted = [offline for offline in described if offline["last_match"] or offline["machine"] in called]
    too_many = len(wanted) > MAX_WANTED
    # A collector that has restarted has its offline ads at once, and the negotiator's only minutes later.
    negotiators = ads.negotiators or suspects(survey)["negotiators"]
    return {
        "offline": len(machines),
        "wanted": wanted[:MAX_WANTED],
        "free_slots": min(sum(map(_is_free, read_slots(survey).slots.values())), MAX_FREE_SLOTS),
        "negotiators": [_ranking(survey, ad) for ad in negotiators],
        "gaps": [f"only {MAX_WANTED:,} of {len(wanted):,} called sleepers were judged"] if too_many else [],
    }


def _is_free(slot: Slot) -> bool:
    """A slot whose START may wait for a job's attribute could still take the job."""
    is_closed = slot.closure is not None and slot.closure["reason"] != POLICY
    return slot.state == "Unclaimed" and slot.unused.cores > 0 and not is_closed


def _describe(machine: str, slots: List[Ad]) -> OfflineMachine:
    ad = max(slots, key=lambda slot: number(slot, "MachineLastMatchTime"))
    matched = [number(slot, "MachineLastMatchTime") for slot in slots if number(slot, "MachineLastMatchTime")]
    usable = {
        "HardwareAddress": re.search(r"[1-9a-fA-F]", text(ad, "HardwareAddress")),
        "SubnetMask": text(ad, "SubnetMask"),
        "MyAddress": text(ad, "MyAddress"),
        "Unhibernate": ad.get("Unhibernate"),
    }
    return {
        "machine": machine,
        "first_match": min(matched, default=None),
        "last_match": max(matched, default=None),
        "last_up": max(number(slot, name) for slot in slots for name in LAST_UP_ATTRIBUTES),
        "lacks": [name for name, value in usable.items() if not value],
        "wake_on_lan": ad.get("IsWakeAble") is not False,
    }


def _ranking(survey: Survey, negotiator: Ad) -> Union[Ranking, UnreadRanking]:
    try:
        settings = negotiator_settings(survey, text(negotiator, "MyAddress"))
        knob, rank = settings.knob("NEGOTIATOR_PRE_JOB_RANK"), settings.value("NEGOTIATOR_PRE_JOB_RANK")
        ranks = _extremes(survey, rank) if re.search(r"(?i)\boffline\b", rank) else None
    except CannotTell as error:
        return {"machine": machine_in(negotiator), "error": str(error)}
    constraint = settings.value("NEGOTIATOR_SLOT_CONSTRAINT")
    return {
        "machine": machine_in(negotiator),
        "rank": rank,
        "rank_origin": knob.where if knob else "not set",
        "ranks": ranks,
        "ignores_sleepers": bool(re.fullmatch(r"(?i)\(?(?:MY\.)?Offline *(?:=!=|isnt) *true\)?", constraint)),
        "backed_off": {name.lower(): int(since) for name, since in BACKOFF_MARK.findall(constraint)},
    }


def _extremes(survey: Survey, rank: str) -> RankExtremes:
    """The best rank of an offline slot and the worst of a free one."""
    lines = slot_values(survey, f"Offline =?= true || {_FREE}", ["Offline =?= true", f'strcat("=", real({rank}))'])
    ranks: Dict[str, List[Optional[float]]] = {"true": [], "false": []}
    for offline, _, value in (line.partition("\t") for line in lines):
        ranks.get(offline, []).append(_as_negotiator_sees(value[1:]))
    offline_ranks, free_ranks = ([value for value in ranks[kind] if value is not None] for kind in ("true", "false"))
    return {
        "best_offline": max(offline_ranks, default=None),
        "worst_free": None if None in ranks["false"] else min(free_ranks, default=None),
        "free": len(ranks["false"]),
    }


def _as_negotiator_sees(value: str) -> Optional[float]:
    """It keeps a rank as a 32-bit float."""
    try:
        return float(struct.unpack("f", struct.pack("f", float(value)))[0])
    except (ValueError, OverflowError):
        return None
