"""The audit and the test job that a node must pass before it is reopened."""

import json
from typing import Any

from ...module_utils.checks import catalogue
from ...module_utils.checks.views import Fleet, Host
from ...module_utils.model.findings import CRITICAL
from ...module_utils.model.sections.maintenance import REOPENED
from ...module_utils.model.sections.timeline import OPENED, Event
from ...module_utils.model.smoke import NODE, NOT_TESTED, PASSED, STARTER
from ...module_utils.model.snapshot import Json
from ..reports.content import build_report, standing_findings
from ..run.workspace import HOSTS, Workspace
from ..smoke.calls import starter_test
from .nodes import Node

NO_TEST_USER = "no test job was run, because medic_test_user is not set"
# A node that has just booted may be too busy to answer every question in time.
_AUDITS = 3


def known_faults(workspace: Workspace, host: str) -> list[str]:
    """What was wrong before the tasks is not held against them."""
    findings, doubts = _judge(workspace, host)
    return [*findings, *filter(None, doubts)]


def prove(action: Any, workspace: Workspace, node: Node, known: list[str]) -> str:
    """Why the node must stay closed, if it must. `action` can `collect` its host's snapshot."""
    for _ in range(_AUDITS):
        action.collect(workspace)
        findings, doubts = (
            {key: text for key, text in found.items() if key not in known} for found in _judge(workspace, node.host)
        )
        if findings or not doubts:
            break
    for text in (*findings.values(), *doubts.values()):
        return text
    if not node.executes:
        return ""
    request = workspace.get("maintenance")["test"]
    if request is None:
        node.test = {
            "host": node.host,
            "subject": NODE,
            "how": STARTER,
            "result": NOT_TESTED,
            "reason": NO_TEST_USER,
            "excused": True,
        }
        return ""
    test = starter_test(action, request)
    node.test = dict(test)
    return "" if test["result"] == PASSED else f"its test job did not pass: {test['reason']}"


def note_reopening(workspace: Workspace, host: str, moment: float) -> None:
    """That is all that has changed since its audit, which thus serves for the report as well."""
    snapshot = workspace.load(HOSTS, host)
    for sections in (instance["sections"] for instance in snapshot["instances"]):
        if "data" in sections.get("maintenance", {}):
            sections["maintenance"]["data"]["closure"] = None
        if "data" in sections.get("timeline", {}):
            event: Event = {"time": moment, "kind": OPENED, "what": REOPENED, "detail": "", "jobs": 0}
            sections["timeline"]["data"]["events"].append(event)
    workspace.store(HOSTS, host, json.dumps(snapshot))


def _judge(workspace: Workspace, name: str) -> tuple[dict[str, str], dict[str, str]]:
    """The critical findings by id, and the checks for such that could not tell, by the host's last snapshot alone."""
    host = Host(name, workspace.load(HOSTS, name))
    if host.unreachable:
        return {}, {"": f"it could not be audited: {host.unreachable}"}
    run: Json = {**workspace.run, "playbook": "audit", "partial": True, "hosts": [name], "maintenance": []}
    report = build_report(run, Fleet([host], None, [name]))
    critical = (finding for finding in standing_findings(report) if finding["severity"] == CRITICAL)
    checks = catalogue.all_checks().values()
    deciding = {check.id for check in checks if check.severity == CRITICAL and check.scope == "host"}
    doubts = (unknown for unknown in report["unknown"] if unknown["check"] in deciding)
    return (
        {each["id"]: f"it has a critical finding, {each['check']}: {each['summary']}" for each in critical},
        {each["check"]: f"its audit could not tell {each['check']}: {each['reason']}" for each in doubts},
    )
