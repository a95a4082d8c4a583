import collections
import time

import pytest
from limit_reports import notes, steps

from lab import scale, wait_until

NOW_IS_ENOUGH = {"stuck_after": 1}


def advertise(cm, ads):
    """Copies of a real slot's ad, at an address of the pool that no host has."""
    real = dict(line.split(" = ", 1) for line in cm.run("condor_status -l slot1@ep1.pool.test").lines if line)
    del real["LastHeardFrom"]
    real.update(MyAddress='"<198.18.0.200:9618>"', StartdIpAddr="MyAddress", ClassAdLifetime=9999, Start="false")
    copies = (
        {**real, "Name": f'"slot{slot}@{machine}.pool.test"', "Machine": f'"{machine}.pool.test"', **own}
        for machine, slot, own in ads
    )
    text = "\n".join("".join(f"{name} = {value}\n" for name, value in ad.items()) for ad in copies)
    cm.run("condor_advertise -tcp -multiple UPDATE_STARTD_AD - >/dev/null", stdin=text, timeout=300)


def dead_sleepers(cm, count):
    last_up = dict.fromkeys(("DaemonStartTime", "EnteredCurrentState", "MonitorSelfTime"), 1)
    wanted = {"Offline": "true", "MachineLastMatchTime": int(time.time()) - 9000, **last_up}
    advertise(cm, [(f"asleep{number}", 1, wanted) for number in range(count)])


def append_matches(pool, matches):
    """Lines as the negotiator writes them, from (seconds ago, job, slot)."""
    address = pool["cm"].run("condor_status -schedd -af MyAddress").text
    lines = (
        f"{time.strftime('%m/%d/%y %T', time.gmtime(time.time() - ago))}       Matched {job} alice@pool.test "
        f"{address} preempting none <198.18.0.200:9618> {slot}\n"
        for ago, job, slot in matches
    )
    pool["cm"].run("cat >>/var/log/condor/MatchLog", stdin="".join(lines))


def test_sleepers_and_broken_slots(pool, medic):
    dead_sleepers(pool["cm"], 1100)
    broken = {"SlotBrokenReason": '"Could not clean up after job"'}
    advertise(pool["cm"], [(f"broken{number}", 1, broken) for number in range(1100)])
    advertise(pool["cm"], [("a-wreck", slot, broken) for slot in range(1, 31)])
    append_matches(pool, [(1, "1.0", f"slot1@other{number}.pool.test (offline)") for number in range(2100)])
    run = medic("audit")
    for check in ("pool.wake_failure", "node.broken_slot"):
        assert len(run.findings(check=check)) == 1000
        assert run.unknown(check=check, reason="only 1,000 of 1,10? *")
    assert "at least 20 broken slots" in run.findings(host="a-wreck.pool.test")[0]["summary"]
    assert "points at 2,100 machines" in notes(run)


def test_back_offs(pool, medic):
    cm, ap = pool["cm"], pool["ap"]
    dead_sleepers(cm, 205)
    run = medic("remediate", timeout=400, medic_fixes="wake_backoff", medic_checks="pool.wake_failure")
    assert collections.Counter(each["status"] for each in steps(run)) == {"done": 200, "refused": 5}
    ap.wait_for_jobs(ap.submit())
    after = medic("audit", medic_checks="config.*,fix.*")
    assert (after.problems(), after.unknown()) == ([], [])
    assert [each["status"] for each in steps(medic("rollback", timeout=400))] == ["done"]
    assert "asleep" not in cm.run("condor_config_val -negotiator NEGOTIATOR_SLOT_CONSTRAINT").text


def test_stuck_jobs(pool, medic):
    ap = pool["ap"]
    cluster = ap.submit("requirements = false", count=5100)
    ap.run(f"condor_qedit {cluster} Matched=true CurrentHosts=1 LastMatchTime=1")
    options = {"medic_checks": "job.stuck_matched", "medic_fixes": "unstick_job"}
    assert medic("audit").findings(check="job.stuck_matched")[0]["summary"].startswith("At least 5,000 idle jobs")
    for left in (100, 0):
        assert [each["status"] for each in steps(medic("remediate", timeout=300, **options))] == ["done"]
        assert len(ap.run("condor_q -allusers -constraint 'CurrentHosts == 1' -af ProcId").lines) == left


def test_causes_of_holds(pool, medic):
    ap = pool["ap"]
    ap.submit("hold = true", count=600)
    ap.run(
        'for n in {0..59}; do condor_qedit -constraint "ProcId % 60 == $n" HoldReasonCode=13 HoldReasonSubCode=$n; done'
    )
    run = medic("audit")
    assert len(run.findings(check="job.hold_storm")) == 50
    assert run.unknown(check="job.hold_storm", host="ap", reason="only the 50 *")


