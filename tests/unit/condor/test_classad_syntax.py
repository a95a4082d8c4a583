"""Cutting expressions and reading `-long`, with HTCondor's own tools as the judge."""

import itertools
import subprocess

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.classads import parse_long
from ansible_collections.medic.htcondor.plugins.module_utils.condor.expressions import clauses

from lab import tools_command

pytestmark = pytest.mark.needs_setup

CLAUSES = {
    "(a && (b)) && !(a && c)": ["a", "b", "!(a && c)"],
    "(a) || (b) && c": ["(a) || (b) && c"],
    "a && b ? c : true": ["a && b ? c : true"],
    "a ?: b && c": ["a ?: b && c"],
    "'n&&m' && a": ["'n&&m'", "a"],
    'a /* && b */ && ") && (" != "" && {b && c}[0]': ["a", '") && (" != ""', "{b && c}[0]"],
}


@pytest.fixture
def status(tmp_path):
    def run(ads, form, *arguments):
        (tmp_path / "ads").write_text(ads)
        command = tools_command(["condor_status", f"-ads:{form}", "ads", *arguments], [tmp_path])
        return subprocess.run(command, text=True, capture_output=True, check=False).stdout

    return run


def test_an_expression_is_true_just_where_all_its_clauses_are(status):
    assert {text: clauses(text) for text in CLAUSES} == CLAUSES
    agreements = [f"(({text}) is true) == ((({') && ('.join(parts)})) is true)" for text, parts in CLAUSES.items()]
    ads = [
        f"[ a = {a}; b = {b}; c = {c}; 'n&&m' = {c}; agree = {' && '.join(agreements)} ]\n"
        for a, b, c in itertools.product(["true", "false", "undefined"], repeat=3)
    ]
    assert status("".join(ads), "new", "-af", "agree").split() == ["true"] * len(ads)


def test_deep_nesting_leaves_the_rest_as_one_clause():
    assert clauses("(" * 5000 + "a" + ")" * 5000) == ["a"]
    *cut, rest = clauses("a && (" * 5000 + "a" + ")" * 5000)
    assert set(cut) == {"a"}
    assert len(cut) + rest.count("a") == 5001


def test_long_output_keeps_each_value_as_it_was_printed(status):
    printed = status('[ Text = "x = y"; Empty = ""; Nested = [ x = 1 ] ]\n[ Path = "C:\\\\dir" ]\n', "new", "-long")
    ads = sorted(parse_long(printed), key=len)
    assert ads == [{"Path": '"C:\\dir"'}, {"Empty": '""', "Nested": "[ x = 1 ]", "Text": '"x = y"'}]


@pytest.mark.parametrize("line", ["odd name = 1", "Empty = "])
def test_a_line_is_an_attribute_where_the_tools_take_it_for_one(status, line):
    text, name = f"Kept = 1\n{line}\n", line.partition(" = ")[0]
    assert (name in parse_long(text)[0]) == (name in status(text, "long", "-long"))
