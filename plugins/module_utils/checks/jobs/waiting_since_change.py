"""Idle jobs whose wait would be no fault of the site's, had a setting that decides it not just been changed."""

import itertools
import re
from typing import List, Set

from ...condor.config import advertised_names, attribute_name, plain_name
from ...condor.expressions import references
from ...model.findings import WARNING, Finding, Outcomes
from ...model.job_thresholds import STUCK_AFTER
from ...model.policy import Policy
from ...model.sections.waiting import Waiting
from ...model.typed import POOL
from ...model.wording import count, date_and_time, duration, listing
from ...system.grouping import grouped
from ..changes.change import SLACK_SECONDS, TELLING, Change
from ..changes.recent import MAX_CHANGED_HOSTS, SECTIONS_OF_CHANGES, RecentChanges
from ..config import knobs
from ..declaring import check
from ..views import Instance, Pool
from .needed_nodes import asks_in_vain_for
from .pool_view import job_list, unread_schedds
from .since_change import explained_by_others
from .waiting import SECTIONS_USED, Wait, waits

# By the kind of obstacle: the daemon whose host is looked at, and the settings that decide it there.
_DECIDED_BY = {
    "for_the_router": ("JOB_ROUTER", "JOB_ROUTER"),
    "too_few_dedicated": ("STARTD", "DEDICATEDSCHEDULER"),
    "no_slots": ("COLLECTOR", "COLLECTOR_|ALLOW_|DENY_|CLASSAD_LIFETIME"),
}
_AWAITING_A_CYCLE = ("recent", "in_turn")
_OF_A_NODES_PRESENCE = (
    r"DAEMON_LIST|NUM_\w+|\w*SLOT_TYPE\w+|\w*HOSTNAME|NO_DNS|DEFAULT_DOMAIN_NAME|(?:CONDOR|COLLECTOR)_HOST"
)
_DEDICATING = r"(?:SLOT\w+_)?DedicatedScheduler"
_TIED_TO = re.compile(r'(?i)(?:TARGET\.)?Machine (?:==|=\?=|is) "([^"]+)"')
_OF_THE_SLOTS = ("requirements", "not_right_now")
# A pool has less of these from time to time, and a user asks for too much of them.
_AMOUNTS = ("MEMORY", "DISK", "CPUS")


@check(
    "job.waits_since_change",
    severity=WARNING,
    per=POOL,
    needs=["waiting"],
    uses=[*SECTIONS_USED, *SECTIONS_OF_CHANGES],
    finds="Jobs idle for longer than `stuck_after` on what a setting decides that was changed within `medic_since`: "
    "the attribute of the slots that they ask for, the node that they name, the dedicated scheduler, "
    "the job router, or the pace of negotiation.",
    silent_on="A request that is too large, unless the amount was set to nothing or reserved wholly; a setting that "
    "the hosts have long had; jobs that waited before the change; a router that has routed other jobs.",
    advice="Take the change back and run condor_reconfig there; the size of slots needs a restart. If it is meant, "
    "the jobs must ask for something else.",
)
def waits_since_change(pool: Pool, policy: Policy) -> Outcomes:
    yield from unread_schedds(pool, pool.section(Waiting)["unread"])
    stuck = [wait for wait in waits(pool, policy) if not wait.is_fault and wait.idle_for >= policy.limit(STUCK_AFTER)]
    stuck = [wait for wait in stuck if wait.obstacle["kind"] in (*_DECIDED_BY, *_AWAITING_A_CYCLE, *_OF_THE_SLOTS)]
    stuck = [wait for wait in stuck if not _is_behind_routed_jobs(pool, wait)]
    changes = RecentChanges([pool], policy)
    for member in itertools.islice(filter(changes.of, pool.members), MAX_CHANGED_HOSTS) if stuck else ():
        telling = [change for change in changes.of(member) if change.weight >= TELLING and not change.is_summary]
        later = ((change, wait) for change in telling for wait in stuck if _began_after(pool, change, wait))
        pairs = ((change, wait) for change, wait in later if _decides(member, change, wait))
        for same in grouped(pairs, lambda pair: pair[0].name).values():
            yield _finding(member, same[0][0], [wait for _, wait in same])


def _began_after(pool: Pool, change: Change, wait: Wait) -> bool:
    return pool.now - wait.idle_for >= change.time - SLACK_SECONDS


def _is_behind_routed_jobs(pool: Pool, wait: Wait) -> bool:
    """The router works, and its routes are full."""
    if wait.obstacle["kind"] != "for_the_router":
        return False
    jobs = pool.section(Waiting)["schedds"][wait.schedd]
    return jobs["counts"]["running"] > 0 or any(each["obstacle"]["kind"] == "routed" for each in jobs["autoclusters"])


