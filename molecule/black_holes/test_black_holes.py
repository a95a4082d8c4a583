"""The tests share one audit and one repair, and run in this order."""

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
    job_max_vacate_time = 5
    leave_in_queue = true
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
    found.held, found.reporting = ap.submit(PARALLEL), ap.submit(PARALLEL)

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

    wait_until(lambda: all(ap.exists(contact(each)) for each in (found.held, found.reporting)), 120, "node 0's reports")
    ap.run(f"condor_hold {found.held}")
    return found


@pytest.fixture(scope="module")
def audit(faults, medic):
    return medic("audit", **OPTIONS, medic_hosts="cm,ap")


def test_both_black_holes_and_not_the_node_of_the_failing_user(audit):
    holes = {each["host"]: each for each in audit.findings(check="pool.black_hole")}
    assert set(holes) == {"ep2", "ep3"}
    assert (holes["ep2"]["severity"], holes["ep2"]["evidence"]["owners"]) == ("critical", ["alice", "carol"])
    assert holes["ep3"]["evidence"]["bounces"] >= 5
    assert not audit.unknown()


def test_the_left_over_contact_file_and_not_the_one_being_written(audit, faults):
    assert [(each["host"], each["subject"]) for each in audit.findings(check="job.stale_contact")] == [
        ("ap", f"{faults.held}.0")
    ]


def quarantined(pool):
    return set(pool["cm"].run("condor_status -constraint 'MedicQuarantine =!= undefined' -af Machine").lines)


def test_a_run_limited_to_the_node_quarantines_it_and_its_job_runs_on(pool, medic, faults, audit):
    assert medic("remediate", **OPTIONS, limit="ep2,ap", medic_fixes="quarantine,clear_contact").rc == 0
    assert quarantined(pool) == {"ep2.pool.test"}
    pool["ap"].wait_for_jobs(faults.bystander, "JobStatus == 2 && NumShadowStarts == 1")


def test_the_held_job_stays_held_and_then_starts_with_one_generation(pool, faults):
    ap = pool["ap"]
    assert not ap.exists(contact(faults.held))
    assert ap.exists(contact(faults.reporting))
    ap.wait_for_jobs(faults.held, "JobStatus == 5")
    pool["ep4"].run("rm /etc/stall")
    ap.run(f"condor_release {faults.held}")


def test_the_cap_counts_earlier_runs(pool, medic):
    before = pool["ep2"].run("cat /etc/condor/config.d/*medic*").text
    run = medic("remediate", **OPTIONS, limit="ep2,ep3", medic_fixes="quarantine")
    assert "quarantine_share" in run.output
    assert quarantined(pool) == {"ep2.pool.test"}
    assert pool["ep2"].run("cat /etc/condor/config.d/*medic*").text == before
    assert [each["severity"] for each in run.findings(host="ep2")] == ["info"]


def test_a_running_job_with_two_generations_is_restarted_and_later_jobs_succeed(pool, medic, faults):
    ap = pool["ap"]
    # Node 0 of an earlier run, as sshd.sh wrote it.
    stale = f"0 ep4.pool.test 4499 alice /var/lib/condor/execute/dir_1 {int(time.time()) - 9000}\n"
    ap.run(f"cat >>{contact(faults.reporting)}", stdin=stale)
    thresholds = {"quarantine_share": 0.5}
    run = medic(
        "remediate", **OPTIONS, limit="ap,ep3", medic_fixes="quarantine,clear_contact", medic_thresholds=thresholds
    )
    assert run.rc == 0
    assert quarantined(pool) == {"ep2.pool.test", "ep3.pool.test"}

    later = ap.submit("arguments = 0\nleave_in_queue = true", count=6)
    ap.wait_for_jobs(later, "JobStatus == 4 && ExitCode == 0 && NumShadowStarts == 1")
    for cluster in (faults.held, faults.reporting):
        ap.wait_for_jobs(cluster, "JobStatus == 4", timeout=120)
        lines = [line.split() for line in ap.read(f"/home/alice/out.{cluster}.0").splitlines()]
        assert sorted(words[0] for words in lines) == ["0", "1"]


def test_a_quarantine_survives_a_restart_and_its_reason_says_how_to_end_it(pool):
    cm, ep3 = pool["cm"], pool["ep3"]
    pool["ap"].run("condor_rm alice", check=False)
    restarted = int(time.time())
    ep3.restart_condor()
    query = f"condor_status slot1@ep3.pool.test -constraint 'DaemonStartTime >= {restarted}' -af Start MedicQuarantine"
    start, reason = wait_until(lambda: cm.run(query).text).split(" ", 1)
    assert start == "false"
    ep3.run(re.search("on the node: (.*)", reason)[1])
    wait_until(lambda: cm.run(query).text == "true undefined", what="the release")


def test_a_rollback_opens_the_node(pool, medic, faults):
    assert medic("rollback", limit="ep2").rc == 0
    wait_until(lambda: not quarantined(pool), what="the slot's next ad")
    pool["ap"].wait_for_jobs(faults.bystander, "JobStatus == 2 && NumShadowStarts == 1")
