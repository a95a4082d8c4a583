import json
import os
import re
import subprocess
from xml.etree import ElementTree

import pytest
import yaml
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports import (
    files,
    junit,
    markdown,
    prometheus,
    terminal,
)
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.page import grids
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.text import fold_hosts, printable
from ansible_collections.medic.htcondor.plugins.plugin_utils.run import writing
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.errors import UsageError
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from reporting import HOSTILE, ROOT, SCHEMA, audit, cause_and_symptom, finding, hostile_report, make_run

POOL = {"cm1": "manager", "ep1": "bad_execute", "ep2": "bad_execute", "ep3": "blocked", "ep4": "down"}


def printed(report):
    return terminal.render(report, make_run([]))


def promtool(*arguments, stdin=None):
    done = subprocess.run(["promtool", *arguments], input=stdin, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(
    ("names", "folded"),
    [
        ("ep10 ep2", "ep2, ep10"),
        ("ep1 ep2 ep3 ep7 cm", "cm, ep[1-3,7]"),
        ("ep9 ep10 ep11", "ep[9-11]"),
        ("e098.a.org e099.a.org e100.a.org e1.b.org", "e1.b.org, e[098-100].a.org"),
        ("ep8 ep09 ep10", "ep[8,09-10]"),
        ("r1n1 r1n2 r1n3 r2n1", "r1n[1-3], r2n1"),
        ("192.0.2.1 192.0.2.2 192.0.2.3", "192.0.2.[1-3]"),
        ("a b c d e f g h i j", "a, b, c, d, e, f, g and 3 more"),
    ],
)
def test_folding_hosts(names, folded):
    assert fold_hosts(names.split()) == folded


@given(st.sets(st.from_regex(r"[0-9]{1,3}", fullmatch=True), min_size=3, max_size=12))
def test_folding_loses_no_host_and_invents_none(numbers):
    spans = [span.split("-") for span in fold_hosts(f"ep{each}" for each in numbers)[3:-1].split(",")]
    assert {str(n).zfill(len(span[0])) for span in spans for n in range(int(span[0]), int(span[-1]) + 1)} == numbers


def test_the_terminal_puts_the_worst_first_folds_hosts_and_counts():
    text = printed(audit(POOL, unknown=[{"check": "files.daemon_path", "host": "cm1", "reason": "no root"}]))
    assert re.findall(r"^[A-Z]+  .*", text, re.MULTILINE) == [
        "CRITICAL  ep3  collector.unreachable",
        "CRITICAL  ep1, ep2  files.daemon_path",
        "WARNING  ep4  node.unreachable",
        "UNKNOWN  cm1  files.daemon_path",
    ]
    assert "--limit ep1,ep2 -e medic_fixes=path_owner" in text
    assert text.endswith("\nCRITICAL: 5 hosts, 3 checks, 4 findings (3 critical, 1 warning, 0 info), 1 unknown")


def test_a_symptom_is_printed_under_its_cause():
    text = printed(audit({"cm1": "manager", "ep1": "healthy"}, cause_and_symptom("cm1", "ep1")))
    assert "Also on ep1: cm.example.org is wrong." in text
    assert "collector.unreachable" not in text


def test_a_command_for_many_hosts_never_reaches_past_the_limit():
    hosts = {f"ep{number}": "bad_execute" for number in range(1, 26)}
    whole = printed(audit(hosts))
    assert "CRITICAL  ep[1-25] (25 hosts)" in whole
    assert f"--limit {','.join(hosts)} " in whole
    assert f"--limit {','.join(hosts)} " in printed(audit(hosts, inventory=[*hosts, "ep26"]))


def test_one_noisy_check_does_not_crowd_out_the_others():
    text = printed(audit({"ep1": "healthy", "ep2": "down"}, [finding("ep1", f"/{number}") for number in range(500)]))
    assert "WARNING  ep2" in text
    assert "480 more findings" in text


def test_node_text_cannot_drive_a_terminal_or_fake_a_line():
    text = printed(hostile_report())
    assert all(line.isprintable() for line in text.split("\n"))
    assert r"\x1b[2J\r\nCRITICAL" in text


def test_every_file_is_utf8_and_shows_the_chapters(tmp_path):
    files.write_reports(hostile_report(), tmp_path)
    texts = {path.name: path.read_bytes().decode("utf-8") for path in tmp_path.iterdir()}
    assert sorted(texts) == ["htcondor_medic.prom", "junit.xml", "report.html", "report.json", "report.md"]
    assert all("step one" in text for name, text in texts.items() if not name.endswith(".prom"))
    report = json.loads(texts["report.json"])
    SCHEMA.validate(report)
    assert report["chapters"][0]["lines"][0] == HOSTILE.replace("\udcff", "?")


def test_a_failed_write_leaves_the_old_file_whole(tmp_path, monkeypatch):
    path = tmp_path / "report.json"
    writing.write_atomically(path, "old")
    with path.open() as reader:
        writing.write_atomically(path, "new")
        assert reader.read() == "old"

    def full_disk(descriptor, mode):
        os.close(descriptor)
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(writing, "open", full_disk, raising=False)
    with pytest.raises(UsageError, match="No space left"):
        writing.write_atomically(path, "newer")
    assert {each.name: each.read_text() for each in tmp_path.iterdir()} == {"report.json": "new"}


def test_junit():
    report = audit(
        {**POOL, "ep3": "healthy"},
        [finding("cm1", severity="info")],
        [{"check": "files.daemon_path", "host": "ep3", "reason": "no root"}],
        waivers={"host": "ep2", "reason": "known"},
    )
    root = ElementTree.fromstring(junit.render(report))
    assert {case.get("name").partition(":")[0]: case[0].tag for case in root.iter("testcase")} == {
        "ep1": "failure",
        "ep4": "failure",
        "ep2": "skipped",
        "ep3": "skipped",
        "cm1": "system-out",
        "nothing found": "system-out",
    }
    assert [root.get(name) for name in ("tests", "failures", "skipped")] == ["6", "2", "2"]


def test_node_text_stays_text_in_junit():
    root = ElementTree.fromstring(junit.render(hostile_report()))
    assert any(printable(HOSTILE) in each.get("message") for each in root.iter("failure"))


def test_node_text_stays_text_in_markdown():
    html = MarkdownIt("commonmark").render(markdown.render(hostile_report()))
    assert set(re.findall(r"<(\w+)", html)) == {"h1", "h2", "h3", "p", "pre", "code"}
    assert "@all" not in re.sub(r"(?s)<code.*?</code>|<h2>.*?</h2>", "", html)


def test_markdown_fits_in_a_ticket():
    many = [finding("ep1", f"/{n}/{'x' * 1500}") for n in range(30)]
    report = audit({"ep1": "healthy"}, many)
    report["chapters"] = [{"title": "Plan", "lines": ["step " * 20] * 5000}]
    text = markdown.render(report)
    assert 30_000 < len(text) < 65_536
    assert "more, in report.html" in text


@pytest.mark.needs_setup
def test_prometheus():
    report = audit(POOL)
    samples = dict(line.rsplit(" ", 1) for line in prometheus.render(report).splitlines() if line[0] != "#")
    assert samples['htcondor_medic_findings{playbook="audit",severity="critical"}'] == "3"
    assert samples['htcondor_medic_host_findings{playbook="audit",host="ep4",severity="warning"}'] == "1"
    assert int(samples['htcondor_medic_last_run_timestamp_seconds{playbook="audit"}']) > 1_700_000_000
    for each in (report, hostile_report(), audit({"ep1": "healthy"})):
        promtool("check", "metrics", stdin=prometheus.render(each))


@pytest.mark.needs_setup
def test_the_alert_rules_fire_on_a_sick_pool_and_not_on_a_healthy_one(tmp_path):
    def case(report, time, firing):
        lines = (line.rsplit(" ", 1) for line in prometheus.render(report).splitlines() if line[0] != "#")
        series = [{"series": name, "values": f"{value}x400"} for name, value in lines]
        alerts = [{"labels": f'{{alertname="HTCondor{name}"}}', "value": 1} for name in firing.split()]
        query = {"expr": 'group by (alertname) (ALERTS{alertstate="firing"})', "eval_time": time, "exp_samples": alerts}
        return {"interval": "5m", "input_series": series, "promql_expr_test": [query]}

    start = {"started_at": "1970-01-01T00:00:00Z", "finished_at": "1970-01-01T00:00:09Z"}
    sick, healthy = {**audit(POOL), **start}, {**audit({"ep1": "healthy"}), **start}
    cases = [
        case(healthy, "25h", ""),
        case(healthy, "27h", "AuditStale"),
        case(sick, "1h", "CriticalFinding NewFinding"),
        case(sick, "27h", "CriticalFinding NewFinding AuditIncomplete AuditStale"),
        case({**healthy, "playbook": "pre_upgrade"}, "2h", "AuditMissing"),
    ]
    rules = str(ROOT / "examples/prometheus/alerts.yml")
    (tmp_path / "test.yml").write_text(yaml.dump({"rule_files": [rules], "evaluation_interval": "5m", "tests": cases}))
    promtool("test", "rules", str(tmp_path / "test.yml"))


def test_the_map_never_shows_what_was_not_seen_as_fine():
    doubt = {"check": "collector.unreachable", "host": "ep1", "reason": "no root"}
    grid = grids.family_map(audit(POOL, [finding("stranger")], [doubt]))
    assert grid.columns == ["collector", "files", "node"]
    assert {row.label: row.cells for row in grid.rows} == {
        "cm1": ("ok", "ok", "ok"),
        "ep1": ("unknown", "critical", "ok"),
        "ep2": ("ok", "critical", "ok"),
        "ep3": ("critical", "ok", "ok"),
        "ep4": ("unknown", "unknown", "warning"),
        "stranger": ("unseen", "critical", "unseen"),
    }
    everywhere = grids.family_map(audit({"ep1": "healthy"}, unknown=[{**doubt, "host": ""}]))
    assert everywhere.rows[0].cells == ("unknown", "ok", "ok")


def test_the_map_ticks_only_what_applies():
    report = audit({"cm1": "manager", "ep1": "healthy"})
    report["checks"] = ["files.daemon_path", "job.hold_storm", "router.destination", "site.raid", "smoke.failed"]
    report["hosts"][1]["site_checks"] = ["site.raid"]
    grid = grids.family_map(report)
    assert grid.columns == ["files", "job", "router", "site"]
    assert [row.cells for row in grid.rows] == [("ok", "none", "none", "none"), ("ok", "none", "none", "ok")]


def test_saved_logs_show_what_they_cannot_tell_as_unknown():
    report = audit({"ep1": "healthy"}, unknown=[{"check": "files.daemon_path", "host": "", "reason": "only logs"}])
    report["hosts"] = [{"name": "submit", "status": "no_htcondor", "instances": []}]
    assert grids.family_map(report).rows[0].cells[1] == "unknown"


def test_a_fault_that_two_hosts_share_marks_both():
    shared = finding("cm1", evidence={"also_on": ["cm1", "cm2"]})
    grid = grids.family_map(audit({"cm1": "manager", "cm2": "manager"}, [shared]))
    assert [row.cells[1] for row in grid.rows] == ["critical", "critical"]


def test_the_grid_of_a_large_pool_folds_hosts_that_are_alike():
    hosts = {**{f"ep{number}": "healthy" for number in range(1, 31)}, "ep7": "blocked"}
    assert [(row.label, row.cells) for row in grids.reachability(audit(hosts)).rows] == [
        ("ep7", ("ok", "timeout")),
        ("ep[1-6,8-30] (29 hosts)", ("ok", "ok")),
    ]


@pytest.mark.parametrize(("findings", "last"), [([], "This run fails. ep1 failed"), ([finding("ep1")], "CRITICAL: ")])
def test_a_run_that_fails_never_ends_with_healthy(findings, last):
    printed = terminal.render(audit({"ep1": "manager"}, findings), make_run([]), "ep1 failed its tasks.")
    assert printed.splitlines()[-1].startswith(last)
