"""A scheduled audit that shares its folder with other runs."""

import json
import re
import shutil

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.checks.views import Fleet, Host
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.content import build_report
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.folder import baseline_for, write_folder
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.dates import seconds_of
from reporting import POOL, ROOT, SCHEMA, audit, make_run, places, snapshot

WELL = {"cm1": "manager", "ep1": "healthy", "ep2": "healthy"}
SICK = {**WELL, "ep1": "bad_execute"}
ALERT = 'host_findings{playbook="audit",host="ep1",severity="critical"}'


class Folder:
    def __init__(self, path):
        self.path, self.day = path, 0

    def run(self, hosts, playbook="audit", compare_with=None, check_mode=False, days=1, **options):
        self.day += days
        now = f"2027-03-{self.day:02}T03:00:00Z"
        options = {"inventory": WELL, "report_dir": str(self.path), **options}
        run = {**make_run(hosts, now=now, **options), "playbook": playbook, "inventory_sources": ["hosts.ini"]}
        baseline = compare_with and baseline_for(run, str(compare_with))
        if baseline:
            run["baseline_file"] = self.path / "baseline"
            run["baseline_file"].write_text(json.dumps(baseline))
        views = [Host(name, snapshot(kind, name)) for name, kind in hosts.items()]
        report = build_report(run, Fleet(views, {pool.name: POOL for pool in Fleet(views).pools}, run["inventory"]))
        report["finished_at"] = now
        SCHEMA.validate(report)
        write_folder(report, run, check_mode, baseline)
        return report

    def nightly(self, hosts, **options):
        return self.run(hosts, compare_with=self.path / "report.json", **options)

    def metric(self, name):
        text = (self.path / "htcondor_medic.prom").read_text()
        found = re.search(rf"^htcondor_medic_{re.escape(name)} (\d+)$", text, re.MULTILINE)
        return found and int(found[1])


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)


def statuses(report):
    return [(finding["host"], finding["status"]) for finding in report["findings"]]


@pytest.mark.parametrize("playbook", ["audit", "remediate", "bundle"])
def test_a_fault_that_another_run_saw_first_is_still_announced(folder, playbook):
    folder.nightly(WELL)
    folder.run(SICK, playbook)
    assert statuses(folder.nightly(SICK)) == [("ep1", "new")]
    folder.run(WELL, playbook, checks="collector.*")
    assert statuses(folder.nightly(SICK)) == [("ep1", "ongoing")]
    assert places(folder.nightly(WELL)["resolved"]) == [("ep1", "files.daemon_path")]


@pytest.mark.parametrize("silent", [{"playbook": "remediate", "check_mode": True}, {"playbook": "rollback"}])
def test_a_run_that_compares_but_cannot_fail_announces_nothing(folder, silent):
    folder.nightly(WELL)
    folder.nightly(SICK, **silent)
    assert statuses(folder.nightly(SICK)) == [("ep1", "new")]


def test_a_comparison_with_another_report_leaves_the_series_alone(folder, tmp_path):
    (tmp_path / "last-year.json").write_text(json.dumps(audit(WELL)))
    folder.nightly(WELL)
    folder.run(SICK, compare_with=tmp_path / "last-year.json")
    assert statuses(folder.nightly(SICK)) == [("ep1", "new")]


@pytest.mark.parametrize(
    "other",
    [
        {"hosts": {"ep2": "healthy"}},
        {"hosts": SICK, "checks": "collector.*"},
        {"hosts": {**SICK, "ep1": "down"}},
        {"hosts": SICK, "playbook": "remediate"},
        {"hosts": WELL, "source": "saved"},
    ],
)
def test_an_alert_clears_only_when_its_fault_is_seen_to_be_gone(folder, other):
    folder.nightly(SICK)
    folder.run(**other)
    assert (folder.metric(ALERT), folder.metric('verdict{playbook="audit",verdict="critical"}')) == (1, 1)
    folder.run({"ep1": "healthy"})
    assert folder.metric(ALERT) is None


def test_a_narrow_run_does_not_hide_that_the_schedule_has_stopped(folder):
    last = folder.nightly(WELL)["finished_at"]
    folder.run({"ep2": "healthy"}, days=3)
    assert folder.metric('last_run_timestamp_seconds{playbook="audit"}') == seconds_of(last)
    assert folder.metric('hosts{playbook="audit",status="audited"}') == 3


def test_a_retired_host_and_a_check_that_is_skipped_for_good_stop_alerting(folder):
    folder.nightly(SICK)
    folder.nightly({"cm1": "manager"}, inventory=["cm1"])
    assert folder.metric(ALERT) is None
    folder.nightly(SICK)
    folder.nightly(SICK, skip="files.*", days=9)
    assert folder.metric(ALERT) is None


def test_only_the_schedules_own_threshold_clears_an_alert(folder):
    disk = {"checks": "files.disk_space"}
    folder.nightly(WELL, **disk, thresholds={"disk_free_percent": 100, "disk_enough_bytes": 2**60})
    alerts = 'findings{playbook="audit",severity="warning"}', 'findings{playbook="audit",severity="critical"}'
    before = sum(map(folder.metric, alerts))
    folder.run(WELL, **disk)
    assert sum(map(folder.metric, alerts)) == before > 0
    folder.nightly(WELL, **disk)
    assert sum(map(folder.metric, alerts)) == 0


def test_a_folder_of_the_first_release_goes_on(folder):
    shutil.copy(ROOT / "tests/formats/report-1.json", folder.path / "report.json")
    old = json.loads((folder.path / "report.json").read_text())
    report = folder.nightly({"cm1": "manager"})
    kept = [*report["findings"], *report["unconfirmed"], *report["resolved"]]
    assert {entry["id"] for entry in kept} >= {finding["id"] for finding in old["findings"]} != set()


@pytest.mark.parametrize("damage", ["", "[]", '{"announced": 1}'])
def test_a_damaged_memory_gives_way_to_the_report(folder, damage):
    folder.nightly(SICK)
    (folder.path / "memory.json").write_text(damage)
    assert statuses(folder.nightly(SICK)) == [("ep1", "ongoing")]


def test_removing_the_report_starts_afresh(folder):
    folder.nightly(SICK)
    (folder.path / "report.json").unlink()
    assert statuses(folder.nightly(SICK)) == [("ep1", "new")]
