"""One play is one run, whichever of its hosts, batches, tasks and loop items make the changes."""

import fcntl
import os
from pathlib import Path

from ansible import constants
from ansible.plugins.action import normal

from ...module_utils.model.snapshot import Json
from ...module_utils.state.journal import new_run_id


def run_id_of(play: str, folder: Path) -> str:
    """Each task on each host is a process of its own, so the first one leaves the id for the others."""
    with open(os.open(folder / f"htcondor-medic-run-{play}", os.O_RDWR | os.O_CREAT, 0o600), "r+") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        run_id = file.read()
        if not run_id:
            run_id = new_run_id()
            file.write(run_id)
        return run_id


class JournalledAction(normal.ActionModule):
    """Calls the module of the same name, with the play's run id unless the task names one."""

    def run(self, tmp: None = None, task_vars: Json | None = None) -> Json:
        if not self._task.args.get("run_id"):
            self._task.args["run_id"] = run_id_of(self._task.get_play()._uuid, Path(constants.DEFAULT_LOCAL_TMP))
        result: Json = super().run(tmp, task_vars)
        return result
