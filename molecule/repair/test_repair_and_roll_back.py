"""One sick pool is planned for, repaired while its jobs run, and rolled back."""

import re
import shlex
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from lab import faults, wait_until

DROPIN = "/etc/condor/config.d/zzz-htcondor-medic.conf"
FIXES = "safe,sandbox_owner"
HOSTILE_NAME = "{{ 7 * 7 }} {% raw"
# The job ends when the test says so.
JOB = """\
executable = /bin/sh
arguments = "-c 'until test -e /srv/finish; do sleep 0.2; done; echo result > out.txt'"
transfer_output_files = out.txt
should_transfer_files = yes
leave_in_queue = true
requirements = Machine == "ep2.pool.test"
"""


def state(host, *paths):
    """Owner, mode and content of the configuration and of `paths`."""
    places = " ".join(("/etc/condor/config.d/*", *paths))
    listing = f"find {places} -maxdepth 0 -printf '%p %u:%g %m %l\\n'"
    return host.run(f"{listing}; sha256sum /etc/condor/config.d/*").text


def steps(run):
    return {(step["host"], step["fix"]): step for step in run.report["remediation"]["steps"]}


def faults_in(run):
    return {finding["id"] for finding in run.report["findings"] if finding["fix"]}


def has_lost_no_update_lately(collector, host):
    """The history has a bit for each update, the newest first. The audit reads the latest six."""
    history = collector.run(f"condor_status -pool {collector.name} slot1@{host.name}.pool.test -af UpdatesHistory").text
    return int(history.removeprefix("0x")[:2], 16) >> 2 == 0


@pytest.fixture(scope="module")
def sick(pool):
    ap, ep1, ep2, ep3 = (pool[name] for name in ("ap", "ep1", "ep2", "ep3"))
    with ExitStack() as stack:
        stack.callback(pool.wait_until_whole)
        stack.enter_context(faults.udp_fragment_loss(ep1, pool["cm2"]))
        stack.callback(ap.remove_jobs)
        stack.callback(ap.run, "condor_qedit -const true LeaveJobInQueue false", check=False)
        stack.callback(ep2.run, "rm -f /srv/finish")
        cluster = ap.submit(JOB, spool=True)
        ap.wait_for_jobs(cluster)
        wait_until(lambda: ep2.run("pgrep -u alice -x sh", check=False).ok, what="the job's process")
        sandbox = f"{ap.config_value('SPOOL')}/{cluster}/0/cluster{cluster}.proc0.subproc0"
        ap.run(f"""
            mkdir -p /srv/outside/folder; cd /srv/outside
            echo secret | tee file folder/inner >/dev/null; chmod 600 file
            cd {sandbox}
            echo swap >.contact.swp; chmod 600 .contact.swp
            echo public >'{HOSTILE_NAME}'
            ln -s /srv/outside/file to_file; ln -s /srv/outside/folder to_folder
        """)
        stack.callback(ap.run, "rm -rf /srv/outside")
        execute = stack.enter_context(faults.root_owned_execute(ep2))
        queue_log = stack.enter_context(faults.wrong_owner(ap, ap.config_value("JOB_QUEUE_LOG")))
        stack.enter_context(ep3.configured("UPDATE_COLLECTOR_WITH_TCP = False"))
        wait_until(lambda: ep3.run("condor_config_val -startd UPDATE_COLLECTOR_WITH_TCP").text == "False")
        stack.enter_context(ep3.configured("START = False", name="60-pending", reconfig=False))
        age = "condor_status -pool cm2 ep1 -af 'time() - LastHeardFrom'"
        wait_until(lambda: min(map(int, ap.run(age).lines)) > 25, 90, "a stale ad on cm2", interval=1)
        # The canary's test has cm2 turn ads away, and those gaps would be one more fault.
        wait_until(lambda: has_lost_no_update_lately(pool["cm2"], ep3), 120, "ep3's lost updates to age", interval=1)

        planted = [shlex.quote(f"{sandbox}/{name}") for name in (".contact.swp", HOSTILE_NAME, "to_file", "to_folder")]

        def look():
            return [state(ep1), state(ep2, execute), state(ep3), state(ap, queue_log, *planted)]

        yield SimpleNamespace(cluster=cluster, sandbox=sandbox, execute=execute, look=look, before=look())
    for host in pool.hosts.values():
        host.run(f"rm -rf /var/lib/htcondor-medic {DROPIN}")


@pytest.fixture(scope="module")
def planned(pool, sick, medic):
    run = medic("remediate", check=True, diff=True, medic_fixes=FIXES)
    sick.after_planning = sick.look()
    sick.hosts_with_state = [host for host in pool.hosts.values() if host.exists("/var/lib/htcondor-medic")]
    return run


def test_the_plan_shows_each_change_and_makes_none(sick, planned):
    assert planned.rc == 0
    assert {(step["host"], step["fix"]): step["status"] for step in planned.read("plan.json")["steps"]} == {
        ("ap", "path_owner"): "planned",
        ("ap", "sandbox_owner"): "planned",
        ("ep1", "tcp_updates"): "planned",
        ("ep2", "path_owner"): "planned",
        ("ep3", "tcp_updates"): "refused",
    }
    assert "+UPDATE_COLLECTOR_WITH_TCP = True" in planned.output
    assert "For files.daemon_path: EXECUTE" in planned.output
    assert "Effect: reconfig only; no job is disturbed" in planned.output
    assert "START (/etc/condor/config.d/60-pending.conf:1)" in steps(planned)["ep3", "tcp_updates"]["reason"]
    assert sick.after_planning == sick.before
    assert not sick.hosts_with_state


