"""Validate the variables and begin a run."""

from ..module_utils.snapshot import Json
from ..plugin_utils.actions import MedicAction
from ..plugin_utils.preflight import prepare_run
from ..plugin_utils.workspace import Workspace

_CONNECTION_SECONDS = 30


class ActionModule(MedicAction):
    _VALID_ARGS = frozenset(("playbook", "own_play"))

    def perform(self, workspace: Workspace) -> Json:
        arguments = self._task.args
        run = prepare_run(
            str(arguments["playbook"]), self.variables, self._templar.template, bool(arguments.get("own_play"))
        )
        workspace.begin(run)
        workspace.put("work-hosts", run["hosts"])
        workspace.put("work-seconds", [run["settings"]["timeout"] + _CONNECTION_SECONDS])
        return {"run_id": run["run_id"]}
