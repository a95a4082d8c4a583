"""condor_who reads MasterLog from its end back to the master's start, unless it is given a folder without one."""

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.daemons import master_status


@pytest.fixture
def host(fake_host):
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
