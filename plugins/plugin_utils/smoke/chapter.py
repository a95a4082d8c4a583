"""The tests, as the lines that every report format shows."""

from collections.abc import Iterable, Iterator

from ...module_utils.model.smoke import FAILED, JOB, NOT_TESTED, PASSED, ROUTE, STARTER, Test
from ...module_utils.model.snapshot import Json
from ..reports.text import name_hosts, shorten
from .planning import Plan

MAX_LINES = 60
_PROOFS = {JOB: "real job", STARTER: "stand-alone starter", ROUTE: "routed job"}
_WORDS = {FAILED: "failed", NOT_TESTED: "not tested", PASSED: "passed"}


def chapter(tests: Iterable[Test]) -> Json:
    """Hosts that fared alike share a line, and the worst come first."""
    alike: dict[tuple[str, str, str, str], list[str]] = {}
    counts = dict.fromkeys(_WORDS, 0)
    for test in sorted(tests, key=lambda test: list(_WORDS).index(test["result"])):
        counts[test["result"]] += 1
        alike.setdefault((test["result"], test["subject"], test["how"], _gist(test)), []).append(test["host"])
    lines = [
        f"{_WORDS[result]:<10}  {name_hosts(hosts)}  {subject}{_proof(result, how)}: {gist}"
        for (result, subject, how, gist), hosts in alike.items()
    ]
    more = ["The rest are in report.json."] if len(lines) > MAX_LINES else []
    totals = ", ".join(f"{number:,} {_WORDS[result]}" for result, number in reversed(counts.items()))
    return {"title": f"Test jobs: {totals}", "field": "tests", "lines": [*lines[:MAX_LINES], *more]}


def intentions(plan: Plan, user: str) -> Json:
    return {"title": f"Without --check, test jobs would run as {user}", "lines": list(_intentions(plan))}


def _intentions(plan: Plan) -> Iterator[str]:
    for pool in plan["pools"]:
        nodes, senders = ([target["host"] for target in role] for role in (pool["nodes"], pool["access_points"]))
        if nodes and senders:
            yield f"{name_hosts(nodes)}: a real job from {senders[0]}, or a stand-alone starter if full or closed"
        elif nodes:
            yield f"{name_hosts(nodes)}: a stand-alone starter, since this run has no access point of that pool"
        if senders:
            yield f"{name_hosts(senders)}: a real job to some node"
    if plan["entrypoints"]:
        yield f"{name_hosts(target['host'] for target in plan['entrypoints'])}: a job through each route"
    if plan["unread"]:
        yield f"{name_hosts(plan['unread'])}: could not be asked; a real job if the collector has such a node"


def _proof(result: str, how: str) -> str:
    return "" if result == NOT_TESTED else f", by {_PROOFS[how]}"


def _gist(test: Test) -> str:
    """A failure's words differ by host, and its finding has them."""
    if test["result"] == FAILED:
        return f"at the stage {test['stage']}"
    return shorten(test["reason"].removeprefix(f"{test['subject']}: "), 300)
