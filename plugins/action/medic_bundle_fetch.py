"""Fetch one host's files for a support bundle. The node takes the secrets out."""

import json
import time

from ..module_utils.model.snapshot import Json, unreached_host
from ..plugin_utils.run.actions import NodeAction, NodeFailure
from ..plugin_utils.run.disclosure import disclosure
from ..plugin_utils.run.workspace import Workspace
from ..plugin_utils.sources.wanted import FETCHED


class ActionModule(NodeAction):
    def perform(self, workspace: Workspace) -> Json:
        host, settings = self.variables["inventory_hostname"], workspace.run["settings"]
        jobs = workspace.get("bundle-plan").get(host)
        if jobs is None:
            return {}
        arguments = {
            "gather_subset": ["bundle"],
            "configs": self.host_setting("medic_condor_configs"),
            "options": {"bundle": {"jobs": jobs, "log_bytes": settings["bundle_log_kb"] * 1024}},
            "timeout": settings["timeout"],
            **disclosure(settings),
        }
        try:
            text = self.observe("condor_node_info", arguments)
        except NodeFailure as failure:
            text = json.dumps(unreached_host(str(failure), time.time()))
        workspace.store(FETCHED, host, text)
        return {}
