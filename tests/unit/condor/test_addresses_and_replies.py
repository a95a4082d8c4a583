import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.addresses import parse_endpoint
from ansible_collections.medic.htcondor.plugins.module_utils.condor.classads import parse_json, quote
from ansible_collections.medic.htcondor.plugins.module_utils.system import commands
from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import CannotTell
from hypothesis import given
from hypothesis import strategies as st


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("CM.example.org", ("cm.example.org", 9618, "")),
        ("[fd00::1]:9700", ("fd00::1", 9700, "")),
        ("fd00::1", ("fd00::1", 9618, "")),
        ("<10.0.0.1:9618?noUDP&sock=a>", ("10.0.0.1", 9618, "noUDP&sock=a")),
    ],
)
def test_endpoints(entry, expected):
    assert parse_endpoint(entry) == expected


def test_an_empty_reply_is_no_ads_but_a_cut_one_is_unknown():
    assert parse_json(commands.Output(0, "", ""), "query") == []
    with pytest.raises(CannotTell, match="damaged"):
        parse_json(commands.Output(0, '[{"Name": "a', ""), "query")


@given(st.text())
def test_quoted_text_stays_one_string_or_is_refused(text):
    try:
        literal = quote(text)
    except CannotTell:
        assert "\\" in text or "$" in text or not text.isprintable()
    else:
        assert literal[1:-1].replace('\\"', "") == text.replace('"', "")
        assert "$(" not in literal
