"""In a site's own play: stop if a condition keeps the role from some hosts, which would be called unreachable."""

from ..module_utils.model.snapshot import Json
from ..plugin_utils.reports.text import fold_hosts
from ..plugin_utils.run.actions import MedicAction
from ..plugin_utils.run.errors import UsageError
from ..plugin_utils.run.workspace import Workspace

_ENLISTED = "enlisted"


class ActionModule(MedicAction):
    _VALID_ARGS = frozenset(("count",))

    def perform(self, workspace: Workspace) -> Json:
        hosts = [str(name) for name in self.variables["ansible_play_hosts"]]
        # A task with run_once is skipped for all if it is skipped for the first host.
        if workspace.get("play") != self._task.get_play()._uuid:
            raise _left_out(hosts[:1])
        if not self._task.args.get("count"):
            workspace.store(_ENLISTED, self.variables["inventory_hostname"], "true")
        elif missing := workspace.missing(_ENLISTED, hosts):
            raise _left_out(missing)
        return {}


def _left_out(hosts: list[str]) -> UsageError:
    return UsageError(
        f"The role judges all the hosts of its play, but a condition keeps it from {fold_hosts(hosts)}. "
        "Choose the hosts with the play's hosts, not with when."
    )
