import os
import re
import time
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor import logs
from ansible_collections.medic.htcondor.plugins.module_utils.probes.log_patterns import LogPattern, find_events
from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import CannotTell
from hypothesis import given
from hypothesis import strategies as st

PATTERNS = [LogPattern("exit", re.compile(r"exited with (?P<status>\S+)"))]


@pytest.fixture(scope="module", autouse=True)
def restore_time_zone():
    before = dict(os.environ)
    yield
    logs.use_time_zone_of(before)


def at(text, zone="Europe/Berlin", fold=0):
    logs.use_time_zone_of({"TZ": zone})
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone), fold=fold).timestamp()


def test_only_the_end_of_a_huge_log_is_read(tmp_path):
    with (tmp_path / "Log").open("wb") as file:
        file.seek(40 * 2**30)
        file.write(b"cut\nlast\n")
    assert logs.read_tail(str(tmp_path / "Log")) == ("last\n", False)


def test_junk_does_not_hide_the_lines_around_it(tmp_path):
    (tmp_path / "Log").write_bytes(b"\xff\xfe\x80\n" + b"\0" * 5000 + b"05/11/23 09:30:04 exited with 4\r\n\xc3")
    [event] = find_events(logs.read_tail(str(tmp_path / "Log")).text, PATTERNS, at("2023-06-01T00:00"))
    assert (event["status"], event["time"]) == ("4", at("2023-05-11T09:30:04"))


@given(old=st.lists(st.text("aé ", max_size=9)), new=st.lists(st.text("bü ", max_size=9)), budget=st.integers(0, 99))
def test_a_tail_is_the_most_whole_lines_that_fit(tmp_path_factory, old, new, budget):
    folder = tmp_path_factory.mktemp("logs")
    lines = [f"{line}\n" for line in old + new]
    (folder / "Log.old").write_bytes("".join(lines[: len(old)]).encode())
    (folder / "Log").write_bytes("".join(lines[len(old) :]).encode())
    endings = ("".join(lines[start:]) for start in range(len(lines) + 1))
    expected = next(text for text in endings if len(text.encode()) <= budget)
    assert logs.read_tail(str(folder / "Log"), budget) == (expected, expected == "".join(lines))


def test_the_latest_of_several_rotated_copies_is_used(tmp_path):
    for age, name in enumerate(["Log", "Log.slot1", "Log.20260102T000000", "Log.20260101T000000", "Log.old"]):
        (tmp_path / name).write_text(f"{name}\n")
        os.utime(tmp_path / name, (1000 - age, 1000 - age))
    assert logs.read_tail(str(tmp_path / "Log")).text == "Log.20260102T000000\nLog\n"


def test_a_rotation_during_the_read_repeats_nothing(tmp_path, monkeypatch):
    (tmp_path / "Log").write_text("once\n")
    list_folder = os.listdir

    def rotate_first(folder):
        (tmp_path / "Log").rename(tmp_path / "Log.old")
        (tmp_path / "Log").write_text("")
        return list_folder(folder)

    with monkeypatch.context() as patch:
        patch.setattr(os, "listdir", rotate_first)
        assert logs.read_tail(str(tmp_path / "Log")).text == "once\n"


def test_a_log_between_two_names_is_read_from_its_copy(tmp_path):
    with pytest.raises(FileNotFoundError):
        logs.read_tail(str(tmp_path / "Log"))
    (tmp_path / "Log.old").write_text("once\n")
    assert logs.read_tail(str(tmp_path / "Log")).text == "once\n"


def test_only_regular_files_are_read(tmp_path):
    (tmp_path / "private").write_text("private\n")
    os.mkfifo(tmp_path / "Fifo")
    (tmp_path / "Link").symlink_to("private")
    for path, reason in [(tmp_path / "Fifo", "not a regular"), (tmp_path / "Link", "a link"), ("SYSLOG", "to SYSLOG")]:
        with pytest.raises(CannotTell, match=reason):
            logs.read_tail(str(path))
    (tmp_path / "Log").write_text("own\n")
    (tmp_path / "Log.old").symlink_to("private")
    assert logs.read_tail(str(tmp_path / "Log")).text == "own\n"


def test_another_users_file_is_not_read_for_a_personal_instance(tmp_path):
    (tmp_path / "Log").write_text("own\n")
    assert logs.read_tail(str(tmp_path / "Log"), owner=os.geteuid()).text == "own\n"
    with pytest.raises(CannotTell, match="does not belong"):
        logs.read_tail(str(tmp_path / "Log"), owner=os.geteuid() + 1)


@pytest.mark.parametrize(
    "stamp",
    [
        "05/11/23 09:30:04",
        "05/11/23 09:30:04.123 (pid:7) (D_ALWAYS)",
        "5/11 09:30:04",
        "05/11/2023 9:30:04",
        "1683790204",
        "(1683790204)",
        "2023-05-11 09:30:04",
        "2023-05-11T09:30:04+0200",
        "2023-05-11T02:30:04.5-05:00 cm htcondor[7]:",
        "2023-05-11T07:30:04Z",
        "11.05.2023 09:30:04",
        "May 11 09:30:04 cm htcondor[7]:",
        "Thu May 11 09:30:04 2023",
        "11 May 2023 09:30:04",
        "NegotiatorLog:05/11/23 09:30:04",
        "/var/log/condor/SchedLog.old-05/11/23 09:30:04",
        "StarterLog.slot1_1:812:05/11/23 09:30:04",
        "> 05/11/23 09:30:04",
    ],
)
def test_stamps(stamp):
    assert logs.line_time(f"{stamp} text", at("2023-06-01T00:00")) == at("2023-05-11T09:30:04")


