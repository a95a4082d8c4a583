"""Why each group of idle jobs waits: the probe's obstacle, corrected by what the hosts showed, and put into words."""

import shlex
from typing import Dict, Iterator, List, NamedTuple, Optional, Set, Tuple

from ...condor.config import Knob
from ...condor.identifiers import machine_in
from ...model.findings import CRITICAL, Finding, Outcomes
from ...model.policy import Policy
from ...model.sections.capacity import FalseClause
from ...model.sections.jobs_of_pool import Dispatchers, OfflineMachines, Queues, SuspectMachines
from ...model.sections.waiting import (
    BY_JOB,
    BY_NEGOTIATOR,
    BY_START,
    Autocluster,
    Obstacle,
    UnmetClause,
    UnusedRoom,
    Waiting,
    bare_obstacle,
)
from ...model.wording import count, listing, value_in
from ..views import Pool
from .cores import hosts_without_a_daemon
from .negotiator import negotiator
from .obstacles import ADMINISTRATOR, KINDS
from .offline_machines import wake_failure
from .pool_view import member_running, schedd_ads
from .stalled_claims import claim_stalled
from .start_sources import clause_knobs, source_lines
from .unreachable_schedds import unreachable

# What `waits` reads beside the section `waiting`, for the `uses` of a check that calls it.
SECTIONS_USED = (
    *("dispatchers", "queues", "suspect_machines", "sleepers", "schedd_links", "daemon_ads", "daemons", "collectors"),
    *("match_log", "schedd_log", "rooster_log", "negotiator_waits", "start_inputs"),
)
# As far as the probe could see, only a match is missing.
_LACK_A_MATCH = (
    *("recent", "busy", "in_turn", "unexplained", "not_known"),
    *("no_submitter_ad", "negotiation_fails", "rare_cycles"),
)
_OF_THE_SLOTS = (
    "no_slots",
    "requirements",
    "site_requirement",
    "no_file_transfer",
    "shut",
    "long_closed",
    "refused",
    "awaits_a_pilot",
)
_ON_THE_NODES = ("shut", "long_closed", "refused", "closed_for_now")
_NODES_QUOTED = 3
_UNUSED = {
    BY_START: "There is room on {}, but START refuses this job there:",
    BY_NEGOTIATOR: "There is room on {}, but the negotiator leaves it out:",
    BY_JOB: "There are free cores on {}, but not all else that this job asks for:",
}
_FLOCKS_IN_VAIN = " It may flock, but no other pool has taken it, or runs any job of its schedd."


class Wait(NamedTuple):
    reason: str
    schedd: str
    # The schedd's.
    host: str
    owner: str
    size: int
    jobs: List[str]
    idle_for: float
    detail: str
    evidence: List[str]
    # "user", "administrator", or nobody: it passes by itself.
    who: str
    advice: str
    command: str
    # Something that the site has set keeps it from ever starting.
    is_fault: bool
    # Where the cause lies.
    hosts: List[str]
    obstacle: Obstacle


def waits(pool: Pool, policy: Policy) -> List[Wait]:
    section = pool.optional(Waiting)
    if not section or not any(jobs["autoclusters"] for jobs in section["schedds"].values()):
        return []
    known = _KnownFaults(pool, policy)
    return [
        in_words(pool, name, {**autocluster, "obstacle": known.corrected(name, autocluster)})
        for name, jobs in section["schedds"].items()
        for autocluster in jobs["autoclusters"]
    ]


def wait_of(pool: Pool, policy: Policy, schedd: str, job: str) -> Optional[Wait]:
    """Name the job in the survey's `only_jobs`, or it may not be among those that are listed."""
    return next((wait for wait in waits(pool, policy) if wait.schedd == schedd and job in wait.jobs), None)


