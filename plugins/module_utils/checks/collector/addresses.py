"""Can the other hosts use the address that a daemon advertises?"""

import ipaddress
import re
from typing import Dict, List, NamedTuple, Optional, Set, Union

from ...condor.addresses import parse_endpoint
from ...model.findings import CRITICAL, WARNING, Finding, Outcomes, Unknown
from ...model.policy import Policy
from ...model.sections.collector import Link
from ...model.sections.node import OFF
from ...model.typed import POOL
from ...model.wording import listing
from ..config.site_settings import quoted
from ..declaring import check
from ..node.turned_off import switch_of
from ..views import AD_TYPES, Instance, Pool

Address = Union[ipaddress.IPv4Address, ipaddress.IPv6Address]

_DAEMON_OF = {ad_type: daemon for daemon, ad_type in AD_TYPES.items()}
_PORT_ADVICE = (
    "It has no port until the shared port daemon is up, and for up to a minute after. SharedPortLog and MasterLog say "
    "what has kept that daemon from starting."
)
# A daemon without a port looks for the shared port daemon's address once a minute.
_PORT_RETRY_SECONDS = 65
_DECIDING = ("NETWORK_INTERFACE", "NETWORK_HOSTNAME", "TCP_FORWARDING_HOST", "BIND_ALL_INTERFACES", "SHARED_PORT_PORT")


class Fault(NamedTuple):
    kind: str
    text: str


@check(
    "collector.bad_address",
    severity=CRITICAL,
    per=POOL,
    needs=["daemon_ads"],
    uses=["daemons", "collectors"],
    finds="A daemon that advertises a loopback address or port 0 in a pool of several hosts; one that advertises a "
    "private address which is neither its way to the collector nor on a network of another host (a warning).",
    silent_on="A pool of one host; a daemon behind CCB or TCP_FORWARDING_HOST; a second network that the pool shares. "
    "Port 0 in the minute after a late start of the shared port daemon is unknown.",
    advice="Set NETWORK_INTERFACE to the address that the other hosts reach, and see that the host's name does not "
    "resolve to a loopback address. It takes a restart, so drain the host first.",
)
def bad_address(pool: Pool, policy: Policy) -> Outcomes:
    yield from (Unknown(sample["error"]) for sample in pool.samples.values() if "error" in sample)
    advertised = _advertised(pool)
    neighbours: Dict[str, Set[Address]] = {}
    for sinful in {sinful for daemons in advertised.values() for sinful in daemons.values()}:
        for address in _addresses(sinful):
            neighbours.setdefault(_network(address), set()).add(address)
    for machine, daemons in advertised.items():
        member = pool.member(machine)
        alone = len(advertised) == 1 and not (member and any(map(_is_remote, member.links)))
        faults = {name: _fault(text, member, neighbours) for name, text in daemons.items() if not alone}
        for fault in dict.fromkeys(filter(None, faults.values())):
            affected = {name: daemons[name] for name in faults if faults[name] == fault}
            if member and fault.kind == "port" and _is_about_to_get_a_port(member, affected):
                late = listing(sorted(map(str.lower, affected)))
                reason = f"the shared port daemon started late, and the {late} may take a minute to learn its port"
                yield Unknown(reason, member.host.name)
            else:
                yield _finding(pool, machine, fault, affected)


def _is_about_to_get_a_port(member: Instance, portless: Dict[str, str]) -> bool:
    """Every daemon that has the shared port got it after these had started, and within the last minute."""
    running = [(each, parse_endpoint(each["address"])) for each in member.daemons if each["pid"]]
    before = [each["started"] or 0 for each, _ in running if each["name"] in portless]
    after = [each["started"] or 0 for each, endpoint in running if endpoint.port and endpoint.socket_name]
    return bool(before and after) and min(after) > max(*before, member.now - _PORT_RETRY_SECONDS)


