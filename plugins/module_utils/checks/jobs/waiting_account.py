"""The jobs' side of a pool's account, as report.json gives it."""

import collections
from typing import Dict, List, Optional, Tuple, cast

from ...model.policy import Policy
from ...model.sections.waiting import Waiting
from ...model.snapshot import Json
from ...system.grouping import grouped
from ..views import Pool
from .waiting import Wait, waits

# For one reason on one host. Further causes are added up in one more entry.
_MAX_CAUSES = 10


def jobs_account(pool: Pool, policy: Policy) -> Optional[Json]:
    """`jobs` and `waiting`. A schedd that could not be read is in neither, but in `unread`."""
    section = pool.optional(Waiting)
    if not section:
        return None
    totals = collections.Counter({"running": 0, "idle": 0, "held": 0})
    for jobs in section["schedds"].values():
        totals.update(cast(Dict[str, int], jobs["counts"]))
    by_reason = grouped(waits(pool, policy), lambda wait: (wait.reason, wait.host))
    entries = [entry for alike in by_reason.values() for entry in _entries(alike)]
    unread = {"unread": sorted(section["unread"])} if section["unread"] else {}
    return {"jobs": dict(totals), "waiting": sorted(entries, key=_largest_first), **unread}


def _entries(alike: List[Wait]) -> List[Json]:
    causes = sorted(grouped(alike, lambda wait: wait.detail).values(), key=lambda same: -_jobs(same))
    rest = [wait for same in causes[_MAX_CAUSES:] for wait in same]
    entries = [_entry(same, same[0].detail) for same in causes[:_MAX_CAUSES]]
    return entries + ([_entry(rest, f"{len(causes) - _MAX_CAUSES:,} more causes of this kind.")] if rest else [])


def _entry(same: List[Wait], detail: str) -> Json:
    oldest = max(same, key=lambda wait: wait.idle_for)
    return {
        "reason": oldest.reason,
        "host": oldest.host,
        "jobs": _jobs(same),
        "example": oldest.jobs[0],
        "detail": detail,
    }


def _jobs(same: List[Wait]) -> int:
    return sum(wait.size for wait in same)


def _largest_first(entry: Json) -> Tuple[int, str, str]:
    return -entry["jobs"], entry["reason"], entry["host"]
