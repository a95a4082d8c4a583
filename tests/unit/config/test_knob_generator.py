import importlib

import pytest


@pytest.fixture
def sources(monkeypatch, pytestconfig):
    monkeypatch.syspath_prepend(pytestconfig.rootpath)
    return importlib.import_module("tools.knob_sources")


def test_the_generator_reads_calls_and_not_comments(sources):
    code = '// param_boolean("OLD", true)\nn = param_integer(\n "COUNT", f(1, 2), 1, 9);\n'
    code += 'param_boolean("MAY", true, true, jobAd);'
    assert sources.read_source("src/condor_startd.V6/x.cpp", code).reads == [
        ("COUNT", ("integer", "1", "9", "STARTD")),
        ("MAY", ("expression", "", "", "STARTD")),
    ]


def test_the_generator_reads_the_table(sources):
    text = "[A]\ndefault=$(USED)\ntype=int\nrange=1,\n[$ROLE.X]\ndefault : @end\n MADE = 1\n@end\n"
    assert sources.read_table(text) == ({"A": {"type": "int", "range": "1,"}}, {"USED", "MADE"})
