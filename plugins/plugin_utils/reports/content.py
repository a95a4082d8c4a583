"""The content of report.json, which every other report is made from. meta/schemas/report.schema.json describes it."""

import json
import time
from pathlib import Path

from ...module_utils.checks.engine import judge, sort_findings
from ...module_utils.checks.views import Fleet, Host, Instance, Sections
from ...module_utils.model.findings import CRITICAL, INFO, SEVERITIES, WARNING
from ...module_utils.model.fix_index import FIXES, SELECTABLE
from ...module_utils.model.sections.collector import LinkFailure
from ...module_utils.model.site_checks import SiteCheck, check_id
from ...module_utils.model.snapshot import Json
from ...module_utils.model.wording import count, listing
from ..findings import hardware, site_settings
from ..findings.baseline import SCHEMA_VERSION, compare
from ..findings.blindness import blind_spots, describe_blindness
from ..findings.suspects.joining import add_suspects, notes_on_unknowns
from ..findings.timeline import timeline_of
from ..findings.unknowns import checks_in
from ..findings.waivers import apply_waivers, read_waivers
from ..run.dates import timestamp
from ..run.policy import read_policy, selected_checks
from ..run.scope import in_scope, unknowns_within_scope, within_scope
from ..run.site_check_hosts import for_no_host
from ..sources import unjudged
from .dependencies import facts_of, signing_keys
from .fix_commands import fix_command, hosts_of
from .pools import describe_pools
from .text import fold_hosts


def build_report(run: Json, fleet: Fleet, supplied: Json | None = None) -> Json:
    """`supplied` has what was judged elsewhere, such as by agents: `findings`, `unknown`, and `hosts` entries."""
    checks = selected_checks(run["settings"], run["playbook"])
    check_ids = [check.id for check in checks]
    policy = read_policy(run["settings"])
    baseline = stored_baseline(run)
    remembered = {**hardware.for_the_check(baseline), **site_settings.for_the_checks(baseline)}
    policy = policy._replace(options={**policy.options, **remembered})
    judgement = judge(fleet, checks, policy)
    supplied = supplied or {}
    by_id = {finding["id"]: finding for finding in (*supplied.get("findings", []), *judgement.findings)}
    found = [finding for finding in by_id.values() if finding["check"] in check_ids]
    unknown = [*judgement.unknown, *supplied.get("unknown", [])]
    unknown = [entry for entry in unknown if not set(checks_in(entry, check_ids)).isdisjoint(check_ids)]
    if run["source"] == "saved":
        unknown = unjudged.condense(unknown, checks, fleet) if run.get("saved_files") else unjudged.in_bundle(unknown)

    covers, maintenance = in_scope(run, fleet), set(run["maintenance"])
    hosts = {host["name"]: {"instances": [], **host} for host in supplied.get("hosts", [])}
    hosts.update((host.name, _describe(host)) for host in fleet.hosts)
    _note_site_checks(hosts, run["settings"].get("site_checks") or [])
    hosts = {name: {**hosts[name], "maintenance": name in maintenance} for name in sorted(hosts) if covers(name)}
    findings = within_scope(found, covers, set(hosts))
    for finding in findings:
        complete_finding(finding, run, maintenance)
    report = {
        "schema_version": SCHEMA_VERSION,
        "run_id": run["run_id"],
        "playbook": run["playbook"],
        "source": run["source"],
        "partial": run["partial"],
        "started_at": timestamp(run["started_at"]),
        "finished_at": timestamp(time.time()),
        "hosts": list(hosts.values()),
        "checks": check_ids,
        "thresholds": dict(policy.thresholds),
        "pools": describe_pools(fleet, policy),
        "findings": sort_findings(findings),
        "unknown": unknowns_within_scope(unknown, covers) if run["partial"] else unknown,
        "notes": [*_notes(fleet), *_left_out(run, found, findings), *_withheld(run, findings), *_for_no_host(run)],
        "chapters": [],
        "signing_keys": signing_keys(list(hosts.values())),
        **timeline_of(fleet, covers),
    }
    report["waivers"] = apply_waivers(report, read_waivers(run["settings"].get("waivers")))
    add_suspects(report["findings"], fleet, policy)
    report["notes"] += notes_on_unknowns(report, fleet, policy)
    report["hardware"] = hardware.remembered_after(report, baseline, fleet, run["inventory"])
    report["settings"] = site_settings.remembered_after(run, baseline, fleet)
    report.update(compare(report, baseline, run["inventory"], fleet))
    report["blind"] = blind_spots(report, run, baseline, fleet)
    return {**report, **summarise(report)}


