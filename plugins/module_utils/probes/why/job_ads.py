"""What leaves the node of a job's ad."""

import time

from ...condor.classads import Ad
from ...condor.identifiers import machine_in
from ...condor.job_status import COMPLETED, HELD, IDLE, ON_A_SLOT, REMOVED, RUNNING, is_disconnected
from ...model.job_thresholds import QUICK_FAILURE, RESTARTS
from ...model.policy import Policy
from ...model.redaction import redact_log
from ...model.sections.why import JobRecord
from ...model.sections.workloads import RELEASED
from ..jobs.memory_holds import MEMORY_ATTRIBUTES, describe_memory, is_held_for_memory
from ..jobs.queries import Schedd, job_id, number, policy_of, status_since, text
from ..jobs.reasons import shown_reason
from ..jobs.restarts import Restarting, describe_restarts, restarting
from ..jobs.runs import HISTORY_ATTRIBUTES, exit_failed, has_exited, how_it_ended
from ..pool_survey import Survey
from .dags import DAG_ATTRIBUTES

ATTRIBUTES = sorted(
    {
        *(*HISTORY_ATTRIBUTES, *MEMORY_ATTRIBUTES, *DAG_ATTRIBUTES),
        *("GlobalJobId", "ServerTime", "EnteredCurrentStatus", "QDate", "LastJobStatus", "AccountingGroup", "JobPrio"),
        *("LastHoldReason", "LastHoldReasonCode", "RemoveReason", "JobCoolDownExpiration", "LastRemoteWallClockTime"),
        *("RouteName", "RoutedToJobId", "RoutedFromJobId", "GridJobId", "GridJobStatus", "DAGNodeName", "Iwd", "Err"),
        *("TransferringInput", "TransferringOutput", "TransferQueued", "JobDisconnectedDate", "NumJobStarts"),
        "JobUniverse",
    }
)


def record_of(survey: Survey, schedd: Schedd, ad: Ad, in_queue: bool) -> JobRecord:
    status, now = int(number(ad, "JobStatus")), number(ad, "ServerTime") if in_queue else 0
    reason = {HELD: "HoldReason", REMOVED: "RemoveReason"}.get(status, "VacateReason")
    record: JobRecord = {
        "job": job_id(ad),
        "global_id": text(ad, "GlobalJobId"),
        "schedd": schedd.name,
        "access_point": machine_in(schedd.ad),
        "instance": survey.instance.name,
        "in_queue": in_queue,
        "now": now or time.time(),
        "status": status,
        "since": status_since(ad),
        "owner": text(ad, "Owner"),
        "submitter": (text(ad, "AccountingGroup") or text(ad, "Owner")).partition("@")[0],
        "priority": int(number(ad, "JobPrio")),
        "starts": int(max(number(ad, "NumShadowStarts"), number(ad, "NumJobStarts"))),
        "slot": text(ad, "RemoteHost") or text(ad, "LastRemoteHost"),
        "seconds": number(ad, "LastRemoteWallClockTime") or number(ad, "RemoteWallClockTime"),
        "phase": _phase(ad, now or time.time()) if status == RUNNING else "",
        "hold_code": int(number(ad, "HoldReasonCode")) if status == HELD else 0,
        "reason": shown_reason(str(ad.get(reason) or "")),
        "exit": how_it_ended(ad) if has_exited(ad) else "",
        "failed": has_exited(ad) and exit_failed(ad),
        "error_file": _error_file(ad),
        "memory": describe_memory([ad]),
        "held_for_memory": status == HELD and is_held_for_memory(ad),
        "policy": [],
        "route": text(ad, "RouteName"),
        "routed_to": text(ad, "RoutedToJobId"),
        "routed_from": text(ad, "RoutedFromJobId"),
        "grid": redact_log(" ".join(filter(None, [text(ad, "GridJobId"), text(ad, "GridJobStatus")]))),
        "dag_node": text(ad, "DAGNodeName"),
        "follows": [],
    }
    repeats = restarting(ad, record["now"], policy_of(survey)) if status not in (COMPLETED, REMOVED) else None
    if repeats and _is_worth_telling(repeats, status, policy_of(survey)):
        record["restarts"] = describe_restarts([repeats], [])
    return record


def _is_worth_telling(repeats: Restarting, status: int, policy: Policy) -> bool:
    """Someone who asks about one job need not wait for as many starts as an audit does."""
    is_quick = repeats.seconds <= policy.limit(QUICK_FAILURE)
    came_back = status == IDLE and repeats.ending != RELEASED
    return repeats.starts >= policy.limit(RESTARTS) or (is_quick and (repeats.starts > 1 or came_back))


def _phase(ad: Ad, now: float) -> str:
    if is_disconnected(number(ad, "JobDisconnectedDate"), number(ad, "JobCurrentStartDate"), now):
        return "disconnected"
    if ad.get("JobUniverse") in ON_A_SLOT and "RemoteHost" not in ad and "RoutedToJobId" not in ad:
        return "no_shadow"
    if ad.get("TransferringInput") is True:
        return "input_queue" if ad.get("TransferQueued") is True else "input"
    return "output" if ad.get("TransferringOutput") is True else ""


def _error_file(ad: Ad) -> str:
    name = text(ad, "Err")
    if name in ("", "/dev/null"):
        return ""
    return redact_log(name if name.startswith("/") or "://" in name else f"{text(ad, 'Iwd')}/{name}")
