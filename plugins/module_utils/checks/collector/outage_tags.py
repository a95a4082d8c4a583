"""The tags that join a collector's silence to its cause."""

from typing import Dict, List, Optional

from ...condor.addresses import parse_endpoint
from ..views import Fleet, Host, Instance

# One that is DYING ran when its host was read, but the audit's own request may have ended it since.
DOWN, DYING = "down", "dying"
# One that reads a bad setting only for some requests is up between them.
_JUST_CRASHED_SECONDS = 600


def outage_tag(state: str, place: str) -> str:
    return f"collector-{state}/{place}"


def cannot_reach_tag(host: Host, key: str) -> str:
    return f"{host.name}/cannot-reach/{key}"


def tags_of_lost_collector(host: Host, key: str) -> List[str]:
    """Of the findings that say why nothing on this host gets an answer from that collector."""
    return [outage_tag(DOWN, key), cannot_reach_tag(host, key)]


def tags_of_total_loss(member: Optional[Instance]) -> List[str]:
    """The same, where it reaches none of its collectors."""
    if not member or not all(link["failure"] for link in member.links):
        return []
    return [cannot_reach_tag(member.host, member.collector_key(link["entry"])) for link in member.links]


def timed_out_collectors(member: Instance) -> List[str]:
    return [link["entry"] for link in member.links if link["failure"] and link["failure"]["kind"] == "timeout"]


def no_daemon_starts_tag(machine: str) -> str:
    """For a fault that leaves the host's settings, and so its collector's port, unknown."""
    return f"no-daemon-starts/{machine}"


def no_agreement_tag(machine: str) -> str:
    """For security settings of that machine on which a connection's two ends cannot agree. The server hangs up."""
    return f"no-agreement/{machine}"


def tags_of_own_collector(instance: Instance, state: str = DOWN) -> List[str]:
    addresses = {parse_endpoint(local["address"]).host for local in instance.daemons if local["address"]}
    ports = {instance.collector_key(entry).rpartition(":")[2] for entry in instance.config().items("COLLECTOR_HOST")}
    return [outage_tag(state, f"{host}:{port}") for host in (instance.machine, *addresses) for port in ports]


def implied_outages(fleet: Fleet) -> Dict[str, List[str]]:
    """What would explain a collector's being down explains its silence too, also before it counts as down."""
    managers = (instance for instance in fleet.instances if "COLLECTOR" in instance.daemon_list)
    return {each.tag("down", "COLLECTOR"): tags_of_own_collector(each, _state_of(each)) for each in managers}


def _state_of(manager: Instance) -> str:
    is_absent = any(daemon["name"] == "COLLECTOR" and not daemon["pid"] for daemon in manager.daemons)
    ages = (manager.now - crash["time"] for crash in manager.crashes if crash["crashed"] == "COLLECTOR")
    return DOWN if is_absent or any(age <= _JUST_CRASHED_SECONDS for age in ages) else DYING
