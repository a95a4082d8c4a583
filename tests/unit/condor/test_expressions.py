import re

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor import expressions
from ansible_collections.medic.htcondor.plugins.module_utils.model.route_proposals import literal
from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import CannotTell
from hypothesis import given
from hypothesis import strategies as st

OPERANDS = st.sampled_from(
    ["a > 1", 'b == "x && y"', "f(c && d, e)", "!(g && h)", "{i, j}[0]", r'k == "\" && "', "l /* && */ is m"]
)


@given(st.lists(OPERANDS, min_size=1, max_size=6), st.randoms(use_true_random=False))
def test_clauses_are_the_operands_however_they_are_grouped(operands, chance):
    def grouped(items):
        if len(items) == 1:
            return chance.choice(["{}", "({})", " (( {} ))"]).format(items[0])
        cut = chance.randrange(1, len(items))
        return chance.choice(["{} && {}", "({}&&\n{})"]).format(grouped(items[:cut]), grouped(items[cut:]))

    text = grouped(operands)
    assert expressions.clauses(text) == operands
    assert expressions.read_by_schedd(text) == (text.strip(), "")


@pytest.mark.parametrize("text", ["a && b || c", "a ? b && c : d", "a && b ? c : d", "(a && b) == (c && d)"])
def test_what_binds_more_loosely_is_not_split(text):
    assert expressions.clauses(text) == [text]


@pytest.mark.parametrize(
    ("text", "read", "ignored"),
    [
        ("RequestMemory <= 4G", "RequestMemory <= 4", "G"),
        ("a = 1", "a", "= 1"),
        ("(a > 1)) || b", "(a > 1)", ") || b"),
        ("a; b = 2", "a", "; b = 2"),
        ("a > 1 # why", "a > 1", "# why"),
        ("a ? b : c : d", "a ? b : c", ": d"),
        ('a ?: "b" "c" isnt x.y[1]', 'a ?: "b" "c" isnt x.y[1]', ""),
    ],
)
def test_the_schedd_stops_after_the_first_expression(text, read, ignored):
    assert expressions.read_by_schedd(text) == (read, ignored)


def test_references_leave_out_functions_strings_and_fields():
    text = "size(my.Name) > TARGET . Cpus && island.x is undefined && \"Owner\" == 'odd name' && 1e3 > trueish"
    assert [each[:2] for each in expressions.references(text)] == [
        ("my", "Name"),
        ("target", "Cpus"),
        ("", "island"),
        ("", "odd name"),
        ("", "trueish"),
    ]


@pytest.mark.parametrize(
    ("clause", "sides"),
    [
        ("(2 * 512) <= (a)", ("2 * 512", "<=", "a")),
        ("a IS 1", ("a", "is", "1")),
        ("a > 1 || b", None),
        ("a < b < c", None),
    ],
)
def test_comparison(clause, sides):
    assert expressions.comparison(clause) == sides


@given(st.text(alphabet="ab \"\\'()[]&|?:./*\n=1"))
def test_any_text_is_taken_apart_without_loss_or_error(text):
    assert expressions.replace_references(text, lambda each: text[each.start : each.end]) == text
    assert all(clause in text for clause in expressions.clauses(text))
    assert all(part in text for part in expressions.read_by_schedd(text))


@given(st.text(alphabet='aé "\\$(){}@#\n\0', max_size=8))
def test_a_value_is_written_as_one_string_or_refused(value):
    unwritable = re.search(r'[\n\0]|\\("|$)|\$\$\(', value)
    if unwritable:
        with pytest.raises(CannotTell):
            literal(value)
        return
    written = literal(value)
    assert "$" not in written.replace("$(DOLLAR)", "")
    assert not re.search(r'(?<!\\)"', written[1:-1])
    assert written[1:-1].replace('\\"', '"').replace("$(DOLLAR)", "$") == value
