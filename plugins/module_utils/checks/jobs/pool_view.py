"""What the checks on jobs share: the pool's schedds, the hosts' logs, and the places of fixes."""

from typing import Dict, Iterable, Iterator, List, Mapping, Optional, Sequence, Tuple, Type

from ...condor.addresses import daemon_key
from ...condor.identifiers import in_queue_order, machine_in
from ...model.findings import Remedy, Unknown
from ...model.sections.jobs_of_pool import Dispatchers, Queue, Queues, Schedd
from ...model.typed import SECTIONS, SectionType
from ..views import Instance, Pool

_IDS_IN_A_SUBJECT = 20


def sections_of(pool: Pool, section: Type[SectionType]) -> List[Tuple[Instance, SectionType]]:
    """Each member that has this section, with it."""
    name = SECTIONS[section].name
    members = [
        *pool.members,
        *(view for member in pool.members for view in member.second_daemons if view.has_own(name)),
    ]
    return [(member, member.section(section)) for member in members if member.optional(section)]


def number(value: object, default: float = 0) -> float:
    """Anyone who may write an ad may put anything in it."""
    return value if isinstance(value, (int, float)) else default


def clock(pool: Pool) -> float:
    """The collectors' time, where it is known: they stamp the ads."""
    return float(max((sample.get("clock", 0) for sample in pool.samples.values()), default=0) or pool.now)


def schedd_ads(pool: Pool) -> Dict[str, Schedd]:
    section = pool.optional(Dispatchers)
    return {ad["Name"]: ad for ad in section["schedds"]} if section else {}


def member_running(pool: Pool, daemon: str, machine: str, address: object = "") -> Optional[Instance]:
    """The address in its ad tells a second daemon of that machine from the usual one."""
    members = [member for member in pool.running(daemon) if member.machine == machine]
    return max(members, key=lambda member: _listens_at(member, daemon, str(address)), default=None)


def _listens_at(member: Instance, daemon: str, address: str) -> bool:
    own = (state["address"] for state in member.daemons if state["name"] == daemon and state["address"])
    return daemon_key(address) in map(daemon_key, own)


def schedd_remedy(
    pool: Pool, name: str, schedd: Schedd, arguments: Mapping[str, object], witnesses: Iterable[str] = ()
) -> Optional[Remedy]:
    fix = remedy(pool, name, machine_in(schedd), arguments, witnesses)
    member = member_running(pool, "SCHEDD", machine_in(schedd), schedd["MyAddress"])
    return fix._replace(instance=member.name) if fix and member else fix


def remedy(
    pool: Pool, name: str, machine: str, arguments: Mapping[str, object], witnesses: Iterable[str] = ()
) -> Optional[Remedy]:
    member, host = pool.member(machine), pool.host_name(machine)
    if member and member.personal:
        return None
    instance = (member or pool.members[0]).name
    return Remedy(name, arguments, host, instance, sorted(set(witnesses) - {host}))


def unread_schedds(pool: Pool, errors: Mapping[str, str]) -> Iterator[Unknown]:
    """A schedd that did not answer, or that the collectors do not know, is never taken for an empty one."""
    ads = schedd_ads(pool)
    for name, reason in errors.items():
        yield Unknown(f"the schedd {name} could not be read: {reason}", pool.host_name(machine_in(ads[name])))
    advertised = {member_running(pool, "SCHEDD", machine_in(ad), ad["MyAddress"]) for ad in ads.values()}
    machines = {machine_in(ad) for ad in ads.values()}
    for member in pool.running("SCHEDD"):
        is_standby = any(daemon["name"] == "SCHEDD" and daemon["standby"] for daemon in member.daemons)
        has_ad = member in advertised if member.whole.subsystems else member.machine in machines
        if not has_ad and not is_standby:
            yield Unknown(f"the collectors have no ad of {member.second_daemon or 'this schedd'}", member.host.name)


def queues(pool: Pool) -> Dict[str, Queue]:
    section = pool.optional(Queues)
    return {name: queue for name, queue in section["schedds"].items() if "error" not in queue} if section else {}


def queue_errors(pool: Pool) -> Dict[str, str]:
    section = pool.optional(Queues)
    return {name: queue["error"] for name, queue in section["schedds"].items() if "error" in queue} if section else {}


def job_list(jobs: Sequence[str], total: int = 0) -> str:
    """Ids as condor_q takes them."""
    shown = in_queue_order(jobs)[:_IDS_IN_A_SUBJECT]
    rest = max(total, len(set(jobs))) - len(shown)
    return " ".join(shown) + (f" and {rest:,} more" if rest else "")
