import pytest

from lab import LabError, faults, wait_until


def test_a_job_runs_as_its_owner(pool):
    cluster = pool["ap"].submit(user="bob")
    pool["ap"].wait_for_jobs(cluster)
    wait_until(lambda: pool["ep1"].run("pgrep -u bob sleep", check=False).ok)
    assert pool["ap"].ads("condor_q -allusers")[0]["Owner"] == "bob"
    pool["ap"].remove_jobs()


def test_settings_reach_the_pool_and_single_hosts(pool, lab_pool):
    assert [pool[name].config_value("LAB_TEST_KNOB") for name in ("ap", "ep1")] == ["pool", "host"]
    with pool["ep1"].configured("LAB_TEST_KNOB = test"):
        wait_until(lambda: pool["ep1"].run("condor_config_val -startd LAB_TEST_KNOB").text == "test")
    assert pool["ep1"].config_value("LAB_TEST_KNOB") == "host"


def test_a_bare_host_has_no_htcondor(pool):
    assert not pool["bare"].run("command -v condor_config_val || test -e /etc/condor", check=False).ok


def test_only_admin_has_sudo(pool):
    assert pool["bare"].run("sudo -n id -u", user="admin").text == "0"
    assert not pool["bare"].run("sudo -n id -u", user="alice", check=False).ok


def test_there_is_no_route_out(lab_pool):
    for host in lab_pool.hosts.values():
        assert [line.split()[0] for line in host.run("ip route").lines] == ["198.18.0.0/24"]


def test_files_and_failures(pool):
    host = pool["bare"]
    host.write("/tmp/a b/c", "x" * 3_000_000, mode="600", owner="carol")
    assert host.run("stat -c '%U %a' '/tmp/a b/c'").text == "carol 600"
    assert len(host.run("cat '/tmp/a b/c' >&2").stderr) == len(host.read("/tmp/a b/c")) == 3_000_000
    with pytest.raises(LabError, match="exited 3"):
        host.run("exit 3")
    with pytest.raises(LabError, match="was killed"):
        host.run("sleep 60", timeout=0.2)


def test_a_blocked_collector_cannot_be_asked(pool):
    with faults.blocked_collector(pool["ep1"], pool["cm"], refuse=True):
        assert not pool["ep1"].run("condor_status", check=False).ok
    assert pool["ep1"].run("condor_status").ok


def test_a_restart_gives_new_daemons(pool):
    before = pool["ep1"].run("pgrep -xo condor_startd").text
    pool["ep1"].restart_condor()
    assert wait_until(lambda: pool["ep1"].run("pgrep -xo condor_startd", check=False).text) != before
    pool.wait_until_whole()
