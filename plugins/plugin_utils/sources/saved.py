"""An audit whose `medic_source` is a path."""

import json
import os
from pathlib import Path

from ...module_utils.model.snapshot import Json
from ..run import variables
from ..run.window import window_start
from ..run.workspace import HOSTS, Workspace
from . import folder, history, replay


def load(workspace: Workspace) -> Json:
    """Fill the workspace as the nodes would have, and return what that changes in the run."""
    path = Path(os.path.expanduser(workspace.run["settings"]["source"])).absolute()
    window = workspace.run["settings"]["since"]
    if not path.is_dir() or replay.is_unpacked_bundle(path):
        taken_over = replay.restore(path, workspace)
        # Left at its default, the window is the one that the bundle was made with.
        if window != variables.read("medic_since", None):
            _narrow(workspace, window)
        return taken_over
    hosts = folder.read_hosts(path, window)
    for name, snapshot in hosts.items():
        workspace.store(HOSTS, name, json.dumps(snapshot))
    return {"saved_files": True, "hosts": list(hosts), "inventory": list(hosts)}


def _narrow(workspace: Workspace, window: str) -> None:
    hosts = workspace.load_all(HOSTS)
    since = window_start(window, max(snapshot["taken_at"] for snapshot in hosts.values()))
    for name, snapshot in hosts.items():
        history.narrow(snapshot, since)
        workspace.store(HOSTS, name, json.dumps(snapshot))
