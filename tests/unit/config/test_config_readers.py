"""Parsers, on what the tools of five releases printed."""

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.config import Config, Knob, parse_dump
from ansible_collections.medic.htcondor.plugins.module_utils.condor.knob_kinds import Kind, kind_of
from ansible_collections.medic.htcondor.plugins.module_utils.condor.tools import Tools
from ansible_collections.medic.htcondor.plugins.module_utils.probes.config import files, meanings, values
from ansible_collections.medic.htcondor.plugins.module_utils.probes.config.settings import describe_error
from ansible_collections.medic.htcondor.plugins.module_utils.system.commands import Output
from ansible_collections.medic.htcondor.plugins.module_utils.system.deadlines import Deadline
from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import CannotTell
from hypothesis import given
from hypothesis import strategies as st

VERSIONS = ["10.1.0", "23.0.3", "23.9.6", "24.0.10", "25.7.2"]
DO_NOT_PARSE = {"(1", "1 # x", "two words", "a)+(b", "1, 2", '"open'}


def tools_that_print(tmp_path, *outputs):
    (tmp_path / "condor_status").touch(mode=0o755)
    remaining = list(outputs)
    return Tools([str(tmp_path)], {}, None, Deadline(10), str(tmp_path), lambda *_, **__: remaining.pop(0))


def refusals(tools, candidates):
    settings = [values.Setting(Knob(name, text, text, ""), kind_of(name)) for name, text in candidates if kind_of(name)]
    found = zip(settings, values.problems(tools, settings), strict=True)
    return {setting.knob.name: problem for setting, problem in found if problem}


@pytest.mark.parametrize("version", VERSIONS)
def test_dump(recorded, version):
    config = Config(parse_dump(recorded(f"config/dump-{version}.txt")), "STARTD")
    assert config.value("CONDOR_VERSION") == version
    assert config.knob("site_plain")[:2] == ("STARTD.SITE_PLAIN", "two")
    assert config.knob("SITE_LONG")[1:3] == ("a b two", "a b $(SITE_PLAIN)")
    assert config.knob("SITE_BLOCK")[1:3] == ("SET A 1\nSET B two", "SET A 1\nSET B $(SITE_PLAIN)")
    assert config.knob("STARTD_CRON_JOBLIST").where == "/tmp/c/config.d/10-site.conf:11"
    assert config.knob("KILLING_TIMEOUT").where == "default"


@pytest.mark.parametrize("version", VERSIONS)
def test_error(recorded, version):
    error = describe_error(recorded(f"config/error-{version}.txt"))
    assert (error["file"], error["line"]) == ("/tmp/c/config.d/20-bad.conf", 2)


@pytest.mark.parametrize("version", VERSIONS)
def test_expressions_are_parsed_in_one_call(recorded, tmp_path, version):
    recording = recorded("config/expressions.json")
    texts = recording["expressions"]
    settings = [values.Setting(Knob("X", text, text, ""), Kind("expression", ())) for text in texts]
    found = values.problems(tools_that_print(tmp_path, Output(0, recording["answers"][version], "")), settings)
    with_units = set() if version in ("10.1.0", "23.0.3") else {"10G"}
    assert {
        text for text, problem in zip(texts, found, strict=True) if problem == "syntax"
    } == DO_NOT_PARSE | with_units


def test_literals_need_no_tool(tmp_path):
    candidates = {
        "UPDATE_INTERVAL": "60",
        "STARTD.USE_SHARED_PORT": "FALSE",
        "MAX_SCHEDD_LOG": "10 Mb",
        "SITE_OWN": "(",
        "MAX_STARTD_LOG": "lots",
        "NUM_CPUS": '"4"',
        "MEMORY": "8000000000",
        "SEC_READ_INTEGRITY": "MANDATORY",
    }
    assert refusals(tools_that_print(tmp_path), candidates.items()) == {
        "MAX_STARTD_LOG": "type",
        "NUM_CPUS": "type",
        "MEMORY": "range",
        "SEC_READ_INTEGRITY": "type",
    }


def test_a_failing_tool_is_not_a_pass(tmp_path):
    with pytest.raises(CannotTell):
        refusals(tools_that_print(tmp_path, Output(0, "", "")), [("START", "a && b")])


@given(st.text('ab\\" \n', max_size=20))
def test_an_expression_cannot_end_the_string_that_carries_it(text):
    quoted = meanings._for_eval(text)
    assert quoted.count('"') == quoted.count('\\"')
    assert '\\\\"' not in quoted and '"\n' not in quoted and not quoted.endswith("\\")


@pytest.mark.parametrize(
    "name",
    ["a.conf.bak", "a.BAK2", "a.conf-old", "a_orig", "a.old.conf", "a.conf.dpkg-new", "a.conf.20260101", "a (1).conf"],
)
def test_stray_names(name):
    assert files.is_stray(name)


@pytest.mark.parametrize(
    "name", ["30-power-off", "50-backup.conf", "00-htcondor-9.0.config", "10-mount-tmp", "gold.conf"]
)
def test_honest_names(name):
    assert not files.is_stray(name)
