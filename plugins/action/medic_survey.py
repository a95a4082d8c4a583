"""Take one pool's snapshot, and keep it on the controller."""

import json
import time

from ..module_utils.model.snapshot import Json, document
from ..plugin_utils.run.actions import NodeAction, NodeFailure
from ..plugin_utils.run.disclosure import disclosure
from ..plugin_utils.run.local_surveys import keep_survey
from ..plugin_utils.run.workspace import Workspace


class ActionModule(NodeAction):
    _VALID_ARGS = frozenset(("number",))

    def perform(self, workspace: Workspace) -> Json:
        run, survey = workspace.run, workspace.get("surveys")[int(self._task.args["number"])]
        arguments = {"gather_subset": run["subsets"], **survey["arguments"], "timeout": run["settings"]["timeout"]}
        try:
            text = self.observe("condor_pool_info", {**arguments, **disclosure(run["settings"])})
        except NodeFailure as failure:
            reason = f"{survey['host']} could not ask the collectors: {failure}"
            text = json.dumps({**document("pool", time.time()), "unreachable": reason})
        keep_survey(workspace, survey, text)
        return {}
