"""Take the run's snapshots from a support bundle or from saved logs."""

from ..module_utils.model.snapshot import Json
from ..plugin_utils.run.actions import MedicAction
from ..plugin_utils.run.workspace import Workspace
from ..plugin_utils.sources import saved


class ActionModule(MedicAction):
    def perform(self, workspace: Workspace) -> Json:
        workspace.put("run", {**workspace.run, **saved.load(workspace)})
        if self.variables.get("ansible_limit"):
            self.show("--limit selects among the inventory's hosts. This report covers every host that was saved.")
        return {}
