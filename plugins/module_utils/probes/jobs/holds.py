"""Held jobs, grouped by cause."""

import itertools
import re
from typing import Dict, List, Tuple

from ...condor.classads import Ad
from ...redaction import redact_log
from ...snapshot import Json
from .asking import job_id, number, text
from .names import MAX_HOLD_CAUSES, in_queue_order, machine_of

_EXAMPLES = 20
# By condor_hold, by `hold = true`, and while input is being spooled.
ON_PURPOSE = (1, 15, 16)
_PATH = re.compile(r"""(?:\b[a-z][a-z0-9+]*:/)?(?<![\w.])/[^\s'"():,;|]+|\b[A-Z]:\\[^\s'"():,;|]+""")
_PARTICULARS = re.compile(r"""\S*@\S+|<[^>]*>|(?<= point )\S+|'[^']*'|"[^"]*"|\S*\d\S*""")


def group_holds(ads: List[Ad]) -> List[Json]:
    causes: Dict[Tuple[float, float, str], List[Ad]] = {}
    for ad in ads:
        code = number(ad, "HoldReasonCode")
        if code not in ON_PURPOSE:
            causes.setdefault((code, number(ad, "HoldReasonSubCode"), _pattern(text(ad, "HoldReason"))), []).append(ad)
    largest = sorted(causes.items(), key=lambda pair: -len(pair[1]))[:MAX_HOLD_CAUSES]
    return [
        {"code": code, "subcode": subcode, "pattern": pattern, **_shared(members)}
        for (code, subcode, pattern), members in largest
    ]


def _pattern(reason: str) -> str:
    """The reason without what differs from job to job."""
    return redact_log(_PARTICULARS.sub("*", _PATH.sub("*", reason)))[:300]


def _shared(ads: List[Ad]) -> Json:
    machines = {machine_of(ad.get("LastRemoteHost")) for ad in ads}
    return {
        "count": len(ads),
        "jobs": in_queue_order(map(job_id, ads))[:_EXAMPLES],
        "owners": sorted({text(ad, "Owner") for ad in ads})[:_EXAMPLES],
        "reason": redact_log(text(ads[0], "HoldReason")),
        "since": min(number(ad, "EnteredCurrentStatus") for ad in ads),
        "machine": machines.pop() if len(machines) == 1 else "",
        "path": redact_log(_common_path([_PATH.findall(text(ad, "HoldReason")) for ad in ads])),
    }


def _common_path(mentioned: List[List[str]]) -> str:
    """The file, or the folder below the root, that every reason ends with."""
    if not all(mentioned):
        return ""
    paths = {re.sub(r"/dir_\d+", "/dir_*", each[-1].rstrip(".").partition("?")[0]) for each in mentioned}
    shared = itertools.takewhile(lambda parts: len(set(parts)) == 1, zip(*(path.split("/") for path in paths)))
    return "/".join(parts[0] for parts in shared).rstrip("/")
