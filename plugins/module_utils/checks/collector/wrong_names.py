"""A collector's name that leads a host to another address than the collector's."""

from typing import Dict, Iterator, Set

from ...condor.addresses import is_loopback, parse_endpoint
from ...model.findings import CRITICAL, Finding
from ...model.policy import Policy
from ...model.sections.collector import Link
from ...model.typed import POOL
from ...model.wording import listing
from ..declaring import check
from ..views import Instance, Pool
from .links import in_hosts_file


@check(
    "collector.wrong_name",
    severity=CRITICAL,
    per=POOL,
    uses=["collectors", "daemons"],
    finds="A host that cannot reach a collector because its name resolves there to another address than the one at "
    "which the collector runs and other hosts reach it, with the line of /etc/hosts if that gives it.",
    silent_on="Another address that works; a collector that is down.",
    advice="Correct the name in /etc/hosts or at the name server, and reconfigure. A daemon keeps the address that it "
    "has, so the fault may show only after a restart.",
)
def wrong_name(pool: Pool, policy: Policy) -> Iterator[Finding]:
    failing = [(member, link) for member in pool.members for link in member.links if _leads_nowhere(link)]
    right = _right_addresses(pool) if failing else {}
    for member, link in failing:
        name, key = parse_endpoint(link["entry"]).host, member.collector_key(link["entry"])
        known = right.get(key, set())
        elsewhere = sorted(address for address in known if not is_loopback(address))
        if elsewhere and _only_own(member, key, known).isdisjoint(link["addresses"]):
            yield Finding(
                host=member.host.name,
                instance=member.name,
                subject=name,
                summary=f"The name {name} resolves to {listing(link['addresses'])} here, but that collector is at "
                f"{listing(elsewhere)}.",
                details=in_hosts_file(link),
                evidence={"name": name, "addresses": link["addresses"], "collector_at": elsewhere},
                explains=[member.tag("collector-port", key)],
            )


def _leads_nowhere(link: Link) -> bool:
    is_a_name = parse_endpoint(link["entry"]).host not in link["addresses"]
    return bool(link["failure"] and link["addresses"]) and is_a_name


def _only_own(member: Instance, key: str, known: Set[str]) -> Set[str]:
    """A loopback address is right on the collector's own host, and only there."""
    if "COLLECTOR" in member.daemon_list and key.startswith(f"{member.machine}:"):
        return known.union(filter(is_loopback, (address for link in member.links for address in link["addresses"])))
    return {address for address in known if not is_loopback(address)}


def _right_addresses(pool: Pool) -> Dict[str, Set[str]]:
    """By the key of each collector that is known to be at work."""
    right: Dict[str, Set[str]] = {}
    for member in pool.members:
        for link in member.links:
            # One that refuses a host's credential is still the collector.
            is_reached = link["failure"] is None or link["failure"]["kind"] in ("authentication", "authorization")
            if is_reached:
                right.setdefault(member.collector_key(link["entry"]), set()).update(link["addresses"])
        for daemon in member.daemons:
            own = parse_endpoint(daemon["address"])
            if daemon["name"] == "COLLECTOR" and daemon["pid"] and own.host:
                right.setdefault(f"{member.machine}:{own.port}", set()).add(own.host)
    return right
