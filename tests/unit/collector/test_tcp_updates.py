import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import Refused


def test_daemons_that_send_by_udp_are_set_to_tcp(fake_host):
    [entry] = fake_host("ep-udp").prepare("tcp_updates").entries
    assert {(setting.name, setting.value) for setting in entry.settings} == {("UPDATE_COLLECTOR_WITH_TCP", "True")}


def test_a_prefixed_setting_is_answered_under_its_own_name(fake_host):
    host = fake_host("ep-udp")
    host.configure("STARTD.UPDATE_COLLECTOR_WITH_TCP = False")
    [entry] = host.prepare("tcp_updates").entries
    assert entry.settings[-1].name == "STARTD.UPDATE_COLLECTOR_WITH_TCP"


def test_there_is_nothing_to_do_once_the_daemons_have_loaded_tcp(fake_host):
    host = fake_host("ep-udp")
    host.configure("UPDATE_COLLECTOR_WITH_TCP = True", reconfig=False)
    assert host.plan("tcp_updates")
    host.configure("UPDATE_COLLECTOR_WITH_TCP = True")
    assert host.plan("tcp_updates") == []


def test_a_collector_without_room_is_refused(fake_host):
    with pytest.raises(Refused, match="Raise COLLECTOR_MAX_FILE_DESCRIPTORS"):
        fake_host("ep-udp").prepare("tcp_updates", senders=100000)


def test_a_collector_that_takes_no_tcp_is_refused(fake_host):
    host = fake_host("ep-udp")
    host.answer("condor_ping", stderr="ERROR: failed to make connection", status=1)
    with pytest.raises(Refused, match="is not proven to work"):
        host.prepare("tcp_updates")
