"""Restarts, policies and the logs of failed starts, from the ads and logs of a real pool."""

import json

import pytest
import yaml
from ansible_collections.medic.htcondor.plugins.module_utils.checks.jobs.restarts import evidence_of_restarts
from ansible_collections.medic.htcondor.plugins.module_utils.checks.jobs.start_logs import lines_of_failed_starts
from ansible_collections.medic.htcondor.plugins.module_utils.checks.views import Fleet, Host
from ansible_collections.medic.htcondor.plugins.module_utils.model.policy import Policy
from ansible_collections.medic.htcondor.plugins.module_utils.model.sections.outcomes import MAX_OUTCOMES
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs import start_logs, workloads
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.notable_jobs import notable_jobs
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.policy_tolls import policy_tolls
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.queries import Schedd
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.restarts import restarts
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.runs import SUCCEEDED, Run
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.submissions import has_failed
from made_up_hosts import host

SCHEDD = Schedd("ap.pool.test", "cm.pool.test", {"Name": "ap.pool.test", "MyAddress": "<198.18.0.12:9618>"})
POLICY = "Rm is TRUE && (JobStatus == 2) && time()-EnteredCurrentStatus > 2"


@pytest.fixture
def job(recorded):
    ads = json.loads(recorded("why/queue-23.9")) + json.loads(recorded("why/history-23.9"))
    return lambda cluster: next(ad for ad in ads if ad["ClusterId"] == cluster)


@pytest.mark.parametrize(
    ("changes", "later", "endings"),
    [
        ({}, 0, ["failed"]),
        ({"VacateReasonCode": 1011}, 0, ["evicted"]),
        ({"NumHolds": 6, "LastHoldReasonCode": 13}, 0, ["released"]),
        ({"VacateReasonCode": 0, "ExitCode": 3}, 0, ["retried"]),
        ({"NumShadowStarts": 4}, 0, []),
        ({}, 3600, []),
        ({"JobCoolDownExpiration": 2**31}, 3600, ["failed"]),
        ({"JobStatus": 2, "JobDisconnectedDate": 0}, 60, []),
        ({"NumHolds": 6, "LastHoldReasonCode": 1}, 0, []),
        ({"VacateReasonCode": 0, "ExitCode": 85, "SuccessCheckpointExitCode": 85}, 0, []),
    ],
)
def test_what_counts_as_restarting(job, changes, later, endings):
    ad = {**job(1), **changes}
    assert [found["ending"] for found in restarts([ad], [], ad["JobCurrentStartDate"] + later, Policy())] == endings


def tolls(host, victim, settings, spared=0):
    dump = "".join(f"{line}\n # at: /etc/condor/site.conf, line {n}\n" for n, line in enumerate(settings, 1))
    host.answer("condor_config_val -address", "# Configuration from schedd\n\n" + dump)
    good = Run("ap", "9.0", "bob", "/bin/x", "ep1", SUCCEEDED, victim["EnteredCurrentStatus"], 1)
    found = policy_tolls(host.survey(), SCHEDD, [{**victim, "ProcId": proc} for proc in range(5)], [good] * spared)
    return [[knob[0] for knob in toll["knobs"]] for toll in found]


def test_the_member_of_a_policy_that_fired_is_named_however_it_is_spelled(fake_host, job):
    settings = ["SYSTEM_PERIODIC_REMOVE = JobStatus == 5", f"SYSTEM_PERIODIC_REMOVE_Long = {POLICY}"]
    assert tolls(fake_host("cm"), job(2), settings) == [["SYSTEM_PERIODIC_REMOVE_Long"]]


def test_a_policy_that_most_jobs_pass_or_that_is_gone_is_not_reported(fake_host, job):
    assert tolls(fake_host("cm"), job(2), [f"SYSTEM_PERIODIC_REMOVE = {POLICY}"], spared=5) == []
    assert tolls(fake_host("cm"), job(2), [f"SYSTEM_PERIODIC_REMOVE = {POLICY}000"]) == []


def test_a_policy_is_found_by_its_own_wording(fake_host, job):
    settings = ["SYSTEM_PERIODIC_HOLD_A = A", 'SYSTEM_PERIODIC_HOLD_A_REASON = "too large"']
    settings += ["SYSTEM_PERIODIC_HOLD_B = B", 'SYSTEM_PERIODIC_HOLD_B_REASON = "too long"']
    assert tolls(fake_host("cm"), job(3), settings) == [["SYSTEM_PERIODIC_HOLD_B"]]


def test_a_jobs_own_policy_counts_only_if_the_site_wrote_it(fake_host, job):
    victim = {**job(2), "RemoveReason": "The job attribute PeriodicRemove expression 'Age > 2' evaluated to TRUE"}
    assert tolls(fake_host("cm"), victim, ["JOB_TRANSFORM_Age = SET PeriodicRemove Age > 2"]) == [["JOB_TRANSFORM_Age"]]
    assert tolls(fake_host("cm"), victim, ["JOB_TRANSFORM_Age = SET PeriodicRemove Size > 9"]) == []


