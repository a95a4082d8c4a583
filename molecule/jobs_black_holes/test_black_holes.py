"""One pool with every fault at once. It is audited before the one test that changes it."""

import re
import time
from types import SimpleNamespace

import pytest

from lab import wait_until

OPTIONS = {"medic_checks": "pool.black_hole,job.stale_contact", "medic_fail_on": "never"}

# HTCondor's sshd.sh insists on a DSA key, which OpenSSH 10 no longer makes.
KEYGEN = """#!/bin/bash
for word; do [ "$word" = dsa ] && word=ecdsa; words+=("$word"); done
exec /usr/bin/ssh-keygen "${words[@]}"
"""
# Node 1 does not report while /etc/stall exists, so node 0 waits with its line in the file.
PARALLEL_JOB = """#!/bin/bash
export PATH=/usr/bin:/usr/sbin
[ "$_CONDOR_PROCNO" = 1 ] && [ -e /etc/stall ] && exec sleep 3000
. /usr/libexec/condor/sshd.sh "$_CONDOR_PROCNO" "$_CONDOR_NPROCS"
[ "$_CONDOR_PROCNO" = 0 ] || { wait; exit; }
cat contact
"""
PARALLEL = """
    universe = parallel
    executable = /home/alice/parallel.sh
    transfer_executable = true
    machine_count = 2
    should_transfer_files = yes
    output = out.$(Cluster).$(Node)
"""


def contact(cluster):
    return f"/var/spool/condor/{cluster}/0/cluster{cluster}.proc0.subproc0/contact"


def on(machine):
    return f'requirements = Machine == "{machine}.pool.test"\n'


def finish(ap, *clusters):
    wait_until(lambda: not ap.run(f"condor_q {' '.join(map(str, clusters))} -af ProcId").text, 120, "the jobs to end")


@pytest.fixture(scope="module")
def faults(pool):
    ap, found = pool["ap"], SimpleNamespace()
    pool["ep4"].write("/usr/local/bin/keygen-without-dsa", KEYGEN, mode="755")
    pool["ep4"].write("/etc/stall", "")
    ap.write("/home/alice/parallel.sh", PARALLEL_JOB, mode="755", owner="alice")
    found.parallel = ap.submit(PARALLEL)

    found.bystander = ap.submit(on("ep2") + "executable = /usr/bin/tail\narguments = -f /dev/null", user="carol")
    wait_until(lambda: pool["ep2"].run("pgrep -u carol -x tail", check=False).ok, what="the bystander")
    for host, wrapper in (("ep2", "/bin/false"), ("ep3", "/no/such/wrapper")):
        pool[host].configure(f"USER_JOB_WRAPPER = {wrapper}")
    found.bouncing = ap.submit(on("ep3") + "arguments = 0")
    good = [
        ap.submit(on(host) + "arguments = 0", user=user, count=4)
        for user in ("alice", "carol")
        for host in ("ep1", "ep2")
    ]
    finish(ap, *good)
    # The last jobs on ep1 all fail, quickly, but so do the same jobs elsewhere.
    finish(ap, *(ap.submit(on(host) + "executable = /bin/false", user="bob", count=6) for host in ("ep1", "ep2")))
    ap.wait_for_jobs(found.bouncing, "NumShadowStarts >= 7")
    # The newest entry of the history is then an old one, as when a job's leave_in_queue has run out.
    late = ap.submit(on("ep1") + "executable = /bin/false\nleave_in_queue = !(MayLeave ?: false)", user="bob")
    ap.wait_for_jobs(late, "JobStatus == 4")
    ap.run(f"condor_qedit {late} EnteredCurrentStatus={int(time.time()) - 86400} MayLeave=true")
    finish(ap, late)

    wait_until(lambda: ap.exists(contact(found.parallel)), what="node 0's report")
    return found


@pytest.fixture(scope="module")
def audit(faults, medic):
    return medic("audit", **OPTIONS)


def test_both_black_holes_and_not_the_node_of_the_failing_user(audit):
    holes = {each["host"]: each for each in audit.findings(check="pool.black_hole")}
    assert set(holes) == {"ep2", "ep3"}
    assert (holes["ep2"]["severity"], holes["ep2"]["evidence"]["owners"]) == ("critical", ["alice", "carol"])
    assert holes["ep3"]["evidence"]["bounces"] >= 5
    assert not audit.unknown()


def test_a_contact_file_that_is_being_written_is_left_alone(audit):
    assert not audit.findings(check="job.stale_contact")


def quarantined(pool):
    # A dynamic slot's ad can outlive the slot in the collector.
    closed = "MedicQuarantine =!= undefined && DynamicSlot =!= true"
    return set(pool["cm"].run(f"condor_status -constraint '{closed}' -af Machine").lines)


def repair(medic, limit, **options):
    """The run, and each step's host and status."""
    run = medic("remediate", **OPTIONS, limit=limit, medic_fixes="quarantine,clear_contact", **options)
    return run, sorted((step["host"], step["status"]) for step in run.report["remediation"]["steps"])


def both_fixes_leave_running_jobs_alone(pool, medic, faults):
    # Node 0 of an earlier run, as sshd.sh writes it.
    pool["ap"].run(f"echo 0 ep4.pool.test 4499 alice /old/dir_1 {int(time.time()) - 9000} >>{contact(faults.parallel)}")
    run, steps = repair(medic, "ep2,ap")
    faults.first_run = run.report["run_id"]
    assert steps == [("ap", "refused"), ("ep2", "done")]
    assert [each["severity"] for each in run.findings(check="job.stale_contact")] == ["critical"]
    assert quarantined(pool) == {"ep2.pool.test"}
    pool["ap"].wait_for_jobs(faults.bystander, "JobStatus == 2 && NumShadowStarts == 1", timeout=5)


