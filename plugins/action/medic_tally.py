"""After each batch: whether the rollout stops, and which hosts the last audit must visit."""

from ..module_utils.model.snapshot import Json
from ..plugin_utils.repairs import rollout
from ..plugin_utils.run.actions import MedicAction
from ..plugin_utils.run.workspace import HOSTS, Workspace


class ActionModule(MedicAction):
    def perform(self, workspace: Workspace) -> Json:
        changed = dict.fromkeys(workspace.get("work-changed", []))
        stopped = bool(rollout.stopped_at(workspace))
        for host in self.variables["ansible_play_batch"]:
            work, outcomes = workspace.load(rollout.STEPS, host), workspace.load(rollout.OUTCOMES, host)
            steps = work["steps"]
            if outcomes is None and not stopped:
                outcomes = rollout.unreported(steps, "Ansible could not start the task", False)
                rollout.record_outcomes(workspace, host, outcomes, self._task.check_mode)
            if not self._task.check_mode and rollout.needs_another_audit(outcomes or []):
                # A fault may show on another host than the one where it is cured.
                others = {finding["host"] for step in steps for finding in step["findings"]}
                changed.update(dict.fromkeys([*work["names"], *sorted(others - set(workspace.missing(HOSTS, others)))]))
        workspace.put("work-changed", list(changed))
        workspace.put("work-stopped", rollout.stopped_at(workspace))
        return {}
