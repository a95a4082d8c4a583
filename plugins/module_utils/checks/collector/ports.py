"""Settings that name a central manager with a port on which it does not listen."""

from typing import Dict, Iterator, List, NamedTuple, Optional, Set

from ...condor.addresses import is_loopback, parse_endpoint
from ...condor.config import Knob
from ...model.findings import CRITICAL, WARNING, Finding
from ...model.policy import Policy
from ...model.typed import FLEET
from ...model.wording import listing
from ...system.grouping import grouped
from ..declaring import check
from ..views import Fleet, Host, Instance

_POOL, _OTHERS = "COLLECTOR_HOST", ("CCB_ADDRESS", "FLOCK_TO", "CONDOR_VIEW_HOST")
_MOST_QUOTED = 3


class Manager(NamedTuple):
    instance: Instance
    # Of all the collectors on its host.
    ports: List[int]
    # Those of their masters too, behind which a collector may be reached as well.
    open_ports: Set[int]


class Pointer(NamedTuple):
    """One entry of a setting that names a manager."""

    instance: Instance
    knob: Knob
    key: str
    manager: Manager
    port: int
    is_wrong: bool


@check(
    "collector.wrong_port",
    severity=CRITICAL,
    per=FLEET,
    uses=["daemons", "collectors"],
    finds="COLLECTOR_HOST with a port on which that manager's running collector does not listen. It is one finding on "
    "the manager if no other host has the right port. A warning for CCB_ADDRESS, FLOCK_TO and CONDOR_VIEW_HOST.",
    silent_on="A collector that is down, or was not audited; a port that is forwarded to it.",
    advice="Give the setting the port on which the collector listens, and run condor_reconfig. Or move the collector "
    "back, which takes a restart of the manager.",
)
def wrong_port(fleet: Fleet, policy: Policy) -> Iterator[Finding]:
    managers = _managers(fleet)
    pointers = [pointer for instance in fleet.instances for pointer in _pointers(instance, managers)]
    reached = {each.manager.instance.host for each in pointers if not each.is_wrong and _is_from_afar(each)}
    wrong = (pointer for pointer in pointers if pointer.is_wrong)
    for (manager, _), same in grouped(wrong, lambda each: (each.manager.instance.host, each.port)).items():
        has_moved = manager not in reached and any(map(_is_of_the_pool, same))
        places = {same[0].manager.instance: same} if has_moved else grouped(same, lambda each: each.instance)
        yield from (_finding(place, own) for place, own in places.items())


def _is_of_the_pool(pointer: Pointer) -> bool:
    return pointer.knob.name.upper().endswith(_POOL)


def _is_from_afar(pointer: Pointer) -> bool:
    return _is_of_the_pool(pointer) and pointer.instance.host is not pointer.manager.instance.host


def _managers(fleet: Fleet) -> Dict[str, Manager]:
    """By machine, and by address where no two share it."""
    found = [manager for manager in map(_manager, fleet.hosts) if manager]
    names = [(name, manager) for manager in found for name in _names_of(manager.instance)]
    return {name: same[0][1] for name, same in grouped(names, lambda pair: pair[0]).items() if len(same) == 1}


def _names_of(instance: Instance) -> Set[str]:
    hosts = {parse_endpoint(daemon["address"]).host for daemon in instance.daemons if daemon["address"]}
    return {instance.machine, *(host for host in hosts if not is_loopback(host))}


def _manager(host: Host) -> Optional[Manager]:
    """None unless all its collectors run: the port may be that of one which is down."""
    ports: Dict[int, Instance] = {}
    open_ports: Set[int] = set()
    for instance in host.instances:
        states = {daemon["name"]: daemon for daemon in instance.daemons if daemon["pid"]}
        listening = {name: parse_endpoint(state["address"]).port for name, state in states.items()}
        collectors = [name for name in instance.daemon_list if "COLLECTOR" in instance.subsystems.get(name, name)]
        if not instance.daemon_list or not all(map(listening.get, collectors)):
            return None
        ports.update((listening[name], instance) for name in collectors)
        open_ports.update(listening.values())
    return Manager(next(iter(ports.values())), sorted(ports), open_ports) if ports else None


def _pointers(instance: Instance, managers: Dict[str, Manager]) -> Iterator[Pointer]:
    config, links = instance.config(), {instance.collector_key(link["entry"]): link for link in instance.links}
    for name in (_POOL, *_OTHERS):
        for key in map(instance.collector_key, config.items(name)):
            machine, _, port = key.partition("?")[0].rpartition(":")
            link, knob = links.get(key), config.knob(name)
            names = [machine, *(link["addresses"] if link else ())]
            manager = next((managers[each] for each in names if each in managers), None)
            if not (manager and knob and port.isdigit()):
                continue
            if link or name == _POOL:
                is_dead = bool(link and link["failure"] and link["failure"]["kind"] in ("refused", "timeout"))
            else:
                is_dead = not manager.instance.config().value("TCP_FORWARDING_HOST")
            yield Pointer(instance, knob, key, manager, int(port), is_dead and int(port) not in manager.open_ports)


def _finding(place: Instance, same: List[Pointer]) -> Finding:
    first, manager = same[0], same[0].manager
    names = listing(dict.fromkeys(pointer.knob.name for pointer in same))
    hosts = sorted({pointer.instance.host.name for pointer in same})
    where = "" if hosts == [place.host.name] else f" on {listing(hosts)}"
    config = manager.instance.config("COLLECTOR")
    deciding = map(config.knob, ("SHARED_PORT_PORT", "SHARED_PORT_ARGS", "COLLECTOR_PORT", "COLLECTOR_ARGS", _POOL))
    settings = [f"On {manager.instance.host.name}: {knob.describe()}" for knob in deciding if knob and knob.file]
    written = dict.fromkeys(knob.describe() for pointer in same for knob in _written(pointer))
    return Finding(
        host=place.host.name,
        instance=place.name,
        subject=first.key,
        severity=CRITICAL if any(map(_is_of_the_pool, same)) else WARNING,
        summary=f"{names}{where} leads to port {first.port} of {manager.instance.host.name}, but the collector there "
        f"listens on {listing(map(str, manager.ports))}.",
        details=[*list(written)[:_MOST_QUOTED], *settings],
        evidence={**_written(first)[-1].evidence(), "port": first.port, "listens_on": manager.ports, "hosts": hosts},
        explains=[
            *(each.instance.tag("collector-port", each.key) for each in same),
            *(each.instance.tag("named", each.knob.name.upper()) for each in same),
        ],
    )


def _written(pointer: Pointer) -> List[Knob]:
    """The setting, and those of the site's that it takes its host or port from."""
    config = pointer.instance.config()
    sources = dict.fromkeys([*pointer.knob.parts(config.knob), config.knob("COLLECTOR_PORT")])
    return [knob for knob in (pointer.knob, *sources) if knob and knob.file] or [pointer.knob]
