"""A setting of the administrator's own choice must not stop the node, and a journal must be root's alone."""

import pytest

from lab import wait_until

STATE = "/var/lib/htcondor-medic"


@pytest.mark.parametrize(
    ("name", "value", "said"),
    [
        ("START", "Ture", "neither True nor False"),
        ("MAXJOBRETIRMENTTIME", "60", "The name is MAXJOBRETIREMENTTIME"),
        ("STARTD_CRON_JOBLIST", "$(STARTD_CRON_JOBLIST) NOSUCH", "config.list_mismatch"),
        ("EXECUTE", "/no/such/folder", "files.daemon_path"),
        ("NETWORK_INTERFACE", "198.18.0.250", "no address of this host"),
        ("STARTD", "/usr/sbin/nosuch", "is no program"),
        ("CONDOR_HOST", "", "no collector"),
        ("CONDOR_HOST", "nowhere.pool.test", "would reach no collector"),
        ("SEC_CLIENT_AUTHENTICATION_METHODS", "KERBEROS", "would reach no collector"),
    ],
)
def test_what_would_stop_the_node_is_refused(ep, name, value, said):
    outcome = ep.setting(name, value)
    assert outcome["status"] == "invalid" and said in outcome["reason"], outcome
    assert not ep.host.exists(ep.dropin)


def test_one_can_insist_and_an_old_fault_blocks_nothing_else(ep):
    outcome = ep.setting("MAXJOBRETIRMENTTIME", "60", force=True)
    assert outcome["status"] == "done" and "config.unknown_knob" in outcome["warnings"][0], outcome
    outcome = ep.setting("SITE_RACK", "r12")
    assert outcome["status"] == "done" and "warnings" not in outcome and "needs_restart" not in outcome, outcome


def test_the_node_s_own_address_is_no_obstacle(ep):
    outcome = ep.setting("NETWORK_INTERFACE", ep.host.address, check_mode=True)
    assert outcome["status"] == "planned" and "warnings" not in outcome, outcome


def test_a_change_that_cuts_the_node_off_is_undone_though_insisted_on(ep):
    collectors, pids = ep.loaded("COLLECTOR_HOST"), ep.pids()
    outcome = ep.setting("CONDOR_HOST", "nowhere.pool.test", force=True)
    assert outcome["status"] == "failed" and "reached no collector" in outcome["reason"], outcome
    assert not ep.host.exists(ep.dropin) and (ep.loaded("COLLECTOR_HOST"), ep.pids()) == (collectors, pids)


def test_a_value_that_waits_for_a_restart_says_so_until_then(pool, ep):
    cores = "condor_status -direct ep1.pool.test -limit 1 -af 'int(TotalCpus)'"
    for status in ("done", "unchanged"):
        outcome = ep.setting("NUM_CPUS", "3")
        assert (outcome["status"], outcome["needs_restart"]) == (status, {"STARTD": ["NUM_CPUS"]})
    assert ep.host.run(cores).text == "2"
    try:
        ep.host.restart_condor()
        wait_until(lambda: ep.host.run(cores, check=False).text == "3", 90)
        assert "needs_restart" not in ep.setting("NUM_CPUS", "3")
    finally:
        ep.host.run(f"rm {ep.dropin}")
        ep.host.restart_condor()
        pool.wait_until_whole()


@pytest.mark.parametrize("loosen", [f"chown alice {STATE}", f"chmod 666 {STATE}/batch/*.jsonl"])
def test_a_journal_that_others_can_write_is_refused(ep, loosen):
    assert ep.setting("MINE", "1")["status"] == "done"
    ep.host.run(loosen)
    for outcome in (ep.roll_back(), ep.setting("MINE", "2"), ep.setting("MINE", "2", check_mode=True)):
        assert outcome["status"] == "refused" and "not trusted" in outcome["reason"], outcome
    assert ep.loaded("MINE") == "1"


def test_a_secret_is_written_and_exported_whole_but_never_shown(ep):
    secret = "Zq7xK2mP9vLw4"
    assert f"DBPASS = {secret}" in ep.setting("DBPASS", secret, export=True)["export"]["text"]
    made = ep.setting("DBPASS", secret)
    assert made["status"] == "done" and ep.loaded("DBPASS") == secret.lower()
    assert "DBPASS" in made["diff"] and secret not in str([made, ep.roll_back()])


@pytest.mark.parametrize("save", ["sed -i 's/$/\\r/'", "truncate -s -1"], ids=["CRLF", "no last line end"])
def test_a_dropin_that_an_editor_saved_again_rolls_back(ep, save):
    assert ep.setting("MINE", "one\ntwo")["status"] == "done"
    ep.host.run(f"{save} {ep.dropin}")
    outcome = ep.roll_back()
    assert outcome["status"] == "done" and not ep.host.exists(ep.dropin), outcome


def test_an_entry_that_has_lost_its_marks_is_not_taken_for_gone(ep):
    assert ep.setting("MINE", "1")["status"] == "done"
    ep.host.run(f"sed -i '/^# END/d' {ep.dropin}")
    outcome = ep.roll_back()
    assert outcome["status"] == "refused" and "changed since" in outcome["reason"], outcome
