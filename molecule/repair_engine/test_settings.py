"""What may reach the drop-in, and what must not."""

import json
import os
import subprocess

import pytest

from lab import faults, wait_until
from lab.machine import CHECKOUT

LOCAL = "/etc/condor/condor_config.local"
KNOB = "UPDATE_COLLECTOR_WITH_TCP"


@pytest.fixture
def local_file(ep):
    def write(text):
        ep.host.write(LOCAL, text + "\n")
        ep.settle()

    yield write
    ep.host.run(f"rm -f {LOCAL}")
    ep.settle()


@pytest.mark.parametrize(
    ("name", "value", "kind"),
    [
        (KNOB, "Ture", "boolean"),
        (KNOB, "Ture", "text"),
        ("UPDATE_INTERVAL", "5 min", "text"),
        ("START", "true) || (false", "expression"),
        ("RANK", "($(NOT_SET)) - 1", "expression"),
    ],
)
def test_a_harmful_value_never_reaches_a_daemon(ep, name, value, kind):
    outcome = ep.setting(name, value, kind)
    assert outcome["status"] == "invalid", outcome
    assert not ep.host.exists(ep.dropin)


def test_the_module_alone_with_check_and_diff(pool, ep):
    def run(*flags):
        arguments = {"name": "START", "value": '($(START)) && Owner != "bob"', "type": "expression", "why": "A test."}
        argv = ["ansible", "ep1", "-i", str(pool.inventory), "-b", "-m", "medic.htcondor.condor_setting"]
        argv = pool.command([*argv, "-a", json.dumps(arguments), *flags], CHECKOUT)
        env = {name: value for name, value in os.environ.items() if not name.startswith("ANSIBLE_")}
        return subprocess.check_output(argv, stdin=subprocess.DEVNULL, text=True, env=env)

    assert '+START = ($(START)) && Owner != "bob"' in run("--check", "--diff") and not ep.host.exists(ep.dropin)
    assert "CHANGED" in run() and ep.loaded("START") == '(true) && owner != "bob"'
    assert "SUCCESS" in run()


def test_entries_of_two_runs_come_and_go_separately(ep):
    assert ep.setting("FIRST", "one\ntwo")["status"] == "done"
    first = ep.last_run
    ep.host.run(f"""
        chown :condor {ep.dropin}; chmod 664 {ep.dropin}
        python3 -c 'import os; os.setxattr("{ep.dropin}", "security.selinux", b"system_u:object_r:condor_conf_t:s0")'
    """)
    assert ep.setting("SECOND", "2")["status"] == "done"
    second = ep.last_run
    assert ep.roll_back(first)["status"] == "done"
    assert (ep.loaded("SECOND"), "one" in ep.loaded("FIRST")) == ("2", False)
    label = f"""python3 -c 'import os; print(os.getxattr("{ep.dropin}", "security.selinux"))'"""
    assert "condor_conf_t" in ep.host.run(label).text
    assert ep.host.run(f"stat -c '%G %a' {ep.dropin}").text == "condor 664"
    ep.host.run(f"sed -i 's/^SECOND = 2/SECOND = 3/' {ep.dropin}")
    outcome = ep.roll_back(second)
    assert outcome["status"] == "refused" and "changed since" in outcome["reason"]
    assert "SECOND = 3" in ep.host.read(ep.dropin)


def test_what_would_beat_the_drop_in_is_named(ep, local_file):
    local_file("BEATEN = site\nSTARTD.PREFIXED = site")
    for name, winner in (("BEATEN", f"({LOCAL}:1)"), ("PREFIXED", f"STARTD.PREFIXED = site ({LOCAL}:2)")):
        outcome = ep.setting(name, "mine")
        assert outcome["status"] == "overridden" and winner in outcome["reason"]
    assert not ep.host.run("ls /var/lib/htcondor-medic/batch/*.jsonl", check=False).ok


def test_tcp_updates_wins_over_a_later_file_and_a_prefix(ep, local_file):
    ep.host.configure(f"STARTD.{KNOB} = False", reconfig=False)
    local_file(f"{KNOB} = 0")
    assert ep.fix("tcp_updates")["status"] == "done"
    run = ep.last_run
    assert (ep.loaded(KNOB), ep.loaded(KNOB, "master")) == ("true", "true")
    assert ep.fix("tcp_updates")["status"] == "unchanged"
    assert ep.roll_back(run)["status"] == "done"
    assert (ep.loaded(KNOB), ep.loaded(KNOB, "master")) == ("false", "0")


def test_tcp_updates_is_verified_between_two_periodic_updates(ep, local_file):
    local_file(f"{KNOB} = False\nUPDATE_INTERVAL = 300")
    assert ep.fix("tcp_updates")["status"] == "done"
    assert ep.roll_back(ep.last_run)["status"] == "done"


def test_tcp_updates_first_proves_tcp_and_room(pool, ep):
    ep.host.configure(f"{KNOB} = False", reconfig=False)
    ep.settle()
    assert "too many for its 10,240 descriptors" in ep.fix("tcp_updates", senders=9000)["reason"]
    with faults.firewall(pool["cm"], f"ip saddr {ep.host.address} tcp dport 9618 reject"):
        assert "TCP to cm.pool.test is not proven" in ep.fix("tcp_updates")["reason"]
    assert not ep.host.exists(ep.dropin)


