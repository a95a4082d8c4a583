"""Nodes that run nothing, while jobs that would fit them wait for the others."""

import re
from typing import List, NamedTuple

from ...condor.config import Knob
from ...model.findings import INFO, WARNING, Finding, Outcomes
from ...model.job_thresholds import STUCK_AFTER
from ...model.policy import Policy
from ...model.sections.waiting import BY_START, UnmetClause, UnusedRoom, Waiting
from ...model.typed import POOL
from ...model.wording import count, listing
from ...system.grouping import grouped
from ..declaring import check
from ..views import Pool
from .closed_nodes import closed_tag
from .cores import account_of
from .pool_view import unread_schedds
from .waiting import SECTIONS_USED, Wait, as_seen_on, describe_clause, sources_on, start_knobs, waits

# As in Project != "banned" or !IsLong, which are meant to keep out a few.
_EXCLUDES = re.compile(r'(?i)(?:TARGET\.)?\w+ != "[^"]+"|! ?(?:TARGET\.)?\w+|! ?(?:regexp|\w*member)\([^()]*\)')


class _Refusal(NamedTuple):
    machine: str
    room: UnusedRoom
    wait: Wait


@check(
    "pool.unused_node",
    severity=WARNING,
    per=POOL,
    needs=["waiting", "capacity"],
    uses=SECTIONS_USED,
    finds="A node that runs no job, while jobs that would fit it have waited `stuck_after` for other nodes, because of "
    "its START or of NEGOTIATOR_SLOT_CONSTRAINT. That may be meant, and is `info`. A warning where START is written to "
    "keep out some jobs, and is undefined for those that lack the attribute.",
    silent_on="Cores that are kept for GPU or whole-node jobs; a node that runs a job; a desktop in use; a pilot.",
    advice="Unless the node is kept for other work, correct the setting, then run condor_reconfig there.",
)
def unused_node(pool: Pool, policy: Policy) -> Outcomes:
    yield from unread_schedds(pool, pool.section(Waiting)["unread"])
    long_waits = (wait for wait in waits(pool, policy) if wait.idle_for >= policy.limit(STUCK_AFTER))
    rooms = ((room, wait) for wait in long_waits for room in wait.obstacle.get("unused_room", []))
    refusals = [_Refusal(machine, room, wait) for room, wait in rooms for machine in room["machines"]]
    accounts = account_of(pool) if refusals else {}
    for (machine, _), same in grouped(refusals, lambda each: (each.machine, each.room["by"])).items():
        account = accounts.get(machine)
        if account and account.is_open and not account.busy.cores and not account.advertised.get("pilot"):
            yield _finding(pool, machine, same)


def _finding(pool: Pool, machine: str, same: List[_Refusal]) -> Finding:
    _, room, wait = max(same, key=lambda each: each.wait.size)
    jobs, owners = sum(each.wait.size for each in same), sorted({each.wait.owner for each in same})
    obstacle = as_seen_on(machine, {**wait.obstacle, "clauses": room["clauses"]})
    is_start = room["by"] == BY_START
    knobs = start_knobs(pool, machine, obstacle) if is_start else [Knob(*room["setting"])]
    sources = sources_on(pool, machine, obstacle) if is_start else [f"On the central manager: {knobs[0].describe()}"]
    is_a_slip = any(map(_is_undefined_by_mistake, obstacle["clauses"]))
    return Finding(
        host=pool.host_name(machine),
        subject="START" if is_start else knobs[0].name,
        severity=WARNING if is_a_slip else INFO,
        summary=f"This node runs no job. {'Its START refuses' if is_start else 'The negotiator hides it from'} "
        f"{count(jobs, 'idle job')} of {listing(owners)} that would fit it.",
        details=[*(describe_clause(obstacle, clause) for clause in obstacle["clauses"]), *sources],
        evidence={**(knobs[-1].evidence() if knobs else {}), "schedd": wait.schedd, "jobs": wait.jobs, "count": jobs},
        advice='Allow for jobs that lack the attribute, as with Project =!= "banned", then run condor_reconfig there.'
        if is_a_slip
        else "",
        symptom_of=[closed_tag(pool.host_name(machine))],
    )


def _is_undefined_by_mistake(clause: UnmetClause) -> bool:
    lacks_it = any(clause["values"].get(name) == "undefined" for name in clause.get("of_the_job", ()))
    return lacks_it and bool(_EXCLUDES.fullmatch(clause["text"]))
