"""The `match_log` section: which jobs the negotiator sent to which machines, again and again or last of all."""

import functools
import re
from typing import Dict, List, Tuple

from ...condor.identifiers import machine_of, schedd_key
from ...condor.instance import LiveInstance
from ...model.sections.jobs import MatchLog
from ...model.snapshot import Json
from ...system.errors import CannotTell
from ..declaring import probe
from .log_reading import Log, extend_spells, read_summary

MAX_MATCHES = 5000
REPEATS = 3
_JOBS_FOR_A_SLEEPER = 20
# One cycle gives a request for several slots several lines, under the id of its first job.
_SAME_CYCLE_SECONDS = 1

LINE = re.compile(
    r" (?:Matched (?P<job>\d+\.\d+) \S+ (?P<schedd><[^>\s]*>) preempting (?P<victim>\S+).*? <[^>\s]*> (?P<slot>\S+)"
    r"(?P<offline> \(offline\))?"
    r"|Rejected (?P<rejected>\d+\.\d+) \S+ (?P<asker><[^>\s]*>))"
)


@probe(subset="jobs", daemon="NEGOTIATOR")
def collect(instance: LiveInstance) -> MatchLog:
    try:
        return read_summary(instance, "NEGOTIATOR", "NEGOTIATOR_MATCH_LOG", summarise)
    except (CannotTell, OSError):
        # The same lines are here, among many others.
        return read_summary(instance, "NEGOTIATOR", "NEGOTIATOR_LOG", summarise)


def summarise(text: str, now: float, time_format: str = "") -> Json:
    log = Log(text, now, time_format)
    key_of = functools.lru_cache(maxsize=None)(schedd_key)
    sleepers: Dict[str, Json] = {}
    matches: Dict[Tuple[str, str, str], Json] = {}
    last_offered: Dict[Tuple[str, str], float] = {}
    for found in LINE.finditer(text):
        when = log.time_of(found)
        if when is None:
            continue
        schedd, job = key_of(found["schedd"] or found["asker"]), found["job"] or found["rejected"]
        last_offered[schedd, job] = when
        machine = machine_of(found["slot"])
        if found["offline"]:
            sleeper = sleepers.setdefault(machine, {"spells": [], "jobs": []})
            extend_spells(sleeper["spells"], when)
            others = [each for each in sleeper["jobs"] if each[:2] != [schedd, job]]
            sleeper.update(jobs=[*others, [schedd, job, when]][-_JOBS_FOR_A_SLEEPER:], line=found)
        elif machine:
            sleepers.pop(machine, None)
            # A claim that preempts waits for the other job to retire, however long that takes.
            if found["victim"] == "none":
                _count(matches.setdefault((schedd, job, machine), {"first": when, "cycles": 0, "latest": []}), when)
    sleepers = log.most_recent(sleepers, lambda each: each["spells"][-1][1])
    telling = _worth_keeping(matches, last_offered)
    return {
        **log.extent(),
        "sleepers": {name: {**each, "line": log.line_of(each["line"])} for name, each in sleepers.items()},
        "matches": telling[-MAX_MATCHES:],
        "forgotten_until": max((each["latest"][-1] for each in telling[:-MAX_MATCHES]), default=0),
    }


def _count(match: Json, when: float) -> None:
    if not match["latest"] or when - match["latest"][-1] > _SAME_CYCLE_SECONDS:
        match.update(cycles=match["cycles"] + 1, latest=[*match["latest"], when][-REPEATS:])


def _worth_keeping(matches: Dict[Tuple[str, str, str], Json], last_offered: Dict[Tuple[str, str], float]) -> List[Json]:
    """Those after which the job was not heard of again, and last, as the most telling, the repeated ones."""
    kept = []
    for (schedd, job, machine), match in matches.items():
        final = last_offered[schedd, job] - match["latest"][-1] <= _SAME_CYCLE_SECONDS
        if final or match["cycles"] > 1:
            kept.append({**match, "schedd": schedd, "job": job, "machine": machine, "final": final})
    return sorted(kept, key=lambda each: (each["cycles"] >= REPEATS, each["latest"][-1]))
