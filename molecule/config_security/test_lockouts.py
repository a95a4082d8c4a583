"""Settings after which nobody can submit. The audit comes first, so no log has a refusal to tell of."""

import pytest
from mistakes import HELD_JOB, only

from lab import wait_until
from lab.ce import in_force

CHECK = "schedd.submit_fails"
SUBMIT_A_DAG = """
    cd "$(mktemp -d)"; cat >job; echo JOB one job >dag
    timeout 5 condor_submit_dag -no_submit dag && condor_submit hold=true dag.condor.sub
"""
NO_KEY_NEEDED = "SEC_WRITE_ENCRYPTION = OPTIONAL\nSEC_WRITE_INTEGRITY = OPTIONAL\n"
NOTHING_ASKED = """\
SEC_WRITE_AUTHENTICATION = OPTIONAL
SUBMIT.SEC_CLIENT_ENCRYPTION = OPTIONAL
SUBMIT.SEC_CLIENT_INTEGRITY = OPTIONAL
SUBMIT.SEC_CLIENT_AUTHENTICATION = NEVER
"""


@pytest.mark.parametrize(
    ("settings", "verdict", "knob"),
    [
        ("SCHEDD.DENY_WRITE = *", "critical", "SCHEDD.DENY_WRITE"),
        ("SCHEDD.ALLOW_WRITE = condor@* *@old.test", "warning", "SCHEDD.ALLOW_WRITE"),
        ("SCHEDD.ALLOW_WRITE = condor@* alice@*", "healthy", ""),
        ("SCHEDD.ALLOW_WRITE = condor@* *.old.test", "unknown", ""),
        ("SEC_WRITE_INTEGRITY = NEVER", "critical", "SEC_WRITE_INTEGRITY"),
        ("SUBMIT.SEC_CLIENT_ENCRYPTION = NEVER", "critical", "SUBMIT.SEC_CLIENT_ENCRYPTION"),
        (f"{NO_KEY_NEEDED}SUBMIT.SEC_CLIENT_ENCRYPTION = NEVER", "healthy", ""),
        (f"{NO_KEY_NEEDED}SEC_WRITE_AUTHENTICATION = NEVER", "healthy", ""),
        (f"{NO_KEY_NEEDED}{NOTHING_ASKED}", "critical", "SUBMIT.SEC_CLIENT_AUTHENTICATION"),
        ("SUBMIT.SEC_CLIENT_NEGOTIATION = NEVER", "critical", "SUBMIT.SEC_CLIENT_NEGOTIATION"),
        ("SEC_WRITE_AUTHENTICATION_METHODS = IDTOKENS", "unknown", ""),
        ("OPSYS =", "critical", "OPSYS"),
        ("ARCH =\nOPSYS = LINUX", "critical", "ARCH"),
        ("OPSYS = LINUX", "healthy", ""),
    ],
)
def test_the_audit_is_healthy_only_if_a_user_can_submit(pool, medic, settings, verdict, knob):
    host = pool["ap"]
    with in_force(host, settings):
        run = medic("audit", limit="ap", medic_checks=CHECK)
        # Across a reconfig, a schedd keeps the policy of the last level that it was asked for.
        host.run("condor_q")
        is_taken = host.run("condor_submit -terse -", user="alice", stdin=HELD_JOB, check=False).ok
    host.remove_jobs()
    assert (run.report["verdict"], is_taken) == (verdict, verdict == "healthy")
    assert [finding["subject"] for finding in run.problems()] == ([knob] if knob else [])


@pytest.mark.parametrize(
    ("setting", "verdict"),
    [
        ("DAGMAN_INSERT_SUB_FILE = /etc/condor/gone.sub", "warning"),
        ("DAGMAN_ON_EXIT_REMOVE = (ExitCode == 0", "warning"),
        ("DAGMAN_ON_EXIT_REMOVE = (ExitCode == 0)", "healthy"),
        ("DAGMAN_MAX_RESCUE_NUM = 2000000000", "warning"),
        ("DAGMAN_MAX_RESCUE_NUM = 0", "healthy"),
    ],
)
def test_a_setting_is_named_only_if_it_keeps_dags_out(pool, medic, setting, verdict):
    host = pool["ap"]
    with host.configured(setting, reconfig=False):
        run = medic("audit", limit="ap", medic_checks=CHECK)
        is_taken = host.run(SUBMIT_A_DAG, user="alice", stdin=HELD_JOB, check=False).ok
    host.remove_jobs()
    assert (run.report["verdict"], is_taken) == (verdict, verdict == "healthy")
    assert [finding["subject"] for finding in run.problems()] == ([] if is_taken else setting.split()[:1])


def test_a_dry_run_that_fails_whatever_is_set_is_unknown(pool, medic):
    host = pool["ap"]
    with host.configured("DAGMAN_ON_EXIT_REMOVE = True", reconfig=False):
        host.run("mv /usr/bin/condor_dagman /usr/bin/condor_dagman.away")
        try:
            run = medic("audit", limit="ap", medic_checks=CHECK)
        finally:
            host.run("mv /usr/bin/condor_dagman.away /usr/bin/condor_dagman")
    assert run.report["verdict"] == "unknown"
    assert "condor_dagman" in only(run.unknown())["reason"]


def test_a_collector_that_forbids_what_the_nodes_require_is_one_finding(pool, medic):
    def is_let_in():
        return pool["ep1"].run("condor_ping -type collector ADVERTISE_MASTER", check=False).ok

    with pool["cm"].configured("COLLECTOR.SEC_ADVERTISE_MASTER_ENCRYPTION = NEVER"):
        wait_until(lambda: not is_let_in(), what="the collector to hang up")
        finding = only(medic("audit", limit="cm,ep1,ep2", medic_checks="collector.unreachable").problems())
    wait_until(is_let_in, what="the collector to agree again")
    assert (finding["host"], finding["subject"]) == ("cm", "COLLECTOR.SEC_ADVERTISE_MASTER_ENCRYPTION")
    assert "hangs up on ep1" in finding["summary"]


def test_a_job_that_gets_in_with_a_token_ends_the_doubt(pool, medic):
    host = pool["ap"]
    token = pool["cm"].run("condor_token_create -identity alice@pool.test").text
    host.run("umask 077; mkdir -p ~/.condor/tokens.d; cat >~/.condor/tokens.d/own", user="alice", stdin=f"{token}\n")
    with in_force(host, "SUBMIT.SEC_CLIENT_AUTHENTICATION_METHODS = IDTOKENS"):
        before = medic("audit", limit="ap", medic_checks=CHECK).report["verdict"]
        job = host.submit("arguments = 0")
        wait_until(lambda: host.run(f"condor_history {job} -af JobStatus").text == "4", what="the job to end")
        after = medic("audit", limit="ap", medic_checks=CHECK).report["verdict"]
    host.run("rm ~/.condor/tokens.d/own", user="alice")
    assert (before, after) == ("unknown", "healthy")
