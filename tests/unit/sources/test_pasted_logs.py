"""Saved logs that went through a mail, grep or a download give the findings of the files themselves."""

import bz2
import gzip
import html
import io
import lzma
import quopri
import re
import shutil
import subprocess
import tarfile
import textwrap
import zipfile
from pathlib import Path

import pytest
from ansible_collections.medic.htcondor.plugins.plugin_utils.sources import folder, pasted, unpacking

RECORDED = {
    "cm/CollectorLog": "bundle/CollectorLog-23.9",
    "cm/MatchLog": "jobs/MatchLog-23.9",
    "ce/JobRouterLog": "router/JobRouterLog-23.9",
    "throttled/JobRouterLog": "router/JobRouterLog-throttled",
}
MATCH = "Matched 1.0 alice@pool.test <10.0.0.1:9618> preempting none <10.0.0.3:9618> slot1@ep3.pool.test (offline)"


@pytest.fixture
def logs(tmp_path, tests_folder, recorded):
    path = Path(shutil.copytree(tests_folder / "recorded/bundle/old-logs", tmp_path / "logs"))
    texts = {name: recorded(source) for name, source in RECORDED.items()}
    texts["asleep/MatchLog"] = "".join(f"05/11/23 14:{minute:02}:00       {MATCH}\n" for minute in range(20))
    for name, text in texts.items():
        (path / name).parent.mkdir(exist_ok=True)
        (path / name).write_text(text)
    return path


@pytest.fixture
def outcome(audit_saved):
    """What the report says of the files, whatever they are called."""

    def audit(path):
        report = audit_saved(path)
        findings = sorted((each["check"], each["host"], each["summary"], each["advice"]) for each in report["findings"])
        said = re.sub(r"submit/\S*contact\S*", "contact", str(findings))
        return said.split("), ("), [entry["reason"] for entry in report["unknown"] if entry["host"]]

    return audit


def wrapped(width, **options):
    return lambda text: "".join(f"{textwrap.fill(line, width, **options)}\n" for line in text.splitlines())


def mailed(width):
    return wrapped(width, break_long_words=False, break_on_hyphens=False)


def quoted(mark):
    return lambda text: textwrap.indent(text, mark, lambda line: True)


def through(*command):
    return lambda text: subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


def grepped(*options):
    return through("grep", "--color=always", "--label=/var/log/condor/saved(1)", "-E", *options, "[a-z]+ to|route|[0=]")


def in_turn(*steps):
    def change(text):
        for step in steps:
            text = step(text)
        return text

    return change


