"""Two hosts that are both at work, and of which one cannot connect to the other. No collector sees that."""

from collections import Counter
from typing import Dict, Iterator, List, NamedTuple, Tuple

from ...condor.addresses import parse_endpoint
from ...model.findings import CRITICAL, WARNING, Finding, Outcomes, Unknown
from ...model.policy import Policy
from ...model.sections.node import Peers, UnreachedPeer
from ...model.typed import POOL
from ...model.wording import listing
from ...system.grouping import grouped
from ..declaring import check
from ..jobs.failure_tags import cannot_start_jobs_tag
from ..views import Instance, Pool

_SHOWN = 4


class Listener(NamedTuple):
    """A machine whose daemons have listened at an address from `started` to `seen`."""

    machine: str
    started: float
    seen: float


class Cut(NamedTuple):
    caller: Instance
    machine: str
    peer: UnreachedPeer


def cut_tag(one: str, other: str) -> str:
    """For what follows from there being no connection between these machines."""
    return "/".join(["cut", *sorted((one, other))])


@check(
    "node.cut_off",
    severity=CRITICAL,
    per=POOL,
    uses=["peers", "daemons", "daemon_ads", "collectors"],
    finds="A host that cannot connect to another that is at work, as an access point to an execute node or the other "
    "way round. The audit tries only the addresses at which a daemon is failing or has lately failed.",
    silent_on="A peer that is down, has restarted or is behind CCB; a connection that works again; two hosts that have "
    "had no job for each other, which only smoke.yml can show.",
    advice="Open this port in the firewalls on both hosts and between them, and look at the route. Jobs need "
    "connections in both directions. Where none can come in to a node, set CCB_ADDRESS.",
)
def cut_off(pool: Pool, policy: Policy) -> Outcomes:
    for member in pool.members:
        if member.why_missing(Peers) and "peers" in member.document["sections"]:
            yield Unknown(member.why_missing(Peers), member.host.name)
    cuts = list(_cuts(pool))
    pairs = {tuple(sorted((cut.caller.machine, cut.machine))) for cut in cuts}
    times = Counter(machine for pair in pairs for machine in pair)

    def at_fault(cut: Cut) -> str:
        """The one that is cut off from more hosts, or else the execute node."""
        is_node = cut.peer["daemon"] in ("STARTD", "STARTER")
        ends = (cut.caller.machine, cut.machine) if is_node else (cut.machine, cut.caller.machine)
        return max(ends, key=times.__getitem__)

    for machine, own in grouped(cuts, at_fault).items():
        yield _finding(pool, machine, own)


def _cuts(pool: Pool) -> Iterator[Cut]:
    failing = [(member, peer) for member in pool.members for peer in _unreached(member)]
    listeners = _listeners(pool) if failing else {}
    for member, peer in failing:
        listener = listeners.get((peer["host"], peer["port"]))
        was_up = listener and listener.started < peer["failed_at"] <= listener.seen
        if listener and was_up and listener.machine != member.machine:
            yield Cut(member, listener.machine, peer)


def _unreached(member: Instance) -> List[UnreachedPeer]:
    """The way to a collector has its own check."""
    section = member.optional(Peers)
    collectors = {address for link in member.links if link["failure"] for address in link["addresses"]}
    return [peer for peer in section["unreached"] if peer["host"] not in collectors] if section else []


def _listeners(pool: Pool) -> Dict[Tuple[str, int], Listener]:
    """An audited host is believed, and any other by its ads."""
    found: Dict[Tuple[str, int], Listener] = {}

    def add(address: str, listener: Listener) -> None:
        endpoint = parse_endpoint(address)
        known = found.get((endpoint.host, endpoint.port))
        if "CCBID=" not in endpoint.options and (known is None or listener.seen > known.seen):
            found[endpoint.host, endpoint.port] = listener

    for ad in (ad for sample in pool.samples.values() for ad in sample.get("ads", [])):
        machine, started, heard = str(ad.get("Machine")).lower(), ad.get("DaemonStartTime"), ad.get("LastHeardFrom")
        if isinstance(started, int) and isinstance(heard, int) and not ad.get("Offline") and not pool.member(machine):
            add(str(ad.get("MyAddress")), Listener(machine, started, heard))
    for member in pool.members:
        is_port_open = all(daemon["pid"] for daemon in member.daemons if daemon["name"] == "SHARED_PORT")
        for daemon in member.daemons if is_port_open else []:
            if daemon["started"] and not daemon["not_answering"]:
                add(daemon["address"], Listener(member.machine, daemon["started"], float("inf")))
    return found


def _finding(pool: Pool, machine: str, cuts: List[Cut]) -> Finding:
    others = sorted({end for cut in cuts for end in (cut.caller.machine, cut.machine)} - {machine})
    ways = {cut.machine == machine for cut in cuts}
    if ways == {True}:
        summary = f"{listing(others)} cannot connect to {machine}."
    else:
        summary = f"{machine} cannot connect to {listing(others)}{', nor be reached from there' * (len(ways) > 1)}."
    # A negotiator only tells a node of its match, which works without.
    stops_jobs = any(cut.peer["daemon"] != "NEGOTIATOR" for cut in cuts)
    tags = [cut_tag(machine, other) for other in others]
    return Finding(
        host=pool.host_name(machine),
        subject=listing(others),
        cause="cut off",
        severity=CRITICAL if stops_jobs else WARNING,
        summary=summary,
        details=[*map(_describe, cuts[:_SHOWN]), *(["No job runs between them."] if stops_jobs else [])],
        evidence={"machine": machine, "cuts": [{"from": cut.caller.machine, **cut.peer} for cut in cuts]},
        explains=[*tags, *([cannot_start_jobs_tag(machine)] if stops_jobs else [])],
        symptom_of=[] if stops_jobs else [f"unreachable-schedd/{machine}"],
    )


def _describe(cut: Cut) -> str:
    peer = cut.peer
    return (
        f"The {peer['daemon'].lower()} on {cut.caller.machine} has failed to connect to {peer['host']} port "
        f"{peer['port']}, where HTCondor listens, and so does the audit: {peer['reason']}."
    )
