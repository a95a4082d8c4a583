import re
from types import SimpleNamespace

import pytest

from lab import faults, wait_until

AGENT = "/usr/local/sbin/htcondor-medic-agent"
OPTIONS = {"medic_agent_interval": 10, "medic_agent_gate": True, "medic_batches": "1,5"}
CONFIGURATION = "cat /etc/condor/condor_config; tail -n +1 /etc/condor/config.d/*"


def slot(pool, name):
    (ad,) = pool["cm"].ads(f"condor_status slot1@{name}.pool.test")
    return ad


def no_ssh(pool, name):
    return faults.firewall(pool.lab.hosts[name], "tcp dport 22 reject with tcp reset")


def crash(host):
    host.run(f"cp {AGENT} /root/agent; printf '#!/bin/sh\\nexit 1\\n' >{AGENT}")


def install(medic):
    return medic("agent", limit="ap,ep1,ep2", **OPTIONS)


def running_job(ap):
    job = ap.submit('requirements = Machine == "ep1.pool.test"\nshould_transfer_files = yes')
    ap.wait_for_jobs(job)
    return job


@pytest.fixture(scope="module")
def first_install(pool, lab_pool, medic):
    """What ep1 was like before it, and the run."""
    yield SimpleNamespace(
        job=running_job(pool["ap"]),
        configuration=pool["ep1"].run(CONFIGURATION).stdout,
        startd=pool["ep1"].run("pgrep -xo condor_startd").text,
        run=install(medic),
    )
    pool["ap"].remove_jobs()


@pytest.fixture
def installed(pool, medic, first_install):
    """Agents that report, whatever another test did to them."""

    def reports(name):
        ad = slot(pool, name)
        return ad.get("MedicHealthy") and ad["MyCurrentTime"] - ad["MedicTime"] < 2 * ad["MedicInterval"]

    if pool["ep1"].exists(AGENT):
        pool["ep2"].run(f"if test -e /root/agent; then cat /root/agent >{AGENT}; rm /root/agent; fi")
    else:
        assert install(medic).rc == 0
    wait_until(lambda: reports("ep1") and reports("ep2"), what="the agents' results")
    return first_install


@pytest.fixture
def bystander(pool, installed):
    """The job that has run since before the install, or a new one."""
    is_running = pool["ap"].run(f"condor_q {installed.job} -af JobStatus").text == "2"
    return installed.job if is_running else running_job(pool["ap"])


def test_it_is_installed_once_beside_the_sites_own_cron_job(pool, medic, installed):
    first = installed.run
    assert first.rc == 0
    assert [step["status"] for step in first.report["remediation"]["steps"]] == ["done"] * 3
    assert (first.problems(), first.unknown()) == ([], [])
    assert pool["ep1"].run(f"stat -c '%U %a' {AGENT}").text == "root 755"
    wait_until(lambda: slot(pool, "ep1").get("MedicHealthy") and slot(pool, "ep1").get("SiteCron"))
    second = medic("agent", limit="ep1", recap=True, **OPTIONS)
    assert [step["status"] for step in second.report["remediation"]["steps"]] == ["unchanged"]
    assert not second.hosts_with("changed")


def test_a_fault_reaches_the_report_without_ssh_and_closes_the_gate(pool, medic, bystander):
    ap = pool["ap"]
    with faults.root_owned_execute(pool["ep1"]):
        wait_until(lambda: slot(pool, "ep1").get("MedicClosedUntil"), what="the gate to close")
        sick = pool["cm"].run("condor_status -constraint 'MedicHealthy == false' -af Machine MedicChecks").lines
        assert set(sick) == {"ep1.pool.test files.daemon_path"}
        assert len(pool["cm"].run("condor_status slot1@ep1.pool.test -long | grep ^Medic").stdout) < 2048
        kept_out = ap.submit('requirements = Machine == "ep1.pool.test"')
        with no_ssh(pool, "ep1"), no_ssh(pool, "ep2"), no_ssh(pool, "ep3"):
            run = medic("audit", medic_source="collector", medic_entry_hosts="ep3,ap")
        (finding,) = run.problems()
        assert (run.rc, finding["host"], finding["check"]) == (2, "ep1", "files.daemon_path")
        assert [each["hosts"] for each in run.unknown(reason="*no agent*")] == [["ep3"]]
        ap.wait_for_jobs(kept_out, "JobStatus == 1 && LastRejMatchTime > 0")

        with no_ssh(pool, "ep2"), no_ssh(pool, "ep3"):
            plan = medic("remediate", medic_source="collector", check=True).report_dir / "plan.json"
            repair = medic("remediate", medic_source="collector", medic_plan=plan, medic_maintenance="ep3")
        assert repair.rc == 0
        assert [(each["id"], each["result"]) for each in repair.report["remediation"]["findings"]] == [
            (finding["id"], "fixed")
        ]
        ap.wait_for_jobs(kept_out)
    assert ap.run(f"condor_q {bystander} -af JobStatus NumShadowStarts").text == "2 1"


