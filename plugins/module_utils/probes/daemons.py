"""The `daemons` section: which daemons run and answer, and how those that do not came to an end."""

import os
import re
import time
from typing import List

from .. import commands
from ..condor.daemons import Daemon, NotAnswering, daemons, loaded_config, masters_account
from ..condor.installation import Installation
from ..condor.logs import Event, LogPattern, find_events
from ..deadlines import Background
from ..errors import CannotTell, reason_for
from ..snapshot import Json
from .base import Probe
from .log_events import daemon_log

_EXITS_KEPT = 6
_MASTER_PATTERNS = [
    LogPattern("started", re.compile(r'Started (?:DaemonCore )?process "[^"]*", pid and pgroup = (?P<pid>\d+)')),
    LogPattern("ended", re.compile(r"The (?P<daemon>\w+) \(pid (?P<pid>\d+)\) (?P<how>(?:exited|died|was killed).*)")),
]
_LAST_WORDS = re.compile(r'ERROR "|Caught signal|EXITING WITH STATUS|dprintf\(\) had a fatal error')


def collect(installation: Installation) -> Json:
    if installation.master is None and not any(process.pid == 1 for process in installation.processes):
        raise CannotTell("/proc hides the processes of other users, so only root can see the daemons")
    gaps: List[str] = []
    time_format = installation.config().value("DEBUG_TIME_FORMAT")
    events = find_events(_log(installation, "MASTER"), _MASTER_PATTERNS, time.time(), 60, time_format)
    asked = [Background(_describe, installation, daemon, events, gaps) for daemon in daemons(installation).values()]
    described = [each.result(installation.deadline, "a daemon") for each in asked]
    return {"daemons": described, "unit": {} if installation.master else systemd_unit(installation), "gaps": gaps}


def systemd_unit(installation: Installation) -> Json:
    """What systemd says of the package's service. Empty where systemd does not run this instance."""
    name = {"batch": "condor.service", "ce": "condor-ce.service"}.get(installation.name)
    if name is None or not os.path.isdir("/run/systemd/system"):
        return {}
    output = commands.run(["systemctl", "show", "--property=LoadState,ActiveState,UnitFileState", name], 5)
    said = dict(line.split("=", 1) for line in output.stdout.splitlines() if "=" in line)
    return {"name": name, **said} if said.get("LoadState", "not-found") != "not-found" else {}


def _describe(installation: Installation, daemon: Daemon, events: List[Event], gaps: List[str]) -> Json:
    config = installation.config()
    not_answering = ""
    try:
        _ask(installation, daemon)
    except NotAnswering as error:
        not_answering = str(error)
    except CannotTell as error:
        gaps.append(reason_for(error))
    exits = _exits(daemon.name, events)
    troubled = daemon.process is None or any(not each["clean"] for each in exits)
    return {
        "name": daemon.name,
        "pid": daemon.process.pid if daemon.process else None,
        "started": daemon.process.started if daemon.process else None,
        "address": daemon.address,
        "state": daemon.state,
        "not_answering": not_answering,
        "standby": bool(config.value(f"MASTER_{daemon.name}_CONTROLLER"))
        or daemon.name in (name.upper() for name in config.items("MASTER_HA_LIST")),
        "exits": exits,
        **(_last_words(installation, daemon) if troubled else {}),
    }


def _ask(installation: Installation, daemon: Daemon) -> None:
    if daemon.process is None:
        return
    if daemon.process.stopped:
        raise NotAnswering(f"the {daemon.name.lower()} is stopped by a signal")
    if daemon.name == "MASTER":
        masters_account(installation)
    elif daemon.address and daemon.name != "SHARED_PORT":
        loaded_config(installation, daemon.name)


def _exits(name: str, events: List[Event]) -> List[Json]:
    started = {event["pid"]: event["time"] for event in events if event["kind"] == "started"}
    return [
        {
            "time": event["time"],
            "lived": event["time"] - started[event["pid"]] if event["time"] and started.get(event["pid"]) else None,
            # 99 is how a daemon asks not to be restarted.
            "clean": bool(re.match(r"exited with status (0|99)\b", event["how"])),
            "line": event["line"],
        }
        for event in events
        if event.get("daemon") == name
    ][-_EXITS_KEPT:]


def _last_words(installation: Installation, daemon: Daemon) -> Json:
    """Why the daemon's last finished run ended, from its own log and the master's."""
    runs = _log(installation, daemon.name).split(" STARTING UP\n")
    last_run = runs[-2] if daemon.process and len(runs) > 1 else runs[-1]
    words = [line[:400] for line in last_run.splitlines() if _LAST_WORDS.search(line)][-1:]
    program = installation.config().value(daemon.name)
    if daemon.name != "MASTER" and program and not os.access(program, os.X_OK):
        words = [f"{daemon.name} = {program} is not a program that can be run"]
    return {"last_words": words[0] if words else "", "has_run": bool(runs[-1])}


def _log(installation: Installation, name: str) -> str:
    """The log only adds the reason. Whether a daemon runs is known without it."""
    try:
        return daemon_log(installation, name).text
    except (CannotTell, OSError):
        return ""


PROBES = [Probe("daemons", "daemons", collect)]
