"""Judge the snapshots, write the reports, and only then fail."""

from pathlib import Path

from ..module_utils.snapshot import Json
from ..plugin_utils.actions import MedicAction
from ..plugin_utils.report import build_report, failure
from ..plugin_utils.reports import terminal
from ..plugin_utils.reports.files import write_reports
from ..plugin_utils.workspace import Workspace


class ActionModule(MedicAction):
    def perform(self, workspace: Workspace) -> Json:
        report = build_report(workspace.run, workspace.fleet())
        return self.publish(workspace, report, failure(report, workspace.run["settings"]))

    def publish(self, workspace: Workspace, report: Json, why_failed: str) -> Json:
        """Playbooks with more to say add a field and a chapter to the report, and end here too."""
        self.show(terminal.render(report, workspace.run))
        write_reports(report, Path(workspace.run["settings"]["report_dir"]))
        return {"failed": True, "msg": why_failed} if why_failed else {"verdict": report["verdict"]}
