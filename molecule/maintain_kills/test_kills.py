import pytest

from lab import wait_until
from verifier import campaigns
from verifier.campaigns import REBOOT, STATE, states, task_runs, tasks_file

NODES = ("ep1", "ep2", "ep3")
# A task's banner, or a phase in a node's record. Each run goes on from where the one before was killed.
KILLS = {
    "before the tasks": ["TASK*Choose the nodes to close", "closing", "waiting", "TASK*Make sure that the node"],
    "in the tasks": ["working", "TASK*Stop", "TASK*Start", "TASK*Wait until the node is back"],
    "after the tasks": ["testing", "opening", "TASK*Look at the results", "TASK*List the hosts that changed"],
}


def has_got_to(pool, running, point):
    if point.startswith("TASK*"):
        return any(line.startswith("TASK") and point[5:] in line for line in running.output.splitlines())
    in_phase = f"""grep -qs '"phase": "{point}"' {STATE}/batch/maintenance.json"""
    return any(pool[name].run(in_phase, check=False).ok for name in NODES)


@pytest.mark.parametrize("part", KILLS)
def test_a_run_that_is_killed_at_any_step_can_be_run_again(pool, medic, tmp_path, part):
    campaign = {"medic_tasks": tasks_file(tmp_path, *REBOOT), "medic_campaign": "c1", "medic_max_closed": 2}
    with campaigns.watched_stream(pool) as seen:
        for point in KILLS[part]:
            with medic.started("maintain", limit="ep*", arguments=["-v"], **campaign) as running:
                wait_until(lambda point=point, running=running: has_got_to(pool, running, point), 240, point)
        run = medic("maintain", limit="ep*", **campaign)

    assert (run.rc, states(run)) == (0, dict.fromkeys(NODES, "done"))
    assert (seen.most_out <= 2, seen.disturbed_jobs) == (True, ())
    for name in NODES:
        jobs_at_each_run = task_runs(pool, name)
        assert set(jobs_at_each_run) == {0}
        assert len(jobs_at_each_run) == 1 or part == "in the tasks"
        assert not pool[name].exists(campaigns.DROPIN)
