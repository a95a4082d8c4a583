import io

from ansible_collections.medic.htcondor.plugins.module_utils.condor.log_files import LogFile, Stamps, opened
from hypothesis import given, settings
from hypothesis import strategies as st

START = 1_700_000_000
LINES = [
    f"{START + number} {'needle' if number % 7 == 0 else 'hay'} {'x' * (number % 90)}\n" for number in range(12_000)
]
CONTENT = "".join(LINES).encode()
OFFSETS = st.integers(0, len(CONTENT))


def split_at(offset):
    return LogFile("Log", [io.BytesIO(CONTENT[:offset]), io.BytesIO(CONTENT[offset:])], Stamps(START + 10**6))


@settings(max_examples=20)
@given(OFFSETS, OFFSETS)
def test_adjoining_stretches_hold_each_line_once(rotated_at, middle):
    log = split_at(rotated_at)
    assert log.text(0, middle) + log.text(middle, log.size) == CONTENT.decode()
    found = log.lines_with(["needle"], 0, middle) + log.lines_with(["needle"], middle, log.size)
    assert [line for _, line in found] == [line.rstrip() for line in LINES if "needle" in line]


@given(OFFSETS, st.integers(0, len(LINES) - 1))
def test_a_time_is_found_within_a_few_lines(rotated_at, number):
    low, high = split_at(rotated_at).around(START + number)
    assert low <= CONTENT.index(LINES[number].encode()) <= high + 200
    assert high - low <= 4096


def test_rotated_copies_come_first_and_a_link_is_not_followed(tmp_path):
    for name, text in (("Log.20270101T000000", "first\n"), ("Log", "second\n"), ("secret", "secret\n")):
        (tmp_path / name).write_text(text)
    (tmp_path / "Log.old").symlink_to(tmp_path / "secret")
    with opened(str(tmp_path / "Log"), Stamps(START)) as log:
        assert log.text(0, log.size) == "first\nsecond\n"
