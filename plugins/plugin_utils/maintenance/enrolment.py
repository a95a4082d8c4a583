"""Which of the run's hosts take part, and as what."""

import re
from collections.abc import Mapping

from ...module_utils.checks.views import Fleet, Host, inventory_name
from ...module_utils.model.snapshot import Json
from ..repairs.planning import names_of_same_machine
from ..run.host_patterns import HostPatterns
from .nodes import ACCESS_POINT, BYSTANDER, CENTRAL_MANAGER, EXECUTE_POINT, NOT_STARTED, Node

NOT_NAMED = "it cannot be emptied, and the run does not name it"
_MANAGERS = {"COLLECTOR", "NEGOTIATOR", "HAD"}


def enrol(fleet: Fleet, run: Json, terms: list[str], patterns: HostPatterns) -> list[Node]:
    """`terms` are those of --limit and medic_hosts."""
    pools = {id(member): pool.name for pool in fleet.pools for member in pool.members}
    nodes, aliases = [node_of(host, pools) for host in fleet.hosts], names_of_same_machine(fleet)
    named = _named(nodes, terms, patterns)
    for node, host in zip(nodes, fleet.hosts, strict=True):
        is_server = node.role != EXECUTE_POINT
        node.is_excused = host.name in run["maintenance"] and bool(run["settings"]["tasks"])
        if host.unreachable and not node.is_excused:
            node.end(NOT_STARTED, f"it could not be reached: {host.unreachable}", at_fault=True)
        elif not host.unreachable and (not host.instances or aliases[host.name][0] != host.name):
            node.end(BYSTANDER)
            node.executes = False
        elif is_server and named.isdisjoint(aliases[host.name]):
            node.end(BYSTANDER, NOT_NAMED)
        elif node.is_excused:
            node.end(NOT_STARTED, "it is in medic_maintenance")
    return nodes


def node_of(host: Host, pools: Mapping[int, str]) -> Node:
    instances = [instance for instance in host.instances if not instance.personal] or host.instances
    if not instances:
        return Node(host.name, executes=bool(host.unreachable))
    programs = {
        name if name in ("SCHEDD", "STARTD", *_MANAGERS) else instance.config().value(name).rpartition("_")[2].upper()
        for instance in instances
        for name in instance.daemon_list
    }
    executes = "STARTD" in programs or not programs
    # A host with neither slots nor a queue, such as a credd's, cannot be emptied either.
    role = CENTRAL_MANAGER if programs & _MANAGERS else ACCESS_POINT if "SCHEDD" in programs or not executes else None
    first = instances[0]
    return Node(
        host.name,
        role=EXECUTE_POINT if role is None else role,
        executes=executes,
        pool=pools.get(id(first), ""),
        config=first.config_path,
        machine=first.machine,
    )


def _named(nodes: list[Node], terms: list[str], patterns: HostPatterns) -> set[str]:
    """A group or a glob names its hosts only if it holds no execute node. Otherwise it means the pool."""
    execute_points = {node.host for node in nodes if node.role == EXECUTE_POINT and node.executes}
    named: set[str] = set()
    for term in (term for term in terms if term[0] not in "!&@" and term not in ("all", "*", "ungrouped")):
        hosts = patterns.resolve("--limit", [term], strict=False)
        named.update(hosts if execute_points.isdisjoint(hosts) else [])
    return named


def look_alikes(nodes: list[Node], run: Json, groups: Mapping[str, list[str]]) -> list[str]:
    """The inventory's hosts outside the run that are named and grouped like these execute nodes.

    If no collector knows one, it is taken for a node that is down. Nothing else tells of a reboot outside --limit.
    """
    groups_of: dict[str, set[str]] = {}
    for group, hosts in groups.items():
        for host in hosts:
            groups_of.setdefault(str(host), set()).add(str(group))

    def kind(host: str) -> tuple[str, frozenset[str]]:
        return re.sub(r"[0-9]+", "0", host.lower()), frozenset(groups_of.get(host, ()))

    def goes_by_its_name(node: Node) -> bool:
        domains = [node.machine.partition(".")[2]]
        return inventory_name(node.machine, {node.host.lower(): node.host}, domains) == node.host

    kinds = {kind(node.host) for node in nodes if node.executes and goes_by_its_name(node)}
    return [host for host in set(run["inventory"]) - set(run["hosts"]) if kind(host) in kinds]
