"""What the tests of the reports share."""

import copy
import json
from pathlib import Path

import jsonschema
from ansible_collections.medic.htcondor.plugins.module_utils.checks.engine import finding_id
from ansible_collections.medic.htcondor.plugins.module_utils.checks.views import Fleet, Host
from ansible_collections.medic.htcondor.plugins.module_utils.model.snapshot import unreached_host
from ansible_collections.medic.htcondor.plugins.plugin_utils.findings.baseline import compare, read_baseline
from ansible_collections.medic.htcondor.plugins.plugin_utils.findings.blindness import blind_spots
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.content import build_report, summarise
from ansible_collections.medic.htcondor.plugins.plugin_utils.run import variables
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.dates import seconds_of

ROOT = Path(__file__).resolve().parents[1]
SCHEMA = jsonschema.Draft202012Validator(json.loads((ROOT / "meta/schemas/report.schema.json").read_text()))
# From the lab: cm1 is healthy, the EXECUTE of ep1 belongs to root, and cm2 drops the packets of ep3.
_RECORDED = json.loads((ROOT / "tests/recorded/reports/snapshots.json").read_text())
POOL = _RECORDED["pool"]
CHECKS = ["collector.unreachable", "files.daemon_path", "node.unreachable"]
NOW = "2027-03-10T03:00:00Z"
EXECUTE = "/var/lib/condor/execute"
HOSTILE = (
    "/x/<img src=x onerror=alert(1)></pre></script>&amp;]]>\"'``` {{ 6 * 7 }} {% raw %} {# \\ @all "
    "\x00\x1b[2J\r\nCRITICAL\u202e\ufffe\udcff é"
)


def snapshot(kind, name="", execute=EXECUTE):
    """A recorded host under another name: manager, healthy, bad_execute, blocked, or down."""
    if kind == "down":
        return unreached_host("ssh: connect to host: Connection timed out", 0)
    source = {"manager": "cm1", "blocked": "ep3"}.get(kind, "ep1")
    text = json.dumps(_RECORDED[source]).replace(f"{source}.pool.test", f"{name or source}.pool.test")
    document = json.loads(text.replace(EXECUTE, json.dumps(execute)[1:-1]))
    if kind == "healthy":
        paths = _RECORDED["ep3"]["instances"][0]["sections"]["paths"]
        document["instances"][0]["sections"]["paths"] = copy.deepcopy(paths)
    return document


def make_run(hosts, inventory=None, now=NOW, maintenance=(), source="nodes", **given):
    given = {"checks": CHECKS, **given}
    names = [name.removeprefix("medic_") for name in variables.declared()]
    return {
        "run_id": f"run-{now}-{'-'.join(hosts)[:20]}",
        "started_at": seconds_of(now),
        "playbook": "audit",
        "source": source,
        "settings": {name: variables.read(f"medic_{name}", given.get(name)) for name in names},
        "hosts": list(hosts),
        "inventory": list(inventory or hosts),
        "partial": not set(inventory or ()) <= set(hosts),
        "maintenance": list(maintenance),
        "inventory_arguments": [],
    }


def audit(hosts, findings=(), unknown=(), baseline=None, **options):
    """The report on `{name: kind or snapshot}`, with further ready-made findings. It must fit the schema."""
    run = make_run(hosts, **options)
    views = [Host(name, snapshot(kind, name) if isinstance(kind, str) else kind) for name, kind in hosts.items()]
    fleet = Fleet(views, {pool.name: POOL for pool in Fleet(views).pools}, run["inventory"])
    report = build_report(run, fleet, copy.deepcopy({"findings": findings, "unknown": unknown}))
    if baseline:
        earlier = read_baseline(json.dumps(baseline), run["started_at"])
        report.update(compare(report, earlier, run["inventory"], fleet))
        report["blind"] = blind_spots(report, run, earlier, fleet)
        report.update(summarise(report))
    SCHEMA.validate(report)
    return report


def finding(host, subject="/srv/spool", check="files.daemon_path", severity="critical", fix_on=None, **fields):
    fix = fix_on and {"name": "path_owner", "host": fix_on, "instance": "batch", "arguments": {}}
    return {
        "id": finding_id(check, host, "batch", subject),
        "check": check,
        "severity": severity,
        "host": host,
        "instance": "batch",
        "subject": subject,
        "cause": subject,
        "summary": f"{subject} is wrong.",
        "details": [],
        "evidence": {},
        "advice": "Put it right.",
        "fix": fix,
        "blocks_upgrade": False,
        "waived": False,
        "status": "new",
        "explained_by": None,
        **fields,
    }


def cause_and_symptom(cause_host, symptom_host):
    symptom = finding(symptom_host, "cm.example.org", "collector.unreachable", "info", fix_on=symptom_host)
    noted = {**{key: symptom[key] for key in ("id", "check", "host", "summary", "details")}, "severity": "warning"}
    cause = finding(cause_host, fix_on=cause_host, evidence={"symptoms": [noted]})
    return [cause, {**symptom, "explained_by": cause["id"]}]


def hostile_report():
    """Every place that a node, a user or a playbook can put text."""
    evidence = {HOSTILE: HOSTILE, "lines": [HOSTILE], "nested": {HOSTILE: [HOSTILE]}}
    odd = finding(HOSTILE, HOSTILE, fix_on="ep1", details=[HOSTILE], advice=HOSTILE, evidence=evidence)
    hosts = {"cm1": "manager", "ep1": snapshot("bad_execute", execute=HOSTILE)}
    report = audit(
        hosts,
        [odd, finding("ep1", "waived")],
        [{"check": "files.daemon_path", "host": "cm1", "reason": HOSTILE}],
        baseline=audit(hosts, [finding("ep1", f"gone {HOSTILE}")]),
        waivers=[{"subject": "waived", "reason": HOSTILE}, {"subject": f"idle {HOSTILE}", "reason": HOSTILE}],
    )
    report["chapters"].append({"title": f"Plan {HOSTILE}", "lines": [HOSTILE, "  step one"]})
    return report


def places(findings):
    return sorted((each["host"], each["check"]) for each in findings)