class _KnownFaults:
    """The checks that read the hosts' logs know of obstacles that no ad shows."""

    def __init__(self, pool: Pool, policy: Policy) -> None:
        self._pool, self._schedds = pool, schedd_ads(pool)
        self._unreachable: Set[str] = set()
        self._stalled: Set[Tuple[str, str]] = set()
        self._has_no_cycles = self._needs_no_negotiator = False
        self._stopped = _stopped_nodes(pool)
        self._lists_no_startd = bool(hosts_without_a_daemon(pool))
        if not pool.optional(Dispatchers):
            return
        self._unreachable = {finding.evidence["schedd"] for finding in _findings(unreachable(pool, policy))}
        self._has_no_cycles = any(each.severity in ("", CRITICAL) for each in _findings(negotiator(pool, policy)))
        self._needs_no_negotiator = not pool.section(Dispatchers)["negotiators"] and not self._has_no_cycles
        stalls: List[Finding] = []
        if pool.optional(Queues) and pool.optional(SuspectMachines):
            stalls += _findings(claim_stalled(pool, policy))
            stalls += _findings(wake_failure(pool, policy)) if pool.optional(OfflineMachines) else []
        self._stalled = {
            (each.evidence.get("schedd", ""), job) for each in stalls for job in each.evidence.get("jobs", ())
        }

    def corrected(self, schedd: str, autocluster: Autocluster) -> Obstacle:
        kind, found = self._kind(schedd, autocluster), autocluster["obstacle"]
        if found["kind"] == "unexplained" and found["machines"] and self._stopped.issuperset(found["machines"]):
            # The free slots are only ads that have yet to expire.
            return {**bare_obstacle("out_of_service"), "machines": found["machines"]}
        return bare_obstacle(kind) if kind else autocluster["obstacle"]

    def _kind(self, schedd: str, autocluster: Autocluster) -> str:
        pool, kind = self._pool, autocluster["obstacle"]["kind"]
        ad = self._schedds.get(schedd)
        has_a_router = ad is not None and self._has_a_router(machine_in(ad))
        if has_a_router and self._needs_no_negotiator and kind in (*_OF_THE_SLOTS, *_LACK_A_MATCH):
            # Pilots report to a CE's collector, but nothing is matched with them there.
            return "for_the_router"
        if kind in ("no_slots", "requirements") and has_a_router:
            return "for_the_router" if kind == "no_slots" or _is_never_meant_to_match(autocluster) else ""
        if kind == "no_slots" and pool.running("STARTD"):
            return "nodes_gone"
        if kind == "no_slots" and self._lists_no_startd:
            return "no_startd_listed"
        if kind not in _LACK_A_MATCH:
            return ""
        if schedd in self._unreachable:
            return "schedd_unreachable"
        if self._has_no_cycles:
            return "no_negotiator"
        if ad and ad["curbed"]:
            return "curbed"
        is_stalled = any((name, job) in self._stalled for name in (schedd, "") for job in autocluster["jobs"])
        return "claim_stalled" if is_stalled else ""

    def _has_a_router(self, machine: str) -> bool:
        return member_running(self._pool, "JOB_ROUTER", machine) is not None


def _stopped_nodes(pool: Pool) -> Set[str]:
    """The audited machines on which no startd runs."""
    startds = [
        (node.machine, each) for node in pool.running("STARTD") for each in node.daemons if each["name"] == "STARTD"
    ]
    return {machine for machine, _ in startds} - {machine for machine, each in startds if each["pid"] is not None}


def _is_never_meant_to_match(autocluster: Autocluster) -> bool:
    return any(clause["text"].lower() == "false" for clause in autocluster["obstacle"]["clauses"])


def _findings(outcomes: Outcomes) -> Iterator[Finding]:
    return (outcome for outcome in outcomes if isinstance(outcome, Finding))


