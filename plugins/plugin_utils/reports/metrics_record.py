"""What a playbook's metrics show: its last run, and what earlier runs found where that one did not look.

A record has the fields of a report that the metrics are made from.
"""

import hashlib
import json

from ...module_utils.model.snapshot import Json
from ..findings.baseline import remembered_findings
from ..findings.sight import Sight, thresholds_moved
from ..findings.unknowns import checks_in, hosts_in
from ..run.dates import seconds_of, timestamp
from .content import summarise
from .pool_lines import brief

# Long enough for a weekly audit. A check that the site now skips for good must stop alerting in the end.
CARRIED_DAYS = 8
_MAX_SCOPES = 20


def record_of(report: Json, run: Json, earlier: Json | None) -> Json:
    now = report["started_at"]
    standing = {finding["id"]: finding for finding in report["findings"]}
    record = {
        **{field: report[field] for field in ("playbook", "source", "started_at", "finished_at")},
        "compared": bool(report["baseline"]),
        "inventory_sources": run.get("inventory_sources"),
        "scopes": [_scope(report)],
        "checks": dict.fromkeys(report["checks"], now),
        "hosts": [{"name": host["name"], "status": host["status"], "at": now} for host in report["hosts"]],
        "findings": [
            {**entry, **_novelty(standing[entry["id"]]), "summary": "", "at": now}
            for entry in remembered_findings(report, now)
            if entry["id"] in standing
        ],
        "unknown": [{**unknown, "at": now} for unknown in report["unknown"]],
        "pools": [{**brief(pool), "at": now} for pool in report.get("pools", [])],
        "resolved": [entry["id"] for entry in report["resolved"]],
        "waivers": [{"state": waiver["state"]} for waiver in report["waivers"]],
    }
    if earlier and earlier["source"] != "saved":
        if report["source"] == "saved":
            return earlier
        _carry_over(record, earlier, report, run)
    return {**record, **summarise(record)}


def _carry_over(record: Json, earlier: Json, report: Json, run: Json) -> None:
    oldest = timestamp(seconds_of(report["started_at"]) - CARRIED_DAYS * 86400)
    hosts, checks = {host["name"] for host in report["hosts"]}, set(report["checks"])
    same_inventory = earlier["inventory_sources"] == run.get("inventory_sources") and not run["settings"]["sliced"]
    retired = {host["name"] for host in earlier["hosts"]} - hosts - set(run["inventory"]) if same_inventory else set()

    def recent(field: str, host: str) -> list[Json]:
        return [entry for entry in earlier[field] if entry["at"] >= oldest and entry[host] not in retired]

    def was_tried(unknown: Json) -> bool:
        on_its_hosts = not report["partial"] or hosts.issuperset(hosts_in(unknown))
        return on_its_hosts and checks.issuperset(checks_in(unknown, list(other_checks)))

    other_hosts = [host for host in recent("hosts", "name") if host["name"] not in hosts]
    other_checks = {check: at for check, at in earlier["checks"].items() if check not in checks and at >= oldest}
    is_narrower = bool(other_hosts or other_checks) or (earlier["source"], report["source"]) == ("nodes", "collector")
    sight, found = Sight(report, run["inventory"]), {finding["id"] for finding in report["findings"]}
    unjudged = [entry for entry in recent("findings", "host") if entry["id"] not in found and not sight.covers(entry)]
    if record["compared"] and not is_narrower:
        # This is the schedule itself, so its thresholds are the site's.
        unjudged = [
            {**entry, "status": "ongoing", "escalated": False}
            for entry in unjudged
            if not thresholds_moved(entry, report)
        ]
    elif earlier["compared"] and not record["compared"]:
        # This run cannot tell what is new.
        novelty = {entry["id"]: _novelty(entry) for entry in earlier["findings"]}
        record["findings"] = [{**entry, **novelty.get(entry["id"], {})} for entry in record["findings"]]
        record.update(compared=True, resolved=earlier["resolved"])
    said = {(unknown["check"], unknown["host"]) for unknown in report["unknown"]}
    record["unknown"] += [
        unknown
        for unknown in recent("unknown", "host")
        if (unknown["check"], unknown["host"]) not in said and not was_tried(unknown)
    ]
    record["findings"] += unjudged
    record["hosts"] += other_hosts
    # A run that was as wide and has no account of a pool could not read it, and old numbers would hide that.
    counted = {pool["name"] for pool in record["pools"]}
    other_pools = [pool for pool in earlier.get("pools", []) if pool["name"] not in counted and pool["at"] >= oldest]
    record["pools"] += other_pools if is_narrower else []
    record["checks"] = {**record["checks"], **other_checks}
    # One narrow run by hand must not hide that the schedule has stopped. One that compares or recurs may be it.
    if is_narrower and not report["baseline"] and _scope(report) not in earlier["scopes"]:
        record.update({field: earlier[field] for field in ("source", "started_at", "finished_at", "waivers")})
        record["inventory_sources"] = earlier["inventory_sources"]
    record["scopes"] = list(dict.fromkeys([*record["scopes"], *earlier["scopes"]]))[:_MAX_SCOPES]


def _novelty(finding: Json) -> Json:
    return {"status": finding["status"], "escalated": bool(finding.get("escalated"))}


def _scope(report: Json) -> str:
    scope = [report["source"], report["checks"], [host["name"] for host in report["hosts"]]]
    return hashlib.sha256(json.dumps(scope).encode()).hexdigest()[:16]