def the_cap_counts_earlier_runs_and_a_second_run_leaves_the_node_alone(pool, medic, faults):
    pool["ap"].run(f"condor_hold {faults.parallel}")
    run, steps = repair(medic, "ap,ep2,ep3")
    assert steps == [("ap", "done")]
    assert "quarantine_share" in str(run.report["remediation"]["refusals"])
    assert quarantined(pool) == {"ep2.pool.test"}
    assert [each["severity"] for each in run.findings(host="ep2")] == ["info"]


def the_held_job_stayed_held_and_a_rollback_brings_its_file_back(pool, medic, faults):
    ap = pool["ap"]
    assert not ap.exists(contact(faults.parallel))
    assert ap.run(f"condor_q {faults.parallel} -af JobStatus").text == "5"
    assert medic("rollback", limit="ap").rc == 0
    assert ap.run(f"stat -c %U {contact(faults.parallel)}; rm {contact(faults.parallel)}").text == "alice"
    pool["ep4"].run("rm /etc/stall")
    ap.run(f"condor_release {faults.parallel}")


def a_run_limited_to_the_node_finds_it_and_later_jobs_succeed(pool, medic):
    assert repair(medic, "ep3", medic_thresholds={"quarantine_share": 0.5})[1] == [("ep3", "done")]
    later = pool["ap"].submit("arguments = 0\nleave_in_queue = true", count=6)
    pool["ap"].wait_for_jobs(later, "JobStatus == 4 && ExitCode == 0 && NumShadowStarts == 1", timeout=60)


def without_the_old_file_both_nodes_report_once(pool, faults):
    output = f"/home/alice/out.{faults.parallel}.0"
    lines = wait_until(lambda: pool["ap"].run(f"cat {output}", check=False).lines, what=output)
    assert sorted(line.split()[0] for line in lines) == ["0", "1"]


def a_quarantine_survives_a_restart_and_its_reason_says_how_to_end_it(pool, medic):
    cm, ep3 = pool["cm"], pool["ep3"]
    pool["ap"].run("condor_rm alice", check=False)
    restarted = int(time.time())
    ep3.restart_condor()
    query = f"condor_status slot1@ep3.pool.test -constraint 'DaemonStartTime >= {restarted}' -af Start MedicQuarantine"
    start, reason = wait_until(lambda: cm.run(query).text).split(" ", 1)
    assert start == "false"
    release = re.search("on the node: (.*)", reason)[1]
    assert f"\n  Run: {release}\n" in medic("audit", limit="ep3", medic_checks="pool.black_hole").output
    ep3.run(release)
    wait_until(lambda: cm.run(query).text == "true undefined", what="the release")


def a_release_is_no_fault_but_a_purge_is(pool, medic):
    run = medic("audit", limit="ep3", medic_checks="fix.reverted,pool.black_hole")
    assert (run.findings(), run.unknown()) == ([], [])
    pool["ep3"].run("rm /etc/condor/config.d/zzz-htcondor-medic.conf")
    assert medic("audit", limit="ep3", medic_checks="fix.reverted").problems(host="ep3")


def a_rollback_closes_the_record_of_what_is_already_gone(medic):
    run = medic("rollback", limit="ep3")
    assert "what it changed was already gone" in run.output
    assert run.rc == 0 and not run.findings(check="fix.reverted")


def a_rollback_opens_the_node(pool, medic, faults):
    assert medic("rollback", limit="ep2", medic_run_id=faults.first_run).rc == 0
    wait_until(lambda: not quarantined(pool), what="the slot's next ad")
    pool["ap"].wait_for_jobs(faults.bystander, "JobStatus == 2 && NumShadowStarts == 1")


def only_failures_since_the_release_count(pool, medic):
    ap = pool["ap"]
    run = medic("audit", **OPTIONS)
    assert (run.findings(check="pool.black_hole"), run.unknown()) == ([], [])
    finish(ap, *(ap.submit(on("ep2") + "arguments = 0", user=user, count=3) for user in ("alice", "carol")))
    (finding,) = medic("audit", limit="ep2", **OPTIONS).findings(check="pool.black_hole")
    assert (finding["evidence"]["failures"], finding["fix"]["name"]) == (6, "quarantine")


def test_nodes_are_closed_and_opened_and_a_contact_file_is_cleared(pool, medic, faults, audit):
    both_fixes_leave_running_jobs_alone(pool, medic, faults)
    the_cap_counts_earlier_runs_and_a_second_run_leaves_the_node_alone(pool, medic, faults)
    the_held_job_stayed_held_and_a_rollback_brings_its_file_back(pool, medic, faults)
    a_run_limited_to_the_node_finds_it_and_later_jobs_succeed(pool, medic)
    without_the_old_file_both_nodes_report_once(pool, faults)
    a_quarantine_survives_a_restart_and_its_reason_says_how_to_end_it(pool, medic)
    a_release_is_no_fault_but_a_purge_is(pool, medic)
    a_rollback_closes_the_record_of_what_is_already_gone(medic)
    a_rollback_opens_the_node(pool, medic, faults)
    only_failures_since_the_release_count(pool, medic)