def _kind_of(wait: Wait) -> str:
    """Where no slot that would do is dedicated, that shows as a clause which none meets, alone or with the others."""
    clauses = wait.obstacle["clauses"]
    unmet = (clause["text"] for clause in [each for each in clauses if not each["met_by"]] or clauses)
    has_none = wait.obstacle["kind"] == "requirements" and any("DedicatedScheduler" in text for text in unmet)
    return "too_few_dedicated" if has_none else wait.obstacle["kind"]


def _decides(member: Instance, change: Change, wait: Wait) -> bool:
    name, kind = attribute_name(change.name), _kind_of(wait)
    if change.facts.get("held_settings"):
        return _has_lost_what_it_waits_for(member, wait)
    if kind == "too_few_dedicated" and _keeps_a_dedicated_node_from_it(member, change, wait):
        return True
    if kind in _DECIDED_BY:
        daemon, pattern = _DECIDED_BY[kind]
        return daemon in member.daemon_list and bool(re.match(pattern, name))
    if kind in _AWAITING_A_CYCLE:
        pace = re.fullmatch(r"(NEGOTIATOR|SCHEDD)_(?:MIN_INTERVAL|INTERVAL|CYCLE_DELAY)", name)
        return bool(pace and pace[1] in member.daemon_list and change.is_huge)
    if asks_in_vain_for(member, wait):
        return bool(re.fullmatch(_OF_A_NODES_PRESENCE, plain_name(change.name)))
    attributes, may_run_it = _attributes_asked_for(wait), may_run(member, wait)
    if name.replace("_", "") in attributes.difference(_AMOUNTS):
        return knobs.is_known(name) and (may_run_it or member.host.name == wait.host)
    is_of_an_amount = not attributes.intersection(_AMOUNTS).isdisjoint(name.split("_"))
    return is_of_an_amount and change.is_drastic and may_run_it


def _attributes_asked_for(wait: Wait) -> Set[str]:
    """Clauses that fail only together come without values."""
    clauses = wait.obstacle["clauses"]
    named = (reference.name for clause in clauses for reference in references(clause["text"]))
    return set(map(attribute_name, (*named, *(name for clause in clauses for name in clause["values"]))))


def may_run(member: Instance, wait: Wait) -> bool:
    """It is a node, and the job is not tied to another."""
    ties = filter(None, (_TIED_TO.fullmatch(clause["text"]) for clause in wait.obstacle["clauses"] if clause["met_by"]))
    return "STARTD" in member.daemon_list and all(tie[1].lower() == member.machine for tie in ties)


def _keeps_a_dedicated_node_from_it(member: Instance, change: Change, wait: Wait) -> bool:
    """Where a node is set up for a scheduler that no slot has at all, any drastic change there may be why."""
    config, name = member.config("STARTD"), attribute_name(change.name)
    schedulers = {knob.value.strip() for knob in config.matching(_DEDICATING)} - {""}
    if "STARTD" not in member.daemon_list or not schedulers:
        return False
    if name == "STARTD_ATTRS":
        return "DEDICATEDSCHEDULER" not in advertised_names(config)
    lacking = {clause["values"].get("Scheduler") for clause in wait.obstacle["clauses"] if not clause["met_by"]}
    return change.is_drastic and bool(
        lacking & schedulers or re.fullmatch(_OF_A_NODES_PRESENCE, plain_name(change.name))
    )


def _has_lost_what_it_waits_for(member: Instance, wait: Wait) -> bool:
    """A config file that is gone no longer tells which settings it had."""
    kind = _kind_of(wait)
    return _DECIDED_BY[kind][0] in member.daemon_list if kind in _DECIDED_BY else asks_in_vain_for(member, wait)


def _finding(member: Instance, change: Change, same: List[Wait]) -> Finding:
    longest = max(same, key=lambda wait: wait.idle_for)
    jobs, total = (
        [job for wait in same if wait.schedd == longest.schedd for job in wait.jobs],
        sum(w.size for w in same),
    )
    return Finding(
        host=member.host.name,
        instance=member.name,
        subject=change.name,
        summary=f"{count(total, 'idle job')} of {listing(sorted({wait.owner for wait in same}))} may wait because of "
        f"{change.name}, changed at {date_and_time(change.time)}. {longest.detail}",
        details=[
            change.text,
            *longest.evidence,
            f"Idle on {longest.host} for up to {duration(longest.idle_for)}: {job_list(jobs, total)}.",
        ],
        evidence={"schedd": longest.schedd, "jobs": jobs[:200], "count": total, "reason": longest.reason},
        symptom_of=[
            *explained_by_others(member, [change]),
            *(f"job/{schedd}/{job}" for schedd in (longest.schedd, "") for job in jobs[:20]),
        ],
    )
