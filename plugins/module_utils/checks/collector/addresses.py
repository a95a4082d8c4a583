"""Can the other hosts use the address that a daemon advertises?"""

import ipaddress
import re
from typing import Dict, Iterator, List, NamedTuple, Optional, Set, Union

from ...condor.addresses import parse_endpoint
from ...model.findings import CRITICAL, WARNING, Finding, Unknown
from ...model.policy import Policy
from ...model.sections.collector import DaemonAds
from ...model.sections.node import Daemons
from ...model.snapshot import Json
from ...model.typed import POOL
from ...model.wording import listing
from ..config.site_settings import quoted
from ..declaring import check
from ..views import AD_TYPES, Instance, Pool

Address = Union[ipaddress.IPv4Address, ipaddress.IPv6Address]

_DAEMON_OF = {ad_type: daemon for daemon, ad_type in AD_TYPES.items()}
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
    silent_on="A pool of one host; a daemon behind CCB or TCP_FORWARDING_HOST; a second network that the pool shares.",
    advice="Set NETWORK_INTERFACE to the address that the other hosts reach, and see that the host's name does not "
    "resolve to a loopback address. It takes a restart, so drain the host first.",
)
def bad_address(pool: Pool, policy: Policy) -> Iterator[Union[Finding, Unknown]]:
    samples = pool.section(DaemonAds)["collectors"].values()
    yield from (Unknown(sample["error"]) for sample in samples if "error" in sample)
    advertised = _advertised(pool)
    neighbours: Dict[str, Set[Address]] = {}
    for address in {each for daemons in advertised.values() for text in daemons.values() for each in _addresses(text)}:
        neighbours.setdefault(_network(address), set()).add(address)
    for machine, daemons in advertised.items():
        member = pool.member(machine)
        alone = len(advertised) == 1 and not (member and any(map(_is_remote, member.links)))
        faults = {name: _fault(text, member, neighbours) for name, text in daemons.items() if not alone}
        for fault in dict.fromkeys(filter(None, faults.values())):
            affected = {name: daemons[name] for name, each in faults.items() if each == fault}
            yield _finding(pool, machine, fault, affected)


def _advertised(pool: Pool) -> Dict[str, Dict[str, str]]:
    """By machine and daemon. What a daemon says now beats an ad, which may be from before a restart."""
    found: Dict[str, Dict[str, str]] = {}
    ads = [ad for sample in pool.section(DaemonAds)["collectors"].values() for ad in sample.get("ads", [])]
    for ad in sorted(ads, key=lambda ad: ad.get("LastHeardFrom") or 0):
        if ad["MyType"] in _DAEMON_OF and isinstance(ad.get("MyAddress"), str) and not ad.get("Offline"):
            found.setdefault(str(ad.get("Machine", ad.get("Name"))).lower(), {})[_DAEMON_OF[ad["MyType"]]] = ad[
                "MyAddress"
            ]
    for member in pool.members:
        known = found.setdefault(member.machine, {})
        for daemon in (member.optional(Daemons) or {}).get("daemons", []):
            ad_is_current = (
                parse_endpoint(known.get(daemon["name"], "")).socket_name
                == parse_endpoint(daemon["address"]).socket_name
            )
            if daemon["name"] in AD_TYPES and daemon["address"] and not (daemon["name"] in known and ad_is_current):
                known[daemon["name"]] = daemon["address"]
    return found


def _addresses(sinful: str) -> List[Address]:
    """The first address, and those under `addrs=`, where a hyphen stands for a colon."""
    endpoint = parse_endpoint(sinful)
    listed = "".join(re.findall(r"(?:^|&)addrs=([^&]*)", endpoint.options)).split("+")
    texts = [endpoint.host, *(each.rpartition("-")[0].strip("[]").replace("-", ":") for each in listed)]
    return list(dict.fromkeys(filter(None, map(_ip, texts))))


def _ip(text: str) -> Optional[Address]:
    try:
        return ipaddress.ip_address(text)
    except ValueError:
        return None


def _network(address: Address) -> str:
    return address.packed[: 2 if address.version == 4 else 6].hex()


def _is_remote(link: Json) -> bool:
    addresses = list(filter(None, map(_ip, link["addresses"])))
    return (
        any(not each.is_loopback and str(each) != link.get("local_address") for each in addresses)
        and link["method"] != "FAMILY"
    )


def _fault(sinful: str, member: Optional[Instance], neighbours: Dict[str, Set[Address]]) -> Optional[Fault]:
    endpoint, addresses = parse_endpoint(sinful), _addresses(sinful)
    if "CCBID=" in endpoint.options or not addresses:
        return None
    if endpoint.port == 0:
        return None if member and _is_switched_off(member) else Fault("port", "port 0, where nobody can connect")
    if all(each.is_loopback or each.is_unspecified for each in addresses):
        return Fault("loopback", f"{addresses[0]}, which leads every other host to itself")
    if member is None or member.config().value("TCP_FORWARDING_HOST"):
        return None
    sources = [_ip(link.get("local_address", "")) for link in member.links if _is_remote(link)]
    if not any(sources):
        return None
    if any(
        each in sources or each.is_global or len(neighbours[_network(each)]) > 1
        for each in addresses
        if not each.is_loopback
    ):
        return None
    return Fault("interface", f"{addresses[0]}, but this host reaches its collector from {next(filter(None, sources))}")


def _is_switched_off(member: Instance) -> bool:
    """A master that was started with START_DAEMONS = False has no shared port daemon, and so no port."""
    return bool((member.optional(Daemons) or {}).get("switch", {}).get("state") == "off")


def _finding(pool: Pool, machine: str, fault: Fault, daemons: Dict[str, str]) -> Finding:
    member = pool.member(machine)
    settings = [knob for knob in map(member.config().knob, _DECIDING) if knob and knob.file] if member else []
    verb = "advertises" if len(daemons) == 1 else "advertise"
    return Finding(
        host=pool.host_name(machine),
        instance=member.name if member else "",
        subject=_place(next(iter(daemons.values()))),
        cause=fault.kind,
        severity=WARNING if fault.kind == "interface" or list(daemons) == ["MASTER"] else CRITICAL,
        summary=f"The {listing(sorted(map(str.lower, daemons)))} {verb} {fault.text}.",
        details=[
            "No other host of the pool is on that network."
            if fault.kind == "interface"
            else "Other hosts cannot reach it.",
            *map(quoted, settings),
        ],
        evidence={**(settings[0].evidence() if settings else {}), "problem": fault.kind, "addresses": daemons},
        explains=[member.tag("absent"), member.tag("address")] if member else [],
    )


def _place(sinful: str) -> str:
    endpoint = parse_endpoint(sinful)
    return f"{endpoint.host}:{endpoint.port}"
