from pathlib import Path

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.config import Knob
from ansible_collections.medic.htcondor.plugins.module_utils.model.steps import Invalid
from ansible_collections.medic.htcondor.plugins.module_utils.repair.configuring import names_in
from ansible_collections.medic.htcondor.plugins.module_utils.state.dropin import (
    HEADER,
    Dropin,
    Entry,
    Setting,
    holds,
    render,
)
from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import Refused
from hypothesis import given
from hypothesis import strategies as st

FORMATS = Path(__file__).parents[2] / "formats"
values = st.sampled_from(["1", "", "$(X) more", 'a\n# END fix "s"\nB = 2', "if defined Y\n  SET A 1\nendif"])
entries = st.builds(Entry, st.text(max_size=8), st.text(), st.builds(lambda v: [Setting("X", v, "text")], values))


def with_entries(dropin, some):
    for entry in some:
        dropin = dropin.with_block(("fix", entry.subject), render("fix", entry))
    return dropin


@given(st.lists(entries, max_size=6, unique_by=lambda each: each.subject), st.randoms(use_true_random=False))
def test_entries_come_and_go_in_any_order(some, random):
    dropin = with_entries(Dropin(), some)
    assert dropin.subjects("fix") == sorted(each.subject for each in some)
    random.shuffle(some)
    while some:
        assert dropin.text == with_entries(Dropin(), some).text
        dropin = dropin.with_block(("fix", some.pop().subject), None)
    assert dropin.text == ""


@given(entries)
def test_no_subject_or_reason_becomes_a_setting(entry):
    block = render("fix", entry)
    assert names_in(block) == {"X"}
    assert not any(line.rstrip().endswith("\\") for line in block.splitlines())


def test_what_a_person_has_typed_is_kept():
    typed = Dropin(HEADER + "MINE = 1\n")
    assert with_entries(typed, [Entry("s", "why", [])]).with_block(("fix", "s"), None).text == typed.text


@pytest.mark.parametrize(
    "setting",
    [
        Setting("A B", "1", "text"),
        Setting("include", "1", "text"),
        Setting("A", "1 \\", "text"),
        Setting("A", "1\n@end\nB = 2", "text"),
        Setting("A", "1\rB = 2", "text"),
        Setting("A", "1", "text", only_if="true\nB = 2"),
    ],
)
def test_text_that_would_leave_its_setting_is_invalid(setting):
    with pytest.raises(Invalid):
        render("fix", Entry("s", "why", [setting]))


def test_format_1_is_read_and_other_files_are_refused(tmp_path):
    sample = FORMATS / "dropin-1.conf"
    assert Dropin.read(str(sample.resolve())).subjects("tcp_updates") == ["UPDATE_COLLECTOR_WITH_TCP"]
    for text, reason in (("START = True\n", "never edited"), (HEADER.replace("format 1", "format 2"), "newer")):
        (tmp_path / "file").write_text(text)
        with pytest.raises(Refused, match=reason):
            Dropin.read(str(tmp_path / "file"))


@pytest.mark.parametrize(
    ("value", "kind", "raw", "expected"),
    [
        ("True", "boolean", "true", True),
        ("True", "boolean", "Not True", False),
        ("1", "integer", "10", False),
        ("($(X)) && Mine", "expression", "((Site) && Mine) && Later", True),
        ("($(X)) && Mine", "expression", "(Site)", False),
        ("$(X) medic", "text", "site medic later", True),
        ("$(X) medic", "text", "site", False),
    ],
)
def test_whether_a_setting_holds(value, kind, raw, expected):
    assert holds(Setting("X", value, kind), Knob("X", raw, raw, "file, line 1")) is expected