def test_an_edited_plan_is_refused_before_any_host_is_touched(sick, planned, medic, tmp_path):
    path = tmp_path / "plan.json"
    path.write_text((planned.report_dir / "plan.json").read_text().replace(sick.execute, "/etc"))
    run = medic("remediate", medic_plan=path, recap=True)
    assert run.rc != 0 and "edited or damaged" in run.output and "Inspect each host" not in run.output


@pytest.fixture
def repaired(pool, sick, planned, medic):
    pid = pool["ep1"].run("pgrep -x condor_startd").text
    run = medic("remediate", medic_plan=planned.read("plan.json"), recap=True)
    assert pool["ep1"].run("pgrep -x condor_startd").text == pid
    return run


def the_reviewed_plan_is_applied(pool, repaired):
    assert repaired.rc == 0
    assert sorted(repaired.hosts_with("changed")) == ["ap", "ep1", "ep2"]
    assert {step["status"] for step in steps(repaired).values()} == {"done"}
    results = {(each["host"], each["result"]) for each in repaired.report["remediation"]["findings"]}
    assert results == {("ap", "fixed"), ("ep1", "fixed"), ("ep2", "fixed"), ("ep3", "needs_person")}
    assert {finding["host"] for finding in repaired.problems()} == {"ep3"}
    assert pool["ep3"].run("condor_config_val -startd START").text.lower() == "true"
    assert pool["ep1"].run("stat -c '%U %a' /var/lib/htcondor-medic /var/lib/htcondor-medic/batch/*.jsonl").lines == [
        "root 700",
        "root 600",
    ]


def the_ad_returns_while_fragments_are_still_lost(pool):
    assert "drop" in pool["cm2"].run("nft list table inet fragments_ep1").text
    assert int(pool["ap"].run("condor_status -pool cm2 ep1 -af 'time() - LastHeardFrom'").lines[0]) < 25


def links_are_not_followed_and_private_files_not_given_away(pool, sick):
    ap = pool["ap"]
    assert set(ap.run("find /srv/outside -printf '%u\\n'").lines) == {"root"}
    assert set(ap.run(f"find {sick.sandbox} -printf '%u\\n'").lines) == {"alice"}
    assert ap.exists(f"{sick.sandbox}/{HOSTILE_NAME}") and not ap.exists(f"{sick.sandbox}/.contact.swp")
    assert ap.run("cat /var/lib/htcondor-medic/batch/aside/*/*.contact.swp").text == "swap"


def a_second_run_changes_nothing(medic):
    run = medic("remediate", limit="ap,ep1,ep2", medic_fixes=FIXES, recap=True)
    assert run.rc == 0 and not run.hosts_with("changed")


def a_purged_drop_in_is_reported(pool, repaired, medic):
    pool["ep1"].run(f"mv {DROPIN} /root/purged")
    try:
        run = medic("audit", limit="ep1", medic_checks="fix.reverted")
    finally:
        pool["ep1"].run(f"mv /root/purged {DROPIN}")
    (finding,) = run.problems(check="fix.reverted", host="ep1")
    assert finding["evidence"]["run_id"] == repaired.report["run_id"]


def the_job_finishes_with_one_start_and_its_output(pool, sick):
    ap = pool["ap"]
    pool["ep2"].run("touch /srv/finish")
    ap.wait_for_jobs(sick.cluster, "JobStatus == 4")
    assert ap.run(f"condor_q {sick.cluster} -af NumShadowStarts ExitCode").text == "1 0"
    assert ap.run(f"condor_transfer_data {sick.cluster} >/dev/null; cat out.txt", user="alice").text == "result"


def rollback_restores_every_byte_and_the_findings(sick, planned, medic):
    run = medic("rollback", recap=True)
    assert run.rc == 0 and sorted(run.hosts_with("changed")) == ["ap", "ep1", "ep2"]
    assert sick.look() == sick.before
    # The ad on cm2 needs time to go stale again. Its cause is back at once.
    lasting = {each["id"] for each in planned.report["findings"] if each["fix"] and "lost_updates" not in each["check"]}
    assert lasting <= faults_in(run) and not run.findings(check="fix.reverted")


def the_runs_can_be_listed(repaired, medic):
    run = medic("rollback", limit="ep1,ep2", medic_run_id="list", medic_checks="fix.*", recap=True)
    assert re.search(
        rf"{repaired.report['run_id']} .* rolled back: 2 changes by path_owner and tcp_updates", run.output
    )
    assert run.rc == 0 and not run.hosts_with("changed")


def test_the_plan_is_applied_under_a_running_job_and_rolled_back(pool, repaired, sick, medic, planned):
    the_reviewed_plan_is_applied(pool, repaired)
    the_ad_returns_while_fragments_are_still_lost(pool)
    links_are_not_followed_and_private_files_not_given_away(pool, sick)
    a_second_run_changes_nothing(medic)
    a_purged_drop_in_is_reported(pool, repaired, medic)
    the_job_finishes_with_one_start_and_its_output(pool, sick)
    rollback_restores_every_byte_and_the_findings(sick, planned, medic)
    the_runs_can_be_listed(repaired, medic)
