"""Quoting what the shadow and the starter wrote when a job failed to start."""

import itertools
import re
from typing import Collection, Dict, Iterable, List, Optional, Tuple

from ...model.sections.workloads import LoggedStart, ShadowLog, StarterLog
from ...system.grouping import grouped
from ..config.site_settings import is_written_by_site, quoted
from ..views import Instance, Pool
from .pool_view import sections_of

# A start that names no job is taken for the job's if it is this close to the job's shadow, or else to now.
_SAME_START_SECONDS = 120
_TIME = re.compile(r"^[\d/:. -]+ ")


class StartersTroubles:
    """What the starters have complained of, by job."""

    def __init__(self, pool: Pool) -> None:
        starts = ((node, start) for node, log in sections_of(pool, StarterLog) for start in log["starts"])
        self._by_job = grouped(starts, lambda pair: pair[1]["job"])

    def of(self, access_point: str, job: str) -> Dict[str, str]:
        """By machine, the first complaint of the job's latest troubled start there."""
        label, oldest_first = access_point.partition(".")[0], reversed(self._by_job.get(job, []))
        own = ((node, start) for node, start in oldest_first if _may_be_from(start["peer"], label))
        return {node.machine: _TIME.sub("", start["lines"][0]) for node, start in own}


def lines_of_failed_starts(
    pool: Pool, access_point: str, machine: str, jobs: Optional[Collection[str]], came_back: bool = True
) -> List[str]:
    """The starter's lines, the settings that they name, and the shadow's lines, from the hosts that were read.

    Without `jobs`, of whichever job failed there last: among many, the logs have moved on since the ads were read.
    A shadow has nothing to say of a job that exited, rather than `came_back`.
    """
    submitter, shadow = _shadow(pool, access_point, machine, jobs) if came_back else (None, None)
    node = pool.member(machine)
    starter = _starter(node, access_point, jobs, shadow) if node else None
    lines = [*_quote(node, starter), *settings_named(node, "STARTD", starter["lines"])] if node and starter else []
    return lines + (_quote(submitter, shadow) if submitter and shadow else [])


def _is_of(start: LoggedStart, jobs: Optional[Collection[str]]) -> bool:
    return jobs is None or start["job"] in jobs


def _shadow(
    pool: Pool, access_point: str, machine: str, jobs: Optional[Collection[str]]
) -> Tuple[Optional[Instance], Optional[LoggedStart]]:
    """A shadow that dies before it has read its job names none."""
    logs = ((member, log) for member, log in sections_of(pool, ShadowLog) if member.machine == access_point)
    starts = [(member, start) for member, log in logs for start in log["starts"]]
    peers = (machine, "" if jobs else machine)
    named = ((member, start) for member, start in starts if _is_of(start, jobs) and start["peer"] in peers)
    nameless = (
        (member, start)
        for member, start in starts
        if not start["job"] and member.now - start["at"] <= _SAME_START_SECONDS
    )
    return next(itertools.chain(named, nameless), (None, None))


def _starter(
    node: Instance, access_point: str, jobs: Optional[Collection[str]], shadow: Optional[LoggedStart]
) -> Optional[LoggedStart]:
    """Another access point has other jobs under the same ids."""
    log, label = node.optional(StarterLog), access_point.partition(".")[0]
    starts = [start for start in (log["starts"] if log else []) if _may_be_from(start["peer"], label)]
    at = shadow["at"] if shadow else node.now
    named = (start for start in starts if _is_of(start, jobs))
    nameless = (start for start in starts if not start["job"] and abs(start["at"] - at) <= _SAME_START_SECONDS)
    return next(named, None) or next(nameless, None)


def _may_be_from(peer: str, label: str) -> bool:
    """Without a name server, a starter logs an address."""
    return peer.partition(".")[0] == label or bool(re.fullmatch(r"[\d.]*|.*:.*", peer))


def _quote(instance: Instance, start: LoggedStart) -> List[str]:
    name = start["log"].rpartition("/")[2]
    return [f"{name} on {instance.host.name}: {line}" for line in start["lines"]]


def settings_named(instance: Instance, daemon: str, lines: Iterable[str]) -> List[str]:
    """The site's settings whose names, or whose paths, a message has."""
    text = " ".join(lines)
    words = set(re.findall(r"\b[A-Z][A-Z_]{3,}\b|/[^\s'\":,()]+", text))
    knobs = (knob for knob in instance.config(daemon) if is_written_by_site(knob))
    named = [knob for knob in knobs if knob.name.upper() in words or knob.value.strip('"') in words]
    return [f"On {instance.host.name}: {quoted(knob)}" for knob in named[:3]]
