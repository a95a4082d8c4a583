"""Judge the snapshots, write the reports and publish the artifacts. medic_conclude then passes or fails."""

import json
import time

from ..module_utils.model.snapshot import Json
from ..plugin_utils.findings import fact_cache
from ..plugin_utils.reports import terminal
from ..plugin_utils.reports.artifacts import artifacts_of
from ..plugin_utils.reports.content import build_report, failure, stored_baseline
from ..plugin_utils.reports.folder import announces, is_of_live_pool, write_folder
from ..plugin_utils.run.actions import MedicAction
from ..plugin_utils.run.dates import timestamp
from ..plugin_utils.run.workspace import Workspace


class ActionModule(MedicAction):
    def perform(self, workspace: Workspace) -> Json:
        report = build_report(workspace.run, workspace.fleet(), workspace.get("supplied"))
        return self.publish(workspace, report, failure(report, workspace.run["settings"]))

    def publish(self, workspace: Workspace, report: Json, why_failed: str) -> Json:
        """Playbooks with more to say add a field and a chapter to the report, and end here too.

        The playbook must go on with the audit role's `conclude` tasks, which fail if there is a `why_failed`.
        """
        run = workspace.run
        if "merged_from" not in report:
            report["finished_at"] = timestamp(time.time())
        self.show(terminal.render(report, run))
        baseline, check_mode = stored_baseline(run), bool(self._task.check_mode)
        write_folder(report, run, check_mode, baseline)
        workspace.put("why-failed", why_failed)
        if baseline and "held" in baseline and announces(run, check_mode) and is_of_live_pool(run):
            facts = fact_cache.changed_facts(report, baseline, run["inventory"], next(iter(run["hosts"]), ""))
            for host, fact in facts.items():
                workspace.store("facts", host, json.dumps(fact))
            workspace.put("work-remember", list(facts))
        artifacts = artifacts_of(report, sliced=run["settings"]["sliced"] and "merged_from" not in report)
        # This is what the set_stats action returns.
        return {
            "verdict": report["verdict"],
            "ansible_stats": {"data": artifacts, "per_host": False, "aggregate": False},
        }
