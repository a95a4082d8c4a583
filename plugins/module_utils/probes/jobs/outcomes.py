"""What has become of a schedd's jobs since a moment. It is asked only after a host of the pool was changed."""

import re
import zlib
from typing import Dict, List, NamedTuple, Optional, Tuple

from ...condor import job_status
from ...condor.classads import Ad
from ...condor.identifiers import machine_of
from ...model.job_thresholds import QUICK_FAILURE, STUCK_AFTER
from ...model.policy import Policy
from ...model.sections import outcomes
from ...model.sections.outcomes import MAX_OUTCOMES, Attempt, OutcomeGroup
from ...system.grouping import grouped
from ..pool_survey import Survey
from .holds import pattern_of
from .policy_tolls import may_be_by_the_site
from .queries import Schedd, job_ads, job_id, number, policy_of, status_since, text
from .reasons import shown_reason
from .runs import (
    HISTORY_ATTRIBUTES,
    came_back_from,
    exit_failed,
    has_settled,
    how_it_ended,
    in_contact_for,
    vacates_itself,
)

_ATTRIBUTES = [
    *HISTORY_ATTRIBUTES,
    *("JobUniverse", "QDate", "EnteredCurrentStatus", "ServerTime", "HoldReason", "HoldReasonCode", "RemoveReason"),
    *("HoldReasonSubCode", "LastJobStatus", "NumJobStarts", "TransferInput", "TransferExecutable", "TransferQueued"),
    *("TransferringInput", "TransferringOutput", "RoutedToJobId", "RoutedFromJobId", "DAGManJobId"),
    "JobDisconnectedDate",
]
_SCHEDULER_UNIVERSE, _PARALLEL_UNIVERSE = 7, 11
# The `waiting` section has the jobs that nothing has happened to.
_EVENTFUL = "JobStatus != 1 || NumShadowStarts > 0 || NumJobStarts > 0 || !isUndefined(DAGManJobId ?: RoutedToJobId)"
# The job's own policy, and its limits on memory and time.
_HELD_BY_ITS_OWN_LIMITS = (3, 34, 46, 47)
_NO_SUCH_FILE = 2
# By DAGMan or by the schedd, whichever is first.
_REMOVED_WITH_ITS_DAG = "DAG Abort|OtherJobRemove"
_ATTEMPTS_KEPT = 20
# A job that has run for so long has got past its start.
_UNDER_WAY_SECONDS = 10


class _Outcome(NamedTuple):
    name: str
    reason: str = ""
    may_be_the_users: bool = False


def outcomes_since(survey: Survey, schedd: Schedd, since: float) -> Optional[List[OutcomeGroup]]:
    """None where too much has happened to read it all. The checks that go by numbers then have enough."""
    recent, limit = f"EnteredCurrentStatus >= {since:.0f} && {job_status.NOT_A_TEST}", ["-limit", str(MAX_OUTCOMES)]
    queued = job_ads(survey, schedd, "condor_q", _ATTRIBUTES, f"{recent} && ({_EVENTFUL})", "-allusers", *limit)
    if len(queued) >= MAX_OUTCOMES:
        return None
    ended = job_ads(survey, schedd, "condor_history", _ATTRIBUTES, recent, *limit, "-scanlimit", str(2 * MAX_OUTCOMES))
    return None if len(ended) >= MAX_OUTCOMES else reduce_outcomes([*queued, *ended], policy_of(survey))


def reduce_outcomes(ads: List[Ad], policy: Policy) -> List[OutcomeGroup]:
    ads = sorted({job_id(ad): ad for ad in ads}.values(), key=_began, reverse=True)
    nodes = grouped(ads, lambda ad: number(ad, "DAGManJobId"))
    groups: Dict[Tuple[object, ...], OutcomeGroup] = {}
    for ad in ads:
        kind = _kind(ad)
        outcome = kind and _outcome(ad, kind, nodes.get(ad["ClusterId"], []), policy)
        if not outcome:
            continue
        machine, began = _where_and_when(ad, kind, outcome)
        key = (kind, machine, outcome._replace(reason=pattern_of(outcome.reason)))
        if key not in groups:
            groups[key] = {
                "kind": kind,
                "machine": machine,
                "outcome": outcome.name,
                "reason": shown_reason(outcome.reason),
                "may_be_the_users": outcome.may_be_the_users,
                "attempts": [],
            }
        if len(groups[key]["attempts"]) < _ATTEMPTS_KEPT:
            groups[key]["attempts"].append(_attempt(ad, began))
    return list(groups.values())


def _began(ad: Ad) -> float:
    return number(ad, "JobCurrentStartDate") or number(ad, "QDate")


def _where_and_when(ad: Ad, kind: str, outcome: _Outcome) -> Tuple[str, float]:
    if kind == outcomes.ROUTED:
        return "", _began(ad)
    if outcome.name == outcomes.RETURNED and "RemoteHost" in ad:
        # It has been started again, and nothing speaks against the node that has it now.
        return came_back_from(ad), number(ad, "JobLastStartDate") or _began(ad)
    return machine_of(ad.get("RemoteHost") or ad.get("LastRemoteHost")), _began(ad)


