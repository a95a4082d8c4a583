"""Put one host's findings into its facts, as the next run's baseline."""

from ..module_utils.model.snapshot import Json
from ..plugin_utils.run.actions import MedicAction
from ..plugin_utils.run.workspace import Workspace


class ActionModule(MedicAction):
    def perform(self, workspace: Workspace) -> Json:
        return {"ansible_facts": workspace.load("facts", self.variables["item"])}
