import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import Refused


@pytest.fixture
def crashed(fake_host):
    host = fake_host("ep")
    host.crash("STARTD")
    return host


def test_the_master_is_told_to_start_a_daemon_that_is_down(crashed):
    assert crashed.plan("start_daemon", daemon="STARTD") == ["have the master start the startd"]
    crashed.answer("condor_on", "Sent")
    crashed.apply("start_daemon", daemon="STARTD")
    assert crashed.asked[-1].endswith("-daemon STARTD")


def test_a_running_daemon_is_left(fake_host):
    assert fake_host("ep").plan("start_daemon", daemon="STARTD") == []


def test_a_daemon_is_not_started_while_its_cause_lasts(crashed):
    crashed.chown("/var/lib/condor/execute", "root")
    with pytest.raises(Refused, match="its cause is still there"):
        crashed.prepare("start_daemon", daemon="STARTD")


def test_a_daemon_that_the_host_does_not_have_is_refused(fake_host):
    with pytest.raises(Refused, match="SCHEDD is not in DAEMON_LIST"):
        fake_host("ep").prepare("start_daemon", daemon="SCHEDD")
