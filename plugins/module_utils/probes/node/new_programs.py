"""At a reconfig the master looks for a new program, whatever MASTER_CHECK_NEW_EXEC_INTERVAL says, and restarts."""

import os
import re
from typing import Iterator, Optional

from ...condor.config import Config
from ...condor.daemons import daemons, running_config
from ...condor.instance import LiveInstance
from ...model.harms import harm
from ...model.sections.node import NEW_PROGRAM, SETTING, ReconfigHarm
from ...system.processes import Process
from .master_history import master_started, whole_master_log

_CURE = "Restart HTCondor once the node is empty, as with condor_restart -peaceful."
_FIRST_WITH_FAST_RESTART = (24, 2, 0)
_WATCHED_SINCE_START = re.compile(r"Master restart \(\w+\) is watching (.*) \(mtime:(-?\d+)\)")


def restarts(instance: LiveInstance, candidate: LiveInstance) -> Iterator[ReconfigHarm]:
    config, running = candidate.config(), running_config(instance, "MASTER")
    mode = config.value("MASTER_NEW_BINARY_RESTART").upper()
    if mode in ("NEVER", "NONE", "NO"):
        return
    version = config.version
    watches_every_daemon = mode == "KILL" or (mode == "FAST" and version < _FIRST_WITH_FAST_RESTART)
    for name, daemon in daemons(instance).items():
        if daemon.process is None or name == "SHARED_PORT" or not (name == "MASTER" or watches_every_daemon):
            continue
        effect = "restart the master and every daemon" if name == "MASTER" else f"restart the {name.lower()}"
        path = _watched_file(config, name)
        if path != _watched_file(running, name):
            reason = f"it would watch {path} for a new version, in place of {_watched_file(running, name)}"
            yield harm(SETTING, effect, reason, "Make that change when the node is empty.")
        elif _is_new(instance, name, daemon.process, path):
            yield harm(NEW_PROGRAM, effect, f"{path} has changed since the {name.lower()} started", _CURE)


def _watched_file(config: Config, name: str) -> str:
    return config.value(f"{name}_WATCH_FILE") or config.value(name)


def _is_new(instance: LiveInstance, name: str, process: Process, path: str) -> bool:
    """Any other time of modification counts, also an earlier one, which is what a package's files have."""
    try:
        status = os.stat(path)
    except FileNotFoundError:
        return False
    started = master_started(instance) if name == "MASTER" else process.started
    is_the_program = os.path.basename(path)[:15] == process.name
    running = _running_program(process) if is_the_program else None
    was_replaced = running is not None and int(running.st_mtime) != int(status.st_mtime)
    if not was_replaced and max(status.st_ctime, _last_relinked(path)) < started:
        return False
    if name == "MASTER":
        log = whole_master_log(instance).text
        # A master that has once let a new program pass never looks again.
        if "but master restart mode is NEVER" in log:
            return False
        noted = _WATCHED_SINCE_START.search(log)
        if noted and noted.group(1) == path:
            return int(noted.group(2)) != int(status.st_mtime)
    # A change in place may have been only of the owner or mode, but nothing is left to show that.
    return was_replaced or running is None or os.path.samestat(running, status)


def _running_program(process: Process) -> Optional[os.stat_result]:
    """The kernel keeps the file, even once it is deleted."""
    try:
        return os.stat(f"/proc/{process.pid}/exe")
    except OSError:
        return None


def _last_relinked(path: str) -> float:
    parts = path.split("/")
    steps = ("/".join(parts[:length]) for length in range(2, len(parts) + 1))
    return max((os.lstat(step).st_ctime for step in steps if os.path.islink(step)), default=0.0)
