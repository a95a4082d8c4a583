"""What each machine's cores do: the collectors' word, corrected by the nodes that were audited."""

from typing import Dict, List, NamedTuple, Optional, Sequence

from ...model.resources import Resources, summed
from ...model.sections.capacity import BROKEN, OFFLINE_GPUS, SHUTTING_DOWN, Capacity, ClosedPart, Closure, MachineUse
from ...model.sections.node import Daemons
from ...system.grouping import grouped
from ..node.turned_off import master_ended_in_order
from ..views import Instance, Pool
from .start_sources import is_machines_attribute

STALE = "the startd is not running, and its ads in the collector are stale"
_HELPERS = {"MASTER", "SHARED_PORT", "KBDD"}


class MachineAccount(NamedTuple):
    machine: str
    # Its name in findings.
    host: str
    busy: Resources
    free: Resources
    closed: List[ClosedPart]
    # Whether any of its slots takes jobs, now or when it has room.
    is_open: bool
    # The audited instance that runs its startd.
    node: Optional[Instance]
    # What the collectors say of it.
    advertised: MachineUse

    @property
    def closures(self) -> List[Closure]:
        """Those that will not pass come first, and then the largest. An offline GPU closes no slot."""
        of_slots = (part for part in self.closed if part["closure"].get("remark") != OFFLINE_GPUS)
        parts = sorted(of_slots, key=lambda part: (part["closure"]["passes"], -part["amount"][0]))
        return [part["closure"] for part in parts]


def startds_of(pool: Pool) -> Dict[str, List[Instance]]:
    return grouped(pool.running("STARTD"), lambda member: member.machine)


def hosts_without_a_daemon(pool: Pool) -> List[Instance]:
    """Where no host lists STARTD, those whose master is told to start nothing. They can be meant for nothing else."""

    def has_no_use(member: Instance) -> bool:
        has_a_master = any(daemon["name"] == "MASTER" and daemon["pid"] for daemon in member.daemons)
        submits_remotely = bool(member.config().value("SCHEDD_HOST"))
        return has_a_master and _HELPERS.issuperset(member.daemon_list) and not submits_remotely and not member.personal

    return [] if pool.running("STARTD") else list(filter(has_no_use, pool.members))


def account_of(pool: Pool, believe_nodes: bool = True) -> Dict[str, MachineAccount]:
    """By machine. The pool must have its `capacity` section."""
    startds = startds_of(pool) if believe_nodes else {}
    uses = pool.section(Capacity)["machines"]
    return {use["machine"]: _account(pool, use, startds.get(use["machine"], [])) for use in uses}


def _account(pool: Pool, use: MachineUse, startds: List[Instance]) -> MachineAccount:
    machine, node = use["machine"], startds[0] if startds and not use.get("pilot") else None
    stale = [_stale_closure(member, use) for member in startds] if node else []
    if stale and stale[0] and all(stale):
        everything = summed([use["busy"], use["free"], *(part["amount"] for part in use["closed"])])
        parts: List[ClosedPart] = [{"closure": stale[0], "amount": list(everything)}]
        return MachineAccount(machine, pool.host_name(machine), Resources(), Resources(), parts, False, node, use)
    closed = [part for part in use["closed"] if _holds(part["closure"], node)]
    kept_for_some_jobs: List[Sequence[float]] = [part["amount"] for part in use["closed"] if part not in closed]
    free, is_open = summed([use["free"], *kept_for_some_jobs]), use["open"] or bool(kept_for_some_jobs)
    return MachineAccount(machine, pool.host_name(machine), Resources(*use["busy"]), free, closed, is_open, node, use)


def _holds(closure: Closure, node: Optional[Instance]) -> bool:
    """A name that the slot lacks is taken for a job's, unless the node shows that it should publish it."""
    lacking = closure["clause"].get("unless_job_sets", []) if "clause" in closure else []
    return all(node and is_machines_attribute(node, name) for name in lacking)


def _stale_closure(node: Instance, use: MachineUse) -> Optional[Closure]:
    """The node was audited before the collectors were asked, so a startd may have started in between."""
    startd = next((daemon for daemon in node.daemons if daemon["name"] == "STARTD"), None)
    if startd is None or startd["pid"] is not None or use["started"] >= int(node.now):
        return None
    exits = startd["exits"]
    in_order = master_ended_in_order(node.section(Daemons)) or bool(exits and exits[-1]["clean"])
    ended = (exits[-1]["time"] if exits else None) or startd.get("ended")
    return {
        "reason": SHUTTING_DOWN if in_order else BROKEN,
        "passes": False,
        "since": int(ended) if ended and ended >= use["started"] else None,
        "remark": STALE,
    }
