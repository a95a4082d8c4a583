"""A daemon that somebody has turned off, and whose work no other can do."""

from typing import Iterator

from ...condor.daemon_names import in_words
from ...model.findings import INFO, WARNING, Finding
from ...model.policy import Policy
from ...model.sections.node import ENDING, Daemons
from ..declaring import check
from ..views import Instance
from .daemon_down import daemon_down
from .turned_off import switch_of

IF_MEANT = "If it is meant to stay off, name the host in medic_maintenance."
_LOSSES = {
    "SCHEDD": "Nobody can submit a job here, and no job of its queue starts.",
    "JOB_ROUTER": "No job is routed, and those that were are not looked after.",
    "SHARED_PORT": "No connection reaches any daemon of this host.",
}


@check(
    "node.service_off",
    severity=WARNING,
    needs=["daemons"],
    uses=["collectors", "negotiator_waits"],
    finds="A schedd, job router or shared port daemon that was turned off on purpose; an execute node that was, while "
    "jobs that no other node can take have waited for `stuck_after`.",
    silent_on="A host in `medic_maintenance`; a masked unit; a peer under high availability; a master that is ending.",
    advice="Turn it on, or name the host in medic_maintenance.",
)
def service_off(instance: Instance, policy: Policy) -> Iterator[Finding]:
    section = instance.section(Daemons)
    is_retired = section["unit"].get("UnitFileState", "").startswith("masked")
    if is_retired or switch_of(instance)["state"] == ENDING or not section["daemons"][0].get("has_run", True):
        return
    idle = [daemon for daemon in section["daemons"] if daemon["pid"] is None and not daemon["standby"]]
    names = (daemon["name"] for daemon in idle if daemon["name"] != "SHARED_PORT" or section["daemons"][0]["pid"])
    services = [name for name in names if name in _LOSSES and instance.speaks_for(name)]
    for off in daemon_down(instance, policy) if services else []:
        if isinstance(off, Finding) and off.severity == INFO and off.subject in ("MASTER", *services):
            name = services[0] if off.subject == "MASTER" else off.subject
            with_master = ", with its master" if off.subject == "MASTER" else ""
            yield Finding(
                subject=name,
                summary=f"The {in_words(name)} is turned off{with_master}.",
                details=[_LOSSES[name], *off.details],
                advice=f"{off.advice.rstrip('.')}. {IF_MEANT}",
                explains=[instance.tag("down", off.subject)],
                # What would kill it again is to be mended first.
                symptom_of=[instance.tag("down", off.subject)],
            )
