"""For medic_source=collector: read what the agents have published, unless an earlier host already has."""

import json

from ..module_utils.model.snapshot import Json
from ..plugin_utils.run.actions import NodeAction, NodeFailure
from ..plugin_utils.run.workspace import Workspace


class ActionModule(NodeAction):
    _VALID_ARGS = frozenset(("host",))

    def perform(self, workspace: Workspace) -> Json:
        if workspace.has("agents"):
            return {"skipped": True}
        arguments = {"gather_subset": ["agent"], "timeout": workspace.run["settings"]["timeout"]}
        try:
            snapshot = json.loads(self.observe("condor_pool_info", arguments))
            section = snapshot["sections"]["agents"]
            if "data" not in section:
                raise NodeFailure(section["reason"])
        except NodeFailure as failure:
            workspace.put(
                "entry-failures", [*workspace.get("entry-failures", []), f"{self._task.args['host']}: {failure}"]
            )
            return {"skipped": True}
        workspace.put("agents", {**section["data"], "taken_at": snapshot["taken_at"]})
        return {}
