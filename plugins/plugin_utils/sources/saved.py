"""An audit whose `medic_source` is a path."""

import json
import os
from pathlib import Path

from ...module_utils.model.snapshot import Json
from ..run.workspace import HOSTS, Workspace
from . import folder, replay


def load(workspace: Workspace) -> Json:
    """Fill the workspace as the nodes would have, and return what that changes in the run."""
    path = Path(os.path.expanduser(workspace.run["settings"]["source"])).absolute()
    if not path.is_dir() or replay.is_unpacked_bundle(path):
        return replay.restore(path, workspace)
    hosts = folder.read_hosts(path)
    for name, snapshot in hosts.items():
        workspace.store(HOSTS, name, json.dumps(snapshot))
    return {"saved_files": True, "hosts": list(hosts), "inventory": list(hosts)}
