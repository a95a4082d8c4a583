"""The `daemons` section: which daemons run and answer, and how those that do not came to an end."""

import os
import re
import time
from typing import Dict, List, Pattern

from ...condor.addresses import parse_endpoint
from ...condor.config import Config
from ...condor.daemons import (
    Daemon,
    NotAnswering,
    NotWaitedFor,
    daemons,
    in_address_file,
    master_status,
    prove_answering,
    refuse_stopped,
)
from ...condor.instance import LiveInstance
from ...condor.logs import line_time
from ...condor.tools import SILENCE_SECONDS
from ...model.redaction import redact_knob, redact_log
from ...model.sections.node import OFF, Daemons, DaemonStatus, Exit, LastRun
from ...system.connections import is_foreign_address
from ...system.deadlines import Background, within
from ...system.errors import CannotTell, reason_for
from ...system.grouping import grouped
from ...system.processes import boot_time
from ..declaring import probe
from ..log_patterns import Event, LogPattern, find_events
from . import master_history
from .log_events import daemon_log
from .reconfig_harms import reconfig_harms
from .systemd_unit import systemd_unit

_EXITS_KEPT = 6
_MASTER_PATTERNS = [
    LogPattern("started", re.compile(r'Started (?:DaemonCore )?process "[^"]*", pid and pgroup = (?P<pid>\d+)')),
    LogPattern("ended", re.compile(r"The (?P<daemon>\w+) \(pid (?P<pid>\d+)\) (?P<how>(?:exited|died|was killed).*)")),
]
_LAST_WORDS = re.compile(r'ERROR "|Caught signal|EXITING WITH STATUS|dprintf\(\) had a fatal error')
_OWN_DECISION = re.compile(
    r"The DaemonShutdown\w* expression|No resources have been claimed for|No CCB registration was"
)
# HTCondor's processes that are in no DAEMON_LIST, by the 15 characters that the kernel keeps of their names.
_HELPERS = {f"condor_{name.lower()}"[:15]: name for name in ("PROCD", "SHADOW", "STARTER", "GRIDMANAGER")}
_DAEMONS_THAT_ANSWER = ("COLLECTOR", "NEGOTIATOR", "SCHEDD", "STARTD", "JOB_ROUTER")


@probe(subset="daemons")
def collect(instance: LiveInstance) -> Daemons:
    if instance.master is None and not any(process.pid == 1 for process in instance.processes):
        raise CannotTell("/proc hides the processes of other users, so only root can see the daemons")
    gaps: List[str] = []
    time_format = instance.config().value("DEBUG_TIME_FORMAT")
    events = find_events(_log(instance, "MASTER"), _MASTER_PATTERNS, time.time(), 60, time_format)
    asked = [Background(_describe, instance, daemon, events, gaps) for daemon in daemons(instance).values()]
    described = [work.result(instance.deadline, "HTCondor's tools") for work in asked]
    section: Daemons = {"daemons": described, "unit": {}, "gaps": gaps}
    if instance.master is None:
        return {**section, "unit": systemd_unit(instance), "booted": boot_time()}
    section["frozen_helpers"] = _frozen_helpers(instance)
    section["switch"] = master_history.switch(instance)
    seconds = instance.deadline.left(SILENCE_SECONDS)
    try:
        section["reconfig_harms"] = within(seconds, "HTCondor's tools and files", reconfig_harms, instance, instance)
    except (CannotTell, OSError) as error:
        section["reconfig_unknown"] = reason_for(error)
    return section


def _frozen_helpers(instance: LiveInstance) -> Dict[str, List[int]]:
    """One that a tracer holds for a moment is in another state."""
    frozen = (process for process in instance.own_processes() if process.state == "T" and process.name in _HELPERS)
    by_name = grouped(frozen, lambda process: _HELPERS[process.name])
    return {name: [process.pid for process in processes] for name, processes in by_name.items()}


def _wrong_interface(config: Config) -> str:
    """After a host has been renumbered its daemons start, and are asked at the old address."""
    knob = config.knob("NETWORK_INTERFACE")
    if knob is None or not is_foreign_address(knob.value.strip()):
        return ""
    return f". {redact_knob(knob).describe()} is no address of this host"


