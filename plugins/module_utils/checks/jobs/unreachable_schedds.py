"""Schedds that the negotiator cannot reach. It waits for each in turn, so it is the one that looks sick."""

import re
from typing import Dict, List, NamedTuple, Optional

from ...condor.addresses import daemon_key, parse_endpoint
from ...model.findings import CRITICAL, WARNING, Finding, Unknown
from ...model.policy import Policy
from ...model.sections.jobs import NegotiatorWaits
from ...model.sections.jobs_of_pool import Dispatchers, Queues, ScheddLinks
from ...model.snapshot import Json
from ...model.typed import POOL
from ...model.wording import count
from ..declaring import check
from ..views import Pool
from .negotiator_waits import awaited_by
from .pool_view import Results, machine_in, member_running, number, on

_CYCLES_THAT_PROVE_IT = 2
# A cycle may take 20 min before the negotiator gives it up.
_RECENT_SECONDS = 1500
_NO_TALK = (
    "Read SchedLog there. If it refuses the negotiator, look at ALLOW_NEGOTIATOR and the security settings; "
    "if it has no line of it, the schedd is stuck or too busy."
)


class Signs(NamedTuple):
    """What is known of the way from one negotiator's host to one schedd."""

    logged: Json
    # Why a connection cannot be made, where that is the trouble.
    no_connection: str
    keeps_it_waiting: bool


@check(
    "schedd.unreachable",
    severity=CRITICAL,
    per=POOL,
    needs=["dispatchers"],
    uses=["negotiator_waits", "schedd_links", "queues", "daemons", "collectors"],
    finds="A schedd that the negotiator cannot connect to or gets no answer from, and the host from which that "
    "fails. A warning while no job waits.",
    silent_on="One failed cycle, as when a schedd restarts; a schedd behind CCB; one that only refuses the audit.",
    advice="Let the central manager connect to this port of the access point: look at the firewalls on both and "
    "between them, and at the address that the schedd advertises. Where no port can be opened, set CCB_ADDRESS.",
)
def unreachable(pool: Pool, policy: Policy) -> Results:
    ads = pool.section(Dispatchers)["schedds"]
    for origin, waits in _negotiators(pool).items():
        blind_spot = _why_unread(pool, origin, waits)
        for schedd in ads + _without_ads(waits, ads):
            finding = _judge(pool, origin, waits, schedd)
            if finding:
                yield finding
            elif blind_spot and _has_idle_jobs(pool, schedd):
                reason = f"jobs are idle, and the negotiator's log on {origin} was not read: {blind_spot}"
                yield Unknown(reason, pool.host_name(machine_in(schedd)))


def _why_unread(pool: Pool, origin: str, waits: Json) -> str:
    negotiator = member_running(pool, "NEGOTIATOR", origin)
    if negotiator is None:
        return "that host was not audited"
    return negotiator.why_missing(NegotiatorWaits) or "; ".join(waits["gaps"])


def _queue_of(pool: Pool, schedd: Json) -> Json:
    queue: Json = (pool.optional(Queues) or {}).get("schedds", {}).get(schedd["Name"], {})
    return queue


def _has_idle_jobs(pool: Pool, schedd: Json) -> bool:
    """The ad may be five minutes old, so the queue counts where it was read."""
    return bool(_queue_of(pool, schedd).get("idle", number(schedd, "TotalIdleJobs")))


def _negotiators(pool: Pool) -> Dict[str, Json]:
    """The `negotiator_waits` of each machine with a negotiator; empty where it was not read."""
    advertised: Dict[str, Json] = {machine_in(ad): {} for ad in pool.section(Dispatchers)["negotiators"]}
    audited = {member.machine: member.optional(NegotiatorWaits) or {} for member in pool.running("NEGOTIATOR")}
    return {**advertised, **audited}


def _without_ads(waits: Json, ads: List[Json]) -> List[Json]:
    """Stand-ins for schedds that only the log names. An old address of one that has an ad is no such schedd."""
    hosts = {parse_endpoint(str(ad["MyAddress"])).host for ad in ads}
    stand_ins = []
    for failure in waits.get("failures", {}).values():
        endpoint = parse_endpoint(failure["address"])
        alias = re.search(r"(?:^|&)alias=([\w.-]+)", endpoint.options)
        if endpoint.host not in hosts:
            stand_ins.append({"Name": alias.group(1) if alias else endpoint.host, "MyAddress": failure["address"]})
    return stand_ins


