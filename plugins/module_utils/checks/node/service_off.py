"""A schedd or a job router that somebody has turned off. Unlike a node, neither has others to do its work."""

from typing import Iterator

from ...model.findings import INFO, WARNING, Finding
from ...model.policy import Policy
from ...model.sections.node import ENDING, Daemons
from ..declaring import check
from ..views import Instance
from .daemon_down import daemon_down
from .turned_off import switch_of

_LOSSES = {
    "SCHEDD": "Nobody can submit a job here, and no job of its queue starts.",
    "JOB_ROUTER": "No job is routed, and those that were are not looked after.",
}


@check(
    "node.service_off",
    severity=WARNING,
    needs=["daemons"],
    uses=["collectors", "negotiator_waits"],
    finds="A schedd or a job router that was turned off on purpose, by itself or with its master.",
    silent_on="A host in `medic_maintenance`; a masked unit; a peer under high availability; a master that is ending.",
    advice="Turn it on, or name the host in medic_maintenance.",
)
def service_off(instance: Instance, policy: Policy) -> Iterator[Finding]:
    section = instance.section(Daemons)
    is_retired = section["unit"].get("UnitFileState", "").startswith("masked")
    if is_retired or switch_of(instance)["state"] == ENDING or not section["daemons"][0].get("has_run", True):
        return
    idle = [daemon for daemon in section["daemons"] if daemon["pid"] is None and not daemon["standby"]]
    services = [daemon["name"] for daemon in idle if daemon["name"] in _LOSSES and instance.speaks_for(daemon["name"])]
    for off in daemon_down(instance, policy) if services else []:
        if isinstance(off, Finding) and off.severity == INFO and off.subject in ("MASTER", *services):
            name = services[0] if off.subject == "MASTER" else off.subject
            with_master = ", with its master" if off.subject == "MASTER" else ""
            yield Finding(
                subject=name,
                summary=f"The {name.lower().replace('_', ' ')} is turned off{with_master}.",
                details=[_LOSSES[name], *off.details],
                advice=f"{off.advice.rstrip('.')}. If it is meant to stay off, name the host in medic_maintenance.",
                explains=[instance.tag("down", off.subject)],
            )
