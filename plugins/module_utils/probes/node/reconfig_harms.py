"""Every way in which a reconfig would stop or restart a daemon. Fixes refuse on it, and advice heeds it."""

import signal
from typing import Collection, Iterator, List

from ...condor.config import Config
from ...condor.daemons import Daemon, daemons, running_config
from ...condor.instance import LiveInstance
from ...model.harms import harm
from ...model.sections.node import ENDING, OFF, ON, SETTING, STOPPING, SWITCHED_OFF, UNKNOWN, ReconfigHarm
from . import fatal_settings, master_history, new_programs, shutdown_policy
from .fatal_settings import WHEN_EMPTY, is_set

_PLAIN_ON = "a plain condor_on, which also starts any daemon that was turned off"
# The master passes no reconfig to a daemon that it is stopping, unless that waits for its jobs.
_WAITS_FOR_JOBS = ("Shutdown,Peaceful", "Shutdown,Drain")


def reconfig_harms(
    instance: LiveInstance, candidate: LiveInstance, assumed_fixed: Collection[str] = ()
) -> List[ReconfigHarm]:
    """`candidate` has the files as they will be. `assumed_fixed` are paths that will have been put right by then."""
    running = [daemon for daemon in daemons(instance).values() if daemon.process]
    harms = list(_by_the_master(instance, candidate, [daemon for daemon in running if daemon.name != "MASTER"]))
    for daemon in running:
        if daemon.name == "SHARED_PORT":
            harms += fatal_settings.of_logs(instance, daemon.name, candidate.config(), assumed_fixed)
        elif daemon.address:
            loaded, coming = running_config(instance, daemon.name), candidate.config(daemon.name)
            harms += fatal_settings.of_logs(instance, daemon.name, coming, assumed_fixed)
            harms += fatal_settings.of_daemon(candidate, daemon, loaded, coming)
            harms += shutdown_policy.shutdowns(instance, daemon, loaded, coming)
    return harms


def _by_the_master(instance: LiveInstance, candidate: LiveInstance, children: List[Daemon]) -> Iterator[ReconfigHarm]:
    coming, switch = candidate.config(), master_history.switch(instance)["state"]
    if switch == ENDING:
        yield harm(STOPPING, "cut short the wait for jobs", "the master is on its way out", "Let it finish.", False)
        return
    if not is_set(candidate, coming, "START_MASTER", True):
        yield harm(SETTING, "stop the master and every daemon", "START_MASTER is false", "Take that setting out.")
    starts_daemons = is_set(candidate, coming, "START_DAEMONS", True)
    managed = [daemon for daemon in children if daemon.name != "SHARED_PORT"]
    if managed:
        yield from _while_switched_off(instance, switch, starts_daemons, managed)
    if starts_daemons and switch != OFF:
        yield from new_programs.restarts(instance, candidate)
    listed = _listed(candidate)
    yield from fatal_settings.of_master(coming, listed)
    for daemon in children:
        yield from _by_the_lists(daemon, listed, running_config(instance, "MASTER"), coming)
        if _dies_of_the_signal(daemon):
            reason = "that program does not catch the SIGHUP which the master passes on"
            yield harm(SETTING, f"end the {daemon.name.lower()}", reason, "Have it ignore that signal, as nohup does.")


def _dies_of_the_signal(daemon: Daemon) -> bool:
    """DAEMON_LIST may hold any program. HTCondor's own are unguarded only for a moment, as they start."""
    process = daemon.process
    return process is not None and not process.name.startswith("condor_") and process.dies_of(signal.SIGHUP)


def _while_switched_off(
    instance: LiveInstance, switch: str, starts_daemons: bool, managed: List[Daemon]
) -> Iterator[ReconfigHarm]:
    stopping = [daemon for daemon in managed if master_history.is_stopping(instance, daemon)]
    effect = "stop the " + " and the ".join(daemon.name.lower() for daemon in managed)
    only_waiting = switch == ON and all(daemon.state in _WAITS_FOR_JOBS for daemon in stopping)
    if stopping and not only_waiting:
        reason = f"the {stopping[0].name.lower()} is shutting down"
        yield harm(STOPPING, "cut short the wait for jobs", reason, "Let it finish.", certain=False)
    elif not starts_daemons:
        yield harm(SWITCHED_OFF, effect, "START_DAEMONS is false", "Take that setting out of the files.")
    elif switch == OFF:
        reason = "the master still counts as switched off, which condor_on -daemon does not change"
        yield harm(SWITCHED_OFF, effect, reason, f"Run {_PLAIN_ON}.")
    elif switch == UNKNOWN:
        reason = "MasterLog no longer shows whether condor_off has left the master switched off"
        yield harm(SWITCHED_OFF, effect, reason, f"To settle that, run {_PLAIN_ON}.", certain=False)


def _listed(candidate: LiveInstance) -> List[str]:
    """With those that the master adds by itself."""
    config, names = candidate.config(), candidate.daemon_list()
    uses_shared_port = is_set(candidate, config, "USE_SHARED_PORT", True)
    if uses_shared_port and is_set(candidate, config, "AUTO_INCLUDE_SHARED_PORT_IN_DAEMON_LIST", True):
        names.append("SHARED_PORT")
    if "SCHEDD" in names and is_set(candidate, config, "AUTO_INCLUDE_CREDD_IN_DAEMON_LIST", False):
        names.append("CREDD")
    return names


def _by_the_lists(daemon: Daemon, listed: List[str], running: Config, coming: Config) -> Iterator[ReconfigHarm]:
    name, effect = daemon.name, f"stop the {daemon.name.lower()}"
    cure = f"If that is meant, turn it off first: condor_off -peaceful -daemon {name}."
    controller = coming.value(f"MASTER_{name}_CONTROLLER")
    if name == "SHARED_PORT" and name not in listed:
        yield harm(SETTING, "stop the shared port daemon", "the settings no longer ask for it", WHEN_EMPTY)
    elif name not in listed:
        yield harm(SETTING, effect, "DAEMON_LIST no longer has it", cure)
    elif controller and controller not in listed:
        yield harm(SETTING, effect, f"its controller, {controller}, is not in DAEMON_LIST", cure)
    elif name in map(str.upper, running.items("MASTER_HA_LIST")) and _lock(running, name) != _lock(coming, name):
        yield harm(SETTING, f"let a peer start a second {name.lower()}", "its lock would move", cure)


def _lock(config: Config, name: str) -> str:
    return config.value(f"HA_{name}_LOCK_URL") or config.value("HA_LOCK_URL")
