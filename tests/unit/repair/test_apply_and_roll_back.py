"""The engine on real files. No daemon is needed for operations on paths."""

import os
import shutil
import stat
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.repair import undo
from ansible_collections.medic.htcondor.plugins.module_utils.repair.change import Change, Options, Repair
from ansible_collections.medic.htcondor.plugins.module_utils.repair.engine import Engine
from ansible_collections.medic.htcondor.plugins.module_utils.repair.operations import (
    Action,
    MakeDirectory,
    ReplaceFile,
    SetAside,
    SetOwner,
)
from ansible_collections.medic.htcondor.plugins.module_utils.state.journal import Journal, state_directory
from ansible_collections.medic.htcondor.plugins.module_utils.system import safe_files
from ansible_collections.medic.htcondor.plugins.module_utils.system.deadlines import Deadline
from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import Refused
from hypothesis import given
from hypothesis import strategies as st

pytestmark = pytest.mark.skipif(os.geteuid() != 0, reason="changes owners")
NAMES = ["a", "b c", "d\n\udcff"]


class Node(Repair):
    def __init__(self, home, **options):
        owner = SimpleNamespace(home=str(home))
        instance = SimpleNamespace(name="batch", personal=True, owner=owner, deadline=Deadline(600))
        super().__init__(instance, Options("run", **options), Deadline(600), "")

    def look_again(self):
        pass

    def apply(self, *fixes, expect=None):
        journal = Journal(state_directory(self.instance))
        common = {"subject": "", "arguments": {}, "stage": 0, "expect": expect}
        steps = [{**common, "id": str(number), "fix": str(number)} for number in range(len(fixes))]
        with journal.locked():
            return Engine(self, journal, {str(number): fix for number, fix in enumerate(fixes)}).apply(steps)

    def roll_back(self):
        journal = Journal(state_directory(self.instance))
        return undo.roll_back(self, journal, journal.run("run"))


def tree(folder):
    found = {path: path.lstat() for path in Path(folder).rglob("*")}
    return {
        path: (status.st_uid, status.st_gid, status.st_mode, stat.S_ISREG(status.st_mode) and path.read_bytes())
        for path, status in found.items()
    }


def fix(kind, path, ownership=(7, 7, 0o640), content=b"new", **change):
    def prepare(repair, arguments):
        status = safe_files.status_of(str(path))
        if status is None:
            operation = MakeDirectory(str(path), ownership)
        elif kind == "owner":
            operation = SetOwner(str(path), status, ownership)
        elif kind == "aside":
            operation = SetAside(repair, str(path), status)
        else:
            operation = ReplaceFile(str(path), safe_files.File(content, *ownership) if kind == "write" else None)
        return Change([operation], verify_seconds=0, **change)

    return prepare


ownerships = st.tuples(st.sampled_from([0, 7, 5012]), st.sampled_from([0, 9]), st.integers(0, 0o777))
changes = st.tuples(
    st.sampled_from(["owner", "aside", "write", "remove"]), st.sampled_from(NAMES), ownerships, st.binary()
)


def owners_last(steps):
    """A change of owner is undone only on the very inode, and no fix replaces a file after giving it away."""
    return sorted(steps, key=lambda step: step[0] == "owner")


@given(
    st.dictionaries(st.sampled_from(NAMES), st.tuples(ownerships, st.binary())),
    st.lists(changes, max_size=6).map(owners_last),
    st.booleans(),
)
def test_apply_then_roll_back_changes_nothing(present, steps, across_file_systems):
    with (
        tempfile.TemporaryDirectory() as folder,
        tempfile.TemporaryDirectory(dir="/dev/shm" if across_file_systems else None) as home,
    ):
        for name, (ownership, content) in present.items():
            safe_files.replace_file(f"{folder}/{name}", safe_files.File(content, *ownership))
        before, node = tree(folder), Node(home)
        outcomes = node.apply(*(fix(kind, Path(folder, name), *rest) for kind, name, *rest in steps))
        assert {each["status"] for each in outcomes} <= {"done", "refused"}
        assert not node.roll_back().left
        assert tree(folder) == before
        assert not node.roll_back().changes


@pytest.fixture
def target(tmp_path):
    (tmp_path / "work").mkdir()
    (tmp_path / "work/file").write_text("old")
    return tmp_path / "work/file"


