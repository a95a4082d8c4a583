"""Which setting governs an access level, and whom a list names."""

import fnmatch
import ipaddress
from typing import Iterator, List, Optional, Set, Tuple

from ...condor.addresses import parse_endpoint
from ...condor.config import Config, Knob, split_list
from ..views import Instance

ADVERTISE = ["ADVERTISE_MASTER", "ADVERTISE_STARTD", "ADVERTISE_SCHEDD"]
# Whoever has one of these levels has the lesser one too, whatever its own setting says.
_IMPLIED_BY = {
    "WRITE": ["ADMINISTRATOR", "DAEMON"],
    "READ": ["WRITE", "ADMINISTRATOR", "DAEMON", "NEGOTIATOR", "CONFIG"],
}
DAEMON_IDENTITY = r"(?:condor|condor_pool|root|submit-side|execute-side|negotiator-side)(?:@.*)?"


def level_setting(config: Config, pattern: str, level: str) -> Optional[Knob]:
    """The first that is not empty along HTCondor's fallback. Only ALLOW and DENY have a form for each daemon."""
    chain = [level, "DAEMON"] if level in ADVERTISE else [level]
    if "DAEMON" in chain and config.flag("LEGACY_ALLOW_SEMANTICS", False):
        chain.append("WRITE")
    endings = [""] if pattern.startswith("SEC_") else [f"_{config.subsystem}", ""]
    names = (pattern.format(link) + ending for link in [*chain, "DEFAULT"] for ending in endings)
    return next((config.knob(name) for name in names if config.value(name)), None)


def security_setting(config: Config, level: str, feature: str) -> Optional[Knob]:
    return level_setting(config, f"SEC_{{}}_{feature}", level)


def lists_that_imply(config: Config, level: str) -> List[Knob]:
    return list(filter(None, (level_setting(config, "ALLOW_{}", greater) for greater in _IMPLIED_BY.get(level, []))))


def is_everyone(knob: Optional[Knob]) -> bool:
    return knob is not None and knob.value.strip() in ("*", "*/*")


def users_and_hosts(knob: Optional[Knob]) -> Iterator[Tuple[str, str]]:
    """`user/host`, where either half may be left out and a host may be a network with a slash of its own."""
    for entry in split_list(knob.value if knob else ""):
        user, slash, host = entry.partition("/")
        if "@" in user or (slash and user == "*"):
            yield user, host or "*"
        else:
            yield "*", entry


def own_addresses(instance: Instance) -> Set[str]:
    own = {parse_endpoint(daemon["address"]).host for daemon in instance.daemons if daemon["address"]}
    return own | {"127.0.0.1", "::1"} if instance.daemon_list else own


def is_host(instance: Instance, pattern: str, address: str) -> bool:
    try:
        return ipaddress.ip_address(address) in ipaddress.ip_network(pattern, strict=False)
    except ValueError:
        return any(fnmatch.fnmatch(name, pattern or "*") for name in (address, instance.machine))
