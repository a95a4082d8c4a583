"""The pool's `queues` section. Each schedd is asked once, and its answer is reduced here."""

from typing import Dict, List, NamedTuple, Tuple, Union

from ...condor.classads import Ad
from ...condor.identifiers import AVOID_ATTRIBUTE, AVOID_UNTIL_ATTRIBUTE
from ...condor.job_status import HELD, HELD_ON_PURPOSE, IDLE, NEGOTIATED, NOT_A_TEST, RUNNING, STUCK
from ...model.job_thresholds import HOLD_STORM, HOLD_WINDOW, STUCK_AFTER
from ...model.policy import Policy
from ...model.sections.jobs_of_pool import MAX_STUCK, Queue, Queues, StuckJob, Unread, WaitingJob
from ...system.deadlines import once
from ..declaring import probe
from ..pool_survey import Survey
from .holds import group_holds
from .notable_jobs import NotableJobs, notable_jobs
from .queries import Schedd, for_each_schedd, job_ads, job_id, number, policy_of, status_since, suspects, text
from .runs import RUN_ATTRIBUTES, Run, runs_in_queue
from .stalled_transfers import TRANSFER_FLAGS, stalled_transfers

MAX_JOBS = 50000
# The `waiting` section has every idle job. Here, those of a long queue that nothing has happened to are a sample.
_IDLE_SAMPLE = 5000

_ATTRIBUTES = [
    *RUN_ATTRIBUTES,
    *TRANSFER_FLAGS,
    *("EnteredCurrentStatus", "CurrentHosts", "Matched", "LastMatchTime", "WantClaiming", "JobCoolDownExpiration"),
    *("HoldReason", "HoldReasonCode", "HoldReasonSubCode", "AutoClusterId", AVOID_ATTRIBUTE, AVOID_UNTIL_ATTRIBUTE),
    *("ServerTime", "LastHoldReason", "LastHoldReasonCode", "LastJobStatus", "JobDisconnectedDate"),
]
_HELD = " && ".join([f"JobStatus == {HELD}", *(f"HoldReasonCode =!= {code}" for code in HELD_ON_PURPOSE), NOT_A_TEST])


class Reading(NamedTuple):
    """Only `queue` is stored. The rest is for other probes, and would make the snapshot grow with the queue."""

    queue: Queue
    runs: List[Run]
    notable: NotableJobs
    # The query for all jobs hit MAX_JOBS, and so did the one for the stuck and restarted ones.
    cut_short: bool
    cut_short_twice: bool


@probe(subset="jobs")
def collect(survey: Survey) -> Queues:
    readings, errors = read_queues(survey)
    schedds: Dict[str, Union[Queue, Unread]] = {name: {"error": reason} for name, reason in errors.items()}
    schedds.update((name, reading.queue) for name, reading in readings.items())
    return {
        "schedds": dict(sorted(schedds.items())),
        "notes": [
            f"Past {MAX_JOBS:,} jobs of {name}, only the stuck, restarted, suspect and held ones were read."
            for name, reading in readings.items()
            if reading.cut_short
        ],
        "gaps": [
            f"{name} has {MAX_JOBS:,} or more stuck or restarted jobs, and only that many were read"
            for name, reading in readings.items()
            if reading.cut_short_twice
        ],
    }


@once
def read_queues(survey: Survey) -> Tuple[Dict[str, Reading], Dict[str, str]]:
    return for_each_schedd(survey, _read)


