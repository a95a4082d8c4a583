"""What the collection's action plugins share."""

import gc
import json
from typing import Any

from ansible.errors import AnsibleConnectionFailure, AnsibleError
from ansible.plugins.action import ActionBase

from ...module_utils.model.snapshot import Json
from ...module_utils.system.errors import DeclarationError
from ..code.packing import packed_call
from ..reports.text import printable
from . import awx, variables
from .become import why_refused
from .ending import EXPLAINED
from .errors import UsageError
from .workspace import Workspace

# Ansible imports this file once and then forks for each host, so what is read here is read once.
variables.declared()

_PAM_REFUSED = 254


class NodeFailure(Exception):
    """A module gave no result."""


class MedicAction(ActionBase):
    """A task's `step` names the method to call, with the workspace and the task's other arguments.

    What the method returns, if anything, is the task's result.
    """

    def run(self, tmp: None = None, task_vars: Json | None = None) -> Json:
        # Searching what this fork inherited for garbage would copy all its pages.
        gc.freeze()
        super().run(tmp, task_vars)
        self.variables = task_vars or {}
        self.host: str = self.variables["inventory_hostname"]
        self.check_mode = bool(self._task.check_mode)
        self._discovered: Json = {}
        arguments = dict(self._task.args)
        step = getattr(self, arguments.pop("step"))
        try:
            result = step(Workspace(), **arguments) or {}
        except DeclarationError as error:
            result = {"failed": True, "msg": f"HTCondor Medic's own code has a mistake: {error}"}
        except UsageError as error:
            result = {"failed": True, "msg": printable(str(error)), EXPLAINED: True}
        finally:
            self._remove_tmp_path(self._connection._shell.tmpdir)
        return {"changed": False, **result, **self._discovered}

    def show(self, *lines: str) -> None:
        """Print with real line breaks, whatever the callback, and without templating."""
        shown = map(printable, lines)
        for piece in awx.pieces(awx.split_long(shown) if awx.is_awx_job(self.variables) else shown):
            self._display.display(piece)

    def host_setting(self, name: str) -> Any:
        """One of `variables.PER_HOST`, for this task's host."""
        return variables.read(name, self._templar.template(self.variables.get(name)))

    def call(self, module: str, arguments: Json) -> Json:
        """The result of one of the collection's modules, on this task's host."""
        packed = packed_call(module, arguments, Workspace().folder)
        try:
            result: Json = self._execute_module("medic.htcondor.medic_packed", packed, task_vars=self.variables)
        except AnsibleConnectionFailure:
            raise
        except AnsibleError as error:
            raise NodeFailure(_one_line(error)) from None
        if "ansible_facts" in result:
            # Passing on the Python that was found spares later tasks the search.
            self._discovered = {"ansible_facts": result["ansible_facts"]}
        if result.get("failed"):
            raise NodeFailure(why_failed(result))
        return result

    def observe(self, module: str, arguments: Json, settings: Json) -> str:
        """The snapshot from a read-only module: as root if sudo allows it, else as the login user."""
        disclose = [name for item in settings["disclose"] for name in item.split()]
        arguments = {**arguments, "timeout": settings["timeout"], "disclose": disclose, "as_text": True}
        try:
            try:
                return str(self.call(module, arguments)["snapshot"])
            except NodeFailure as failure:
                why_not_root = self._connection.become and why_refused(self._connection.become.name, str(failure))
                if not why_not_root:
                    raise
            self._connection.set_become_plugin(None)
            snapshot = json.loads(str(self.call(module, arguments)["snapshot"]))
            return json.dumps(snapshot if snapshot.get("root") else {**snapshot, "why_not_root": why_not_root})
        except AnsibleConnectionFailure as error:
            raise NodeFailure(_one_line(error)) from None


def why_failed(result: Json) -> str:
    output = result.get("module_stderr") or result.get("module_stdout") or ""
    if "module_stdout" in result and not output.strip():
        hint = " sshd does that when PAM refuses the session." if result.get("rc") == _PAM_REFUSED else ""
        return f"The command printed nothing, and ended with status {result.get('rc')}.{hint}"
    return _one_line(f"{str(result.get('msg', '')).partition('See stdout')[0]} {output[-300:]}")


def _one_line(error: object) -> str:
    return " ".join(str(error).split())[:500]