def _attempt(ad: Ad, began: float) -> Attempt:
    program = zlib.crc32(f"{text(ad, 'Owner')} {text(ad, 'Cmd')}".encode("utf-8", "replace"))
    return {"job": job_id(ad), "began": began, "owner": text(ad, "Owner"), "program": program}


def _kind(ad: Ad) -> str:
    """Empty for a job that runs on the access point, or in another system."""
    universe = ad.get("JobUniverse")
    if text(ad, "RoutedToJobId"):
        return outcomes.ROUTED
    if universe in job_status.ON_A_SLOT:
        transfers = text(ad, "TransferInput") or ad.get("TransferExecutable") is not False
        return outcomes.TRANSFERRING if transfers else outcomes.PLAIN
    if universe == _SCHEDULER_UNIVERSE and text(ad, "Cmd").endswith("condor_dagman"):
        return outcomes.DAG
    return outcomes.PARALLEL if universe == _PARALLEL_UNIVERSE else ""


def _outcome(ad: Ad, kind: str, nodes: List[Ad], policy: Policy) -> Optional[_Outcome]:
    """None where it is too early to say, or the job's fate tells nothing of the pool."""
    status = ad.get("JobStatus")
    if status == job_status.HELD:
        return _held(ad)
    if status == job_status.REMOVED:
        reason = text(ad, "RemoveReason")
        is_routine = ad.get("LastJobStatus") == job_status.HELD or reason.startswith("JobRouter")
        is_unasked = may_be_by_the_site(ad) and not is_routine
        return _Outcome(outcomes.REMOVED, reason, "job attribute" in reason) if is_unasked else None
    if kind == outcomes.ROUTED:
        # How it runs shows in its copy.
        return _Outcome(outcomes.WENT_WELL)
    if kind == outcomes.DAG:
        return _of_dag(ad, nodes, policy)
    if status == job_status.COMPLETED:
        has_failed = exit_failed(ad) and status_since(ad) - _began(ad) <= policy.limit(QUICK_FAILURE)
        return _Outcome(outcomes.FAILED, how_it_ended(ad)) if has_failed else _Outcome(outcomes.WENT_WELL)
    return _of_unfinished_job(ad, policy)


def _held(ad: Ad) -> Optional[_Outcome]:
    code, reason = ad.get("HoldReasonCode"), text(ad, "HoldReason")
    is_the_users = code in _HELD_BY_ITS_OWN_LIMITS or ad.get("HoldReasonSubCode") == _NO_SUCH_FILE
    return None if code in job_status.HELD_ON_PURPOSE else _Outcome(outcomes.HELD, reason, is_the_users)


def _of_unfinished_job(ad: Ad, policy: Policy) -> Optional[_Outcome]:
    is_running, quick = ad.get("JobStatus") != job_status.IDLE, policy.limit(QUICK_FAILURE)
    age = in_contact_for(ad, status_since(ad), number(ad, "ServerTime")) if is_running else 0
    starts = number(ad, "NumShadowStarts") - is_running
    seconds = number(ad, "RemoteWallClockTime") / max(starts, 1)
    has_executed = number(ad, "NumJobStarts") > 0
    if starts > number(ad, "NumHolds") and seconds <= quick and not has_settled(age, seconds):
        is_the_users = vacates_itself(ad) or "JobMaxRetries" in ad or (starts == 1 and has_executed)
        return _Outcome(outcomes.RETURNED, text(ad, "VacateReason"), is_the_users)
    if is_running and ad.get("TransferQueued") is True:
        reason = "It waits in the transfer queue."
        return _Outcome(outcomes.STALLED, reason, True) if age >= policy.limit(STUCK_AFTER) else None
    return _Outcome(outcomes.WENT_WELL) if age > min(quick, _UNDER_WAY_SECONDS) else None


def _of_dag(ad: Ad, nodes: List[Ad], policy: Policy) -> Optional[_Outcome]:
    """Where one of its nodes is to blame, that job tells of it."""
    nodes = [node for node in nodes if not re.search(_REMOVED_WITH_ITS_DAG, text(node, "RemoveReason"))]
    if any(node.get("JobStatus") != job_status.COMPLETED or exit_failed(node) for node in nodes):
        return None
    if ad.get("JobStatus") == job_status.COMPLETED:
        reason = f"DAGMan ended with {how_it_ended(ad)}, though no node's job had failed."
        return _Outcome(outcomes.FAILED, reason, True) if exit_failed(ad) else _Outcome(outcomes.WENT_WELL)
    if number(ad, "NumJobStarts") > 1 + (ad.get("JobStatus") == job_status.RUNNING):
        return _Outcome(outcomes.RETURNED, "DAGMan keeps ending, and being started again.", True)
    quiet_for = number(ad, "ServerTime") - max(map(status_since, [ad, *nodes]))
    if ad.get("JobStatus") == job_status.RUNNING and quiet_for >= policy.limit(STUCK_AFTER):
        return _Outcome(outcomes.STALLED, "DAGMan runs, and has no node's job in the queue.", True)
    return None
