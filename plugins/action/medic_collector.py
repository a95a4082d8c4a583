"""For medic_source=collector: let the agents speak for their hosts, and visit only the others."""

import json

from ..plugin_utils.agent.findings import dispatch
from ..plugin_utils.agent.site_states import site_checks_of
from ..plugin_utils.run.actions import MedicAction, NodeFailure
from ..plugin_utils.run.errors import UsageError
from ..plugin_utils.run.host_patterns import HostPatterns
from ..plugin_utils.run.site_check_hosts import with_names_from_elsewhere
from ..plugin_utils.run.workspace import Workspace

# Each dead host costs a connection timeout, and Ansible cannot leave a loop early before 2.18.
MAX_ENTRY_HOSTS = 10


class ActionModule(MedicAction):
    def list_entry_hosts(self, workspace: Workspace) -> None:
        """The hosts to try, in order."""
        hosts = workspace.run["inventory"]
        if pattern := workspace.run["settings"]["entry_hosts"]:
            hosts = HostPatterns(self.variables["groups"]).resolve("medic_entry_hosts", pattern)
        workspace.put("work-entries", hosts[:MAX_ENTRY_HOSTS])

    def read_agents(self, workspace: Workspace, host: str) -> None:
        """Read what the agents have published, unless an earlier host already has."""
        if workspace.has("agents"):
            return
        arguments = {"gather_subset": ["agent"]}
        try:
            snapshot = json.loads(self.observe("condor_pool_info", arguments, workspace.run["settings"]))
            section = snapshot["sections"]["agents"]
            if "data" not in section:
                raise NodeFailure(section["reason"])
        except NodeFailure as failure:
            workspace.put("entry-failures", [*workspace.get("entry-failures", []), f"{host}: {failure}"])
        else:
            workspace.put("agents", [section["data"], snapshot["taken_at"]])

    def choose_hosts(self, workspace: Workspace) -> None:
        """Narrow the run to the hosts that need a visit."""
        if not workspace.has("agents"):
            raise UsageError(
                f"No host could ask a collector. Name one that can among the first {MAX_ENTRY_HOSTS} of "
                f"medic_entry_hosts. Tried {'; '.join(workspace.get('entry-failures', []))}"
            )
        agents, taken_at = workspace.get("agents")
        run = workspace.run
        run["settings"] = with_names_from_elsewhere(run["settings"], site_checks_of(agents))
        workspace.put("run", run)
        visited, supplied = dispatch(agents, taken_at, run)
        workspace.put("supplied", supplied)
        workspace.put("visited", visited)
        # The report needs a play with a host in it, even if no host is visited.
        workspace.put("work-hosts", visited or workspace.run["hosts"][:1])
