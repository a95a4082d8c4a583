"""Making a support bundle."""

import json
import time
from pathlib import Path

from ..module_utils.model.snapshot import Json, unreached_host
from ..module_utils.model.wording import count, listing, size
from ..plugin_utils.reports.content import build_report, failure
from ..plugin_utils.reports.publishing import ReportingAction
from ..plugin_utils.run.actions import NodeFailure
from ..plugin_utils.run.workspace import HOSTS, POOLS, Workspace
from ..plugin_utils.run.writing import write_atomically
from ..plugin_utils.sources import bundle, wanted

_OWNER_ONLY = 0o600


class ActionModule(ReportingAction):
    def check(self, workspace: Workspace) -> None:
        """Validate the variables, before any node is touched."""
        wanted.check_request(workspace.run)

    def plan(self, workspace: Workspace) -> None:
        """Choose the hosts and jobs whose files the bundle will hold."""
        run, fleet = workspace.run, workspace.fleet()
        plan = wanted.plan(run, fleet, build_report(run, fleet)["findings"])
        workspace.put("bundle-plan", plan)
        # The last play needs a host even where none answered.
        workspace.put("work-bundle", list(plan) or run["hosts"][:1])

    def fetch(self, workspace: Workspace) -> None:
        """Fetch one host's files. The node takes the secrets out."""
        jobs, settings = workspace.get("bundle-plan").get(self.host), workspace.run["settings"]
        if jobs is None:
            return
        arguments = {
            "gather_subset": ["bundle"],
            "configs": self.host_setting("medic_condor_configs"),
            "options": {"bundle": {"jobs": jobs, "log_bytes": settings["bundle_log_kb"] * 1024}},
        }
        try:
            text = self.observe("condor_node_info", arguments, settings)
        except NodeFailure as error:
            text = json.dumps(unreached_host(str(error), time.time()))
        workspace.store(wanted.FETCHED, self.host, text)

    def pack(self, workspace: Workspace) -> Json:
        """Write the reports and the bundle."""
        run, settings = workspace.run, workspace.run["settings"]
        silent = unreached_host("the host stopped answering", time.time())
        fetched = {host: workspace.load(wanted.FETCHED, host) or silent for host in workspace.get("bundle-plan")}
        material = bundle.Material(run, workspace.load_all(HOSTS), workspace.load_all(POOLS), fetched)
        report = build_report(run, material.fleet())
        # A bundle is made of a sick pool, so findings are no failure here.
        result = self.publish(workspace, report, failure(report, {**settings, "fail_on": "never"}))
        material, key = bundle.anonymized(material) if settings["bundle_anonymize"] else (material, {})
        not_found = wanted.jobs_not_found(run, fetched)
        made = bundle.assemble(material, not_found)
        path = Path(settings["report_dir"], made.name)
        write_atomically(path, made.content, _OWNER_ONLY)
        lines = [f"Support bundle: {path} ({size(len(made.content))}). Look through it before you send it."]
        if not_found:
            lines.append(f"It has no ad of job {listing(not_found)}: {bundle.NO_SUCH_JOB}.")
        if made.manifest["left_out"]:
            lines.append(f"Its manifest.json says why it lacks {count(len(made.manifest['left_out']), 'item')}.")
        if key:
            key_path = path.with_name(made.name.replace(".tar.gz", ".names.json"))
            write_atomically(key_path, json.dumps(key, indent=1, sort_keys=True) + "\n", _OWNER_ONLY)
            lines.append(f"Keep {key_path} to yourself: it says which name became which.")
        self.show(*lines)
        return {**result, "bundle": str(path)}
