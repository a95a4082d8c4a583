"""A daemon that somebody has turned off, and whose work no other can do."""

import re
from typing import Iterator

from ...condor.daemon_names import in_words
from ...model.findings import INFO, WARNING, Finding
from ...model.job_thresholds import STUCK_AFTER
from ...model.policy import Policy
from ...model.sections.node import ENDING, Daemons, DaemonStatus
from ...model.typed import POOL
from ...model.wording import count
from ..declaring import check, rule
from ..jobs.closed_nodes import no_work_tag
from ..jobs.pool_view import job_list
from ..jobs.waiting import SECTIONS_USED, Wait, waits
from ..views import Instance, Pool
from .daemon_down import daemon_down
from .turned_off import switch_of

_IF_MEANT = "If it is meant to stay off, name the host in medic_maintenance."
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
                advice=f"{off.advice.rstrip('.')}. {_IF_MEANT}",
                explains=[instance.tag("down", off.subject)],
            )


@rule("node.service_off", per=POOL, uses=["waiting", *SECTIONS_USED])
def needed_node_is_off(pool: Pool, policy: Policy) -> Iterator[Finding]:
    stopped = [node for node in pool.running("STARTD") if any(_is_stopped_startd(daemon) for daemon in node.daemons)]
    every = waits(pool, policy) if stopped else []
    stuck = [wait for wait in every if not wait.is_fault and wait.idle_for >= policy.limit(STUCK_AFTER)]
    for node in stopped if stuck else []:
        own = [wait for wait in stuck if _needs(wait, node)]
        faults = [off for off in daemon_down(node, policy) if isinstance(off, Finding)] if own else []
        for off in (off for off in faults if off.severity == INFO and off.subject in ("MASTER", "STARTD")):
            jobs, total = [job for wait in own for job in wait.jobs], sum(wait.size for wait in own)
            yield Finding(
                host=node.host.name,
                instance=node.name,
                subject="STARTD",
                summary=f"The startd is turned off, and no other node can take {count(total, 'idle job')}.",
                details=[f"On {own[0].host}: {job_list(jobs, total)}. {own[0].detail}", *off.details],
                evidence={"schedd": own[0].schedd, "jobs": jobs[:200]},
                advice=f"{off.advice.rstrip('.')}. {_IF_MEANT}",
                explains=[node.tag("down", off.subject)],
                symptom_of=[no_work_tag(pool)],
            )


def _is_stopped_startd(daemon: DaemonStatus) -> bool:
    return daemon["name"] == "STARTD" and daemon["pid"] is None


def _needs(wait: Wait, node: Instance) -> bool:
    if wait.obstacle["kind"] == "too_few_dedicated":
        return bool(node.config("STARTD").value("DedicatedScheduler"))
    return asks_in_vain_for(node, wait)


def asks_in_vain_for(member: Instance, wait: Wait) -> bool:
    """By its name, which no slot has."""
    unmet = (clause["text"] for clause in wait.obstacle["clauses"] if not clause["met_by"])
    short_name = member.host.document.get("hostname", member.host.name).partition(".")[0]
    return any(re.search(rf'(?i)["@]{re.escape(short_name)}[."]', text) for text in unmet)
