"""The pool's `queues` section. Each schedd is asked once, and its answer is reduced here."""

import collections
from typing import Dict, List, Tuple

from ...condor.classads import Ad
from ...condor.identifiers import AVOID_ATTRIBUTE, AVOID_UNTIL_ATTRIBUTE, MAX_STUCK, NEGOTIATED, STUCK, in_queue_order
from ...condor.job_status import ON_PURPOSE
from ...model.job_thresholds import HOLD_STORM, HOLD_WINDOW, STUCK_AFTER
from ...model.sections.jobs_of_pool import Queues
from ...model.snapshot import Json
from ...system.deadlines import once
from ..declaring import probe
from ..pool_survey import Survey
from .holds import group_holds
from .queries import Schedd, ask_schedd, for_each_schedd, job_id, limit, number, suspects, text
from .runs import RUN_ATTRIBUTES, runs_in_queue

MAX_JOBS = 50000
_IDS_FOR_A_GROUP = 20
_IDLE, _HELD = 1, 5

_ATTRIBUTES = [
    *RUN_ATTRIBUTES,
    *("EnteredCurrentStatus", "CurrentHosts", "Matched", "LastMatchTime", "WantClaiming", "JobCoolDownExpiration"),
    *("HoldReason", "HoldReasonCode", "HoldReasonSubCode", "AutoClusterId", AVOID_ATTRIBUTE, AVOID_UNTIL_ATTRIBUTE),
]


@probe(subset="jobs")
def collect(survey: Survey) -> Queues:
    # The rest is for other probes, and would make the snapshot grow with the queue.
    kept = ("error", "now", "idle", "stuck", "waiting", "holds", "holds_cut_short")
    return {
        "schedds": {
            name: {key: value for key, value in queue.items() if key in kept}
            for name, queue in read_queues(survey).items()
        },
        "notes": [
            f"Past {MAX_JOBS:,} jobs of {name}, only the stuck, restarted, suspect and held ones were read."
            for name, queue in read_queues(survey).items()
            if queue.get("cut_short")
        ],
        "gaps": [
            f"{name} has {MAX_JOBS:,} or more stuck or restarted jobs, and only that many were read"
            for name, queue in read_queues(survey).items()
            if queue.get("cut_short_twice")
        ],
    }


@once
def read_queues(survey: Survey) -> Dict[str, Json]:
    return for_each_schedd(survey, _read)


def _read(survey: Survey, schedd: Schedd) -> Json:
    unwanted = " && ".join(f"HoldReasonCode =!= {code}" for code in ON_PURPOSE)
    held = f"JobStatus == 5 && {unwanted}"
    ads = _ask(survey, schedd, f"{held} || JobStatus <= 2 && {NEGOTIATED}")
    cuts = {"cut_short": len(ads) >= MAX_JOBS}
    if cuts["cut_short"]:
        clusters = ", ".join(sorted({str(int(job.partition(".")[0])) for job in suspects(survey, "jobs")}))
        odd = f"JobStatus == 1 && (CurrentHosts >= 1 || NumShadowStarts > 1 || member(ClusterId, {{{clusters}}}))"
        more = _ask(survey, schedd, f"{odd} && {NEGOTIATED}")
        holds = _ask(survey, schedd, held)
        cuts.update(cut_short_twice=len(more) >= MAX_JOBS, holds_cut_short=len(holds) >= MAX_JOBS)
        if cuts["holds_cut_short"]:
            holds += _ask(survey, schedd, f"{held} && time() - EnteredCurrentStatus < {limit(survey, HOLD_WINDOW):.0f}")
        ads = list({job_id(ad): ad for ad in ads + more + holds}.values())
    queue = reduce_queue(ads, suspects(survey, "jobs"), limit(survey, STUCK_AFTER))
    on_hold = [ad for ad in ads if ad.get("JobStatus") == _HELD]
    queue["holds"] = group_holds(on_hold, limit(survey, HOLD_STORM), limit(survey, HOLD_WINDOW))
    if queue["stuck"]:
        # The schedd sets CurrentHosts a moment before a job runs, so only a second look can tell.
        still = {job_id(ad) for ad in ask_schedd(survey, schedd, "condor_q", _ATTRIBUTES[:2], STUCK, "-allusers")}
        queue["stuck"] = [each for each in queue["stuck"] if each["job"] in still]
    return {**queue, **cuts, "runs": runs_in_queue(ads, schedd.name, queue["now"])}


def _ask(survey: Survey, schedd: Schedd, constraint: str) -> List[Ad]:
    attributes = [*_ATTRIBUTES, "ServerTime"]
    return ask_schedd(survey, schedd, "condor_q", attributes, constraint, "-allusers", "-limit", str(MAX_JOBS))


def reduce_queue(ads: List[Ad], suspect_jobs: List[str], stuck_after: float) -> Json:
    now = max((number(ad, "ServerTime") for ad in ads), default=0)
    idle = [ad for ad in ads if ad.get("JobStatus") == _IDLE]
    offered = [ad for ad in idle if number(ad, "CurrentHosts") < 1]
    stuck = (_stuck(ad) for ad in idle if number(ad, "CurrentHosts") >= 1)
    wanted = set(suspect_jobs)
    return {
        "now": now,
        "idle": len(idle),
        "stuck": [each for each in stuck if now - each["since"] >= stuck_after][:MAX_STUCK],
        "waiting": {job_id(ad): _waiting(ad, now) for ad in offered if job_id(ad) in wanted},
        "long_idle": _groups([ad for ad in offered if now - number(ad, "EnteredCurrentStatus") >= stuck_after]),
    }


def _stuck(ad: Ad) -> Json:
    return {
        "job": job_id(ad),
        "since": number(ad, "LastMatchTime") or number(ad, "EnteredCurrentStatus"),
        "matched": ad.get("Matched") is True,
        "no_claiming": ad.get("WantClaiming") is False,
    }


def _waiting(ad: Ad, now: float) -> Json:
    return {
        "owner": text(ad, "Owner"),
        "since": max(number(ad, "EnteredCurrentStatus"), number(ad, "JobCurrentStartDate")),
        "cooling_down": number(ad, "JobCoolDownExpiration") > now,
        "avoids": text(ad, AVOID_ATTRIBUTE).split() if number(ad, AVOID_UNTIL_ATTRIBUTE) > now else [],
    }


def _groups(ads: List[Ad]) -> List[Json]:
    """Jobs that the negotiator cannot tell apart. Each owner's oldest group comes first, then each one's next."""
    alike: Dict[Tuple[str, float, int], List[Ad]] = {}
    for ad in ads:
        # A job that has not been through a cycle has no auto cluster, and stands only for its own cluster.
        auto_cluster = number(ad, "AutoClusterId", -1)
        alike.setdefault((text(ad, "Owner"), auto_cluster, ad["ClusterId"] if auto_cluster < 0 else 0), []).append(ad)
    groups: List[Json] = [
        {
            "owner": owner,
            "count": len(members),
            "since": min(number(ad, "EnteredCurrentStatus") for ad in members),
            "jobs": in_queue_order(map(job_id, members))[:_IDS_FOR_A_GROUP],
        }
        for (owner, _, _), members in alike.items()
    ]
    turns: Dict[str, int] = collections.Counter()
    for group in sorted(groups, key=lambda each: each["since"]):
        turns[group["owner"]] += 1
        group["turn"] = turns[group["owner"]]
    return groups
