import time
from contextlib import contextmanager
from functools import partial

import pytest

from lab import faults, wait_until
from lab.ce import in_force

JOB_CHECKS = "job.*,pool.*,schedd.*"
NEGOTIATOR_LOG = "/var/log/condor/NegotiatorLog"
HOLD_A_LOCK = "import os, time; os.lockf(os.open('/home/alice/held.log', os.O_RDWR), os.F_LOCK, 0); time.sleep(200)"


def audit(medic, checks, **options):
    return medic("audit", medic_checks=checks, medic_fail_on="never", **options)


def pid_of(host, daemon):
    return host.run(f"pgrep -xo {f'condor_{daemon}'[:15]}", check=False).text


def restart(host, daemon):
    """Through the master: condor_restart finds a negotiator only by its ad."""
    host.run(f"condor_off -daemon {daemon}")
    wait_until(lambda: not pid_of(host, daemon), 90, f"the {daemon} to end")
    host.run(f"condor_on -daemon {daemon}")
    wait_until(lambda: pid_of(host, daemon), what=f"a new {daemon}")


def reconfigure(host, daemon):
    host.run(f"kill -HUP {pid_of(host, daemon)}")


@contextmanager
def frozen(host, daemon):
    pid = pid_of(host, daemon)
    host.run(f"kill -STOP {pid}")
    try:
        yield
    finally:
        host.run(f"kill -CONT {pid}")


def test_an_access_point_without_the_signing_key_is_read_on_its_own_host_and_old_holds_count(pool, medic):
    cm, ap = pool["cm"], pool["ap"]
    missing_input = "skip_filechecks = true\nshould_transfer_files = yes\ntransfer_input_files = /srv/gone/in"
    storm = ap.submit(missing_input, count=3)
    too_big = ap.submit("request_memory = 10000000")
    ap.wait_for_jobs(storm, "JobStatus == 5")
    ap.run(f"condor_qedit {storm} EnteredCurrentStatus {int(time.time()) - 20 * 3600}")
    ap.run("mv /etc/condor/passwords.d/POOL /root/")
    try:
        # The condor_q of 25 does not authenticate unless it must.
        ap.configure("SCHEDD.SEC_READ_AUTHENTICATION = REQUIRED")
        wait_until(lambda: not cm.run("condor_q -name ap.pool.test -allusers", check=False).ok, what="a refusal")
        run = audit(medic, JOB_CHECKS, medic_thresholds={"hold_storm": 3, "stuck_after": 1})
    finally:
        ap.run("mv /root/POOL /etc/condor/passwords.d/")
        ap.unconfigure()
        ap.remove_jobs()
    assert not run.unknown()
    (held,) = run.problems()
    assert (held["check"], held["host"], held["evidence"]["count"]) == ("job.hold_storm", "ap", 3)
    assert "still held, the latest for 20 h" in held["details"][-1]
    assert [finding["subject"] for finding in run.findings(check="job.never_matches")] == [f"{too_big}.0"]


def test_a_firewall_is_blamed_on_the_access_point_and_not_on_the_negotiator_that_waits(pool, medic):
    cm, ap = pool["cm"], pool["ap"]
    checks = f"{JOB_CHECKS},node.daemon_down"
    with faults.firewall(ap, f"ip saddr {cm.address} tcp dport 9618 drop"):
        # The negotiator keeps its connection to a schedd, and only a new one shows what a firewall does.
        restart(ap, "schedd")
        wait_until(lambda: ap.run("condor_q", check=False).ok, what="the schedd to answer")
        job = ap.submit()
        wait_until(lambda: cm.run(f"ss -Htn state syn-sent dst {ap.address}").text, what="the negotiator to wait")
        run = audit(medic, checks)
    ap.wait_for_jobs(job, timeout=120)
    cured = audit(medic, checks)
    ap.remove_jobs()
    (finding,) = run.problems()
    assert (finding["check"], finding["host"], finding["severity"]) == ("schedd.unreachable", "ap", "critical")
    assert "cannot be reached from cm.pool.test" in finding["summary"]
    assert [entry["reason"] for entry in run.report["pools"][0]["waiting"]] == ["not_negotiated"]
    assert not run.unknown(host="ap")
    assert not cured.problems() + cured.unknown()


def test_a_node_that_refuses_its_access_point_is_cut_off(pool, medic):
    ap, ep1 = pool["ap"], pool["ep1"]
    with faults.firewall(ep1, f"ip saddr {ap.address} tcp dport 9618 reject"):
        job = ap.submit()
        failure = f"attempt to connect to .*<{ep1.address}:9618"
        wait_until(lambda: ap.run(f"grep '{failure}' /var/log/condor/SchedLog", check=False).ok, what="a failed claim")
        run = audit(medic, "node.cut_off")
    cured = audit(medic, "node.cut_off")
    ap.wait_for_jobs(job, timeout=120)
    ap.remove_jobs()
    (finding,) = run.problems()
    assert (finding["host"], finding["summary"]) == ("ep1", "ap.pool.test cannot connect to ep1.pool.test.")
    assert not cured.problems()


def test_a_schedd_that_hangs_says_what_for(pool, medic):
    ap = pool["ap"]
    with in_force(ap, "ENABLE_USERLOG_LOCKING = True\nCREATE_LOCKS_ON_LOCAL_DISK = False"):
        job = ap.submit("requirements = false\nlog = /home/alice/held.log")
        holder = ap.run(f'python3 -c "{HOLD_A_LOCK}" </dev/null >/dev/null 2>&1 & echo $!', user="alice").text
        try:
            wait_until(lambda: f" {holder} " in ap.read("/proc/locks"), what="the lock")
            ap.run(f"timeout 5 condor_hold {job}", check=False)
            wait_until(lambda: "->" in ap.read("/proc/locks"), what="the schedd to wait")
            run = audit(medic, "node.daemon_down", limit="ap")
        finally:
            ap.run(f"kill {holder}")
            ap.remove_jobs()
    (finding,) = run.problems()
    assert finding["subject"] == "SCHEDD"
    assert f"It waits for a lock on /home/alice/held.log, which python3 (pid {holder}) holds." in finding["details"]


