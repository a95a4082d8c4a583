"""Whether a run has failed, and the hosts that are at fault."""

from collections.abc import Iterable, Iterator

from ...module_utils.model import steps
from ...module_utils.model.snapshot import Json
from .content import failing_findings


def outcome_of(report: Json) -> str:
    """The word at the head of a report. Healthy hosts must not hide that the work on them has failed."""
    return "failed" if report["verdict"] == "healthy" and report.get("failure") else str(report["verdict"])


def hosts_at_fault(report: Json, settings: Json) -> set[str]:
    """Work that was asked for and not done comes before what the audit saw on the way."""
    return set(_with_failed_work(report)) or set(_with_findings(report, settings))


def failing_steps(attempts: Iterable[Json], must_finish: bool) -> list[Json]:
    """`must_finish` is for a rollback or an install, where a step that is left means that the request was not met."""
    left = (attempt for attempt in attempts if attempt.get("status") not in steps.COMPLETE)
    return [attempt for attempt in left if must_finish or attempt.get("status") in steps.STOPS_ROLLOUT]


def _with_failed_work(report: Json) -> Iterator[str]:
    if done := report.get("remediation"):
        must_finish = report["playbook"] in ("rollback", "agent")
        yield from (step["host"] for step in failing_steps([*done["steps"], *done["refusals"]], must_finish))
    yield from (host["name"] for host in report.get("upgrade", {}).get("hosts", []) if host["blockers"])
    yield from (node["host"] for node in report.get("maintenance", []) if node.get("at_fault"))


def _with_findings(report: Json, settings: Json) -> Iterator[str]:
    yield from (finding["host"] for finding in failing_findings(report, settings))
    yield from (host for spot in report["blind"] for host in spot["hosts"])
    yield from (host["name"] for host in report.get("upgrade", {}).get("hosts", []) if host["reasons"])
    yield from (
        test["host"] for test in report.get("tests", []) if test["result"] == "not_tested" and not test.get("excused")
    )
