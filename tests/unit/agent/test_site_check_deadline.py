"""On a slow node a check may be left less time than it asks for."""

import os
from types import SimpleNamespace

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.probes.site import command, results
from ansible_collections.medic.htcondor.plugins.module_utils.system.accounts import account_numbered
from ansible_collections.medic.htcondor.plugins.module_utils.system.deadlines import Deadline


@pytest.mark.parametrize(
    ("script", "left", "timeout", "state"),
    [
        ("exit 0", 20, 25, "passed"),
        ("exit 2", 20, 25, "failed"),
        ("sleep 60", 0.2, 25, "unknown"),
        ("sleep 60", 20, 0.2, "failed"),
    ],
)
def test_it_still_runs_but_is_not_said_to_hang(monkeypatch, script, left, timeout, state):
    monkeypatch.setattr(command, "secrets_of", lambda instance: (set(), set()))
    instance = SimpleNamespace(
        personal=False,
        processes=[],
        config_path="/dev/null",
        deadline=Deadline(left),
        daemon_list=lambda: ["STARTD"],
        second_daemons=dict,
        condor_account=lambda: account_numbered(os.geteuid()),
    )
    entry = {"name": "mine", "command": ["sh", "-c", script], "timeout": timeout}
    assert results.collect([instance], [entry])["results"]["mine"]["state"] == state
