"""The jobs that a policy of the site's has removed or held, beside those that it has spared."""

import re
import statistics
from typing import List, Optional, Tuple

from ...condor.classads import Ad
from ...condor.config import Knob, plain_name
from ...condor.identifiers import in_queue_order, machine_of
from ...condor.job_status import HELD, HELD_BY_STARTD, IDLE, REMOVED, REMOVED_ON_PURPOSE
from ...model.job_thresholds import BLACK_HOLE_WINDOW, POLICY_TOLL
from ...model.sections.workloads import PolicyToll
from ...system.grouping import grouped
from ..config.settings import stored
from ..pool_survey import Survey
from .daemon_settings import settings_matching
from .holds import hold_cause, pattern_of
from .queries import Schedd, job_id, number, policy_of, status_since, text
from .reasons import POLICY_FIRED, shown_reason
from .runs import BOUNCED, RUNNING, Run

_EXAMPLES = 20
_MAX_CAUSES = 5
# To give up on a job that has waited for longer is housekeeping.
_SHORT_WAIT = 3600
_SYSTEM_POLICY = (26, 27)
# A transform or SUBMIT_ATTRS can write these into every job.
_ATTRIBUTE_OF_CODE = {3: "PeriodicHold|OnExitHold", 46: "AllowedJobDuration", 47: "AllowedExecuteDuration"}
_POLICY_KNOBS = (
    f"SYSTEM_PERIODIC_|SYSTEM_ON_EXIT_|JOB_TRANSFORM_|PeriodicRemove|{'|'.join(_ATTRIBUTE_OF_CODE.values())}"
)


def policy_tolls(survey: Survey, schedd: Schedd, ended: List[Ad], runs: List[Run]) -> List[PolicyToll]:
    """Only those that took most of the jobs. `ended` are held or removed jobs."""
    policy, latest = policy_of(survey), max(map(status_since, ended), default=0)
    recent = (ad for ad in ended if latest - status_since(ad) <= policy.limit(BLACK_HOLE_WINDOW))
    causes = grouped(filter(_may_be_by_policy, recent), _cause).values()
    tolls = []
    for victims in sorted(causes, key=len, reverse=True)[:_MAX_CAUSES]:
        spared = _spared(victims, runs)
        if len(victims) >= policy.limit(POLICY_TOLL) and len(victims) > spared:
            knobs = policy_behind(survey, schedd, victims[-1])
            tolls += [] if knobs is None else [_describe(victims, spared, knobs)]
    return tolls


def policy_behind(survey: Survey, schedd: Schedd, job: Ad) -> Optional[List[Knob]]:
    """The schedd's settings that held or removed a job. None if the site has no such policy, or no longer."""
    code = number(job, "HoldReasonCode") if _is_held(job) else 0
    if code == HELD_BY_STARTD:
        return []
    knobs, fired = settings_matching(survey, schedd.ad, _POLICY_KNOBS), POLICY_FIRED.search(_reason(job))
    if code in _ATTRIBUTE_OF_CODE or (fired and fired.group(1) == "job attribute"):
        written = re.compile(rf"(?i)\b(?:{fired.group(2) if fired else _ATTRIBUTE_OF_CODE[int(code)]})\b")
        expression = _bare(fired.group(3)) if fired else ""
        writers = (knob for knob in knobs if "SYSTEM_" not in knob.name.upper())
        return [k for k in writers if written.search(f"{k.name} {k.value}") and expression in _bare(k.value)] or None
    action = "HOLD" if _is_held(job) else "REMOVE"
    family = {plain_name(k.name): k for k in knobs if re.match(rf"SYSTEM_\w+?_{action}", plain_name(k.name))}
    if fired:
        # The reason names the family, whichever of its members fired.
        return [knob for knob in family.values() if _bare(knob.value) == _bare(fired.group(3))] or None
    wording = {name: family[f"{name}_REASON"].value for name in family if f"{name}_REASON" in family}
    quoted = [name for name, reason in wording.items() if _could_give(reason, _reason(job))]
    return [family[name] for name in quoted] or None


def _could_give(expression: str, reason: str) -> bool:
    pieces = re.findall(r'"([^"]{4,})"', expression)
    return not pieces or any(piece in reason for piece in pieces)


def _bare(expression: str) -> str:
    """HTCondor quotes an expression as it has parsed it, with its own spaces, capitals and fractions."""
    as_parsed = re.sub(r"(?i)\bisnt\b", "=!=", re.sub(r"(?i)\bis\b", "=?=", expression))
    numbered = re.sub(r"\d*\.\d+(?:[eE][-+]?\d+)?", lambda found: f"{float(found.group()):g}", as_parsed)
    return re.sub(r"[\s()\\]+", "", numbered).lower()


def _is_held(ad: Ad) -> bool:
    return ad.get("JobStatus") == HELD


def _reason(ad: Ad) -> str:
    reason = ad.get("HoldReason" if _is_held(ad) else "RemoveReason")
    return reason if isinstance(reason, str) else ""


def _has_started(ad: Ad) -> bool:
    return "JobCurrentStartDate" in ad and ad.get("LastJobStatus") != IDLE


def _began(ad: Ad) -> float:
    return number(ad, "JobCurrentStartDate" if _has_started(ad) else "QDate")


def may_be_by_the_site(ad: Ad) -> bool:
    if _is_held(ad):
        return ad.get("HoldReasonCode") in (*_SYSTEM_POLICY, HELD_BY_STARTD, *_ATTRIBUTE_OF_CODE)
    return ad.get("JobStatus") == REMOVED and not re.search(REMOVED_ON_PURPOSE, _reason(ad))


def _may_be_by_policy(ad: Ad) -> bool:
    if _is_held(ad):
        return _has_started(ad) and may_be_by_the_site(ad)
    return _has_started(ad) or status_since(ad) - _began(ad) < _SHORT_WAIT


def _cause(ad: Ad) -> Tuple[bool, str]:
    return _is_held(ad), _reason(ad) if POLICY_FIRED.search(_reason(ad)) else pattern_of(_reason(ad))


def _lifetime(victims: List[Ad]) -> float:
    return max(0.0, statistics.median(status_since(ad) - _began(ad) for ad in victims))


def _spared(victims: List[Ad], runs: List[Run]) -> int:
    first, lifetime = min(map(_began, victims)), _lifetime(victims)
    decided = (run for run in runs if run.outcome != BOUNCED and (run.outcome != RUNNING or run.seconds > 2 * lifetime))
    return sum(run.started + run.seconds >= first for run in decided)


def _describe(victims: List[Ad], spared: int, knobs: List[Knob]) -> PolicyToll:
    last = victims[-1]
    by_startd = _is_held(last) and last.get("HoldReasonCode") == HELD_BY_STARTD
    return {
        "action": "held" if _is_held(last) else "removed",
        "reason": shown_reason(_reason(last)),
        "hold_cause": hold_cause(last) if _is_held(last) else "",
        "count": len(victims),
        "spared": spared,
        "jobs": in_queue_order(map(job_id, victims))[:_EXAMPLES],
        "owners": sorted({text(ad, "Owner") for ad in victims})[:_EXAMPLES],
        "seconds": _lifetime(victims),
        "started": _has_started(last),
        "machines": sorted({machine_of(ad.get("LastRemoteHost")) for ad in victims})[:200] if by_startd else [],
        "knobs": list(map(stored, knobs)),
    }
