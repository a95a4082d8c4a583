"""Check what is asked of a support bundle and, once the hosts have been inspected, choose what it will hold."""

from ..module_utils.model.snapshot import Json
from ..plugin_utils.reports.content import build_report
from ..plugin_utils.run.actions import MedicAction
from ..plugin_utils.run.workspace import Workspace
from ..plugin_utils.sources import wanted


class ActionModule(MedicAction):
    _VALID_ARGS = frozenset(("only_check",))

    def perform(self, workspace: Workspace) -> Json:
        run = workspace.run
        wanted.check_request(run)
        if not self._task.args.get("only_check"):
            fleet = workspace.fleet()
            plan = wanted.plan(run, fleet, build_report(run, fleet)["findings"])
            workspace.put("bundle-plan", plan)
            # The last play needs a host even where none answered.
            workspace.put("work-bundle", list(plan) or run["hosts"][:1])
        return {}
