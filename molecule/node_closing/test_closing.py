"""ep1 has a partitionable slot and ep2 static ones. Their .conf files hold policies that read START."""

from contextlib import contextmanager
from pathlib import Path

import pytest

from lab import faults, wait_until

DROPIN = "/etc/condor/config.d/zzz-htcondor-medic.conf"
RELEASED_DROPIN = Path(__file__).parents[2] / "tests/formats/dropin-1-closed.conf"
QUARANTINE = {
    "medic.htcondor.condor_repair": {"steps": [{"fix": "quarantine", "arguments": {"reason": "a test", "share": 1}}]}
}
UNDISTURBED = "JobStatus == 2 && NumShadowStarts == 1"


@pytest.fixture(autouse=True)
def as_found(pool):
    yield
    pool["ap"].remove_jobs()
    for name in ("ep1", "ep2"):
        pool["cm"].run(f"condor_drain -cancel {name}.pool.test", check=False)
        pool[name].run(f"rm -rf {DROPIN} /var/lib/htcondor-medic /usr/local/sbin/htcondor-medic-agent; condor_reconfig")
    wait_until(lambda: not pool["cm"].run("condor_status -constraint 'isString(MedicQuarantine)' -af Name").text)


@pytest.fixture
def play(medic):
    return lambda host, *tasks: medic.play({"hosts": host, "gather_facts": False, "tasks": tasks})


def on(name):
    return f'requirements = Machine == "{name}.pool.test"\nshould_transfer_files = yes\n'


def slots(pool, name, values):
    own = f'Machine == "{name}.pool.test" && DynamicSlot =!= true'
    return set(pool["cm"].run(f"condor_status -constraint '{own}' -af {values}").lines)


def running_job(pool, name):
    job = pool["ap"].submit(on(name))
    pool["ap"].wait_for_jobs(job, "JobStatus == 2 && NumJobStarts + JobCurrentStartExecutingDate > 0")
    return job


@contextmanager
def paused(pool, name, job):
    with pool[name].configured("Pause = true"):
        pool["ap"].wait_for_jobs(job, "JobStatus == 7")
        yield
    pool["ap"].wait_for_jobs(job, UNDISTURBED)


def kept_out(pool, name):
    job = pool["ap"].submit(on(name))
    pool["ap"].wait_for_jobs(job, "JobStatus == 1 && LastRejMatchTime > 0")
    return job


def drain_without_opening(pool, name, waiting):
    pool["cm"].run(f"condor_drain -start true {name}.pool.test")
    wait_until(lambda: "Drained false" in slots(pool, name, "State Start"), what="a slot that drains, closed")
    now = pool["ap"].run("date +%s").text
    pool["ap"].wait_for_jobs(waiting, f"LastRejMatchTime > {now} && isUndefined(NumShadowStarts)")


def test_a_quarantine_changes_no_policy_but_start_and_holds_in_a_drain(pool, medic, play):
    job = running_job(pool, "ep1")
    policy = "condor_config_val -startd START CONTINUE PREEMPT"
    before = pool["ep1"].run(policy).text
    assert play("ep1", QUARANTINE).rc == 0
    assert "changed=0" in play("ep1", QUARANTINE).output
    assert pool["ep1"].run(policy).text == before
    with paused(pool, "ep1", job):
        pass
    wait_until(lambda: slots(pool, "ep1", "State Start") - {"Claimed false"} == {"Unclaimed false"})
    waiting = kept_out(pool, "ep1")
    drain_without_opening(pool, "ep1", waiting)
    run = medic("audit", limit="ep1", medic_checks="config.*,fix.*,pool.black_hole")
    assert [(finding["check"], finding["severity"]) for finding in run.findings()] == [("pool.black_hole", "info")]
    assert medic("rollback", limit="ep1").rc == 0
    assert not pool["ep1"].exists(DROPIN)
    pool["ap"].wait_for_jobs(waiting)
    pool["ap"].wait_for_jobs(job, UNDISTURBED)


