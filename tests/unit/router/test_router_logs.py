"""A personal instance's configuration is its user's word, so root reads only that user's files for it."""

import os

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.config import Config, Knob
from ansible_collections.medic.htcondor.plugins.module_utils.condor.instance import LiveInstance
from ansible_collections.medic.htcondor.plugins.module_utils.condor.tools import Tools
from ansible_collections.medic.htcondor.plugins.module_utils.probes.router import destination, sections
from ansible_collections.medic.htcondor.plugins.module_utils.system.accounts import account_numbered
from ansible_collections.medic.htcondor.plugins.module_utils.system.deadlines import Deadline


@pytest.mark.parametrize("is_owner", [True, False])
def test_logs_are_read_only_for_their_owner(recorded, tmp_path, monkeypatch, is_owner):
    log = tmp_path / "log"
    log.write_text(recorded("router/JobRouterLog-throttled") + "no User record for bob\n")
    config = Config(Knob(name, str(log), str(log), "/etc/x, line 1") for name in ("JOB_ROUTER_LOG", "SCHEDD_LOG"))
    for module in (destination, sections):
        monkeypatch.setattr(module, "running_config", lambda instance, daemon: config)
    owner = account_numbered(os.geteuid())._replace(uid=os.geteuid() + (not is_owner))
    instance = LiveInstance("batch", "/etc/x", Tools([], {}, None, Deadline(60), str(tmp_path)), owner, None, [])
    assert bool(sections.log_if_readable(instance)["routes"]) == is_owner
    assert ("unknown_user" in destination.said_by_schedd(instance)) == is_owner