def _describe(instance: LiveInstance, daemon: Daemon, events: List[Event], gaps: List[str]) -> DaemonStatus:
    config = instance.config()
    stopping = daemon.name != "MASTER" and master_history.is_stopping(instance, daemon)
    is_schedd = instance.second_daemons().get(daemon.name, daemon.name) == "SCHEDD"
    not_answering, is_waiting, is_unproven = "", False, False
    try:
        _ask(instance, daemon)
    except NotAnswering as error:
        not_answering = str(error) + _wrong_interface(config)
    except CannotTell as error:
        is_waiting = isinstance(error, NotWaitedFor)
        is_unproven = not is_waiting
        gaps.append(reason_for(error))
    exits = _exits(daemon.name, events)
    troubled = daemon.process is None or not all(end["clean"] for end in exits)
    last_run: LastRun = _last_run(instance, daemon) if troubled else {}
    return {
        "name": daemon.name,
        "pid": daemon.process.pid if daemon.process else None,
        "started": daemon.process.started if daemon.process else None,
        "address": daemon.address,
        "state": daemon.state,
        "stopping": stopping,
        "not_answering": not_answering,
        "held_up": _held_up(daemon.process.pid) if not_answering and daemon.process else "",
        "is_waiting": is_waiting,
        "is_unproven": is_unproven,
        "standby": bool(config.value(f"MASTER_{daemon.name}_CONTROLLER"))
        or daemon.name in (name.upper() for name in config.items("MASTER_HA_LIST")),
        "published": in_address_file(instance, daemon.name) if is_schedd else "",
        "exits": exits,
        **last_run,
    }


def _held_up(pid: int) -> str:
    # A healthy node is spared the compiling.
    from ...system.waits import what_holds_up

    return redact_log(what_holds_up(pid))


def _ask(instance: LiveInstance, daemon: Daemon) -> None:
    if daemon.process is None:
        return
    refuse_stopped(instance, daemon.name, daemon.process)
    if daemon.name == "MASTER":
        # Under START_DAEMONS = False it starts no shared port daemon either, and so has no port.
        if parse_endpoint(daemon.address).port or master_history.switch(instance)["state"] != OFF:
            master_status(instance)
    elif daemon.name in _DAEMONS_THAT_ANSWER or (daemon.address and daemon.name != "SHARED_PORT"):
        prove_answering(instance, daemon.name)


def _exits(name: str, events: List[Event]) -> List[Exit]:
    started = {event["pid"]: event["time"] for event in events if event["kind"] == "started"}
    ends = [event for event in events if event.get("daemon") == name]
    return [
        {
            "time": event["time"],
            "lived": event["time"] - started[event["pid"]] if event["time"] and started.get(event["pid"]) else None,
            # 99 is how a daemon asks not to be restarted.
            "clean": bool(re.match(r"exited with status (0|99)\b", event["how"])),
            "line": event["line"],
        }
        for event in ends[-_EXITS_KEPT:]
    ]


def _last_run(instance: LiveInstance, daemon: Daemon) -> LastRun:
    """Why the daemon's last finished run ended, from its own log and the master's."""
    runs = _log(instance, daemon.name).split(" STARTING UP\n")
    last_run = runs[-2] if daemon.process and len(runs) > 1 else runs[-1]
    words = _last_line(last_run, _LAST_WORDS)
    ended = line_time(words, time.time(), instance.config(daemon.name).value("DEBUG_TIME_FORMAT")) if words else None
    program = instance.config().value(daemon.name)
    if daemon.name != "MASTER" and program and not os.access(program, os.X_OK):
        words = f"{daemon.name} = {program} is not a program that can be run"
    return {
        "last_words": words,
        "own_decision": _last_line(last_run, _OWN_DECISION),
        "ended": ended,
        "has_run": bool(runs[-1]),
        "left_address_file": os.path.exists(instance.config().value(f"{daemon.name}_ADDRESS_FILE")),
    }


def last_words(instance: LiveInstance, name: str) -> str:
    return _last_run(instance, daemons(instance)[name])["last_words"]


def _last_line(log: str, pattern: Pattern[str]) -> str:
    return next((redact_log(line)[:400] for line in reversed(log.splitlines()) if pattern.search(line)), "")


def _log(instance: LiveInstance, name: str) -> str:
    """The log only adds the reason. Whether a daemon runs is known without it."""
    try:
        return daemon_log(instance, name).text
    except (CannotTell, OSError):
        return ""
