import gzip
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.errors import UsageError
from ansible_collections.medic.htcondor.plugins.plugin_utils.sources import folder, fragments
from hypothesis import given
from hypothesis import strategies as st

ANSWERS = [
    ("collector.lost_updates", "203.0.113.21", "manager"),
    ("collector.lost_updates", "203.0.113.22", "manager"),
    ("collector.slow_dns", "gateway", "cm2.example.org"),
    ("files.sandbox_owner", "submit", "notes.txt"),
    ("job.stale_contact", "submit", "contact"),
    ("router.submit_failure", "gateway", "Batch"),
    ("router.submit_failure", "gateway", "Fast"),
]


@pytest.fixture
def logs(tmp_path, tests_folder):
    return Path(shutil.copytree(tests_folder / "recorded/bundle/old-logs", tmp_path / "logs"))


def answers(report):
    return sorted((each["check"], each["host"], each["subject"].rpartition("/")[2]) for each in report["findings"])


def test_old_logs_give_exactly_the_right_answers(logs, audit_saved):
    report = audit_saved(logs)
    assert answers(report) == ANSWERS
    assert "203.0.113.30" not in str(report)


def test_what_cannot_be_judged_is_said_once_for_each_family(logs, audit_saved):
    unknown = audit_saved(logs)["unknown"]
    listed = [check for each in unknown for check in each["checks"]]
    assert {"files.daemon_path", "collector.unreachable"} <= set(listed)
    assert "router.throttled" not in listed
    assert len(unknown) == len({check.partition(".")[0] for check in listed})


def test_logs_without_a_fault_are_not_called_healthy(logs, audit_saved):
    (logs / "manager/CollectorLog").unlink()
    report = audit_saved(logs / "manager")
    assert (report["verdict"], report["findings"]) == ("unknown", [])


@pytest.mark.parametrize(
    "save",
    [
        lambda name, text: (name, text.replace(b"\n", b"\r\n")),
        lambda name, text: (name, text.replace(b"\n", b"\r")),
        lambda name, text: (name, text.replace(b" ", "\xa0".encode())),
        lambda name, text: (name, text.replace(b"\n", b"  \n\n")),
        lambda name, text: (name, b"\xef\xbb\xbf" + text.rstrip()),
        lambda name, text: (name, b"Here is my log, caf\xe9:\n\0\0\0" + text),
        lambda name, text: (name, re.sub(rb"(?m)^(?=.)", name.encode() + b":", text) if "Log" in name else text),
        lambda name, text: (f"{name.lower()}.txt", text),
        lambda name, text: (f"log/{name}.old", text),
        lambda name, text: (f"{name}.gz", gzip.compress(text)),
    ],
)
def test_files_as_people_save_them(logs, audit_saved, save):
    for path in list(logs.glob("*/*")):
        name, content = save(path.name, path.read_bytes())
        path.unlink()
        (path.parent / name).parent.mkdir(exist_ok=True)
        (path.parent / name).write_bytes(content)
    assert [each[:2] for each in answers(audit_saved(logs))] == [each[:2] for each in ANSWERS]


def test_a_file_that_cannot_be_read_is_named_and_costs_no_other(logs, audit_saved):
    os.mkfifo(logs / "submit/MasterLog")
    (logs / "submit/ShadowLog").symlink_to("SchedLog")
    (logs / "submit/StartLog").write_text("4/2 10:00:01 text\n", encoding="utf-16")
    (logs / "submit/MatchLog").write_text("no stamps\n")
    (logs / "submit/contact.old").write_text("")
    (logs / "submit/RoosterLog.gz").write_bytes(gzip.compress(b"4/2 10:00:01 text\n")[:-9])
    report = audit_saved(logs)
    reasons = {each["reason"].split()[0]: each["reason"] for each in report["unknown"] if each["host"] == "submit"}
    expected = {"MasterLog": "regular", "ShadowLog": "link", "StartLog": "UTF-8", "MatchLog": "time stamp"}
    assert all(
        word in reasons[f"submit/{name}"]
        for name, word in {**expected, "RoosterLog.gz": "ended", "contact.old": "NODE"}.items()
    )
    assert answers(report) == ANSWERS


