"""smoke.yml on real daemons. ep1 has a GPU, ep2 prefers alice's jobs to all others, and ep3 is closed."""

import json
from contextlib import ExitStack, contextmanager

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.smoke.submitting import FREE_SLOT

from lab import wait_until
from lab.ce import in_force

WRAPPER = "USER_JOB_WRAPPER = /opt/site/wrapper.sh"
MORE_ROUTES = """
    JOB_ROUTER_ROUTE_NAMES = Token Prio Packaged Local
    JOB_ROUTER_ROUTE_Token @=end
      UNIVERSE vanilla
      REQUIREMENTS AuthTokenIssuer =?= "https://issuer.example.org"
    @end
    JOB_ROUTER_ROUTE_Packaged @=end
      UNIVERSE vanilla
      REQUIREMENTS regexp("^long", queue_name) && maxWallTime > 60
      SET Requirements True
    @end
"""
NEEDS_PROJECT = """
    SUBMIT_REQUIREMENT_NAMES = Sized HasProject
    SUBMIT_REQUIREMENT_Sized = RequestMemory > 0
    SUBMIT_REQUIREMENT_HasProject = Project =!= undefined
    SUBMIT_REQUIREMENT_HasProject_REASON = "Say what you work on."
"""
LEFTOVERS = """
    find /tmp /var/lib/condor/execute -maxdepth 1 '(' -name 'htcondor-medic-*' -o -name 'ansible_*' ')'
    find /var/spool /var/lib/condor* -name 'medic-*'
    pgrep -af '[m]edic-test' || true
    if pgrep -x condor_schedd >/dev/null; then condor_q -allusers -constraint MedicTestJob -af ClusterId; fi
"""


def results(run):
    return {(test["host"], test["subject"]): (test["how"], test["result"]) for test in run.report["tests"]}


def reason(run, host):
    return next(test["reason"] for test in run.report["tests"] if test["host"] == host)


def leftovers(pool):
    return [f"{name}: {line}" for name, host in pool.hosts.items() for line in host.run(LEFTOVERS).lines]


@contextmanager
def changed(host, script, undo):
    host.run(script)
    try:
        yield
    finally:
        host.run(undo)


def wait_for_slot(pool, machine, constraint):
    query = f"""condor_status -constraint 'PartitionableSlot && Machine == "{machine}.pool.test" && {constraint}'"""
    wait_until(lambda: pool["cm"].ads(query), what=f"{constraint} on {machine}")


@pytest.fixture(scope="module")
def bobs_job(pool):
    """It fills ep2 for all tests."""
    cluster = pool["ap"].submit('request_cpus = 2\nrequirements = Machine == "ep2.pool.test"', user="bob")
    pool["ap"].wait_for_jobs(cluster)
    wait_for_slot(pool, "ep2", "Cpus == 0")
    yield cluster
    pool["ap"].remove_jobs()


def starts_of(pool, cluster):
    return pool["ap"].run(f"condor_q {cluster} -af JobStatus NumShadowStarts").text


@pytest.fixture(scope="module")
def healthy(pool, medic, entrypoint, bobs_job, tmp_path_factory):
    script = tmp_path_factory.mktemp("site") / "check.sh"
    script.write_bytes(b'#!/bin/sh\r\n[ "$(id -un)" = alice ]\r\n')
    with in_force(entrypoint, MORE_ROUTES):
        run = medic("smoke", medic_test_user="alice", medic_test_script=script)
    return run, leftovers(pool) + entrypoint.run("condor_q -allusers -af ClusterId").lines


