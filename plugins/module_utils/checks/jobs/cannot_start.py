"""Idle jobs that something of the site's keeps from starting, that no slot could run, or that nothing explains."""

from typing import Iterator, List, Optional, Tuple, cast

from ...condor.config import Knob
from ...model.findings import INFO, WARNING, Finding, Outcomes, Unknown
from ...model.job_thresholds import STUCK_AFTER
from ...model.policy import Policy
from ...model.sections.jobs_of_pool import UnmatchedGroup, UnmatchedJobs
from ...model.sections.waiting import UnmetClause, Waiting, bare_obstacle
from ...model.typed import POOL
from ...model.wording import listing
from ...system.grouping import grouped
from ..collector.outage_tags import tags_of_total_loss
from ..declaring import check
from ..views import Instance, Pool
from .closed_nodes import closed_tag, no_work_tag
from .failure_tags import cannot_start_jobs_tag, unoffered_tag
from .pool_view import job_list, unread_schedds
from .wait_groups import evidence_of, idle_line, ids_of, total_of, whose
from .waiting import SECTIONS_USED, Wait, as_seen_on, describe_clause, in_words, joined, sources_on, start_knobs, waits

# A node may have closed a minute ago for a minute, and a schedd may have been restarting.
_FAULTS_ONLY_IF_THEY_LAST = ("shut", "negotiation_fails", "out_of_time", "no_submitter_ad", "rare_cycles")


@check(
    "job.cannot_start",
    severity=WARNING,
    per=POOL,
    needs=["waiting"],
    uses=SECTIONS_USED,
    finds="Idle jobs that can never start because of something that the site has set, on the host whose setting it "
    "is: a node's START, a requirement that condor_submit or a transform added, a limit or quota of 0, a schedd's "
    "START_ expression, a constraint of the negotiator's, or an attribute that a node sets and its slots lack.",
    silent_on="A full pool; a limit or quota that running jobs fill; nodes that drain or are in maintenance; desktops "
    "in use; cores kept for GPU or whole-node jobs; a pool with no slots just now; a user's own impossible request.",
    advice="Correct the setting, then run condor_reconfig there.",
)
def cannot_start(pool: Pool, policy: Policy) -> Outcomes:
    yield from unread_schedds(pool, pool.section(Waiting)["unread"])
    faults = [wait for wait in waits(pool, policy) if wait.is_fault and _has_lasted(wait, policy)]
    places = ((machine, wait) for wait in faults for machine in wait.obstacle["machines"] or [""])
    for (host, machine, cause), same in grouped(places, lambda place: _place_and_cause(pool, *place)).items():
        yield _fault(pool, host, machine, cause, [wait for _, wait in same])


def _has_lasted(wait: Wait, policy: Policy) -> bool:
    return wait.obstacle["kind"] not in _FAULTS_ONLY_IF_THEY_LAST or wait.idle_for >= policy.limit(STUCK_AFTER)


def _place_and_cause(pool: Pool, machine: str, wait: Wait) -> Tuple[str, str, str]:
    obstacle = wait.obstacle
    names = [Knob(*stored).name for stored in obstacle["settings"]]
    facts = [obstacle["facts"].get(key, "") for key in ("name", "group", "user")]
    facts += [obstacle["facts"]["submitter"]] if obstacle["kind"].startswith("ceiling") else []
    facts += [joined(as_seen_on(machine, obstacle)["clauses"])] if wait.reason == "slots_closed" else []
    cause = " ".join(filter(None, [obstacle["kind"], *names[:1], *facts, "" if machine else wait.schedd]))
    return pool.host_name(machine) if machine else wait.host, machine, cause


def _fault(pool: Pool, host: str, machine: str, cause: str, same: List[Wait]) -> Finding:
    wait = max(same, key=lambda each: each.idle_for)
    obstacle, is_of_a_node = as_seen_on(machine, wait.obstacle), wait.reason == "slots_closed"
    knobs = start_knobs(pool, machine, obstacle) if is_of_a_node else [Knob(*stored) for stored in obstacle["settings"]]
    clauses = [describe_clause(obstacle, clause) for clause in obstacle["clauses"]]
    sources = sources_on(pool, machine, obstacle) if is_of_a_node else [knob.describe() for knob in knobs]
    member = pool.member(machine) if machine else None
    written = knobs[-1 if is_of_a_node else 0].evidence() if knobs else {}
    causes = [closed_tag(host), no_work_tag(pool)] if is_of_a_node else []
    causes += [member.tag("cron-attributes")] if member and is_of_a_node else []
    causes += [cannot_start_jobs_tag(machine)] if obstacle["kind"] == "no_file_transfer" else []
    of_the_slots = "WithinResourceLimits" if obstacle["kind"] == "unmatchable" else "START"
    return Finding(
        host=host,
        subject=next(
            iter(knob.name for knob in knobs), of_the_slots if is_of_a_node else cause.partition(" ")[2] or host
        ),
        cause=cause,
        summary=f"{whose(same)} cannot start. {wait.detail}",
        details=[*clauses, *sources, idle_line(same)],
        evidence={
            **written,
            **evidence_of(same),
            "clauses": obstacle["clauses"],
        },
        advice=wait.advice,
        explains=[f"running-limit/{wait.schedd}"] if obstacle["kind"] == "running_limit" else [],
        symptom_of=causes,
    )


