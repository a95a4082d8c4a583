"""One report from those of several slices, or of several controllers."""

import glob
import os
from collections import Counter

from ...module_utils.checks.engine import finding_id, sort_findings
from ...module_utils.model.snapshot import Json
from ..reports.artifacts import SLICE_PREFIX, unpack_slice
from ..reports.content import stored_baseline, summarise
from ..reports.dependencies import signing_keys
from ..run.errors import UsageError
from . import hardware, site_settings
from .baseline import SCHEMA_VERSION, compare, is_finding, read_report
from .blindness import NOT_REACHED, blind_spots
from .merging_pools import is_pool, merge_pools
from .timeline import merge_timelines
from .waivers import apply_waivers, read_waivers

NOT_COVERED = "no merged report covers it"
_LISTS = ("hosts", "checks", "findings", "unknown", "notes", "chapters", "resolved", "unconfirmed", "waivers")
_FINDING_FIELDS = {"instance", "cause", "details", "evidence", "advice", "fix", "waived", "status", "explained_by"}
_WAIVER_STATES = ("expired", "applied", "not_judged", "unused")


def read_parts(patterns: list[str], task_vars: Json) -> list[Json]:
    """The reports that `medic_reports` names, or else those that the workflow's slices have published."""
    parts = []
    for pattern in map(os.path.expanduser, patterns):
        paths = [pattern] if os.path.exists(pattern) else sorted(glob.glob(pattern))
        if not paths:
            raise UsageError(f"medic_reports: nothing matches {pattern}.")
        files = (os.path.join(path, "report.json") if os.path.isdir(path) else path for path in paths)
        parts += [_read_part("medic_reports", path, path) for path in files]
    for name in () if patterns else sorted(name for name in task_vars if name.startswith(SLICE_PREFIX)):
        parts.append(_read_part(name, unpack_slice(name, str(task_vars[name])), name))
    if not parts:
        raise UsageError("There is nothing to merge. Name reports in medic_reports, or set medic_sliced in the slices.")
    return parts


def merge(parts: list[Json], run: Json) -> Json:
    parts = sorted({part["run_id"]: part for part in parts}.values(), key=lambda part: part["started_at"])
    # Where parts overlap, the latest one that reached a host speaks for it.
    by_reach = sorted(
        ((host, part) for part in parts for host in part["hosts"]), key=lambda pair: pair[0]["status"] != "unreachable"
    )
    hosts = {host["name"]: host for host, _ in by_reach}
    deciding = {host["name"]: (part["run_id"], host["name"]) for host, part in by_reach}
    overruled = {(part["run_id"], host["name"]) for host, part in by_reach} - set(deciding.values())
    missing = [name for name in run["hosts"] if name not in hosts]
    hosts.update({name: {"name": name, "status": "unreachable", "instances": []} for name in missing})

    def not_overruled(field: str) -> list[Json]:
        return [entry for part in parts for entry in part[field] if (part["run_id"], entry["host"]) not in overruled]

    names = {host["machine"]: name for name, host in hosts.items() if host.get("machine")}
    findings = _join_findings(not_overruled("findings"), names)
    report = {
        "schema_version": SCHEMA_VERSION,
        "run_id": run["run_id"],
        "playbook": run["playbook"],
        "source": parts[0]["source"],
        "partial": run["partial"] or (not run["hosts"] and all(part["partial"] for part in parts)),
        "started_at": parts[0]["started_at"],
        "finished_at": max(part["finished_at"] for part in parts),
        "merged_from": [part["run_id"] for part in parts],
        "hosts": [hosts[name] for name in sorted(hosts)],
        "checks": sorted({check for part in parts for check in part["checks"]}),
        "thresholds": parts[-1].get("thresholds", {}),
        "pools": merge_pools(parts, names),
        "findings": sort_findings(findings.values()),
        "unknown": _distinct(not_overruled("unknown"))
        + [{"check": "node.unreachable", "host": name, "reason": NOT_COVERED} for name in missing],
        "notes": _distinct(not_overruled("notes")),
        "chapters": _distinct([chapter for part in parts for chapter in part["chapters"]]),
        "signing_keys": signing_keys(list(hosts.values())),
        **merge_timelines(parts, overruled, names),
        "waivers": _join_waivers(parts),
        "baseline": next((part["baseline"] for part in parts if part["baseline"]), None),
    }
    if tests := [test for part in parts for test in part.get("tests", [])]:
        report["tests"] = list({(test["host"], test.get("subject")): test for test in tests}.values())
    if maintained := {node["host"]: node for part in parts for node in part.get("maintenance", [])}:
        report["maintenance"] = list(maintained.values())
    listed = set(findings)
    for field in ("resolved", "unconfirmed"):
        entries = {entry["id"]: entry for entry in not_overruled(field) if entry["id"] not in listed}
        report[field] = list(entries.values())
        listed.update(entries)
    if waivers := read_waivers(run["settings"]["waivers"]):
        report["waivers"] = apply_waivers(report, waivers)
    if baseline := stored_baseline(run):
        report.update(compare(report, baseline, run["inventory"]))
    report["hardware"] = hardware.merged(parts, baseline)
    report["settings"] = site_settings.merged(parts)
    report["blind"] = blind_spots(report, run, baseline) + _blind_in(parts, overruled)
    return {**report, **summarise(report)}


