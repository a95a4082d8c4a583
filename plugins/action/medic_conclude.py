"""Fail the run, if its report calls for that, now that the artifacts are out."""

from ..module_utils.model.snapshot import Json
from ..plugin_utils.run.actions import MedicAction
from ..plugin_utils.run.workspace import Workspace


class ActionModule(MedicAction):
    def perform(self, workspace: Workspace) -> Json:
        why_failed = workspace.get("why-failed")
        return {"failed": True, "msg": why_failed} if why_failed else {}
