"""Taking the snapshots of the hosts and of their pools. They are kept on the controller."""

import json
import secrets
import time

from ..module_utils.model.snapshot import pool_document, unreached_host
from ..module_utils.probes.pool_index import POOL_PROBES
from ..plugin_utils.run.actions import MedicAction, NodeFailure
from ..plugin_utils.run.local_surveys import keep_survey, loop_items
from ..plugin_utils.run.policy import read_policy, selected_checks
from ..plugin_utils.run.site_check_hosts import chosen, told_to
from ..plugin_utils.run.surveys import SurveyPlan, plan_survey, stopped_collectors
from ..plugin_utils.run.workspace import HOSTS, Workspace

# Ansible imports an action plugin once and then forks for each host. So all hosts get this key, and no file holds it.
_DIGEST_KEY = secrets.token_hex(32)
_STOPPED_COLLECTORS = "stopped-collectors"


class ActionModule(MedicAction):
    def collect(self, workspace: Workspace) -> None:
        """Take one host's snapshot."""
        host, run = self.host, workspace.run
        if host not in workspace.get("visited", [host]):
            return
        # This stands if Ansible's own time limit ends the task.
        workspace.store(HOSTS, host, json.dumps(unreached_host("the host stopped answering", time.time())))
        arguments = {
            "gather_subset": run["subsets"],
            "configs": self.host_setting("medic_condor_configs"),
            "digest_key": _DIGEST_KEY,
            "options": {
                "since": run["since"],
                "thresholds": dict(read_policy(run["settings"]).thresholds),
                "stopped_collectors": workspace.get(_STOPPED_COLLECTORS, []),
            },
        }
        if run["settings"]["site_checks"]:
            entries = chosen(run["settings"], (check.id for check in selected_checks(run["settings"], run["playbook"])))
            arguments["site_checks"] = json.dumps(told_to(host, entries))
        asked_at = time.time()
        try:
            snapshot = json.loads(self.observe("condor_node_info", arguments, run["settings"]))
        except NodeFailure as failure:
            snapshot = unreached_host(str(failure), asked_at)
        workspace.store(HOSTS, host, json.dumps({**snapshot, "asked_at": asked_at, "answered_at": time.time()}))
        if stopped := stopped_collectors(snapshot):
            workspace.put(_STOPPED_COLLECTORS, workspace.get(_STOPPED_COLLECTORS, []) + stopped)

    def group(self, workspace: Workspace) -> None:
        """Group the audited instances into pools, and choose who surveys each."""
        run = workspace.run
        for host in workspace.missing(HOSTS, workspace.get("visited", self.variables["ansible_play_hosts_all"])):
            workspace.store(HOSTS, host, json.dumps(unreached_host("Ansible could not start the task", time.time())))
        policy = read_policy(run["settings"])
        asks_collectors = any(probe.subset in run["subsets"] for probe in POOL_PROBES)
        pools = workspace.fleet().pools if asks_collectors else []
        surveys = [plan_survey(pool, policy) for pool in pools]
        workspace.put("surveys", surveys)
        workspace.put("work-surveys", loop_items(surveys))
        # A repair inspects twice, and the numbers of the first time's surveys mean nothing now.
        workspace.put("work-local-surveys", [])
        workspace.put(_STOPPED_COLLECTORS, [])

    def survey(self, workspace: Workspace, number: int | str) -> None:
        """Take one pool's snapshot."""
        run = workspace.run
        survey: SurveyPlan = workspace.get("surveys")[int(number)]
        arguments = {"gather_subset": run["subsets"], **survey["arguments"]}
        try:
            text = self.observe("condor_pool_info", arguments, run["settings"])
        except NodeFailure as failure:
            reason = f"{survey['host']} could not ask the collectors: {failure}"
            text = json.dumps({**pool_document(time.time(), {}), "unreachable": reason})
        keep_survey(workspace, survey, text)
