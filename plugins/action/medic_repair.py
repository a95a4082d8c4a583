"""Turn the audit into steps, or take them from a reviewed plan, and schedule the rollout."""

from ..module_utils.model.snapshot import Json
from ..plugin_utils.repairs.plan_file import reviewed_steps
from ..plugin_utils.repairs.planning import plan_fixes
from ..plugin_utils.repairs.rollout import schedule
from ..plugin_utils.reports.content import build_report
from ..plugin_utils.reports.fix_commands import chosen_findings
from ..plugin_utils.run.actions import MedicAction
from ..plugin_utils.run.workspace import Workspace


class ActionModule(MedicAction):
    def perform(self, workspace: Workspace) -> Json:
        run, fleet, reviewed = workspace.run, workspace.fleet(), workspace.get("reviewed")
        findings = build_report(run, fleet)["findings"]
        chosen = chosen_findings(run, findings)
        if run["settings"]["findings"] and not chosen and not reviewed:
            workspace.put("remarks", ["Nothing to change: this audit has none of the findings in medic_findings."])
        plan = reviewed_steps(reviewed, run, fleet, findings) if reviewed else plan_fixes(run, fleet, chosen)
        chosen_ids = {finding["id"] for finding in chosen}
        workspace.put(
            "first-findings", [{**finding, "left_out": finding["id"] not in chosen_ids} for finding in findings]
        )
        schedule(workspace, fleet, plan, self._task.check_mode)
        return {"steps": len(plan.steps)}
