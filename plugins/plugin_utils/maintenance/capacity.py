"""How many of a pool's execute nodes are out of service, and how many may be."""

from dataclasses import dataclass, field

from ...module_utils.checks.views import inventory_name
from ...module_utils.model.sections.maintenance import Census
from ...module_utils.model.snapshot import Json
from ...module_utils.model.wording import count, listing
from ..reports.text import fold_hosts
from .nodes import AWAY, BYSTANDER, PENDING, WAITING, WORKING, Node, is_recent
from .request import allowed_of

# A collector that has restarted hears from every startd within two of their usual intervals.
UNHEARD_SECONDS = 600


@dataclass
class Capacity:
    """Hosts go by their names in the inventory, where they have one."""

    allowed: int
    size: int
    # Why each is out.
    out: dict[str, str] = field(default_factory=dict)
    # Those of them that neither this campaign nor time will bring back.
    lasting: set[str] = field(default_factory=set)
    # Those that this campaign has closed, and those of them on which it has failed.
    ours: set[str] = field(default_factory=set)
    failed: set[str] = field(default_factory=set)
    without_ad: set[str] = field(default_factory=set)
    busy: set[str] = field(default_factory=set)
    machine_of: dict[str, str] = field(default_factory=dict)

    @property
    def room(self) -> int:
        return max(0, self.allowed - len(self.out))

    @property
    def is_full_for_good(self) -> bool:
        return len(self.lasting) >= self.allowed

    def describe(self, hosts: set[str]) -> str:
        alike: dict[str, list[str]] = {}
        for host in sorted(hosts):
            alike.setdefault(self.out[host], []).append(host)
        named = listing((f"{fold_hosts(names)} ({why})" for why, names in alike.items()), 12)
        are = f"{len(hosts):,} {'is' if len(hosts) == 1 else 'are'} out already: {named}" if hosts else "none is"
        return (
            f"medic_max_closed lets {self.allowed:,} of {count(self.size, 'execute node')} be out of service, and {are}"
        )

    def known_out(self, host: str) -> list[str]:
        """For the node's own last count. It names itself only if it is out whatever any run does."""
        return [self.machine_of.get(name, name) for name in self.out if name != host or name in self.lasting]


def measure(census: Census, nodes: list[Node], pool: Json, run: Json, campaign: str, now: float) -> Capacity:
    """`pool` has its `look_alikes`, and keeps in `heard` when each machine was last known to be up."""
    inventory = {name.lower(): name for name in run["inventory"]}
    domains = {node.machine.partition(".")[2] for node in nodes}
    own = {node.machine: node.host for node in reversed(nodes) if node.machine}

    def host_of(machine: str) -> str:
        return own.get(machine) or inventory_name(machine, inventory, domains)

    machines = {host_of(name): machine for name, machine in census["machines"].items()}
    others, heard = set(map(host_of, census["others"])), pool["heard"]
    heard.update({host: now for host, machine in machines.items() if machine["has_ad"]})
    for node in (node for node in nodes if node.executes and node.asked_at and not node.why_down):
        heard.setdefault(node.host, now)
    expected = {*heard, *pool["look_alikes"], *(node.host for node in nodes if node.executes)}
    missing = expected - set(machines) - (others - {node.host for node in nodes if node.executes and node.machine})
    size = len(machines) + len(missing)
    capacity = Capacity(allowed_of(run["settings"]["max_closed"], size), size)
    capacity.machine_of = {host_of(name): name for name in (*own, *census["machines"])}

    for host, machine in machines.items():
        capacity.busy.update([host] if machine["busy"] else [])
        capacity.without_ad.update([] if machine["has_ad"] else [host])
        if machine["why_out"]:
            is_ours = bool(campaign) and machine["campaign"] == campaign
            capacity.out[host] = machine["why_out"]
            capacity.ours.update([host] if is_ours else [])
            capacity.failed.update([host] if is_ours and machine["failed"] else [])
            will_return = machine["passing"] or (is_ours and not machine["failed"])
            capacity.lasting.update([] if will_return else [host])
    for host in missing:
        capacity.out[host] = "no collector has its ad"
        capacity.lasting.update([] if now - heard.get(host, 0) < UNHEARD_SECONDS else [host])
    for node in (node for node in nodes if node.executes and node.host not in others - set(machines)):
        _add_own_word(capacity, node, campaign)
    return capacity


def _add_own_word(capacity: Capacity, node: Node, campaign: str) -> None:
    """An ad outlives a crash, and follows a closure late."""
    if node.state in (WAITING, WORKING, AWAY):
        capacity.out[node.host] = "closed by this campaign"
        capacity.lasting.discard(node.host)
    elif node.host not in capacity.out and node.state not in (BYSTANDER, PENDING):
        # Another run, or a person, may have opened it since it was asked.
        outage = node.outage if is_recent(node) else None
        closed = outage and f"closed: {outage['reason']}"
        why = closed or node.why_down or ("" if node.machine else "it cannot be reached")
        if why:
            capacity.out[node.host] = why
            will_return = outage is not None and "worker" in outage and outage["campaign"] == campaign
            capacity.lasting.update([] if will_return else [node.host])