def test_the_queue_and_its_idle_groups(pool, medic):
    ap = pool["ap"]
    ap.submit("requirements = " + " || ".join(f'Machine == "m{number}"' for number in range(2500)), user="carol")
    ap.submit("requirements = TARGET.Memory > 90000000 + $(Process)", user="bob", count=3100)
    scale.add_idle_jobs(ap, 51000)
    stuck = ap.submit("requirements = false")
    ap.run(f"condor_qedit {stuck} Matched=true CurrentHosts=1 LastMatchTime=1")
    run = medic("audit", medic_thresholds=NOW_IS_ENOUGH)
    assert [each["subject"] for each in run.findings(check="job.stuck_matched")] == [f"{stuck}.0"]
    (account,) = run.report["pools"]
    assert sum(entry["jobs"] for entry in account["waiting"]) == account["jobs"]["idle"] == 54102
    assert 100 <= sum(entry["jobs"] for entry in account["waiting"] if entry["reason"] == "not_examined") < 200
    assert {entry["check"] for entry in run.unknown()} <= {"job.unexplained"}

    ap.run("condor_qedit -owner alice NumShadowStarts=2", timeout=300)
    run = medic("audit")
    assert "Past 50,000 jobs" in notes(run)
    assert run.unknown(check="job.stuck_matched", reason="*50,000 or more stuck or restarted*")


def test_black_holes_and_the_history(pool, medic):
    ap = pool["ap"]
    ap.submit("arguments = 0")
    real = wait_until(lambda: ap.run("cat $(condor_config_val HISTORY)", check=False).stdout, what="a finished job")
    outcomes = [(f"good{number % 1000}", 0) for number in range(4000)]
    outcomes += [(f"hole{number % 210}", 1) for number in range(1260)]
    attributes, *banner = real.partition("*** ")
    copies = (
        f'{attributes}ProcId = {number}\nExitCode = {code}\nLastRemoteHost = "slot1@{machine}.pool.test"\n'
        + "".join(banner)
        for number, (machine, code) in enumerate(outcomes, 1)
    )
    ap.run("cat >>$(condor_config_val HISTORY)", stdin="".join(copies))
    run = medic("audit")
    assert len(run.findings(check="pool.black_hole")) == 200
    assert run.unknown(check="pool.black_hole", reason="only the worst 200 of 210 *")
    assert "last 5,000 finished jobs" in notes(run)


def test_machines_that_idle_jobs_were_matched_to(pool, medic):
    cluster = pool["ap"].submit("requirements = false", count=350)
    append_matches(pool, [(400, f"{cluster}.{number}", f"slot1@far{number}.pool.test") for number in range(350)])
    assert medic("audit").unknown(check="job.claim_stalled", reason="*50 more machines*")


def test_matches(pool, medic):
    cm, ap = pool["cm"], pool["ap"]
    ap.configure("SCHEDD_INTERVAL = 5")
    pool["ep1"].run("kill -STOP $(pgrep -xo condor_startd)")
    ap.submit()
    wait_until(lambda: cm.run("condor_status -schedd -af NumPendingClaims").text == "1", what="a pending claim")
    append_matches(pool, [(0, f"99.{number}", "slot1@far.pool.test") for number in range(5100)])
    run = medic("audit", limit="cm,ap")
    assert run.unknown(check="job.claim_stalled", reason="*more matches than one audit keeps")


@pytest.mark.parametrize("log", ["MatchLog", "SchedLog"])
def test_the_ends_of_logs(pool, medic, log):
    pool["ap"].submit("requirements = false")
    filler = "yes \"$(date '+%m/%d/%y %T') a line that means nothing at all\" | head -c 9M"
    pool["cm" if log == "MatchLog" else "ap"].run(f"{filler} >>/var/log/condor/{log}")
    assert medic("audit").unknown(check="job.claim_stalled", reason="*shorter than claim_grace")


def test_contact_files(pool, medic):
    script = """
        for n in $(seq 510); do
          printf 'universe = parallel\\nexecutable = /bin/true\\nmachine_count = 2\\nhold = true\\nqueue\\n' |
            runuser -u alice -- condor_submit -append 'initialdir = /tmp' - >/dev/null
          sandbox=/var/spool/condor/$n/0/cluster$n.proc0.subproc0
          install -d -o condor /var/spool/condor/$n /var/spool/condor/$n/0
          install -d -o alice $sandbox
          echo 0 ep1 4444 alice /old 1798220548 | install -o alice /dev/stdin $sandbox/contact
        done
        yes 0 ep1 4444 alice /old 1798220548 | head -c 5M >$sandbox/contact
    """
    pool["ap"].run(f"cd /tmp; {script}", timeout=300)
    run = medic("audit")
    assert len(run.findings(check="job.stale_contact")) == 500
    assert run.unknown(check="job.stale_contact", reason="only 500 of 510 *")
    assert run.unknown(check="job.stale_contact", reason="only the first MiB *")
