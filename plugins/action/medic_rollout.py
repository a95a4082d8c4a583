"""Report on a rollout, with the last audit."""

import json
from pathlib import Path
from urllib.parse import quote

from ..module_utils.model.snapshot import Json
from ..module_utils.model.steps import EXPORTED, PLANNED
from ..plugin_utils.repairs import account, rollout
from ..plugin_utils.repairs.plan_file import plan_document
from ..plugin_utils.repairs.planning import Plan
from ..plugin_utils.reports.content import build_report, failure
from ..plugin_utils.reports.files import write_atomically
from ..plugin_utils.reports.fix_commands import follow_up_command
from ..plugin_utils.run.errors import UsageError
from ..plugin_utils.run.workspace import Workspace
from . import medic_report


class ActionModule(medic_report.ActionModule):
    def perform(self, workspace: Workspace) -> Json:
        if workspace.get("plan") is None:
            return {"skipped": True}
        run, check_mode = workspace.run, bool(self._task.check_mode)
        folder, is_repair = Path(run["settings"]["report_dir"]), run["playbook"] == "remediate"
        plan, report = rollout.finished_plan(workspace), build_report(run, workspace.fleet(), workspace.get("supplied"))
        _export(plan, folder / "export")
        results = account.finding_results(plan, workspace.get("first-findings", []), report)
        report["remediation"] = {
            "check_mode": check_mode,
            "stopped_at": rollout.stopped_at(workspace),
            **plan._asdict(),
            "findings": results,
        }
        lines = [*account.step_lines(plan), *workspace.get("remarks", [])] or ["Nothing to change."]
        lines += account.result_lines(results)
        if is_repair and check_mode and not workspace.get("reviewed"):
            report["plan"] = plan_document(run, plan)
            write_atomically(folder / "plan.json", json.dumps(report["plan"], indent=1) + "\n")
            if any(step["status"] == PLANNED for step in plan.steps):
                command = follow_up_command(run, "remediate", "medic_plan", str(folder / "plan.json"))
                lines.append(f"Apply exactly this: {command}")
        if run["playbook"] != "rollback" and any(map(account.can_be_undone, plan.steps)):
            lines.append(f"Undo: {follow_up_command(run, 'rollback', 'medic_run_id', run['run_id'])}")
        title = (
            "Plan (nothing was changed)" if check_mode else "Rollback" if run["playbook"] == "rollback" else "Changes"
        )
        report["chapters"].append({"title": title, "lines": lines})
        # A plan is made because there are findings, and a rollback brings them back: neither fails for them.
        settings = run["settings"] if is_repair and not check_mode else {**run["settings"], "fail_on": "never"}
        return self.publish(workspace, report, account.why_failed(plan, not is_repair) or failure(report, settings))


def _export(plan: Plan, folder: Path) -> None:
    """A later step's text holds the entries of the earlier ones."""
    for step in (step for step in plan.steps if step["status"] == EXPORTED):
        export = step.pop("export")
        path = folder.joinpath(
            *(quote(name, safe="") for name in (step["host"], step["instance"], Path(export["path"]).name))
        )
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise UsageError(f"{path.parent} cannot be made: {error.strerror}.") from None
        write_atomically(path, export["text"])
        step["exported_to"] = str(path)
