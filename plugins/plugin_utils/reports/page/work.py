"""What a playbook did or would do: changes, test jobs and maintenance. Hosts that fared alike are shown together."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ....module_utils.model import steps
from ....module_utils.model.snapshot import Json
from ....module_utils.model.wording import RUN
from ....module_utils.system.grouping import grouped
from ..text import name_hosts, natural

MAX_GROUPS, MAX_DIFF_LINES = 200, 200
_PROOFS = {"job": "a real job", "starter": "a stand-alone starter", "route": "a routed job"}
_TONES = {
    "critical": (*steps.STOPS_ROLLOUT,),
    "ok": (steps.DONE, steps.UNCHANGED, "passed", "open", "not_needed"),
    "info": (steps.PLANNED, steps.EXPORTED, "waiting", "closed"),
}
_IN_EFFECT_OR_TRIED = (steps.PLANNED, steps.DONE, steps.PARTIAL, steps.EXPORTED, *steps.STOPS_ROLLOUT)
_COMMAND = re.compile(rf"\s*(?:{RUN}|Fix: )(.+)")
_LINE_KINDS = {"+": "added", "-": "removed"}


class Group(NamedTuple):
    hosts: str
    # Those of the first host, which stand for the others'.
    items: list[Json]


def tone(state: str) -> str:
    return next((name for name, states in _TONES.items() if state in states), "warning")


def changes_by_host(report: Json) -> list[Group]:
    done = report["remediation"]
    refusals = ({**refusal, "status": steps.REFUSED} for refusal in done["refusals"])
    by_host = grouped([*done["steps"], *refusals], lambda step: str(step["host"]))
    alike = grouped(sorted(by_host, key=natural), lambda host: tuple(map(_likeness, by_host[host])))
    groups = [Group(name_hosts(hosts), by_host[hosts[0]]) for hosts in alike.values()]
    return sorted(groups, key=lambda group: all(tone(step["status"]) != "critical" for step in group.items))


def _likeness(step: Json) -> tuple[object, ...]:
    return step["status"], step["fix"], step.get("instance"), step["reason"], *diff_of(step)


def diff_of(step: Json) -> list[tuple[str, str]]:
    """Each line with its kind."""
    if step["status"] not in _IN_EFFECT_OR_TRIED:
        return []
    lines = [line for change in step.get("changes", []) for line in _change_lines(change, step)]
    for line in step.get("diff", "").splitlines():
        lines.append(("" if line.startswith(("+++ ", "--- ")) else _LINE_KINDS.get(line[:1], ""), line))
    more = [("", f"and {len(lines) - MAX_DIFF_LINES:,} more lines, in report.json")]
    return lines if len(lines) <= MAX_DIFF_LINES else lines[:MAX_DIFF_LINES] + more


def _change_lines(change: str, step: Json) -> Iterator[tuple[str, str]]:
    remark = "  (cannot be undone)" if change in step["permanent"] else ""
    if owner := steps.OwnerChange.of_line(change):
        yield from (("", owner.path + remark), ("removed", f"-{owner.before}"), ("added", f"+{owner.after}"))
    else:
        yield "", change + remark


def command_in(line: str) -> str:
    """The command of a chapter's line that gives one, which the page offers to copy."""
    labelled = _COMMAND.fullmatch(line)
    return labelled[1] if labelled else ""


def tests_alike(report: Json) -> list[Group]:
    tests = sorted(report["tests"], key=lambda test: ("failed", "not_tested", "passed").index(test["result"]))
    return _alike(tests, "result", "subject", "how", "reason")


def test_heading(test: Json) -> str:
    proof = "" if test["result"] == "not_tested" else f", by {_PROOFS[test['how']]}"
    stage = f", at the stage {test['stage']}" if test.get("stage") else ""
    return f"{test.get('subject', 'test')}{proof}{stage}"


def test_details(test: Json) -> str:
    """Without what the heading says."""
    return str(test["reason"]).removeprefix(f"{test.get('subject')}: ").removeprefix(f"{test.get('stage')}: ")


def nodes_alike(report: Json) -> list[Group]:
    """Those that need a person come first."""
    order = ("critical", "warning", "info", "ok")
    return _alike(sorted(report["maintenance"], key=lambda node: order.index(tone(node["state"]))), "state", "reason")


def _alike(items: list[Json], *fields: str) -> list[Group]:
    groups = grouped(items, lambda item: tuple(item.get(field) for field in fields)).values()
    return [Group(name_hosts(item["host"] for item in group), group[:1]) for group in groups]
