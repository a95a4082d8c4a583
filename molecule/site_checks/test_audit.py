"""medic_site_checks in an audit, and in what is made of one."""

import json
import tarfile

import pytest

PASSWORD = "tiger-lily"
PLUGIN = "/usr/local/bin/check_site"
CHECKS = [
    {"name": "data", "mount": "/data"},
    {"name": "cores", "expression": 'TotalCpus == 2 && Machine != "ep2.pool.test"', "advice": "Count them."},
    {"name": "gpus", "expression": "TotalGpus == 4", "hosts": "ep1", "severity": "warning"},
    {"name": "fine", "command": ["sh", "-c", 'test "$(id -un)" = condor && (sleep 60 &)']},
    {"name": "as_root", "command": ["test", "-r", "/etc/shadow"], "user": "root", "hosts": "all"},
    {"name": "warns", "command": [PLUGIN, "1", "--password", PASSWORD], "hosts": "ep1"},
    {"name": "fails", "command": [PLUGIN, "2"], "hosts": "ap"},
    {"name": "unsure", "command": [PLUGIN, "3"], "hosts": "ep1"},
    {"name": "hangs", "command": ["yes"], "timeout": 1, "hosts": "ep1"},
    {"name": "missing", "command": ["/opt/none"], "hosts": "ep1"},
]
FOUND = {
    ("site.data", "ep2", "critical"),
    ("site.cores", "ep2", "critical"),
    ("site.gpus", "ep1", "warning"),
    ("site.warns", "ep1", "warning"),
    ("site.fails", "ap", "critical"),
    ("site.hangs", "ep1", "critical"),
}


def found(run):
    return {(finding["check"], finding["host"], finding["severity"]) for finding in run.problems()}


@pytest.fixture(scope="module")
def bundled(pool, medic):
    for name in ("ap", "ep1"):
        pool[name].write(PLUGIN, '#!/bin/sh\necho "DB BAD - login $3 refused|time=3s"\nexit $1\n', mode="755")
    pool["ep1"].run("mkdir -p /data; mountpoint -q /data || mount -t tmpfs data /data")
    pool["ep2"].run("mkdir -p /data")
    return medic("bundle", medic_site_checks=json.dumps(CHECKS), medic_checks="site.*", arguments=["-vvv"])


def test_each_kind_passes_fails_or_is_unknown(bundled):
    assert found(bundled) == FOUND
    assert [(each["check"], each["host"]) for each in bundled.unknown()] == [
        ("site.missing", "ep1"),
        ("site.unsure", "ep1"),
    ]
    assert bundled.findings(check="site.cores")[0]["advice"] == "Count them."
    assert "TotalGpus = " in bundled.findings(check="site.gpus")[0]["summary"]
    assert bundled.findings(check="site.warns")[0]["summary"].endswith("DB BAD - login <removed> refused")


def test_a_password_among_the_arguments_reaches_nothing(bundled):
    (bundle,) = bundled.report_dir.glob("*.tar.gz")
    with tarfile.open(bundle) as archive:
        contents = [archive.extractfile(member).read() for member in archive if member.isfile()]
    contents += [path.read_bytes() for path in bundled.report_dir.rglob("*") if path.is_file()]
    assert not [content for content in contents if PASSWORD.encode() in content]
    assert PASSWORD not in bundled.output


def test_a_bundle_gives_the_same_findings_without_the_variable(bundled, medic):
    (bundle,) = bundled.report_dir.glob("*.tar.gz")
    again = medic("audit", medic_source=bundle, medic_skip="site.fails")
    assert [each["id"] for each in again.problems()] == [
        each["id"] for each in bundled.problems() if each["check"] != "site.fails"
    ]


def test_waivers_baselines_and_merges_know_them(bundled, medic):
    cured = [{**entry, "command": ["true"]} if entry["name"] == "warns" else entry for entry in CHECKS]
    later = medic(
        "audit",
        limit="ep1",
        medic_site_checks=cured,
        medic_checks="site.*",
        medic_skip="site.hangs",
        medic_waivers=[{"check": "site.gpus", "reason": "on order"}],
        medic_baseline=bundled.report_dir / "report.json",
    )
    assert later.rc == 0
    assert [(each["check"], each["waived"]) for each in later.findings()] == [("site.gpus", True)]
    assert [each["check"] for each in later.report["resolved"]] == ["site.warns"]
    merged = medic("merge", medic_reports=[bundled.report_dir, later.report_dir])
    assert {check for check, host, _ in found(merged) if host != "ep1"} == {"site.data", "site.cores", "site.fails"}
