"""An instance's configuration as text, in the form of `condor_config_val -dump -expand -verbose`."""

import functools
from typing import Callable, Dict, Iterable

from ...condor.config import Knob
from ...condor.config_files import assignment_text
from ...condor.daemons import loaded_config, pending_edits, working_daemons
from ...condor.instance import LiveInstance
from ...model.redaction import discretion, redact_source
from ..config.settings import discretion_of


def dumps(instance: LiveInstance) -> Dict[str, Callable[[], str]]:
    """Everything as the master reads it; for other daemons, what differs; and what a daemon runs with, if not that."""
    wanted: Dict[str, Callable[[], str]] = {}
    for daemon in working_daemons(instance):
        wanted[f"config/{daemon}.txt"] = functools.partial(_from_files, instance, daemon)
        wanted[f"config/{daemon}.running.txt"] = functools.partial(_from_daemon, instance, daemon)
    return wanted


def _from_files(instance: LiveInstance, daemon: str) -> str:
    common = set() if daemon == "MASTER" else set(instance.config())
    knobs = [discretion_of(instance).shown(knob) for knob in instance.config(daemon) if knob not in common]
    return _render("All settings" if daemon == "MASTER" else "The settings that differ from MASTER.txt", knobs)


def _from_daemon(instance: LiveInstance, daemon: str) -> str:
    if not pending_edits(instance, daemon):
        return ""
    loaded = loaded_config(instance, daemon)
    knobs = map(discretion(loaded).shown, loaded)
    return _render("What the running daemon has loaded, which is not what the files say", knobs)


def _render(title: str, knobs: Iterable[Knob]) -> str:
    lines = [f"# {title}"]
    for knob in knobs:
        lines += [assignment_text(knob.name, knob.value), f" # at: {redact_source(knob.origin)}"]
        if knob.raw != knob.value:
            lines.append(" # raw: " + knob.raw.replace("\n", "\n #  "))
    return "\n".join(lines) + "\n"
