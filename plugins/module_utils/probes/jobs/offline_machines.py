"""The pool's `sleepers` section: offline machines, and how the negotiator ranks them beside free slots."""

import re
import struct
from typing import Dict, List, Optional

from ...condor.classads import Ad
from ...condor.identifiers import LAST_UP_ATTRIBUTES, MAX_FREE_SLOTS, QUARANTINE_ATTRIBUTE, machine_of
from ...model.sections.jobs_of_pool import OfflineMachines
from ...model.snapshot import Json
from ...system.errors import CannotTell
from ..declaring import probe
from ..pool_survey import Survey
from .queries import negotiator_settings, notable_ads, number, slot_values, suspects, text

MAX_SLEEPERS = 1000
_FREE = f'Offline =!= true && State == "Unclaimed" && Cpus > 0 && Memory > 0 && isUndefined({QUARANTINE_ATTRIBUTE})'
# How fixes/jobs/wake_backoff.py names a machine, and the time after which its coming up ends the back-off.
BACKOFF_MARK = re.compile(r'toLower\(Machine\) =!= "([^"]*)" \|\| max\([^)]*\) > (\d+)')


@probe(subset="jobs")
def collect(survey: Survey) -> OfflineMachines:
    ads = notable_ads(survey)
    machines: Dict[str, List[Ad]] = {}
    for ad in ads.slots:
        if ad.get("Offline") is True:
            machines.setdefault(machine_of(ad.get("Machine") or ad["Name"]), []).append(ad)
    if not machines:
        return {"offline": 0, "wanted": [], "negotiators": []}
    called = set(suspects(survey, "sleepers"))
    described = (_describe(name, slots) for name, slots in sorted(machines.items()))
    wanted = [each for each in described if each["last_match"] or each["machine"] in called]
    too_many = len(wanted) > MAX_SLEEPERS
    # A collector that has restarted has its offline ads at once, and the negotiator's only minutes later.
    negotiators = ads.negotiators or suspects(survey, "negotiators")
    return {
        "offline": len(machines),
        "wanted": wanted[:MAX_SLEEPERS],
        "free_slots": len(slot_values(survey, _FREE, ["Cpus"], MAX_FREE_SLOTS)),
        "negotiators": [_ranking(survey, ad) for ad in negotiators],
        "gaps": [f"only {MAX_SLEEPERS:,} of {len(wanted):,} called sleepers were judged"] if too_many else [],
    }


def _describe(machine: str, slots: List[Ad]) -> Json:
    ad = max(slots, key=lambda each: number(each, "MachineLastMatchTime"))
    matched = [number(each, "MachineLastMatchTime") for each in slots if number(each, "MachineLastMatchTime")]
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
        "last_up": max(number(each, name) for each in slots for name in LAST_UP_ATTRIBUTES),
        "lacks": [name for name, value in usable.items() if not value],
        "wake_on_lan": ad.get("IsWakeAble") is not False,
    }


def _ranking(survey: Survey, negotiator: Ad) -> Json:
    place = {"machine": machine_of(negotiator.get("Machine") or negotiator["Name"])}
    try:
        settings = negotiator_settings(survey, text(negotiator, "MyAddress"))
        knob, rank = settings.knob("NEGOTIATOR_PRE_JOB_RANK"), settings.value("NEGOTIATOR_PRE_JOB_RANK")
        ranks = _extremes(survey, rank) if re.search(r"(?i)\boffline\b", rank) else None
    except CannotTell as error:
        return {**place, "error": str(error)}
    constraint = settings.value("NEGOTIATOR_SLOT_CONSTRAINT")
    return {
        **place,
        "rank": rank,
        "rank_origin": knob.where if knob else "not set",
        "ranks": ranks,
        "ignores_sleepers": bool(re.fullmatch(r"(?i)\(?(?:MY\.)?Offline *(?:=!=|isnt) *true\)?", constraint)),
        "backed_off": {name.lower(): int(since) for name, since in BACKOFF_MARK.findall(constraint)},
    }


def _extremes(survey: Survey, rank: str) -> Json:
    """The best rank of a sleeper and the worst of a free slot. None stands for a rank that is undefined."""
    lines = slot_values(survey, f"Offline =?= true || {_FREE}", ["Offline =?= true", f'strcat("=", real({rank}))'])
    ranks: Dict[str, List[Optional[float]]] = {"true": [], "false": []}
    for offline, _, value in (line.partition("\t") for line in lines):
        ranks.get(offline, []).append(_as_negotiator_sees(value[1:]))
    offline_ranks, free_ranks = ([each for each in ranks[kind] if each is not None] for kind in ("true", "false"))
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