def test_a_change_that_is_not_verified_is_undone_and_stops_the_host(tmp_path, target):
    before = tree(target.parent)
    failed, later = Node(tmp_path).apply(fix("write", target, verify=lambda _: "still sick"), fix("owner", target))
    assert (failed["status"], failed["changed"], later["status"]) == ("failed", False, "not_run")
    assert failed["reason"] == "not verified: still sick; the change was undone"
    assert tree(target.parent) == before


def test_a_reviewed_step_makes_no_other_change(tmp_path, target):
    (planned,) = Node(tmp_path, check_mode=True).apply(fix("owner", target))
    target.chmod(0o604)
    (outcome,) = Node(tmp_path).apply(fix("owner", target), expect=planned["changes"])
    assert outcome["status"] == "skipped" and target.stat().st_uid == 0


@pytest.mark.parametrize("kind", ["owner", "write", "aside"])
def test_what_has_been_changed_since_is_left_alone(tmp_path, target, kind):
    node = Node(tmp_path)
    node.apply(fix(kind, target))
    target.write_text("theirs")
    target.chmod(0o444)
    edited = tree(target.parent)
    assert "since" in node.roll_back().left[0]
    assert tree(target.parent) == edited


@pytest.mark.parametrize("spoilt", ["first", "folder/last", "folder/theirs"])
def test_a_change_is_undone_whole_or_not_at_all(tmp_path, target, spoilt):
    work, node, new = target.parent, Node(tmp_path), safe_files.File(b"new", 0, 0, 0o644)
    operations = [
        ReplaceFile(f"{work}/first", new),
        MakeDirectory(f"{work}/folder", (0, 0, 0o755)),
        ReplaceFile(f"{work}/folder/last", new),
    ]
    before = tree(work)
    node.apply(lambda repair, arguments: Change(operations), fix("write", target))
    (work / spoilt).write_text("theirs")
    edited = tree(work)
    assert "left alone" in node.roll_back().left[0]
    assert tree(work) == {**edited, target: before[target]}
    (work / spoilt).unlink()
    assert not node.roll_back().left and tree(work) == before


def test_steps_without_a_subject_are_separate_changes(tmp_path, target):
    node, other = Node(tmp_path), target.with_name("other")
    other.write_text("old")
    journal = Journal(state_directory(node.instance))
    common = {"fix": "f", "subject": "", "stage": 0}
    steps = [{**common, "id": str(path), "arguments": {"path": path}} for path in (target, other)]
    with journal.locked():
        Engine(node, journal, {"f": lambda repair, given: fix("write", given["path"])(repair, {})}).apply(steps)
    other.write_text("theirs")
    assert node.roll_back().left and target.read_text() == "old"


def test_an_action_is_marked_as_permanent(tmp_path):
    node, done = Node(tmp_path), []
    (outcome,) = node.apply(lambda repair, arguments: Change([Action("release job 1.0", lambda: done.append(1))]))
    assert done and outcome["permanent"] == node.roll_back().permanent == ["release job 1.0"]


def test_a_journal_cut_off_anywhere_can_be_read_and_continued(tmp_path):
    sample = (Path(__file__).parents[2] / "formats/journal-1.jsonl").read_bytes()
    for length in [*range(0, len(sample), 37), len(sample)]:
        (tmp_path / "run.jsonl").write_bytes(sample[:length])
        run = Journal(str(tmp_path)).run("run")
        known = len(run.records)
        run.begin("fix", "subject", "text", {"kind": "action"})
        again = Journal(str(tmp_path)).run("run")
        assert not again.damage and len(again.records) == known + 1
    assert [record["state"] for record in again.records[:-1]] == ["standing"] * known and known >= 3


def test_a_damaged_line_is_named_and_a_newer_format_refused(tmp_path):
    (tmp_path / "run.jsonl").write_text('{"schema_version": 1, "started": 1}\n\0\0\n[]\n')
    assert len(Journal(str(tmp_path)).run("run").damage) == 2
    (tmp_path / "run.jsonl").write_text('{"schema_version": 2}\n')
    with pytest.raises(Refused, match="newer"):
        Journal(str(tmp_path)).runs()


def test_only_the_administrator_s_links_are_followed(tmp_path, target):
    link = tmp_path / "link"
    link.symlink_to("work/../work")
    assert safe_files.real_path(f"{link}/file") == str(target)
    with pytest.raises(Refused):
        safe_files.status_of(f"{link}/file")
    shutil.chown(tmp_path, 5012)
    with pytest.raises(Refused, match="could have put there"):
        safe_files.real_path(f"{link}/file")
