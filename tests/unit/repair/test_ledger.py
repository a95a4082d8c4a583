"""The `repairs` section, from a real journal and real files."""

import os
from types import SimpleNamespace

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.config import Config, Knob
from ansible_collections.medic.htcondor.plugins.module_utils.probes.node import repairs
from ansible_collections.medic.htcondor.plugins.module_utils.repair.configuring import Edit
from ansible_collections.medic.htcondor.plugins.module_utils.repair.operations import SetOwner
from ansible_collections.medic.htcondor.plugins.module_utils.state import dropin, location
from ansible_collections.medic.htcondor.plugins.module_utils.state.journal import STANDING, journal_of, make_private

SETTING = dropin.Setting("KNOB", "1", dropin.INTEGER)


@pytest.fixture
def instance(tmp_path, monkeypatch):
    monkeypatch.setattr(location, "SYSTEM_STATE", str(tmp_path / "state"))
    owner = SimpleNamespace(name="root", uid=os.geteuid())
    return SimpleNamespace(name="batch", personal=False, owner=owner, config=lambda daemon: Config([]))


def journal_change(instance, run_id, fix, undo):
    journal = journal_of(instance)
    make_private(journal.directory)
    run = journal.run(run_id)
    run.mark([run.begin(fix, "subject", "a change", undo)], STANDING)


def journal_entry(instance, run_id, fix, path):
    block = dropin.render(fix, dropin.Entry("key", "why", [SETTING]))
    journal_change(instance, run_id, fix, Edit((fix, "key"), None, block, [SETTING]).record(str(path)))


def test_a_node_that_was_never_repaired(instance):
    assert repairs.collect(instance) == {"runs": [], "entries": [], "reverted": []}


def test_an_entry_in_effect_is_listed_under_the_run_that_last_wrote_it(instance, tmp_path):
    instance.config = lambda daemon: Config([Knob("KNOB", "1", "1", "site.conf, line 1")])
    for run_id in ("first", "second"):
        journal_entry(instance, run_id, "tcp_updates", tmp_path / "dropin")
    section = repairs.collect(instance)
    assert [(run["id"], run["open"], run["replaced"]) for run in section["runs"]] == [
        ("first", 1, True),
        ("second", 1, False),
    ]
    assert [(entry["run_id"], entry["subject"]) for entry in section["entries"]] == [("second", "key")]
    assert not section["reverted"]


@pytest.mark.parametrize(
    ("fix", "file_stays", "lost"),
    [
        ("quarantine", True, []),
        ("quarantine", False, ["the setting of KNOB"]),
        ("tcp_updates", True, ["the setting of KNOB"]),
    ],
)
def test_only_a_quarantine_may_be_deleted_by_hand(instance, tmp_path, fix, file_stays, lost):
    journal_entry(instance, "run", fix, tmp_path / "dropin")
    if file_stays:
        (tmp_path / "dropin").write_text(dropin.HEADER)
    assert [change["lost"] for change in repairs.collect(instance)["reverted"]] == lost


@pytest.mark.parametrize(
    ("fix", "kinds"), [("path_owner", ["owner"]), ("sandbox_owner", []), ("of_a_later_release", [])]
)
def test_an_owner_that_is_set_back_counts_where_the_fix_says_so(instance, tmp_path, fix, kinds):
    (tmp_path / "file").touch()
    journal_change(
        instance, "run", fix, SetOwner(str(tmp_path / "file"), (tmp_path / "file").stat(), (7, 7, 0o700)).record()
    )
    assert [change["kind"] for change in repairs.collect(instance)["reverted"]] == kinds