def _judge(pool: Pool, origin: str, waits: Json, schedd: Json) -> Optional[Finding]:
    negotiator, key = member_running(pool, "NEGOTIATOR", origin), daemon_key(str(schedd["MyAddress"]))
    now = negotiator.now if negotiator else pool.now
    logged = waits.get("failures", {}).get(key, {})
    logged = logged if now - logged.get("at", 0) <= _RECENT_SECONDS else {}
    links = pool.optional(ScheddLinks) or {"from": ""}
    tried = links["schedds"].get(schedd["Name"], {}).get("no_connection", "") if links["from"] == origin else ""
    is_connecting = key.partition("/")[0] in waits.get("connecting", []) and not _is_a_collector(pool, key)
    queue = _queue_of(pool, schedd)
    is_suspect = bool(logged or tried or ("did not finish" in queue.get("error", "") and schedd.get("TotalIdleJobs")))
    is_awaited = is_connecting or (is_suspect and awaited_by(negotiator) in (key, "schedds"))
    gave_up_during_the_audit = logged.get("at", 0) >= now
    signs = Signs(
        logged=logged,
        no_connection=logged.get("no_connection") or tried or ("no answer" if is_connecting else ""),
        keeps_it_waiting=(is_awaited or gave_up_during_the_audit) and bool(waits.get("silent")),
    )
    # Where the schedd was not seen alive, its ad may be all that is left of it.
    is_alive = bool(queue) and "error" not in queue
    is_proven = logged.get("cycles", 0) >= _CYCLES_THAT_PROVE_IT or (tried and (logged or is_awaited or is_alive))
    return _finding(pool, origin, schedd, signs) if is_proven or signs.keeps_it_waiting else None


def _is_a_collector(pool: Pool, key: str) -> bool:
    """A schedd may share its port with a collector, and a connection to it is then no sign of either."""
    host = key.rpartition(":")[0]
    return any(host in link["addresses"] for member in pool.running("NEGOTIATOR") for link in member.links)


def _finding(pool: Pool, origin: str, schedd: Json, signs: Signs) -> Finding:
    machine, endpoint = machine_in(schedd), parse_endpoint(str(schedd["MyAddress"]))
    member, negotiator = member_running(pool, "SCHEDD", machine), member_running(pool, "NEGOTIATOR", origin)
    jobs_wait = bool(signs.logged or signs.keeps_it_waiting or _has_idle_jobs(pool, schedd))
    if signs.no_connection:
        summary = f"The schedd {schedd['Name']} cannot be reached from {origin}, where the negotiator runs."
        details = [f"To connect from there to {endpoint.host} port {endpoint.port} fails: {signs.no_connection}."]
    else:
        summary = f"The negotiator on {origin} can connect to the schedd {schedd['Name']}, but gets no jobs from it."
        details = []
    details.append("None of its idle jobs is matched." if jobs_wait else "No job submitted there will be matched.")
    if signs.keeps_it_waiting:
        details.append("The negotiator only waits for it, and meanwhile answers nobody and matches no other job.")
    if signs.logged:
        cycles = count(signs.logged["cycles"], "cycle") if signs.logged["cycles"] > 1 else "cycle"
        details.append(f"It failed in the last {cycles}: {signs.logged['line']}")
    silence = [negotiator.tag(state, "NEGOTIATOR") for state in ("down", "is-down")] if negotiator else []
    finding = Finding(
        subject=schedd["Name"],
        cause=f"{schedd['Name']} from {origin}",
        severity=CRITICAL if jobs_wait else WARNING,
        summary=summary,
        details=details,
        evidence={"schedd": schedd["Name"], "address": f"{endpoint.host}:{endpoint.port}", "from": origin},
        advice="" if signs.no_connection else _NO_TALK,
        explains=silence if signs.keeps_it_waiting else [],
        symptom_of=[member.tag("is-down", "SCHEDD")] if member else [],
    )
    return on(pool, machine, finding)
