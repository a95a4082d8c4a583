"""tests/recorded/config/config-files.json has files, and what condor_config_val made of them."""

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.characters import words
from ansible_collections.medic.htcondor.plugins.module_utils.condor.config import Config, parse_dump
from ansible_collections.medic.htcondor.plugins.module_utils.condor.config_files import (
    Sources,
    assignment_text,
    local_sources,
    parse_sources,
    statements,
)
from ansible_collections.medic.htcondor.plugins.module_utils.model.redaction import redact_config
from hypothesis import given
from hypothesis import strategies as st


def test_statements_are_those_that_htcondor_finds(recorded):
    for case, sample in recorded("config/config-files.json")["texts"].items():
        theirs = [(knob.name, words(knob.raw), knob.line) for knob in parse_dump(sample["dump"])]
        ours = [(name, words(value), line) for name, value, line, _ in statements(sample["text"]) if name]
        assert theirs and ours == theirs, case


def test_files_are_listed_as_htcondor_lists_them(recorded, tmp_path):
    tree = recorded("config/config-files.json")["tree"]
    for name in tree["files"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    dump, listed = (tree[output].replace("/tmp/c/", f"{tmp_path}/") for output in ("dump", "sources"))
    assert [f"{tmp_path}/condor_config", *local_sources(Config(parse_dump(dump)))] == parse_sources(listed)


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_statements(ending):
    text = "A = 1 \\\n# aside \\\n  2\n\nB @=x\n C = 3\n@x\nif true\n".replace("\n", ending)
    assert list(statements(text)) == [("A", "1 2", 3, False), ("B", "C = 3", 7, False), ("", "if true", 8, False)]


@given(st.text("A=@x\\\n #\u00a0", max_size=40))
def test_statements_of_any_text_are_in_order(text):
    numbers = [statement.line for statement in statements(text)]
    assert numbers == sorted(set(numbers))


def test_sources_follow_includes_once_and_know_conditions(tmp_path):
    (tmp_path / "main").write_text("X_NAMES = a\nif defined Switch\n  include : more\nendif\ninclude : main\n")
    (tmp_path / "more").write_text("x_names = $(X_NAMES) $(Extra)\n")
    sources = Sources(Config([]))
    sources.read(str(tmp_path / "main"))
    found = [(statement.name, statement.conditional) for _, statement in sources.assignments]
    assert found == [("X_NAMES", False), ("X_NAMES", True)]
    assert {"SWITCH", "EXTRA"} <= sources.mentioned and "X_NAMES" not in sources.mentioned


@given(st.lists(st.sampled_from(["@end", " @end ", "@endx", "B = 2", "a@end", ""]), min_size=1))
def test_no_value_gets_out_of_its_assignment(lines):
    value = "\n".join(lines)
    written = list(statements(assignment_text("A", value) + "\nC = 3\n"))
    assert [(statement.name, words(statement.value)) for statement in written] == [("A", words(value)), ("C", ["3"])]


def test_the_tag_is_end_unless_a_line_starts_with_that():
    assert assignment_text("A", "a@end\nb", indent="  ") == "A @=end\n  a@end\n  b\n@end"


def test_a_longer_tag_does_not_end_what_is_withheld():
    assert "hunter2" not in redact_config("DB_PASSWORD @=end\nfirst\n@endless\nhunter2\n@end\n")
