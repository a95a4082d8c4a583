"""An execute node that is turned off, while jobs wait that no other can take."""

import re
from typing import Iterator

from ...model.findings import INFO, Finding
from ...model.job_thresholds import STUCK_AFTER
from ...model.policy import Policy
from ...model.sections.node import DaemonStatus
from ...model.typed import POOL
from ...model.wording import count
from ..declaring import rule
from ..node.daemon_down import daemon_down
from ..node.service_off import IF_MEANT
from ..views import Instance, Pool
from .closed_nodes import no_work_tag
from .pool_view import job_list
from .waiting import SECTIONS_USED, Wait, waits


@rule("node.service_off", per=POOL, uses=["waiting", *SECTIONS_USED])
def needed_node_is_off(pool: Pool, policy: Policy) -> Iterator[Finding]:
    stopped = [node for node in pool.running("STARTD") if any(_is_stopped_startd(daemon) for daemon in node.daemons)]
    every = waits(pool, policy) if stopped else []
    stuck = [wait for wait in every if wait.idle_for >= policy.limit(STUCK_AFTER)]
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
                advice=f"{off.advice.rstrip('.')}. {IF_MEANT}",
                explains=[node.tag("down", off.subject)],
                # What would kill it again is to be mended first.
                symptom_of=[no_work_tag(pool), node.tag("down", off.subject)],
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
