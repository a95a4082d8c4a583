import datetime
import json
import os

import pytest
from ansible_collections.medic.htcondor.plugins.plugin_utils.run import variables
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.errors import UsageError
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.host_patterns import HostPatterns
from hypothesis import given
from hypothesis import strategies as st

GROUPS = {
    "all": ["cm", "ep1", "ep2", "ep10", "2001:db8::1"],
    "ungrouped": [],
    "execute": ["ep1", "ep2", "ep10"],
    "empty": [],
}


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [
        *(
            ("medic_checks", text, ["a.b", "c.*"])
            for text in ("a.b,c.*", " a.b; c.*, ", "a.b\r\n\r\nc.*\r\n", '["a.b", "c.*"]', "[a.b, c.*]", "- a.b\n- c.*")
        ),
        ("medic_checks", ["a.b", None, " "], ["a.b"]),
        *(
            ("medic_bundle_jobs", jobs, ["12.10", "12.0"])
            for jobs in ("[12.10, 12.0]", "- 12.10\n- 12.0", "12.10,12.0")
        ),
        ("medic_bundle_jobs", ["12.10", 12.0, 13], ["12.10", "12.0", "13"]),
        ("medic_checks", "[a-f]*", ["[a-f]*"]),
        *(("medic_thresholds", text, {"x": 1}) for text in ("x: 1\r\n", "{x: 1}", '{\n\t"x": 1\n}', "---\nx: 1")),
        ("medic_thresholds", "  x: 1\r\n\r\n  y: 2\r\n", {"x": 1, "y": 2}),
        ("medic_checks", "\n  - a.b\n  - c.d\n", ["a.b", "c.d"]),
        ("medic_fail_on", "\ufeff Warning\n", "warning"),
        *(("medic_fail_on", empty, "critical") for empty in (None, "", " \r\n")),
        *(("medic_timeout", number, 60) for number in ("60", 60, 60.0, " 60 ")),
        *(("medic_sliced", word, True) for word in ("true", "Yes", "ON", "1", True)),
        *(("medic_sliced", word, False) for word in ("False", "no", "0", False, "")),
        ("medic_waivers", [{"expires": datetime.date(2027, 1, 2)}], [{"expires": "2027-01-02"}]),
    ],
)
def test_values_as_they_are_typed(name, typed, value):
    assert variables.read(name, typed) == value


