"""smoke.yml. Each round begins with a step that writes orders, which the hosts then carry out side by side."""

import json
import time
from collections.abc import Iterable

from ..module_utils.model.smoke import JOB, NOT_TESTED, Test
from ..module_utils.model.snapshot import Json
from ..module_utils.system.grouping import grouped
from ..plugin_utils.findings.waivers import accepted_checks
from ..plugin_utils.reports.content import build_report, failing_findings
from ..plugin_utils.reports.publishing import ReportingAction
from ..plugin_utils.reports.text import fold_hosts
from ..plugin_utils.run.errors import UsageError
from ..plugin_utils.run.workspace import Workspace
from ..plugin_utils.smoke.calls import run_order
from ..plugin_utils.smoke.chapter import chapter, intentions
from ..plugin_utils.smoke.planning import Order, Plan, first_orders, make_plan
from ..plugin_utils.smoke.request import read_request
from ..plugin_utils.smoke.results import Results
from ..plugin_utils.smoke.verdicts import Verdicts

_ROUNDS = ("jobs", "again", "nodes")
_CHECK = "smoke.failed"


class ActionModule(ReportingAction):
    def check(self, workspace: Workspace) -> None:
        """Refuse a wrong request before any node is touched."""
        if workspace.run["source"] != "nodes":
            raise UsageError("smoke.yml must visit the hosts themselves. Run it with -e medic_source=nodes.")
        workspace.put("smoke-request", read_request(workspace.run["settings"]))

    def plan(self, workspace: Workspace, name: str) -> None:
        """Write the orders of a round."""
        if name == "jobs":
            workspace.put("smoke-plan", make_plan(workspace.fleet()))
        orders = [] if self.check_mode else list(_orders(workspace, name))
        by_host = grouped(orders, lambda order: order["host"])
        for host, own in by_host.items():
            workspace.store(f"smoke-orders-{name}", host, json.dumps(own))
        workspace.put(f"work-smoke-{name}", list(by_host))

    def carry_out(self, workspace: Workspace, name: str, host: str = "") -> None:
        """Run one host's orders of a round, if it has any."""
        host = host or self.host
        orders = workspace.load(f"smoke-orders-{name}", host) or []
        done = [(order, run_order(self, workspace.get("smoke-request"), order["arguments"])) for order in orders]
        if done:
            workspace.store(f"smoke-done-{name}", host, json.dumps(done))

    def report(self, workspace: Workspace) -> Json:
        # A baseline is of audits, which look for other things.
        run = {name: value for name, value in workspace.run.items() if name != "baseline_file"}
        plan: Plan = workspace.get("smoke-plan")
        if self.check_mode:
            nothing = {"check": _CHECK, "host": "", "reason": "--check runs no test job"}
            report = build_report(run, workspace.fleet(), {"unknown": [nothing]})
            report.update(tests=[], chapters=[intentions(plan, run["settings"]["test_user"])])
            return self.publish(workspace, report, "")
        results = _results(workspace)
        verdicts = Verdicts(results)
        settings = {**run["settings"], "tests": verdicts.tests, "test_faults": verdicts.faults}
        nothing = {"check": _CHECK, "host": "", "reason": "no host is an execute node, an access point or a CE"}
        supplied = {"unknown": [] if verdicts.tests else [nothing]}
        report = build_report({**run, "settings": settings}, workspace.fleet(), supplied)
        report.update(tests=verdicts.tests, chapters=[chapter(verdicts.tests)])
        report["notes"] += [] if run["partial"] else _strangers(results)
        return self.publish(workspace, report, _failure(report, run))


def _orders(workspace: Workspace, name: str) -> Iterable[Order]:
    if name == "jobs":
        return first_orders(workspace.get("smoke-plan"))
    results = _results(workspace)
    return (
        results.second_orders() if name == "again" else results.last_orders(time.time() - workspace.run["started_at"])
    )


def _results(workspace: Workspace) -> Results:
    by_host = (own for name in _ROUNDS for own in workspace.load_all(f"smoke-done-{name}").values())
    return Results(workspace.get("smoke-plan"), [pair for own in by_host for pair in own])


def _strangers(results: Results) -> list[Json]:
    firsts = (sender for pool in results.plan["pools"] for sender in pool["access_points"][:1])
    machines = [name for sender in firsts for sent in results.of(sender, JOB) for name in sent.get("others", [])]
    note = f"Not tested, since the inventory lacks them: {fold_hosts(machines)}."
    return [{"host": "", "note": note}] if machines else []


def _failure(report: Json, run: Json) -> str:
    if run["settings"]["fail_on"] == "never":
        return ""
    tests: list[Test] = report["tests"]
    failed = {finding["host"] for finding in failing_findings(report, run["settings"]) if finding["check"] == _CHECK}
    untested = {test["host"] for test in tests if test["result"] == NOT_TESTED and not test.get("excused")}
    accepted = accepted_checks(report["waivers"], untested)
    untested = {host for host in untested - set(run["maintenance"]) if _CHECK not in accepted.get(host, ())}
    sentences = [
        f"Test jobs failed because of {fold_hosts(failed)}." if failed else "",
        f"{fold_hosts(untested)} could not be tested." if untested else "",
        "" if tests else "There was nothing to test.",
    ]
    return " ".join(filter(None, sentences))
