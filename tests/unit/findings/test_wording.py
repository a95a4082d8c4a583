"""What findings say: evidence and not directions to it, dates and not epochs, HTCondor's values and not Python's."""

import re

import pytest
import yaml
from ansible_collections.medic.htcondor.plugins.module_utils.checks.quoting import Logs
from ansible_collections.medic.htcondor.plugins.module_utils.checks.views import Fleet, Host
from ansible_collections.medic.htcondor.plugins.module_utils.condor.complaints import to_the_point
from ansible_collections.medic.htcondor.plugins.module_utils.model.findings import LogOf
from ansible_collections.medic.htcondor.plugins.module_utils.model.wording import value_in
from lab_snapshots import data
from reporting import ROOT

# Settings and log lines are quoted as they stand, as are a setting's words True and False. "None of" is English.
QUOTED = re.compile(
    r"neither True nor False|set it to True|"
    r"[\w.]+ =\??=? .*|\d\d/\d\d/\d\d \d\d:\d\d:\d\d .*|[A-Z_]{4,} is \w+ here|None (needed|of)"
)
UNREADABLE = re.compile(r"\b(True|False|None)\b|[\[{(]'|\b1[5-9]\d{8}\b|\d\.\d{7}|AUTHENTICATE:1004|\bRead \w+Log")
POOLS = [
    str(path.relative_to(ROOT / "tests/recorded"))
    for path in sorted(ROOT.glob("tests/recorded/*/*.json"))
    if re.match(r'\{\s*"hosts"', path.read_text())
]


def unreadable(texts):
    return [text for text in texts if UNREADABLE.search(QUOTED.sub("", text))]


@pytest.mark.parametrize("name", POOLS)
def test_the_findings_of_recorded_pools(name, recorded, run_checks):
    document = recorded(name)
    findings = run_checks("*", document["hosts"], document.get("pool")).findings
    assert not unreadable(text for each in findings for text in (each["summary"], *each["details"], each["advice"]))


def test_the_sample_findings():
    samples = yaml.safe_load((ROOT / "meta/sample_findings.yml").read_text())
    unwrapped = (sample.replace("\n    ", " ") for sample in samples.values())
    assert samples and not unreadable(line for sample in unwrapped for line in sample.split("\n"))


def test_a_time_is_a_date_and_a_size_is_not():
    assert value_in("time() - Heartbeat < 600", "1798523994") == "2026-12-29 05:59:54 UTC"
    assert value_in("Disk > 2000000000", "1798523994") == "1798523994"


def test_a_failure_to_authenticate_is_one_short_line(broken, judged):
    details = [each["details"][0] for each in judged(broken, "collector.unreachable")]
    assert "No method gets it in: it tried SCITOKENS, KERBEROS, IDTOKENS and FS." in details
    assert "It denies ADVERTISE_MASTER and ADVERTISE_STARTD to stranger@pool.test, who came in by IDTOKENS." in details


def test_what_one_method_says_of_the_cause_is_kept():
    line = (
        "authentication of 10.0.0.1 failed: AUTHENTICATE:1003:Failed to authenticate with any method|"
        "AUTHENTICATE:1004:Failed to authenticate using IDTOKENS|AUTHENTICATE:1004:Failed to authenticate using FS|"
        "FS:1004:Unable to lstat(/tmp/FS_X)"
    )
    expected = "authentication of 10.0.0.1 failed: FS:1004:Unable to lstat(/tmp/FS_X) (tried IDTOKENS, FS)"
    assert to_the_point(line) == expected


@pytest.mark.parametrize(
    ("log", "details", "pointer"),
    [
        (LogOf("STARTD"), ["StartLog on ep1: fresh error"], ""),
        (LogOf("STARTD", "volume", "ep1.pool.test"), ["StartLog on ep1: old volume error"], ""),
        (LogOf("MASTER"), ["MasterLog on ep1 has no complaint from the last hour."], ""),
        (LogOf("STARTD", "cgroup"), [], " StartLog on ep1 may say more."),
        (LogOf("SCHEDD", host="ap9"), [], " SchedLog on ap9 was not read, and may say more."),
    ],
)
def test_a_log_is_quoted_and_named_only_where_it_cannot_be(healthy, log, details, pointer):
    host = healthy["hosts"]["ep1"]
    sections = host["instances"][0]["sections"]
    sections["complaints"] = {**sections["daemons"], "data": {}}
    data(healthy, "ep1", "complaints")["complaints"] = [
        {"daemon": "STARTD", "log": "StartLog", "line": line, "message": line, "last": host["taken_at"] - age}
        for line, age in (("old volume error", 7200), ("fresh error", 60))
    ]
    record = {"host": "ep1", "instance": "", "details": [], "advice": "Mend it."}
    Logs(Fleet([Host("ep1", host)])).quote(record, [log])
    assert (record["details"], record["advice"]) == (details, f"Mend it.{pointer}")