@check(
    "job.unexplained",
    severity=WARNING,
    per=POOL,
    needs=["waiting"],
    uses=SECTIONS_USED,
    finds="Jobs idle for longer than `stuck_after` that a free slot would take, and that no limit, constraint or "
    "failure explains.",
    silent_on="Slots that have only just come free; a cause that was taken away within the last two cycles.",
    advice="Set NEGOTIATOR_DEBUG and SCHEDD_DEBUG to D_MATCH D_FULLDEBUG for one cycle: their logs then say what "
    "becomes of each request.",
)
def unexplained(pool: Pool, policy: Policy) -> Outcomes:
    yield from unread_schedds(pool, pool.section(Waiting)["unread"])
    stuck = [wait for wait in waits(pool, policy) if wait.idle_for >= policy.limit(STUCK_AFTER)]
    for wait in (wait for wait in stuck if wait.obstacle["kind"] == "not_known"):
        yield Unknown(f"why some jobs wait could not be told: {wait.obstacle['facts']['why']}", wait.host)
    without_a_reason = (wait for wait in stuck if wait.reason == "unexplained")
    for schedd, same in grouped(without_a_reason, lambda wait: wait.schedd).items():
        wait = max(same, key=lambda each: each.idle_for)
        machines = wait.obstacle["machines"]
        absences = [_absence(pool.member(machine)) for machine in machines]
        yield Finding(
            host=wait.host,
            subject=job_list(ids_of(same), total_of(same)),
            cause=f"unexplained on {schedd}",
            summary=f"{whose(same)} should have started. {wait.detail}",
            details=[idle_line(same), *_gathered(wait), *wait.evidence],
            evidence={**evidence_of(same), "free_machines": machines},
            symptom_of=[
                *map(cannot_start_jobs_tag, (schedd.rpartition("@")[2], *machines)),
                *(absences if all(absences) else []),
            ],
        )


def _absence(node: Optional[Instance]) -> str:
    """The tag of why its free slots are only stale ads, if they are."""
    has_no_port = node and any(each["name"] == "SHARED_PORT" and each["pid"] is None for each in node.daemons)
    return node.tag("absent") if node and (has_no_port or tags_of_total_loss(node)) else ""


def _gathered(wait: Wait) -> Iterator[str]:
    facts = wait.obstacle["facts"]
    if "slots" in facts:
        yield f"Both sides of the match hold for {wait.jobs[0]} on {listing(wait.hosts)}: {facts['slots']} free."
        yield (
            f'The negotiator last said "{facts["said"]}".'
            if facts["said"]
            else "The negotiator has left no word on it."
        )
        yield "It passes the negotiator's constraints, and no limit, quota or ceiling is reached."


@check(
    "job.never_matches",
    severity=INFO,
    per=POOL,
    needs=["dispatchers"],
    uses=["waiting", *SECTIONS_USED],
    finds="Jobs idle for longer than `stuck_after` whose own Requirements no slot of the pool could meet even when "
    "empty, with the clause that excludes them.",
    silent_on="Jobs that wait for a busy or a sleeping machine, or that may flock; clauses on passing state; a pool "
    "with no slots.",
    advice="Usually the user's to fix, with condor_qedit or a new submission, unless the jobs are meant to wait for "
    "machines that are yet to join.",
)
def never_matches(pool: Pool, policy: Policy) -> Outcomes:
    section = pool.optional(Waiting)
    in_old_bundle = cast(UnmatchedJobs, pool.document["sections"].get("unmatched_jobs", {}).get("data"))
    if section:
        yield from unread_schedds(pool, section["unread"])
        found = [wait for wait in waits(pool, policy) if wait.obstacle["kind"] == "requirements"]
        found = [wait for wait in found if wait.idle_for >= policy.limit(STUCK_AFTER)]
    elif in_old_bundle:
        yield from unread_schedds(pool, in_old_bundle["unread"])
        found = [_as_wait(pool, group, in_old_bundle["slots"]) for group in in_old_bundle["groups"]]
    else:
        yield Unknown(pool.why_missing(Waiting))
        return
    for (schedd, clauses), same in grouped(found, lambda wait: (wait.schedd, joined(wait.obstacle["clauses"]))).items():
        together = "" if len(same[0].obstacle["clauses"]) == 1 else " together"
        yield Finding(
            host=same[0].host,
            subject=job_list(ids_of(same), total_of(same)),
            cause=f"{schedd} {clauses}",
            summary=f"No slot in the pool could run {whose(same)}: none meets {clauses}{together}.",
            details=[*same[0].evidence, idle_line(same)],
            evidence={**evidence_of(same), "clauses": same[0].obstacle["clauses"]},
            symptom_of=[unoffered_tag(schedd, job) for job in ids_of(same)[:1]],
        )


def _as_wait(pool: Pool, group: UnmatchedGroup, slots: int) -> Wait:
    met_by_none = [clause for clause in group["clauses"] if not clause["met_by"]]
    excluding = met_by_none[:1] or [clause for clause in group["clauses"] if clause["met_by"] < slots]
    return in_words(
        pool,
        group["schedd"],
        {
            "owner": group["owner"],
            "count": group["count"],
            "jobs": group["jobs"],
            "idle_for": group["idle_for"],
            "obstacle": {
                **bare_obstacle("requirements"),
                "clauses": cast(List[UnmetClause], excluding),
                "facts": {"slots": str(slots)},
            },
        },
    )