@pytest.mark.parametrize(
    "time_format", ["%d/%m/%y %H:%M:%S ", '"%y/%m/%d %T "', "%d-%m-%Y %T", "%e/%m %T", "%y%m%d %T", "%b %d %T", "%s"]
)
def test_the_sites_format_settles_the_order_of_a_date(time_format):
    moment = at("2023-05-11T09:30:04")
    line = time.strftime(time_format.strip('"'), time.localtime(moment)) + " text"
    assert logs.line_time(line, moment + 999, time_format) == moment


@pytest.mark.parametrize("clock", ["00:05:04", "09:30:04", "12:05:04", "15:30:04", "23:59:04"])
@pytest.mark.parametrize(
    ("time_format", "speaks_for_itself"),
    [
        ("%m/%d/%y %I:%M:%S %p ", True),
        ("%m/%d/%y %I:%M:%S %p", True),
        ("%D %l:%M:%S%P ", True),
        ("%F %r %z ", True),
        ("%a %b %e %r %Y ", True),
        ("%x %p %I:%M:%S ", True),
        ("%D %T %p ", True),
        ("%d/%m/%Y %r ", False),
        ("[%r %Z, %A %B %-d %Y] ", False),
        ("%p %y%m%d-%I%M%S ", False),
    ],
)
def test_a_clock_of_twelve_hours(time_format, speaks_for_itself, clock):
    moment = at(f"2023-05-11T{clock}")
    line = time.strftime(time_format, time.localtime(moment)) + "Route text"
    assert logs.line_time(line, moment + 99999, f'"{time_format}"') == moment
    if speaks_for_itself:
        assert logs.line_time(line, moment + 99999) == moment


@pytest.mark.parametrize("time_format", ["%m/%d/%y %I:%M:%S ", "%T "])
def test_a_format_that_leaves_out_the_half_or_the_day_gives_no_time(time_format):
    moment = at("2023-05-11T15:30:04")
    assert logs.line_time(time.strftime(time_format, time.localtime(moment)), moment, time_format) is None


@given(st.text("%-_^EIpdmyHMSsc\\([ ", max_size=20))
def test_any_format_gives_a_time_or_none(time_format):
    assert isinstance(logs.line_time("05/11/23 09:30:04 text", 1.7e9, time_format), float | None)


@pytest.mark.parametrize(
    "line", ["", "text", "25/12/23 09:30:04", "02/30/23 09:30:04", "05/11/23 29:30:04", "Foo 1 1:00:00"]
)
def test_what_is_no_time_is_not_guessed(line):
    assert logs.line_time(line, at("2023-06-01T00:00")) is None


@pytest.mark.parametrize(
    ("line", "now", "expected"),
    [
        ("12/31 23:59:58", "2027-01-01T00:00:05", "2026-12-31T23:59:58"),
        ("1/1 00:00:02", "2026-12-31T23:59:58", "2027-01-01T00:00:02"),
        ("2/29 12:00:00", "2027-06-01T00:00:00", "2024-02-29T12:00:00"),
    ],
)
def test_a_stamp_without_a_year(line, now, expected):
    assert logs.line_time(line, at(now)) == at(expected)


def test_the_hour_that_repeats_is_never_read_as_the_future():
    first, second = (at("2026-10-25T02:30:00", fold=fold) for fold in (0, 1))
    assert logs.line_time("10/25/26 02:30:00", first + 600) == first
    assert logs.line_time("10/25/26 02:30:00", second + 600) == second


@given(
    st.sampled_from(["UTC", "America/Chicago", "Asia/Kolkata", "Australia/Lord_Howe", "Europe/Dublin"]),
    st.integers(1_200_000_000, 2_100_000_000),
    st.sampled_from(["%m/%d/%y %H:%M:%S", "%m/%d %H:%M:%S", "%b %e %T", "%FT%T%z"]),
)
def test_a_line_just_written_has_the_present_time_in_any_zone(zone, moment, time_format):
    logs.use_time_zone_of({"TZ": zone})
    assert logs.line_time(time.strftime(time_format, time.localtime(moment)), moment + 5) == moment


@given(st.text("0123456789/:.- TZ+May²٣", max_size=30) | st.from_regex(r"\A\d\d/\d\d(/\d\d)? \d\d:\d\d:\d\dZ?\Z"))
def test_any_line_gives_a_time_or_none(line):
    assert isinstance(logs.line_time(line, 1.7e9), float | None)


def test_events_are_the_latest_and_hold_no_half_of_a_secret():
    text = "".join(f"exited with {number}\n" for number in range(999))
    text += f"exited with 999 {'x' * 350} eyJhbGciOiJIUzI1NiIsImtpZCI6IlBPT0wifQ.eyJzdWIiOiJhbGljZSJ9.c2ln\n"
    events = find_events(text, PATTERNS, 0, latest=2)
    assert [event["status"] for event in events] == ["998", "999"]
    assert "eyJ" not in events[1]["line"]