def _blind_in(parts: list[Json], overruled: set[tuple[str, str]]) -> list[Json]:
    """What only a part could tell, from its own baseline and snapshots."""
    spots = (
        {**spot, "hosts": [host for host in spot["hosts"] if (part["run_id"], host) not in overruled]}
        for part in parts
        for spot in part.get("blind", [])
        if spot["reason"] != NOT_REACHED
    )
    return _distinct([spot for spot in spots if spot["hosts"]])


def _read_part(variable: str, given: str, label: str) -> Json:
    part = read_report(variable, given)
    if not _is_whole(part):
        raise UsageError(f"{label} is not a whole report.json.")
    return part


def _is_whole(part: Json) -> bool:
    return (
        part.keys() >= {"run_id", "source", "partial", "started_at", "finished_at", "baseline"}
        and all(isinstance(part.get(field), list) for field in _LISTS)
        and all(isinstance(entry, dict) for field in _LISTS if field != "checks" for entry in part[field])
        and all(host.keys() >= {"name", "status", "instances"} for host in part["hosts"])
        and isinstance(part.get("pools", []), list)
        and all(map(is_pool, part.get("pools", [])))
        and all(map(is_finding, part["resolved"] + part["unconfirmed"]))
        and all(is_finding(finding) and finding.keys() >= _FINDING_FIELDS for finding in part["findings"])
    )


def _join_findings(findings: list[Json], names: dict[str, str]) -> dict[str, Json]:
    """The slice with the central manager knows the other slices' hosts only by their machine names."""
    joined: dict[str, Json] = {}
    new_ids = {}
    for finding in sorted(findings, key=lambda finding: names.get(finding["host"], finding["host"]) == finding["host"]):
        host = names.get(finding["host"]) or finding["host"]
        if host != finding["host"]:
            new_ids[finding["id"]] = finding_id(finding["check"], host, finding["instance"], finding["cause"])
            finding.update(host=host, id=new_ids[finding["id"]])
        # A slice that found the cause knows more than one that saw only the symptom.
        if finding["explained_by"] or not joined.get(finding["id"], {}).get("explained_by"):
            joined[finding["id"]] = finding
    for finding in joined.values():
        finding["explained_by"] = new_ids.get(finding["explained_by"], finding["explained_by"])
    return joined


def _join_waivers(parts: list[Json]) -> list[Json]:
    joined: dict[str, Json] = {}
    matches: Counter[str] = Counter()
    waivers = (waiver for part in parts for waiver in part["waivers"])
    for waiver in sorted(waivers, key=lambda waiver: _WAIVER_STATES.index(waiver["state"])):
        key = repr([waiver[field] for field in ("check", "host", "subject", "reason")])
        joined.setdefault(key, waiver)
        matches[key] += waiver["matches"]
    return [{**waiver, "matches": matches[key]} for key, waiver in joined.items()]


def _distinct(entries: list[Json]) -> list[Json]:
    return list({repr(entry): entry for entry in entries}.values())
