"""Group the audited instances into pools, and choose who surveys each."""

import json
import time

from ..module_utils.model.snapshot import Json, unreached_host
from ..module_utils.probes.pool_index import POOL_PROBES
from ..plugin_utils.run.actions import MedicAction
from ..plugin_utils.run.policy import read_policy
from ..plugin_utils.run.surveys import plan_survey
from ..plugin_utils.run.workspace import HOSTS, Workspace


class ActionModule(MedicAction):
    def perform(self, workspace: Workspace) -> Json:
        run = workspace.run
        for host in workspace.missing(HOSTS, workspace.get("visited", self.variables["ansible_play_hosts_all"])):
            workspace.store(HOSTS, host, json.dumps(unreached_host("Ansible could not start the task", time.time())))
        policy = read_policy(run["settings"])
        surveys = (
            [plan_survey(pool, policy) for pool in workspace.fleet().pools]
            if any(probe.subset in run["subsets"] for probe in POOL_PROBES)
            else []
        )
        workspace.put("surveys", surveys)
        workspace.put("work-surveys", [{"number": number, "host": each["host"]} for number, each in enumerate(surveys)])
        return {}
