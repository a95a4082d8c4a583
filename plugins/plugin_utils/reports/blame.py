"""The hosts that are at fault where a report makes its run fail."""

from collections.abc import Iterator

from ...module_utils.model import steps
from ...module_utils.model.snapshot import Json
from .content import failing_findings


def hosts_at_fault(report: Json, settings: Json) -> set[str]:
    """Work that was asked for and not done comes before what the audit saw on the way."""
    return set(_with_failed_work(report)) or set(_with_findings(report, settings))


def _with_failed_work(report: Json) -> Iterator[str]:
    done = report.get("remediation", {}).get("steps", [])
    yield from (step["host"] for step in done if step["status"] in steps.STOPS_ROLLOUT)
    if report["playbook"] in ("rollback", "agent"):
        yield from (step["host"] for step in done if step["status"] not in steps.COMPLETE)
        yield from (refusal["host"] for refusal in report["remediation"]["refusals"])
    yield from (host["name"] for host in report.get("upgrade", {}).get("hosts", []) if host["blockers"])
    yield from (node["host"] for node in report.get("maintenance", []) if node.get("at_fault"))


def _with_findings(report: Json, settings: Json) -> Iterator[str]:
    yield from (finding["host"] for finding in failing_findings(report, settings))
    yield from (host for spot in report["blind"] for host in spot["hosts"])
    yield from (host["name"] for host in report.get("upgrade", {}).get("hosts", []) if host["reasons"])
    yield from (
        test["host"] for test in report.get("tests", []) if test["result"] == "not_tested" and not test.get("excused")
    )
