import json
from pathlib import Path

import pytest
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.content import build_report
from ansible_collections.medic.htcondor.plugins.plugin_utils.run import variables
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.workspace import Workspace
from ansible_collections.medic.htcondor.plugins.plugin_utils.sources import saved


@pytest.fixture(scope="session")
def run_of():
    """A run as medic_run begins it."""

    def make(hosts=(), **given):
        settings = {name.removeprefix("medic_"): variables.read(name, given.get(name)) for name in variables.declared()}
        return {
            "run_id": "20260101T000000Z-abcdef",
            "started_at": 1767225600,
            "playbook": "audit",
            "source": "saved" if "medic_source" in given else "nodes",
            "settings": settings,
            "hosts": list(hosts),
            "inventory": list(hosts),
            "partial": False,
            "maintenance": [],
            "inventory_arguments": [],
        }

    return make


@pytest.fixture
def audit_saved(run_of, tmp_path_factory):
    """The report on a bundle or on a folder of logs."""

    def audit(path, **given):
        folder = tmp_path_factory.mktemp("workspace")
        workspace = Workspace(folder)
        workspace.begin(run_of(medic_source=str(path), **given))
        workspace.put("run", {**workspace.run, **saved.load(workspace)})
        return json.loads(json.dumps(build_report(Workspace(folder).run, Workspace(folder).fleet())))

    return audit


@pytest.fixture(scope="session")
def tests_folder():
    return Path(__file__).parents[2]
