"""The tasks of maintain.yml. roles/maintain/tasks/round.yml and what it includes have them in their order."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from ..module_utils.checks import catalogue
from ..module_utils.model.redaction import redact_log
from ..module_utils.model.snapshot import Json
from ..plugin_utils.maintenance import chapter, nodes, witnesses
from ..plugin_utils.maintenance.campaign import CENSUSES, ORDERS, Campaign
from ..plugin_utils.maintenance.enrolment import enrol, look_alikes
from ..plugin_utils.maintenance.nodes import (
    AWAY,
    BYSTANDER,
    CLOSED,
    DONE,
    NOT_NEEDED,
    NOT_STARTED,
    PENDING,
    WAITING,
    WORKING,
)
from ..plugin_utils.maintenance.request import read_request
from ..plugin_utils.maintenance.site_tasks import read_tasks
from ..plugin_utils.maintenance.upgrading import hold_back
from ..plugin_utils.maintenance.visits import Visit
from ..plugin_utils.reports.content import build_report
from ..plugin_utils.reports.publishing import ReportingAction
from ..plugin_utils.reports.text import shorten
from ..plugin_utils.run.host_patterns import HostPatterns, terms_of
from ..plugin_utils.run.workspace import Workspace
from ..plugin_utils.smoke import chapter as test_chapter
from ..plugin_utils.smoke.request import read_request as read_test_request
from .medic_inspect import ActionModule as InspectingAction

_NOT_LOADED = "a file or a role that the tasks include could not be loaded"

# Each node is judged twice, each time in a fork of the process that imports this file.
catalogue.load()


class ActionModule(InspectingAction, ReportingAction):
    # Once for the run.

    def check(self, workspace: Workspace, own_play: bool = False) -> None:
        """Refuse what could not be done, before any node is touched."""
        run = workspace.run
        request, settings = read_request(run, own_play), run["settings"]
        request["test"] = read_test_request(settings) if settings["test_user"] else None
        if settings["tasks"]:
            tasks = read_tasks(settings["tasks"], self._task, self._loader)
            workspace.put("work-tasks", [tasks["path"]])
            workspace.put("work-facts", [True] if tasks["reads_facts"] else [])
        workspace.put("run", run)
        workspace.put("maintenance", request)

    def enrol(self, workspace: Workspace) -> None:
        """From the first audit: who takes part, and in which pool."""
        run, fleet, groups = workspace.run, workspace.fleet(), self.variables["groups"]
        terms = [*terms_of(run["settings"]["hosts"]), *terms_of(self.variables.get("ansible_limit"))]
        everyone, pools = enrol(fleet, run, terms, HostPatterns(groups)), {}
        unreached = [host.name for host in fleet.hosts if host.unreachable]
        for node in everyone:
            if run["settings"]["node_state"] == CLOSED and node.state == PENDING and not node.executes:
                node.end(NOT_STARTED, "it has no startd to close", at_fault=True)
            node.save(workspace)
        for name in {node.pool for node in everyone} - {""}:
            similar = look_alikes([node for node in everyone if node.pool == name], run, groups)
            pools[name] = {"look_alikes": similar, "unreached": unreached, "heard": {}, "unfit": []}
        workspace.put("maintained-pools", pools)

    def start(self, workspace: Workspace) -> None:
        """With every node's own word at hand, stop on a blocker."""
        with self._campaign(workspace) as campaign:
            witnesses.heed(campaign.nodes)
            if campaign.upgrading:
                hold_back(campaign, workspace.fleet())
            campaign.choose_counters()
            if campaign.request["campaign"] and not self.check_mode:
                # One of them goes along: a play ends when the last of its hosts is lost.
                with_no_work = {node.host for node in campaign.having(BYSTANDER, CLOSED, DONE, NOT_NEEDED)[1:]}
                workspace.put("work-campaign", [node.host for node in campaign.nodes if node.host not in with_no_work])

    def count(self, workspace: Workspace, number: int | str) -> None:
        """Ask one pool's collectors which nodes are out of service."""
        pools = workspace.get("maintained-pools")
        name = next(name for name, pool in pools.items() if pool.get("number") == int(number))
        visit = Visit(self, workspace, nodes.load(workspace, pools[name]["counter"]))
        answer = visit.ask(
            "count", config=pools[name]["config"], failed={} if self.check_mode else pools[name]["failed"]
        )
        workspace.store(CENSUSES, name, json.dumps(answer))

    def prepare_by_hand(self, workspace: Workspace) -> None:
        """Without rounds: medic_node_state, and the plan of --check."""
        with self._campaign(workspace) as campaign:
            if not campaign.request["campaign"]:
                campaign.plan_by_hand()
            elif self.check_mode:
                campaign.heed_the_pool()

    def plan(self, workspace: Workspace) -> None:
        with self._campaign(workspace) as campaign:
            if not campaign.plan_round():
                workspace.put("work-over", [True])
                campaign.plan_the_end()

    def choose(self, workspace: Workspace) -> None:
        with self._campaign(workspace) as campaign:
            workspace.put("work-batch", [node.host for node in campaign.choose_batch()])

    def tally(self, workspace: Workspace) -> None:
        with self._campaign(workspace) as campaign:
            campaign.tally(workspace.get("work-batch"))
            campaign.choose_counters()

    def list_changed(self, workspace: Workspace) -> None:
        """The last audit looks for no upgrade, and visits every host again only if the first has grown old."""
        run, campaign = workspace.run, Campaign(workspace)
        changed = [node for node in campaign.nodes if node.is_changed]
        # The pools are counted again even if no host needs a visit, and that play needs a host.
        to_visit = [node.host for node in changed if not node.is_audited] or [node.host for node in changed[:1]]
        workspace.put("work-changed", run["hosts"] if changed and campaign.is_old() else to_visit)
        if changed:
            workspace.put("run", {**run, "settings": {**run["settings"], "target_version": None}})

    def report(self, workspace: Workspace) -> Json:
        """What the audit finds is shown, but only the work itself fails this run."""
        campaign, report = Campaign(workspace), build_report(workspace.run, workspace.fleet())
        upgrade = workspace.get("upgrade")
        if upgrade:
            report["upgrade"] = upgrade["verdict"]
            report["chapters"] += upgrade["chapters"]
        report["maintenance"] = chapter.entries(campaign, self.check_mode)
        report["tests"] = [node.test for node in campaign.nodes if node.test]
        if report["tests"] and campaign.request["test"]:
            report["chapters"].append(test_chapter.chapter(report["tests"]))
        report["chapters"].append(chapter.chapter(campaign, report["maintenance"], self.check_mode))
        return self.publish(workspace, report, chapter.why_failed(campaign))

    # On each host.

    def ask(self, workspace: Workspace) -> None:
        """Where the node stands in the campaign."""
        with self._visit(workspace) as visit:
            if visit.node.state == PENDING:
                visit.survey()

    def by_hand(self, workspace: Workspace) -> Json:
        with self._visit(workspace) as visit:
            node = visit.node
            if workspace.run["settings"]["node_state"] != CLOSED:
                visit.open_by_hand()
            elif self.check_mode:
                node.end(CLOSED if node.outage else nodes.OPEN, f"would be closed: {visit.request['reason']}")
            elif not visit.close(**workspace.load(ORDERS, self.host)["close"]):
                node.end(NOT_STARTED, "another run has taken the last place under medic_max_closed", at_fault=True)
            return {"changed": node.is_changed}

    def advance(self, workspace: Workspace) -> None:
        """Close the node if it is its turn, and wait until it or another is empty."""
        order = workspace.load(ORDERS, self.host)
        mark = f"empty-in-round-{order['round']}"
        with self._visit(workspace) as visit:
            node = visit.node
            if node.state == AWAY:
                visit.await_return()
            elif order["close"] is not None:
                visit.close(**order["close"])
            if node.state == WAITING and not (order["close"] and node.is_ready):
                visit.watch(order["until"], lambda: workspace.has(mark))
            if node.is_ready or node.state != WAITING:
                workspace.put(mark, True)

    def begin(self, workspace: Workspace) -> Json:
        with self._visit(workspace) as visit:
            return {"begun": visit.begin()}

    def note_failure(self, workspace: Workspace) -> None:
        """A task's own words may hold a secret, so only its name goes into the ad."""
        # Ansible sets neither when a file or a role that the tasks include is missing.
        task, result = self.variables.get("ansible_failed_task", {}), self.variables.get("ansible_failed_result", {})
        failure = f"the task '{task.get('name') or task.get('action')}' failed" if task else _NOT_LOADED
        said = "" if task.get("no_log") or result.get("_ansible_no_log") else result.get("stderr") or result.get("msg")
        with self._visit(workspace) as visit:
            detail = shorten(redact_log(" ".join(str(said or "").split())), 300)
            visit.fail(failure, advice=detail)

    def conclude(self, workspace: Workspace) -> Json:
        """The canary never `leaves` the play, which would end if the last of its hosts were lost."""
        with self._visit(workspace) as visit:
            if visit.node.state == WORKING:
                visit.conclude()
            leaves = visit.node.state == DONE and workspace.get("progress")["has_canary"]
            return {"changed": visit.node.is_changed, "leaves": leaves}

    def stand_down(self, workspace: Workspace) -> None:
        with self._visit(workspace) as visit:
            visit.stand_down(**workspace.load(ORDERS, self.host))

    @contextmanager
    def _campaign(self, workspace: Workspace) -> Iterator[Campaign]:
        campaign = Campaign(workspace)
        yield campaign
        campaign.save()
        if campaign.lines:
            self.show(*campaign.lines)

    @contextmanager
    def _visit(self, workspace: Workspace) -> Iterator[Visit]:
        visit = Visit(self, workspace, nodes.load(workspace, self.host))
        try:
            yield visit
        finally:
            visit.node.save(workspace)
