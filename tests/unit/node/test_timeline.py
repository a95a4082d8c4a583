"""The recorded logs are of one pool on each version: churn, a restart of everything, crashes, then wrong settings."""

import copy
import json
import lzma
import os
import time
from pathlib import Path

import pytest
from ansible_collections.medic.htcondor.plugins.plugin_utils.findings.merging import merge
from ansible_collections.medic.htcondor.plugins.plugin_utils.findings.timeline import fold_events
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports import markdown
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.timeline import timeline_blocks
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.dates import timestamp
from ansible_collections.medic.htcondor.plugins.plugin_utils.sources import folder
from reporting import SCHEMA, audit, make_run

RECORDED = Path(__file__).parents[2] / "recorded/timeline"
CHECKS = ["node.crash", "node.complaint"]
MASTER_LOG, START_LOG = "/var/log/condor/MasterLog", "/var/log/condor/StartLog"


def lines_of(report, kind):
    return [(event["hosts"], event["what"], event["jobs"]) for event in report["events"] if event["kind"] == kind]


@pytest.fixture(scope="module", params=["23.9", "25.14"])
def saved(request):
    return folder.read_hosts(RECORDED / request.param)


def test_each_crash_has_its_signal_and_its_jobs(saved):
    report = audit(saved, checks=CHECKS)
    segv = "crashed on signal 11 (Segmentation fault)"
    for crash in [
        (["ep1"], f"The startd {segv}", 2),
        (["ep2"], f"A starter {segv}", 1),
        (["ap"], f"A shadow {segv}", 1),
        (["ap"], f"The schedd {segv}", 0),
        (["cm"], "The negotiator crashed on signal 6 (Aborted)", 0),
        (["ep3"], "The master ended without shutting down", 2),
    ]:
        assert crash in lines_of(report, "crash")
    crashes = {(each["host"], each["subject"]) for each in report["findings"] if each["check"] == "node.crash"}
    assert crashes == {("ep1", "STARTD"), ("ep2", "STARTER"), ("ap", "SHADOW"), ("ep3", "MASTER")}
    assert lines_of(report, "restart")[0][0] == ["ap", "cm", "ep1", "ep2", "ep3"]
    assert [what for _, what, _ in lines_of(report, "closed")] == ["The node began to drain"]
    assert "The startd crashed on signal 11" in markdown.render(report)


def test_slices_merge_into_the_timeline_of_the_whole(saved):
    slices = [{name: saved[name] for name in names} for names in (["ap", "ep1"], ["ep1", "ep2", "ep3", "cm", "ap-ce"])]
    merged = merge([audit(hosts, checks=CHECKS) for hosts in slices], make_run([], checks=CHECKS))
    SCHEMA.validate(merged)
    whole = audit(saved, checks=CHECKS)
    assert sorted(lines_of(merged, "restart") + lines_of(merged, "crash")) == sorted(
        lines_of(whole, "restart") + lines_of(whole, "crash")
    )


def test_a_crash_that_has_left_the_window_is_not_resolved(saved):
    before = audit({"ep1": saved["ep1"]}, checks=["node.crash"])
    later = copy.deepcopy(saved["ep1"])
    later["instances"][0]["sections"]["timeline"]["data"]["since"] = later["taken_at"] + 3600
    after = audit({"ep1": later}, checks=["node.crash"], baseline=before)
    assert (after["findings"], after["resolved"]) == ([], [])
    assert [entry["lapsed"] for entry in after["unconfirmed"]] == [True]


@pytest.mark.parametrize(("version", "first_crash"), [("23.9", "05:38:18"), ("25.14", "05:41:36")])
def test_churn_a_scan_and_a_restart_of_everything_give_no_finding(tmp_path, version, first_crash):
    for path in (RECORDED / version).glob("*/*.xz"):
        lines = lzma.decompress(path.read_bytes()).decode().splitlines(keepends=True)
        end = next((n for n, line in enumerate(lines) if line[:2].isdigit() and line[9:17] >= first_crash), None)
        (tmp_path / path.parent.name).mkdir(exist_ok=True)
        (tmp_path / path.parent.name / path.stem).write_text("".join(lines[:end]))
    report = audit(folder.read_hosts(tmp_path), checks=CHECKS)
    assert lines_of(report, "restart")
    assert [finding["details"] for finding in report["findings"]] == []


def test_a_machine_that_the_collector_drops_has_vanished(tmp_path):
    (tmp_path / "CollectorLog").write_text((RECORDED / "CollectorLog-housekeeper").read_text())
    report = audit(folder.read_hosts(tmp_path), checks=CHECKS, source="saved")
    assert [hosts for hosts, _, _ in lines_of(report, "vanished")] == [["ep2.pool.test"]]


def test_events_fold_by_round_and_a_loop_is_one_line():
    def crashes(*moments):
        common = {"kind": "crash", "what": "It crashed", "detail": "", "jobs": 1}
        return fold_events({**common, "host": host, "time": timestamp(seconds)} for host, seconds in moments)

    rounds = crashes(("a", 0), ("b", 1000), ("a", 1100), ("c", 2000), ("b", 9000))
    assert [(event["hosts"], event["jobs"]) for event in rounds] == [(["a", "b", "c"], 3), (["a"], 1), (["b"], 1)]
    assert [event["summary"] for event in crashes(*(("a", 60 * n) for n in range(9)))] == ["It crashed, 9 times."]


