"""Schedds that the negotiator cannot reach. It waits for each in turn, so it is the one that looks sick."""

import re
from typing import Iterator, NamedTuple, Optional

from ...condor.addresses import daemon_key, parse_endpoint
from ...condor.identifiers import machine_in
from ...model.findings import CRITICAL, WARNING, Finding, LogOf, Outcomes, Unknown
from ...model.policy import Policy
from ...model.sections.jobs import NegotiatorWaits, ScheddFailure
from ...model.sections.jobs_of_pool import Dispatchers, ScheddLinks
from ...model.typed import POOL
from ...model.wording import count
from ..declaring import check
from ..views import Pool
from .negotiator_waits import awaited_by
from .pool_view import member_running, number, queue_errors, queues

_CYCLES_THAT_PROVE_IT = 2
# A cycle may take 20 min before the negotiator gives it up.
_RECENT_SECONDS = 1500
_NO_TALK = (
    "If the schedd refuses the negotiator, correct ALLOW_NEGOTIATOR or the security settings. If it does not, it is "
    "stuck or too busy."
)
_NOT_READ: NegotiatorWaits = {"begins": None, "failures": {}, "step": {}, "silent": False, "connecting": []}


class Peer(NamedTuple):
    """A schedd, as its ad or only the negotiator's log names it."""

    name: str
    machine: str
    address: str
    # By its ad, which may be five minutes old.
    idle_jobs: float = 0


class Trouble(NamedTuple):
    """What is wrong on the way from one negotiator's host to one schedd."""

    logged: Optional[ScheddFailure]
    # Why a connection cannot be made, where that is the trouble.
    no_connection: str
    keeps_it_waiting: bool


@check(
    "schedd.unreachable",
    severity=CRITICAL,
    per=POOL,
    needs=["dispatchers"],
    uses=["negotiator_waits", "schedd_links", "queues", "daemons", "collectors", "complaints"],
    finds="A schedd that the negotiator cannot connect to or gets no answer from, and the host from which that "
    "fails. A warning while no job waits.",
    silent_on="One failed cycle, as when a schedd restarts; a schedd behind CCB; one that only refuses the audit.",
    advice="Let the central manager connect to this port of the access point: look at the firewalls on both and "
    "between them, and at the address that the schedd advertises. Where no port can be opened, set CCB_ADDRESS.",
)
def unreachable(pool: Pool, policy: Policy) -> Outcomes:
    advertised = map(machine_in, pool.section(Dispatchers)["negotiators"])
    for origin in dict.fromkeys([*advertised, *(member.machine for member in pool.running("NEGOTIATOR"))]):
        negotiator = member_running(pool, "NEGOTIATOR", origin)
        waits = (negotiator.optional(NegotiatorWaits) if negotiator else None) or _NOT_READ
        unread = negotiator.why_missing(NegotiatorWaits) if negotiator else "that host was not audited"
        blind_spot = unread or "; ".join(waits["gaps"])
        for schedd in _schedds(pool, waits):
            trouble = _trouble(pool, origin, waits, schedd)
            if trouble:
                yield _finding(pool, origin, schedd, trouble)
            elif blind_spot and _has_idle_jobs(pool, schedd):
                reason = f"jobs are idle, and the negotiator's log on {origin} was not read: {blind_spot}"
                yield Unknown(reason, pool.host_name(schedd.machine))


def _has_idle_jobs(pool: Pool, schedd: Peer) -> bool:
    queue = queues(pool).get(schedd.name)
    return bool(queue["idle"] if queue else schedd.idle_jobs)


def _schedds(pool: Pool, waits: NegotiatorWaits) -> Iterator[Peer]:
    """Those with an ad, then those that only the log names. An old address of one that has an ad is no such schedd."""
    hosts = set()
    for ad in pool.section(Dispatchers)["schedds"]:
        hosts.add(parse_endpoint(str(ad["MyAddress"])).host)
        yield Peer(ad["Name"], machine_in(ad), str(ad["MyAddress"]), number(ad["TotalIdleJobs"]))
    for failure in waits["failures"].values():
        endpoint = parse_endpoint(failure["address"])
        alias = re.search(r"(?:^|&)alias=([\w.-]+)", endpoint.options)
        name = alias.group(1) if alias else endpoint.host
        if endpoint.host not in hosts:
            yield Peer(name, name.lower(), failure["address"])