def test_each_node_access_point_and_route_gets_the_best_proof_there_is(healthy):
    run, _ = healthy
    assert results(run) == {
        ("ep1", "execute node"): ("job", "passed"),
        ("ep2", "execute node"): ("starter", "passed"),
        ("ep3", "execute node"): ("starter", "passed"),
        ("ep4", "execute node"): ("job", "passed"),
        ("ap", "access point"): ("job", "passed"),
        ("ce", "access point"): ("job", "passed"),
        ("ce", "route Prio"): ("route", "passed"),
        ("ce", "route Packaged"): ("route", "passed"),
        ("ce", "route Local"): ("route", "passed"),
        ("ce", "route Token"): ("route", "not_tested"),
    }
    assert reason(run, "ep1") == "ran as alice; also with a GPU"
    assert ("full" in reason(run, "ep2"), "closed" in reason(run, "ep3")) == (True, True)
    assert (run.rc, run.findings()) == (0, [])


def test_nothing_is_left_behind_and_no_job_is_disturbed(pool, healthy, bobs_job):
    assert (healthy[1], starts_of(pool, bobs_job)) == ([], "2 1")


def test_a_test_job_does_not_preempt_where_the_slot_was_taken_meanwhile(pool, bobs_job):
    cluster = pool["ap"].submit(f'requirements = Machine == "ep2.pool.test" && {FREE_SLOT}')
    try:
        pool["ap"].wait_for_jobs(cluster, "LastRejMatchTime > 0")
        assert starts_of(pool, bobs_job) == "2 1"
    finally:
        pool["ap"].run(f"condor_rm {cluster}")


@pytest.fixture(scope="module")
def broken(pool, medic, entrypoint, bobs_job):
    """The first access point cannot start a job, so the nodes are tried again from the other."""
    with ExitStack() as stack:
        stack.enter_context(pool["ep1"].configured(WRAPPER))
        stack.enter_context(pool["ep3"].configured(WRAPPER))
        stack.enter_context(pool["ep2"].configured('SINGULARITY_JOB = True\nSINGULARITY_IMAGE_EXPR = "/srv/el9"'))
        stack.enter_context(changed(pool["ep4"], "usermod -l away alice", "usermod -l alice away"))
        stack.enter_context(changed(pool["ap"], "mv /usr/sbin/condor_shadow /root", "mv /root/condor_shadow /usr/sbin"))
        return medic("smoke", medic_test_user="alice")


def test_each_fault_is_named_on_its_host_with_its_stage(broken):
    stages = {finding["host"]: finding["evidence"]["stage"] for finding in broken.problems()}
    assert stages == {"ap": "shadow", "ep1": "start", "ep2": "container", "ep3": "start", "ep4": "account"}
    words = {"ap": "condor_shadow", "ep1": "/opt/site/wrapper.sh", "ep2": "singularity", "ep4": "unknown user"}
    assert [host for host, word in words.items() if word not in broken.problems(host=host)[0]["summary"]] == []
    assert broken.rc == 2


def test_a_real_job_is_explained_from_the_log_of_its_own_starter(broken):
    assert results(broken)["ep1", "execute node"] == ("job", "failed")
    assert broken.problems(host="ep1")[0]["details"][0].startswith("StarterLog.slot1_")


def test_one_cause_is_one_entry_whichever_proof_found_it(broken):
    assert "CRITICAL  ep1, ep3  smoke.failed" in broken.output


def test_a_submit_requirement_is_named_and_can_be_met(pool, medic, tmp_path):
    (tmp_path / "check.sh").write_text("#!/bin/sh\necho no licence server >&2\nexit 3\n")
    options = {"limit": "ap,ep4", "medic_test_user": "alice"}
    with in_force(pool["ap"], NEEDS_PROJECT):
        refused = medic("smoke", **options)
        met = medic("smoke", **options, medic_test_submit='+Project = "ops"', medic_test_script=tmp_path / "check.sh")
    [finding] = refused.problems()
    assert (finding["host"], "requirement HasProject" in finding["summary"]) == ("ap", True)
    [finding] = met.problems()
    assert (finding["host"], finding["subject"], results(met)["ep4", "execute node"][0]) == (
        "ep4",
        "site script",
        "job",
    )
    assert "no licence server" in json.dumps(finding["details"])


