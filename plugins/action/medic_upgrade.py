"""The verdict on an upgrade."""

from ..module_utils.checks.upgrade.target import read_target
from ..module_utils.model.snapshot import Json
from ..plugin_utils.reports.content import build_report
from ..plugin_utils.reports.publishing import ReportingAction
from ..plugin_utils.run.errors import UsageError
from ..plugin_utils.run.workspace import Workspace
from ..plugin_utils.upgrade.chapter import chapters, headline
from ..plugin_utils.upgrade.verdicts import READY, assess


class ActionModule(ReportingAction):
    def check(self, workspace: Workspace) -> Json:
        """Refuse a run that could not give a verdict, before any node is touched."""
        if workspace.run["source"] != "nodes":
            raise UsageError("pre_upgrade.yml must inspect the hosts themselves. Run it with -e medic_source=nodes.")
        try:
            return {"target": str(read_target(workspace.run["settings"]["target_version"]))}
        except ValueError as error:
            raise UsageError(str(error)) from None

    def report(self, workspace: Workspace) -> Json:
        """Give the verdict, beside the audit's findings."""
        run, fleet = workspace.run, workspace.fleet()
        report = build_report(run, fleet)
        upgrade = report["upgrade"] = assess(report, fleet, run, self._passed_over(run))
        report["chapters"] += chapters(report)
        # medic_fail_on has no say: a setting that is meant for audits must not open the gate.
        result = self.publish(workspace, report, "" if upgrade["verdict"] == READY else headline(upgrade))
        summary = {key: upgrade[key] for key in ("target", "verdict", "counts")}
        result["ansible_stats"]["data"]["htcondor_medic_upgrade"] = summary
        return {**result, "upgrade": summary}

    def _passed_over(self, run: Json) -> list[str]:
        """An audit leaves offline and Windows machines alone. A verdict on the whole pool still needs them."""
        if run["partial"] or self.variables.get("ansible_limit") or run["settings"]["hosts"] != "all":
            return []
        return sorted(set(map(str, self.variables["groups"]["all"])) - set(run["inventory"]))
