from contextlib import ExitStack

import pytest

from lab import wait_until

SCAN = """python3 -c "
import socket
for host in ('cm', 'ap', 'ep1'):
    for words in (b'', b'GET / HTTP/1.0\\r\\n\\r\\n', b'\\x16\\x03\\x01' * 30) * 3:
        with socket.create_connection((host, 9618)) as connection:
            connection.send(words)"
"""
# Each is a host, the setting that its finding names, the site's line, and the log and words that show it.
MISTAKES = [
    ("ap", "ALLOW_WRITE", "condor@*, 198.18.1.*", "SchedLog", "PERMISSION DENIED to alice"),
    ("ap", "PER_JOB_HISTORY_DIR", "/srv/history", "SchedLog", "invalid PER_JOB_HISTORY_DIR"),
    ("ep1", "CLASSAD_USER_LIBS", "/opt/site/functions.so", "StartLog", "Failed to load ClassAd user library"),
    ("ep1", "FILETRANSFER_PLUGINS", "$(FILETRANSFER_PLUGINS), /bin/false", "StarterLog.testing", "No output from"),
    ("ep2", "CCB_ADDRESS", "cm.pool.test:9618?sock=collector7", "SharedPortLog", "collector7 failed"),
]
SUBMIT = "printf 'executable=/bin/sleep\\nqueue\\n' | condor_submit -"


def is_logged(host, log, words):
    return host.run(f"grep -qF '{words}' /var/log/condor/{log}", check=False).ok


@pytest.fixture(scope="module")
def run(pool, medic):
    with ExitStack() as stack:
        for name, knob, value, _, _ in MISTAKES:
            stack.enter_context(pool[name].configured(f"{knob} = {value}", name=f"50-{knob}", reconfig=False))
        for name in ("ap", "ep1", "ep2"):
            pool[name].reconfig()
        wait_until(lambda: is_logged(pool["ap"], *MISTAKES[1][3:]), what="the schedd to read its settings")
        pool["ap"].run(SUBMIT, user="alice", check=False)
        for name, knob, _, log, words in MISTAKES:
            wait_until(lambda: is_logged(pool[name], log, words), what=f"the complaint about {knob}")  # noqa: B023
        pool["ep2"].run(SCAN)
        pool["cm"].run(
            "condor_off; condor_userprio -setprio bob 1; condor_status -const 'a b'", user="bob", check=False
        )
        audit = medic("audit")
    for name in ("ap", "ep1", "ep2"):
        pool[name].reconfig()
    return audit


@pytest.mark.parametrize(("host", "knob"), [mistake[:2] for mistake in MISTAKES])
def test_a_complaint_names_its_setting_with_file_and_line(run, host, knob):
    [finding] = run.findings(check="node.complaint", host=host, subject=knob)
    assert f"/etc/condor/config.d/50-{knob}.conf:1" in finding["details"][0]
    assert finding["severity"] == "warning" or finding["explained_by"]


def test_a_scan_and_a_users_mistakes_are_no_finding(run):
    assert {(each["host"], each["subject"]) for each in run.findings(check="node.complaint")} == {
        mistake[:2] for mistake in MISTAKES
    }


def test_complaints_are_resolved_once_the_settings_are_gone(run, medic):
    after = medic("audit", medic_checks="node.complaint", medic_baseline=run.report_dir / "report.json")
    assert not after.findings()
    denial, *others = (mistake[1] for mistake in MISTAKES)
    assert {entry["subject"] for entry in after.report["resolved"]} == set(others)
    # The list is now an older file's, and nobody has tried it since.
    assert [(entry["subject"], entry["lapsed"]) for entry in after.report["unconfirmed"]] == [(denial, True)]
