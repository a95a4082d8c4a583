"""Each fix's cure, and the look-alikes that it must leave alone."""

import pytest

from lab import faults, wait_until

LOG = "/var/log/condor"


def owner(host, path):
    return host.run(f"stat -c '%U %a' {path}").text


@pytest.mark.parametrize(
    ("prepare", "path", "reason"),
    [
        ("true", "/var/tmp", "shared system directory"),
        ("mkdir /srv/x; touch /srv/x/thesis.tex", "/srv/x", "also holds thesis.tex"),
        ("mkdir /srv/x", "/srv/x/execute", "not mounted"),
        ("mkdir /srv/x; touch /srv/x/f; echo 'b:/x /srv/x nfs defaults' >/etc/fstab", "/srv/x/execute", "/etc/fstab"),
        ("mkdir -p /srv/x/to; ln -s to /srv/x/execute; chown -h alice /srv/x/execute", "/srv/x/execute", "is a link"),
    ],
)
def test_path_owner_refuses(ep, prepare, path, reason):
    ep.host.run(f"touch /etc/fstab; cp /etc/fstab /root/fstab; {prepare}")
    ep.host.configure(f"SLOT7_EXECUTE = {path}", reconfig=False)
    try:
        outcome = ep.fix("path_owner", path=path)
    finally:
        ep.host.run("rm -rf /srv/x; cp /root/fstab /etc/fstab")
        ep.host.unconfigure(reconfig=False)
    assert outcome["status"] == "refused" and reason in outcome["reason"], outcome


def test_path_owner_takes_no_path_on_trust(ep):
    assert "no setting of this instance names" in ep.fix("path_owner", path="/etc/shadow")["reason"]
    assert "not a token or key" in ep.fix("credential_mode", path="/etc/passwd")["reason"]


def test_path_owner_makes_a_missing_directory_and_takes_it_back(ep):
    path = "/var/lib/condor/execute7"
    with ep.host.configured(f"SLOT7_EXECUTE = {path}", reconfig=False):
        assert ep.fix("path_owner", path=path)["status"] == "done" and owner(ep.host, path) == "condor 755"
    assert ep.roll_back()["status"] == "done" and not ep.host.exists(path)


def test_path_owner_reaches_own_files_behind_a_closed_directory_and_no_others(ep):
    ep.host.run(f"touch {LOG}/notes")
    with faults.wrong_owner(ep.host, f"{LOG}/StartLog"), faults.wrong_owner(ep.host, LOG, mode="750"):
        assert ep.fix("path_owner", path=LOG)["status"] == "done"
        found = [owner(ep.host, path) for path in (LOG, f"{LOG}/StartLog", f"{LOG}/notes")]
    assert found == ["condor 750", "condor 644", "root 644"]


def test_start_daemon_waits_for_the_cause_to_go(ep):
    log = f"{LOG}/StartLog"
    # Otherwise the master would start the daemon again by itself.
    ep.host.configure("MASTER_BACKOFF_CONSTANT = 900", reconfig=False)
    ep.settle()
    with faults.wrong_owner(ep.host, log):
        ep.host.run("kill -KILL $(pgrep -x condor_startd)")
        wait_until(lambda: "STARTD_PID = 0" in ep.host.run("condor_who -quick").text)
        assert "its cause is still there" in ep.fix("start_daemon", daemon="STARTD")["reason"]
        steps = [
            {"fix": "path_owner", "arguments": {"path": log}},
            {"fix": "start_daemon", "arguments": {"daemon": "STARTD"}},
        ]
        planned = ep.steps(*steps, check_mode=True)
        assert [each["status"] for each in planned] == ["planned"] * 2 and planned[1]["permanent"]
        assert [each["status"] for each in ep.steps(*steps)] == ["done"] * 2
    assert ep.loaded("NUM_CPUS") == "2"
    assert ep.fix("start_daemon", daemon="STARTD")["status"] == "unchanged"


