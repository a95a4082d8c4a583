"""List the journalled runs, or schedule the rollback of one."""

from ..module_utils.model.snapshot import Json
from ..plugin_utils.repairs.rollback import LIST, describe_runs, plan_rollback
from ..plugin_utils.repairs.rollout import schedule
from ..plugin_utils.reports.text import printable
from ..plugin_utils.run.actions import MedicAction
from ..plugin_utils.run.workspace import Workspace


class ActionModule(MedicAction):
    def perform(self, workspace: Workspace) -> Json:
        fleet = workspace.fleet()
        if workspace.run["settings"]["run_id"].lower() == LIST:
            self.show("\n" + "\n".join(map(printable, describe_runs(fleet))))
            return {}
        plan, remarks = plan_rollback(workspace.run, fleet)
        workspace.put("remarks", remarks)
        schedule(workspace, fleet, plan, self._task.check_mode)
        return {"steps": len(plan.steps)}
