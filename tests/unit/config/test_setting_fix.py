import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.model.steps import Invalid

WANTED = {"name": "MAX_JOBS_RUNNING", "value": "50", "type": "integer", "daemon": "SCHEDD", "why": "Little memory."}


def test_a_setting_is_written_once_and_removed_once(fake_host):
    host = fake_host("ap")
    [entry] = host.apply("setting", **WANTED, state="present").entries
    assert [(setting.name, setting.value, setting.reader) for setting in entry.settings] == [
        ("MAX_JOBS_RUNNING", "50", "SCHEDD")
    ]
    assert host.plan("setting", **WANTED, state="present") == []
    assert host.plan("setting", **WANTED, state="absent")
    host.apply("setting", **WANTED, state="absent")
    assert host.plan("setting", **WANTED, state="absent") == []


def test_a_setting_that_cuts_the_node_off_is_refused(fake_host):
    host = fake_host("cm")
    wanted = {"name": "COLLECTOR_HOST", "value": "gone.pool.test", "type": "text", "daemon": "", "why": "A move."}
    change = host.prepare("setting", **wanted, state="present")
    host.configure("COLLECTOR_HOST = gone.pool.test", reconfig=False)
    with pytest.raises(Invalid, match="would reach no collector"):
        change.examine(host.instance())