def test_start_daemon_leaves_what_was_turned_off_but_starts_a_killed_master(ep):
    ep.host.run("condor_off -daemon startd")
    wait_until(lambda: not ep.host.run("pgrep -x condor_startd", check=False).ok)
    assert "on purpose" in ep.fix("start_daemon", daemon="STARTD")["reason"]
    ep.host.run("kill -KILL $(pgrep '^condor_')")
    wait_until(lambda: not ep.host.run("pgrep -r S,R '^condor_'", check=False).ok)
    outcome = ep.fix("start_daemon", daemon="MASTER")
    assert outcome["status"] == "done", outcome
    assert "cannot be undone" in ep.roll_back()["reason"]
    wait_until(lambda: ep.loaded("NUM_CPUS") == "2")


def test_credential_mode_lets_a_locked_out_node_back_in(pool, ep):
    token, key = "/etc/condor/tokens.d/pool", "/etc/condor/passwords.d/POOL"
    with faults.wrong_owner(ep.host, token, mode="644"), faults.wrong_owner(ep.host, key, "condor:condor"):
        ep.host.stop_condor()
        since = ep.host.run("date +%s").text
        ep.host.start_condor()
        wait_until(lambda: ep.loaded("NUM_CPUS") == "2", what="the startd")
        new_ads = f"condor_status -const 'DaemonStartTime >= {since}' -af Name"
        assert not ep.host.run("condor_ping -type collector ADVERTISE_STARTD", check=False).ok
        assert not pool["cm"].run(new_ads).text
        outcomes = ep.steps(*({"fix": "credential_mode", "arguments": {"path": path}} for path in (token, key)))
        assert [each["status"] for each in outcomes] == ["done"] * 2, outcomes
        assert {owner(ep.host, token), owner(ep.host, key)} == {"root 600"}
        wait_until(lambda: pool["cm"].run(new_ads).text, what="the node's return")
        repair = ep.last_run
        assert [ep.fix("credential_mode", path=path)["status"] for path in (token, key)] == ["unchanged"] * 2
        assert ep.roll_back(repair)["status"] == "done"
        assert (owner(ep.host, token), owner(ep.host, key)) == ("root 644", "condor 600")


def test_credential_mode_leaves_a_tls_key(ep):
    path = "/etc/condor/passwords.d/host.key"
    ep.host.run(f"openssl genpkey -algorithm ed25519 -out {path}; chmod 640 {path}")
    try:
        assert "TLS" in ep.fix("credential_mode", path=path)["reason"]
    finally:
        ep.host.run(f"rm {path}")


def test_sandbox_owner_finishes_the_schedd_s_chown_and_refuses_hazards(pool, ap):
    ap.host.configure("CHOWN_JOB_SPOOL_FILES = True", reconfig=False)
    ap.settle()
    job = "arguments = \"-c 'until test -e /srv/finish; do sleep 0.2; done; echo result >out.txt'\"\n"
    cluster = ap.host.submit(
        f"executable = /bin/sh\n{job}transfer_output_files = out.txt\nshould_transfer_files = yes", spool=True
    )
    sandbox = f"{ap.host.config_value('SPOOL')}/{cluster}/0/cluster{cluster}.proc0.subproc0"
    try:
        # A job counts as running while its input is still on the way, and an unreadable input would hold it.
        wait_until(lambda: pool["ep1"].run("pgrep -f 'until test -e /srv/[f]inish'", check=False).ok, 90, "the job")
        ap.host.run(f"cd {sandbox}; install -m 600 /etc/hostname .contact.swp")
        pool["ep1"].run("touch /srv/finish")
        ap.host.wait_for_jobs(cluster, "JobStatus == 4")
        wait_until(lambda: "unexpectedly owned by 0" in ap.host.read(f"{LOG}/SchedLog"))
        ap.host.run(f"cd {sandbox}; touch ../shared; ln ../shared hard; mkfifo pipe; install -m 4755 /bin/true setuid")
        outcome = ap.fix("sandbox_owner", job=f"{cluster}.0", path=sandbox)
        assert outcome["status"] == "partial" and all(
            word in outcome["reason"] for word in ("hard link", "pipe", "setuid")
        )
        assert (
            ap.host.run(f"cd {sandbox}; stat -c %U hard pipe setuid . out.txt").lines == ["root"] * 3 + ["condor"] * 2
        )
        assert ap.host.run(f"condor_transfer_data {cluster} >/dev/null; cat out.txt", user="alice").text == "result"
    finally:
        ap.host.remove_jobs()
