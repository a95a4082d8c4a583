"""What a rollout did, as a field of the report and as its chapter."""

from collections.abc import Iterator

from ...module_utils.checks.catalogue import all_checks
from ...module_utils.model import steps
from ...module_utils.model.snapshot import Json
from ...module_utils.model.typed import POOL
from ...module_utils.model.wording import count, listing
from ..findings.unknowns import checks_in, hosts_in
from ..reports.blame import failing_steps
from ..reports.text import fold_every_host, fold_hosts
from .planning import Plan

# What has become of a finding. In check mode it may also be PLANNED, like its step.
FIXED, STILL_THERE, NEEDS_PERSON, UNKNOWN = "fixed", "still_there", "needs_person", "unknown"
_LABELS = {FIXED: "Fixed", STILL_THERE: "Still there", NEEDS_PERSON: "Needs a person", UNKNOWN: "Unknown"}
_FOR_A_PERSON = (steps.REFUSED, steps.OVERRIDDEN, steps.PARTIAL, steps.EXPORTED)
_TAKEN_BACK = (*steps.STOPS_ROLLOUT, steps.OVERRIDDEN)
_MAX_ENTRIES, _MAX_CHANGES = 200, 12


def finding_results(plan: Plan, before: list[Json], report: Json) -> list[Json]:
    """For each finding of the first audit: fixed, still there and why, needs a person, or could not be told."""
    after = {finding["id"] for finding in report["findings"]}
    doubts = _Doubts(report)
    attempts: dict[str, list[Json]] = {}
    for attempt in [*plan.steps, *({**refusal, "status": steps.REFUSED} for refusal in plan.refusals)]:
        for finding in attempt["findings"]:
            attempts.setdefault(finding["id"], []).append(attempt)
    results = []
    for finding in before:
        own = attempts.get(finding["id"], [])
        if not own and (finding["severity"] == "info" or finding["waived"]):
            continue
        result, reason = _result(finding, own, finding["id"] in after, doubts.about(finding))
        named = {key: finding[key] for key in ("id", "check", "host", "subject")}
        results.append({**named, "result": result, "reason": reason})
    return results


class _Doubts:
    """A finding that the last audit could not look for has not been seen to go."""

    def __init__(self, report: Json) -> None:
        self._lost = {host["name"] for host in report["hosts"] if host["status"] == "unreachable"}
        self._reasons = {
            (check, host): unknown["reason"]
            for unknown in report["unknown"]
            for check in checks_in(unknown, report["checks"])
            for host in hosts_in(unknown)
        }
        # What a pool's check cannot tell is filed under its central manager.
        of_pools = {check.id for check in all_checks().values() if check.rules[0].per == POOL}
        self._of_pools = {check: why for (check, _), why in self._reasons.items() if check in of_pools}

    def about(self, finding: Json) -> str:
        check, host = finding["check"], finding["host"]
        if host in self._lost:
            return "the host no longer answers"
        return str(self._reasons.get((check, host)) or self._of_pools.get(check, ""))


def _result(finding: Json, attempts: list[Json], remains: bool, doubt: str) -> tuple[str, str]:
    unfinished = [attempt for attempt in attempts if attempt["status"] not in (steps.DONE, steps.UNCHANGED)]
    unsettled = [attempt for attempt in attempts if attempt.get("unsettled")]
    # A change that was undone can hide a fault for a while. One that merely gave no result may well be in force.
    failed = any(attempt["status"] in _TAKEN_BACK for attempt in attempts if attempt not in unsettled)
    if not remains and not failed:
        return (UNKNOWN, f"the last audit could not tell: {doubt}") if doubt else (FIXED, "")
    if unsettled and not failed:
        return UNKNOWN, f"a change may have been under way during the last audit: {unsettled[0]['reason']}"
    for attempt in sorted(unfinished, key=lambda attempt: attempt["status"] == steps.PLANNED):
        if attempt["status"] == steps.PLANNED:
            return steps.PLANNED, ""
        if attempt["status"] == steps.EXPORTED:
            return NEEDS_PERSON, f"install {attempt['exported_to']}"
        return NEEDS_PERSON if attempt["status"] in _FOR_A_PERSON else STILL_THERE, attempt["reason"]
    if any(attempt["status"] == steps.DONE for attempt in attempts):
        return STILL_THERE, "the fix is in place and verified, but the audit still sees signs of the fault"
    if attempts:
        return STILL_THERE, "the fix found nothing to change on the node"
    if finding["fix"] and finding.get("left_out"):
        return NEEDS_PERSON, "it is not among the findings in medic_findings"
    if finding["fix"]:
        return NEEDS_PERSON, f"its fix runs only when selected: medic_fixes={finding['fix']['name']}"
    if _is_closed_by_a_gate(finding):
        return STILL_THERE, "the agent's gate opens by itself, after three runs without the fault"
    return NEEDS_PERSON, "it has no automatic fix"


