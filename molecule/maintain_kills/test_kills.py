from functools import partial

from lab import wait_until
from verifier import campaigns
from verifier.campaigns import REBOOT, STATE, states, task_runs, tasks_file

NODES = ("ep1", "ep2", "ep3")
# The name of a task, or a phase in a node's record. Each run goes on from where the one before was killed.
KILLS = (
    *("closing", "Choose the nodes to work on", "Make sure that the node is closed", "Stop", "Start"),
    *("Wait until the node is back", "testing", "opening", "Look at the results", "List the hosts that changed"),
)


def record_has(pool, name, pattern):
    return pool[name].run(f"grep -qsE '{pattern}' {STATE}/batch/maintenance.json", check=False).ok


def has_got_to(pool, running, point):
    if point.islower():
        return any(record_has(pool, name, f'"phase": "{point}"') for name in NODES)
    return any(line.startswith("TASK") and point in line for line in running.output.splitlines())


def test_a_run_that_is_killed_at_any_step_can_be_run_again(pool, medic, tmp_path):
    campaign = {"medic_tasks": tasks_file(tmp_path, *REBOOT), "medic_campaign": "c1", "medic_max_closed": 2}
    # Eleven whole audits would double the time.
    campaign["medic_checks"] = "node.daemon_down"
    when_past_the_tasks = {}
    with campaigns.watched_stream(pool) as seen:
        for point in KILLS:
            with medic.started("maintain", limit="ep*", arguments=["-v"], **campaign) as running:
                wait_until(partial(has_got_to, pool, running, point), 240, point)
            for name in (name for name in NODES if record_has(pool, name, '"testing"|"c1": ')):
                when_past_the_tasks.setdefault(name, task_runs(pool, name))
        run = medic("maintain", limit="ep*", **campaign)

    assert (run.rc, states(run)) == (0, dict.fromkeys(NODES, "done"))
    assert (seen.most_out, seen.disturbed_jobs) == (2, ())
    assert {name: task_runs(pool, name) for name in NODES} == when_past_the_tasks
    assert {jobs for runs in when_past_the_tasks.values() for jobs in runs} == {0}
    assert not any(pool[name].exists(campaigns.DROPIN) for name in NODES)
