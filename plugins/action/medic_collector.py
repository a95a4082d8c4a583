"""For medic_source=collector: narrow the run to the hosts that need a visit, and let the agents speak for the rest."""

from ..module_utils.model.snapshot import Json
from ..plugin_utils.agent.findings import dispatch
from ..plugin_utils.run.actions import MedicAction
from ..plugin_utils.run.errors import UsageError
from ..plugin_utils.run.workspace import Workspace
from .medic_list_entries import MAX_ENTRY_HOSTS


class ActionModule(MedicAction):
    def perform(self, workspace: Workspace) -> Json:
        agents = workspace.get("agents")
        if agents is None:
            failures = workspace.get("entry-failures", [])
            raise UsageError(
                f"No host could ask a collector. Name one that can among the first {MAX_ENTRY_HOSTS} of "
                f"medic_entry_hosts. Tried {'; '.join(failures)}"
            )
        visited, supplied = dispatch(agents, workspace.run)
        workspace.put("supplied", supplied)
        workspace.put("visited", visited)
        # The report needs a play with a host in it, even if no host is visited.
        workspace.put("work-hosts", visited or workspace.run["hosts"][:1])
        return {}