def _trouble(pool: Pool, origin: str, waits: NegotiatorWaits, schedd: Peer) -> Optional[Trouble]:
    negotiator, key = member_running(pool, "NEGOTIATOR", origin), daemon_key(schedd.address)
    now, failure = negotiator.now if negotiator else pool.now, waits["failures"].get(key)
    logged = failure if failure and now - failure["at"] <= _RECENT_SECONDS else None
    audit_failure = _why_the_audit_could_not_connect(pool, origin, schedd)
    query_hung = schedd.idle_jobs and "did not finish" in queue_errors(pool).get(schedd.name, "")
    is_suspect = bool(logged or audit_failure or query_hung)
    is_connecting = key.partition("/")[0] in waits["connecting"] and not _is_a_collector(pool, key)
    is_awaited = is_connecting or (is_suspect and awaited_by(negotiator) in (key, "schedds"))
    gave_up_during_the_audit = logged is not None and logged["at"] >= now
    keeps_it_waiting = waits["silent"] and (is_awaited or gave_up_during_the_audit)
    keeps_failing = logged and logged["cycles"] >= _CYCLES_THAT_PROVE_IT
    # Where the schedd was not seen alive, its ad may be all that is left of it.
    is_borne_out = audit_failure and (logged or is_awaited or schedd.name in queues(pool))
    no_connection = (logged and logged["no_connection"]) or audit_failure or ("no answer" if is_connecting else "")
    return (
        Trouble(logged, no_connection, keeps_it_waiting) if keeps_failing or is_borne_out or keeps_it_waiting else None
    )


def _why_the_audit_could_not_connect(pool: Pool, origin: str, schedd: Peer) -> str:
    links = pool.optional(ScheddLinks)
    link = links["schedds"].get(schedd.name) if links and links["from"] == origin else None
    return link["no_connection"] if link else ""


def _is_a_collector(pool: Pool, key: str) -> bool:
    """A schedd may share its port with a collector, and a connection to it then tells nothing of either."""
    host = key.rpartition(":")[0]
    return any(host in link["addresses"] for member in pool.running("NEGOTIATOR") for link in member.links)


def _finding(pool: Pool, origin: str, schedd: Peer, trouble: Trouble) -> Finding:
    machine, endpoint = schedd.machine, parse_endpoint(schedd.address)
    member = member_running(pool, "SCHEDD", machine, schedd.address)
    negotiator = member_running(pool, "NEGOTIATOR", origin)
    jobs_wait = bool(trouble.logged or trouble.keeps_it_waiting or _has_idle_jobs(pool, schedd))
    if trouble.no_connection:
        summary = f"The schedd {schedd.name} cannot be reached from {origin}, where the negotiator runs."
        details = [f"To connect from there to {endpoint.host} port {endpoint.port} fails: {trouble.no_connection}."]
    else:
        summary = f"The negotiator on {origin} can connect to the schedd {schedd.name}, but gets no jobs from it."
        details = []
    details.append("None of its idle jobs is matched." if jobs_wait else "No job submitted there will be matched.")
    if trouble.keeps_it_waiting:
        details.append("The negotiator only waits for it, and meanwhile answers nobody and matches no other job.")
    if trouble.logged:
        cycles = count(trouble.logged["cycles"], "cycle") if trouble.logged["cycles"] > 1 else "cycle"
        details.append(f"It failed in the last {cycles}: {trouble.logged['line']}")
    silence = [negotiator.tag(state, "NEGOTIATOR") for state in ("down", "is-down")] if negotiator else []
    return Finding(
        host=pool.host_name(machine),
        subject=schedd.name,
        cause=f"{schedd.name} from {origin}",
        severity=CRITICAL if jobs_wait else WARNING,
        summary=summary,
        details=details,
        evidence={"schedd": schedd.name, "address": f"{endpoint.host}:{endpoint.port}", "from": origin},
        advice="" if trouble.no_connection else _NO_TALK,
        quotes=[] if trouble.no_connection else [LogOf(member.listed_name("SCHEDD") if member else "SCHEDD")],
        explains=[f"unreachable-schedd/{machine}", *(silence if trouble.keeps_it_waiting else [])],
        symptom_of=[member.tag("is-down", "SCHEDD")] if member else [],
    )
