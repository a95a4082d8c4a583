"""What the running master remembers, and tells only its log: above all, whether its daemons are switched off."""

import re
import time
from typing import List

from ...condor.daemons import Daemon, daemons, last_load, master_status
from ...condor.instance import LiveInstance
from ...condor.logs import Tail, since_banner
from ...model.sections.node import ENDING, OFF, ON, UNKNOWN, MasterSwitch
from ...system.deadlines import once, within
from ...system.errors import CannotTell
from ..log_patterns import Event, LogPattern, find_events
from .log_events import LOG_SECONDS, daemon_log

# MasterLog and its rotated copy, at their default size.
_WHOLE_LOG_BYTES = 21 * 1024 * 1024
_FIRST_START_SECONDS = 5.0
_HELPERS = ("condor_procd", "condor_shared_p")
# Older masters log a command by its number.
_SWITCHING = [
    LogPattern(
        OFF,
        re.compile(
            r"Handling (?:admin command DAEMONS_OFF|DAEMONS_OFF_FLEX : DAEMONS_OFF)|All daemons are gone\.\n"
            r"|Got admin command \((?:454|461|484)\) and allowing|START_DAEMONS flag was set to FALSE"
        ),
    ),
    LogPattern(
        ON,
        re.compile(
            r"Handling admin command DAEMONS_ON|Got admin command \(455\) and allowing"
            r"|Reconfiguring all managed daemons"
        ),
    ),
    LogPattern(
        ENDING,
        re.compile(
            r"Got SIG(?:TERM|QUIT)\.|Handling admin command (?:RESTART|MASTER_OFF)|START_MASTER was set to FALSE"
            r"| was modified.*, restarting |All daemons are gone\.  (?:Restarting|Exiting)"
        ),
    ),
]
_TOLD_TO_END = re.compile(r"Got SIG(?:TERM|QUIT)\. +Performing")


@once
def switch(instance: LiveInstance) -> MasterSwitch:
    logged = _logged_switch(instance, log_of_run(instance, "MASTER"))
    if logged["state"] != ENDING and _says_it_is_ending(instance):
        return _not_from_a_line(ENDING)
    if logged["state"] != UNKNOWN:
        return logged
    if _has_surviving_daemon(instance):
        return _not_from_a_line(ON)
    return _logged_switch(instance, whole_master_log(instance))


def _not_from_a_line(state: str) -> MasterSwitch:
    return {"state": state, "line": "", "time": None}


def is_stopping(instance: LiveInstance, daemon: Daemon) -> bool:
    """Older masters do not tell, and no master knows of a daemon that has decided so itself."""
    if daemon.process is None:
        return False
    return daemon.state.startswith("Shutdown") or bool(_TOLD_TO_END.search(log_of_run(instance, daemon.name).text))


def master_started(instance: LiveInstance) -> float:
    """A master that restarts itself keeps its process, but not its helpers."""
    master = instance.master
    if master is None:
        raise CannotTell("the master is not running")
    helpers = [child.started for child in instance.children_of(master) if child.name in _HELPERS]
    return min(helpers, default=master.started)


def log_of_run(instance: LiveInstance, name: str) -> Tail:
    """The end of what the running daemon has logged. It is `whole` if it begins with the daemon's start."""
    try:
        return _since_start(instance, name, daemon_log(instance, name).text)
    except (CannotTell, OSError):
        return Tail("", False)


@once
def whole_master_log(instance: LiveInstance) -> Tail:
    tail = log_of_run(instance, "MASTER")
    if tail.whole or not tail.text:
        return tail
    path = instance.config().value("MASTER_LOG")
    try:
        log = within(LOG_SECONDS, path, instance.read_log, path, _WHOLE_LOG_BYTES)
    except (CannotTell, OSError):
        return tail
    return _since_start(instance, "MASTER", log.text)


def _since_start(instance: LiveInstance, name: str, text: str) -> Tail:
    process = daemons(instance)[name].process
    run = since_banner(text, process.pid) if process else None
    # A banner with another pid is an earlier run's: this one logs elsewhere.
    return Tail(run, True) if run is not None else Tail("" if "** PID = " in text else text, False)


def _logged_switch(instance: LiveInstance, log: Tail) -> MasterSwitch:
    events = find_events(log.text, _SWITCHING, time.time(), 4, instance.config().value("DEBUG_TIME_FORMAT"))
    if not events:
        return _not_from_a_line(ON if log.whole else UNKNOWN)
    # Nothing calls a master back from its end.
    cause = next((event for event in events if event["kind"] == ENDING), None) or _last_turn(events)
    return {"state": cause["kind"], "line": cause["line"], "time": cause["time"]}


def _last_turn(events: List[Event]) -> Event:
    """The command says more than the line about its completion."""
    completes_a_command = len(events) > 1 and "are gone" in events[-1]["line"] and events[-2]["kind"] == OFF
    return events[-2] if completes_a_command else events[-1]


def _says_it_is_ending(instance: LiveInstance) -> bool:
    try:
        return "InShutdownMode" in master_status(instance)
    except CannotTell:
        return False


def _has_surviving_daemon(instance: LiveInstance) -> bool:
    """A master that is switched off stops every daemon, then and at each reconfig. So one that lives on clears it."""
    managed = [daemon for name, daemon in daemons(instance).items() if name not in ("MASTER", "SHARED_PORT")]
    if any(is_stopping(instance, daemon) for daemon in managed):
        return False
    since = max(master_started(instance) + _FIRST_START_SECONDS, last_load(instance, "MASTER"))
    return any(daemon.process.started < since for daemon in managed if daemon.process)