def test_the_gate_does_the_same(pool, medic):
    job = running_job(pool, "ep2")
    assert medic("agent", limit="ep2", medic_agent_interval=10, medic_agent_gate=True).rc == 0
    with faults.root_owned_execute(pool["ep2"]):
        wait_until(lambda: slots(pool, "ep2", "Start") == {"false"}, what="the gate to close")
        with paused(pool, "ep2", job):
            waiting = kept_out(pool, "ep2")
        with pool["ep2"].configured("SLOT_TYPE_1_START = true", name="zzzz"):
            wait_until(lambda: slots(pool, "ep2", "Start") == {"true"}, what="the override")
            pool["ap"].run(f"condor_rm {waiting}")
            run = medic("audit", limit="cm,ep2", medic_source="collector", medic_checks="files.*")
            assert "overrides it" in str(run.problems(host="ep2"))
        wait_until(lambda: slots(pool, "ep2", "Start") == {"false"}, what="the gate to close again")
        wait_until(lambda: slots(pool, "ep2", "State") == {"Claimed", "Unclaimed"}, what="a free slot")
        waiting = kept_out(pool, "ep2")
        drain_without_opening(pool, "ep2", waiting)
    pool["ap"].wait_for_jobs(job, UNDISTURBED)


def test_no_setting_of_start_opens_the_node_but_a_slot_types_is_reported(pool, medic, play):
    start = {"medic.htcondor.condor_setting": {"name": "START", "value": "true", "type": "expression", "why": "a test"}}
    assert play("ep1", QUARANTINE, start).rc == 0
    assert pool["ep1"].read(DROPIN).endswith('# END quarantine "START"\n')
    kept_out(pool, "ep1")
    with pool["ep1"].configured("SLOT_TYPE_0_START = true", name="zzzz"):
        wait_until(lambda: slots(pool, "ep1", "Start") == {"true"}, what="the override")
        run = medic("audit", limit="ep1", medic_checks="pool.black_hole")
    (finding,) = run.findings()
    assert finding["severity"] == "warning" and "zzzz" in finding["details"][0]
    assert "takes no new jobs" not in run.output


def test_the_entry_of_the_first_release_is_judged_and_released(pool, medic):
    ep1 = pool["ep1"]
    ep1.write(DROPIN, RELEASED_DROPIN.read_text())
    with ep1.configured("START = true", name="zzzz"):
        wait_until(lambda: slots(pool, "ep1", "Start 'isString(MedicQuarantine)'") == {"true true"})
        assert medic("audit", limit="ep1", medic_checks="pool.black_hole").problems(host="ep1")
    wait_until(lambda: slots(pool, "ep1", "Start") == {"false"})
    (reason,) = slots(pool, "ep1", "MedicQuarantine")
    ep1.run(reason.partition("on the node: ")[2])
    wait_until(lambda: slots(pool, "ep1", "Start MedicQuarantine") == {"true undefined"})


def test_nothing_that_one_user_chooses_closes_a_node(pool, medic):
    ap, script = pool["ap"], "executable = /bin/sh\narguments = \"-c '{}'\"\n"
    good = ap.submit(on("ep2") + script.format("exit 3") + "success_exit_code = 3", count=6)
    retried = ap.submit(on("ep1") + script.format("exit 1") + "max_retries = 40")
    wait_until(lambda: not ap.run(f"condor_q {good} -af ProcId").text, 120, "the good jobs to end")
    ap.wait_for_jobs(retried, "NumShadowStarts >= 7")
    run = medic("audit", limit="ap,ep1,ep2", medic_checks="pool.black_hole")
    assert (run.findings(), run.unknown()) == ([], [])
    ap.remove_jobs()

    forged = ap.submit("requirements = false\nexecutable = /bin/sh")
    now = ap.run("date +%s").text
    record = f"NumShadowStarts=50 RemoteWallClockTime=50 JobStartDate={now} 'LastRemoteHost=\"slot1@ep1.pool.test\"'"
    ap.run(f"condor_qedit {forged} {record}", user="alice")
    (finding,) = medic("audit", limit="ap,ep1", medic_checks="pool.black_hole").findings()
    assert (finding["host"], finding["severity"], finding["fix"]) == ("ep1", "warning", None)
