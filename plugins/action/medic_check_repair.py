"""Validate the variables of a repair or a rollback, before any node is touched."""

from ..module_utils.model.snapshot import Json
from ..plugin_utils.repairs.plan_file import read_plan
from ..plugin_utils.repairs.planning import selected_fixes
from ..plugin_utils.repairs.rollout import batch_sizes
from ..plugin_utils.repairs.slices import refuse_slice
from ..plugin_utils.run.actions import MedicAction
from ..plugin_utils.run.errors import UsageError
from ..plugin_utils.run.workspace import Workspace


class ActionModule(MedicAction):
    def perform(self, workspace: Workspace) -> Json:
        run, settings = workspace.run, workspace.run["settings"]
        if run["source"] == "saved":
            raise UsageError(
                f"{run['playbook']}.yml changes live hosts, so medic_source cannot be a bundle or a folder."
            )
        refuse_slice(run, self.variables)
        selected_fixes(settings)
        batch_sizes(settings, 1)
        if run["playbook"] == "remediate" and settings["plan"] is not None:
            workspace.put("reviewed", read_plan(settings["plan"], run["inventory"]))
        return {}
