"""A journal counts only if nobody else can have written it."""

import os

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.state.journal import STANDING, UNDONE, Journal
from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import Refused

pytestmark = pytest.mark.skipif(os.geteuid() != 0, reason="changes owners")
PARTS = ["var", "var/state", "var/state/batch", "var/state/batch/aside", "var/state/batch/run.jsonl"]


@pytest.fixture
def directory(tmp_path):
    journal = Journal(str(tmp_path / "var/state/batch"))
    with journal.locked():
        journal.run("run").begin("fix", "subject", "text", {"kind": "action"})
    os.mkdir(f"{journal.directory}/aside", 0o700)
    return journal.directory


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize(("uid", "mode"), [(5012, 0o700), (0, 0o770), (0, 0o707)])
def test_another_writer_anywhere_on_the_way_is_refused(tmp_path, directory, part, uid, mode):
    os.chown(tmp_path / part, uid, 0)
    (tmp_path / part).chmod(mode)
    with pytest.raises(Refused, match=f"can write to {tmp_path / part}[.]"):
        Journal(directory).runs()


def test_nothing_is_made_in_another_s_folder(tmp_path):
    os.chown(tmp_path, 5012, 0)
    with pytest.raises(Refused, match="not trusted"), Journal(str(tmp_path / "batch")).locked():
        pass
    assert not os.listdir(tmp_path)


def test_a_sticky_folder_may_lie_above_but_not_be_the_journal_s(tmp_path, directory):
    (tmp_path / "var").chmod(0o1777)
    assert Journal(directory).runs()
    (tmp_path / "var/state").chmod(0o1777)
    with pytest.raises(Refused, match="every user"):
        Journal(directory).runs()


def test_a_link_is_as_good_as_where_it_leads(tmp_path, directory):
    (tmp_path / "link").symlink_to("var/state")
    assert Journal(str(tmp_path / "link/batch")).runs()
    os.chown(tmp_path / "var", 5012, 0)
    with pytest.raises(Refused, match="not trusted"):
        Journal(str(tmp_path / "link/batch")).runs()


def test_a_personal_journal_may_be_its_owner_s(tmp_path, directory):
    for part in PARTS:
        os.chown(tmp_path / part, 5012, 0)
    assert Journal(directory, 5012).runs()


def test_changes_are_ordered_by_their_own_time_and_not_their_run_s(tmp_path):
    journal = Journal(str(tmp_path))
    for number, name in enumerate(["site", "other", "site"]):
        run = journal.run(name)
        run.mark([run.begin("fix", str(number), "text", {"kind": "action"})], STANDING)
    journal.run("other").mark(journal.run("other").records, UNDONE)
    assert [record["subject"] for _, record in Journal(str(tmp_path)).records()] == ["0", "1", "2"]
