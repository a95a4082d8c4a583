"""Routes and transforms. tests/recorded/config/transforms.json has what HTCondor's parser answered for these cases."""

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.config import Config, Knob
from ansible_collections.medic.htcondor.plugins.module_utils.probes.config import transforms
from ansible_collections.medic.htcondor.plugins.module_utils.system.commands import Output
from made_up_hosts import FILE, host, knob
from transform_cases import MISTAKES, SOUND, body


class RecordedParser:
    def __init__(self, answers):
        self.answers = answers

    def scratch_file(self, text):
        return "/dev/null"

    def run(self, tool, *arguments, **options):
        return Output(0, " ".join(self.answers[question] for question in arguments[3:]), "")


@pytest.fixture
def findings(recorded, run_checks):
    def judge(text, daemon="JOB_ROUTER", listed="R", file=FILE, others=""):
        names, name = {
            "JOB_ROUTER": ("JOB_ROUTER_ROUTE_NAMES", "JOB_ROUTER_ROUTE_R"),
            "SCHEDD": ("JOB_TRANSFORM_NAMES", "JOB_TRANSFORM_R"),
        }[daemon]
        settings = {names: listed, name: body(text), "WHO": '"alice"'}
        config = Config((Knob(*knob(*setting, file=file)) for setting in settings.items()), daemon)
        mistakes = transforms.mistakes(RecordedParser(recorded("config/transforms.json")), config)
        node = host(others, f"MASTER {daemon}", config_values={"faults": [], "transforms": mistakes})
        return run_checks("config.bad_transform", {"ce": node}).findings

    return judge


@pytest.mark.parametrize("case", MISTAKES)
def test_a_mistake_is_one_finding(findings, case):
    assert [(found["evidence"]["problem"], found["severity"]) for found in findings(case)] == [MISTAKES[case]]


@pytest.mark.parametrize("case", SOUND)
def test_a_sound_route_is_silent(findings, case):
    assert findings(case) == []


@pytest.mark.parametrize(
    ("daemon", "others", "effect"),
    [
        ("JOB_ROUTER", "JOB_ROUTER_SOURCE_JOB_CONSTRAINT = true", "takes every job"),
        ("JOB_ROUTER", "", "drops the route"),
        ("SCHEDD", "", "applies to every job"),
    ],
)
def test_the_effect_is_said(findings, daemon, others, effect):
    (found,) = findings('Requirements = VO =?= "cms"', daemon, others=others)
    assert effect in found["summary"]
    assert found["evidence"]["file"] == FILE


def test_what_is_unlisted_packaged_or_a_classad_is_not_judged(findings):
    assert not findings("SET Queue overnight", listed="Other")
    assert not findings("SET Queue overnight", file="/usr/share/condor-ce/config.d/01-ce-router-defaults.conf")
    assert not findings('[ Requirements = VO =?= "cms"; ]')


@pytest.mark.parametrize(
    "case",
    ["SET Password zq7hunter2xk9vw3", "pass = zq7hunter2xk9vw3;|SET A $(pass)", "SET Password= zq7hunter2xk9vw3"],
)
def test_a_secret_is_not_quoted(findings, case):
    (found,) = findings(case)
    assert "hunter2" not in str(found)


def test_a_snapshot_that_did_not_look_cannot_tell(run_checks):
    node = host("JOB_TRANSFORM_NAMES = A\nJOB_TRANSFORM_A = SET A 1", "MASTER SCHEDD")
    assert run_checks("config.bad_transform", {"ap": node}).unknown
    assert not run_checks("config.bad_transform", {"ap": host("", "MASTER SCHEDD")}).unknown
