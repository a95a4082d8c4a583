"""Jobs whose file transfer has lasted far longer than its size explains."""

import math
from typing import List, Optional

from ...condor.classads import Ad
from ...condor.identifiers import in_queue_order, machine_of
from ...condor.job_status import NEGOTIATED, RUNNING, is_disconnected
from ...model.job_thresholds import TRANSFER_GRACE
from ...model.sections.jobs_of_pool import StalledTransfers
from ...system.grouping import grouped
from ..pool_survey import Survey
from .queries import Schedd, job_ads, job_id, number, policy_of, text

TRANSFER_FLAGS = ["TransferringInput", "TransferringOutput"]

_INPUTS = ("TransferInput", "Cmd", "In")
_ATTRIBUTES = [
    *TRANSFER_FLAGS,
    *("ClusterId", "ProcId", "Owner", "RemoteHost", "ServerTime", "JobCurrentStartDate", "JobDisconnectedDate"),
    *("TransferInStarted", "TransferInFinished", "TransferOutStarted", "TransferOutFinished"),
    *("DiskUsage", "TransferInputSizeMB", "DiskProvisioned", *_INPUTS),
]
_IN_TRANSFER = (
    f"JobStatus == {RUNNING} && (TransferringInput =?= true || TransferringOutput =?= true)"
    f" && TransferQueued =!= true && {NEGOTIATED}"
)
# What each of 1,000 transfers gets of one gigabit link.
_SLOWEST_BYTES_A_SECOND = 100_000
_JOBS_READ, _NAMES_KEPT = 5000, 20


def stalled_transfers(survey: Survey, schedd: Schedd, queue: List[Ad], among: str = "true") -> List[StalledTransfers]:
    """The schedd is asked only if `queue` has a job in transfer that has been on its slot for long enough."""
    grace = policy_of(survey).limit(TRANSFER_GRACE)
    on_a_slot = (ad for ad in queue if ad.get("JobStatus") == RUNNING and any(map(ad.get, TRANSFER_FLAGS)))
    if all(number(ad, "ServerTime") - number(ad, "JobCurrentStartDate") < grace for ad in on_a_slot):
        return []
    constraint = f"({among}) && {_IN_TRANSFER}"
    ads = job_ads(survey, schedd, "condor_q", _ATTRIBUTES, constraint, "-allusers", "-limit", str(_JOBS_READ))
    stalled = (ad for ad in ads if _is_stalled(ad, grace))
    return [_group(jobs) for jobs in grouped(stalled, _is_output).values()]


def _is_stalled(ad: Ad, grace: float) -> bool:
    seconds = _seconds(ad)
    return seconds is not None and seconds >= grace + _bytes(ad) / _SLOWEST_BYTES_A_SECOND


def _is_output(ad: Ad) -> bool:
    return ad.get("TransferringOutput") is True


def _seconds(ad: Ad) -> Optional[float]:
    """None unless a transfer of this run is under way. The dates of earlier runs stay in the ad."""
    prefix = "TransferOut" if _is_output(ad) else "TransferIn"
    began, run_began, now = (number(ad, name) for name in (f"{prefix}Started", "JobCurrentStartDate", "ServerTime"))
    is_over = number(ad, f"{prefix}Finished") >= began
    if is_over or began < run_began or is_disconnected(number(ad, "JobDisconnectedDate"), run_began, now):
        return None
    return now - began


def _bytes(ad: Ad) -> float:
    """The starter measures DiskUsage anew before it sends the output. Only the slot's disk bounds a download."""
    is_a_download = not _is_output(ad) and any("://" in str(ad.get(name)) for name in _INPUTS)
    room = (number(ad, "DiskProvisioned") or math.inf) if is_a_download else 0
    return max(room * 2**10, number(ad, "DiskUsage") * 2**10, number(ad, "TransferInputSizeMB") * 2**20)


def _group(jobs: List[Ad]) -> StalledTransfers:
    return {
        "direction": "output" if _is_output(jobs[0]) else "input",
        "count": len(jobs),
        "jobs": in_queue_order(map(job_id, jobs))[:_NAMES_KEPT],
        "owners": sorted({text(ad, "Owner") for ad in jobs})[:_NAMES_KEPT],
        "machines": sorted({machine_of(text(ad, "RemoteHost")) for ad in jobs})[:_NAMES_KEPT],
        "seconds": min(_seconds(ad) or 0 for ad in jobs),
        "bytes": max(map(_bytes, jobs)),
    }
