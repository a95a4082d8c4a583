"""Starting HTCondor on a pool's hosts, and knowing when the pool is whole."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor

from .errors import LabError
from .host import Host
from .plan import PoolPlan, role_of
from .waiting import wait_until

# The ads, by MyType, that each role sends to every collector.
_ADS = {
    "CentralManager": ("DaemonMaster",),
    "Submit": ("DaemonMaster", "Scheduler"),
    "Execute": ("DaemonMaster", "Machine"),
}
_QUERY = 'condor_status -pool "$(hostname -f)" -any -af MyType Machine'


def start_daemons(plan: PoolPlan, hosts: Mapping[str, Host]) -> None:
    """Collectors first: a daemon whose first update is lost sends the next one minutes later."""
    managers = plan.with_role("CentralManager")
    # One by one: two collectors that send each other their ads at the same moment both hang for 20 s.
    for name in managers:
        _start_manager(hosts[name])
    with ThreadPoolExecutor(8) as executor:
        list(executor.map(Host.start_condor, [hosts[name] for name in plan.condor_hosts if name not in managers]))
    # This makes their daemons send again what the later collectors were not yet there to receive.
    for name in managers[:-1]:
        hosts[name].reconfig()


def wait_until_whole(hosts: Mapping[str, Host], timeout: float = 120) -> None:
    """Wait until every collector has the ads of every host's daemons and slots."""
    expected = {(kind, name) for name in hosts for kind in _ADS.get(role_of(name) or "", ())}
    managers = [host for name, host in hosts.items() if role_of(name) == "CentralManager"]
    expected |= {("Negotiator", first.name) for first in managers[:1]}

    def missing() -> list[str]:
        return [f"{kind} of {name} at {cm.name}" for cm in managers for kind, name in sorted(expected - _ads_at(cm))]

    try:
        wait_until(lambda: not missing(), timeout)
    except TimeoutError:
        raise LabError(f"after {timeout:g} s these ads are still missing: {', '.join(missing())}") from None


def _start_manager(manager: Host) -> None:
    manager.start_condor()
    wait_until(lambda: ("Collector", manager.name) in _ads_at(manager), what=f"the collector on {manager.name}")


def _ads_at(manager: Host) -> set[tuple[str, str]]:
    """The type and short host name of each ad in this host's own collector."""
    answer = manager.run(_QUERY, check=False)
    return {(kind, machine.split(".")[0]) for kind, _, machine in (line.partition(" ") for line in answer.lines)}
