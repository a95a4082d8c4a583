"""No path reconfigures where that would stop a daemon, and harmless look-alikes go through."""

from lab import wait_until

MASTER = "/usr/sbin/condor_master"
UNSAFE = ("node.unsafe_reconfig", "MASTER")
HARMFUL_SETTINGS = [
    ("DAEMON_LIST", "MASTER", "stop the startd"),
    ("DAEMON_LIST", "$(DAEMON_LIST) NO_SUCH", "no setting names its program"),
    ("START_DAEMONS", "False", "START_DAEMONS is false"),
    ("START_MASTER", "False", "START_MASTER is false"),
    ("USE_SHARED_PORT", "False", "stop the shared port daemon"),
    ("STARTD.DAEMON_SHUTDOWN", 'State == "Claimed"', "the new DAEMON_SHUTDOWN is true"),
    ("MASTER.DAEMON_SHUTDOWN_FAST", "True", "stop every daemon"),
    ("MASTER_WATCH_FILE", "/etc/passwd", "restart the master"),
    ("MASTER_STARTD_CONTROLLER", "HAD", "its controller"),
    ("STARTD_ENVIRONMENT", "abc", "end the master"),
    ("STARTD_LOG", "/nowhere/StartLog", "/nowhere"),
]


def test_a_new_master_is_never_set_off(busy, medic):
    busy.host.configure("MASTER_CHECK_NEW_EXEC_INTERVAL = 0\nUPDATE_COLLECTOR_WITH_TCP = False")
    wait_until(lambda: busy.run("condor_config_val -startd UPDATE_COLLECTOR_WITH_TCP").text.lower() == "false")
    pids = busy.pids()
    busy.run(f"chmod u+x {MASTER}")
    assert busy.setting(run_id="earlier")["status"] == "done"

    # As a package does it: a new file, with the time at which it was built.
    busy.run(f"cp {MASTER} {MASTER}.new; touch -d '2020-01-01' {MASTER}.new; mv {MASTER}.new {MASTER}")
    run = medic("remediate", limit="ep1", medic_checks="collector.udp_updates,node.unsafe_reconfig")
    assert "a reconfig would restart the master" in run.output
    assert run.problems(check="node.unsafe_reconfig", host="ep1")
    assert "a reconfig would restart the master" in medic("agent", limit="ep1").output
    for outcome in (busy.setting("MAX_HISTORY_ROTATIONS", "3"), busy.step("rollback", "earlier", "earlier")):
        assert (outcome["status"], outcome["changed"]) == ("refused", False)
        assert f"{MASTER} has changed" in outcome["reason"]

    with busy.host.configured("UPDATE_INTERVAL = 77", name="60-edit", reconfig=False):
        advice = busy.verdicts()["config.not_loaded", "UPDATE_INTERVAL"]["advice"]
        assert advice.startswith("Do not reconfigure") and "condor_reconfig" not in advice
    assert busy.setting("MASTER_NEW_BINARY_RESTART", "NEVER")["status"] == "done"
    assert busy.verdicts() == {}
    assert busy.pids() == pids


def test_settings_that_would_stop_a_daemon(ap, busy):
    pids = busy.pids()
    for name, value, why in HARMFUL_SETTINGS:
        outcome = busy.setting(name, value)
        assert (outcome["changed"], why in outcome["reason"]) == (False, True), outcome
    assert "would evict jobs" in ap.setting("MAX_JOBS_RUNNING", "0")["reason"]
    with busy.host.configured("DAEMON_LIST = MASTER", reconfig=False):
        assert "stop the startd" in busy.setting(accept_pending=True)["reason"]
    assert busy.setting("STARTD.DAEMON_SHUTDOWN", "Start =?= false")["status"] == "done"
    assert "DAEMON_SHUTDOWN reads START" in busy.setting("START", "False")["reason"]
    assert busy.pids() == pids


def test_a_program_of_the_site_that_dies_of_a_reconfig(ep):
    ep.host.configure("DAEMON_LIST = $(DAEMON_LIST) WATCHER\nWATCHER = /bin/sleep\nWATCHER_ARGS = 900")
    watcher = wait_until(lambda: ep.run("pgrep -xf '.* 900'", check=False).text, what="the site's program")
    assert "would end the watcher" in ep.setting()["reason"]
    ep.host.reconfig()
    wait_until(lambda: not ep.host.exists(f"/proc/{watcher}"), what="the reconfig to end it")


def many_settings(count):
    return "\n".join(f"SITE_KNOB_{number} = v{number}" for number in range(count))


def load(node):
    node.host.reconfig()
    wait_until(lambda: node.run("condor_config_val -startd SITE_KNOB_7", check=False).text == "v7", 120)


def test_twenty_thousand_settings(ep):
    ep.host.configure(many_settings(20000), reconfig=False)
    load(ep)
    assert ep.verdicts() == {}


def test_edits_and_fixes_among_many_settings(ep):
    ep.host.configure(many_settings(2100), reconfig=False)
    assert [check for check, _ in ep.verdicts()] == ["config.not_loaded"]
    assert "have not loaded" in ep.setting()["reason"]
    load(ep)
    assert ep.setting()["status"] == "done"
    assert ep.verdicts() == {}

    ep.host.configure("UPDATE_INTERVAL = 77", name="60-edit", reconfig=False)
    audit = ep.audit()
    assert {entry["check"] for entry in audit["findings"] + audit["unknown"]} == {"config.not_loaded"}
