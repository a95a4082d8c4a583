"""What is done to make the questions to a host's own daemons cheap."""

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.daemons import loaded_config, master_status


@pytest.fixture
def host(fake_host):
    """condor_who would read this MasterLog from its end back to the master's start."""
    host = fake_host("ep")
    host.write("/var/log/condor/MasterLog", "Preen pid is 1\n" * 30_000, owner="condor")
    host.write("/var/log/condor/.master_address", "<198.18.0.13:9618?sock=master_40_5448>\n", owner="condor")
    return host


def test_condor_who_is_spared_a_long_log(host):
    host.answer("condor_who -quick -logdir", 'NumDaemons = 1\nMASTER = "Alive"\n')
    assert master_status(host.instance()) == {"NumDaemons": "1", "MASTER": "Alive"}


def test_it_is_given_the_log_where_it_gets_no_answer_without(host):
    host.answer("condor_who -quick -logdir", "", "Failed to authenticate")
    assert master_status(host.instance())["STARTD"] == "Alive"


@pytest.mark.parametrize(("was_reconfigured", "questions"), [(False, 1), (True, 2)])
def test_told_settings_hold_until_the_daemon_is_reconfigured(fake_host, was_reconfigured, questions):
    host = fake_host("ep")
    earlier = host.instance()
    settings = list(loaded_config(earlier, "STARTD"))
    if was_reconfigured:
        host.now += 5
        host.write("/var/log/condor/.startd_address", "", owner="condor")
    later = host.instance()
    later.told_settings.update(earlier.told_settings)
    assert list(loaded_config(later, "STARTD")) == settings
    assert sum("-summary" in str(call) for call in host.asked) == questions
