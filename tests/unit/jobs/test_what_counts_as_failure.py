"""From the ads of real jobs, the schedd's log and a node's journal to the runs that may blame a machine."""

import os

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.failing_machines import (
    since_release,
    with_logged_bounces,
)
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.runs import (
    EXITED,
    SUCCEEDED,
    runs_in_history,
    runs_in_queue,
)
from ansible_collections.medic.htcondor.plugins.module_utils.probes.node.ledger import released_at
from ansible_collections.medic.htcondor.plugins.module_utils.state.dropin import HEADER
from ansible_collections.medic.htcondor.plugins.module_utils.state.journal import STANDING, UNDONE, Journal


def runs_of(ad, logged_starts=0):
    runs = runs_in_queue([ad], "ap", ad["ServerTime"])
    job = {"job": f"{ad['ClusterId']}.{ad['ProcId']}", "seconds": 1, "status": 107}
    machine, last = ad["LastRemoteHost"].rpartition("@")[2], ad["JobCurrentStartDate"]
    return with_logged_bounces(
        runs, [("ap", {**job, "machine": machine, "at": last - ago}) for ago in range(logged_starts)]
    )


@pytest.fixture
def bouncing(recorded):
    return next(ad for ad in recorded("jobs/queue.json") if ad.get("NumShadowStarts") == 8)


@pytest.mark.parametrize("logged_starts", [0, 8])
def test_a_job_with_max_retries_is_one_failure(recorded, logged_starts):
    runs = runs_of(recorded("jobs/chosen-exits.json")["retried"], logged_starts)
    assert [(run.outcome, run.attempts, run.how) for run in runs] == [(EXITED, 1, "exit code 1")]


@pytest.mark.parametrize(
    "choice",
    [
        {"PeriodicVacate": True},
        {"VacateReasonCode": 1004},
        {"NumHolds": 8},
        {"ExitCode": 85, "SuccessCheckpointExitCode": 85},
        {"ExitCode": 3, "JobSuccessExitCode": 3},
    ],
)
def test_a_job_that_comes_back_by_its_owners_choice_blames_nobody(bouncing, choice):
    assert len(runs_of(bouncing, 8)) == 8
    assert runs_of({**bouncing, **choice}, 8) == []


@pytest.mark.parametrize(("exit_code", "outcome"), [(3, SUCCEEDED), (0, EXITED)])
def test_a_job_names_its_own_successful_exit_code(recorded, exit_code, outcome):
    ad = {**recorded("jobs/chosen-exits.json")["success_exit_code"], "ExitCode": exit_code}
    assert [run.outcome for run in runs_in_history([ad], "ap")] == [outcome]


@pytest.mark.parametrize(
    ("logged_starts", "ago", "failures"), [(8, -1, 0), (8, 3, 3), (0, -1, 0), (0, 3, 2), (0, 999, 8)]
)
def test_only_bounces_since_the_release_count(bouncing, logged_starts, ago, failures):
    released = {"ep3.pool.test": bouncing["JobCurrentStartDate"] - ago}
    assert sum(run.attempts for run in since_release(runs_of(bouncing, logged_starts), released)) == failures


def test_a_quarantine_ends_by_its_own_line_or_by_a_rollback(recorded, tmp_path):
    dropin, journal = tmp_path / "dropin.conf", Journal(str(tmp_path))
    assert released_at(journal) == 0
    run = journal.run("closed")
    record = run.begin("quarantine", "ep3", "", {"kind": "entry", "path": str(dropin)})
    run.mark([record], STANDING)
    os.utime(run.path, (100, 100))
    dropin.write_text(recorded("../formats/dropin-1-closed.conf"))
    assert released_at(journal) == 0
    dropin.write_text(HEADER)
    os.utime(dropin, (200, 200))
    assert released_at(journal) == 200
    run.mark([record], UNDONE)
    os.utime(run.path, (150, 150))
    assert released_at(journal) == 150
