import json

import pytest
import yaml
from ansible_collections.medic.htcondor.plugins.module_utils.checks import catalogue
from ansible_collections.medic.htcondor.plugins.plugin_utils.findings import fact_cache, sight
from ansible_collections.medic.htcondor.plugins.plugin_utils.findings.baseline import read_baseline
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.content import failure
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.entries import appendices
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.folder import baseline_for
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.errors import UsageError
from reporting import NOW, ROOT, audit, finding, make_run, places

BEFORE, LATER = "2027-03-01T03:00:00Z", "2027-03-20T03:00:00Z"
SICK = {"cm1": "manager", "ep1": "bad_execute"}
ONLY_NEW = {"fail_on": "warning", "fail_only_new": True}
LOST = "collector.lost_updates"


def test_new_ongoing_and_resolved():
    before = audit({**SICK, "ep2": "healthy", "ep3": "blocked"}, now=BEFORE)
    report = audit({**SICK, "ep2": "bad_execute", "ep3": "healthy"}, baseline=before)
    assert [(each["host"], each["status"], each["first_seen"]) for each in report["findings"]] == [
        ("ep1", "ongoing", BEFORE),
        ("ep2", "new", NOW),
    ]
    assert places(report["resolved"]) == [("ep3", "collector.unreachable")]
    assert "1 new finding" in failure(report, ONLY_NEW)
    assert "2 findings" in failure(report, {"fail_on": "warning"})


def test_a_quiet_night_passes_but_is_not_called_healthy():
    report = audit(SICK, baseline=audit(SICK, now=BEFORE))
    assert (failure(report, ONLY_NEW), report["verdict"]) == ("", "critical")


@pytest.mark.parametrize(
    "blind",
    [
        {"hosts": {"cm1": "manager", "ep1": "down"}},
        {"hosts": {"cm1": "manager"}, "inventory": ["cm1", "ep1"]},
        {"hosts": {"cm1": "manager"}},
        {"hosts": SICK, "skip": "files.*"},
        *(
            {"hosts": {**SICK, "ep1": "healthy"}, "unknown": [{"reason": "no root", **where}]}
            for where in (
                {"check": "files.daemon_path", "host": "ep1"},
                {"check": "*", "host": ""},
                {"check": "files.*", "checks": ["files.daemon_path"], "host": "ep[1-2]", "hosts": ["ep1", "ep2"]},
            )
        ),
    ],
)
def test_what_was_not_looked_for_is_not_resolved_and_keeps_its_age(blind):
    between = audit(**blind, baseline=audit(SICK, now=BEFORE))
    assert (between["resolved"], places(between["unconfirmed"])) == ([], [("ep1", "files.daemon_path")])
    (back,) = audit(SICK, baseline=between, now=LATER)["findings"]
    assert (back["status"], back["first_seen"]) == ("ongoing", BEFORE)


def test_a_host_that_answers_again_is_resolved():
    report = audit({"cm1": "manager", "ep1": "healthy"}, baseline=audit({"cm1": "manager", "ep1": "down"}))
    assert places(report["resolved"]) == [("ep1", "node.unreachable")]


def test_a_host_that_has_left_is_forgotten_in_the_end():
    report = audit(SICK, now=BEFORE)
    for now, kept in ((NOW, 1), ("2027-06-01T00:00:00Z", 1), ("2027-06-20T00:00:00Z", 0)):
        report = audit({"cm1": "manager"}, baseline=report, now=now)
        assert (len(report["unconfirmed"]), report["resolved"]) == (kept, [])


@pytest.mark.parametrize("host", ["ep1", "stranger.pool.test"])
def test_a_finding_of_the_pool_needs_the_collectors_word(host):
    hosts = {"cm1": "manager", "ep1": "healthy"}
    before = audit(hosts, [finding(host, check=LOST)], checks=LOST)
    silent = [{"check": LOST, "host": "cm1", "reason": "it did not answer"}]
    assert (host, LOST) in places(audit(hosts, baseline=before, checks=LOST, unknown=silent)["unconfirmed"])
    assert (host, LOST) in places(audit(hosts, baseline=before, checks=LOST)["resolved"])


def test_growing_worse_or_losing_a_waiver_is_news():
    hosts = {"ep1": "healthy"}
    mild = audit(hosts, [finding("ep1", severity="warning")])
    accepted = audit(hosts, [finding("ep1")], waivers={"host": "ep1", "reason": "known"})
    for before in (mild, accepted):
        report = audit(hosts, [finding("ep1")], baseline=before)
        assert (report["findings"][0]["status"], report["findings"][0]["escalated"]) == ("ongoing", True)
        assert failure(report, ONLY_NEW)
    assert not failure(audit(hosts, [finding("ep1", severity="warning")], baseline=report), ONLY_NEW)


