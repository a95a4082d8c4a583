"""Validate the variables and begin a run."""

from ..module_utils.snapshot import Json
from ..plugin_utils import fact_cache
from ..plugin_utils.actions import MedicAction
from ..plugin_utils.baseline import read_baseline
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
        baseline = self._baseline(run)
        if baseline:
            run["baseline_file"] = str(workspace.folder / "baseline.json")
        workspace.begin(run)
        workspace.put("baseline", baseline)
        workspace.put("work-source", [run["source"]])
        workspace.put("work-hosts", run["hosts"])
        workspace.put("work-seconds", [run["settings"]["timeout"] + _CONNECTION_SECONDS])
        return {"run_id": run["run_id"]}

    def _baseline(self, run: Json) -> Json | None:
        """It is taken out of the settings, which every task of every host reads."""
        given = run["settings"].pop("baseline")
        if fact_cache.is_chosen(given):
            return fact_cache.read_facts(self.variables["hostvars"], run["inventory"], run["started_at"])
        return read_baseline(given, run["settings"]["report_dir"], run["started_at"]) if given else None