def _advertised(pool: Pool) -> Dict[str, Dict[str, str]]:
    """By machine and daemon. What a daemon says now beats an ad, which may be from before a restart."""
    found: Dict[str, Dict[str, str]] = {}
    ads = [ad for sample in pool.samples.values() for ad in sample.get("ads", [])]
    for ad in sorted(ads, key=lambda ad: ad.get("LastHeardFrom") or 0):
        if ad["MyType"] in _DAEMON_OF and isinstance(ad.get("MyAddress"), str) and not ad.get("Offline"):
            machine = str(ad.get("Machine", ad.get("Name"))).lower()
            found.setdefault(machine, {})[_DAEMON_OF[ad["MyType"]]] = ad["MyAddress"]
    for member in pool.members:
        known = found.setdefault(member.machine, {})
        for daemon in member.daemons:
            name, address = daemon["name"], daemon["address"]
            same_socket = parse_endpoint(known.get(name, "")).socket_name == parse_endpoint(address).socket_name
            is_second = member.subsystems.get(name) in AD_TYPES and parse_endpoint(address).port
            if is_second or (name in AD_TYPES and address and not (name in known and same_socket)):
                known[name] = address
    return found


def _addresses(sinful: str) -> List[Address]:
    """The first address, and those under `addrs=`, where a hyphen stands for a colon."""
    endpoint = parse_endpoint(sinful)
    listed = "".join(re.findall(r"(?:^|&)addrs=([^&]*)", endpoint.options)).split("+")
    texts = [endpoint.host, *(entry.rpartition("-")[0].strip("[]").replace("-", ":") for entry in listed)]
    return list(dict.fromkeys(filter(None, map(_ip, texts))))


def _ip(text: str) -> Optional[Address]:
    try:
        return ipaddress.ip_address(text)
    except ValueError:
        return None


def _network(address: Address) -> str:
    return address.packed[: 2 if address.version == 4 else 6].hex()


def _is_remote(link: Link) -> bool:
    others = (address for address in map(_ip, link["addresses"]) if address and not address.is_loopback)
    return link["method"] != "FAMILY" and any(str(address) != link.get("local_address") for address in others)


def _fault(sinful: str, member: Optional[Instance], neighbours: Dict[str, Set[Address]]) -> Optional[Fault]:
    endpoint, addresses = parse_endpoint(sinful), _addresses(sinful)
    if "CCBID=" in endpoint.options or not addresses:
        return None
    if endpoint.port == 0:
        # A master that was started with START_DAEMONS = False has no shared port daemon, and so no port.
        is_switched_off = member and switch_of(member)["state"] == OFF
        return None if is_switched_off else Fault("port", "port 0, where nobody can connect")
    if all(address.is_loopback or address.is_unspecified for address in addresses):
        return Fault("loopback", f"{addresses[0]}, which leads every other host to itself")
    if member is None or member.config().value("TCP_FORWARDING_HOST"):
        return None
    sources = [_ip(link.get("local_address", "")) for link in member.links if _is_remote(link)]
    routable = [address for address in addresses if not address.is_loopback]
    has_neighbours = any(len(neighbours[_network(address)]) > 1 for address in routable)
    if not any(sources) or has_neighbours or any(address.is_global or address in sources for address in routable):
        return None
    return Fault("interface", f"{addresses[0]}, but this host reaches its collector from {next(filter(None, sources))}")


def _finding(pool: Pool, machine: str, fault: Fault, daemons: Dict[str, str]) -> Finding:
    member = pool.member(machine)
    settings = [knob for knob in map(member.config().knob, _DECIDING) if knob and knob.file] if member else []
    verb = "advertises" if len(daemons) == 1 else "advertise"
    endpoint = parse_endpoint(next(iter(daemons.values())))
    is_private, has_no_port = fault.kind == "interface", fault.kind == "port"
    return Finding(
        host=pool.host_name(machine),
        instance=member.name if member else "",
        subject=f"{endpoint.host}:{endpoint.port}",
        cause=fault.kind,
        severity=WARNING if is_private or list(daemons) == ["MASTER"] else CRITICAL,
        summary=f"The {listing(sorted(map(str.lower, daemons)))} {verb} {fault.text}.",
        details=[
            "No other host of the pool is on that network." if is_private else "Other hosts cannot reach it.",
            *map(quoted, settings),
        ],
        evidence={**(settings[0].evidence() if settings else {}), "problem": fault.kind, "addresses": daemons},
        advice=_PORT_ADVICE if has_no_port else "",
        explains=[member.tag("absent"), member.tag("address")] if member else [],
        symptom_of=[member.tag("port"), member.tag("down", "SHARED_PORT")] if member and has_no_port else [],
    )