def test_the_candidate_reads_included_files_once(ep, local_file):
    ep.host.write("/etc/condor/part", "TOTAL = $(TOTAL:0) + 1\n")
    ep.host.configure("include : /etc/condor/part", reconfig=False)
    local_file("include command : /bin/echo OTHER = 1")
    # Read twice, the part would leave this without a value.
    outcome = ep.setting("NEGOTIATOR_TIMEOUT", "ifThenElse($(TOTAL) == 1, 30, undefined)", "integer")
    assert outcome["status"] == "done", outcome


def test_pending_edits_are_loaded_only_when_accepted_and_sound(ep):
    ep.host.configure("ENABLE_BACKFILL = Flase", reconfig=False)
    assert "ENABLE_BACKFILL (/etc/condor/config.d/50-test.conf:1)" in ep.setting("MINE", "1")["reason"]
    assert ep.setting("MINE", "1", accept_pending=True)["status"] == "invalid"
    ep.host.configure("THEIRS = 1", reconfig=False)
    assert ep.setting("MINE", "1", accept_pending=True)["status"] == "done"
    assert ep.loaded("THEIRS") == "1"


def test_a_setting_that_ends_a_daemon_is_undone_at_once(ep):
    """A log on a full disk can be opened, so nothing shows beforehand."""
    ep.host.run("mkdir -p /full; mount -t tmpfs -o size=4k,mode=777 none /full; head -c 4096 /dev/zero >/full/x")
    try:
        outcome = ep.setting("STARTD_LOG", "/full/StartLog", force=True)
    finally:
        ep.host.run("umount --lazy /full; rmdir /full")
    assert outcome["status"] == "failed" and "startd did not survive" in outcome["reason"], outcome
    assert not ep.host.exists(ep.dropin)
    wait_until(lambda: ep.loaded("STARTD_LOG") == "/var/log/condor/startlog", 90, "the startd's return")


def test_a_read_only_etc_is_left_for_a_person(ep):
    ep.host.run("mount --bind /etc/condor /etc/condor; mount -o remount,ro,bind /etc/condor")
    try:
        outcome = ep.setting("MINE", "1")
        exported = ep.setting("MINE", "1", export=True)
    finally:
        ep.host.run("umount /etc/condor")
    assert outcome["status"] == "refused" and "read-only" in outcome["reason"]
    assert "MINE = 1" in exported["export"]["text"]


def test_no_change_is_made_when_the_journal_s_disk_is_full(ep):
    folder = "/var/lib/htcondor-medic"
    ep.host.run(f"mkdir {folder}; mount -t tmpfs -o size=4k,mode=700 none {folder}; head -c 4096 /dev/zero >{folder}/x")
    try:
        outcome = ep.setting("MINE", "1")
    finally:
        ep.host.run(f"umount {folder}")
    assert outcome["status"] == "refused" and "No space left" in outcome["reason"]
    assert not ep.host.exists(ep.dropin)


def test_a_site_s_file_is_never_the_drop_in(ep):
    assert "never edited" in ep.setting("MINE", "1", dropin="10-pool.conf")["reason"]
    assert "would not read" in ep.setting("MINE", "1", dropin="/etc/elsewhere.conf")["reason"]
    assert ep.setting("MINE", "1", dropin=LOCAL)["status"] == "done" and ep.loaded("MINE") == "1"
    assert ep.roll_back()["status"] == "done" and not ep.host.exists(LOCAL)


def test_a_personal_instance_is_changed_with_its_owner_s_rights_alone(ep):
    home = "/home/carol/condor"
    settings = f"LOCAL_DIR = {home}\nLOCAL_CONFIG_DIR = {home}/config.d\nRELEASE_DIR = /usr\nDAEMON_LIST = MASTER\n"
    ep.host.run(f"mkdir -p {home}/{{log,spool,execute,config.d}}", user="carol")
    ep.host.write(f"{home}/config", settings + "USE_SHARED_PORT = False\nALLOW_READ = *\n", owner="carol")
    ep.host.run(
        f"CONDOR_CONFIG={home}/config /usr/sbin/condor_master -pidfile {home}/pid >/dev/null 2>&1", user="carol"
    )
    try:
        wait_until(lambda: ep.host.exists(f"{home}/log/.master_address"))
        outcome = ep.setting("MINE", "1", config=f"{home}/config")
        assert outcome["status"] == "done", outcome
        assert set(ep.host.run("find /home/carol -printf '%u\\n'").lines) == {"carol"}
        ep.host.run(f"echo 'LOCAL_CONFIG_DIR = /etc/condor/ganglia.d' >>{home}/config", user="carol")
        assert ep.setting("MINE", "2", config=f"{home}/config", accept_pending=True)["status"] != "done"
        assert not ep.host.run("ls /etc/condor/ganglia.d/*medic*", check=False).ok
    finally:
        ep.host.run(f"kill -QUIT $(cat {home}/pid); rm -rf /home/carol/.local")


def test_the_environment_and_a_runtime_setting_are_named(pool, ep):
    ep.host.configure("ENABLE_RUNTIME_CONFIG = True\nSETTABLE_ATTRS_CONFIG = *\nALLOW_CONFIG = *", reconfig=False)
    ep.host.stop_condor()
    ep.host.run("_CONDOR_INHERITED=site condor_master </dev/null >/dev/null 2>&1")
    try:
        wait_until(lambda: ep.host.run("condor_config_val -startd -rset 'LIVE = site'", check=False).ok)
        ep.settle()
        for name, winner in (("INHERITED", "(environment)"), ("LIVE", "(runtime)")):
            outcome = ep.setting(name, "mine")
            assert outcome["status"] == "overridden" and winner in outcome["reason"], outcome
        assert ep.setting("UNRELATED", "mine")["status"] == "done"
    finally:
        ep.host.restart_condor()
        pool.wait_until_whole()
