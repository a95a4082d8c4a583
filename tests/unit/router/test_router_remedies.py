"""What is derived from a clause. A stand-in gives the values of constants; the scenarios use the real tools."""

import re

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.config import Config, Knob
from ansible_collections.medic.htcondor.plugins.module_utils.condor.expressions import LITERAL
from ansible_collections.medic.htcondor.plugins.module_utils.model.route_proposals import propose
from ansible_collections.medic.htcondor.plugins.module_utils.probes.router.admission import Admission
from ansible_collections.medic.htcondor.plugins.module_utils.probes.router.prediction import Outcome
from ansible_collections.medic.htcondor.plugins.module_utils.probes.router.queues import Job
from ansible_collections.medic.htcondor.plugins.module_utils.probes.router.refusals import Refusals
from ansible_collections.medic.htcondor.plugins.module_utils.probes.router.routing import Routed
from ansible_collections.medic.htcondor.plugins.module_utils.system.commands import Output


class EveryClauseFails:
    def scratch_file(self, text):
        return "/dev/null"

    def run(self, tool, *arguments, env, stdin):
        def value(text):
            return text if LITERAL.fullmatch(text) else "undefined"

        rows = re.findall(r"medic__row = (\d+); medic__value = (.*)", stdin)
        return Output(0, "".join(f"{row} {value(text)}\n" for row, text in rows), "")


def proposal(expression, given=None):
    settings = {"SUBMIT_REQUIREMENT_NAMES": "R", "SUBMIT_REQUIREMENT_R": expression}
    config = Config((Knob(name, text, text, "/etc/x, line 1") for name, text in settings.items()), "SCHEDD")
    admission = Admission(EveryClauseFails(), config, {"name": '"schedd"'}, local=True)
    refusals, ad = Refusals(admission), {"owner": '"alice"', "routename": '"Prio"'}
    refusals.add([Outcome(Routed(Job("1.0", ""), "Prio", ad), ad, admission.requirements)])
    return propose(refusals.summary()["requirements"], given or {})


@pytest.mark.parametrize(
    ("expression", "kind", "values"),
    [
        ("RequestMemory >= 1024", "at_least", {"RequestMemory": 1024}),
        ("2 < TARGET.RequestCpus", "at_least", {"RequestCpus": 3}),
        ("(JOB.RequestDisk) >= 1.5", "at_least", {"RequestDisk": 2}),
        ('"north" =?= Site', "set", {"Site": "north"}),
        ("Approved == true", "set", {"Approved": True}),
        ("Tier == 2", "at_least", {"Tier": 2}),
    ],
)
def test_a_minimum_or_a_label_is_derived(expression, kind, values):
    (rule,) = proposal(expression).rules
    assert {key: rule[key] for key in ("set", "at_least") if rule[key]} == {kind: values}


@pytest.mark.parametrize(
    "expression",
    [
        "RequestMemory <= 1024",
        "1024 > RequestMemory",
        "RequestCpus == 1",
        "RequestMemory * 2 >= 1024",
        "RequestMemory >= RequestDisk",
        "JobUniverse == 5",
        'AcctGroup == "physics"',
        'Site == "a" || Site == "b"',
        'Site != "a"',
        "Project isnt undefined",
    ],
)
def test_anything_else_is_the_administrators_choice(expression):
    made = proposal(expression)
    assert made.missing
    assert not made.rules


@pytest.mark.parametrize(
    "expression", ['Owner == "bob"', 'x509UserProxyVOName == "cms"', 'Name == "x"', 'RouteName == "Local"']
)
def test_no_route_can_help_even_with_a_value(expression):
    made = proposal(expression, {expression.split()[0]: "bob"})
    assert (made.rules, made.missing) == ([], [])
    assert "No route can meet R" in made.obstacles[-1]


def test_a_requirement_is_cured_whole_or_not_at_all():
    expression = "RequestMemory >= 1024 && Project isnt undefined"
    assert proposal(expression)[:3] == ([], [], ["Project"])
    made = proposal(expression, {"project": "x", "RequestMemory": " 2048"})
    assert [rule["set"] for rule in made.rules] == [{"RequestMemory": 2048}, {"project": "x"}]


@pytest.mark.parametrize(
    "given",
    [{"RequestMemory": "2 GB"}, {"RequestMemory": [1]}, {"RequestMemory": "1.2.3"}, {"A\nSET B": 1}, {"A": "x\ny"}],
)
def test_a_bad_value_is_named_and_not_used(given):
    made = proposal("RequestMemory <= 1024", given)
    assert not made.rules
    assert "medic_route_values gives" in made.obstacles[0]


def test_what_only_the_schedd_can_test_is_applied_to_the_values_seen():
    (rule,) = proposal('userMap("Projects", Project) isnt undefined', {"Project": "x"}).rules
    assert rule["when"] == "(Project =?= undefined)"
