import re
from contextlib import ExitStack
from pathlib import Path

import pytest

from lab import wait_until
from verifier import campaigns
from verifier.campaigns import NOTE, REBOOT, START, STOP, closure, reason, running_job, states, task_runs, tasks_file

NEWER_SLOT = Path(__file__).parents[2] / "tests/recorded/jobs/partitionable-slot-25.14.txt"
SOON = {"maintenance_return_seconds": 15}


def test_a_new_program_and_the_tasks_edits_are_loaded_before_the_node_opens(pool, medic, tmp_path):
    master = pool["ep1"].run("pgrep -x condor_master").text
    like_an_rpm = {"ansible.builtin.shell": "cd /usr/sbin; cp condor_master new; mv new condor_master"}
    edit = {"ansible.builtin.shell": "echo 'Patched = 7' > /etc/condor/config.d/50-test.conf"}
    path = tasks_file(tmp_path, {**like_an_rpm, "when": "inventory_hostname == 'ep1'"}, edit)
    run = medic("maintain", limit="ep1,ep2", medic_tasks=path, medic_campaign="c1")
    assert (run.rc, states(run)) == (0, {"ep1": "done", "ep2": "done"})
    assert pool["ep1"].run("pgrep -x condor_master").text != master
    assert pool["ep2"].run("condor_config_val -startd Patched").text == "7"


def test_two_runs_at_once_share_the_cap(pool, medic, tmp_path):
    campaign = {"medic_tasks": tasks_file(tmp_path, *REBOOT), "medic_campaign": "c1", "medic_max_closed": 1}
    with campaigns.watched_stream(pool) as seen, ExitStack() as stack:
        both = [stack.enter_context(medic.started("maintain", limit=name, **campaign)) for name in ("ep1", "ep2")]
        runs = [running.finish() for running in both]
    assert [(run.rc, states(run)) for run in runs] == [(0, {"ep1": "done"}), (0, {"ep2": "done"})]
    assert (seen.most_out, seen.disturbed_jobs) == (1, ())


def test_a_node_that_does_not_come_back_stops_this_run_and_the_next(pool, medic, tmp_path):
    no_python = {"ansible.builtin.shell": "chmod -x /usr/bin/python3"}
    campaign = {"medic_campaign": "c1", "medic_max_closed": 3, "medic_thresholds": SOON, "limit": "ep*"}
    campaign["medic_checks"] = "node.daemon_down"
    stopped = {"ep1": "failed", "ep2": "not_started", "ep3": "not_started"}
    run = medic("maintain", medic_tasks=tasks_file(tmp_path, NOTE, STOP, no_python), **campaign)
    assert (run.rc, states(run)) == (2, stopped)
    assert "did not come back" in reason(run, "ep1")
    assert "failure" not in pool["ep1"].read(f"{campaigns.STATE}/batch/maintenance.json")

    campaign["medic_tasks"] = tasks_file(tmp_path, NOTE)
    # As after a restart of the collector.
    campaigns.drop_notice(pool, "ep1")
    assert states(medic("maintain", **campaign)) == stopped
    excused = medic("maintain", medic_maintenance="ep1,ep3", **campaign)
    assert (excused.rc, states(excused)) == (0, {"ep1": "not_started", "ep2": "done", "ep3": "not_started"})

    stopped["ep2"] = "done"
    campaigns.drop_notice(pool, "ep1")
    pool["ep1"].run(f"chmod +x /usr/bin/python3; {START['ansible.builtin.shell']}")
    assert states(medic("maintain", **campaign)) == stopped
    assert "FAILED" in closure(pool, "ep1")
    assert [task_runs(pool, name) for name in stopped] == [[0], [0], []]


def test_failing_tasks_a_failing_test_job_and_a_wrong_version(pool, medic, tmp_path):
    def failure(name, *tasks, **variables):
        path = tasks_file(tmp_path, *tasks)
        run = medic("maintain", limit=name, medic_tasks=path, medic_campaign=name, medic_max_closed=3, **variables)
        assert (run.rc, states(run)) == (2, {name: "failed"})
        return closure(pool, name)

    secret = {"name": "Patch $(it)", "ansible.builtin.shell": "echo hunter2 >&2; false", "no_log": True}
    assert failure("ep1", secret) == "campaign ep1; FAILED: the task 'Patch $ (it)' failed"
    (tmp_path / "test.sh").write_text("#!/bin/sh\nexit 3\n")
    assert "test job" in failure("ep2", NOTE, medic_test_user="alice", medic_test_script=tmp_path / "test.sh")
    assert "not 26" in failure("ep3", NOTE, medic_target_version="26")


def test_a_node_that_the_central_manager_cannot_match_stays_closed(pool, medic, tmp_path):
    """The node publishes the limits of 25.14, which a collector of 23.9 cannot evaluate."""
    if pool["cm"].version() >= (23, 10):
        pytest.skip("this collector reads them as they are meant")
    lines = re.findall(r"(?m)^(?:WithinResourceLimits|MappingMethod) = .*\n", NEWER_SLOT.read_text())
    settings = "".join([*lines, "STARTD_ATTRS = $(STARTD_ATTRS) MappingMethod\n"])
    upgrade = {"ansible.builtin.copy": {"content": settings, "dest": "/etc/condor/config.d/50-test.conf"}}
    tasks = tasks_file(tmp_path, upgrade, *REBOOT)
    run = medic("maintain", limit="ep1,ep2", medic_tasks=tasks, medic_campaign="c1", medic_max_closed=2)
    assert (run.rc, states(run)) == (2, {"ep1": "failed", "ep2": "not_started"})
    assert "Upgrade the central manager first" in closure(pool, "ep1")

    by_hand = medic("maintain", limit="ep1", medic_node_state="open")
    assert (by_hand.rc, states(by_hand)) == (2, {"ep1": "failed"})
    assert "WithinResourceLimits is an error" in reason(by_hand, "ep1")


def test_an_access_point_starts_its_schedd_again_after_a_kill(pool, medic, tmp_path):
    job = running_job(pool, "ep1", "job_lease_duration = 90")
    starter = pool["ep1"].run("pgrep -x condor_starter").text
    tasks = tasks_file(tmp_path, NOTE, {"ansible.builtin.command": "sleep 20"})
    campaign = {"medic_tasks": tasks, "medic_campaign": "c1", "medic_thresholds": {"maintenance_work_seconds": 20}}
    with medic.started("maintain", limit="ap", **campaign):
        wait_until(lambda: task_runs(pool, "ap"), 120, "the tasks")
        assert not pool["ap"].run("pgrep -x condor_schedd", check=False).ok
    wait_until(lambda: pool["ap"].run("condor_q", check=False).ok, 90, "the schedd")
    pool["ap"].wait_for_jobs(job, "JobStatus == 2 && NumShadowStarts == 2")
    assert pool["ep1"].run("pgrep -x condor_starter").text == starter


def test_a_node_that_has_lost_its_startd_keeps_no_closure(pool, medic):
    medic("maintain", limit="ep1", medic_node_state="closed", medic_reason="retired")
    assert "retired" in closure(pool, "ep1")
    pool["ep1"].configure("DAEMON_LIST = MASTER")
    wait_until(lambda: not pool["ep1"].run("pgrep -x condor_startd", check=False).ok, what="the startd to end")
    run = medic("maintain", limit="ep1", medic_node_state="open")
    assert (run.rc, states(run), pool["ep1"].exists(campaigns.DROPIN)) == (0, {"ep1": "open"}, False)