def in_words(pool: Pool, schedd: str, autocluster: Autocluster) -> Wait:
    obstacle = autocluster["obstacle"]
    kind, ad = KINDS[obstacle["kind"]], schedd_ads(pool).get(schedd)
    host = pool.host_name(machine_in(ad or {"Name": schedd}))
    knobs = [Knob(*stored) for stored in obstacle["settings"]]
    hosts = [pool.host_name(machine) for machine in obstacle["machines"]]
    clauses = joined(obstacle["clauses"])
    words: Dict[str, str] = {
        **obstacle["facts"],
        "clauses": clauses or "its request",
        "machines": listing(hosts),
        "machine": next(iter(obstacle["machines"]), ""),
        "names": listing(dict.fromkeys(knob.name for knob in knobs)),
        "job": autocluster["jobs"][0],
        "attribute": next((name for clause in obstacle["clauses"] for name in clause["values"]), "Requirements"),
    }
    evidence = [*(describe_clause(obstacle, clause) for clause in obstacle["clauses"]), *map(Knob.describe, knobs)]
    evidence += (line for room in obstacle.get("unused_room", []) for line in _describe_room(pool, obstacle, room))
    if obstacle["kind"] in _ON_THE_NODES and obstacle["clauses"]:
        for machine in obstacle["machines"][:_NODES_QUOTED]:
            evidence += [f"On {pool.host_name(machine)}: {line}" for line in sources_on(pool, machine, obstacle)]
    return Wait(
        reason=kind.reason,
        schedd=schedd,
        host=host,
        owner=autocluster["owner"],
        size=autocluster["count"],
        jobs=autocluster["jobs"],
        idle_for=autocluster["idle_for"],
        detail=kind.detail.format_map(words) + _FLOCKS_IN_VAIN * ("flocks_in_vain" in obstacle["facts"]),
        evidence=evidence,
        who=ADMINISTRATOR if obstacle["by_site"] else kind.who,
        advice=kind.advice,
        command=kind.command.format_map({name: shlex.quote(word) for name, word in words.items()}),
        is_fault=obstacle["by_site"],
        hosts=hosts or [host],
        obstacle=obstacle,
    )


def _describe_room(pool: Pool, obstacle: Obstacle, room: UnusedRoom) -> Iterator[str]:
    yield _UNUSED[room["by"]].format(listing(map(pool.host_name, room["machines"])))
    yield from (describe_clause(obstacle, clause) for clause in room["clauses"])
    yield from [Knob(*room["setting"]).describe()] if "setting" in room else []


def joined(clauses: List[UnmetClause]) -> str:
    texts = [clause["text"] for clause in clauses]
    return " && ".join(f"({text})" if len(texts) > 1 and "||" in text else text for text in texts)


def as_seen_on(machine: str, obstacle: Obstacle) -> Obstacle:
    """Without the clauses that only other nodes have."""
    own = [clause for clause in obstacle["clauses"] if machine in clause.get("machines", [machine])]
    return {**obstacle, "clauses": own or obstacle["clauses"]}


def describe_clause(obstacle: Obstacle, clause: UnmetClause) -> str:
    values = listing(f"{name} = {value_in(clause['text'], value)}" for name, value in clause["values"].items())
    given = f", with {values}," if values else ""
    if KINDS[obstacle["kind"]].reason == "no_such_slot" and "slots" in obstacle["facts"]:
        slots = count(int(obstacle["facts"]["slots"]), "slot")
        return f"{clause['text']}{given} holds for {clause['met_by']:,} of {slots}."
    if list(clause["values"]) == [clause["text"]]:
        return f"{clause['text']} is {clause['values'][clause['text']]}."
    return f"{clause['text']}{given} is not true."


def sources_on(pool: Pool, machine: str, obstacle: Obstacle) -> List[str]:
    """Where an audited node's refusing clauses are written, and what gives its attributes their values."""
    node = member_running(pool, "STARTD", machine)
    clauses = (_of_start(clause) for clause in as_seen_on(machine, obstacle)["clauses"])
    return list(dict.fromkeys(line for clause in clauses for line in source_lines(node, clause))) if node else []


def start_knobs(pool: Pool, machine: str, obstacle: Obstacle) -> List[Knob]:
    node = member_running(pool, "STARTD", machine)
    return clause_knobs(node, _of_start(obstacle["clauses"][0])) if node and obstacle["clauses"] else []


def _of_start(clause: UnmetClause) -> FalseClause:
    """An attribute that neither ad has may be one that the node should publish."""
    in_the_job = [name for name in clause.get("of_the_job", ()) if clause["values"].get(name) != "undefined"]
    values = {name: value for name, value in clause["values"].items() if name not in in_the_job}
    return {"text": clause["text"], "through": clause.get("through", []), "values": values}