@pytest.mark.parametrize(
    ("name", "typed", "message"),
    [
        ("medic_fail_on", "warnings", "nearest valid one is 'warning'"),
        ("medic_fail_on", ["never"], "one value, not a list"),
        ("medic_timeout", "1m", "whole number of seconds"),
        ("medic_wait", 30 * 86400 + 1, "at most 2,592,000 seconds"),
        *((f"medic_{name}", "1" * 4097, "than 4,096 characters") for name in ("since", "job", "machine", "tasks")),
        ("medic_needed", ["echo", "x" * 8000], "than 8,000 characters"),
        ("medic_test_submit", "a = 1\n" * 11_000, "than 64,000 characters"),
        ("medic_disclose", "A*," * 11_000, "than 64,000 characters"),
        ("medic_findings", "0123456789abcdef," * 50_001, "than 1,000,000 characters"),
        ("medic_thresholds", "x: 1\ny: {x: x}\nx: 2", "line 3 repeats a key"),
        ("medic_checks", "- a: [a, a]\n- a: 1\n  b: 1\n  a: 2", "line 4 repeats a key"),
        ("medic_timeout", -1, "whole number"),
        ("medic_timeout", True, "whole number"),
        ("medic_sliced", "maybe", "true or false"),
        ("medic_thresholds", "x=1", "takes a mapping"),
        ("medic_thresholds", "{x: 1", "neither YAML nor JSON"),
        ("medic_thresholds", "x: !!python/object/apply:os.getcwd []", "neither YAML nor JSON"),
        ("medic_thresholds", "a: &a [1]\nb: [*a, *a]", "aliases are not supported"),
        ("medic_thresholds", "x: *.y", "starts with \\* needs quotes"),
        ("medic_thresholds", "[" * 100_000, "nested more than"),
        ("medic_thresholds", "x: " + "1" * 2**20, "at most"),
        ("medic_thresholds", {datetime.date(2027, 1, 1): 1}, "cannot be read"),
        ("medic_checks", [["a"]], "one value"),
        ("medic_bundle_jobs", [12.10], "Put it in quotes"),
        ("medic_bundle_jobs", 12.10, "Put it in quotes"),
        ("medic_run_id", 1.10, "Put it in quotes"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_value_is_refused_by_name(name, typed, message):
    with pytest.raises(UsageError, match=f"{name}.*{message}"):
        variables.read(name, typed)


@given(st.sampled_from(sorted(variables.declared())), st.text() | st.text("[]{}:-,*&!'\"\n a1"))
def test_any_text_is_read_or_refused(name, text):
    try:
        json.dumps(variables.read(name, text))
    except UsageError as error:
        assert name in str(error)


def test_a_mistyped_name_gets_the_nearest():
    with pytest.raises(UsageError, match="nearest valid one is 'medic_fail_on'"):
        variables.refuse_unknown("MEDIC_FAILON")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", ['{\r\n\t"a": "é"\r\n}', "a: é\r\n"])
def test_a_document_by_path_or_inline(tmp_path, text, encoding):
    (tmp_path / "plan").write_bytes(text.encode(encoding))
    for value in (str(tmp_path / "plan"), text, {"a": "é"}):
        assert variables.read_document("medic_plan", value) == {"a": "é"}


def test_documents_that_cannot_be_read(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "cut").write_text('{"a": [1,')
    (tmp_path / "empty").touch()
    with (tmp_path / "huge").open("w") as file:
        file.truncate(variables.MAX_DOCUMENT_BYTES + 1)
    said = {"pipe": "not a file", "cut": "neither", "empty": "mapping", "huge": "larger than", "gone": "No such file"}
    for name, message in said.items():
        with pytest.raises(UsageError, match=f"medic_plan: .*/{name} .*{message}"):
            variables.read_document("medic_plan", str(tmp_path / name))


@pytest.mark.parametrize(
    ("pattern", "hosts"),
    [
        *(
            (text, ["ep1", "cm"])
            for text in ("ep1,cm", "ep1:cm", "ep1 cm", "ep1\r\n\r\ncm\r\n", "ep1; cm", "[ep1, cm]", "- ep1\n- cm")
        ),
        (["ep1", "cm"], ["ep1", "cm"]),
        ("ep1 ep2, cm", ["ep1", "ep2", "cm"]),
        ("execute:!ep1*", ["ep2"]),
        ("execute:&ep1", ["ep1"]),
        ("execute[0:1]", ["ep1", "ep2"]),
        ("~ep[0-9]$", ["ep1", "ep2"]),
        ("2001:db8::1", ["2001:db8::1"]),
        ("all", GROUPS["all"]),
        ("empty", []),
        (None, []),
    ],
)
def test_host_patterns(pattern, hosts):
    assert HostPatterns(GROUPS).resolve("medic_hosts", pattern) == hosts


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("cm,exeucte", "'exeucte' matches no host or group. The nearest valid one is 'execute'"),
        ("all:!ep22", "'ep22' matches no host"),
        ("wn*", "matches no host"),
        ("~ep(", "medic_hosts"),
        ("execute[7]", "medic_hosts"),
        ("ep1,!", "matches no host"),
        ({"a": 1}, "takes a host pattern"),
    ],
)
def test_a_mistyped_host_pattern(pattern, message):
    with pytest.raises(UsageError, match=message):
        HostPatterns(GROUPS).resolve("medic_hosts", pattern)
