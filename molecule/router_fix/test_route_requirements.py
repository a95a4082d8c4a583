from pathlib import Path

import pytest

from lab import wait_until
from lab.ce import CONFIG_DIR, ROUTER_LOG, in_force

PRIO = '+VO = "prio"'
POLICY = """
    SUBMIT_REQUIREMENT_NAMES = MinMemory HasProject
    SUBMIT_REQUIREMENT_MinMemory = 1024 <= TARGET.RequestMemory && (Site == "north")
    SUBMIT_REQUIREMENT_HasProject = Project isnt undefined
"""
AWKWARD = 'a "b" $(LOG) c\\d {{ 1 + 1 }} é'
# The packaged CE's hold, which comes after 30 minutes there.
HOLD = """
    PERIODIC_EXPR_INTERVAL = 1
    SYSTEM_PERIODIC_HOLD = JobStatus == 1 && Overdue =?= true && NumHolds is undefined
    SYSTEM_PERIODIC_HOLD_REASON = "HTCondor-CE held job due to no matching routes, route job limit, or route failure"
"""
OLD_ROUTES = """
    JOB_ROUTER_USE_DEPRECATED_ROUTER_ENTRIES = true
    JOB_ROUTER_ROUTE_NAMES = Entry Bracket
    JOB_ROUTER_ENTRIES = [ name = "Entry"; TargetUniverse = 5; Requirements = TARGET.VO =?= "prio"; set_Project = "a"; ]
    JOB_ROUTER_ROUTE_Bracket = [ TargetUniverse = 5; set_Project = "b"; ]
"""


@pytest.fixture
def remediate(medic):
    def run(**options):
        return medic("remediate", limit="ce", medic_checks="router.*", medic_fixes="route_requirements", **options)

    return run


def statuses(run):
    return {step["subject"]: step["status"] for step in run.report["remediation"]["steps"]}


def values(ce, cluster, *attributes):
    """As the batch schedd has them."""
    constraint = f"'RoutedFromJobId == \"{cluster}.0\"'"
    return ce.batch.run(f"condor_q -allusers -constraint {constraint} -af:t {' '.join(attributes)}").text.split("\t")


def local_job_is_refused(ce):
    description = "executable = /bin/true\nrequest_memory = 64\nqueue\n"
    submitted = ce.batch.run("condor_submit -", user="alice", stdin=description, check=False)
    return "Submit requirement MinMemory not met" in submitted.stderr


def test_waiting_jobs_run_the_policy_stays_and_rollback_restores_the_routes(ce, medic, remediate):
    with in_force(ce.batch, POLICY), in_force(ce, HOLD):
        routes = ce.run("condor_job_router_info -config").stdout
        running = ce.submit('request_memory = 2048\n+Site = "north"')
        prio = ce.submit(PRIO, spool=True)
        small, large = ce.submit("request_memory = 32 * RequestCpus"), ce.submit("request_memory = 4096")
        overdue, by_user = ce.submit("+Overdue = true"), ce.submit("hold = true")
        ce.wait_for_jobs(overdue, "JobStatus == 5")
        ce.wait_for_jobs(running)
        started = values(ce, running, "ClusterId", "JobStatus", "NumShadowStarts")

        planned = remediate(check=True)
        assert statuses(planned) == {"Local": "planned", "Prio": "refused"}
        assert '{"medic_route_values":{"Prio":{"Project":"VALUE"}}}' in str(planned.report["remediation"])
        assert ce.run(f"ls {CONFIG_DIR}").lines == ["40-routes.conf", "50-test.conf"]

        given = {"prio": {"Project": {"__ansible_unsafe": AWKWARD}}}
        fixed = remediate(medic_route_values=given)
        assert (fixed.rc, statuses(fixed), fixed.problems()) == (0, {"Local": "done", "Prio": "done"}, [])
        ce.wait_until_routed(prio, small, large, overdue, timeout=5)
        assert values(ce, prio, "RequestMemory", "Site", "Project") == ["1024", "north", AWKWARD]
        assert values(ce, small, "RequestMemory", "Project") == ["1024", "grid"]
        assert values(ce, large, "RequestMemory") == ["4096"]
        assert ce.run(f"condor_q {by_user} -af JobStatus").text == "5"
        assert local_job_is_refused(ce)
        assert statuses(remediate(medic_route_values=given)) == {}
        for cluster in (prio, small, overdue):
            ce.wait_for_jobs(cluster)

        assert medic("rollback", limit="ce", medic_run_id=fixed.report["run_id"], medic_fail_on="never").rc == 0
        assert ce.run("condor_job_router_info -config").stdout == routes
        ce.wait_until_refused(f"{ce.submit(PRIO)}.0")
        assert values(ce, running, "ClusterId", "JobStatus", "NumShadowStarts") == started


