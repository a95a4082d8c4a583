"""One audit of a pool whose jobs are refused, paused, restarted, removed and held."""

from types import SimpleNamespace

import pytest

from lab import wait_until
from lab.faults import root_owned_execute

POLICY = """
    MAX_JOBS_PER_OWNER = 40
    MAX_JOBS_PER_SUBMISSION = 42
    SYSTEM_PERIODIC_REMOVE_NAMES = Runtime Old
    SYSTEM_PERIODIC_REMOVE_Old = JobStatus == 5 && time() - EnteredCurrentStatus > 86400
    SYSTEM_PERIODIC_REMOVE_Runtime = Owner is "bob" && JobStatus == 2 && (time() - EnteredCurrentStatus) > 1.5
"""
HUNGRY = "#!/usr/bin/python3\nimport time\nkept = b'x' * (200 << 20)\ntime.sleep(600)\n"
SMALL = "transfer_executable = true\nrequest_memory = 100"
FACTORY = "executable = /bin/true\nmax_materialize = 3\nrequest_disk = $(disk)\nqueue disk from (\n100\n{}\n100\n)\n"


def on(machine):
    return f'requirements = Machine == "{machine}.pool.test"\n'


@pytest.fixture(scope="module")
def faults(pool, medic):
    ap, found = pool["ap"], SimpleNamespace()
    with ap.configured(POLICY), pool["ep2"].configured("USER_JOB_WRAPPER = /opt/site/wrapper.sh"):
        found.bouncing = ap.submit(on("ep2") + "executable = /bin/true")
        ap.write("/home/alice/hungry", HUNGRY, mode="755", owner="alice")
        found.hungry = ap.submit(on("ep1") + "executable = /home/alice/hungry\n" + SMALL)
        ap.submit(on("ep1"), user="bob", count=4)
        ap.submit(on("nowhere") + "+Ticket = $(Process)", user="carol", count=40)
        ap.run_submit("condor_submit -", user="alice", stdin=FACTORY.format("1 +"))
        by_hand = ap.run_submit(
            "condor_submit -terse -", user="admin", stdin=on("nowhere") + FACTORY.format("100")
        ).text
        ap.run(f"condor_hold {by_hand.partition('.')[0]}", user="admin")
        wait_until(lambda: len(ap.run("condor_history bob -af ProcId").lines) == 4, 120, "the policy's victims")
        ap.wait_for_jobs(found.hungry, "JobStatus == 5")
        ap.wait_for_jobs(found.bouncing, "NumShadowStarts >= 6")
        assert not ap.run("condor_submit -", user="carol", stdin="executable = /bin/true\nqueue\n", check=False).ok
        found.audit = medic("audit", medic_fail_on="never")
        ap.remove_jobs()
    return found


def the(faults, check):
    [finding] = faults.audit.findings(check=check)
    return finding, "\n".join([finding["summary"], *finding["details"]])


def test_a_user_at_the_limit(faults):
    finding, text = the(faults, "schedd.submit_limit")
    assert (finding["host"], finding["subject"], finding["severity"]) == ("ap", "carol", "warning")
    assert "MAX_JOBS_PER_OWNER = 40 (/etc/condor/config.d/" in text
    assert "exceeded for carol" in text


def test_only_the_factory_with_an_error(faults):
    finding, text = the(faults, "job.factory_paused")
    assert [factory["owner"] for factory in finding["evidence"]["factories"]] == ["alice"]
    assert "RequestDisk = 1 +" in text


def test_the_attribute_that_splits_the_autoclusters_and_who_reads_it(faults):
    finding, text = the(faults, "schedd.autoclusters")
    assert (finding["host"], finding["subject"], finding["severity"]) == ("ep1", "Ticket", "warning")
    assert "START = TARGET.Ticket =!= -1 (/etc/condor/config.d/" in text


def test_a_job_that_keeps_restarting_comes_with_both_logs(faults):
    finding, text = the(faults, "job.restarting")
    assert finding["subject"] == f"{faults.bouncing}.0"
    assert "Cannot find/execute USER_JOB_WRAPPER" in text
    assert "ShadowLog on ap: " in text


def test_the_policy_that_removes_the_jobs(faults):
    finding, text = the(faults, "job.site_policy")
    assert (finding["host"], finding["subject"]) == ("ap", "SYSTEM_PERIODIC_REMOVE_Runtime")
    assert finding["evidence"]["line"]
    assert "removed 4 of the last 4" in text


def test_a_hold_for_memory_has_request_and_use(faults):
    finding, _ = the(faults, "job.memory_holds")
    [group] = finding["evidence"]["groups"]
    assert (group["jobs"], group["requested"]) == ([f"{faults.hungry}.0"], 100)
    assert 128 < group["used"] < 300


def test_the_node_that_sends_the_job_back_is_one_finding_and_no_doubt(faults):
    [finding] = faults.audit.problems(host="ep2")
    assert (finding["check"], finding["severity"]) == ("node.program", "critical")
    assert not faults.audit.unknown(check="pool.black_hole")


def test_a_job_that_bounces_off_a_folder_is_a_symptom_of_that(pool, medic, faults):
    ap = pool["ap"]
    if ap.version() >= (24, 4):
        pytest.skip("this startd offers no slot with such an EXECUTE")
    with root_owned_execute(pool["ep2"]):
        ap.wait_for_jobs(ap.submit(on("ep2")), "NumShadowStarts >= 7")
        run = medic("audit", medic_checks="files.daemon_path,job.restarting,pool.black_hole")
        ap.remove_jobs()
    [finding] = run.problems()
    assert (finding["check"], finding["host"]) == ("files.daemon_path", "ep2")
    assert "job.restarting" in [symptom["check"] for symptom in finding["evidence"]["symptoms"]]
    assert not run.unknown()
