"""For medic_source=collector: the hosts to try, in order."""

from ..module_utils.model.snapshot import Json
from ..plugin_utils.run.actions import MedicAction
from ..plugin_utils.run.host_patterns import HostPatterns
from ..plugin_utils.run.workspace import Workspace

# Each dead host costs a connection timeout, and Ansible cannot leave a loop early before 2.18.
MAX_ENTRY_HOSTS = 10


class ActionModule(MedicAction):
    def perform(self, workspace: Workspace) -> Json:
        pattern = workspace.run["settings"]["entry_hosts"]
        hosts = (
            HostPatterns(self.variables["groups"]).resolve("medic_entry_hosts", pattern)
            if pattern
            else workspace.run["inventory"]
        )
        workspace.put("work-entries", hosts[:MAX_ENTRY_HOSTS])
        return {}
