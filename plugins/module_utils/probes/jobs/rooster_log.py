"""The `rooster_log` section: when each offline machine was called."""

import re
from typing import Dict

from ...condor.identifiers import machine_of
from ...condor.instance import LiveInstance
from ...model.sections.jobs import RoosterLog, WakeCalls
from ..declaring import probe
from .log_reading import Log, extend_spells, read_summary

_CALL = re.compile(r" Sending wakeup call to (\S+)\.")


@probe(subset="jobs", daemon="ROOSTER")
def collect(instance: LiveInstance) -> RoosterLog:
    return read_summary(instance, "ROOSTER", "ROOSTER_LOG", summarise)


def summarise(text: str, now: float, time_format: str = "") -> RoosterLog:
    log = Log(text, now, time_format)
    called: Dict[str, WakeCalls] = {}
    for found in _CALL.finditer(text):
        when, machine = log.time_of(found), machine_of(found[1])
        if when is not None:
            extend_spells(called.setdefault(machine, {"spells": [], "line": ""})["spells"], when)
            log.lines[machine] = found
    return {"sleepers": log.most_recent(called, lambda calls: calls["spells"][-1][1]), **log.extent()}
