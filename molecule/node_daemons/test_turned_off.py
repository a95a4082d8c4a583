"""A daemon that was turned off is told from one that died."""

from lab import wait_until

STARTD, MASTER = ("node.daemon_down", "STARTD"), ("node.daemon_down", "MASTER")
UNSAFE = ("node.unsafe_reconfig", "MASTER")
ROTATE = "truncate -s 0 /var/log/condor/MasterLog"


def assert_only_turned_off(node, key=STARTD):
    verdicts = node.verdicts()
    assert {key: (found["severity"], found["fix"]) for key, found in verdicts.items()} == {key: ("info", None)}
    return verdicts[key]


def test_peaceful_off_and_the_trap_that_it_sets(ap, busy):
    pids = busy.pids()
    busy.run("condor_off -peaceful")
    busy.wait_for("STARTD", "Shutdown")
    assert "has not ended yet" in assert_only_turned_off(busy)["summary"]
    assert "is shutting down" in busy.setting()["reason"] and busy.pids() == pids

    ap.run("condor_rm alice")
    busy.wait_for("STARTD", "Dead")
    assert "plain condor_on" in assert_only_turned_off(busy)["advice"]
    assert "on purpose" in busy.step("start_daemon", daemon="STARTD")["reason"]

    # A daemon that starts in the master's first 5 s counts as one that has never been turned off.
    wait_until(lambda: int(busy.run("ps -o etimes= -p $(pgrep -xo condor_procd)").text) > 6, what="an older master")
    busy.run("condor_on -daemon startd")
    busy.wait_for("STARTD", "Alive")
    assert list(busy.verdicts()) == [UNSAFE]
    assert "still counts as switched off" in busy.setting()["reason"]
    busy.run(ROTATE)
    assert "could stop the startd" in busy.setting()["reason"]
    busy.run("condor_on")
    assert busy.verdicts() == {}
    assert busy.setting()["status"] == "done"


def test_one_daemon_off_and_a_peaceful_restart(busy):
    pids = busy.pids()
    busy.run("condor_off -peaceful -daemon startd")
    busy.wait_for("STARTD", "Shutdown")
    assert "condor_on -daemon STARTD" in assert_only_turned_off(busy)["advice"]
    assert busy.setting()["status"] == "done"

    busy.run("condor_restart -peaceful")
    wait_until(lambda: "RESTART_PEACEFUL" in busy.run("tail /var/log/condor/MasterLog").text)
    assert "the master is ending in order" in assert_only_turned_off(busy)["summary"]
    assert "on its way out" in busy.setting(value="87654321")["reason"]
    assert busy.pids() == pids


def test_other_ways_to_turn_off_and_a_crash(ep):
    ep.host.configure("MASTER_BACKOFF_CONSTANT = 900")
    ep.run("condor_off -daemon startd")
    ep.wait_for("STARTD", "Hold")
    assert "condor_on -daemon STARTD" in assert_only_turned_off(ep)["advice"]
    ep.run("condor_on")
    ep.wait_for("STARTD", "Alive")

    ep.run("condor_off -fast")
    ep.wait_for("STARTD", "Dead")
    assert_only_turned_off(ep)
    ep.run(ROTATE)
    assert_only_turned_off(ep)

    ep.run("condor_on")
    ep.wait_for("STARTD", "Alive")
    ep.run("pkill -KILL -x condor_startd")
    ep.wait_for("STARTD", "Dead")
    crash = ep.verdicts()[STARTD]
    assert (crash["severity"], crash["fix"]["name"]) == ("critical", "start_daemon")
    assert ep.step("start_daemon", daemon="STARTD")["status"] == "done"
    assert ep.setting()["status"] == "done"
    ep.run("condor_off -daemon startd")
    ep.wait_for("STARTD", "Hold")

    ep.host.configure("STARTD.DAEMON_SHUTDOWN = True")
    ep.run("condor_on -daemon startd")
    ep.wait_for("STARTD", "Hold")
    assert "DaemonShutdown" in assert_only_turned_off(ep)["details"][0]

    ep.host.configure("STARTD_NOCLAIM_SHUTDOWN = 1\nUPDATE_INTERVAL = 2", reconfig=False)
    ep.host.restart_condor()
    wait_until(lambda: not ep.run("pgrep -r S,R -x condor_master", check=False).ok, 90, "the master's end")
    assert "No resources have been claimed" in assert_only_turned_off(ep, MASTER)["details"][0]
    ep.run(ROTATE)
    assert_only_turned_off(ep, MASTER)


def test_start_daemons_false(ep, medic):
    ep.host.configure("START_DAEMONS = False")
    ep.wait_for("STARTD", "Dead")
    assert "START_DAEMONS" in assert_only_turned_off(ep)["advice"]
    assert ep.step("start_daemon", daemon="STARTD")["status"] == "refused"
    ep.run("condor_on")
    ep.wait_for("STARTD", "Alive")
    assert "START_DAEMONS is false" in ep.verdicts()[UNSAFE]["details"][0]

    ep.host.stop_condor()
    ep.run(ROTATE)
    ep.host.start_condor()
    wait_until(lambda: "is watching" in ep.host.read("/var/log/condor/MasterLog"), what="the master's start")
    run = medic("audit", limit="ep1")
    # It is the pool's only execute node.
    assert [(found["check"], found["subject"], found["severity"]) for found in run.findings(host="ep1")] == [
        ("pool.no_capacity", "stopped", "critical"),
        ("node.daemon_down", "STARTD", "info"),
    ]
    # With no shared port daemon, the master cannot be asked what it has loaded.
    assert [unknown["check"] for unknown in run.unknown(host="ep1")] == ["config.not_loaded"]


def test_the_client_package_of_a_ce_makes_no_ce(ep):
    ep.host.write("/etc/condor-ce/condor_config", "DAEMON_LIST = MASTER COLLECTOR SCHEDD JOB_ROUTER\n")
    try:
        assert [instance["name"] for instance in ep.audit()["snapshot"]["instances"]] == ["batch"]
        ep.run("mkdir /var/log/condor-ce")
        assert [instance["name"] for instance in ep.audit()["snapshot"]["instances"]] == ["batch", "ce"]
    finally:
        ep.run("rm -rf /etc/condor-ce /var/log/condor-ce")
