"""Merge the reports of several slices, and publish them as one."""

from ..module_utils.model.snapshot import Json
from ..plugin_utils.findings.merging import NOT_COVERED, merge, read_parts
from ..plugin_utils.reports.content import failure
from ..plugin_utils.reports.text import fold_hosts
from ..plugin_utils.run.workspace import Workspace
from . import medic_report


class ActionModule(medic_report.ActionModule):
    def perform(self, workspace: Workspace) -> Json:
        settings = workspace.run["settings"]
        report = merge(read_parts(settings["reports"], self.variables), workspace.run)
        missing = [each["host"] for each in report["unknown"] if each["reason"] == NOT_COVERED]
        # A slice that was lost may have held the one critical finding.
        lost = f"No merged report covers {fold_hosts(missing)}." if missing and settings["fail_on"] != "never" else ""
        return self.publish(workspace, report, lost or failure(report, settings))
