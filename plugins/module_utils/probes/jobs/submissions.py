"""What keeps jobs from entering a queue: the schedd's limits, and job factories that have stopped."""

import collections
from typing import List

from ...condor.classads import Ad, evaluate, parse_json, projection
from ...condor.config import Config, Knob
from ...condor.job_status import HELD
from ...model.redaction import redact_log
from ...model.sections.workloads import FullOwner, PausedFactory, SubmitLimits
from ...system.errors import CannotTell
from ..config.settings import stored
from ..pool_survey import Survey
from .daemon_settings import settings_matching
from .queries import Schedd, ask_schedd, number, text

MAX_FACTORIES = 1000
_DEFAULT_JOBS_PER_OWNER = 100000
_FACTORY_ATTRIBUTES = [
    *("ClusterId", "ProcId", "Owner", "JobMaterializePaused", "JobMaterializePauseReason"),
    *("JobMaterializeNextProcId", "TotalSubmitProcs", "JobFactoryTotalProcs"),
]
_INVALID, _ON_HOLD = -1, 1


def factories_of(survey: Survey, schedd: Schedd, constraint: str = "true") -> List[Ad]:
    arguments = ["-allusers", "-factory", "-limit", str(MAX_FACTORIES), *projection(_FACTORY_ATTRIBUTES, constraint)]
    return parse_json(ask_schedd(survey, schedd, "condor_q", *arguments), "condor_q -factory")


def paused_by_an_error(factories: List[Ad]) -> List[PausedFactory]:
    return [describe_factory(ad) for ad in factories if has_failed(ad)]


def has_failed(factory: Ad) -> bool:
    """A job that cannot be made puts its factory on hold, as condor_hold does."""
    mode, reason = factory.get("JobMaterializePaused"), text(factory, "JobMaterializePauseReason")
    return mode == _INVALID or (mode == _ON_HOLD and reason.startswith("failed to create ClassAd"))


def describe_factory(ad: Ad) -> PausedFactory:
    return {
        "cluster": int(number(ad, "ClusterId")),
        "owner": text(ad, "Owner"),
        "reason": " ".join(redact_log(text(ad, "JobMaterializePauseReason")).split())[:400],
        "made": int(number(ad, "JobMaterializeNextProcId")),
        "total": int(max(number(ad, "TotalSubmitProcs"), number(ad, "JobFactoryTotalProcs"))),
    }


def submit_limits(survey: Survey, schedd: Schedd, jobs_read: int, factories: List[Ad]) -> SubmitLimits:
    try:
        written = settings_matching(survey, schedd.ad, r"(^|\.)MAX_JOBS_(PER_OWNER|PER_SUBMISSION|SUBMITTED)$")
        knobs = [_worked_out(survey, knob) for knob in written]
        limit = Config(knobs, "SCHEDD").number("MAX_JOBS_PER_OWNER", _DEFAULT_JOBS_PER_OWNER)
        # The schedd's ad lags, and only some of its jobs have been read.
        may_be_reached = jobs_read + number(schedd.ad, "TotalJobAds") >= limit > 0
        full = _full_owners(survey, schedd, limit, factories) if may_be_reached else []
    except CannotTell as error:
        return {"knobs": [], "full_owners": [], "error": str(error)}
    return {"knobs": list(map(stored, knobs)), "full_owners": full}


def _worked_out(survey: Survey, knob: Knob) -> Knob:
    """A limit may be written as a sum or a product."""
    if knob.value.isdigit():
        return knob
    return knob._replace(value=evaluate(survey.instance.tools, f"int({knob.value})") or knob.value)


def _full_owners(survey: Survey, schedd: Schedd, limit: float, factories: List[Ad]) -> List[FullOwner]:
    output = ask_schedd(survey, schedd, "condor_q", "-allusers", "-af:t", "Owner", "JobStatus")
    if output.status:
        raise CannotTell(f"condor_q failed: {output.complaint()}")
    rows = collections.Counter(output.stdout.splitlines())
    jobs: "collections.Counter[str]" = collections.Counter()
    for row, count in rows.items():
        jobs[row.rpartition("\t")[0]] += count
    working = {text(ad, "Owner") for ad in factories if not ad.get("JobMaterializePaused")}
    return [
        {"owner": owner, "jobs": count, "held": rows[f"{owner}\t{HELD}"], "has_factory": owner in working}
        for owner, count in sorted(jobs.items())
        if count >= limit
    ]
