"""Counting the execute nodes that are out of service, whoever took them out.

A node that reboots has no ad. So each one that maintain.yml closes leaves a notice with the collectors, which outlives
its startd. The notice goes out before the node closes, and so also settles a race between two runs for the last place.
"""

import contextlib
import time
from typing import Collection, Dict, List, Sequence, Set

from ..condor.classads import Ad, quote
from ..condor.identifiers import (
    MAINTENANCE_ATTRIBUTE,
    MAINTENANCE_CAMPAIGN_ATTRIBUTE,
    MAINTENANCE_FAILED_ATTRIBUTE,
    QUARANTINE_ATTRIBUTE,
    machine_in,
)
from ..condor.instance import LiveInstance
from ..model.sections.maintenance import Census, Machine
from ..probes.pool_survey import Survey
from ..system.deadlines import Background, Deadline
from ..system.errors import CannotTell

NOTICE_TYPE = "MedicOutage"
NOTICE_SECONDS = 8 * 86400
# By then a node that has sent its notice is closed, or the run that sent it was killed.
CLOSING_SECONDS = 120
_ARRIVAL_SECONDS = 5.0

_MARKS = ("Machine", MAINTENANCE_ATTRIBUTE, MAINTENANCE_CAMPAIGN_ATTRIBUTE, MAINTENANCE_FAILED_ATTRIBUTE)
_LIVE_SLOT = "DynamicSlot =!= true && Offline =!= true"
# A desktop whose owner is at the keyboard is not out of service.
_IN_SERVICE = 'Start =!= false || regexp("KeyboardIdle|ConsoleIdle|LoadAvg", unparse(Start), "i") =?= true'
_NOTICE = f'MyType == "{NOTICE_TYPE}"'
_NEW_NOTICE = f"{_NOTICE} && time() - LastHeardFrom < {CLOSING_SECONDS}"
_WITHOUT_SLOTS = 'member(MyType, {"Collector", "Negotiator", "Scheduler"}) || Offline =?= true'


def take_census(instance: LiveInstance) -> Census:
    """Not with -startd: since 23.2 that asks for the daemons' ads, which older nodes lack and which show no state."""
    attributes = [*_MARKS, QUARANTINE_ATTRIBUTE, "State", "NumDynamicSlots", "Draining"]
    slots = ask_every_collector(instance, "-slots", attributes, _LIVE_SLOT)
    # One that another run closes between these two questions must not pass for one whose own START is false.
    serving = f"{_LIVE_SLOT} && ({_IN_SERVICE} || isString({MAINTENANCE_ATTRIBUTE}))"
    in_service = _machines(ask_every_collector(instance, "-slots", ["Machine"], serving))
    others = ask_every_collector(instance, "-any", [*_MARKS, "MyType"], f"{_NOTICE} || {_WITHOUT_SLOTS}")
    closing = _machines(ask_every_collector(instance, "-any", ["Machine"], _NEW_NOTICE))
    return census_of(slots, in_service, others, closing)


def census_of(slots: List[Ad], in_service: Set[str], others: List[Ad], closing: Set[str]) -> Census:
    by_machine: Dict[str, List[Ad]] = {}
    for slot in slots:
        by_machine.setdefault(machine_in(slot), []).append(slot)
    machines = {name: _describe(own, name in in_service) for name, own in by_machine.items()}
    for notice in (ad for ad in others if ad.get("MyType") == NOTICE_TYPE):
        name, noticed = machine_in(notice), _describe([notice], False)
        known = machines.get(name)
        if known is None:
            machines[name] = {**noticed, "has_ad": False, "why_out": f"{noticed['why_out']}, and away"}
        elif known["campaign"] and known["campaign"] == noticed["campaign"]:
            known["failed"] = known["failed"] or noticed["failed"]
        elif name in closing and not known["why_out"]:
            known.update({"why_out": "another run is closing it", "passing": True, "campaign": noticed["campaign"]})
    without_slots = _machines([ad for ad in others if ad.get("MyType") != NOTICE_TYPE])
    return {"machines": machines, "others": sorted(without_slots)}