def _read(survey: Survey, schedd: Schedd) -> Reading:
    def ask(constraint: str, at_most: int = MAX_JOBS) -> List[Ad]:
        return job_ads(survey, schedd, "condor_q", _ATTRIBUTES, constraint, "-allusers", "-limit", str(at_most))

    policy, suspect_jobs = policy_of(survey), suspects(survey)["jobs"]
    if number(schedd.ad, "TotalIdleJobs") > _IDLE_SAMPLE:
        eventful = f"JobStatus == {RUNNING} || JobStatus == {IDLE} && NumShadowStarts > 0"
        ads = ask(f"{_HELD} || ({eventful}) && {NEGOTIATED} || {_odd_jobs(suspect_jobs)}")
        sample = ask(f"JobStatus == {IDLE} && {NEGOTIATED}", _IDLE_SAMPLE)
    else:
        ads, sample = ask(f"{_HELD} || JobStatus <= {RUNNING} && {NEGOTIATED}"), []
    cut_short = len(ads) >= MAX_JOBS
    odd, held = (ask(_odd_jobs(suspect_jobs)), ask(_HELD)) if cut_short else ([], [])
    if len(held) >= MAX_JOBS:
        held += ask(f"{_HELD} && time() - EnteredCurrentStatus < {policy.limit(HOLD_WINDOW):.0f}")
    ads = list({job_id(ad): ad for ad in ads + sample + odd + held}.values()) if cut_short or sample else ads
    queue = reduce_queue(ads, suspect_jobs, policy)
    if cut_short:
        queue["holds_cut_short"] = len(held) >= MAX_JOBS
    if queue["stuck"]:
        # The schedd sets CurrentHosts a moment before a job runs, so only a second query can tell.
        still = set(map(job_id, job_ads(survey, schedd, "condor_q", ["ClusterId", "ProcId"], STUCK, "-allusers")))
        queue["stuck"] = [stuck for stuck in queue["stuck"] if stuck["job"] in still]
    transfers = stalled_transfers(survey, schedd, ads)
    if transfers:
        queue["stalled_transfers"] = transfers
    runs = runs_in_queue(ads, schedd.name, queue["now"])
    return Reading(queue, runs, notable_jobs(ads), cut_short, len(odd) >= MAX_JOBS)


def _odd_jobs(suspect_jobs: List[str]) -> str:
    """A constraint for the idle jobs that are stuck, restarted or named in a log."""
    clusters = ", ".join(sorted({str(int(job.partition(".")[0])) for job in suspect_jobs}))
    is_odd = f"CurrentHosts >= 1 || NumShadowStarts > 1 || member(ClusterId, {{{clusters}}})"
    return f"JobStatus == {IDLE} && ({is_odd}) && {NEGOTIATED}"


def reduce_queue(ads: List[Ad], suspect_jobs: List[str], policy: Policy) -> Queue:
    now, stuck_after = max((number(ad, "ServerTime") for ad in ads), default=0), policy.limit(STUCK_AFTER)
    idle, held = ([ad for ad in ads if ad.get("JobStatus") == status] for status in (IDLE, HELD))
    offered = [ad for ad in idle if number(ad, "CurrentHosts") < 1]
    with_a_host = (_stuck(ad) for ad in idle if number(ad, "CurrentHosts") >= 1)
    wanted = set(suspect_jobs)
    return {
        "now": now,
        "idle": len(idle),
        "stuck": [job for job in with_a_host if now - job["since"] >= stuck_after][:MAX_STUCK],
        "waiting": {job_id(ad): _waiting(ad, now) for ad in offered if job_id(ad) in wanted},
        "holds": group_holds(held, policy.limit(HOLD_STORM), policy.limit(HOLD_WINDOW)),
    }


def _stuck(ad: Ad) -> StuckJob:
    return {
        "job": job_id(ad),
        "since": number(ad, "LastMatchTime") or status_since(ad),
        "matched": ad.get("Matched") is True,
        "no_claiming": ad.get("WantClaiming") is False,
    }


def _waiting(ad: Ad, now: float) -> WaitingJob:
    return {
        "owner": text(ad, "Owner"),
        "since": max(status_since(ad), number(ad, "JobCurrentStartDate")),
        "cooling_down": number(ad, "JobCoolDownExpiration") > now,
        "avoids": text(ad, AVOID_ATTRIBUTE).split() if number(ad, AVOID_UNTIL_ATTRIBUTE) > now else [],
    }
