"""From a real schedd's ads to the words."""

import json

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.holds import group_holds
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.queries import Schedd
from ansible_collections.medic.htcondor.plugins.module_utils.probes.why.job_ads import record_of
from ansible_collections.medic.htcondor.plugins.plugin_utils.why import job_answers

SCHEDD = Schedd("ap.pool.test", "cm.pool.test", {"Name": "ap.pool.test"})


@pytest.fixture
def job(recorded, fake_host):
    ads = json.loads(recorded("why/queue-23.9")) + json.loads(recorded("why/history-23.9"))
    survey = fake_host("cm").survey()

    def record(cluster, **changes):
        return record_of(survey, SCHEDD, {**next(ad for ad in ads if ad["ClusterId"] == cluster), **changes}, True)

    return record


def test_a_missing_input_is_the_users_and_needs_no_visit_to_the_node(job):
    answer = job_answers.held(job(6), None)
    assert (answer.reason, answer.who, answer.command) == ("transfer", "user", "condor_release -name ap.pool.test 6.0")
    assert "/nope" in answer.evidence[0]
    assert job_answers.suspected_machine(job(6)) == ""


def test_a_full_disk_on_the_node_is_the_administrators(job):
    held = job(6, HoldReason="Transfer input files failure at execution point: (errno 28) No space left on device")
    assert (job_answers.held(held, None).who, job_answers.suspected_machine(held)) == ("administrator", "ep1.pool.test")


def test_a_hold_for_memory_offers_a_request_that_would_do(job):
    reason = "Job has gone over cgroup memory limit of 128 megabytes. Last measured usage: 300 megabytes."
    answer = job_answers.held(job(3, HoldReasonCode=34, HoldReason=reason), None)
    assert answer.evidence[0] == "It requested 64.0 MiB, got 128.0 MiB and used 300.0 MiB when last measured."
    assert answer.command.startswith("condor_qedit -name ap.pool.test 3.0 RequestMemory 512 && condor_release")


def test_a_disconnection_of_an_earlier_start_is_forgotten(job):
    assert job_answers.running(job(1, JobStatus=2)).reason == "disconnected"
    assert job_answers.running(job(1, JobStatus=2, JobCurrentStartDate=2**31)).reason == "running"


def test_a_job_that_waits_for_its_shadow_is_not_said_to_run_on_the_access_point(job):
    assert "has yet to start it" in job_answers.running(job(6, JobStatus=2, JobUniverse=5)).summary
    assert "has been running" in job_answers.running(job(6, JobStatus=2, JobUniverse=12)).summary


def test_ended_jobs(job):
    assert job_answers.completed(job(4)).reason == "succeeded"
    failed = job_answers.completed(job(9, Err="it's; rm x"))
    assert (failed.reason, failed.command) == ("failed", "tail '/home/carol/it'\"'\"'s; rm x'")
    assert job_answers.removed(job(2)).reason == "site_policy"


def test_an_ended_job_that_does_not_leave_the_queue_is_told_so(job):
    stuck = job(2, EnteredCurrentStatus=1000, ServerTime=2000)
    assert "condor_rm -name ap.pool.test 2.0 -forcex" in " ".join(job_answers.removed(stuck).evidence)
    assert "-forcex" not in " ".join(job_answers.removed({**stuck, "in_queue": False}).evidence)


def test_a_secret_in_a_policy_or_a_url_stays_on_the_node(job):
    fired = "The system macro SYSTEM_PERIODIC_HOLD expression 'Ticket != \"x9Qz7LmP4vRt2Kw8\"' evaluated to TRUE"
    assert "x9Qz" not in json.dumps(job(3, HoldReason=fired))
    assert "x9Qz" not in json.dumps(job(3, HoldReason=fired.partition("' evaluated")[0]))
    storm = [{"ClusterId": 3, "ProcId": 0, "HoldReasonCode": 26, "HoldReason": fired}]
    assert "x9Qz" not in json.dumps(group_holds(storm, 1, 60))
    assert "s3cret" not in json.dumps(job(6, HoldReason="cannot fetch https://bob:s3cret@example.org/in"))