def stamped(moment, *messages):
    return "".join(f"{time.strftime('%m/%d/%y %H:%M:%S', time.localtime(moment))} {text}\n" for text in messages)


def master_run(moment, version="23.9.6", touched=None):
    last = time.strftime("%m/%d %H:%M:%S", time.localtime(touched)) if touched else "time unavailable (No such file)"
    return stamped(
        moment,
        "** condor_master (CONDOR_MASTER) STARTING UP",
        f"** $CondorVersion: {version} 2026-07-12 $",
        "** PID = 7 RealUID = 0",
        f"** Log last touched {last}",
        'Started DaemonCore process "/usr/sbin/condor_startd", pid and pgroup = 9',
    )


IN_ORDER = (
    "Sent SIGTERM to STARTD (pid 9)",
    "The STARTD (pid 9) exited with status 0",
    "All daemons are gone.  Exiting.",
)
A_JOB = ("** PID = 9 RealUID = 0", "slot1_1: State change: claim-activation protocol successful")


def report_on(host):
    return audit({"ep": host.snapshot("timeline")}, checks=["node.crash"])


def booted(host):
    return host.now - float(host.read("/proc/uptime").split()[0])


@pytest.mark.parametrize(("ending", "jobs"), [(IN_ORDER, 0), ((), 1)])
def test_a_reboot_is_a_finding_only_if_it_was_not_in_order_and_cost_jobs(fake_host, ending, jobs):
    host = fake_host("ep")
    down = booted(host) - 40
    runs = master_run(down - 900) + stamped(down, *ending) + master_run(host.now - 30, "25.14.1", touched=down)
    host.write(MASTER_LOG, runs)
    host.write(START_LOG, stamped(down - 900, *A_JOB[: 1 + jobs]))
    report = report_on(host)
    assert [cost for _, _, cost in lines_of(report, "reboot")] == [jobs]
    assert lines_of(report, "version") == [(["ep"], "HTCondor went from 23.9.6 to 25.14.1", 0)]
    assert (lines_of(report, "crash"), len(report["findings"])) == ([], jobs)


def test_a_hard_reboot_in_maintenance_leaves_no_doubt(fake_host):
    host = fake_host("ep")
    down = booted(host) - 40
    host.write(MASTER_LOG, master_run(down - 900) + master_run(host.now - 30, touched=down))
    host.write(START_LOG, stamped(host.now - 30, "** PID = 9 RealUID = 0"))
    assert len(report_on(host)["unknown"]) == 1
    past = [{"since": down - 60, "until": host.now - 5, "reason": "kernel"}]
    record = json.dumps({"schema_version": 1, "outage": None, "finished": {}, "past": past})
    host.write("/var/lib/htcondor-medic/batch/maintenance.json", record, mode=0o600)
    report = report_on(host)
    assert report["verdict"] == "healthy"
    assert [event["kind"] for event in report["events"] if event["kind"] != "config"][1:] == [
        "closed",
        "reboot",
        "opened",
    ]


def test_a_second_master_that_finds_the_lock_taken_is_no_crash(fake_host):
    host = fake_host("ep")
    second = master_run(host.now - 5, touched=host.now - 6).rpartition("\n")[0].rpartition("\n")[0] + "\n"
    refusal = stamped(host.now - 5, 'ERROR "Can\'t get lock on "/var/lock/condor/InstanceLock"" at line 1616')
    host.write(MASTER_LOG, host.read(MASTER_LOG) + second + refusal)
    assert [event["kind"] for event in report_on(host)["events"] if event["kind"] != "config"] == ["opened"]


def test_a_crash_whose_jobs_are_rotated_away_is_unknown_and_the_cut_is_named(fake_host):
    host = fake_host("ep")
    died = stamped(host.now - 3000, "The STARTD (pid 9) died due to signal 11 (Segmentation fault)")
    host.write(MASTER_LOG, master_run(host.now - 5000) + died)
    host.write(START_LOG, stamped(host.now - 600, "slot1: State change: IS_OWNER is false"))
    host.write("/var/log/condor/core.9", "")
    os.utime(host.files.real("/var/log/condor/core.9"), (host.now - 3001, host.now - 3001))
    report = report_on(host)
    assert [entry["check"] for entry in report["unknown"]] == ["node.crash"]
    printed = "\n".join(*timeline_blocks(report))
    assert "core file /var/log/condor/core.9. What it cost is not known." in printed
    assert "StartLog on ep was rotated" in printed


def test_the_crashes_of_shadows_are_not_counted_as_jobs(fake_host):
    ap = fake_host("ap")
    deaths = (f"(pid:82) Shadow pid {pid} died with signal 11 (Segmentation fault)" for pid in (811, 812, 813))
    ap.write("/var/log/condor/SchedLog", stamped(ap.now - 60, *deaths))
    [finding] = report_on(ap)["findings"]
    assert finding["summary"] == "The shadow crashed 3 times, which cost a job its run each time."
