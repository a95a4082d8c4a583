"""Starting HTCondor on a pool's hosts, and knowing when the pool is whole."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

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
_PAST_A_HANG = 30


def start_daemons(plan: PoolPlan, hosts: Mapping[str, Host]) -> None:
    """Collectors first: a daemon whose first update is lost sends the next one minutes later."""
    managers = plan.with_role("CentralManager")
    # One by one: two collectors that send each other their ads at the same moment both hang for 20 s.
    for name in managers:
        _start_manager(hosts[name])
    with ThreadPoolExecutor(8) as executor:
        list(executor.map(lambda name: hosts[name].start_condor(), set(plan.condor_hosts) - set(managers)))
    # This makes their daemons send again what the later collectors were not yet there to receive.
    for name in managers[:-1]:
        hosts[name].reconfig()


def wait_for_first_ads(hosts: Mapping[str, Host]) -> None:
    """`wait_until_whole` for a new pool. A host whose first update was lost is told to send it again."""
    with suppress(TimeoutError):
        wait_until(lambda: not _missing(hosts), _PAST_A_HANG)
    for name in _unheard(hosts):
        hosts[name].reconfig()
        if role_of(name) == "CentralManager":
            _let_it_send(name, hosts)
    wait_until_whole(hosts)


def wait_until_whole(hosts: Mapping[str, Host], timeout: float = 120) -> None:
    """Wait until every collector has the ads of every host's daemons and slots."""
    try:
        wait_until(lambda: not _missing(hosts), timeout)
    except TimeoutError:
        ads = ", ".join(f"{kind} of {name} at {manager}" for kind, name, manager in _missing(hosts))
        raise LabError(f"after {timeout:g} s these ads are still missing: {ads}") from None


def _let_it_send(name: str, hosts: Mapping[str, Host]) -> None:
    """Before the next manager sends, or their collectors hang again."""
    with suppress(TimeoutError):
        wait_until(lambda: name not in _unheard(hosts), _PAST_A_HANG)


def _unheard(hosts: Mapping[str, Host]) -> list[str]:
    return sorted({name for _, name, _ in _missing(hosts)})


def _missing(hosts: Mapping[str, Host]) -> list[tuple[str, str, str]]:
    """The type and host of each absent ad, and the manager that lacks it."""
    expected = {(kind, name) for name in hosts for kind in _ADS.get(role_of(name) or "", ())}
    managers = [host for name, host in hosts.items() if role_of(name) == "CentralManager"]
    expected |= {("Negotiator", first.name) for first in managers[:1]}
    return [(kind, name, cm.name) for cm in managers for kind, name in sorted(expected - _ads_at(cm))]


def _start_manager(manager: Host) -> None:
    manager.start_condor()
    wait_until(lambda: ("Collector", manager.name) in _ads_at(manager), what=f"the collector on {manager.name}")


def _ads_at(manager: Host) -> set[tuple[str, str]]:
    """The type and short host name of each ad in this host's own collector."""
    answer = manager.run(_QUERY, check=False)
    return {(kind, machine.split(".")[0]) for kind, _, machine in (line.partition(" ") for line in answer.lines)}