def stored_baseline(run: Json) -> Json | None:
    """It is kept apart from the run, which every task of every host reads."""
    baseline: Json | None = json.loads(Path(run["baseline_file"]).read_bytes()) if "baseline_file" in run else None
    return baseline


def summarise(report: Json) -> Json:
    """The verdict and the counts. A symptom is counted with its cause."""
    standing = standing_findings(report)
    counts = {severity: sum(finding["severity"] == severity for finding in standing) for severity in SEVERITIES}
    audited = sum(host["status"] == "audited" for host in report["hosts"])
    counts.update(
        new=sum(finding["severity"] != INFO and _is_news(finding) for finding in standing),
        waived=sum(finding["waived"] and not finding["explained_by"] for finding in report["findings"]),
        resolved=len(report["resolved"]),
        hosts=len(report["hosts"]),
        audited=audited,
        checks=len(report["checks"]),
        unknown=len(report["unknown"]),
    )
    worst = next((severity for severity in (CRITICAL, WARNING) if counts[severity]), None)
    # Skipping node.unreachable must not turn a silent host into a healthy one. A waiver or maintenance accepts it.
    with_findings = {finding["host"] for finding in report["findings"]}
    silent = any(host["status"] == "unreachable" and host["name"] not in with_findings for host in report["hosts"])
    return {
        "verdict": worst or ("unknown" if counts["unknown"] or silent or not audited else "healthy"),
        "counts": counts,
    }


def failure(report: Json, settings: Json) -> str:
    """Why the run fails, if it does."""
    if all(host["status"] == "unreachable" for host in report["hosts"]):
        return "No host could be audited."
    # A slice of an inventory may well hold only other hosts.
    if not report["partial"] and all(host["status"] in ("unreachable", "no_htcondor") for host in report["hosts"]):
        return "No host could be audited: HTCondor was found on none."
    number = len(failing_findings(report, settings))
    noun = "new finding" if settings.get("fail_only_new") else "finding"
    found = f"The audit has {count(number, noun)} at or above medic_fail_on={settings['fail_on']}." if number else ""
    blind = describe_blindness(report["blind"]) if settings["fail_on"] != "never" else ""
    return " ".join(filter(None, [found, blind]))


def failing_findings(report: Json, settings: Json) -> list[Json]:
    severities = {"critical": [CRITICAL], "warning": [CRITICAL, WARNING], "never": []}[settings["fail_on"]]
    found = [finding for finding in standing_findings(report) if finding["severity"] in severities]
    return list(filter(_is_news, found)) if settings.get("fail_only_new") else found


def standing_findings(report: Json) -> list[Json]:
    """Neither symptoms nor waived."""
    return [finding for finding in report["findings"] if not finding["explained_by"] and not finding["waived"]]


def _is_news(finding: Json) -> bool:
    return finding["status"] == "new" or bool(finding.get("escalated"))


