"""Well-formed settings, and paths, that end a daemon as it reconfigures. The type of a value is judged elsewhere."""

import os
import re
from typing import Collection, Iterator

from ...condor.classads import evaluate_boolean
from ...condor.config import Config
from ...condor.daemons import Daemon
from ...condor.instance import LiveInstance
from ...condor.local_names import environment_entries
from ...model.harms import harm
from ...model.sections.node import PATH, SETTING, ReconfigHarm
from ..files.paths import examine

_REQUIRED = {
    "STARTD": "START SUSPEND CONTINUE PREEMPT KILL WANT_SUSPEND WANT_VACATE MachineMaxVacateTime".split(),
    "SCHEDD": ["SPOOL"],
    "JOB_ROUTER": ["JOB_ROUTER_NAME"],
}
# A daemon reopens its log for each of these categories of message, where one is named.
_SIDE_LOGS = "AUDIT|MATCH|STATS|SECURITY|COMMAND|NETWORK|ACCOUNTANT|FULLDEBUG|ERROR"
_OLD_ROUTES_OFF_BY_DEFAULT, _OLD_ROUTES_GONE = (23, 5, 0), (24, 10, 0)
_CORRECT = "Correct that setting first."
WHEN_EMPTY = "Make that change with a restart, when the node is empty."


def is_set(candidate: LiveInstance, config: Config, name: str, default: bool) -> bool:
    """For the oldest switches HTCondor looks only at the first letter, if that is T or F."""
    value = config.value(name).lower()
    if not value or value[0] in "tf":
        return value[0] == "t" if value else default
    return bool(evaluate_boolean(candidate.tools, value))


def of_daemon(candidate: LiveInstance, daemon: Daemon, running: Config, coming: Config) -> Iterator[ReconfigHarm]:
    effect = effect_of_ending(daemon.name)
    for name in _REQUIRED.get(coming.subsystem, []):
        if coming.knob(name) and not coming.value(name):
            yield harm(SETTING, effect, f"{name} is empty", _CORRECT)
    if is_set(candidate, coming, "DROP_CORE_ON_RECONFIG", False):
        yield harm(SETTING, effect, "DROP_CORE_ON_RECONFIG is set", _CORRECT)
    if coming.value("DAEMON_SOCKET_DIR") != running.value("DAEMON_SOCKET_DIR", "auto"):
        yield harm(SETTING, effect, "DAEMON_SOCKET_DIR would change", WHEN_EMPTY, certain=False)
    needs_ccb = coming.flag("CCB_REQUIRED_TO_START", False) and not coming.flag("USE_SHARED_PORT", True)
    if needs_ccb and coming.value("CCB_ADDRESS") not in ("", running.value("CCB_ADDRESS")):
        reason = "CCB_ADDRESS would change, and CCB_REQUIRED_TO_START is set"
        yield harm(SETTING, effect, reason, WHEN_EMPTY, certain=False)
    if coming.subsystem == "JOB_ROUTER" and _reads_old_routes(coming):
        routes = coming.value("JOB_ROUTER_ENTRIES_FILE")
        if routes and not os.path.isfile(routes):
            yield harm(PATH, effect, f"{routes}, its JOB_ROUTER_ENTRIES_FILE, is missing", _CORRECT)
        program = re.match(r'"?(/[^\s"]+)', coming.value("JOB_ROUTER_ENTRIES_CMD"))
        if program and not os.access(program.group(1), os.X_OK):
            yield harm(PATH, effect, f"{program.group(1)}, its JOB_ROUTER_ENTRIES_CMD, cannot be run", _CORRECT)


def _reads_old_routes(config: Config) -> bool:
    version = config.version
    switched_on = config.flag("JOB_ROUTER_USE_DEPRECATED_ROUTER_ENTRIES", version < _OLD_ROUTES_OFF_BY_DEFAULT)
    return version < _OLD_ROUTES_GONE and switched_on is not False


def of_master(coming: Config, listed: Collection[str]) -> Iterator[ReconfigHarm]:
    effect = effect_of_ending("MASTER")
    if coming.number("PREEN_INTERVAL", 1) == 0:
        yield harm(SETTING, effect, "PREEN_INTERVAL is 0", _CORRECT)
    for name in listed:
        if not coming.value(name):
            yield harm(SETTING, effect, f"{name} is in DAEMON_LIST, and no setting names its program", _CORRECT)
        if name != "MASTER" and not _is_environment(coming.value(f"{name}_ENVIRONMENT")):
            yield harm(SETTING, effect, f"{name}_ENVIRONMENT is not a list of NAME=value", _CORRECT)


def of_logs(
    instance: LiveInstance, name: str, coming: Config, assumed_fixed: Collection[str]
) -> Iterator[ReconfigHarm]:
    """A daemon opens its logs again, and goes to its LOG."""
    folder = coming.value("LOG")
    if not os.path.isdir(folder) and os.path.realpath(folder) not in assumed_fixed:
        yield harm(PATH, effect_of_ending(name), f"{folder or 'LOG'} is missing", "Make that directory first.")
    elif not coming.flag("LOG_TO_SYSLOG", False):
        for knob in coming.matching(rf"{re.escape(name)}_(?:(?:{_SIDE_LOGS})_)?LOG"):
            path = knob.value.strip()
            if path.startswith("/") and not _can_be_written(instance, path, assumed_fixed):
                reason = f"the {name.lower()} cannot open {path}"
                yield harm(PATH, effect_of_ending(name), reason, "Let the condor user write there first.")


def effect_of_ending(name: str) -> str:
    return "end the master and every daemon" if name == "MASTER" else f"end the {name.lower()}"


def _can_be_written(instance: LiveInstance, path: str, assumed_fixed: Collection[str]) -> bool:
    real, account = os.path.realpath(path), instance.condor_account()
    if any(real == fixed or real.startswith(f"{fixed}/") for fixed in assumed_fixed if fixed):
        return True
    found = examine(path, account, False)
    if found["type"] == "missing":
        return examine(os.path.dirname(real), account, True)["usable"]
    return found["usable"] or found["type"] == "other"


def _is_environment(value: str) -> bool:
    try:
        entries = environment_entries(value)
    except ValueError:
        return False
    return all(re.match(r"[^=]+=|.*\$\$", entry.strip()) for entry in entries if entry.strip())
