"""One pool with every fault at once. It is audited before any test changes it."""

import time
from types import SimpleNamespace

import pytest

from lab import wait_until

CHECKS = "job.*,pool.*,schedd.*,node.broken_slot"
GRACE = 10
OPTIONS = {
    "medic_checks": CHECKS,
    "medic_thresholds": {"wake_grace": GRACE, "stuck_after": GRACE, "claim_grace": GRACE},
    "medic_fail_on": "never",
    # The execute machines are left out: they may be off, or run Windows.
    "limit": "cm,ap",
}
DROPIN = "/etc/condor/config.d/*medic*"


def slot_ad(template, name, **attributes):
    """A copy of a real slot's ad under another name, at an address of the pool that no host has."""
    ad = {**template, "Name": f'"slot1@{name}.pool.test"', "Machine": f'"{name}.pool.test"', "ClassAdLifetime": 9999}
    ad.update(MyAddress='"<198.18.0.200:9618>"', StartdIpAddr='"<198.18.0.200:9618>"', **attributes)
    return "".join(f"{key} = {value}\n" for key, value in ad.items() if value is not None) + "\n"


def advertise(cm, *ads, command="UPDATE_STARTD_AD"):
    cm.run(f"condor_advertise -multiple {command} -", stdin="".join(ads))


def job(ap, cluster):
    return ap.ads(f"condor_q {cluster}.0")[0]


def matches(cm, cluster, machine):
    return cm.run(f"grep 'Matched {cluster}.0 .*@{machine}.pool.test' /var/log/condor/MatchLog", check=False).lines


def wait_for_no_spare_claim(cm):
    """A claim that the schedd still has would take the next job without a match."""
    query = "condor_status ep1.pool.test -af Activity"
    wait_until(lambda: cm.run(query).lines.count("Idle") == 1, what="ep1 to have no idle claim")


@pytest.fixture(scope="module")
def faults(pool):
    cm, ap = pool["cm"], pool["ap"]
    template = dict(line.split(" = ", 1) for line in cm.run("condor_status -l slot1@ep1.pool.test").lines if line)
    del template["LastHeardFrom"]
    small = {"Offline": "true", "Cpus": 1, "Memory": 100}
    found = SimpleNamespace()
    found.dead = slot_ad(template, "dead", **small, Start='TARGET.Lure =?= "dead"', HardwareAddress=None)
    found.healthy = slot_ad(template, "healthy", **small, Start='TARGET.Lure =?= "healthy"')
    long_ago = int(time.time()) - 9000
    advertise(
        cm,
        found.dead,
        found.healthy,
        slot_ad(template, "absent", **small, Absent="true", MachineLastMatchTime=long_ago, Start="false"),
        slot_ad(template, "broken", Start="false", SlotBrokenReason='"Could not clean up after job"', SlotBrokenCode=4),
        slot_ad(template, "hidden", Start="false", DetectedGPUs='"GPU-a, GPU-b"', TotalGPUs=1),
    )
    pool["ep2"].configure("OFFLINE_MACHINE_RESOURCE_GPUs = GPU-b")
    pool["ep3"].run("kill -STOP $(pgrep -xo condor_startd)")

    found.bystander = ap.submit(user="bob")
    found.vacated = ap.submit()
    found.too_big = ap.submit("request_memory = 10000000", count=30, user="carol")
    missing_input = "skip_filechecks = true\nshould_transfer_files = yes\ntransfer_input_files = /srv/gone/in$(Process)"
    found.storm = ap.submit(missing_input, count=10, user="bob")
    ap.submit("hold = true", count=12)
    found.stuck = ap.submit("hold = true\n+WantClaiming = false", count=2)
    ap.run(f"condor_qedit {found.stuck} Matched=true CurrentHosts=1 NumJobMatches=1 LastMatchTime=$(date +%s)")
    ap.run(f"condor_release {found.stuck}")
    found.holds_at_first = job(ap, found.stuck).get("NumHolds", 0)

    wait_until(lambda: pool["ep1"].run("pgrep -u alice -x sleep", check=False).ok, what="the job to vacate")
    ap.run(f"condor_qedit {found.vacated} 'Requirements=isString(TARGET.State) == false'")
    ap.run(f"condor_vacate_job -fast {found.vacated}")
    ap.wait_for_jobs(found.vacated, "JobStatus == 1 && NumJobMatches >= 1")
    ap.wait_for_jobs(found.bystander)
    # With the bystander running, this fits only the whole of ep1: it waits as in any busy pool.
    ap.submit("request_cpus = 8", user="carol")
    ap.wait_for_jobs(found.storm, "JobStatus == 5")
    wait_for_no_spare_claim(cm)
    found.held_up, found.refused, found.frozen = (
        ap.submit(f'+Lure = "{each}"') for each in ("dead", "refuser", "frozen")
    )
    wait_until(lambda: matches(cm, found.held_up, "dead") and matches(cm, found.frozen, "ep3"), what="the matches")
    wait_until(lambda: len(matches(cm, found.refused, "ep2")) >= 3, what="three refusals")
    ripe = time.time() + GRACE + 2
    wait_until(lambda: time.time() > ripe, what="the grace to pass")
    yield found
    pool["ep3"].run("kill -CONT $(pgrep -xo condor_startd)")


