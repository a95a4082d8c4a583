"""Write the reports and the support bundle."""

import json
import time
from pathlib import Path

from ..module_utils.model.snapshot import Json, unreached_host
from ..module_utils.model.wording import count, listing, size
from ..plugin_utils.reports.content import build_report, failure
from ..plugin_utils.reports.files import write_atomically
from ..plugin_utils.reports.text import printable
from ..plugin_utils.run.workspace import HOSTS, POOLS, Workspace
from ..plugin_utils.sources import bundle
from ..plugin_utils.sources.wanted import FETCHED, jobs_not_found
from . import medic_report

_OWNER_ONLY = 0o600


class ActionModule(medic_report.ActionModule):
    def perform(self, workspace: Workspace) -> Json:
        run, settings = workspace.run, workspace.run["settings"]
        silent = unreached_host("the host stopped answering", time.time())
        fetched = {host: workspace.load(FETCHED, host) or silent for host in workspace.get("bundle-plan")}
        material = bundle.Material(run, workspace.load_all(HOSTS), workspace.load_all(POOLS), fetched)
        report = build_report(run, material.fleet())
        # A bundle is made of a sick pool, so findings are no failure here.
        result = self.publish(workspace, report, failure(report, {**settings, "fail_on": "never"}))
        material, key = bundle.anonymized(material) if settings["bundle_anonymize"] else (material, {})
        not_found = jobs_not_found(run, fetched)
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
        self.show("\n".join(map(printable, lines)))
        return {**result, "bundle": str(path)}