def _is_closed_by_a_gate(finding: Json) -> bool:
    return bool(finding["check"] == "pool.no_capacity" and finding["cause"] == "gate")


def step_lines(plan: Plan, whole: bool = False) -> Iterator[str]:
    """The same step on many hosts is one entry. `whole` is for a reader who has no files to turn to."""
    groups: dict[tuple[object, ...], list[Json]] = {}
    for step in [*plan.steps, *({**refusal, "status": "left"} for refusal in plan.refusals)]:
        key = (step["status"], step["fix"], step.get("instance"), step["reason"], *step.get("changes", []))
        groups.setdefault((*key, whole and step.get("diff")), []).append(step)
    for group in list(groups.values())[: None if whole else _MAX_ENTRIES]:
        yield from _entry(group, whole)
    if len(groups) > _MAX_ENTRIES and not whole:
        yield f"{count(len(groups) - _MAX_ENTRIES, 'more entry', 'more entries')}: see report.json."


def _entry(group: list[Json], whole: bool) -> Iterator[str]:
    step = group[0]
    instance = f"  (instance {step['instance']})" if step.get("instance", "batch") != "batch" else ""
    names = [member["host"] for member in group]
    hosts = ", ".join(fold_every_host(names)) if whole else fold_hosts(names)
    yield f"{step['status'].replace('_', ' ').upper()}  {hosts}  {step['fix']}{instance}"
    for finding in step["findings"][:2]:
        yield f"  For {finding['check']}: {finding['summary']}"
    changes = step.get("changes", [])
    in_effect = step["status"] in (steps.PLANNED, steps.DONE, steps.PARTIAL)
    most = len(changes) if whole else _MAX_CHANGES
    for change in changes[:most] if in_effect or step["status"] in steps.STOPS_ROLLOUT else []:
        yield f"  - {change}{'  (cannot be undone)' if change in step['permanent'] else ''}"
    if in_effect and len(changes) > most:
        yield f"  - and {len(changes) - most:,} more, listed in report.json"
    if in_effect and whole:
        yield from (f"    {line}" for line in step.get("diff", "").splitlines())
    if step["status"] == steps.PLANNED:
        yield f"  Effect: {step['effect']}"
    if step["status"] == steps.EXPORTED:
        yield f"  Written to {step['exported_to']}" + (", and likewise for the others" if len(group) > 1 else "")
    for warning in steps.warnings_of(step):
        yield f"  Note: {warning}"
    if step["reason"]:
        yield f"  {'But' if in_effect else 'Why'}: {step['reason']}"


def can_be_undone(step: Json) -> bool:
    """A step that broke off may have changed something without listing it."""
    if not step["changed"]:
        return False
    return not step["changes"] or any(change not in step["permanent"] for change in step["changes"])


def result_lines(results: list[Json]) -> Iterator[str]:
    groups: dict[tuple[str, str, str], list[str]] = {}
    for finding in results:
        groups.setdefault((finding["result"], finding["check"], finding["reason"]), []).append(finding["host"])
    for (result, check, reason), hosts in sorted(groups.items())[:_MAX_ENTRIES]:
        if result != steps.PLANNED:
            yield f"{_LABELS[result]}: {check} on {fold_hosts(hosts)}" + (f": {reason}" if reason else "")


def why_failed(plan: Plan, must_finish: bool) -> str:
    failing = failing_steps([*plan.steps, *plan.refusals], must_finish)
    for step in failing:
        if step.get("status") in steps.STOPS_ROLLOUT:
            what = "did not validate" if step["status"] == steps.INVALID else "failed"
            return f"{step['fix']} {what} on {step['host']}, and the rollout goes no further: {step['reason']}"
    left = sorted({step["host"] for step in failing})
    return f"Not everything could be done on {listing(left)}: see the report." if left else ""
