"""What the checks on jobs share: the pool's schedds, the hosts' logs, and the places of findings and fixes."""

from typing import Any, Dict, Iterable, Iterator, List, Mapping, Optional, Sequence, Tuple, Type, Union

from ...condor.identifiers import in_queue_order, machine_of
from ...model.findings import Finding, Remedy, Unknown
from ...model.sections.collector import DaemonAds
from ...model.sections.jobs_of_pool import Dispatchers, Queues
from ...model.sections.node import Daemons
from ...model.snapshot import Json
from ...model.typed import SectionType
from ..views import Instance, Pool

Results = Iterator[Union[Finding, Unknown]]

_IDS_IN_A_SUBJECT = 20


def logs_of(pool: Pool, section: Type[SectionType]) -> List[Tuple[Instance, SectionType]]:
    return [(member, member.section(section)) for member in pool.members if member.optional(section)]


def number(ad: Mapping[str, Any], name: str, default: float = 0) -> float:
    value = ad.get(name)
    return value if isinstance(value, (int, float)) else default


def clock(pool: Pool) -> float:
    """The collectors' time, where it is known: they stamp the ads."""
    samples = (pool.optional(DaemonAds) or {}).get("collectors", {}).values()
    return float(max((each.get("clock", 0) for each in samples), default=0) or pool.now)


def schedd_ads(pool: Pool) -> Dict[str, Json]:
    return {ad["Name"]: ad for ad in pool.section(Dispatchers)["schedds"]}


def machine_in(ad: Json) -> str:
    return machine_of(ad.get("Machine") or ad["Name"])


def member_running(pool: Pool, daemon: str, machine: str) -> Optional[Instance]:
    return next((each for each in pool.running(daemon) if each.machine == machine), None)


def on(pool: Pool, machine: str, finding: Finding) -> Finding:
    """The finding, placed on a machine. Its id must not depend on whether that machine was audited."""
    return finding._replace(host=pool.host_name(machine))


def remedy(pool: Pool, name: str, machine: str, arguments: Json, witnesses: Iterable[str] = ()) -> Optional[Remedy]:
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
    advertised = {machine_in(ad) for ad in ads.values()}
    for member in pool.running("SCHEDD"):
        states = (member.optional(Daemons) or {}).get("daemons", [])
        if member.machine not in advertised and not any(
            each["name"] == "SCHEDD" and each["standby"] for each in states
        ):
            yield Unknown("the collectors have no ad of this schedd", member.host.name)


def queues(pool: Pool) -> Dict[str, Json]:
    return {name: queue for name, queue in pool.section(Queues)["schedds"].items() if "error" not in queue}


def unread_queues(pool: Pool) -> Iterator[Unknown]:
    schedds = pool.section(Queues)["schedds"]
    return unread_schedds(pool, {name: queue["error"] for name, queue in schedds.items() if "error" in queue})


def job_list(jobs: Sequence[str], total: int = 0) -> str:
    """Ids as condor_q takes them."""
    shown = in_queue_order(jobs)[:_IDS_IN_A_SUBJECT]
    rest = max(total, len(set(jobs))) - len(shown)
    return " ".join(shown) + (f" and {rest:,} more" if rest else "")