def test_an_access_point_whose_jobs_fit_no_free_node_does_not_pass(pool, medic):
    with in_force(pool["ap"], "APPEND_REQUIREMENTS = TARGET.HasCvmfs"):
        run = medic("smoke", limit="ap,ep4", medic_test_user="alice")
    assert (run.rc, results(run)["ap", "access point"]) == (2, ("job", "not_tested"))
    assert "HasCvmfs" in reason(run, "ap")


def test_a_free_slot_that_other_jobs_keep_taking_is_no_fault(pool, medic):
    """A cycle hands out a partitionable slot once. bob comes first each time, and never fills it."""
    one_at_a_time = 'arguments = 0\nconcurrency_limits = rival\nrequirements = Machine == "ep4.pool.test"'
    factor = "condor_userprio -setfactor alice@pool.test"
    with ExitStack() as stack:
        stack.enter_context(pool["cm"].configured("RIVAL_LIMIT = 1"))
        stack.enter_context(pool["ep4"].configured("CLAIM_WORKLIFE = 0"))
        stack.enter_context(changed(pool["cm"], f"{factor} 1000000000", f"{factor} 1000"))
        cluster = pool["ap"].submit(one_at_a_time, user="bob", count=100)
        stack.callback(wait_for_slot, pool, "ep4", "Cpus == 4")
        stack.callback(pool["ap"].run, f"condor_rm {cluster}")
        run = medic("smoke", limit="ap,ep4", medic_test_user="alice")
    assert (run.rc, run.findings(), results(run)["ep4", "execute node"][1]) == (0, [], "passed")


def test_a_free_slot_that_the_negotiator_leaves_out_fails(pool, medic):
    with pool["cm"].configured('NEGOTIATOR_SLOT_CONSTRAINT = Machine != "ep4.pool.test"'):
        loaded = "condor_config_val -negotiator NEGOTIATOR_SLOT_CONSTRAINT"
        wait_until(lambda: "ep4" in pool["cm"].run(loaded, check=False).text, what="the negotiator's constraint")
        run = medic("smoke", limit="cm,ap,ep4", medic_test_user="alice")
    [finding] = run.problems()
    assert (finding["host"], finding["evidence"]["stage"]) == ("cm", "match")
    assert "NEGOTIATOR_SLOT_CONSTRAINT" in json.dumps(finding["details"])


def test_a_startd_that_refuses_every_claim_fails(pool, medic):
    """Only the collector's copy of a slot's ad has LastHeardFrom."""
    with pool["ep4"].configured("START = MY.LastHeardFrom > 0"):
        wait_for_slot(pool, "ep4", 'regexp("LastHeardFrom", unparse(Start))')
        run = medic("smoke", limit="ap,ep4", medic_test_user="alice")
    wait_for_slot(pool, "ep4", 'unparse(Start) == "true"')
    [finding] = run.problems()
    assert (finding["host"], finding["evidence"]["stage"]) == ("ep4", "claim")


def test_a_run_that_is_killed_leaves_nothing(pool, medic, tmp_path):
    (tmp_path / "slow.sh").write_text("#!/bin/sh\nsleep 500\n")
    with medic.started("smoke", limit="ap,ep4", medic_test_user="alice", medic_test_script=tmp_path / "slow.sh"):
        wait_until(lambda: pool["ap"].ads("condor_q -allusers -constraint 'MedicTestJob && JobStatus == 2'"), 120)
    wait_until(lambda: not leftovers(pool), what="the test's jobs and files to go")


def test_check_mode_submits_nothing(pool, medic):
    newest = "condor_history -limit 1 -constraint MedicTestJob -af GlobalJobId"
    before = pool["ap"].run(newest).text
    run = medic("smoke", limit="ap,ep1", check=True, medic_test_user="alice")
    assert (run.rc, run.report["tests"], pool["ap"].run(newest).text) == (0, [], before)
    assert "ep1: a real job from ap" in run.output
