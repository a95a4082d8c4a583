"""Values of which a collector dies, and the nodes that then cannot reach it."""

import pytest
from made_up_hosts import NOW, host, knob, links

NAME, VALUE = "SEC_TOKEN_MAX_AGE", "nosuchname"
# As a collector of 23.9 wrote it, when it was first shown a token.
CRASH = {
    "kind": "crash",
    "what": "The collector failed with exit status 4",
    "detail": "",
    "jobs": 0,
    "crashed": "COLLECTOR",
    "lines": ['ERROR "Invalid result (not an integer) for SEC_TOKEN_MAX_AGE (nosuchname) in condor configuration.'],
}


def crashed(daemon, age):
    event = {**CRASH, "crashed": daemon, "time": NOW - age}
    return {"since": NOW - 86400, "events": [event], "cuts": [], "notes": [], "gaps": []}


@pytest.fixture
def is_a_symptom(run_checks):
    def judge(hung_up=False, **sections):
        kind = {"name": "integer", "readers": ["COLLECTOR"], "fatal": True, "low": None, "high": None}
        fault = {
            "knob": knob(NAME, VALUE),
            "kind": kind,
            "problem": "type",
            "seen_by": ["COLLECTOR"],
            "unset_macros": [],
        }
        manager = host(f"{NAME} = {VALUE}", "MASTER COLLECTOR", "cm", config_values={"faults": [fault]}, **sections)
        refused = links("refused")
        refused["collectors"][0]["failure"]["hung_up"] = hung_up
        hosts = {"cm": manager, "ep1": host(collectors=refused)}
        findings = run_checks("config.bad_value collector.unreachable", hosts).findings
        [unreachable] = (each for each in findings if each["check"] == "collector.unreachable")
        return bool(unreachable["explained_by"])

    return judge


@pytest.mark.parametrize(
    ("daemon", "age", "is_the_cause"), [("COLLECTOR", 5, True), ("COLLECTOR", 7200, False), ("NEGOTIATOR", 5, False)]
)
def test_a_value_that_has_just_killed_the_collector(is_a_symptom, daemon, age, is_the_cause):
    assert is_a_symptom(timeline=crashed(daemon, age)) == is_the_cause


@pytest.mark.parametrize(("pid", "is_the_cause"), [(None, True), (51, False)])
def test_a_collector_that_has_not_come_up_and_does_not_yet_count_as_down(is_a_symptom, pid, is_the_cause):
    collector = {"name": "COLLECTOR", "pid": pid, "started": None, "address": "", "exits": []}
    assert is_a_symptom(daemons={"daemons": [collector]}) == is_the_cause


@pytest.mark.parametrize(
    ("name", "value", "is_fault"),
    [(NAME.lower(), VALUE, True), (NAME, "3600", False), (NAME, "name", False), ("SEC_TOKEN_MAX", VALUE, False)],
)
def test_a_value_of_no_known_type_is_bad_while_it_is_the_one_that_a_daemon_died_of(summaries, name, value, is_fault):
    found = summaries("config.bad_value", f"{name} = {value}", "MASTER COLLECTOR", timeline=crashed("COLLECTOR", 7200))
    assert found == [f"The collector exits whenever it reads {name}."] * is_fault


@pytest.mark.parametrize("hung_up", [True, False])
def test_a_collector_that_dies_after_its_logs_were_read(is_a_symptom, hung_up):
    assert is_a_symptom(hung_up) == hung_up
