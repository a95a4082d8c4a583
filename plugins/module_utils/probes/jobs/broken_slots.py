"""The pool's `broken_slots` section: slots that a startd has given up on, and GPUs that it does not offer."""

import re
from typing import Dict, List

from ...condor.classads import Ad
from ...condor.identifiers import machine_in, machine_of
from ...condor.tools import SILENCE_SECONDS
from ...condor.versions import parse_version
from ...model.sections.jobs_of_pool import MAX_BROKEN_SLOTS_OF_A_MACHINE, BrokenSlots, SlotFaults
from ...system.errors import CannotTell
from ...system.grouping import grouped
from ..declaring import probe
from ..pool_survey import Survey
from .queries import notable_ads, number, text

MAX_MACHINES = 1000
_RESOURCES = ("Cpus", "Memory", "Disk", "GPUs")
_BROKEN_STARTD = 'MyType == "StartD" && BrokenReasons isnt undefined'
_CAUSE_COLUMNS = ["Machine", "CondorVersion", 'join("|", BrokenReasons)']
_VOLUME_REASON = "Could not clean up Logical Volume"
_VOLUMES_RECOVER_FROM = (25, 5)


@probe(subset="jobs")
def collect(survey: Survey) -> BrokenSlots:
    online = grouped((ad for ad in notable_ads(survey).slots if ad.get("Offline") is not True), machine_in)
    machines = [(name, faults) for name, faults in zip(online, map(faults_of, online.values())) if faults]
    too_many = len(machines) > MAX_MACHINES
    shown = dict(sorted(machines)[:MAX_MACHINES])
    broken = [name for name, faults in shown.items() if "slots" in faults or "lost" in faults]
    causes = _causes(survey) if broken else {}
    for name in broken:
        shown[name].update(causes.get(name, {}))
    return {
        "machines": shown,
        "gaps": [f"only {MAX_MACHINES:,} of {len(machines):,} machines with such slots are shown"] if too_many else [],
    }


def _causes(survey: Survey) -> Dict[str, SlotFaults]:
    """A broken dynamic slot is deleted by default, and only the startd's own ad then says what broke it.

    The slots are reported without this, so a collector that no longer answers costs only the detail.
    """
    question = ["-pool", notable_ads(survey).collector, "-any", "-constraint", _BROKEN_STARTD, "-af:t", *_CAUSE_COLUMNS]
    try:
        return causes_in(survey.instance.ask("condor_status", *question, seconds=SILENCE_SECONDS).stdout)
    except CannotTell:
        return {}


def causes_in(table: str) -> Dict[str, SlotFaults]:
    """For each machine its `reasons`, and whether it `recovers` from all of them without a restart."""
    causes: Dict[str, SlotFaults] = {}
    for row in (line.split("\t") for line in table.split("\n")):
        if len(row) == len(_CAUSE_COLUMNS):
            machine, version, reasons = machine_of(row[0]), parse_version(row[1]) or (), row[2].split("|")
            cause = causes.setdefault(machine, {"reasons": [], "recovers": True})
            cause["recovers"] &= version >= _VOLUMES_RECOVER_FROM and set(reasons) == {_VOLUME_REASON}
            distinct = sorted({*cause["reasons"], *(reason[:1000] for reason in reasons)})
            cause["reasons"] = distinct[:MAX_BROKEN_SLOTS_OF_A_MACHINE]
    return causes


def faults_of(ads: List[Ad]) -> SlotFaults:
    """`ads` are slots of one machine."""
    broken = [ad for ad in ads if text(ad, "SlotBrokenReason") or number(ad, "SlotBrokenCode")]
    lost = {name: sum(number(ad, f"BrokenSlot{name}") for ad in ads) for name in _RESOURCES}
    offline = sorted({gpu for ad in ads for gpu in _ids(ad, "OfflineGPUs")})
    # DetectedGPUs is a count or a list of ids. A list may repeat an id, to share one GPU between jobs.
    detected = int(max(number(ad, "DetectedGPUs", len(set(_ids(ad, "DetectedGPUs")))) for ad in ads))
    offered = _offered_gpus([ad for ad in ads if ad.get("DynamicSlot") is not True])
    faults: SlotFaults = {}
    if broken:
        shown = broken[:MAX_BROKEN_SLOTS_OF_A_MACHINE]
        faults["slots"] = [{"name": ad["Name"], "reason": text(ad, "SlotBrokenReason")} for ad in shown]
    if any(lost.values()):
        faults["lost"] = {name: amount for name, amount in lost.items() if amount}
    if offline:
        faults["offline_gpus"] = offline
    if detected > offered and not (broken or offline or lost["GPUs"]):
        faults["unoffered_gpus"] = {"detected": detected, "offered": offered}
    return faults


def _offered_gpus(ads: List[Ad]) -> int:
    """What the slots hold between them, where all their ads are at hand; else the startd's own total."""
    in_slots = sum(number(ad, "TotalSlotGPUs") for ad in ads)
    seen = sum(1 + number(ad, "NumDynamicSlots") for ad in ads)
    if all("TotalSlotGPUs" in ad and number(ad, "TotalSlots") <= seen for ad in ads):
        return int(in_slots)
    return int(max(in_slots, *(number(ad, "TotalGPUs") for ad in ads)))


def _ids(ad: Ad, name: str) -> List[str]:
    value = ad.get(name)
    words = map(str, value) if isinstance(value, list) else re.split(r"[\s,]+", text(ad, name))
    return [word for word in words if word and word != "0"]
