"""Jobs that are held for using too much memory."""

import re
from typing import List

from ...condor.classads import Ad
from ...condor.identifiers import in_queue_order
from ...condor.job_status import HELD, HELD_BY_STARTD
from ...model.sections.workloads import MemoryHolds
from ...system.grouping import grouped
from ..pool_survey import Survey
from .holds import hold_cause
from .notable_jobs import MAX_NOTABLE
from .queries import Schedd, job_ads, job_id, number, text
from .reasons import shown_reason

MEMORY_ATTRIBUTES = [
    *("ClusterId", "ProcId", "Owner", "HoldReason", "HoldReasonCode", "HoldReasonSubCode"),
    *("RequestMemory", "MemoryProvisioned", "MemoryUsage", "ResidentSetSize"),
]
_EXAMPLES = 20
_MAX_GROUPS = 20
# The job's own policy, the startd's, the schedd's, and the limits that the starter enforces.
_BY_A_LIMIT = (3, HELD_BY_STARTD, 26, 34)
_OF_MEMORY = re.compile(r"(?i)memory|ResidentSetSize|\b(?:RAM|RSS|OOM)\b")
_MEASURED = re.compile(r"(?i)(?:measured|peak) usage: (\d+) megabytes")


def is_held_for_memory(ad: Ad) -> bool:
    return ad.get("HoldReasonCode") in _BY_A_LIMIT and bool(_OF_MEMORY.search(text(ad, "HoldReason")))


def memory_holds(survey: Survey, schedd: Schedd, held: List[Ad]) -> List[MemoryHolds]:
    if not any(map(is_held_for_memory, held)):
        return []
    codes = ", ".join(map(str, _BY_A_LIMIT))
    constraint = f"JobStatus == {HELD} && member(HoldReasonCode, {{{codes}}})"
    ads = job_ads(survey, schedd, "condor_q", MEMORY_ATTRIBUTES, constraint, "-allusers", "-limit", str(MAX_NOTABLE))
    groups = grouped(filter(is_held_for_memory, ads), lambda ad: (text(ad, "Owner"), number(ad, "RequestMemory")))
    return [describe_memory(alike) for alike in sorted(groups.values(), key=len, reverse=True)[:_MAX_GROUPS]]


def describe_memory(ads: List[Ad]) -> MemoryHolds:
    largest = max(ads, key=_used)
    return {
        "owner": text(largest, "Owner"),
        "count": len(ads),
        "jobs": in_queue_order(map(job_id, ads))[:_EXAMPLES],
        "requested": number(largest, "RequestMemory"),
        "by_default": "ImageSize" in text(largest, "RequestMemory"),
        "given": number(largest, "MemoryProvisioned"),
        "used": _used(largest),
        "reason": shown_reason(str(largest.get("HoldReason", ""))),
        "hold_cause": hold_cause(largest),
    }


def _used(ad: Ad) -> float:
    """The ad is updated only now and then, so the reason may know of more."""
    measured = _MEASURED.search(text(ad, "HoldReason"))
    in_ad = max(number(ad, "MemoryUsage"), number(ad, "ResidentSetSize") / 1024)
    return max(in_ad, float(measured.group(1)) if measured else 0)
