"""On the recorded access point job 1.0 runs, 2.0 is idle, 3.0 is spooled, and 4.0 is a held parallel job."""

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.model.steps import Skipped
from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import Refused

CONTACT = "/var/spool/condor/4/0/cluster4.proc0.subproc0/contact"
IDLE_JOB = {"schedd": "ap.pool.test", "jobs": ["2.0"]}
SUSPECT = {"share": 0.1, "reason": "It failed 9 jobs"}
ASLEEP = {"machine": "ep.pool.test", "period": 3600, "since": 1700000000}


def settings_of(change):
    return {setting.name: setting.value for entry in change.entries for setting in entry.settings}


def test_prefer_online_builds_on_the_sites_rank(fake_host):
    host = fake_host("cm")
    host.configure("NEGOTIATOR.NEGOTIATOR_PRE_JOB_RANK = Memory")
    [(name, rank)] = settings_of(host.apply("prefer_online")).items()
    assert name == "NEGOTIATOR.NEGOTIATOR_PRE_JOB_RANK"
    assert f"$({name})" in rank and "MY.Offline" in rank
    assert host.plan("prefer_online") == []


def test_prefer_online_refuses_a_host_without_a_negotiator(fake_host):
    with pytest.raises(Refused, match="no negotiator is running"):
        fake_host("ep").prepare("prefer_online")


def test_wake_backoff_limits_the_offers_of_an_offline_machine(fake_host):
    host = fake_host("cm")
    host.answer("condor_status Offline", [{"Name": "slot1@ep.pool.test"}])
    constraint = settings_of(host.apply("wake_backoff", **ASLEEP))["NEGOTIATOR_SLOT_CONSTRAINT"]
    assert constraint.startswith("($(NEGOTIATOR_SLOT_CONSTRAINT:true)) && ")
    assert '"ep.pool.test"' in constraint and "% 3600" in constraint
    assert host.plan("wake_backoff", **ASLEEP) == []


def test_wake_backoff_skips_a_machine_that_is_up(fake_host):
    with pytest.raises(Skipped, match="has been up since the audit"):
        fake_host("cm").prepare("wake_backoff", **ASLEEP)


def test_wake_backoff_refuses_a_name_that_is_an_expression(fake_host):
    with pytest.raises(Refused, match="is not a host name"):
        fake_host("cm").prepare("wake_backoff", **{**ASLEEP, "machine": 'ep" || true'})


def test_quarantine_closes_the_slots_and_leaves_the_sites_start(fake_host):
    host = fake_host("ep")
    settings = settings_of(host.apply("quarantine", **SUSPECT))
    assert settings["SLOT_TYPE_1_START"].startswith("$(MEDIC_QUARANTINE_ADMITS) && ")
    assert "START" not in settings
    assert host.plan("quarantine", **SUSPECT) == []


def test_quarantine_refuses_the_pools_only_machine(fake_host):
    host = fake_host("ep")
    host.answer("condor_status", [{"Machine": "ep.pool.test"}])
    with pytest.raises(Refused, match="at most 0 of the pool's 1 machines"):
        host.prepare("quarantine", **SUSPECT)


def test_unstick_job_has_the_schedd_forget_the_host_of_an_idle_job(fake_host):
    host = fake_host("ap")
    host.answer("condor_q CurrentHosts", "ClusterId = 2\nProcId = 0\nJobPrio = 5\n")
    host.answer("condor_qedit")
    host.answer("condor_reschedule")
    host.apply("unstick_job", **IDLE_JOB)
    [edit] = [call for call in host.asked if "condor_qedit" in call]
    assert "JobStatus == 1" in edit and edit.endswith("Matched=false JobPrio=5 CurrentHosts=0")


def test_unstick_job_keeps_a_job_away_from_a_machine(fake_host):
    assert fake_host("ap").plan("unstick_job", **IDLE_JOB, avoid="ep.pool.test") == [
        "keep the idle job 2.0 away from ep.pool.test for 6 h, by editing Requirements"
    ]


def test_unstick_job_leaves_a_job_that_is_not_stuck(fake_host):
    assert fake_host("ap").plan("unstick_job", **IDLE_JOB) == []


def test_unstick_job_refuses_what_is_no_job_id(fake_host):
    with pytest.raises(Refused, match="is not a job id"):
        fake_host("ap").prepare("unstick_job", schedd="ap.pool.test", jobs=["2.0 || true"])


@pytest.fixture
def with_contact_file(fake_host):
    host = fake_host("ap")
    host.write(CONTACT, "0 ep.pool.test 4444 alice /scratch 1700000000\n", owner="alice")
    return host


def test_clear_contact_sets_the_file_of_a_held_job_aside(with_contact_file):
    [line] = with_contact_file.plan("clear_contact", job="4.0")
    assert line.startswith(CONTACT) and line.endswith("once the job's starters are gone")
    with_contact_file.remove(CONTACT)
    assert with_contact_file.plan("clear_contact", job="4.0") == []


def test_clear_contact_refuses_a_running_job(with_contact_file):
    with_contact_file.answer("condor_q JobUniverse", [{"ClusterId": 4, "JobStatus": 2}])
    with pytest.raises(Refused, match="no fix ends a run"):
        with_contact_file.prepare("clear_contact", job="4.0")
