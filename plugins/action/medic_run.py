"""Validate the variables and begin a run."""

from ..module_utils.model.snapshot import Json
from ..plugin_utils.findings import fact_cache
from ..plugin_utils.reports.folder import baseline_for
from ..plugin_utils.run.actions import MedicAction
from ..plugin_utils.run.errors import UsageError
from ..plugin_utils.run.preflight import prepare_run
from ..plugin_utils.run.workspace import Workspace

_CONNECTION_SECONDS = 30


class ActionModule(MedicAction):
    _VALID_ARGS = frozenset(("playbook", "own_play"))

    def perform(self, workspace: Workspace) -> Json:
        arguments = self._task.args
        strategy = self._task.get_play().strategy
        if strategy.rpartition(".")[2] in ("free", "host_pinned", "mitogen_free", "mitogen_host_pinned"):
            raise UsageError(
                f"The role medic.htcondor.{arguments['playbook']} waits for all hosts, which the strategy {strategy} "
                "does not. Give it a play with strategy: linear."
            )
        run = prepare_run(
            str(arguments["playbook"]), self.variables, self._templar.template, bool(arguments.get("own_play"))
        )
        baseline = self._baseline(run)
        if baseline:
            run["baseline_file"] = str(workspace.folder / "baseline.json")
        workspace.begin(run)
        workspace.put("baseline", baseline)
        workspace.put("play", self._task.get_play()._uuid)
        workspace.put("work-source", [run["source"]])
        workspace.put("work-hosts", run["hosts"])
        workspace.put("work-seconds", [run["settings"]["timeout"] + _CONNECTION_SECONDS])
        return {"run_id": run["run_id"]}

    def _baseline(self, run: Json) -> Json | None:
        """It is taken out of the settings, which every task of every host reads."""
        given = run["settings"].pop("baseline")
        if fact_cache.is_chosen(given):
            return fact_cache.read_facts(self.variables["hostvars"], run["inventory"], run["started_at"])
        return baseline_for(run, given) if given else None