def test_a_closed_node_stays_closed_while_its_agent_is_replaced(pool, medic, installed):
    ep1, options = pool["ep1"], {**OPTIONS, "medic_agent_interval": 20}
    sample = (
        "condor_status -direct ep1.pool.test -constraint 'SlotID == 1 && DynamicSlot =!= true' -af MedicVersion Start"
    )
    seen = set()

    def sample_and_see_if_over(run):
        seen.update(tuple(line.split()) for line in ep1.run(sample, check=False).lines)
        return run.process.poll() is not None

    with faults.root_owned_execute(ep1):
        wait_until(lambda: slot(pool, "ep1").get("MedicClosedUntil"), what="the gate to close")
        with medic.started("agent", limit="ep1", **options) as upgrade:
            wait_until(lambda: sample_and_see_if_over(upgrade), timeout=240, what="the upgrade", interval=0)
        assert [step["status"] for step in upgrade.finish().report["remediation"]["steps"]] == ["done"]
        assert {start for _, start in seen} == {"false"}
        assert len({version for version, _ in seen} - {"undefined"}) == 2
        second = medic("agent", limit="ep1", **options)
        assert [step["status"] for step in second.report["remediation"]["steps"]] == ["unchanged"]
    assert medic("agent", limit="ep1", **OPTIONS).report["remediation"]["steps"][0]["status"] == "done"
    wait_until(lambda: ep1.run(sample).text.endswith("true"), what="the gate to open", timeout=90)


def test_a_crashed_agent_leaves_the_node_open_and_unknown(pool, medic, installed):
    ep2 = pool["ep2"]
    with faults.wrong_owner(ep2, "/var/log/condor/StartLog"):
        wait_until(lambda: slot(pool, "ep2").get("MedicClosedUntil"), what="the gate to close")
        crash(ep2)
    pool["ap"].wait_for_jobs(pool["ap"].submit('requirements = Machine == "ep2.pool.test"'))
    # The gate can open before the last result is stale, since a run that is cut short leaves it open too.
    silent = "condor_status slot1@ep2.pool.test -af 'MyCurrentTime - MedicTime > 3 * MedicInterval'"
    wait_until(lambda: pool["cm"].run(silent).text == "true", what="the agent's last result to go stale")
    run = medic("audit", medic_source="collector", limit="ep2")
    assert run.report["verdict"] == "unknown"
    assert run.unknown(host="ep2", reason="*stopped reporting")


def test_a_schedd_runs_it_from_its_next_start(pool, installed):
    ap = pool["ap"]
    ap.remove_jobs()
    ap.restart_condor()
    query = "condor_status -schedd -af MedicStatus"
    wait_until(lambda: ap.run(query, check=False).text == "healthy", what="the schedd's ad to show the agent")


def test_removal_leaves_the_configuration_as_it_was_and_is_told_from_the_install(pool, medic, installed):
    crash(pool["ep2"])
    assert medic("agent", medic_agent_state="absent").rc == 0
    assert pool["ep1"].run(CONFIGURATION).stdout == installed.configuration
    assert not any(pool[name].exists(AGENT) for name in ("ap", "ep1", "ep2"))
    assert pool["ep1"].run("pgrep -xo condor_startd").text == installed.startd
    wait_until(lambda: "MedicTime" not in slot(pool, "ep1"), what="the attributes to go")

    runs = re.findall(r"Z  ([a-z ]+): \d+ changes by ([a-z ]+) on", medic("rollback", medic_run_id="list").output)
    assert runs[0] == ("in force", "removal of agent")
    assert set(runs[1:]) == {("replaced by a later run", "agent")}
