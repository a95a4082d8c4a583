"""Take one host's snapshot, and keep it on the controller."""

import json
import time

from ..module_utils.model.snapshot import Json, unreached_host
from ..plugin_utils.run.actions import NodeAction, NodeFailure
from ..plugin_utils.run.disclosure import DIGEST_KEY, disclosure
from ..plugin_utils.run.workspace import HOSTS, Workspace


class ActionModule(NodeAction):
    def perform(self, workspace: Workspace) -> Json:
        host, run = self.variables["inventory_hostname"], workspace.run
        if host not in workspace.get("visited", [host]):
            return {"skipped": True}
        # This stands if Ansible's own time limit ends the task.
        workspace.store(HOSTS, host, json.dumps(unreached_host("the host stopped answering", time.time())))
        arguments = {
            "gather_subset": run["subsets"],
            "configs": self.host_setting("medic_condor_configs"),
            "options": run.get("probe_options", {}),
            "timeout": run["settings"]["timeout"],
            "digest_key": DIGEST_KEY,
            **disclosure(run["settings"]),
        }
        asked_at = time.time()
        try:
            snapshot = json.loads(self.observe("condor_node_info", arguments))
        except NodeFailure as failure:
            snapshot = unreached_host(str(failure), asked_at)
        workspace.store(HOSTS, host, json.dumps({**snapshot, "asked_at": asked_at, "answered_at": time.time()}))
        return {}