CHANGES = {
    **{f"mail at {width}": mailed(width) for width in (50, 64, 70, 72, 76, 78, 80, 100)},
    **{f"long words broken at {width}": wrapped(width) for width in (60, 72, 78)},
    **{f"terminal of {width}": through("fold", f"-w{width}") for width in (72, 80, 100, 132)},
    "flowed": through("fold", "-s", "-w72"),
    "hanging": wrapped(76, subsequent_indent="    ", break_long_words=False),
    "quoted": quoted("> "),
    "wrapped and quoted": in_turn(mailed(72), quoted("> ")),
    "quoted and wrapped": in_turn(quoted("> "), mailed(72)),
    "wrapped twice": in_turn(mailed(76), quoted("> "), mailed(72), quoted(">")),
    "indented": in_turn(mailed(72), quoted("    ")),
    "double spaced": in_turn(mailed(72), lambda text: text.replace("\n", "\r\n\r\n")),
    "in a letter": in_turn(mailed(72), lambda text: f"Hello,\n\nthis is what I see:\n{text}\nThanks,\nAnn\n"),
    "quoted by the reply": lambda text: f"{text}\nOn Monday, Ann wrote:\n{quoted('> ')(mailed(72)(text))}",
    "source of a mail": lambda text: quopri.encodestring(text.encode()).decode(),
    "web archive": html.escape,
    "curly quotes": lambda text: re.sub("'(.*?)'", "\u2018\\1\u2019", text),
    "grep": grepped("-C1"),
    "grep -n": grepped("-C1", "-n"),
    "grep -Hn": grepped("-C1", "-Hn"),
    "grep -HnT": grepped("-C1", "-HnT"),
    "grep through less": in_turn(grepped("-C1", "-H"), lambda text: text.replace("\x1b", "ESC")),
    "grep in a mail": in_turn(through("grep", "-Hn", "--label=saved", ""), mailed(72), quoted("> ")),
    "cat -n": through("cat", "-n"),
    "12 hours": lambda text: re.sub(r" 14(:\d\d:\d\d) ", r" 02\1 PM ", text),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_changed_text_gives_the_clean_result(logs, outcome, change):
    clean = outcome(logs)
    assert ("pool.wake_failure" in str(clean[0]), clean[1]) == (True, [])
    for path in logs.glob("*/*"):
        path.write_text(CHANGES[change](path.read_text()))
    assert outcome(logs) == clean


@pytest.mark.parametrize("change", CHANGES)
def test_the_routers_table_keeps_its_rows(tmp_path, recorded, change):
    (tmp_path / "JobRouterLog").write_text(CHANGES[change](recorded("router/JobRouterLog-throttled")))
    [host] = folder.read_hosts(tmp_path).values()
    routes = host["instances"][0]["sections"]["router_log"]["data"]["routes"]
    assert {name: route["throttle"] for name, route in routes.items()} == {"Prio": 0.03, "Local": None}


@pytest.mark.parametrize("name", [*RECORDED.values(), "jobs/SchedLog-23.9", "jobs/RoosterLog-23.9"])
def test_a_log_as_the_daemon_wrote_it_stays_as_it_is(recorded, name):
    [excerpt] = pasted.log_excerpts(recorded(name))
    assert "\n".join(excerpt.entries).split("\n") == [line for line in recorded(name).split("\n") if line.strip()]


def test_lines_that_were_filled_into_a_paragraph(logs, outcome):
    clean = outcome(logs)
    for name in ("gateway/JobRouterLog", "submit/SchedLog", "asleep/MatchLog"):
        (logs / name).write_text(textwrap.fill((logs / name).read_text(), 72, break_long_words=False))
    assert outcome(logs) == clean


@pytest.mark.parametrize(
    ("name", "pack"),
    [
        *((name, bytes) for name in ("{}(1)", "{}[2].txt", "{}~", "{}2", "ap1_{}", "{}.gz")),
        ("{}.xz", lzma.compress),
        ("{}.bz2", bz2.compress),
        ("{}.gz(1)", gzip.compress),
    ],
)
@pytest.mark.parametrize("beside_the_original", [False, True])
def test_names_and_copies(logs, outcome, name, pack, beside_the_original):
    clean = outcome(logs)
    for path in list(logs.glob("*/*")):
        path.with_name(name.format(path.name)).write_bytes(pack(path.read_bytes()))
        if not beside_the_original:
            path.unlink()
    assert outcome(logs) == clean


def test_copies_that_overlap_count_each_line_once(logs, outcome):
    clean = outcome(logs)
    for path in list(logs.glob("*/*Log")):
        lines = path.read_text().splitlines(keepends=True)
        starts = [number for number, line in enumerate(lines) if re.match(r"\d+/", line)]
        path.write_text("".join(lines[: starts[len(starts) * 3 // 4]]))
        path.with_name(f"{path.name} (1)").write_text("".join(lines[starts[len(starts) // 8] :]))
    assert outcome(logs) == clean


def test_equal_lines_on_both_sides_of_a_rotation_both_count(tmp_path):
    slow = "05/11/23 09:30:04 Saw slow DNS query: getaddrinfo(cm) took 3.2 seconds.\n"
    (tmp_path / "SchedLog.old").write_text(f"05/11/23 09:00:00 before\n{slow}")
    (tmp_path / "SchedLog").write_text(f"{slow}05/11/23 09:40:00 after\n")
    [host] = folder.read_hosts(tmp_path).values()
    assert len(host["instances"][0]["sections"]["log_events"]["data"]["events"]) == 2


@pytest.mark.parametrize("command", [["grep", "-n", ""], ["tail", "-n99"]])
def test_several_logs_in_one_file_go_by_the_names_in_it(logs, outcome, command):
    clean = outcome(logs)
    names = ["CollectorLog", "NegotiatorLog"]
    together = subprocess.run([*command, *names], cwd=logs / "manager", capture_output=True, check=True).stdout
    for name in names:
        (logs / "manager" / name).unlink()
    (logs / "manager/output.txt").write_bytes(together)
    assert outcome(logs) == clean


def packed(kind, content):
    file = io.BytesIO()
    if kind == "zip":
        with zipfile.ZipFile(file, "w") as archive:
            archive.writestr("SchedLog", content)
    else:
        with tarfile.open(fileobj=file, mode="w:gz") as archive:
            archive.addfile(tarfile.TarInfo("SchedLog"))
    return file.getvalue()


LINE = b"05/11/23 09:30:04 WARNING: Saw slow DNS query, which may impact entire system: getaddrinfo(cm) took 3.2\n"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("attachment.txt", LINE, "does not say which daemon"),
        ("attachment.gz", gzip.compress(LINE), "does not say which daemon"),
        ("logs.zip", packed("zip", LINE), "zip archive"),
        ("StartLog.tar.gz", packed("tar", LINE), "tar archive"),
        ("StartLog.zst", b"\x28\xb5\x2f\xfd\x04", "zstd"),
        ("StartLog.xz", lzma.compress(LINE)[:-30], "cut off"),
        ("StartLog.xz", lzma.compress(LINE)[:30] + bytes(99), "damaged"),
        ("StartLog.gz.gz", gzip.compress(gzip.compress(LINE)), "twice"),
        ("StartLog.html", b"<html><body>" + LINE, "web page"),
        ("StartLog", LINE[:80], "1 line cut short or changed, the first of them at 05/11/23 09:30:04"),
        ("StartLog", LINE.replace(b"05/11", b"25/11"), "month first"),
        ("grep.txt", b"a/StartLog:" + LINE + b"b/StartLog:" + LINE, "several hosts"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_read_is_named_with_its_cause(logs, outcome, name, content, cause):
    clean = outcome(logs)
    (logs / "submit" / name).write_bytes(content)
    findings, [reason] = outcome(logs)
    assert (findings, reason.startswith(f"submit/{name} was not read"), cause in reason) == (clean[0], True, True)


def test_a_link_to_a_folder_is_named_and_a_letter_is_not(logs, outcome):
    (logs / "README.md").write_text("The logs of 05/11/23, as promised.\n")
    (logs / "other").symlink_to("submit")
    assert outcome(logs)[1] == ["other was not read: it is a link to a folder; copy the folder instead"]


def test_a_file_that_unpacks_past_the_limit_is_refused(logs, outcome, monkeypatch):
    monkeypatch.setattr(unpacking, "MAX_UNPACKED_BYTES", 2**16)
    (logs / "submit/StartLog.xz").write_bytes(lzma.compress(LINE * 1000))
    assert outcome(logs)[1] == ["submit/StartLog.xz was not read: it unpacks to more than 64.0 KiB; unpack it first"]
