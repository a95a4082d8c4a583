"""The content of report.json, which every other report is made from."""

import shlex
import time
from collections.abc import Iterable
from pathlib import Path

from ..module_utils.checks.base import CRITICAL, INFO, SEVERITIES, WARNING
from ..module_utils.checks.engine import judge, sort_findings
from ..module_utils.checks.views import Fleet, Host
from ..module_utils.checks.wording import count
from ..module_utils.fixes.catalogue import FIXES
from ..module_utils.snapshot import Json
from .policy import read_policy, selected_checks

SCHEMA_VERSION = 1


def build_report(run: Json, fleet: Fleet) -> Json:
    checks = selected_checks(run["settings"], run["playbook"])
    judgement = judge(fleet, checks, read_policy(run["settings"]))
    maintenance = set(run["maintenance"])
    findings = _within_limit(judgement.findings, run, fleet)
    for finding in findings:
        if finding["host"] in maintenance:
            finding.update(severity=INFO, fix=None, maintenance=True)
        if finding["fix"]:
            fix = finding["fix"]
            fix.update(
                FIXES[fix["name"]]._asdict(), command=fix_command(run, fix["name"], [fix["host"]], fix["instance"])
            )
    report = {
        "schema_version": SCHEMA_VERSION,
        "run_id": run["run_id"],
        "playbook": run["playbook"],
        "started_at": timestamp(run["started_at"]),
        "hosts": [_describe(host, host.name in maintenance) for host in fleet.hosts],
        "checks": [check.id for check in checks],
        "findings": sort_findings(findings),
        "unknown": judgement.unknown,
        "notes": _notes(fleet),
        "chapters": [],
    }
    return {**report, **summarise(report)}


def summarise(report: Json) -> Json:
    """The verdict and the counts. A symptom is counted with its cause."""
    standing = [finding for finding in report["findings"] if not finding["explained_by"] and not finding["waived"]]
    counts = {severity: sum(finding["severity"] == severity for finding in standing) for severity in SEVERITIES}
    audited = sum(host["status"] == "audited" for host in report["hosts"])
    counts.update(
        hosts=len(report["hosts"]), audited=audited, checks=len(report["checks"]), unknown=len(report["unknown"])
    )
    worst = next((severity for severity in (CRITICAL, WARNING) if counts[severity]), None)
    return {"verdict": worst or ("unknown" if counts["unknown"] or not audited else "healthy"), "counts": counts}


def failure(report: Json, settings: Json) -> str:
    """Why the run fails, if it does."""
    if all(host["status"] == "unreachable" for host in report["hosts"]):
        return "No host could be audited."
    failing = {"critical": [CRITICAL], "warning": [CRITICAL, WARNING], "never": []}[settings["fail_on"]]
    number = sum(report["counts"][severity] for severity in failing)
    return (
        f"The audit has {count(number, 'finding')} at or above medic_fail_on={settings['fail_on']}." if number else ""
    )


def fix_command(run: Json, fix: str, hosts: Iterable[str], instance: str) -> str:
    playbook = "remediate.yml" if Path("remediate.yml").exists() else "medic.htcondor.remediate"
    words = ["ansible-playbook", *run["inventory_arguments"], playbook]
    words += ["--limit", limit] if (limit := ",".join(hosts)) else []
    words += ["-e", f"medic_fixes={fix}"]
    words += ["-e", f"medic_condor_configs={shlex.quote(instance)}"] if instance.startswith("/") else []
    return shlex.join(words)


def timestamp(seconds: float) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))


def _within_limit(findings: list[Json], run: Json, fleet: Fleet) -> list[Json]:
    """The collectors know the whole pool. A machine that is not in the inventory goes with its central manager."""
    if not run["partial"]:
        return findings
    audited, inventory = {host.name for host in fleet.hosts}, set(run["inventory"])
    has_manager = any(pool.running("COLLECTOR") for pool in fleet.pools)
    return [
        finding
        for finding in findings
        if finding["host"] in audited
        or (finding["fix"] and finding["fix"]["host"] in audited)
        or (has_manager and finding["host"] not in inventory)
    ]


def _describe(host: Host, maintenance: bool) -> Json:
    return {
        "name": host.name,
        "status": "unreachable" if host.unreachable else "audited" if host.instances else "no_htcondor",
        "root": bool(host.document.get("root")),
        "maintenance": maintenance,
        "instances": [
            {"name": each.name, "version": each.config().value("CONDOR_VERSION"), "daemons": each.daemon_list}
            for each in host.instances
        ],
    }


def _notes(fleet: Fleet) -> list[Json]:
    return [
        {"host": instance.host.name, "note": note}
        for instance in fleet.instances
        for section in instance.document["sections"].values()
        for note in section.get("data", {}).get("notes", [])
    ]
