"""The `match_log` section: which jobs the negotiator sent to which machines, again and again or last of all."""

import functools
import re
from typing import Dict, Tuple

from ...condor.addresses import daemon_key
from ...condor.identifiers import machine_of
from ...condor.instance import LiveInstance
from ...model.sections.jobs import REPEATS, JobMatch, MatchLog, OfflineMatches
from ...system.errors import CannotTell
from ..declaring import probe
from .log_reading import Log, extend_spells, read_summary

MAX_MATCHES = 5000
_JOBS_FOR_A_MACHINE = 20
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


def summarise(text: str, now: float, time_format: str = "") -> MatchLog:
    log = Log(text, now, time_format)
    key_of = functools.lru_cache(maxsize=None)(daemon_key)
    offline: Dict[str, OfflineMatches] = {}
    matches: Dict[Tuple[str, str, str], JobMatch] = {}
    last_offered: Dict[Tuple[str, str], float] = {}
    for found in LINE.finditer(text):
        when = log.time_of(found)
        if when is None:
            continue
        schedd, job = key_of(found["schedd"] or found["asker"]), found["job"] or found["rejected"]
        last_offered[schedd, job] = when
        machine = machine_of(found["slot"])
        if found["offline"]:
            wanted = offline.setdefault(machine, {"spells": [], "jobs": [], "line": ""})
            extend_spells(wanted["spells"], when)
            others = [earlier for earlier in wanted["jobs"] if earlier[:2] != (schedd, job)]
            wanted["jobs"] = [*others, (schedd, job, when)][-_JOBS_FOR_A_MACHINE:]
            log.lines[machine] = found
        elif machine:
            offline.pop(machine, None)
            # A claim that preempts waits for the other job to retire, however long that takes.
            if found["victim"] == "none":
                _count(matches.setdefault((schedd, job, machine), _new_match(schedd, job, machine, when)), when)
    for (schedd, job, _), match in matches.items():
        match["final"] = last_offered[schedd, job] - match["latest"][-1] <= _SAME_CYCLE_SECONDS
    telling = [match for match in matches.values() if match["final"] or match["cycles"] > 1]
    # The repeated ones tell most, and are the last to be left out.
    telling.sort(key=lambda match: (match["cycles"] >= REPEATS, match["latest"][-1]))
    return {
        "sleepers": log.most_recent(offline, lambda wanted: wanted["spells"][-1][1]),
        **log.extent(),
        "matches": telling[-MAX_MATCHES:],
        "forgotten_until": max((match["latest"][-1] for match in telling[:-MAX_MATCHES]), default=0),
    }


def _new_match(schedd: str, job: str, machine: str, when: float) -> JobMatch:
    return {"first": when, "cycles": 0, "latest": [], "schedd": schedd, "job": job, "machine": machine, "final": False}


def _count(match: JobMatch, when: float) -> None:
    if not match["latest"] or when - match["latest"][-1] > _SAME_CYCLE_SECONDS:
        match["cycles"] += 1
        match["latest"] = [*match["latest"], when][-REPEATS:]
