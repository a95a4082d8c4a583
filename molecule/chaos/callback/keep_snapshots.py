"""Copies a run's snapshots to $CHAOS_SNAPSHOTS before Ansible removes them, so that a miss can be studied later."""

import os
import shutil
from pathlib import Path

from ansible import constants
from ansible.plugins.callback import CallbackBase


class CallbackModule(CallbackBase):  # type: ignore[misc]
    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "aggregate"
    CALLBACK_NAME = "keep_snapshots"

    def v2_playbook_on_stats(self, stats: object) -> None:
        workspace = Path(constants.DEFAULT_LOCAL_TMP, "htcondor-medic")
        shutil.copytree(workspace, os.environ["CHAOS_SNAPSHOTS"], dirs_exist_ok=True)
