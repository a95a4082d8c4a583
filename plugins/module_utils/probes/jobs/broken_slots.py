"""The pool's `broken_slots` section: slots that a startd has given up on, and GPUs that it does not offer."""

import re
from typing import Dict, List

from ...condor.classads import Ad
from ...snapshot import Json
from ..pool import Survey
from .asking import notable_ads, number, text
from .names import machine_of

MAX_MACHINES = 1000
_SLOTS_FOR_A_MACHINE = 20
_RESOURCES = ("Cpus", "Memory", "Disk", "GPUs")


def collect(survey: Survey) -> Json:
    machines: Dict[str, Json] = {}
    for ad in notable_ads(survey).slots:
        faults = {} if ad.get("Offline") is True else faults_of(ad)
        if faults:
            machine = machines.setdefault(machine_of(ad.get("Machine") or ad["Name"]), {})
            slots = [*machine.get("slots", []), *faults.get("slots", [])][:_SLOTS_FOR_A_MACHINE]
            machine.update(faults, slots=slots)
    too_many = len(machines) > MAX_MACHINES
    return {
        "machines": dict(sorted(machines.items())[:MAX_MACHINES]),
        "gaps": [f"only {MAX_MACHINES:,} of {len(machines):,} machines with such slots are shown"] if too_many else [],
    }


def faults_of(ad: Ad) -> Json:
    offline = _ids(ad, "OfflineGPUs")
    detected = ad.get("DetectedGPUs")
    # DetectedGPUs is a count or a list of ids. A list may repeat an id, to share one GPU between jobs.
    found = int(detected) if isinstance(detected, (int, float)) else len(set(_ids(ad, "DetectedGPUs")) - set(offline))
    offered = int(max(number(ad, "TotalGPUs"), number(ad, "TotalSlotGPUs")))
    broken = text(ad, "SlotBrokenReason") or number(ad, "SlotBrokenCode")
    faults = {
        "slots": [{"name": ad["Name"], "reason": text(ad, "SlotBrokenReason")}] if broken else [],
        "lost": {name: number(ad, f"BrokenSlot{name}") for name in _RESOURCES if number(ad, f"BrokenSlot{name}")},
        "offline_gpus": offline,
        "unoffered_gpus": {"detected": found, "offered": offered} if found > offered and not broken else {},
    }
    return {name: value for name, value in faults.items() if value}


def _ids(ad: Ad, name: str) -> List[str]:
    value = ad.get(name)
    words = [str(each) for each in value] if isinstance(value, list) else re.split(r"[\s,]+", text(ad, name))
    return [word for word in words if word and word != "0"]
