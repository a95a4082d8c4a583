"""Validate the agent's variables, before any node is touched."""

from ..module_utils.model.snapshot import Json
from ..plugin_utils.agent.archive import build_agent
from ..plugin_utils.repairs.rollout import batch_sizes
from ..plugin_utils.repairs.slices import refuse_slice
from ..plugin_utils.run.actions import MedicAction
from ..plugin_utils.run.workspace import Workspace


class ActionModule(MedicAction):
    def perform(self, workspace: Workspace) -> Json:
        refuse_slice(workspace.run, self.variables)
        batch_sizes(workspace.run["settings"], 1)
        return {"version": build_agent(workspace.run["settings"]).version}
