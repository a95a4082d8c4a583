"""What is new since an earlier report, what goes on, and what is resolved."""

import os
from collections.abc import Iterable
from typing import Any

from ..module_utils.checks import catalogue
from ..module_utils.checks.base import INFO, SEVERITIES
from ..module_utils.snapshot import Json
from . import variables
from .dates import is_timestamp, read_deadline, seconds_of, timestamp
from .errors import UsageError
from .unknowns import EVERY_HOST, unknown_hosts

SCHEMA_VERSION = 1
# A host that has left the pool would otherwise be carried from report to report for ever.
UNCONFIRMED_DAYS = 90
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


def read_baseline(given: Any, report_dir: str, now: float) -> Json:
    """`medic_baseline`, cut down to what a comparison needs."""
    if not variables.is_inline(given):
        given = os.path.expanduser(given)
        given = os.path.join(given, "report.json") if os.path.isdir(given) else given
        # A nightly run compares with its own last report, which on the first night is not there.
        if not os.path.exists(given) and os.path.realpath(given) == os.path.realpath(f"{report_dir}/report.json"):
            return {"run_id": None, "findings": []}
    report = read_report("medic_baseline", given)
    if report.get("omitted"):
        raise UsageError("medic_baseline is an artifact that leaves findings out. Use report.json, or facts.")
    started_at = _time(report, "started_at") or timestamp(now)
    carried = report.get("unconfirmed")
    entries = [*report["findings"], *(carried if isinstance(carried, list) else [])]
    if not all(map(is_finding, entries)):
        raise UsageError(f"medic_baseline has a finding that lacks one of {', '.join(_TEXT_FIELDS)}.")
    return {"run_id": str(report.get("run_id")), "findings": [brief(entry, started_at) for entry in entries]}


def is_finding(entry: Any) -> bool:
    return (
        isinstance(entry, dict)
        and all(isinstance(entry.get(field), str) for field in _TEXT_FIELDS)
        and entry["severity"] in SEVERITIES
    )


def brief(finding: Json, seen_by: str) -> Json:
    since = _time(finding, "unconfirmed_since")
    return {
        **{field: finding[field] for field in _TEXT_FIELDS},
        "waived": bool(finding.get("waived")),
        "explained_by": str(finding["explained_by"]) if finding.get("explained_by") else None,
        "first_seen": _time(finding, "first_seen") or seen_by,
        **({"unconfirmed_since": since} if since else {}),
    }


def compare(report: Json, baseline: Json | None, inventory: Iterable[str]) -> Json:
    """Give each finding its status, and return the report's fields about the baseline."""
    now = report["started_at"]
    earlier = {entry["id"]: entry for entry in (baseline or {}).get("findings", [])}
    for finding in report["findings"]:
        before = earlier.pop(finding["id"], None)
        finding.update(
            status="ongoing" if before else "new",
            first_seen=before["first_seen"] if before else now,
            escalated=bool(before and _rank(finding) < _rank(before)),
        )
    sight = _Sight(report, inventory)
    oldest = timestamp(seconds_of(now) - UNCONFIRMED_DAYS * 86400)
    resolved, unconfirmed = [], []
    for entry in earlier.values():
        if sight.covers(entry):
            resolved.append({key: value for key, value in entry.items() if key != "unconfirmed_since"})
        elif entry.get("unconfirmed_since", now) >= oldest:
            unconfirmed.append({"unconfirmed_since": now, **entry})
    return {"baseline": baseline and {"run_id": baseline["run_id"]}, "resolved": resolved, "unconfirmed": unconfirmed}


def _time(entry: Json, field: str) -> str:
    """A report that has passed through YAML spells its times another way."""
    text = str(entry.get(field) or "")
    return text if not text or is_timestamp(text) else read_deadline(f"medic_baseline: {field}", text)


def _rank(finding: Json) -> int:
    return SEVERITIES.index(INFO if finding["waived"] else finding["severity"])


class _Sight:
    """Whether this run would have seen an earlier finding, were it still there."""

    def __init__(self, report: Json, inventory: Iterable[str]) -> None:
        self._checks = set(report["checks"]) & set(catalogue.all_checks())
        self._inventory = set(inventory)
        self._status = {host["name"]: host["status"] for host in report["hosts"]}
        self._unknown = unknown_hosts(report)
        daemons = {
            host["name"]: {daemon for each in host["instances"] for daemon in each["daemons"]}
            for host in report["hosts"]
        }
        # A pool's checks judge one host by what its collectors and schedds say.
        bystanders = {name for name, own in daemons.items() if "STARTD" in own and not own & {"COLLECTOR", "SCHEDD"}}
        self._pool_unknown = {check for check, hosts in self._unknown.items() if hosts - bystanders}
        self._sees_pool = not report["partial"] and any("COLLECTOR" in own for own in daemons.values())
        self._whole = not report["partial"] and "audited" in self._status.values()

    def covers(self, entry: Json) -> bool:
        check, host = entry["check"], entry["host"]
        if check not in self._checks or {host, EVERY_HOST} & self._unknown[check]:
            return False
        of_pool = catalogue.all_checks()[check].scope == "pool"
        if host in self._status:
            reached = self._status[host] != "unreachable"
            return reached and not (of_pool and check in self._pool_unknown)
        if not of_pool or host in self._inventory or check in self._pool_unknown:
            return False
        # A machine that only the collector knows. That it is gone from the inventory does not mean that it answers.
        return self._whole if not host else self._sees_pool and check != "node.unreachable"
