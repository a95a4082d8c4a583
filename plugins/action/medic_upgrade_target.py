"""Refuse an upgrade check that could not give a verdict, before any node is touched."""

from ..module_utils.checks.upgrade.target import read_target
from ..module_utils.model.snapshot import Json
from ..plugin_utils.run.actions import MedicAction
from ..plugin_utils.run.errors import UsageError
from ..plugin_utils.run.workspace import Workspace


class ActionModule(MedicAction):
    def perform(self, workspace: Workspace) -> Json:
        if workspace.run["source"] != "nodes":
            raise UsageError("pre_upgrade.yml must inspect the hosts themselves. Run it with -e medic_source=nodes.")
        try:
            return {"target": str(read_target(workspace.run["settings"]["target_version"]))}
        except ValueError as error:
            raise UsageError(str(error)) from None
