"""The pool's `suspect_machines` section: a second look at the few machines that jobs or logs point at."""

from typing import Dict, List, Tuple

from ...condor.classads import quote
from ...condor.identifiers import CLOSED_SLOT, QUARANTINE_ATTRIBUTE, is_host_name, machine_of
from ...model.sections.jobs_of_pool import SuspectMachines
from ...model.snapshot import Json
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
    names = list(
        filter(is_host_name, dict.fromkeys([*failing_machines.collect(survey)["machines"], *claimed[:MAX_MACHINES]]))
    )
    sampled = f"Claims are pending, and {MAX_MACHINES} of {len(claimed):,} lately matched machines were looked at."
    machines: Dict[str, Json] = {name: {"advertised": False} for name in names}
    constraint = f'MyType == "Machine" && member(Machine, {{{", ".join(map(quote, names))}}})'
    for ad in survey.query(ads.collector, "-any", _ATTRIBUTES, constraint) if names else []:
        machine = machines.get(machine_of(ad.get("Machine")))
        if machine is not None and ad.get("Offline") is not True:
            machine.update(
                advertised=True,
                heard=max(machine.get("heard", 0), number(ad, "LastHeardFrom")),
                job_started=max(machine.get("job_started", 0), number(ad, "JobStart")),
                reconfigured=max(machine.get("reconfigured", 0), number(ad, "DaemonLastReconfigTime")),
                free=machine.get("free") or ad.get("State") in ("Unclaimed", "Matched"),
            )
    quarantined = {
        machine_of(ad.get("Machine")): text(ad, QUARANTINE_ATTRIBUTE)
        for ad in ads.slots
        if text(ad, QUARANTINE_ATTRIBUTE)
    }
    return {
        "machines": machines,
        "not_looked_at": max(0, awaited - MAX_MACHINES),
        "notes": [sampled] if awaited <= MAX_MACHINES < len(claimed) else [],
        "quarantined": quarantined,
        "open_in_quarantine": _open_slots(survey, ads.collector) if quarantined else {},
    }


def _open_slots(survey: Survey, collector: str) -> Dict[str, List[str]]:
    """Of machines that advertise a quarantine. A dynamic slot's ad can outlive the slot."""
    own_slot = 'MyType == "Machine" && DynamicSlot =!= true && Offline =!= true && Absent =!= true'
    constraint = f"{own_slot} && isString({QUARANTINE_ATTRIBUTE}) && !{CLOSED_SLOT}"
    slots: Dict[str, List[str]] = {}
    for ad in survey.query(collector, "-any", ["Machine", "Name"], constraint):
        slots.setdefault(machine_of(ad.get("Machine")), []).append(text(ad, "Name"))
    return {machine: sorted(names) for machine, names in slots.items()}


def _slow_to_claim(survey: Survey) -> Tuple[int, List[str]]:
    """How many machines idle jobs wait for; then those, and the others that a pending claim could be for."""
    waiting = {job for queue in read_queues(survey).values() for job in queue.get("waiting", {})}
    pending = any(number(each.ad, "NumPendingClaims") for each in notable_ads(survey).schedds)
    claims = suspects(survey, "claims")
    awaited = dict.fromkeys(machine for job, machine in claims if job in waiting)
    return len(awaited), list(dict.fromkeys([*awaited, *(machine for _, machine in claims if pending)]))
