"""How every playbook ends: the report is printed, written, and handed to AWX."""

import json
import time

from ...module_utils.model.snapshot import Json
from ..findings import fact_cache
from ..run.actions import MedicAction
from ..run.dates import timestamp
from ..run.ending import fail_later
from ..run.workspace import FACTS, Workspace
from . import terminal
from .artifacts import artifacts_of
from .blame import hosts_at_fault
from .content import stored_baseline
from .folder import announces, series_of, write_folder


class ReportingAction(MedicAction):
    def publish(self, workspace: Workspace, report: Json, why_failed: str) -> Json:
        """The run must go on to conclude, which fails the hosts at fault if there is a `why_failed`."""
        run, is_merged = workspace.run, "merged_from" in report
        if not is_merged:
            report["finished_at"] = timestamp(time.time())
        report["failure"] = why_failed
        baseline = stored_baseline(run)
        if baseline and baseline.get("held") == {}:
            report["notes"].append({"host": "", "note": fact_cache.NOTHING_HELD})
        self.show(*terminal.render(report, run, why_failed).split("\n"))
        write_folder(report, run, self.check_mode, baseline)
        if why_failed:
            at_fault = hosts_at_fault(report, run["settings"])
            # The hosts of saved files are in no play, whatever their names.
            live_hosts = [] if run["source"] == "saved" else run["hosts"]
            fail_later(workspace, why_failed, at_fault, live_hosts, self.host, reported=True)
        if baseline and "held" in baseline and announces(run, self.check_mode) and series_of(run) == "live":
            first_host = next(iter(run["hosts"]), "")
            facts = fact_cache.changed_facts(report, baseline, run["inventory"], first_host, fact_cache.fact_of(run))
            for host, fact in facts.items():
                workspace.store(FACTS, host, json.dumps(fact))
                if run["under_awx"]:
                    fact_cache.store_for_awx(host, fact)
            workspace.put("work-remember", list(facts))
        artifacts = artifacts_of(report, sliced=run["settings"]["sliced"] and not is_merged, why_failed=why_failed)
        # This is what the set_stats action returns.
        stats = {"data": artifacts, "per_host": False, "aggregate": False}
        return {"verdict": report["verdict"], "ansible_stats": stats}
