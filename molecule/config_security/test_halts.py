"""Constants that let no job run, in a pool that has none."""

from contextlib import ExitStack

from mistakes import only

from lab import wait_until
from lab.ce import in_force

ON_THE_ACCESS_POINT = {
    "MAX_JOBS_RUNNING": "0",
    "START_VANILLA_UNIVERSE": "False",
    "APPEND_REQUIREMENTS": "false",
    "SYSTEM_PERIODIC_REMOVE": "TRUE",
}
ON_THE_NODES = {
    "ep1": "PREEMPT = True",
    "ep2": "SUSPEND_VANILLA = True\nWANT_SUSPEND = True\nCONTINUE = False",
    "ep3": "PREEMPT = True\nMAXJOBRETIREMENTTIME = 3600",
    "ep4": "PREEMPT = True\nWANT_SUSPEND = True",
}
LOOK_ALIKES = """
    MAX_JOBS_RUNNING = 1
    APPEND_REQUIREMENTS = false
    APPEND_REQ_VANILLA = true
    SYSTEM_PERIODIC_HOLD_Unlisted = true
    SYSTEM_PERIODIC_REMOVE = false
"""


def test_an_idle_pool_that_could_run_nothing(pool, medic):
    settings = "\n".join(f"{name} = {value}" for name, value in ON_THE_ACCESS_POINT.items())
    with in_force(pool["ap"], settings), pool["cm"].configured("NEGOTIATOR_JOB_CONSTRAINT = false", reconfig=False):
        findings = medic("audit", limit="cm,ap", medic_checks="pool.halted").problems()
    assert {(finding["host"], finding["subject"]) for finding in findings} == {
        ("cm", "NEGOTIATOR_JOB_CONSTRAINT"),
        *(("ap", name) for name in ON_THE_ACCESS_POINT),
    }


def test_with_a_waiting_job_it_stands_under_the_finding_about_that(pool, medic):
    host = pool["ap"]
    with in_force(host, "MAX_JOBS_RUNNING = 0"):
        host.submit()
        query = "condor_status -schedd -constraint 'MaxJobsRunning == 0'"
        wait_until(lambda: pool["cm"].ads(query), what="the limit in the schedd's ad")
        finding = only(medic("audit", limit="cm,ap", medic_checks="pool.halted,job.cannot_start").problems())
        host.remove_jobs()
    assert (finding["check"], only(finding["evidence"]["symptoms"])["check"]) == ("job.cannot_start", "pool.halted")


def test_look_alikes_let_a_job_run(pool, medic):
    host = pool["ap"]
    with in_force(host, LOOK_ALIKES):
        assert medic("audit", limit="cm,ap", medic_checks="pool.halted").report["verdict"] == "healthy"
        host.wait_for_jobs(host.submit())
        host.remove_jobs()


def test_nodes_on_which_no_job_lasts_beside_their_look_alikes(pool, medic):
    host = pool["ap"]
    with ExitStack() as stack:
        for name, policy in ON_THE_NODES.items():
            stack.enter_context(pool[name].configured(policy))
        # A job that is removed during its eviction can stay in the queue until its lease ends. So each starts only
        # once, and all go before the policies do.
        stack.callback(host.remove_jobs)
        once_on = 'requirements = Machine == "{}.pool.test" && NumShadowStarts =!= 1'
        findings = medic("audit", medic_checks="pool.halted").problems()
        jobs = {name: host.submit(once_on.format(name)) for name in ON_THE_NODES}
        host.wait_for_jobs(jobs["ep1"], "JobStatus == 1 && NumShadowStarts == 1 && LastRemoteHost =!= undefined")
        host.wait_for_jobs(jobs["ep2"], "TotalSuspensions > 0")
        for name in ("ep3", "ep4"):
            host.wait_for_jobs(jobs[name], "JobStatus == 2 && time() - JobStartDate > 12")
    assert {(each["host"], each["subject"]) for each in findings} == {("ep1", "PREEMPT"), ("ep2", "SUSPEND_VANILLA")}
