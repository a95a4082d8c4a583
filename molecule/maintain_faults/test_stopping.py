from lab import wait_until
from verifier.campaigns import DROPIN, NOTE, closure, reason, running_job, states, task_runs, tasks_file

UNDISTURBED = "JobStatus == 2 && NumShadowStarts == 1"


def test_a_failed_canary_stays_closed_until_a_person_opens_it(pool, medic, campaign):
    job = running_job(pool, "ep2")
    wrapper = {"ansible.builtin.shell": "chown root /var/lib/condor/execute"}
    try:
        run = campaign(NOTE, wrapper, medic_max_closed=2)
        assert (run.rc, states(run)) == (2, {"ep1": "failed", "ep2": "not_started"})
        assert "files.daemon_path" in reason(run, "ep1")
        assert (bool(closure(pool, "ep1")), closure(pool, "ep2")) == (True, "")
        pool["ap"].wait_for_jobs(job, UNDISTURBED)
    finally:
        pool["ep1"].run("chown condor /var/lib/condor/execute")

    again = campaign(NOTE, medic_max_closed=2)
    assert (again.rc, states(again)) == (2, {"ep1": "failed", "ep2": "not_started"})
    assert (task_runs(pool, "ep1"), pool["ep2"].exists(DROPIN)) == ([0], False)

    opened = medic("maintain", limit="ep1", medic_node_state="open", medic_test_user="alice")
    assert (opened.rc, states(opened), closure(pool, "ep1")) == (0, {"ep1": "open"}, "")
    assert opened.report["tests"][0]["result"] == "passed"


def test_a_purged_closure_stops_the_tasks(pool, medic, tmp_path):
    running_job(pool, "ep1")
    with medic.started("maintain", limit="ep1", medic_tasks=tasks_file(tmp_path, NOTE), medic_campaign="c1") as running:
        wait_until(lambda: "ep1: closed" in running.output, 120, "the closure")
        pool["ep1"].run(f"rm {DROPIN}")
        pool["ap"].remove_jobs()
        run = running.finish()
    assert (run.rc, states(run), task_runs(pool, "ep1")) == (2, {"ep1": "failed"}, [])
    assert f"file {{ '{DROPIN}': }}" in reason(run, "ep1")
    assert closure(pool, "ep1") == ""


def test_a_node_closed_by_hand_fills_the_cap_and_outlasts_a_rollback(pool, medic, campaign):
    forgotten = {"closure_forgotten_seconds": 0}
    closed = medic("maintain", limit="ep2", medic_node_state="closed", medic_reason="fan", medic_thresholds=forgotten)
    assert (closed.rc, states(closed)) == (0, {"ep2": "closed"})
    assert closed.problems(check="node.forgotten_closure", host="ep2")

    run = campaign(NOTE, limit="ep1")
    assert (run.rc, states(run), task_runs(pool, "ep1")) == (2, {"ep1": "not_started"}, [])
    assert "ep2 (closed: fan)" in run.output

    medic("rollback", limit="ep2")
    pool["ep2"].restart_condor()
    wait_until(lambda: pool["ep2"].run("condor_who -quick | grep STARTD_Addr", check=False).ok, 60, "the startd")
    assert closure(pool, "ep2") == "fan"