@pytest.fixture(scope="module")
def audit(faults, medic):
    return medic("audit", **{**OPTIONS, "limit": None, "medic_hosts": "cm,ap,ep2"})


def only(run, check, **fields):
    (finding,) = run.findings(check=check, **fields)
    return finding


def repair(medic, fixes, **options):
    """The run's id, and each step's fix and status."""
    report = medic("remediate", **{**OPTIONS, **options}, medic_fixes=fixes).report
    return report["run_id"], sorted((step["fix"], step["status"]) for step in report["remediation"]["steps"])


def test_the_dead_sleeper_and_no_other(audit, faults):
    finding = only(audit, "pool.wake_failure")
    assert (finding["host"], finding["severity"]) == ("dead.pool.test", "critical")
    assert finding["evidence"]["jobs"] == [f"{faults.held_up}.0"]
    assert finding["evidence"]["lacks"] == ["HardwareAddress"]
    assert finding["evidence"]["free_online_slots"] > 0
    assert finding["fix"]["host"] == "cm"
    assert only(audit, "pool.offline_preferred")["host"] == "cm"


def test_stuck_jobs_and_not_the_vacated_one(audit, faults):
    finding = only(audit, "job.stuck_matched")
    assert (finding["host"], finding["subject"]) == ("ap", f"{faults.stuck}.0 {faults.stuck}.1")


def test_stalled_claims_name_their_nodes(audit, faults):
    stalled = {each["host"]: each["subject"] for each in audit.findings(check="job.claim_stalled")}
    assert stalled == {"ep2": f"{faults.refused}.0", "ep3": f"{faults.frozen}.0"}


def test_one_finding_for_many_jobs(audit, faults):
    storm, too_big = only(audit, "job.hold_storm"), only(audit, "job.never_matches")
    assert (storm["host"], storm["evidence"]["count"], storm["evidence"]["path"]) == ("ap", 10, "/srv/gone")
    assert too_big["evidence"]["count"] == 30
    assert "TARGET.Memory >= RequestMemory" in too_big["summary"]


def test_broken_slots_and_gpus(audit):
    assert {each["host"] for each in audit.findings(check="node.broken_slot")} == {
        "broken.pool.test",
        "hidden.pool.test",
        "ep2",
    }


def test_the_rest_is_silent(audit):
    for check in ("pool.negotiator", "pool.black_hole", "schedd.overloaded", "job.stale_contact"):
        assert not audit.findings(check=check)
    assert not audit.unknown()


def a_back_off_frees_the_job_and_survives_the_cron_job(pool, medic, faults):
    cm, ap = pool["cm"], pool["ap"]
    faults.first_run, steps = repair(medic, "wake_backoff,unstick_job")
    assert steps == [("unstick_job", "done")] * 3 + [("wake_backoff", "done")]
    calls = cm.read("/var/log/condor/RoosterLog").count("dead.pool.test")
    wait_until(lambda: cm.read("/var/log/condor/RoosterLog").count("dead.pool.test") > calls, what="a wake call")
    advertise(cm, faults.dead)
    for cluster in (faults.held_up, faults.stuck, faults.refused, faults.frozen):
        ap.wait_for_jobs(cluster, timeout=40)
    wait_for_no_spare_claim(cm)
    later = ap.submit('+Lure = "dead"\narguments = 0\nleave_in_queue = true')
    ap.wait_for_jobs(later, "JobStatus == 4")
    assert not matches(cm, later, "dead")


def stuck_and_stalled_jobs_run_without_a_hold(pool, faults):
    ap = pool["ap"]
    for cluster in (faults.stuck, faults.refused, faults.frozen):
        ad = job(ap, cluster)
        assert (ad["JobStatus"], ad["RemoteHost"].partition("@")[2]) == (2, "ep1.pool.test")
        assert ad.get("NumHolds", 0) == (faults.holds_at_first if cluster == faults.stuck else 0)
    assert ap.run("condor_config_val -schedd REQUEST_CLAIM_TIMEOUT", check=False).text in ("1800", "Not defined")


def the_back_off_ends_when_the_machine_has_been_up(pool, faults):
    cm, ap = pool["cm"], pool["ap"]
    advertise(cm, faults.dead.rstrip() + f"\nDaemonStartTime = {int(time.time())}\n\n")
    wait_for_no_spare_claim(cm)
    faults.drawn = ap.submit('+Lure = "dead"\nrank = TARGET.Offline =?= true')
    wait_until(lambda: matches(cm, faults.drawn, "dead"), what="a match to the sleeper")


