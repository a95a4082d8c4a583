"""why.yml: one errand after the other, each to the host that the answers so far point at, and then the answer."""

import json
import secrets
import time
from pathlib import Path

from ..module_utils.checks.views import Host
from ..module_utils.model.sections.why import JobLookup
from ..module_utils.model.snapshot import Json, pool_document, unreached_host
from ..plugin_utils.reports.artifacts import inert
from ..plugin_utils.run import variables
from ..plugin_utils.run.actions import MedicAction, NodeFailure
from ..plugin_utils.run.host_patterns import HostPatterns
from ..plugin_utils.run.policy import selected_checks
from ..plugin_utils.run.site_check_hosts import chosen, told_to
from ..plugin_utils.run.workspace import HOSTS, POOLS, Workspace
from ..plugin_utils.run.writing import write_atomically
from ..plugin_utils.why.inquiry import EVERYTHING, VISIT, Errand, Inquiry
from ..plugin_utils.why.job_case import JobCase
from ..plugin_utils.why.job_search import LOOKUPS
from ..plugin_utils.why.machine_case import MachineCase
from ..plugin_utils.why.question import refuse_bad_question

# Ansible imports an action plugin once and then forks for each task. So all hosts get this key, and no file holds it.
_DIGEST_KEY = secrets.token_hex(32)
# The inventory plugin makes these.
_LIKELY_ENTRIES = ("htcondor_access_point", "htcondor_central_manager")


class ActionModule(MedicAction):
    def begin(self, workspace: Workspace) -> None:
        """Check the question, and choose the first host to ask."""
        settings, groups = workspace.run["settings"], self.variables["groups"]
        refuse_bad_question(settings)
        # An earlier answer must not pass for this run's, if this one has none.
        _answer_file(workspace).unlink(missing_ok=True)
        likely = [str(host) for group in _LIKELY_ENTRIES for host in groups.get(group, [])]
        if settings["entry_hosts"]:
            likely = HostPatterns(groups).resolve("medic_entry_hosts", settings["entry_hosts"])
        allowed = dict.fromkeys(workspace.run["hosts"])
        workspace.put("entries", [host for host in dict.fromkeys([*likely, *allowed]) if host in allowed])
        self._plan(workspace)

    def ask(self, workspace: Workspace) -> None:
        """Run the errand, on its host, and plan the next."""
        errand, done = Errand(*workspace.get("errand")), workspace.get("errands", [])
        # If Ansible's own time limit ends this task, the same errand comes again, and counts as failed.
        if done[-1:] != [list(errand)]:
            workspace.put("errands", [*done, errand])
            _keep(workspace, errand, _failure(errand, "it stopped answering"))
            _keep(workspace, errand, self._run(errand, workspace.run["settings"]))
        self._plan(workspace)

    def answer(self, workspace: Workspace) -> Json:
        """Print the answer, and write why.json."""
        answer = self._case(workspace).answer()
        self.show(*answer.lines())
        text = json.dumps(answer.document(), indent=1, ensure_ascii=False)
        write_atomically(_answer_file(workspace), text + "\n")
        return {
            "ansible_stats": {
                "data": {"htcondor_medic_why": inert(answer.document())},
                "per_host": False,
                "aggregate": False,
            }
        }

    def _case(self, workspace: Workspace) -> JobCase | MachineCase:
        hostvars = self.variables["hostvars"]
        inquiry = Inquiry(workspace, lambda host: str(hostvars.raw_get(host).get("ansible_host", host)))
        return JobCase(inquiry) if inquiry.settings["job"] else MachineCase(inquiry)

    def _plan(self, workspace: Workspace) -> None:
        # Emptied first: the playbook asks again for as long as there is an errand, even after a failure here.
        workspace.put("work-errand", [])
        if errand := self._case(workspace).next_errand():
            workspace.put("errand", errand)
            workspace.put("work-errand", [errand.host])

    def _run(self, errand: Errand, settings: Json) -> Json:
        arguments = {**errand.arguments, "digest_key": _DIGEST_KEY}
        if errand.module == VISIT:
            given = self.variables["hostvars"][errand.host].get("medic_condor_configs")
            arguments["configs"] = variables.read("medic_condor_configs", given)
            if settings["site_checks"] and EVERYTHING.issubset(arguments["gather_subset"]):
                entries = chosen(settings, (check.id for check in selected_checks(settings, "why")))
                arguments["site_checks"] = json.dumps(told_to(errand.host, entries))
        try:
            snapshot: Json = json.loads(self.observe(errand.module, arguments, settings))
        except NodeFailure as failure:
            return _failure(errand, str(failure))
        return snapshot


def _answer_file(workspace: Workspace) -> Path:
    return Path(workspace.run["settings"]["report_dir"], "why.json")


def _failure(errand: Errand, reason: str) -> Json:
    if errand.module == VISIT:
        return dict(unreached_host(reason, time.time()))
    return {**pool_document(time.time(), {}), "unreachable": f"{errand.host} could not ask the collectors: {reason}"}


def _keep(workspace: Workspace, errand: Errand, snapshot: Json) -> None:
    if errand.module != VISIT:
        workspace.store(POOLS, errand.pool, json.dumps(snapshot))
        return
    workspace.store(HOSTS, errand.host, json.dumps(snapshot))
    host = Host(errand.host, workspace.load(HOSTS, errand.host))
    lookups = [(errand.host, lookup) for instance in host.instances if (lookup := instance.optional(JobLookup))]
    workspace.put(LOOKUPS, workspace.get(LOOKUPS, []) + lookups)
