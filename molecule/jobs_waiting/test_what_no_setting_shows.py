"""A busy pool, a job that nothing explains, and jobs that only their schedd takes for running."""

import time

import pytest

from lab import wait_until

# Two of this pool's cycles, and the product's margin.
SETTLED = 16


def reasons(run):
    return {entry["reason"] for entry in run.report["pools"][0]["waiting"]}


def wait_until_settled():
    ripe = time.time() + SETTLED
    wait_until(lambda: time.time() > ripe, what="two cycles and the margin")


def test_a_pool_under_churn_has_nothing_unexplained(pool, site, audit):
    ap = pool["ap"]
    with site({"cm": "TWO_LIMIT = 2"}):
        ap.submit("request_cpus = 16\narguments = $RANDOM_INTEGER(1, 3)", count=200)
        ap.submit("request_cpus = 8\narguments = 2\nconcurrency_limits = two", count=200, user="bob")
        ap.submit("request_cpus = 32\narguments = 1\npriority = -5", count=50)
        wait_until_settled()
        for _ in range(2):
            run = audit(limit="cm")
            assert reasons(run) <= {"pool_busy", "concurrency_limit", "recent"}
            assert reasons(run)
            assert not run.problems()


def test_a_job_beside_a_free_slot_is_a_warning_with_the_evidence(pool, site, audit):
    ending = f"STARTD.DAEMON_SHUTDOWN = CurrentTime > {int(time.time()) + 3600}"
    with site({"ep1": ending, "ep2": ending, "cm": "NEGOTIATOR_TRIM_SHUTDOWN_THRESHOLD = 7200"}):
        cluster = pool["ap"].submit()
        wait_until_settled()
        run = audit()
    (finding,) = run.problems()
    assert (finding["check"], finding["host"], finding["subject"]) == ("job.unexplained", "ap", f"{cluster}.0")
    assert "ep1 and ep2" in " ".join(finding["details"])
    assert "NEGOTIATOR_TRIM_SHUTDOWN_THRESHOLD = 7200" in " ".join(finding["details"])
    assert reasons(run) == {"unexplained"}


def test_a_ceiling_below_every_slots_weight_starts_nothing(pool, site, audit):
    with site({}):
        pool["cm"].run("condor_userprio -setceil bob@pool.test 3")
        try:
            pool["ap"].submit(user="bob")
            wait_until_settled()
            run = audit()
        finally:
            pool["cm"].run("condor_userprio -setceil bob@pool.test -1")
    assert reasons(run) == {"quota"}
    assert [(finding["check"], finding["host"]) for finding in run.problems()] == [("job.cannot_start", "cm")]


def test_a_pool_that_suspends_every_job_is_not_healthy(pool, site, audit):
    ap, always = pool["ap"], "WANT_SUSPEND = True\nSUSPEND = True\nPOLLING_INTERVAL = 1\n"
    with site({"ep1": f"{always}CONTINUE = False", "ep2": f"{always}CONTINUE = KeyboardIdle < 0"}):
        for node in ("ep1", "ep2"):
            ap.submit(f'requirements = Machine == "{node}.pool.test"')
        query = "condor_q -allusers -constraint 'JobStatus == 7 && LastSuspensionTime < time() - 1' -af ClusterId"
        wait_until(lambda: len(ap.run(query).lines) == 2, what="both jobs to be suspended")
        run = audit()
    (finding,) = run.problems()
    assert (finding["check"], finding["host"]) == ("job.suspended", "ep1")


def test_jobs_that_wait_for_their_shadows_do_no_work(pool, site, audit):
    ap = pool["ap"]
    try:
        with site({"ap": "JOB_START_COUNT = 1\nJOB_START_DELAY = 100000"}):
            ap.submit(count=3)
            late = "JobStatus == 2 && RemoteHost =?= undefined && EnteredCurrentStatus < time() - 1"
            wait_until(lambda: len(ap.run(f"condor_q -allusers -constraint '{late}' -af ProcId").lines) >= 2, what=late)
            run = audit()
    finally:
        # A reconfig leaves the timer for the next start as it is.
        old = ap.run("pgrep -x condor_schedd").text
        ap.run("condor_restart -fast -schedd")
        wait_until(lambda: ap.run("pgrep -x condor_schedd", check=False).text not in ("", old), what="a new schedd")
        wait_until(lambda: ap.run("condor_q", check=False).ok, what="the schedd's answer")
    (finding,) = run.problems()
    assert (finding["check"], finding["host"]) == ("schedd.start_delay", "ap")


def test_the_node_is_believed_where_a_job_has_no_starter(pool, site, audit):
    ap, ep1 = pool["ap"], pool["ep1"]
    with site({}):
        lost, other = (ap.submit(f'requirements = Machine == "{node}.pool.test"') for node in ("ep1", "ep2"))
        ap.wait_for_jobs(lost)
        ap.wait_for_jobs(other)
        wait_until(lambda: ep1.run("pgrep -u alice -x sleep", check=False).ok, what="the job on ep1")
        # A frozen shadow cannot notice, as one that has not yet been started again cannot.
        shadows = " ".join(ap.run("pgrep -x condor_shadow").lines)
        ap.run(f"kill -STOP {shadows}")
        ep1.run("kill -KILL $(pgrep ^condor_) $(pgrep -u alice -x sleep)")
        try:
            run = audit()
            assert ap.run("condor_q -allusers -af JobStatus").lines == ["2", "2"]
        finally:
            ap.run(f"kill -CONT {shadows}")
            # Its shadow would wait for the dead starter until the lease ends.
            ap.run(f"condor_rm {lost}; condor_rm -forcex {lost}", check=False)
            ep1.start_condor()
            pool.wait_until_whole()
    assert run.report["pools"][0]["jobs"] == {"running": 1, "disconnected": 1, "idle": 0, "held": 0}


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"ep1": 'START = TARGET.Project != "banned"'}, [("warning", "START")]),
        ({"ep1": 'START = TARGET.Owner == "carol"'}, [("info", "START")]),
        ({"ep1": "START = TARGET.RequestCpus > 8"}, []),
        ({"cm": 'NEGOTIATOR_SLOT_CONSTRAINT = Machine != "ep1.pool.test"'}, [("info", "NEGOTIATOR_SLOT_CONSTRAINT")]),
    ],
)
def test_a_node_that_runs_nothing_beside_a_full_one(pool, site, medic, settings, expected):
    ap = pool["ap"]
    with site(settings):
        ap.wait_for_jobs(ap.submit('request_cpus = 32\nrequirements = Machine == "ep2.pool.test"'))
        ap.wait_for_jobs(ap.submit(), "JobStatus == 1 && LastRejMatchTime > 0 && time() - QDate > 1")
        run = medic("audit", medic_checks="pool.unused_node", medic_thresholds={"stuck_after": 1})
    assert reasons(run) == {"pool_busy"}
    assert [(each["severity"], each["subject"]) for each in run.findings(host="ep1")] == expected
    assert all("50-test.conf" in " ".join(each["details"]) for each in run.findings())
