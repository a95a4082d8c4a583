"""What is new since an earlier report, what goes on, and what is resolved."""

from collections.abc import Iterable
from typing import Any

from ...module_utils.checks.views import Fleet
from ...module_utils.model.findings import INFO, SEVERITIES
from ...module_utils.model.snapshot import Json
from ..run import variables
from ..run.dates import is_timestamp, read_deadline, seconds_of, timestamp
from ..run.errors import UsageError
from . import hardware, site_settings
from .ageing import can_age, is_shown_cured
from .blindness import grouped, judged_in, ungrouped
from .sight import Sight, has_whole_view, thresholds_moved, thresholds_of

SCHEMA_VERSION = 1
# A host that has left the pool would otherwise be carried from report to report for ever.
UNCONFIRMED_DAYS = 90
# How long a finding whose evidence has grown old is still listed.
LAPSED_DAYS = 7
_OPTIONAL_FIELDS = {"instance": str, "thresholds": dict, "whole_view": bool, "can_age": bool, "lapsed": bool}
_TEXT_FIELDS = ("id", "check", "severity", "host", "subject", "summary")


def read_report(name: str, given: Any) -> Json:
    document = variables.read_document(name, given)
    name = name if variables.is_inline(given) else f"{name}: {given}"
    if "schema_version" not in document or not isinstance(document.get("findings"), list):
        raise UsageError(f"{name} is not a report.json: it needs schema_version and findings.")
    if str(document["schema_version"]) != str(SCHEMA_VERSION):
        raise UsageError(
            f"{name} has schema_version {document['schema_version']}, and this release reads {SCHEMA_VERSION}."
        )
    return document


def read_baseline(given: Any, now: float) -> Json:
    """A report, inline or in a file, cut down to what a comparison needs."""
    report = read_report("medic_baseline", given)
    if report.get("omitted"):
        raise UsageError("medic_baseline is an artifact that leaves findings out. Use report.json, or facts.")
    return baseline_after(report, timestamp(now))


def baseline_after(report: Json, now: str) -> Json:
    try:
        judged = grouped(ungrouped(report.get("judged") or []), judged_in(report) if "hosts" in report else {})
    except (LookupError, TypeError, AttributeError):
        raise UsageError("medic_baseline has damaged hosts, checks or unknowns.") from None
    return {
        "run_id": str(report.get("run_id")),
        "findings": remembered_findings(report, now),
        "judged": judged,
        "hardware": hardware.readable(report.get("hardware")),
        "settings": site_settings.readable(report.get("settings")),
    }


def remembered_findings(report: Json, now: str) -> list[Json]:
    started_at, carried = _time(report, "started_at") or now, report.get("unconfirmed")
    carried = carried if isinstance(carried, list) else []
    if not all(map(is_finding, [*report["findings"], *carried])):
        raise UsageError(f"medic_baseline has a finding that lacks one of {', '.join(_TEXT_FIELDS)}.")
    thresholds = report["thresholds"] if isinstance(report.get("thresholds"), dict) else {}
    found = (
        {
            **finding,
            "thresholds": thresholds_of(finding["check"], thresholds),
            "can_age": isinstance(finding.get("evidence"), dict) and can_age(finding),
        }
        for finding in report["findings"]
    )
    return [brief(entry, started_at) for entry in (*found, *carried)]


def is_finding(entry: Any) -> bool:
    return (
        isinstance(entry, dict)
        and all(isinstance(entry.get(field), str) for field in _TEXT_FIELDS)
        and entry["severity"] in SEVERITIES
    )


def brief(finding: Json, seen_by: str) -> Json:
    since = _time(finding, "unconfirmed_since")
    well_typed = (field for field, kind in _OPTIONAL_FIELDS.items() if isinstance(finding.get(field), kind))
    return {
        **{field: finding[field] for field in _TEXT_FIELDS},
        "waived": bool(finding.get("waived")),
        "explained_by": str(finding["explained_by"]) if finding.get("explained_by") else None,
        "first_seen": _time(finding, "first_seen") or seen_by,
        **({"unconfirmed_since": since} if since else {}),
        **{field: finding[field] for field in well_typed if finding[field]},
    }


def compare(report: Json, baseline: Json | None, inventory: Iterable[str], fleet: Fleet | None = None) -> Json:
    """Give each finding its status, and return the report's fields about the baseline."""
    now = report["started_at"]
    earlier = {entry["id"]: entry for entry in (baseline or {}).get("findings", [])}
    for finding in report["findings"]:
        before = earlier.pop(finding["id"], None)
        before = None if before and _has_come_back(before, report) else before
        finding.update(
            status="ongoing" if before else "new",
            first_seen=before["first_seen"] if before else now,
            escalated=bool(before and _rank(finding) < _rank(before)),
            whole_view=has_whole_view(report) or bool(before and before.get("whole_view")),
        )
    sight = Sight(report, inventory)
    resolved, unconfirmed = [], []
    for entry in earlier.values():
        if sight.covers(entry):
            if not entry.get("can_age") or (fleet and is_shown_cured(entry, fleet)):
                resolved.append({key: entry[key] for key in entry if key not in ("unconfirmed_since", "lapsed")})
                continue
            entry = entry if entry.get("lapsed") else {**entry, "lapsed": True, "unconfirmed_since": now}
        days = LAPSED_DAYS if entry.get("lapsed") else UNCONFIRMED_DAYS
        if entry.get("unconfirmed_since", now) >= timestamp(seconds_of(now) - days * 86400):
            unconfirmed.append({"unconfirmed_since": now, **entry})
    return {
        "baseline": baseline and {"run_id": baseline["run_id"]},
        "resolved": resolved,
        "unconfirmed": unconfirmed,
        "judged": grouped(ungrouped((baseline or {}).get("judged", [])), judged_in(report)),
    }


def _has_come_back(entry: Json, report: Json) -> bool:
    """It was gone from the reports, if not resolved. A second outbreak, or a second line crossed, must be announced."""
    return bool(entry.get("lapsed")) or ("unconfirmed_since" in entry and thresholds_moved(entry, report))


def _time(entry: Json, field: str) -> str:
    """A report that has passed through YAML spells its times another way."""
    text = str(entry.get(field) or "")
    return text if not text or is_timestamp(text) else read_deadline(f"medic_baseline: {field}", text)


def _rank(finding: Json) -> int:
    return SEVERITIES.index(INFO if finding["waived"] else finding["severity"])
