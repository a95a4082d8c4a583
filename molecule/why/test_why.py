"""why.yml on one pool that has a job in every state."""

import json
import re
from pathlib import Path
from types import SimpleNamespace

import jsonschema
import pytest

from lab import wait_until
from lab.ce import compute_entrypoint

SCHEMA = json.loads((Path(__file__).parents[2] / "meta/schemas/why.schema.json").read_text())
CLOSED = "HasCVMFS = False\nSTARTD_ATTRS = $(STARTD_ATTRS) HasCVMFS\nSTART = HasCVMFS\nSITE_PASSWORD = hunter2hunter2"
DAG = "JOB first {}.sub\nJOB second held.sub\nPARENT first CHILD second\n"


def on(machine):
    return f'requirements = Machine == "{machine}.pool.test"\n'


def submit_dag(ap, first_node):
    ap.write(f"/home/carol/{first_node}.dag", DAG.format(first_node), owner="carol")
    return re.findall(r"to cluster (\d+)", ap.run_submit(f"condor_submit_dag -f {first_node}.dag", user="carol").text)[
        0
    ]


@pytest.fixture(scope="module")
def jobs(pool):
    ap, jobs = pool["ap"], SimpleNamespace()
    # If the schedd and the negotiator first call each other at the same moment, both wait for 20 s.
    ap.run("condor_reschedule")
    with pool["ep2"].configured("USER_JOB_WRAPPER = /opt/site/wrapper.sh"), pool["ep3"].configured(CLOSED):
        ap.run("install -d -o alice /srv/work")
        jobs.unshared = ap.submit(on("ep1") + "initialdir = /srv/work")
        ap.wait_for_jobs(jobs.unshared, "JobStatus == 5")
        jobs.running = ap.submit(on("ep1"), user="bob", count=2)
        jobs.restarting = ap.submit(on("ep2"))
        ap.write("/home/carol/held.sub", "executable = /bin/true\nhold = true\nqueue\n", owner="carol")
        ap.write("/home/carol/failing.sub", "executable = /bin/false\nuniverse = local\nqueue\n", owner="carol")
        jobs.held_dag, jobs.failed_dag = submit_dag(ap, "held"), submit_dag(ap, "failing")
        jobs.on_closed = ap.submit(on("ep3"))
        # A job counts as running before its node has taken it, and may yet come back.
        wait_until(lambda: len(pool["ep1"].run("pgrep -u bob -x sleep", check=False).lines) == 2, 90, "bob's jobs")
        in_the_collector = "condor_status -submitters -constraint 'Name == \"bob@pool.test\"' -af RunningJobs"
        wait_until(lambda: ap.run(in_the_collector).text == "2", 90, "the schedd to report them")
        jobs.in_turn = ap.submit(on("ep1"), count=3)
        jobs.removed = ap.submit("hold = true")
        ap.run(f"condor_rm {jobs.removed}", user="alice")
        wait_until(lambda: ap.run(f"condor_history {jobs.failed_dag} -af ProcId").text, 120, "the DAG to fail")
        ap.wait_for_jobs(jobs.restarting, "NumShadowStarts >= 3")
        yield jobs
        ap.remove_jobs()


@pytest.fixture
def why(medic, jobs):
    def ask(*options, **variables):
        as_typed = [f"-emedic_{name}={value}" for name, value in variables.items()]
        run = medic("why", arguments=[*options, *as_typed])
        assert run.rc == 0, run.output
        answer = run.read("why.json")
        jsonschema.validate(answer, SCHEMA)
        assert answer["summary"] in run.output
        text = "\n".join([answer["summary"], *answer["evidence"], answer["advice"]])
        return SimpleNamespace(**answer, text=text, output=run.output)

    return ask


def test_a_job_in_its_turn_is_told_who_is_ahead_and_no_other_node_is_visited(why, jobs):
    answer = why("-v", job=f"{jobs.in_turn}.2")
    assert (answer.state, answer.reason) == ("idle", "pool_busy")
    assert "2 jobs of bob" in answer.text
    assert "among alice's own" in answer.text
    visited = set(re.findall(r"\(item=(\w+)\)", answer.output))
    assert {"ap"} <= visited <= {"ap", "cm", "ep1"}


