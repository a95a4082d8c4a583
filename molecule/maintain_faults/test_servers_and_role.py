from verifier.campaigns import DROPIN, NOTE, REBOOT, STATE, closure, reason, running_job, states, task_runs

QUARANTINE = {
    "medic.htcondor.condor_repair": {"steps": [{"fix": "quarantine", "arguments": {"reason": "a test", "share": 1}}]}
}


def role(state):
    return {"ansible.builtin.include_role": {"name": "medic.htcondor.maintain"}, "vars": {"medic_node_state": state}}


def test_an_access_point_waits_for_long_leases_and_its_jobs_reconnect(pool, campaign):
    job, short = running_job(pool, "ep1"), running_job(pool, "ep1", "job_lease_duration = 120")
    refused = campaign(*REBOOT, limit="ap")
    assert (refused.rc, states(refused), task_runs(pool, "ap")) == (2, {"ap": "not_started"}, [])
    assert f"{short}.0" in reason(refused, "ap")

    pool["ap"].run(f"condor_rm {short}")
    starter = pool["ep1"].run("pgrep -ox condor_starter").text
    version = pool["ap"].config_value("CONDOR_VERSION")
    run = campaign(*REBOOT, limit="ap,cm", medic_target_version=version)
    assert (run.rc, list(states(run).items())) == (0, [("cm", "done"), ("ap", "done")])
    assert reason(run, "ap") == "1 running job reconnected"
    assert pool["ep1"].run("pgrep -x condor_starter").text == starter
    pool["ap"].wait_for_jobs(job, "JobStatus == 2 && NumShadowStarts > 1")
    assert f"0{job}.-1" in pool["ap"].read(f"{STATE}/batch/schedd-job_queue.log")


def test_the_role_leaves_a_quarantine_in_place(pool, medic):
    is_closed = {"ansible.builtin.command": "condor_config_val -startd MedicMaintenance"}
    tasks = [QUARANTINE, role("closed"), is_closed, NOTE, role("open")]
    run = medic.play({"hosts": "ep1", "serial": 1, "gather_facts": False, "tasks": tasks}, medic_test_user="alice")
    assert (run.rc, task_runs(pool, "ep1")) == (0, [0])
    assert closure(pool, "ep1") == "undefined"
    assert "a test" in pool["ep1"].run("condor_config_val -startd MedicQuarantine").text


def test_a_closure_that_was_purged_is_reported_until_the_node_is_closed_again(pool, medic):
    closing = {"limit": "ep1", "medic_node_state": "closed", "medic_reason": "new disks"}
    assert "-e medic_node_state=open" in medic("maintain", **closing).output
    pool["ep1"].run(f"rm {DROPIN}")
    checks = "node.*_closure,config.not_loaded"
    (finding,) = medic("audit", limit="ep1", medic_checks=checks).problems()
    assert (finding["check"], "new disks" in finding["details"][0]) == ("node.lost_closure", True)
    assert states(medic("maintain", **closing)) == {"ep1": "closed"}
    assert not medic("audit", limit="ep1", medic_checks=checks).findings()
