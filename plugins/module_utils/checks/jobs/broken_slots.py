"""Slots and GPUs that a startd no longer offers."""

from typing import Iterator

from ...model.findings import WARNING, Finding, LogOf
from ...model.policy import Policy
from ...model.sections.jobs_of_pool import MAX_BROKEN_SLOTS_OF_A_MACHINE, BrokenSlots, SlotFaults
from ...model.typed import POOL
from ...model.wording import count, listing
from ..declaring import check
from ..views import Pool

_VOLUME_ADVICE = (
    "No restart is needed: the startd keeps trying to remove the job's logical volume, and then takes the resources "
    "back. If this stays, remove what keeps the volume busy."
)
OF_BROKEN_SLOTS = LogOf("STARTD", r"broken|volume|\blv|clean ?up|remov|starter")


@check(
    "node.broken_slot",
    severity=WARNING,
    per=POOL,
    needs=["broken_slots"],
    uses=["complaints"],
    finds="Slots that the startd has marked broken, resources that it has lost with them, and GPUs that are offline "
    "or detected but not offered.",
    silent_on="GPUs that are in use; sleeping machines.",
    advice="Remove the cause, such as a process or a volume that a job left behind. From HTCondor 25.5.1, "
    "what a logical volume broke comes back by itself once the volume is removed. Any other broken slot needs a "
    "restart of the startd: use condor_restart -peaceful, which lets jobs finish.",
)
def broken_slot(pool: Pool, policy: Policy) -> Iterator[Finding]:
    for machine, faults in pool.section(BrokenSlots)["machines"].items():
        for finding in _faults(machine, faults):
            host = pool.host_name(machine)
            explains = [] if finding.cause == "slots" else [f"{host}/unoffered-gpus"]
            yield finding._replace(host=host, evidence={**faults, "machine": machine}, explains=explains)


def _faults(machine: str, faults: SlotFaults) -> Iterator[Finding]:
    slots, lost = faults.get("slots", []), faults.get("lost", {})
    if slots or lost:
        details = [f"{slot['name']}: {slot['reason'] or 'no reason is given'}" for slot in slots[:5]]
        shown = {slot["reason"] for slot in slots[:5]}
        details += [f"The startd says: {reason}" for reason in faults.get("reasons", []) if reason not in shown][:5]
        details += [f"Lost: {listing(f'{name} {amount:,}' for name, amount in lost.items())}."] if lost else []
        some = "at least " * (len(slots) >= MAX_BROKEN_SLOTS_OF_A_MACHINE) + count(len(slots), "broken slot")
        what = some if slots else "lost resources to broken slots"
        subject = listing(slot["name"] for slot in slots) or machine
        advice = _VOLUME_ADVICE if faults.get("recovers") else ""
        yield Finding(
            subject, f"{machine} has {what}.", details, cause="slots", advice=advice, quotes=[OF_BROKEN_SLOTS]
        )
    if "offline_gpus" in faults:
        gpus = faults["offline_gpus"]
        yield Finding(
            subject=listing(gpus),
            cause="offline GPUs",
            summary=f"{machine} has {count(len(gpus), 'GPU')} offline: {listing(gpus)}.",
            advice="Check the device. If OFFLINE_MACHINE_RESOURCE_GPUS names it on purpose, waive this finding.",
        )
    if "unoffered_gpus" in faults:
        detected, offered = faults["unoffered_gpus"]["detected"], faults["unoffered_gpus"]["offered"]
        yield Finding(
            subject="GPUs",
            summary=f"{machine} has detected {count(detected, 'GPU')}, but offers {offered}.",
            advice="Compare condor_gpu_discovery on the node with MACHINE_RESOURCE_GPUs and the slot types.",
        )
