"""medic_site_checks in the agent."""

import pytest

from lab import wait_until

AGENT = "/usr/local/sbin/htcondor-medic-agent"
# It passes while the file is there, and takes until the other one is gone.
READY = "while test -e /tmp/wait; do sleep 0.2; done; test -e /tmp/ready || { echo not ready; exit 2; }"
CHECKS = [
    {"name": "ready", "command": ["sh", "-c", READY], "gate": True, "timeout": 25, "hosts": "ep1"},
    {"name": "cores", "expression": "TotalCpus == 2", "gate": True},
    {"name": "raid", "command": ["true"], "user": "root", "hosts": "ep2"},
]


def slot(pool, name):
    return next(iter(pool["cm"].ads(f"condor_status slot1@{name}.pool.test")), {})


def is_open(pool, name):
    return pool["cm"].run(f"condor_status slot1@{name}.pool.test -af Start").text == "true"


@pytest.fixture(scope="module")
def installed(pool, medic):
    pool["ep1"].run("touch /tmp/ready")
    run = medic("agent", limit="ep1,ep2", medic_site_checks=CHECKS, medic_agent_interval=5, medic_batches="2")
    assert [step["status"] for step in run.report["remediation"]["steps"]] == ["done"] * 2
    # agent.yml asks the node itself, and the collector's ad may be an update behind.
    wait_until(lambda: is_open(pool, "ep1") and is_open(pool, "ep2"), what="the collector to hear of both agents")
    yield
    pool["ap"].remove_jobs()


def test_a_failing_check_closes_the_node_and_reaches_the_report_without_ssh(pool, medic, installed):
    ap, ep1 = pool["ap"], pool["ep1"]
    assert ep1.run(f"stat -c '%U:%G %a' {AGENT}").text == "root:condor 750"
    job = ap.submit('requirements = Machine == "ep1.pool.test"')
    ap.wait_for_jobs(job)
    ep1.run("rm /tmp/ready")
    wait_until(lambda: not is_open(pool, "ep1"), what="the gate to close")
    later = [{"name": "later", "mount": "/"}]
    run = medic("audit", medic_source="collector", medic_checks="site.*", medic_site_checks=later)
    ep1.run("touch /tmp/ready")
    (finding,) = run.problems()
    assert (finding["check"], finding["host"]) == ("site.ready", "ep1")
    assert "not ready" in finding["summary"]
    assert {each["check"]: each["hosts"] for each in run.unknown() if "hosts" in each} == {
        "site.raid": ["ep2"],
        "site.later": ["ep1", "ep2"],
    }
    assert is_open(pool, "ep2")
    wait_until(lambda: is_open(pool, "ep1"), what="the gate to open")
    assert ap.run(f"condor_q {job} -af JobStatus NumShadowStarts").text == "2 1"
    ap.remove_jobs()


def test_after_a_start_the_node_takes_no_job_until_the_check_has_passed(pool, installed):
    ap, ep1 = pool["ap"], pool["ep1"]
    before = slot(pool, "ep1")["DaemonStartTime"]
    ep1.run("touch /tmp/wait")
    ep1.restart_condor()
    wait_until(lambda: slot(pool, "ep1").get("DaemonStartTime", before) != before, what="the new startd's ad")
    job = ap.submit('requirements = Machine == "ep1.pool.test"')
    ap.wait_for_jobs(job, "JobStatus == 1 && LastRejMatchTime > 0")
    assert not is_open(pool, "ep1")
    ep1.run("rm /tmp/wait")
    ap.wait_for_jobs(job)
    ap.remove_jobs()
