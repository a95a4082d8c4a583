"""The report of an audit: of live hosts, of saved files, or merged from other reports.

What a plain audit does not need is imported by its step.
"""

from ..module_utils.model.snapshot import Json
from ..plugin_utils.reports.content import build_report, failure
from ..plugin_utils.reports.publishing import ReportingAction
from ..plugin_utils.reports.text import fold_hosts
from ..plugin_utils.run.workspace import Workspace


class ActionModule(ReportingAction):
    def load_saved(self, workspace: Workspace) -> None:
        """Take the run's snapshots from a support bundle or from saved logs."""
        from ..plugin_utils.sources import saved

        workspace.put("run", {**workspace.run, **saved.load(workspace)})
        if self.variables.get("ansible_limit"):
            self.show("--limit selects among the inventory's hosts. This report covers every host that was saved.")

    def report(self, workspace: Workspace) -> Json:
        """Judge the snapshots."""
        report = build_report(workspace.run, workspace.fleet(), workspace.get("supplied"))
        return self.publish(workspace, report, failure(report, workspace.run["settings"]))

    def merge(self, workspace: Workspace) -> Json:
        """Publish the reports of several slices as one."""
        from ..plugin_utils.findings.merging import NOT_COVERED, merge, read_parts

        settings = workspace.run["settings"]
        report = merge(read_parts(settings["reports"], self.variables), workspace.run)
        missing = [unknown["host"] for unknown in report["unknown"] if unknown["reason"] == NOT_COVERED]
        # A slice that was lost may have held the one critical finding.
        lost = f"No merged report covers {fold_hosts(missing)}." if missing and settings["fail_on"] != "never" else ""
        return self.publish(workspace, report, lost or failure(report, settings))