def invalidation(kind, name):
    return f'MyType = "Query"\nTargetType = "{kind}"\nName = "{name}"\nRequirements = TARGET.Name == "{name}"\n'


def is_heard_after_a_reconfig(cm, host, daemon):
    """The first update to a collector that has restarted may be lost on the old connection."""
    if f"{host.name}.pool.test" in cm.run(f"condor_status -pool cm.pool.test -{daemon} -af Machine").lines:
        return True
    reconfigure(host, daemon)
    return False


def test_a_sleeper_is_fixed_before_the_negotiator_is_advertised_again(pool, medic):
    cm, slot = pool["cm"], "slot1@dead.pool.test"
    sleeper = (
        f'MyType = "Machine"\nName = "{slot}"\nMachine = "dead.pool.test"\nOffline = true\nRequirements = false\n'
        f'MyAddress = "<198.18.0.200:9618>"\nMachineLastMatchTime = {int(time.time()) - 5000}\n'
    )
    address = wait_until(lambda: cm.run("condor_status -negotiator -af MyAddress").text, what="the negotiator's ad")
    # The second collector is as after a restart too, and keeps no offline ads.
    cm.run("condor_advertise -pool cm.pool.test UPDATE_STARTD_AD -", stdin=sleeper)
    forget = "condor_advertise -pool cm2.pool.test INVALIDATE_NEGOTIATOR_ADS -"
    cm.run(forget, stdin=invalidation("Negotiator", "cm.pool.test"))
    try:
        wait_until(lambda: slot in cm.read(f"{cm.config_value('SPOOL')}/OfflineLog"), what="the ad to be stored")
        restart(cm, "collector")
        wait_until(lambda: slot in cm.run("condor_status -pool cm.pool.test -af Name", check=False).text)
        run = audit(medic, "pool.wake_failure,pool.offline_preferred", limit="cm")
        advertised = [cm.run(f"condor_status -pool {name} -negotiator -af Name").text for name in ("cm", "cm2")]
        medic("remediate", limit="cm", medic_checks="pool.wake_failure", medic_fixes="wake_backoff")
        in_force = cm.run(f"condor_config_val -address '{address}' NEGOTIATOR_SLOT_CONSTRAINT", check=False).text
        medic("rollback", limit="cm")
    finally:
        cm.run("condor_advertise INVALIDATE_STARTD_ADS -", stdin=invalidation("Machine", slot))
        # It may have blacklisted the collector while that restarted.
        restart(cm, "negotiator")
        for name, kind in [("ap", "schedd"), *((name, "master") for name in pool.hosts)]:
            wait_until(partial(is_heard_after_a_reconfig, cm, pool[name], kind), what=f"{name}'s {kind}", interval=2)
    fixes = {finding["fix"]["name"]: finding["fix"]["host"] for finding in run.findings() if finding["fix"]}
    assert fixes == {"wake_backoff": "cm", "prefer_online": "cm"}
    assert advertised == ["", ""]
    assert not run.unknown()
    assert "dead.pool.test" in in_force


def age_of_the_negotiators_ad(cm):
    return float(cm.run("condor_status -pool cm.pool.test -negotiator -af 'time() - LastHeardFrom'").text or "inf")


def test_a_blacklisted_collector_is_named_until_the_negotiator_restarts(pool, medic):
    cm = pool["cm"]
    if cm.version() >= (25,):
        pytest.skip("this negotiator goes on sending its ad to a collector that it no longer asks")
    # With HAD_USE_PRIMARY the negotiator asks its own collector first, and not one at random.
    settings = "NEGOTIATOR_UPDATE_INTERVAL = 3\nNEGOTIATOR.QUERY_TIMEOUT = 5\nNEGOTIATOR.HAD_USE_PRIMARY = true"
    cm.configure(settings, reconfig=False)
    try:
        restart(cm, "negotiator")
        wait_until(lambda: age_of_the_negotiators_ad(cm) < 3, what="the negotiator's ad")
        skipped = f"Skipping update to collector <{cm.address}:"
        before = cm.read(NEGOTIATOR_LOG).count(skipped)
        with frozen(cm, "collector"):
            wait_until(lambda: cm.read(NEGOTIATOR_LOG).count(skipped) > before, 90, "the blacklisting")
        reconfigure(cm, "negotiator")
        # Two intervals, and the 10 s by which the newest ad, from which the audit takes the time, may lag.
        wait_until(lambda: age_of_the_negotiators_ad(cm) > 20, what="the ad to grow stale")
        run = audit(medic, "collector.lost_updates", limit="cm")
        restart(cm, "negotiator")
        wait_until(lambda: age_of_the_negotiators_ad(cm) < 3, what="a fresh ad")
        cured = audit(medic, "collector.lost_updates", limit="cm")
    finally:
        cm.unconfigure(reconfig=False)
        reconfigure(cm, "negotiator")
    (finding,) = run.problems()
    assert (finding["host"], finding["subject"], finding["severity"]) == ("cm", "cm.pool.test", "warning")
    assert "The negotiator has blacklisted" in finding["summary"]
    assert "ends by itself in" in finding["details"][1]
    assert not cured.problems()
