"""The `start_inputs` section: which cron job publishes each attribute that a node's policy reads."""

import contextlib
import os
import re
from typing import List, Set

from ...condor.config import Config
from ...condor.instance import LiveInstance
from ...model.sections.capacity import StartdCronJob, StartInputs
from ...system.deadlines import within
from ...system.errors import CannotTell
from ..config.settings import stored_in
from ..declaring import probe

_POLICY_KNOBS = r"(?:SLOT(?:_TYPE_)?\d+_)?(?:START|IS_OWNER|STARTD_HEALTH_EXPRS|P?SLOT_REQUIREMENTS_CLAUSES)"
_NAME = re.compile(r"[A-Za-z_]\w*", re.ASCII)
_CONTROL_CHARACTER = re.compile(r"[\x00-\x06]")
_NO_ATTRIBUTES = {"TRUE", "FALSE", "UNDEFINED", "ERROR", "IS", "ISNT", "MY", "TARGET"}
_PROGRAM_BYTES = 256 * 1024
_MAX_FILES = 4
_READ_SECONDS = 2.0


@probe(subset="jobs", daemon="STARTD")
def collect(instance: LiveInstance) -> StartInputs:
    config = instance.config("STARTD")
    jobs: List[StartdCronJob] = []
    wanted = _read_by_policy(config)
    for name in dict.fromkeys(name.upper() for name in config.items("STARTD_CRON_JOBLIST")):
        executable = config.knob(f"STARTD_CRON_{name}_EXECUTABLE")
        if wanted and executable and not name.startswith("MEDIC"):
            publishes = _published(instance, f"STARTD_CRON_{name}", wanted)
            jobs.append({"name": name, "executable": stored_in(instance, executable), "publishes": publishes})
    return {"cron_jobs": jobs}


def _names_in(text: str) -> Set[str]:
    return set(_NAME.findall(text.upper())) - _NO_ATTRIBUTES


def _read_by_policy(config: Config) -> Set[str]:
    """In capitals. An attribute may be a setting that names further ones."""
    names: Set[str] = set()
    pending = [knob.value for knob in config.matching(_POLICY_KNOBS)]
    while pending:
        new = _names_in(re.sub(r'"[^"]*"', "", pending.pop())) - names
        names |= new
        pending += map(config.value, new)
    return names


def _published(instance: LiveInstance, job: str, wanted: Set[str]) -> List[str]:
    config = instance.config("STARTD")
    prefix, arguments = config.value(f"{job}_PREFIX").strip('"').upper(), config.value(f"{job}_ARGS")
    if prefix:
        return sorted(name for name in wanted if name.startswith(prefix))
    spelled = _names_in(arguments)
    # The program may be an interpreter or cat.
    for path in [config.value(f"{job}_EXECUTABLE"), *re.findall(r"/[^\s'\"]+", arguments)][:_MAX_FILES]:
        with contextlib.suppress(CannotTell, OSError):
            spelled |= _names_in(within(_READ_SECONDS, path, _script_text, instance, path))
    return sorted(wanted & spelled)


def _script_text(instance: LiveInstance, path: str) -> str:
    """A compiled program is full of words that it does not publish."""
    text = instance.read_log(path, _PROGRAM_BYTES).text if os.path.isfile(path) else ""
    return "" if _CONTROL_CHARACTER.search(text) else text