def test_only_the_end_of_a_huge_log_is_judged(logs, audit_saved, monkeypatch):
    monkeypatch.setattr(folder, "LOG_BYTES", 2**16)
    text = (logs / "submit/SchedLog").read_bytes()
    with (logs / "submit/SchedLog").open("wb") as file:
        file.seek(20 * 2**30)
        file.write(b"\n" + text)
    report = audit_saved(logs)
    assert answers(report) == ANSWERS
    assert "only the last 64.0 KiB of submit/SchedLog" in str(report["notes"])


def test_a_folder_without_logs_is_refused(tmp_path, audit_saved):
    (tmp_path / "catalog.txt").write_text("")
    with pytest.raises(UsageError, match="HOST/CollectorLog"):
        audit_saved(tmp_path)


@pytest.mark.parametrize(
    ("minutes", "woke", "found"),
    [(range(20), False, 1), (range(20), True, 0), (range(10), False, 0), ([0, 1, 2, 30, 31], False, 0)],
)
def test_a_machine_that_is_matched_offline_for_too_long(tmp_path, audit_saved, minutes, woke, found):
    match = "Matched 1.0 alice@pool.test <10.0.0.1:9618> preempting none <10.0.0.3:9618> slot1@ep3.pool.test"
    lines = [f"05/11/23 14:{minute:02}:00       {match} (offline)\n" for minute in minutes]
    (tmp_path / "MatchLog").write_text("".join(lines) + f"05/11/23 14:40:00       {match}\n" * woke)
    assert answers(audit_saved(tmp_path)) == [("pool.wake_failure", "ep3.pool.test", "ep3.pool.test")] * found


def losers(text):
    return [each["sender"] for each in fragments.section(text, 1.8e9)["losses"]]


def test_a_current_log_gives_the_sender_from_recv_and_not_from_the_id(recorded):
    text = recorded("bundle/CollectorLog-23.9")
    assert losers(text) == ["198.18.0.13"]
    assert losers(text.replace("<198.18.0.13:", "<[2001:db8::d]:")) == ["2001:db8::d"]
    only_the_end = fragments.section(text[text.index("Deleting timeouted") :], 1.8e9)
    assert only_the_end == {"losses": [], "unattributed": 1}


@given(start=st.integers(0, 254), length=st.integers(0, 254))
def test_no_excerpt_blames_a_sender_whose_updates_arrive(recorded, start, length):
    lines = recorded("bundle/CollectorLog-23.9").splitlines(keepends=True)
    assert losers("".join(lines[start : start + length])) in ([], ["198.18.0.13"])


def test_fragments_that_arrive_out_of_order_are_no_loss():
    lines = [
        f"RECV 1000 bytes at <10.0.0.1:9618> from <10.0.0.2:5>\nFragmentation Header: last={last},seq={number},len=975"
        for last, number in ((0, 0), (1, 2), (0, 1))
    ]

    def log(lines):
        return re.sub(r"(?m)^", "05/11/23 09:30:00 ", "\n".join(lines)) + "\n05/11/23 09:31:00 later\n"

    assert losers(log([*lines, "long msg ready: 2925 bytes"])) == []
    assert losers(log(lines[:2])) == ["10.0.0.2"]


@pytest.mark.parametrize(
    ("playbook", "arguments", "status", "message"),
    [
        ("audit", [], 2, "job.stale_contact"),
        ("audit", ["-i", "a,b", "--limit", "b", "-e", "medic_fail_on=never"], 0, "job.stale_contact"),
        ("audit", ["--limit", "b"], None, "no hosts for --limit"),
        ("audit", ["-e", "medic_source=colector"], 2, "'collector'"),
        ("bundle", [], 2, "only audit.yml"),
    ],
)
def test_the_playbooks(logs, tests_folder, playbook, arguments, status, message):
    program = Path(sys.executable).with_name("ansible-playbook")
    done = subprocess.run(
        [program, f"{playbook}.yml", "-e", f"medic_source={logs} medic_report_dir={logs}/.out", *arguments],
        cwd=tests_folder.parent,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert message in done.stdout
    assert done.returncode != 0 if status is None else done.returncode == status
