"""The `rooster_log` section: when each sleeping machine was called."""

import re
from typing import Dict

from ...condor.identifiers import machine_of
from ...condor.instance import LiveInstance
from ...model.sections.jobs import RoosterLog
from ...model.snapshot import Json
from ..declaring import probe
from .log_reading import Log, extend_spells, read_summary

_CALL = re.compile(r" Sending wakeup call to (\S+)\.")


@probe(subset="jobs", daemon="ROOSTER")
def collect(instance: LiveInstance) -> RoosterLog:
    return read_summary(instance, "ROOSTER", "ROOSTER_LOG", summarise)


def summarise(text: str, now: float, time_format: str = "") -> Json:
    log = Log(text, now, time_format)
    sleepers: Dict[str, Json] = {}
    for found in _CALL.finditer(text):
        when = log.time_of(found)
        if when is not None:
            sleeper = sleepers.setdefault(machine_of(found[1]), {"spells": []})
            extend_spells(sleeper["spells"], when)
            sleeper["line"] = found
    sleepers = log.most_recent(sleepers, lambda each: each["spells"][-1][1])
    return {
        **log.extent(),
        "sleepers": {name: {**each, "line": log.line_of(each["line"])} for name, each in sleepers.items()},
    }
