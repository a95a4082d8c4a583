"""Held jobs, grouped by cause."""

import functools
import itertools
import math
import re
from typing import Dict, List, NamedTuple

from ...condor.classads import Ad
from ...condor.identifiers import in_queue_order, machine_of
from ...condor.job_status import HELD_ON_PURPOSE, may_be_the_machines_fault
from ...model.sections.jobs_of_pool import MAX_HOLD_CAUSES, HoldGroup
from ...system.grouping import grouped
from .queries import job_id, number, status_since, text
from .reasons import shown_reason

_EXAMPLES = 20
_KEPT_CHARACTERS = 1000
_PATH = re.compile(r"""(?:\b[a-z][a-z0-9+]*:/)?(?<![\w.])/[^\s'"():,;|]+|\b[A-Z]:\\[^\s'"():,;|]+""")
_PARTICULARS = re.compile(r"""\S*@\S+|<[^>]*>|(?<= point )\S+|'[^']*'|"[^"]*"|\S*\d\S*""")


class Cause(NamedTuple):
    code: float
    subcode: float
    pattern: str


def group_holds(ads: List[Ad], storm_size: float, window: float) -> List[HoldGroup]:
    """Storms first. A storm stays one for as long as its jobs are held, however old it is."""
    unwanted = [ad for ad in ads if number(ad, "HoldReasonCode") not in HELD_ON_PURPOSE]
    groups = []
    for cause, held in grouped(sorted(unwanted, key=status_since), _cause).items():
        # Tonight's storm on one machine must not hide which machine last night's was on.
        storms: Dict[str, List[Ad]] = {}
        by_machine = may_be_the_machines_fault(cause.code, _reason(held[-1]))
        for burst in _bursts(held, max(1, math.ceil(storm_size)), window):
            storms.setdefault(_shared_machine(burst) if by_machine else "", []).extend(burst)
        groups += [(cause, bool(storms), members) for members in storms.values() or [held]]
    largest = sorted(groups, key=lambda group: (not group[1], -len(group[2])))[:MAX_HOLD_CAUSES]
    return [_describe(*group) for group in largest]


def _cause(ad: Ad) -> Cause:
    return Cause(number(ad, "HoldReasonCode"), number(ad, "HoldReasonSubCode"), pattern_of(_reason(ad)))


def hold_cause(ad: Ad) -> str:
    return "{}/{} {}".format(*_cause(ad))


def _bursts(held: List[Ad], size: int, window: float) -> List[List[Ad]]:
    """The stretches of `held`, which is in order of time, in which `size` jobs went on hold within `window`."""
    times = list(map(status_since, held))
    spans: List[List[int]] = []
    for first in range(len(held) - size + 1):
        if times[first + size - 1] - times[first] > window:
            continue
        continues_the_last = spans and times[first] - times[spans[-1][1] - 1] <= window
        if continues_the_last:
            spans[-1][1] = first + size
        else:
            spans.append([first, first + size])
    return [held[first:end] for first, end in spans]


def _shared_machine(ads: List[Ad]) -> str:
    machines = {machine_of(ad.get("LastRemoteHost")) for ad in ads}
    return machines.pop() if len(machines) == 1 else ""


@functools.lru_cache(maxsize=None)
def pattern_of(reason: str) -> str:
    """The reason without what differs from job to job. A large queue has few different reasons."""
    return _PARTICULARS.sub("*", _PATH.sub("*", reason))[:300]


def _reason(ad: Ad) -> str:
    """Redacted before anything is cut out of it: a piece of a secret would no longer be recognised."""
    reason = ad.get("HoldReason")
    return _redacted(reason) if isinstance(reason, str) else ""


@functools.lru_cache(maxsize=1024)
def _redacted(reason: str) -> str:
    return shown_reason(reason, _KEPT_CHARACTERS)


def _describe(cause: Cause, is_storm: bool, ads: List[Ad]) -> HoldGroup:
    return {
        "code": cause.code,
        "subcode": cause.subcode,
        "pattern": cause.pattern,
        "storm": is_storm,
        "count": len(ads),
        "jobs": in_queue_order(map(job_id, ads))[:_EXAMPLES],
        "owners": sorted({text(ad, "Owner") for ad in ads})[:_EXAMPLES],
        "reason": _reason(ads[-1]),
        "since": min(map(status_since, ads)),
        "until": max(map(status_since, ads)),
        "machine": _shared_machine(ads),
        "path": _common_path([_PATH.findall(reason) for reason in set(map(_reason, ads))]),
    }


def _common_path(mentioned: List[List[str]]) -> str:
    """The file, or the folder below the root, that every reason ends with."""
    if not all(mentioned):
        return ""
    paths = {re.sub(r"/dir_\d+", "/dir_*", named[-1].rstrip(".").partition("?")[0]) for named in mentioned}
    shared = itertools.takewhile(lambda parts: len(set(parts)) == 1, zip(*(path.split("/") for path in paths)))
    return "/".join(parts[0] for parts in shared).rstrip("/")
