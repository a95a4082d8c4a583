"""The pool's `suspect_machines` section: a second query about the few machines that jobs or logs point at."""

from typing import Dict, List, Tuple

from ...condor.classads import Ad, quote
from ...condor.identifiers import CLOSED_SLOT, QUARANTINE_ATTRIBUTE, is_host_name, machine_of
from ...model.sections.jobs_of_pool import SuspectMachine, SuspectMachines
from ...system.grouping import grouped
from ..declaring import probe
from ..pool_survey import Survey
from . import failing_machines
from .queries import notable_ads, number, suspects, text
from .queues import read_queues

MAX_MACHINES = 300
_ATTRIBUTES = ["Machine", "State", "LastHeardFrom", "JobStart", "Offline", "DaemonLastReconfigTime"]


@probe(subset="jobs")
def collect(survey: Survey) -> SuspectMachines:
    ads = notable_ads(survey)
    awaited, claimed = _slow_to_claim(survey)
    failing = failing_machines.collect(survey)["machines"]
    names = list(filter(is_host_name, dict.fromkeys([*failing, *claimed[:MAX_MACHINES]])))
    sampled = f"Claims are pending, and {MAX_MACHINES} of {len(claimed):,} lately matched machines were looked at."
    constraint = f'MyType == "Machine" && member(Machine, {{{", ".join(map(quote, names))}}})'
    slots = survey.query(ads.collector, "-any", _ATTRIBUTES, constraint) if names else []
    online = grouped((ad for ad in slots if ad.get("Offline") is not True), _machine)
    quarantined = {_machine(ad): text(ad, QUARANTINE_ATTRIBUTE) for ad in ads.slots if text(ad, QUARANTINE_ATTRIBUTE)}
    return {
        "machines": {name: _describe(online[name]) if name in online else {"advertised": False} for name in names},
        "not_looked_at": max(0, awaited - MAX_MACHINES),
        "notes": [sampled] if awaited <= MAX_MACHINES < len(claimed) else [],
        "quarantined": quarantined,
        "open_in_quarantine": _open_slots(survey, ads.collector) if quarantined else {},
    }


def _machine(slot: Ad) -> str:
    return machine_of(slot.get("Machine"))


def _describe(slots: List[Ad]) -> SuspectMachine:
    return {
        "advertised": True,
        "heard": max(number(slot, "LastHeardFrom") for slot in slots),
        "job_started": max(number(slot, "JobStart") for slot in slots),
        "reconfigured": max(number(slot, "DaemonLastReconfigTime") for slot in slots),
        "free": any(slot.get("State") in ("Unclaimed", "Matched") for slot in slots),
    }


def _open_slots(survey: Survey, collector: str) -> Dict[str, List[str]]:
    """Of machines that advertise a quarantine. A dynamic slot's ad can outlive the slot."""
    own_slot = 'MyType == "Machine" && DynamicSlot =!= true && Offline =!= true && Absent =!= true'
    constraint = f"{own_slot} && isString({QUARANTINE_ATTRIBUTE}) && !{CLOSED_SLOT}"
    slots = grouped(survey.query(collector, "-any", ["Machine", "Name"], constraint), _machine)
    return {machine: sorted(text(ad, "Name") for ad in ads) for machine, ads in slots.items()}


def _slow_to_claim(survey: Survey) -> Tuple[int, List[str]]:
    """How many machines idle jobs wait for; then those, and the others that a pending claim could be for."""
    readings, _ = read_queues(survey)
    waiting = {job for reading in readings.values() for job in reading.queue["waiting"]}
    pending = any(number(schedd.ad, "NumPendingClaims") for schedd in notable_ads(survey).schedds)
    claims = suspects(survey)["claims"]
    awaited = dict.fromkeys(machine for job, machine in claims if job in waiting)
    return len(awaited), list(dict.fromkeys([*awaited, *(machine for _, machine in claims if pending)]))
