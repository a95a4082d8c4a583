"""The role medic.htcondor.maintain, around steps of a site's own. A host that is not safe to work on fails."""

import fcntl
import time

from ..module_utils.checks.views import Host
from ..module_utils.model.sections.maintenance import SITE_PLAYBOOK, TESTING, WORKING
from ..module_utils.model.snapshot import Json
from ..plugin_utils.maintenance import nodes
from ..plugin_utils.maintenance.capacity import measure
from ..plugin_utils.maintenance.enrolment import look_alikes, node_of
from ..plugin_utils.maintenance.nodes import CLOSED, DONE, EXECUTE_POINT, PENDING, WAITING, Node
from ..plugin_utils.maintenance.visits import Visit
from ..plugin_utils.run.errors import UsageError
from ..plugin_utils.run.host_patterns import terms_of
from ..plugin_utils.run.workspace import HOSTS, Workspace
from .medic_inspect import ActionModule as InspectingAction

_PROGRESS_SECONDS = 60


class ActionModule(InspectingAction):
    def set_state(self, workspace: Workspace) -> Json:
        if self.check_mode:
            return {"msg": "Nothing is closed or opened in check mode."}
        return self._close(workspace) if workspace.run["settings"]["node_state"] == CLOSED else self._open(workspace)

    def _close(self, workspace: Workspace) -> Json:
        visit = self._visit(workspace)
        node = visit.node
        if node.role != EXECUTE_POINT and not self._is_named_and_alone():
            raise UsageError(f"{self.host} cannot be emptied. Name it in the play's hosts, and use serial: 1.")
        if node.why_down and not node.outage:
            raise UsageError(f"{self.host} is left alone: {node.why_down}.")
        self._close_within_cap(visit)
        deadline = time.time() + workspace.run["settings"]["wait"]
        while node.state == WAITING and not (node.is_ready and visit.begin(again=True)):
            if time.time() >= deadline:
                raise UsageError(f"{self.host} is not empty after medic_wait, and stays closed. It {node.reason}.")
            visit.watch(min(deadline, time.time() + _PROGRESS_SECONDS))
            if node.jobs:
                visit.say(node.reason)
        if node.state != nodes.WORKING:
            raise UsageError(f"{self.host} is not safe to work on: {node.reason}.")
        return {"changed": True}

    def _close_within_cap(self, visit: Visit) -> None:
        """The hosts of a batch count and close one after the other, so that as many go on as there is room for."""
        node, run = visit.node, visit.workspace.run
        with open(visit.workspace.folder / "closing.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            answer = visit.ask("count", config=node.config, failed={})
            if "error" in answer:
                raise UsageError(f"The nodes that are out of service could not be counted: {answer['error']}.")
            similar = look_alikes([node], {**run, "hosts": [self.host]}, self.variables["groups"])
            capacity = measure(answer["census"], [node], {"look_alikes": similar, "heard": {}}, run, "", time.time())
            if not visit.close(capacity.allowed, capacity.known_out(self.host)) or node.state == PENDING:
                raise UsageError(
                    f"{self.host} cannot be closed: {capacity.describe(set(capacity.out) - {self.host})}. "
                    "Lower the play's serial, or raise medic_max_closed."
                )

    def _open(self, workspace: Workspace) -> Json:
        """The host may still be rebooting, so the first question is whether it is back."""
        visit = Visit(self, workspace, Node(self.host))
        visit.await_return()
        node, outage = visit.node, visit.node.outage
        if node.at_fault:
            raise UsageError(f"{self.host} stays closed: {node.reason}.")
        if outage is None:
            return {}
        if outage["campaign"] != SITE_PLAYBOOK or outage["phase"] not in (WORKING, TESTING):
            raise UsageError(
                f"{self.host} stays closed ({outage.get('failure', outage['reason'])}): the role opens only a node "
                "that it has emptied. Open it with maintain.yml and medic_node_state=open."
            )
        visit.conclude()
        if node.state != DONE:
            raise UsageError(f"{self.host} stays closed: {node.reason}.")
        return {"changed": True, "test": node.test}

    def _visit(self, workspace: Workspace) -> Visit:
        self.collect(workspace)
        host = Host(self.host, workspace.load(HOSTS, self.host))
        visit = Visit(self, workspace, node_of(host, {}))
        visit.survey()
        if host.unreachable or visit.node.at_fault:
            raise UsageError(f"{self.host} is left alone: {host.unreachable or visit.node.reason}.")
        return visit

    def _is_named_and_alone(self) -> bool:
        patterns = (self._task.get_play().hosts, self.variables.get("ansible_limit"))
        is_named = any(self.host in terms_of(pattern) for pattern in patterns)
        return is_named and len(self.variables["ansible_play_batch"]) == 1