def complete_finding(finding: Json, run: Json, maintenance: set[str]) -> None:
    fix = finding["fix"]
    if finding["host"] in maintenance:
        finding.update(severity=INFO, fix=None, maintenance=True)
    elif fix and fix["host"] in maintenance:
        finding.update(fix=None, details=[*finding["details"], f"Its fix runs on {fix['host']}, now in maintenance."])
    elif fix and fix["name"] not in SELECTABLE:
        # An agent of a later release may name a fix that this one lacks.
        finding["fix"] = None
    elif fix:
        # remediate.yml runs no upgrade check, so such an id would select nothing there.
        fault = "" if finding["check"].startswith("upgrade.") else finding["id"]
        command = fix_command(run, fix["name"], hosts_of(fix), fix["instance"], fault)
        declared = FIXES[fix["name"]]
        finding["fix"] = {**fix, "safe": declared.safe, "effect": declared.effect, "command": command}


def _describe(host: Host) -> Json:
    # Of two instances that name one collector, the one that fails is shown.
    failures: dict[str, LinkFailure | None] = {}
    for instance in host.instances:
        for link in instance.links:
            collector = instance.collector_key(link["entry"])
            failures[collector] = link["failure"] or failures.get(collector)
    return {
        "name": host.name,
        "machine": host.instances[0].machine if host.instances else "",
        "status": "unreachable" if host.unreachable else "audited" if host.instances else "no_htcondor",
        "root": bool(host.document.get("root")),
        **({"why_not_root": host.document["why_not_root"]} if host.document.get("why_not_root") else {}),
        "instances": list(map(_describe_instance, host.instances)),
        "collectors": [{"name": name, "failure": failures[name]} for name in sorted(failures)],
    }


def _note_site_checks(hosts: dict[str, Json], entries: list[SiteCheck]) -> None:
    for entry in entries:
        for host in filter(None, map(hosts.get, entry.get("hosts", hosts))):
            daemons = [daemon for instance in host["instances"] for daemon in instance["daemons"]]
            is_meant = not (entry.get("execute_only") and daemons and "STARTD" not in daemons)
            host.setdefault("site_checks", []).extend([check_id(entry)] * is_meant)


def _describe_instance(instance: Instance) -> Json:
    version = instance.config().value("CONDOR_VERSION")
    return {"name": instance.name, "version": version, "daemons": instance.daemon_list, **facts_of(instance)}


def _notes(fleet: Fleet) -> list[Json]:
    views: list[tuple[str, Sections]] = [(instance.host.name, instance) for instance in fleet.instances]
    views += [*((host.name, host) for host in fleet.hosts), *(("", pool) for pool in fleet.pools)]
    notes = (
        (host, note)
        for host, view in views
        for section in view.document["sections"].values()
        for note in section.get("data", {}).get("notes", [])
    )
    without_root = (
        (host.name, f"Audited without root: {host.document['why_not_root']}")
        for host in fleet.hosts
        if host.document.get("why_not_root")
    )
    return [{"host": host, "note": note} for host, note in dict.fromkeys((*without_root, *notes))]


def _withheld(run: Json, findings: list[Json]) -> list[Json]:
    names = run.get("withheld_arguments", [])
    prints_commands = run["playbook"] in ("remediate", "agent") or any(finding["fix"] for finding in findings)
    note = f"The printed commands leave out what may be secret. Give it again: {listing(names)}."
    return [{"host": "", "note": note}] if names and prints_commands else []


def _for_no_host(run: Json) -> list[Json]:
    idle = [] if run["partial"] else for_no_host(run["settings"].get("site_checks") or [])
    return [{"host": "", "note": f"Not run, since their hosts match no host: {listing(idle)}."}] if idle else []


def _left_out(run: Json, found: list[Json], kept: list[Json]) -> list[Json]:
    """Nobody may be auditing a machine that is in no inventory, so its findings are not dropped in silence."""
    kept_ids = {finding["id"] for finding in kept}
    strangers = {finding["host"] for finding in found if finding["id"] not in kept_ids} - set(run["inventory"])
    note = f"Findings about {fold_hosts(strangers)} are left to a run that includes the central manager."
    return [{"host": "", "note": note}] if strangers and not run["partial"] else []
