import time

from lab import wait_until


def pid_of(host, program):
    return host.run(f"pgrep -x {program}", check=False).text


def run_jobs_on(pool, host, count):
    cluster = pool["ap"].submit(f'requirements = Machine == "{host}.pool.test"', count=count)
    pool["ap"].wait_for_jobs(cluster)
    wait_until(
        lambda: len(pid_of(pool[host], "-u alice sleep").split()) == count, what=f"the jobs' processes on {host}"
    )


def replace(host, program, script):
    """Run the script, and wait for the new process."""
    old = pid_of(host, program)
    host.run(script)
    wait_until(lambda: pid_of(host, program) not in ("", old), what=f"a new {program} on {host.name}")


def events(run, kind):
    return [event for event in run.report["events"] if event["kind"] == kind]


def test_a_crash_that_cost_jobs_is_a_warning_until_it_leaves_the_window(pool, medic):
    ep1, ep2 = pool["ep1"], pool["ep2"]
    try:
        run_jobs_on(pool, "ep1", 2)
        run_jobs_on(pool, "ep2", 1)
        replace(ep1, "condor_startd", "pkill -SEGV -x condor_startd")
        replace(pool["cm"], "condor_negotiat", "pkill -ABRT -x condor_negotiat")
        replace(ep2, "condor_startd", "condor_restart -startd")
    finally:
        pool["ap"].run("condor_rm -all; condor_rm -all -forcex", check=False)
    pool.wait_until_whole()
    later = time.time()
    with ep1.configured("SITE_NOTE = 1"), ep2.configured("SITE_NOTE = 1"):
        run = medic("bundle")

    [crash] = run.problems()
    assert (crash["check"], crash["host"], crash["subject"]) == ("node.crash", "ep1", "STARTD")
    assert "signal 11" in crash["summary"] and "2 running jobs" in crash["summary"]
    assert [(event["hosts"], event["jobs"]) for event in events(run, "crash")] == [(["ep1"], 2), (["cm"], 0)]
    assert [(event["hosts"], event["jobs"]) for event in events(run, "restart")] == [(["ep2"], 1)]
    assert [event["hosts"] for event in events(run, "config") if "50-test.conf" in event["summary"]] == [["ep1", "ep2"]]
    if ep1.exists("/var/log/condor/core"):
        assert "/var/log/condor/core" in events(run, "crash")[0]["summary"]

    [bundle] = run.report_dir.glob("*.tar.gz")
    again = medic("audit", medic_source=bundle, medic_since=int(later), medic_baseline=run.report_dir / "report.json")
    assert not again.problems() and not events(again, "crash")
    assert events(again, "config") == [event for event in events(run, "config") if "50-test.conf" in event["summary"]]
    assert [entry["id"] for entry in again.report["unconfirmed"] if entry.get("lapsed")] == [crash["id"]]


def test_a_restart_of_every_daemon_is_one_line_and_no_finding(pool, medic):
    with pool["ep2"].configured("CCB_ADDRESS = $(COLLECTOR_HOST)"):
        old = {name: pid_of(host, "condor_shared_p") for name, host in pool.hosts.items()}
        for host in pool.hosts.values():
            host.run("condor_restart")
        for name, host in pool.hosts.items():
            wait_until(lambda: pid_of(host, "condor_shared_p") not in ("", old[name]), what=f"{name} to restart")  # noqa: B023
        pool.wait_until_whole()
        run = medic("audit")
    assert not run.problems() and not run.findings(check="node.complaint")
    assert [event["hosts"] for event in events(run, "restart")] == [["ap", "cm", "ep1", "ep2"]]
    assert "HTCondor was restarted." in run.output
