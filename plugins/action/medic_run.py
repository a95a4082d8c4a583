"""The beginning and the end of every run."""

from ..module_utils.model.snapshot import Json
from ..plugin_utils.findings import fact_cache
from ..plugin_utils.reports.folder import baseline_for
from ..plugin_utils.reports.text import fold_hosts
from ..plugin_utils.run.actions import MedicAction
from ..plugin_utils.run.declarations import refuse_mistakes
from ..plugin_utils.run.ending import result_of
from ..plugin_utils.run.errors import UsageError
from ..plugin_utils.run.preflight import prepare_run
from ..plugin_utils.run.workspace import FACTS, Workspace

_CONNECTION_SECONDS = 30
_ENLISTED = "enlisted"
_STRATEGIES_THAT_DO_NOT_WAIT = ("free", "host_pinned", "mitogen_free", "mitogen_host_pinned")


class ActionModule(MedicAction):
    def prepare(self, workspace: Workspace, playbook: str, own_play: bool = False) -> Json:
        """Validate the variables and begin a run."""
        refuse_mistakes()
        play = self._task.get_play()
        if play.strategy.rpartition(".")[2] in _STRATEGIES_THAT_DO_NOT_WAIT:
            raise UsageError(
                f"The role medic.htcondor.{playbook} waits for all hosts, which the strategy {play.strategy} "
                "does not. Give it a play with strategy: linear."
            )
        run = prepare_run(str(playbook), self.variables, self._templar.template, own_play)
        baseline = self._take_baseline(run)
        if baseline:
            run["baseline_file"] = str(workspace.folder / "baseline.json")
        workspace.begin(run)
        workspace.put("baseline", baseline)
        workspace.put("play", play._uuid)
        workspace.put("work-source", [run["source"]])
        workspace.put("work-hosts", run["hosts"])
        workspace.put("work-seconds", [run["settings"]["timeout"] + _CONNECTION_SECONDS])
        return {"run_id": run["run_id"]}

    def enlist(self, workspace: Workspace) -> None:
        """In a site's own play, note a host that no condition keeps from the role."""
        # A task with run_once, such as `prepare`, is skipped for all if it is skipped for the first host.
        if workspace.get("play") != self._task.get_play()._uuid:
            raise _left_out([str(self.variables["ansible_play_hosts"][0])])
        workspace.store(_ENLISTED, self.host, "true")

    def check_enlisted(self, workspace: Workspace) -> None:
        """The hosts that a condition keeps from the role would be called unreachable."""
        if missing := workspace.missing(_ENLISTED, map(str, self.variables["ansible_play_hosts"])):
            raise _left_out(missing)

    def remember(self, workspace: Workspace) -> Json:
        """Put one host's findings into its facts, as the next run's baseline."""
        return {"ansible_facts": workspace.load(FACTS, self.variables["item"])}

    def conclude(self, workspace: Workspace) -> Json:
        """Fail this host, if the report calls for that, now that the artifacts are out."""
        return result_of(workspace, self.host)

    def _take_baseline(self, run: Json) -> Json | None:
        """It is taken out of the settings, which every task of every host reads."""
        given = run["settings"].pop("baseline")
        if isinstance(given, str) and given.lower() == "facts":
            hostvars, name = self.variables["hostvars"], fact_cache.fact_of(run)
            return fact_cache.read_facts(hostvars, run["inventory"], run["started_at"], name, run["under_awx"])
        return baseline_for(run, given) if given else None


def _left_out(hosts: list[str]) -> UsageError:
    return UsageError(
        f"The role judges all the hosts of its play, but a condition keeps it from {fold_hosts(hosts)}. "
        "Choose the hosts with the play's hosts, not with when."
    )
