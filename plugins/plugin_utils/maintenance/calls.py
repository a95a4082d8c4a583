"""Asking the module condor_maintenance on a task's host."""

import json
import time
from typing import Any

from ansible.errors import AnsibleConnectionFailure

from ...module_utils.model.snapshot import Json
from ..run.actions import MedicAction, NodeFailure
from ..run.policy import read_policy
from ..run.workspace import Workspace
from . import workers
from .nodes import FAILED, Node


class Caller:
    def __init__(self, action: MedicAction, workspace: Workspace, node: Node) -> None:
        self.action, self.workspace, self.node = action, workspace, node
        self.request, self.settings = workspace.get("maintenance"), workspace.run["settings"]
        self._policy = read_policy(self.settings)

    def ask(self, step: str, **arguments: Any) -> Json:
        """The node's answer. It has an `error` if there is none, and is `silent` if the host was not reached."""
        worker = self.node.outage.get("worker") if self.node.outage else None
        request = {
            "step": step,
            "arguments": arguments,
            "campaign": self.request["campaign"],
            "worker": workers.this_run(),
            "replaces": worker["id"] if worker and not workers.is_at_work(worker) else "",
            "configs": self.action.host_setting("medic_condor_configs"),
            "dropin": self.action.host_setting("medic_dropin") or "",
            "accept_pending": self.settings["accept_pending"],
            "timeout": self.settings["fix_timeout"],
        }
        try:
            return dict(json.loads(self.action.call("condor_maintenance", {"request": json.dumps(request)})["answer"]))
        except (NodeFailure, AnsibleConnectionFailure) as error:
            return {"error": " ".join(str(error).split())[:300], "silent": True}

    def say(self, text: str) -> None:
        self.action.show(f"{time.strftime('%H:%M:%S')}  {self.node.host}: {text}")

    def fail(self, failure: str, tasks_done: bool = False, advice: str = "") -> None:
        """`failure` goes into the node's ad, which every user can read. `advice` does not."""
        node = self.node
        node.end(FAILED, ". ".join(filter(None, [failure.rstrip("."), advice])))
        if not self.action.check_mode:
            self.say(f"FAILED: {node.reason}")
            node.is_changed, node.failure = True, failure
            node.is_untold = bool(self.ask("fail", failure=failure, tasks_done=tasks_done).get("error"))

    def _release(self) -> bool:
        if self.action.check_mode:
            return True
        error = self.ask("release").get("error")
        if error:
            self.node.end(FAILED, f"it could not be reopened: {error}")
        else:
            self.node.outage, self.node.is_changed = None, True
        return not error
