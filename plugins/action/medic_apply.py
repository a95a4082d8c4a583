"""Carry out one host's steps. A step that fails comes back as data, so that the report is still written."""

import json

from ansible.errors import AnsibleConnectionFailure

from ..module_utils.model.snapshot import Json
from ..module_utils.model.steps import PLANNED, shown_as_diff
from ..plugin_utils.repairs import rollout
from ..plugin_utils.reports.text import printable
from ..plugin_utils.run.actions import NodeAction, NodeFailure
from ..plugin_utils.run.workspace import Workspace

_SENT = ("id", "fix", "config", "subject", "arguments", "stage", "expect")


class ActionModule(NodeAction):
    def perform(self, workspace: Workspace) -> Json:
        host, check_mode = self.variables["inventory_hostname"], self._task.check_mode
        work = workspace.load(rollout.STEPS, host)
        steps = work["steps"]
        if not work["root"]:
            self._connection.set_become_plugin(None)
        fixes = set() if check_mode else {step["fix"] for step in steps}
        with rollout.canary_turn(workspace, fixes), rollout.machine_turn(workspace, work["names"]):
            if rollout.stopped_at(workspace):
                return {"skipped": True, "msg": "the rollout has stopped"}
            # This stands if Ansible's own time limit ends the task.
            outcomes = rollout.unreported(steps, "the host stopped answering", not check_mode)
            try:
                outcomes = json.loads(self._change(workspace, steps)["steps"])
            except (NodeFailure, AnsibleConnectionFailure) as failure:
                outcomes = rollout.unreported(steps, f"the host gave no result: {failure}", not check_mode)
            finally:
                rollout.record_outcomes(workspace, host, outcomes, check_mode)
        shown = [each for each in outcomes if each["status"] == PLANNED or (each["changed"] and "changes" in each)]
        lines = "".join(map(shown_as_diff, shown)).split("\n")
        return {
            "changed": any(each["changed"] or each["status"] == PLANNED for each in outcomes),
            "diff": {"prepared": "\n".join(map(printable, lines))} if shown and self._task.diff else [],
        }

    def _change(self, workspace: Workspace, steps: list[Json]) -> Json:
        settings = workspace.run["settings"]
        common = {"accept_pending": settings["accept_pending"], "timeout": settings["fix_timeout"], "as_text": True}
        if steps[0]["fix"] == "rollback":
            configs = [step["config"] for step in steps]
            result = self.call("condor_rollback", {**common, "run_id": steps[0]["subject"], "configs": configs})
            ended = zip(steps, json.loads(result["steps"]), strict=True)
            return {"steps": json.dumps([{**outcome, "id": step["id"]} for step, outcome in ended])}
        arguments = {
            "steps": [{key: step[key] for key in _SENT if key in step} for step in steps],
            "run_id": workspace.run["run_id"],
            "dropin": self.host_setting("medic_dropin") or "",
            "export": settings["config_mode"] == "export",
            "payload": workspace.get("payload"),
        }
        return self.call("condor_repair", {**common, **arguments})