def test_a_baseline_that_has_passed_through_yaml_keeps_its_times():
    text = yaml.dump(json.loads(json.dumps(audit(SICK, now=BEFORE)))).replace(f"'{BEFORE}'", BEFORE)
    assert [each["first_seen"] for each in read_baseline(text, 0)["findings"]] == [BEFORE]


def test_only_the_runs_own_report_may_be_missing(tmp_path):
    run = make_run([], report_dir=str(tmp_path))
    for own in (tmp_path / "report.json", tmp_path):
        assert baseline_for(run, str(own))["findings"] == []
    with pytest.raises(UsageError, match="No such file"):
        baseline_for(run, str(tmp_path / "reprot.json"))


@pytest.mark.parametrize(
    ("document", "message"),
    [
        ({"steps": []}, "not a report.json"),
        ({"schema_version": 2, "findings": []}, "schema_version 2"),
        ({"schema_version": 1, "findings": [{"id": "a"}]}, "lacks one of"),
        ({"schema_version": 1, "findings": [7]}, "lacks one of"),
        ({"schema_version": 1, "findings": [], "omitted": 3}, "leaves findings out"),
        ([], "mapping"),
    ],
)
def test_a_wrong_baseline_is_refused(document, message):
    with pytest.raises(UsageError, match=message):
        read_baseline(document, 0)


def test_the_stored_formats_of_version_1_can_be_read():
    from_report = read_baseline(str(ROOT / "tests/formats/report-1.json"), 0)

    class HostVars:
        def raw_get(self, host):
            return {"ansible_facts": json.loads((ROOT / "tests/formats/facts-1.json").read_text())}

    (fact,) = fact_cache.read_facts(HostVars(), ["ep1"], 0)["findings"]
    assert {**fact, "instance": "batch"} in from_report["findings"]


def test_a_finding_is_not_resolved_because_its_threshold_moved():
    hosts, disk = {"ep1": "healthy"}, "files.disk_space"
    before = audit(hosts, [finding("ep1", check=disk)], checks=disk)
    relaxed = audit(hosts, checks=disk, baseline=before, thresholds={"disk_free_percent": 0})
    assert (relaxed["resolved"], places(relaxed["unconfirmed"])) == ([], [("ep1", disk)])
    assert "Found with other thresholds, so not resolved" in [chapter["title"] for chapter in appendices(relaxed)]
    again = audit(hosts, checks=disk, baseline=relaxed, thresholds={"disk_free_percent": 0})
    assert again["resolved"] == []
    for thresholds, status in (({"disk_free_percent": 0}, "new"), ({}, "ongoing")):
        back = audit(hosts, [finding("ep1", check=disk)], checks=disk, baseline=again, thresholds=thresholds)
        assert back["findings"][0]["status"] == status
    assert places(audit(hosts, checks=disk, baseline=again, thresholds={"hold_storm": 5})["resolved"]) == [
        ("ep1", disk)
    ]


def test_every_threshold_that_is_tied_to_checks_exists():
    assert set(sight._CHECKS_OF_THRESHOLD) <= set(catalogue.all_thresholds())
    assert set().union(*sight._CHECKS_OF_THRESHOLD.values()) <= set(catalogue.all_checks())


def test_a_finding_is_not_resolved_because_its_log_lines_grew_old():
    hosts, dns = {"cm1": "manager", "ep1": "healthy"}, "collector.slow_dns"
    logged = finding("ep1", check=dns, evidence={"line": "WARNING: Saw slow DNS query"})
    quiet = audit(hosts, checks=dns, baseline=audit(hosts, [logged], checks=dns, now=BEFORE))
    assert (quiet["resolved"], [entry["lapsed"] for entry in quiet["unconfirmed"]]) == ([], [True])
    assert audit(hosts, [logged], checks=dns, baseline=quiet)["findings"][0]["status"] == "new"
    later = audit(hosts, checks=dns, baseline=quiet, now=LATER)
    assert (later["resolved"], later["unconfirmed"]) == ([], [])


def test_a_limited_run_does_not_resolve_what_takes_other_hosts_to_see():
    hosts, outlier = {"cm1": "manager", "ep1": "healthy"}, "config.outlier"
    before = audit(hosts, [finding("ep1", check=outlier)], checks=outlier)
    assert audit({"ep1": "healthy"}, inventory=hosts, checks=outlier, baseline=before)["resolved"] == []
