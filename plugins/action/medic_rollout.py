"""Carrying out a plan, batch by batch, and reporting on it."""

import json
from pathlib import Path

from ansible.errors import AnsibleConnectionFailure

from ..module_utils.model.snapshot import Json
from ..module_utils.model.steps import PLANNED, shown_as_diff
from ..plugin_utils.repairs import account, rollout
from ..plugin_utils.repairs.exports import write_exports
from ..plugin_utils.repairs.plan_file import plan_document
from ..plugin_utils.reports.artifacts import PLAN
from ..plugin_utils.reports.content import build_report, failure
from ..plugin_utils.reports.fix_commands import follow_up_command
from ..plugin_utils.reports.publishing import ReportingAction
from ..plugin_utils.reports.text import printable_lines
from ..plugin_utils.run.actions import NodeFailure
from ..plugin_utils.run.workspace import HOSTS, Workspace
from ..plugin_utils.run.writing import write_atomically

_SENT = ("id", "fix", "config", "subject", "arguments", "stage", "expect")


class ActionModule(ReportingAction):
    def apply(self, workspace: Workspace) -> Json:
        """Carry out one host's steps. A step that fails comes back as data, so that the report is still written."""
        work = workspace.load(rollout.STEPS, self.host)
        steps, may_change = work["steps"], not self.check_mode
        if not work["root"]:
            self._connection.set_become_plugin(None)
        fixes = {step["fix"] for step in steps} if may_change else set()
        with rollout.canary_turn(workspace, fixes), rollout.machine_turn(workspace, work["names"]):
            if rollout.stopped_at(workspace):
                return {"msg": "the rollout has stopped"}
            # This stands if Ansible's own time limit ends the task.
            outcomes = rollout.unreported(steps, "the host stopped answering", may_change)
            try:
                outcomes = self._change(workspace.run, steps, workspace.get("payload"))
            except (NodeFailure, AnsibleConnectionFailure) as error:
                outcomes = rollout.unreported(steps, f"the host gave no result: {error}", may_change)
            finally:
                rollout.record_outcomes(workspace, self.host, outcomes, self.check_mode)
        shown = list(filter(_has_diff, outcomes))
        lines = "".join(map(shown_as_diff, shown)).split("\n")
        return {
            "changed": any(outcome["changed"] or outcome["status"] == PLANNED for outcome in outcomes),
            "diff": {"prepared": printable_lines(lines)} if shown and self._task.diff else [],
        }

    def tally(self, workspace: Workspace) -> None:
        """After each batch: whether the rollout stops, and which hosts the last audit must visit."""
        changed = dict.fromkeys(workspace.get("work-changed", []))
        stopped = bool(rollout.stopped_at(workspace))
        for host in self.variables["ansible_play_batch"]:
            work, outcomes = workspace.load(rollout.STEPS, host), workspace.load(rollout.OUTCOMES, host)
            if outcomes is None and not stopped:
                outcomes = rollout.unreported(work["steps"], "Ansible could not start the task", False)
                rollout.record_outcomes(workspace, host, outcomes, self.check_mode)
            if not self.check_mode and rollout.needs_another_audit(outcomes or []):
                # A fault may show on another host than the one where it is cured.
                others = {finding["host"] for step in work["steps"] for finding in step["findings"]}
                audited = others - set(workspace.missing(HOSTS, others))
                changed.update(dict.fromkeys([*work["names"], *sorted(audited)]))
        workspace.put("work-changed", list(changed))
        workspace.put("work-stopped", rollout.stopped_at(workspace))

    def report(self, workspace: Workspace) -> Json:
        """Report on the rollout, with the last audit."""
        if workspace.get("plan") is None:
            return {}
        run, plan = workspace.run, rollout.finished_plan(workspace)
        is_repair, is_rollback = run["playbook"] == "remediate", run["playbook"] == "rollback"
        report = build_report(run, workspace.fleet(), workspace.get("supplied"))
        patches = write_exports(plan, Path(run["settings"]["report_dir"], "export"))
        results = account.finding_results(plan, workspace.get("first-findings", []), report)
        remediation = report["remediation"] = {
            "check_mode": self.check_mode,
            "stopped_at": rollout.stopped_at(workspace),
            **plan._asdict(),
            "findings": results,
        }
        remarks = workspace.get("remarks", []) or ([] if plan.steps or plan.refusals else ["Nothing to change."])
        remarks.extend(account.result_lines(results))
        lines = [*account.step_lines(plan, whole=self.check_mode and run["under_awx"]), *patches, *remarks]
        if is_repair and self.check_mode and not workspace.get("reviewed"):
            report["plan"], path = plan_document(run, plan), Path(run["settings"]["report_dir"], "plan.json")
            write_atomically(path, json.dumps(report["plan"], indent=1) + "\n")
            has_work = any(step["status"] == PLANNED for step in plan.steps)
            if has_work and run["loses_files"]:
                lines.append(f"To apply exactly this, approve the workflow's next step. It takes the artifact {PLAN}.")
            elif has_work:
                remediation["apply_command"] = follow_up_command(run, "remediate", "medic_plan", str(path))
                lines.append(f"Apply exactly this: {remediation['apply_command']}")
        if not is_rollback and any(map(account.can_be_undone, plan.steps)):
            remediation["undo_command"] = follow_up_command(run, "rollback", "medic_run_id", run["run_id"])
            lines.append(f"Undo: {remediation['undo_command']}")
        title = "Plan (nothing was changed)" if self.check_mode else "Rollback" if is_rollback else "Changes"
        if is_rollback and plan.steps:
            remediation["undone_run"] = plan.steps[0]["subject"]
            title += f"{': rollback' if self.check_mode else ''} of run {remediation['undone_run']}"
        report["chapters"].append({"title": title, "field": "remediation", "remarks": remarks, "lines": lines})
        # A plan is made because there are findings, and a rollback brings them back: neither fails for them.
        settings = run["settings"] if is_repair and not self.check_mode else {**run["settings"], "fail_on": "never"}
        return self.publish(workspace, report, account.why_failed(plan, not is_repair) or failure(report, settings))

    def _change(self, run: Json, steps: list[Json], payload: Json) -> list[Json]:
        settings = run["settings"]
        common = {"accept_pending": settings["accept_pending"], "timeout": settings["fix_timeout"], "as_text": True}
        if run["playbook"] == "rollback":
            configs = [step["config"] for step in steps]
            result = self.call("condor_rollback", {**common, "run_id": steps[0]["subject"], "configs": configs})
            ended = zip(steps, json.loads(result["steps"]), strict=True)
            return [{**outcome, "id": step["id"]} for step, outcome in ended]
        arguments = {
            "steps": [{key: step[key] for key in _SENT if key in step} for step in steps],
            "run_id": run["run_id"],
            "dropin": self.host_setting("medic_dropin") or "",
            "export": settings["config_mode"] == "export",
            "payload": payload,
        }
        if arguments["export"]:
            # The answer holds the whole drop-in, and the ssh connection would print it at -vvv.
            self._connection._play_context.no_log = True
        return list(json.loads(self.call("condor_repair", {**common, **arguments})["steps"]))


def _has_diff(outcome: Json) -> bool:
    return outcome["status"] == PLANNED or (outcome["changed"] and "changes" in outcome)