def test_a_job_in_its_turn_is_told_why_it_takes_no_free_core(why, pool):
    job = pool["ap"].submit('requirements = Machine != "ep2.pool.test"')
    try:
        answer = why(job=f"{job}.0")
    finally:
        pool["ap"].run(f"condor_rm {job}")
    assert answer.reason == "pool_busy"
    assert "There is room on ep3, but START refuses this job there:\nHasCVMFS is false." in answer.text


def test_an_idle_job_gets_the_audits_reason_with_file_and_line(why, jobs, medic):
    answer = why(job=f"ap:{jobs.on_closed}.0")
    [account] = medic("audit", medic_fail_on="never").report["pools"]
    [entry] = [entry for entry in account["waiting"] if entry["example"] == f"{jobs.on_closed}.0"]
    assert answer.reason == entry["reason"] == "slots_closed"
    assert "START = HasCVMFS (/etc/condor/config.d/" in answer.text


def test_a_failed_start_comes_with_both_logs(why, jobs):
    answer = why(job=jobs.restarting)
    assert answer.reason == "start_fails"
    assert "Cannot find/execute USER_JOB_WRAPPER" in answer.text
    assert "ShadowLog on ap" in answer.text
    assert "The administrator can change this" in answer.advice


def test_a_running_job_by_its_global_id(why, jobs, pool):
    answer = why(job=pool["ap"].run(f"condor_q {jobs.running}.1 -af GlobalJobId").text)
    assert (answer.state, answer.reason) == ("running", "running")
    assert "ep1.pool.test" in answer.summary


def test_a_hold_that_the_sites_setting_caused_is_not_the_users_to_mend(why, jobs):
    answer = why(job=jobs.unshared)
    assert (answer.state, answer.reason) == ("held", "cannot_start")
    assert "FILESYSTEM_DOMAIN = pool.test (/etc/condor/config.d/" in answer.text
    assert "The administrator can change this" in answer.advice


def test_a_removed_job(why, jobs):
    answer = why(job=f"{jobs.removed}.0")
    assert answer.state == "removed"
    assert "by user alice" in answer.text


def test_a_dag_is_followed_to_its_held_node(why, jobs):
    answer = why(job=jobs.held_dag)
    assert "held up by its node first" in answer.summary
    assert "Run: condor_release -name ap.pool.test " in answer.advice


def test_a_dag_that_failed_names_its_node(why, jobs):
    answer = why(job=jobs.failed_dag)
    assert (answer.state, answer.reason) == ("completed", "failed")
    assert "its node first" in answer.summary
    assert "exit code 1" in answer.summary


def test_an_unknown_job_is_told_where_it_was_looked_for(medic, jobs):
    run = medic("why", medic_job="9999.0")
    assert run.rc != 0
    assert "history of ap.pool.test" in " ".join(run.output.split())
    assert not (run.report_dir / "why.json").exists()


def test_a_routed_job_is_followed_and_its_id_may_be_ambiguous(why, medic, pool):
    with compute_entrypoint(pool["ap"]) as ce:
        cluster = ce.submit('+VO = "prio"\nrequest_cpus = 64')
        copy = ce.wait_until_routed(cluster)[f"{cluster}.0"]
        ce.wait_for_jobs(cluster, "RoutedToJobId isnt undefined")
        global_id = ce.run(f"condor_q {cluster} -af GlobalJobId").text
        ambiguous, answer = medic("why", medic_job=f"{cluster}.0"), why(job=global_id)
    assert ambiguous.rc != 0
    assert global_id in ambiguous.output
    assert f"by the route Prio, and became job {copy['ClusterId']}.0" in answer.summary
    assert (answer.state, answer.reason) == ("idle", "no_such_slot")


def test_a_closed_machine_and_how_it_differs_from_its_peers(why, pool):
    answer = why(machine="slot1@EP3.pool.test", compare="peers")
    assert (answer.subject, answer.state, answer.reason) == ("ep3", "closed", "policy")
    differences = {difference["name"]: difference for difference in answer.differences}
    assert sorted(differences) == ["HasCVMFS", "SITE_PASSWORD", "START", "STARTD_ATTRS"]
    assert differences["START"]["source"].endswith(":3 on ep3")
    assert "hunter2" not in answer.output + json.dumps(answer.differences)


def test_a_busy_machine_beside_another(why):
    answer = why(machine="ep1", compare="ep2")
    assert answer.state == "busy"
    [difference] = answer.differences
    assert (difference["name"], difference["value"]) == ("USER_JOB_WRAPPER", None)
