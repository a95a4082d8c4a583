"""Every check applies to a daemon under -local-name, with its own settings, log, paths and address."""

from contextlib import ExitStack

import pytest

from lab import faults, wait_until

SPOOL, EXECUTE = "/var/lib/condor/spool2", "/var/lib/condor/execute2"
SECOND_DAEMONS = {
    "ap": f"""
        SCHEDD2 = $(SCHEDD)
        SCHEDD2_ARGS = -local-name second
        second.SCHEDD_NAME = second
        second.SPOOL = {SPOOL}
        DAEMON_LIST = $(DAEMON_LIST) SCHEDD2
        DC_DAEMON_LIST = + SCHEDD2
    """,
    # The master gives these their local names.
    "ep1": f"""
        STARTD2 = $(STARTD)
        STARTD2.STARTD_NAME = second
        STARTD2.STARTD_LOG = $(LOG)/StartLog.2
        STARTD2.EXECUTE = {EXECUTE}
        DAEMON_LIST = $(DAEMON_LIST) STARTD2
    """,
    "cm": f"""
        CHILD = $(COLLECTOR)
        CHILD_ARGS = -sock child
        CHILD_ENVIRONMENT = "_CONDOR_COLLECTOR_NAME=child"
        NEGOTIATOR2 = $(NEGOTIATOR)
        NEGOTIATOR2.SPOOL = {SPOOL}
        NEGOTIATOR.NEGOTIATOR_SLOT_CONSTRAINT = !regexp("second", Name)
        NEGOTIATOR2.NEGOTIATOR_SLOT_CONSTRAINT = regexp("second", Name)
        DAEMON_LIST = $(DAEMON_LIST) CHILD NEGOTIATOR2
    """,
}


def wait_for_ads(pool):
    for kind in ("schedd", "startd", "negotiator"):
        wait_until(
            lambda kind=kind: len(set(pool["cm"].run(f"condor_status -{kind} -af MyAddress").lines)) == 2,
            what=f"both {kind}s",
        )


@pytest.fixture(scope="session", autouse=True)
def second_daemons(pool):
    for name, settings in SECOND_DAEMONS.items():
        pool[name].run(f"install -d -o condor -g condor {SPOOL} {EXECUTE}")
        pool[name].configure(settings, name="40-second")
    wait_for_ads(pool)


def spool_a_job(host, address):
    description = "executable = /bin/true\nrequirements = false\nqueue\n"
    submitted = host.run(f"condor_submit -terse -spool -addr '{address}' -", user="alice", stdin=description)
    cluster = submitted.text.partition(".")[0]
    return f"{cluster}/0/cluster{cluster}.proc0.subproc0"


def said(run):
    return {
        (found["host"], found["check"], found["subject"], found["summary"].split(": ")[0]) for found in run.problems()
    }


def test_healthy_ones_are_quiet(medic):
    run = medic("audit")
    assert (run.problems(), run.unknown()) == ([], [])


def test_each_fault_is_put_down_to_its_daemon(pool, medic):
    ap, ep = pool["ap"], pool["ep1"]
    address = ap.run("condor_status -schedd second@ap.pool.test -af MyAddress").text
    sandbox = f"{SPOOL}/{spool_a_job(ap, address)}"
    with ExitStack() as stack:
        stack.callback(ap.run, f"condor_rm -addr '{address}' alice", check=False)
        ap.write(f"{sandbox}/foreign", "", owner="bob")
        stack.enter_context(faults.wrong_owner(ap, SPOOL))
        stack.enter_context(faults.wrong_owner(ep, "/var/log/condor/StartLog.2"))
        stack.enter_context(faults.wrong_owner(ep, EXECUTE))
        stack.enter_context(ap.configured("second.MAX_JOBS_RUNNING = many", reconfig=False))
        stack.enter_context(pool["cm"].configured("NEGOTIATOR2.NEGOTIATOR_INTERVAL = 77", reconfig=False))
        run = medic("audit")
    found = said(run)
    assert {
        ("ap", "files.daemon_path", SPOOL, "SCHEDD2"),
        ("ap", "files.sandbox_owner", f"{sandbox}/foreign", "SCHEDD2"),
        ("ap", "config.bad_value", "second.MAX_JOBS_RUNNING", "SCHEDD2"),
        ("ep1", "files.daemon_path", EXECUTE, "STARTD2"),
    } <= found
    assert run.findings(check="config.bad_value")[0]["severity"] == "critical"
    assert len(run.findings(subject="/var/log/condor/StartLog.2")) == 1
    assert "negotiator2" in str(run.findings(check="config.not_loaded", host="cm"))


def test_repairs_reach_the_second_daemons_and_leave_the_usual_ones_alone(pool, medic):
    cm, ap, log = pool["cm"], pool["ap"], "/var/log/condor/Negotiator2Log"

    def negotiator2():
        return cm.run("pgrep -f 'condor_negotiator.*local-nam[e]'", check=False).text

    usual = cm.run("pgrep -ox condor_negotiat").text
    with faults.wrong_owner(cm, log), faults.wrong_owner(ap, SPOOL):
        cm.run(f"kill -9 {negotiator2()} || true")
        wait_until(lambda: not negotiator2(), what="the second negotiator's end")
        run = medic("remediate", limit="cm,ap", medic_fixes="path_owner,start_daemon", medic_checks="files.*,node.*")
        assert (cm.run(f"stat -c %U {log}").text, ap.run(f"stat -c %U {SPOOL}").text) == ("condor", "condor")
    steps = {(step["host"], step["fix"]): step["status"] for step in run.report["remediation"]["steps"]}
    assert (steps["ap", "path_owner"], steps["cm", "path_owner"]) == ("done", "done")
    assert negotiator2()
    assert cm.run("pgrep -ox condor_negotiat").text == usual
    wait_for_ads(pool)
