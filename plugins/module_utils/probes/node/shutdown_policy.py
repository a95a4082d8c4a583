"""Settings with which a daemon shuts itself down, or sheds jobs, as soon as it has loaded them."""

import re
import time
from typing import Iterator, List, Optional, Set

from ...condor.classads import evaluate, evaluate_boolean, quote
from ...condor.config import Config
from ...condor.daemons import Daemon
from ...condor.instance import LiveInstance
from ...model.harms import harm
from ...model.sections.node import SETTING, ReconfigHarm

# Each is also read under the name of its attribute.
_EXPRESSIONS = {"DAEMON_SHUTDOWN": "DaemonShutdown", "DAEMON_SHUTDOWN_FAST": "DaemonShutdownFast"}
_SLOT_COUNTS = r"NUM_SLOTS(?:_TYPE_\d+)?"
_CURE = "Change that setting, or load it yourself when the node is empty."


def shutdowns(instance: LiveInstance, daemon: Daemon, running: Config, coming: Config) -> Iterator[ReconfigHarm]:
    effect = "stop every daemon" if daemon.name == "MASTER" else f"stop the {daemon.name.lower()}"
    for knob, attribute in _EXPRESSIONS.items():
        expression = coming.value(knob) or coming.value(attribute)
        changing = _changing_attributes(expression, running, coming)
        if changing:
            yield harm(SETTING, effect, f"{knob} reads {changing[0]}, which would change", _CURE, certain=False)
        elif expression and expression != (running.value(knob) or running.value(attribute)):
            holds = _holds_now(instance, daemon, expression)
            if holds is not False:
                reason = f"the new {knob} is true" if holds else f"there is no ad to try the new {knob} on"
                yield harm(SETTING, effect, reason, _CURE, certain=bool(holds))
    if coming.subsystem == "STARTD" and daemon.process and not _count_children(instance, daemon, "condor_starter"):
        seconds = _new_number(instance, "STARTD_NOCLAIM_SHUTDOWN", running, coming)
        if seconds and seconds < time.time() - daemon.process.started:
            reason = "the startd has no job, and may have had none for the new STARTD_NOCLAIM_SHUTDOWN"
            yield harm(SETTING, "stop every daemon", reason, _CURE, certain=False)
    if coming.subsystem == "SCHEDD":
        most = _new_number(instance, "MAX_JOBS_RUNNING", running, coming)
        shadows = _count_children(instance, daemon, "condor_shadow")
        if most is not None and most < shadows:
            reason = f"the schedd runs {shadows:,}, and MAX_JOBS_RUNNING would be {most:,}"
            yield harm(SETTING, "evict jobs", reason, "Lower it in steps, as jobs end.")
        regrouped = coming.value("GRIDMANAGER_SELECTION_EXPR") != running.value("GRIDMANAGER_SELECTION_EXPR")
        if regrouped and _count_children(instance, daemon, "condor_gridmana"):
            yield harm(SETTING, "restart every gridmanager", "GRIDMANAGER_SELECTION_EXPR would change", _CURE)
    if coming.subsystem == "STARTD" and _rebuilds_slots(coming) and _count_children(instance, daemon, "condor_starter"):
        counts = {knob.name for config in (running, coming) for knob in config.matching(_SLOT_COUNTS)}
        for name in sorted(name for name in counts if running.value(name) != coming.value(name)):
            reason = f"{name} would change, and this version then takes slots away at once"
            yield harm(SETTING, "evict jobs", reason, _CURE, certain=False)


def _rebuilds_slots(config: Config) -> bool:
    """Later startds keep their slots until they restart."""
    version = config.version
    return version < (10, 0, 2) or (10, 1, 0) <= version < (10, 3, 0)


def _changing_attributes(expression: str, running: Config, coming: Config) -> List[str]:
    """A daemon publishes settings as attributes, and those may read further ones."""
    seen: Set[str] = set()
    unread = [expression]
    while unread:
        words = set(re.findall(r"[A-Z_]\w*", re.sub(r'"[^"]*"', "", unread.pop()).upper())) - seen
        seen |= words
        unread += ["START" if word == "REQUIREMENTS" else coming.value(word) for word in words]
    changing = [word for word in sorted(seen) if _raw_words(running, word) != _raw_words(coming, word)]
    return changing + (["DaemonLastReconfigTime"] if "DAEMONLASTRECONFIGTIME" in seen else [])


def _raw_words(config: Config, name: str) -> List[str]:
    """The expanded value, unless that differs each time."""
    knob = config.knob(name)
    return [] if knob is None else (knob.raw if "$RANDOM_" in knob.raw else knob.value).split()


def _holds_now(instance: LiveInstance, daemon: Daemon, expression: str) -> Optional[bool]:
    if evaluate(instance.tools, expression) is None:
        return False
    if daemon.name == "STARTD":
        source = ["-direct", daemon.address]
    elif daemon.name in ("MASTER", "SCHEDD", "COLLECTOR", "NEGOTIATOR"):
        machine = quote(instance.config(daemon.name).value("FULL_HOSTNAME"))
        source = [f"-{daemon.name.lower()}", "-constraint", f"Machine == {machine}"]
    else:
        return evaluate_boolean(instance.tools, expression)
    output = instance.ask("condor_status", *source, "-af", f"({expression}) ? true : false")
    answers = output.stdout.split()
    return "true" in answers if answers and not output.status else evaluate_boolean(instance.tools, expression) or None


def _new_number(instance: LiveInstance, knob: str, running: Config, coming: Config) -> Optional[int]:
    if coming.value(knob) in ("", running.value(knob)):
        return None
    number = evaluate(instance.tools, f"int({coming.value(knob)})") or ""
    return int(number) if number.lstrip("-").isdigit() else None


def _count_children(instance: LiveInstance, daemon: Daemon, program: str) -> int:
    return sum(child.name == program for child in instance.children_of(daemon.process)) if daemon.process else 0