def test_old_routes_are_repaired_on_the_destination(ce, medic, remediate):
    if ce.version() >= (24, 10):
        pytest.skip("this version has no old-syntax routes")
    with in_force(ce.batch, POLICY), in_force(ce, OLD_ROUTES):
        clusters = [ce.submit(PRIO), ce.submit()]
        fixed = remediate()
        assert statuses(fixed) == {"Entry": "done", "Bracket": "done"}
        assert {ad["RequestMemory"] for ad in ce.wait_until_routed(*clusters, timeout=5).values()} == {1024}
        assert local_job_is_refused(ce)
        medic("rollback", limit="ce", medic_run_id=fixed.report["run_id"])
        assert "Medic" not in ce.batch.run("condor_config_val -schedd JOB_TRANSFORM_NAMES", check=False).stdout


def test_nothing_is_lowered_invented_or_installed_in_vain(ce, remediate):
    policy = """
        SUBMIT_REQUIREMENT_NAMES = Ceiling OnlyBob Floor
        SUBMIT_REQUIREMENT_Ceiling = RequestMemory <= 1000
        SUBMIT_REQUIREMENT_OnlyBob = Owner == "bob"
        SUBMIT_REQUIREMENT_Floor = RequestMemory >= 100
    """
    with in_force(ce.batch, policy):
        ce.submit(PRIO)
        ce.submit("request_memory = 4096", user="bob")
        run = remediate(medic_route_values={"Prio": {"Owner": "bob"}, "Local": {"RequestMemory": 50}})
        assert statuses(run) == {"Local": "refused"}
        (refusal,) = run.report["remediation"]["refusals"]
        assert "No route can meet OnlyBob" in refusal["reason"]
        assert "would still be refused: requirement Floor" in str(run.report["remediation"])
        assert ce.run(f"ls {CONFIG_DIR}").lines == ["40-routes.conf"]
        assert not ce.routed_jobs()


def test_a_throttle_is_found_and_lifted(ce, medic, remediate):
    """The router throttles after ten minutes of failures, so its clock starts that far behind and is then put right."""
    (library,) = Path("/usr/lib").glob("*/faketime/libfaketime.so.1")
    ce.write("/usr/lib/libfaketime.so.1", library.read_bytes())
    ce.write("/etc/router-clock", "-601")
    slow_clock = """
        JOB_ROUTER_ENVIRONMENT = "LD_PRELOAD=/usr/lib/libfaketime.so.1 FAKETIME_TIMESTAMP_FILE=/etc/router-clock \
            FAKETIME_NO_CACHE=1 NO_FAKE_STAT=1 DONT_FAKE_MONOTONIC=1"
    """
    policy = "SUBMIT_REQUIREMENT_NAMES = MinMemory\nSUBMIT_REQUIREMENT_MinMemory = RequestMemory >= 1024"
    with in_force(ce.batch, policy), in_force(ce, slow_clock):
        ce.stop_router()
        running = ce.submit("request_memory = 1024")
        cluster = ce.submit(f"{PRIO}\nrequirements = false", count=25)
        ce.start_router()
        ce.wait_until_refused(f"{cluster}.24")
        ce.wait_for_jobs(running)
        started = values(ce, running, "ClusterId", "JobStatus", "NumShadowStarts")
        ce.write("/etc/router-clock", "+0")
        spilled = f"grep -q 'src={cluster}.*route=Local.*failed to submit' {ROUTER_LOG}"
        wait_until(lambda: ce.run(spilled, check=False).ok, what="the jobs to spill into the next route")

        (throttled,) = medic("audit", limit="ce", medic_checks="router.throttled").problems()
        assert (throttled["subject"], throttled["evidence"]["spills_into"]) == ("Prio", {"Local": 25})

        fixed = remediate()
        assert statuses(fixed)["Prio"] == "done"
        assert fixed.findings(check="router.throttled") == []
        routed = ce.wait_until_routed(cluster, timeout=5)
        assert routed[f"{cluster}.0"]["RouteName"] == "Prio"
        assert values(ce, running, "ClusterId", "JobStatus", "NumShadowStarts") == started
        medic("rollback", limit="ce", medic_run_id=fixed.report["run_id"])
