import pytest

from lab import wait_until
from verifier import campaigns
from verifier.campaigns import NOTE, REBOOT, closure, reason, running_job, states, task_runs, tasks_file

NODES = ("ep1", "ep2", "ep3")


@pytest.fixture(autouse=True)
def as_found(pool):
    yield
    campaigns.reset(pool)


def test_a_campaign_that_is_killed_loses_no_job_and_keeps_the_cap(pool, medic, tmp_path):
    listing = "cd /etc/condor; find . -type f | sort | xargs md5sum"
    before = pool["ep1"].run(listing).text
    campaign = {"medic_tasks": tasks_file(tmp_path, *REBOOT), "medic_campaign": "2027-01", "medic_max_closed": 2}
    with campaigns.watched_stream(pool) as seen:
        with medic.started("maintain", **campaign) as running:
            wait_until(lambda: "done, and open again" in running.output, 240, "the canary")
        run = medic("maintain", medic_test_user="alice", **campaign)

    assert (run.rc, states(run)) == (0, dict.fromkeys(NODES, "done"))
    assert [task_runs(pool, name) for name in pool.hosts] == [[], [], [0], [0], [0]]
    assert (seen.most_out, seen.disturbed_jobs) == (2, ())
    assert seen.finished_jobs > 5
    assert [test["result"] for test in run.report["tests"]] == ["passed"] * 2
    assert "Left alone: ap, cm." in run.output
    assert not run.problems()
    assert run.report["pools"][0]["cores"]["closed"] == 0
    reopenings = (event for event in run.report["events"] if "put it back in service" in event["what"])
    assert {each["host"] for event in reopenings for each in event["occurrences"]} == set(NODES)
    assert pool["ep1"].run(listing).text == before


def test_a_long_job_holds_up_no_other_node_and_the_next_run_goes_on(pool, medic, tmp_path):
    job = running_job(pool, "ep1")
    pool["ep3"].run("touch /tmp/patched")
    campaign = {
        "medic_tasks": tasks_file(tmp_path, NOTE),
        "medic_campaign": "2027-02",
        "medic_max_closed": 2,
        "medic_needed": "[test, '!', -e, /tmp/patched]",
        "limit": "ep*",
        "ansible_user": "admin",
    }
    plan = medic("maintain", check=True, **campaign)
    assert "1. ep2 (canary): empty" in plan.output
    assert f"2. ep1: would wait for 1 job: ap:{job}.0 (alice" in plan.output
    assert not any(pool[name].exists(campaigns.STATE) for name in NODES)

    run = medic("maintain", medic_wait=5, medic_reason='new "kernel"', **campaign)
    assert (run.rc, states(run)) == (0, {"ep2": "done", "ep1": "waiting", "ep3": "not_needed"})
    assert f"ap:{job}.0" in reason(run, "ep1")
    assert "There is no test job without medic_test_user" in run.output
    assert run.report["pools"][0]["closed"][0]["reason"] == "maintenance"
    assert closure(pool, "ep1") == 'new "kernel"'
    pool["ap"].wait_for_jobs(job, "JobStatus == 2 && NumShadowStarts == 1")

    pool["ap"].remove_jobs()
    run = medic("maintain", **campaign)
    assert (run.rc, states(run)) == (0, {"ep1": "done", "ep2": "done", "ep3": "not_needed"})
    assert [task_runs(pool, name) for name in NODES] == [[0], [0], []]