@pytest.mark.parametrize(
    ("mode", "reason", "failed"),
    [
        (
            1,
            "failed to create ClassAd for Job 1.1 : Submit:-1:Parse error in expression:  \tRequestDisk = 1 + \t",
            True,
        ),
        (-1, "Failed to open factory submit digest : No such file or directory", True),
        (1, "via condor_hold (by user bob)", False),
        (1, "failed calibration (by user bob)", False),
        (2, "", False),
    ],
)
def test_a_factory_that_failed_is_told_from_one_that_was_held(mode, reason, failed):
    assert has_failed({"JobMaterializePaused": mode, "JobMaterializePauseReason": reason}) is failed


def test_the_sample_of_autoclusters_spans_the_queue():
    ads = [{"ClusterId": 1, "ProcId": proc, "JobStatus": 1, "AutoClusterId": proc} for proc in range(1001)]
    notable = notable_jobs(ads)
    assert (notable.autoclusters, len(notable.sample) <= 200, notable.sample[-1]) == (1001, True, "1.996")
    assert notable_jobs([]).sample == []


def test_the_shadows_complaints_come_without_its_claim(recorded):
    start, *_ = start_logs.shadow_starts(recorded("why/ShadowLog-23.9"), "/log/ShadowLog", {"1.0"})
    assert (start["job"], start["peer"]) == ("1.0", "ep2.pool.test")
    assert "Reconnect FAILED: Job not found at execution machine" in start["lines"][1]
    assert "0123456789abcdef" not in json.dumps(start)


@pytest.mark.parametrize(("age", "is_quoted"), [(5, True), (3600, False)])
def test_a_shadow_that_has_just_died_without_a_job_is_quoted_for_the_jobs_that_come_back(recorded, age, is_quoted):
    [start] = start_logs.shadow_starts(recorded("why/ShadowLog-no-job-23.9"), "/log/ShadowLog", {"1.0"})
    recording = yaml.load(recorded("changes/holds.yml"), yaml.CSafeLoader)
    ce1 = recording["hosts"]["ce1"]
    log = {"starts": [{**start, "at": ce1["taken_at"] - age}]}
    ce1["instances"][0]["sections"]["shadow_log"] = {"state": "present", "data": log}
    fleet = Fleet([Host(*pair) for pair in recording["hosts"].items()], recording["pools"])
    lines = [lines_of_failed_starts(pool, "ce1.pool.test", "ep9.pool.test", ["1.0"]) for pool in fleet.pools]
    assert ("According to /var/spool/condor/spool_version" in str(lines)) == is_quoted


@pytest.mark.parametrize(
    ("preempt", "how", "is_quoted"), [("True", "", True), ("False", "", False), ("True", "Failed to start", False)]
)
def test_preempt_is_quoted_for_jobs_that_come_back_without_a_reason(preempt, how, is_quoted):
    [pool] = Fleet([Host("ep1", host(f"PREEMPT = {preempt}"))]).pools
    alike = {"ending": "failed", "count": 1, "jobs": ["1.0"], "how": how, "machines": ["ep1.pool.test"]}
    assert ("PREEMPT = " in str(evidence_of_restarts(pool, "ap.pool.test", alike))) == is_quoted


def test_the_starters_complaints_leave_out_what_it_also_says_of_good_jobs(recorded):
    failed = recorded("why/StarterLog-23.9").replace("Initialized IO Proxy.", "Cannot write cgroup 79")
    good = failed.replace("Cannot find/execute", "Process exited, pid=80, status=0").replace("Failed to start", "")
    [start] = start_logs.starter_starts({"/log/StarterLog.slot1_1": failed, "/log/StarterLog.slot1_2": good}, set())
    assert (start["job"], start["peer"]) == ("1.0", "ap.pool.test")
    assert start["lines"][0].endswith(" Cannot find/execute USER_JOB_WRAPPER file /opt/site/w.sh")
    assert start_logs.starter_starts({"/log/StarterLog.slot1_1": failed}, {"2.0"}) == []


def test_a_schedd_that_is_too_busy_to_follow_after_a_change_gets_a_note(fake_host, job):
    cm = fake_host("cm")
    assert workloads.collect(cm.survey())["notes"] == []
    cm.answer("condor_q EnteredCurrentStatus >=", [job(2)] * MAX_OUTCOMES)
    notes = workloads.collect(cm.survey(changed_since=cm.now - 60))["notes"]
    assert "Too many jobs of ap.pool.test" in notes[0]


@pytest.mark.parametrize(("lost_after", "endings"), [(1, ["failed"]), (50, []), (0, []), (-5, [])])
def test_a_failed_start_is_not_taken_for_a_good_one_while_its_shadow_tries_to_reconnect(job, lost_after, endings):
    started = job(1)["JobCurrentStartDate"]
    ad = {**job(1), "JobStatus": 2, "JobDisconnectedDate": started + lost_after}
    assert [found["ending"] for found in restarts([ad], [], started + 60, Policy())] == endings