def _describe(slots: List[Ad], in_service: bool) -> Machine:
    closed = next((slot for slot in slots if isinstance(slot.get(MAINTENANCE_ATTRIBUTE), str)), {})
    why_out, is_draining = "", False
    if closed:
        why_out = f"closed: {closed[MAINTENANCE_ATTRIBUTE][:200]}"
    elif any(QUARANTINE_ATTRIBUTE in slot for slot in slots):
        why_out = "in quarantine"
    elif any(slot.get("Draining") is True for slot in slots):
        why_out, is_draining = "draining", True
    elif not in_service:
        why_out = "its START is false"
    return {
        "why_out": why_out,
        "campaign": str(closed.get(MAINTENANCE_CAMPAIGN_ATTRIBUTE, "")),
        "failed": closed.get(MAINTENANCE_FAILED_ATTRIBUTE) is True,
        "busy": any(slot.get("NumDynamicSlots") or slot.get("State") in ("Claimed", "Preempting") for slot in slots),
        "has_ad": True,
        "passing": is_draining,
    }


def take_place(instance: LiveInstance, machine: str, notice: str, allowed: int, known_out: Collection[str]) -> bool:
    """Say that the machine closes, and only then count. Of two runs that race, at least one sees the other."""
    send_notice(instance, notice)
    marked = f"isString({MAINTENANCE_ATTRIBUTE}) || isString({QUARANTINE_ATTRIBUTE})"
    constraint = f'{_NEW_NOTICE} || MyType == "Machine" && {_LIVE_SLOT} && ({marked})'
    # A collector that does not take the notice, which needs DAEMON rights, still shows the nodes that are closed.
    deadline = Deadline(_ARRIVAL_SECONDS)
    while True:
        out = _machines(ask_every_collector(instance, "-any", ["Machine"], constraint))
        if machine in out or deadline.passed():
            break
        time.sleep(0.2)
    if machine in known_out or len({*out, *known_out, machine}) <= allowed:
        return True
    withdraw_notice(instance, machine)
    return False


def notice_of(machine: str, campaign: str, reason: str, failed: bool = False) -> str:
    values = (quote(machine), quote(reason), quote(campaign), str(failed))
    lines = [_NOTICE.replace("==", "="), f"Name = {quote(machine)}", f"ClassAdLifetime = {NOTICE_SECONDS}"]
    return "\n".join([*lines, *(f"{name} = {value}" for name, value in zip(_MARKS, values)), ""])


def send_notice(instance: LiveInstance, notice: str) -> None:
    _advertise(instance, "UPDATE_AD_GENERIC", notice)


def withdraw_notice(instance: LiveInstance, machine: str) -> None:
    name = quote(machine)
    query = f'MyType = "Query"\nTargetType = "{NOTICE_TYPE}"\nName = {name}\nRequirements = TARGET.Name == {name}\n'
    _advertise(instance, "INVALIDATE_ADS_GENERIC", query)


def _advertise(instance: LiveInstance, command: str, ad: str) -> None:
    """The node's own record is what counts, so a collector that is down stops nothing here."""
    with contextlib.suppress(CannotTell):
        instance.ask("condor_advertise", "-tcp", command, instance.tools.scratch_file(ad))


def ask_every_collector(instance: LiveInstance, ad_type: str, attributes: Sequence[str], constraint: str) -> List[Ad]:
    """What all those that answer have. One that has just restarted knows only a part of the pool."""
    collectors = instance.config().items("COLLECTOR_HOST")
    survey = Survey(instance, collectors, {})
    asked = [Background(survey.query, entry, ad_type, list(attributes), constraint) for entry in collectors]
    ads, failures = [], []
    for work in asked:
        try:
            ads += work.result(instance.deadline, "a collector")
        except CannotTell as error:
            failures.append(str(error))
    if len(failures) == len(collectors):
        raise CannotTell(failures[0] if failures else "no collector is configured")
    return ads


def _machines(ads: List[Ad]) -> Set[str]:
    return {machine_in(ad) for ad in ads} - {""}