def prefer_online_with_an_empty_rank_still_wakes_a_sleeper_when_the_pool_is_full(pool, medic, faults):
    cm, ap = pool["cm"], pool["ap"]
    cm.configure("NEGOTIATOR_PRE_JOB_RANK =")
    assert repair(medic, "prefer_online", limit="cm")[1] == [("prefer_online", "done")]
    ap.wait_for_jobs(faults.drawn, timeout=40)
    busy = len(ap.run("condor_q -allusers -constraint 'JobStatus == 2' -af ProcId").lines)
    if busy < 8:
        ap.wait_for_jobs(ap.submit(count=8 - busy), timeout=40)
    overflow = ap.submit('+Lure = "healthy"')
    wait_until(lambda: matches(cm, overflow, "healthy"), what="a match to the healthy sleeper")
    ap.run(f"condor_rm {overflow}")


def a_second_run_changes_nothing_and_a_rollback_takes_only_its_own(pool, medic, faults):
    cm = pool["cm"]
    before = cm.run(f"cat {DROPIN}").text
    again = medic("remediate", **OPTIONS, medic_fixes="prefer_online,unstick_job")
    assert not again.report["remediation"]["steps"]
    assert not [each for check in ("*stuck*", "*stalled", "*preferred") for each in again.findings(check=check)]
    assert cm.run(f"cat {DROPIN}").text == before

    assert medic("rollback", limit="cm").rc == 0
    assert "Offline" not in cm.run("condor_config_val -negotiator NEGOTIATOR_PRE_JOB_RANK", check=False).text
    assert "dead.pool.test" in cm.run("condor_config_val -negotiator NEGOTIATOR_SLOT_CONSTRAINT").text
    assert medic("rollback", limit="cm", medic_run_id=faults.first_run).rc == 0
    assert not cm.run(f"ls {DROPIN}", check=False).ok
    assert job(pool["ap"], faults.bystander)["NumShadowStarts"] == 1


def test_the_fixes_free_the_jobs_and_are_rolled_back(pool, medic, faults, audit):
    a_back_off_frees_the_job_and_survives_the_cron_job(pool, medic, faults)
    stuck_and_stalled_jobs_run_without_a_hold(pool, faults)
    the_back_off_ends_when_the_machine_has_been_up(pool, faults)
    prefer_online_with_an_empty_rank_still_wakes_a_sleeper_when_the_pool_is_full(pool, medic, faults)
    a_second_run_changes_nothing_and_a_rollback_takes_only_its_own(pool, medic, faults)


@pytest.fixture
def curbed_schedd_silent_schedd_and_no_negotiator(pool, audit):
    cm, ap = pool["cm"], pool["ap"]
    silent = 'MyType = "Scheduler"\nName = "silent.pool.test"\nMyAddress = "<198.18.0.14:1>"\n'
    query = 'MyType = "Query"\nTargetType = "Scheduler"\nRequirements = TARGET.Name == "silent.pool.test"\n'

    def has_negotiator():
        return bool(cm.run("condor_status -negotiator -af Name").text)

    with ap.configured("MAX_JOBS_RUNNING = 1\nCURB_MATCHMAKING = TotalHeldJobs > 3"):
        wait_until(lambda: cm.run("condor_status -schedd -af MaxJobsRunning").text == "1")
        advertise(cm, silent + 'Machine = "silent.pool.test"\nScheddIpAddr = MyAddress\n', command="UPDATE_SCHEDD_AD")
        cm.run("condor_off -daemon negotiator")
        wait_until(lambda: not has_negotiator(), what="the negotiator's ad to go")
        yield
    advertise(cm, query, command="INVALIDATE_SCHEDD_ADS")
    cm.run("condor_on -daemon negotiator")
    wait_until(has_negotiator, what="the negotiator's ad")


@pytest.mark.usefixtures("curbed_schedd_silent_schedd_and_no_negotiator")
def test_what_cannot_be_seen_is_unknown_and_what_can_is_said(medic):
    run = medic("audit", **{**OPTIONS, "medic_thresholds": {"stuck_after": GRACE}})
    # The offline machines' matches are within the usual grace.
    assert not run.findings(check="pool.wake_failure") + run.unknown(check="pool.wake_failure")
    assert [each["severity"] for each in run.findings(check="pool.negotiator")] == ["critical"]
    summaries = " ".join(each["summary"] for each in run.findings(check="schedd.overloaded", host="ap"))
    assert "CURB_MATCHMAKING" in summaries
    assert "MAX_JOBS_RUNNING" in summaries
    unread = {each["check"] for each in run.unknown(host="silent.pool.test")}
    assert unread == {
        *("job.stuck_matched", "job.claim_stalled", "job.hold_storm", "job.never_matches", "job.cannot_start"),
        *("job.unexplained", "job.suspended", "job.restarting", "job.site_policy", "job.memory_holds"),
        *("job.factory_paused", "pool.black_hole", "schedd.submit_limit", "schedd.autoclusters", "schedd.start_delay"),
        *("job.fails_since_change", "job.waits_since_change", "job.transfer_stalled", "pool.unused_node"),
    }
    assert run.findings(check="job.hold_storm")
