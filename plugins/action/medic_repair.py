"""Planning a repair or a rollback. medic_rollout carries the plan out."""

from ..module_utils.model.snapshot import Json
from ..plugin_utils.repairs.plan_file import read_plan, reviewed_steps
from ..plugin_utils.repairs.planning import plan_fixes, selected_fixes
from ..plugin_utils.repairs.rollout import batch_sizes, schedule
from ..plugin_utils.repairs.slices import refuse_slice
from ..plugin_utils.reports.content import build_report
from ..plugin_utils.reports.fix_commands import chosen_findings
from ..plugin_utils.run.actions import MedicAction
from ..plugin_utils.run.workspace import Workspace


class ActionModule(MedicAction):
    def check(self, workspace: Workspace) -> None:
        """Validate the variables, before any node is touched."""
        run, settings = workspace.run, workspace.run["settings"]
        refuse_slice(run, self.variables)
        selected_fixes(settings)
        batch_sizes(settings, 1)
        if run["playbook"] == "remediate" and settings["plan"] is not None:
            workspace.put("reviewed", read_plan(settings["plan"], run["inventory"]))

    def plan_fixes(self, workspace: Workspace) -> Json:
        """Turn the audit into steps, or take them from a reviewed plan, and schedule the rollout."""
        run, fleet, reviewed = workspace.run, workspace.fleet(), workspace.get("reviewed")
        findings = build_report(run, fleet)["findings"]
        chosen = chosen_findings(run, findings)
        if run["settings"]["findings"] and not chosen and not reviewed:
            workspace.put("remarks", ["Nothing to change: this audit has none of the findings in medic_findings."])
        plan = reviewed_steps(reviewed, run, fleet, findings) if reviewed else plan_fixes(run, fleet, chosen)
        chosen_ids = {finding["id"] for finding in chosen}
        first_findings = [{**finding, "left_out": finding["id"] not in chosen_ids} for finding in findings]
        workspace.put("first-findings", first_findings)
        schedule(workspace, fleet, plan, self.check_mode)
        return {"steps": len(plan.steps)}

    def plan_rollback(self, workspace: Workspace) -> Json:
        """List the journalled runs, or schedule the rollback of one."""
        # A repair should not have to load this.
        from ..plugin_utils.repairs.rollback import LIST, describe_runs, plan_rollback

        fleet = workspace.fleet()
        if workspace.run["settings"]["run_id"].lower() == LIST:
            self.show("", *describe_runs(fleet))
            return {}
        plan, remarks = plan_rollback(workspace.run, fleet)
        workspace.put("remarks", remarks)
        schedule(workspace, fleet, plan, self.check_mode)
        return {"steps": len(plan.steps)}
