"""Adding a condition to START, so that a node takes no new jobs while those that run go on."""

import re
from typing import List

from ..condor.installation import Installation
from .base import EXPRESSION, Refused, Setting
from .site import Site

_ANY_SLOT = r"(?:SLOT(?:_TYPE_)?\d+_)?"
_ENDS_JOBS = "(?:PREEMPT|SUSPEND|KILL|WANT_HOLD|MAXJOBRETIREMENTTIME|DAEMON_SHUTDOWN|DAEMON_SHUTDOWN_FAST)"


def start_settings(site: Site, condition: str) -> List[Setting]:
    """For START and for each slot type that has one of its own."""
    knobs = site.installation.config("STARTD").matching(f"{_ANY_SLOT}START")
    starts = {"START", *(knob.name.upper().rpartition(".")[2] for knob in knobs if knob.value)}
    names = (site.winning_name("STARTD", each) for each in sorted(starts))
    return [Setting(name, f"($({name}:true)) && {condition}", EXPRESSION, "STARTD") for name in names]


def refuse_evictions(current: Installation, candidate: Installation, advice: str) -> None:
    before, after = current.config("STARTD"), candidate.config("STARTD")
    for knob in after.matching(_ANY_SLOT + _ENDS_JOBS):
        changed = knob.value.strip() != before.value(knob.name)
        if changed or _reads_start(candidate, knob.value, []):
            raise Refused(
                f"{knob.describe()} depends on START, so closing the node could end its running jobs. {advice}"
            )


def _reads_start(installation: Installation, expression: str, seen: List[str]) -> bool:
    """Directly, or through an attribute that the site publishes."""
    config = installation.config("STARTD")
    published = {name.upper() for name in config.items("STARTD_ATTRS")}
    names = set(re.findall(r"(?<![\w.])(?:MY\.)?(\w+)", re.sub(r'"[^"]*"', "", expression.upper())))
    further = sorted(names & published - set(seen))
    return bool(names & {"START", "REQUIREMENTS"}) or any(
        _reads_start(installation, config.value(name), seen + further) for name in further
    )
