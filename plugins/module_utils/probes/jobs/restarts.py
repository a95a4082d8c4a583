"""Jobs that start again and again."""

from typing import List, NamedTuple, Optional

from ...condor.classads import Ad
from ...condor.identifiers import in_queue_order, machine_of
from ...condor.job_status import HELD, HELD_ON_PURPOSE, RUNNING
from ...model.job_thresholds import QUICK_FAILURE, RESTARTS
from ...model.policy import Policy
from ...model.sections.workloads import EVICTED, FAILED, RELEASED, RETRIED, Restarts
from ...system.grouping import grouped
from .queries import job_id, number, text
from .reasons import shown_reason
from .runs import Run, exit_failed, has_exited, has_settled, how_it_ended, in_contact_for, vacates_itself, went_well

_EXAMPLES = 20
# A job that has not been started for this long waits for another reason.
_LATELY = 900
# The values of VacateReasonCode with which a startd takes its slot back.
_EVICTIONS = (*range(1009, 1012), *range(1013, 1020))


class Restarting(NamedTuple):
    ad: Ad
    ending: str
    starts: int
    seconds: float
    how: str


def restarts(ads: List[Ad], runs: List[Run], now: float, policy: Policy) -> List[Restarts]:
    jobs = (job for job in (restarting(ad, now, policy) for ad in ads) if job and job.starts >= policy.limit(RESTARTS))
    quick = policy.limit(QUICK_FAILURE)
    good_starts = [run.started for run in runs if went_well(run, quick) and not run.failed]
    return [describe_restarts(alike, good_starts) for alike in grouped(jobs, lambda job: job.ending).values()]


def restarting(ad: Ad, now: float, policy: Policy) -> Optional[Restarting]:
    """None for a job that has settled, has stopped trying, or repeats on purpose."""
    running = ad.get("JobStatus") == RUNNING
    starts = int(number(ad, "NumShadowStarts")) - running
    if starts <= 0 or vacates_itself(ad):
        return None
    seconds = number(ad, "RemoteWallClockTime") / starts
    started = number(ad, "JobCurrentStartDate")
    has_stopped = now - started > _LATELY + 2 * seconds and number(ad, "JobCoolDownExpiration") < now
    if has_settled(in_contact_for(ad, started, now), seconds) if running else has_stopped:
        return None
    if number(ad, "NumHolds") >= starts:
        prefix = "" if ad.get("JobStatus") == HELD else "Last"
        by_hand = ad.get(f"{prefix}HoldReasonCode") in HELD_ON_PURPOSE
        return None if by_hand else Restarting(ad, RELEASED, starts, seconds, str(ad.get(f"{prefix}HoldReason", "")))
    if ad.get("JobStatus") == HELD:
        return None
    if has_exited(ad) and not ad.get("VacateReasonCode"):
        return Restarting(ad, RETRIED, starts, seconds, how_it_ended(ad)) if exit_failed(ad) else None
    # Older versions have no code, and the others drop it while the job runs.
    code = number(ad, "VacateReasonCode")
    ending = EVICTED if (code in _EVICTIONS if code else seconds > policy.limit(QUICK_FAILURE)) else FAILED
    return Restarting(ad, ending, starts, seconds, text(ad, "VacateReason"))


def describe_restarts(jobs: List[Restarting], good_starts: List[float]) -> Restarts:
    worst = max(jobs, key=lambda job: job.starts)
    began = min(number(job.ad, "JobStartDate") for job in jobs)
    machines = {machine_of(job.ad.get("LastRemoteHost") or job.ad.get("RemoteHost")) for job in jobs}
    return {
        "ending": worst.ending,
        "count": len(jobs),
        "jobs": in_queue_order(job_id(job.ad) for job in jobs)[:_EXAMPLES],
        "owners": sorted({text(job.ad, "Owner") for job in jobs})[:_EXAMPLES],
        "starts": worst.starts,
        "seconds": worst.seconds,
        "how": shown_reason(worst.how),
        "machines": sorted(filter(None, machines))[:200],
        "went_well": sum(started >= began for started in good_starts),
    }
