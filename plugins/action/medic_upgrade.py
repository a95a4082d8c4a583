"""Give the verdict on an upgrade, beside the audit's findings."""

from ..module_utils.model.snapshot import Json
from ..plugin_utils.reports.content import build_report
from ..plugin_utils.run.workspace import Workspace
from ..plugin_utils.upgrade.chapter import chapters, headline
from ..plugin_utils.upgrade.verdicts import READY, assess
from . import medic_report


class ActionModule(medic_report.ActionModule):
    def perform(self, workspace: Workspace) -> Json:
        fleet = workspace.fleet()
        report = build_report(workspace.run, fleet)
        upgrade = report["upgrade"] = assess(report, fleet, workspace.run, self._passed_over(workspace.run))
        report["chapters"] += chapters(report, workspace.run)
        # medic_fail_on has no say: a setting that is meant for audits must not open the gate.
        result = self.publish(workspace, report, "" if upgrade["verdict"] == READY else headline(upgrade))
        summary = {key: upgrade[key] for key in ("target", "verdict", "counts")}
        result["ansible_stats"]["data"]["htcondor_medic_upgrade"] = summary
        return {**result, "upgrade": summary}

    def _passed_over(self, run: Json) -> list[str]:
        """An audit leaves sleeping and Windows machines alone. A verdict on the whole pool still needs them."""
        if run["partial"] or self.variables.get("ansible_limit") or run["settings"]["hosts"] != "all":
            return []
        return sorted(set(map(str, self.variables["groups"]["all"])) - set(run["inventory"]))
