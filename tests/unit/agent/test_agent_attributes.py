import base64
import json
import zlib

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.agent import gate
from ansible_collections.medic.htcondor.plugins.module_utils.model import agent_attributes
from ansible_collections.medic.htcondor.plugins.plugin_utils.agent.findings import dispatch
from ansible_collections.medic.htcondor.plugins.plugin_utils.run import variables
from hypothesis import given
from hypothesis import strategies as st

NOW = 1_800_000_000
HOSTS = ["cm", "ep1", "ep4", "ep5"]


@pytest.fixture
def judged(recorded, run_checks):
    hosts = recorded("audit/faults.json")["hosts"]
    return lambda name: run_checks("files.* node.daemon_down", {name: hosts[name]}).findings


def ad(name, findings=(), unknown=(), **changes):
    times = {"MedicTime": NOW - 60, "MedicInterval": 300, "MyCurrentTime": NOW, "LastHeardFrom": NOW}
    published = agent_attributes.describe("batch", findings, unknown)
    return {"MyType": "Machine", "Machine": f"{name}.pool.test", **published, **times, **changes}


def dispatched(ads, playbook="audit", hosts=HOSTS):
    settings = {name.removeprefix("medic_"): variables.read(name, None) for name in variables.declared()}
    run = {"settings": settings, "playbook": playbook, "inventory": HOSTS, "hosts": hosts, "partial": hosts != HOSTS}
    return dispatch({"servers": ["cm.pool.test"], "ads": ads}, NOW, run)


def reasons(supplied, word):
    return [each["hosts"] for each in supplied["unknown"] if word in each["reason"]]


def test_a_finding_keeps_its_id_through_the_collector(judged):
    visited, supplied = dispatched([ad("ep5", judged("ep5"))])
    (finding,) = supplied["findings"]
    assert visited == ["cm"]
    assert (finding["id"], finding["fix"]["name"]) == (judged("ep5")[0]["id"], "path_owner")


def test_the_first_format_still_opens(recorded):
    published = agent_attributes.unpack(recorded("../formats/agent-findings-1.txt").strip())
    assert [each["check"] for each in published.findings][:1] == ["files.daemon_path"]


def test_a_repair_visits_only_nodes_with_a_selected_fix(judged):
    visited, _ = dispatched([ad("ep1", judged("ep1")), ad("ep5", judged("ep5"))], "remediate")
    assert visited == ["cm", "ep5"]


def test_nodes_without_an_agent_are_unknown_once():
    _, supplied = dispatched([{"MyType": "Machine", "Machine": f"{name}.pool.test"} for name in HOSTS[1:]])
    assert reasons(supplied, "no agent") == [HOSTS[1:]]
    assert {each["status"] for each in supplied["hosts"]} == {"unreachable"}


def test_a_result_may_be_later_than_the_slots_own_time(judged):
    _, supplied = dispatched([ad("ep5", judged("ep5"), MedicInterval=60, MedicTime=NOW, MyCurrentTime=NOW - 290)])
    assert [each["evidence"]["age_seconds"] for each in supplied["findings"]] == [0]


@pytest.mark.parametrize(
    ("changes", "word"),
    [
        ({"MedicTime": NOW - 1000}, "stopped"),
        ({"LastHeardFrom": NOW - 1000}, "stopped"),
        ({"MedicTime": NOW + 10**6}, "damaged"),
        ({"MedicTime": "soon"}, "damaged"),
        ({"MedicFormat": 2}, "damaged"),
        ({"MedicFindings": 7}, "damaged"),
        ({"MedicFindings": "not base64!"}, "damaged"),
        ({"MedicFindings": base64.b64encode(zlib.compress(b"[" * 500_000)).decode()}, "damaged"),
    ],
)
def test_one_bad_ad_spoils_nothing_else(judged, changes, word):
    _, supplied = dispatched([ad("ep1", **changes), ad("ep5", judged("ep5"))])
    assert reasons(supplied, word) == [["ep1"]]
    assert [each["host"] for each in supplied["findings"]] == ["ep5"]


def test_a_limit_without_a_server_says_what_was_not_judged():
    visited, supplied = dispatched([ad("ep1"), ad("ep4")], hosts=["ep1"])
    assert (visited, [each["name"] for each in supplied["hosts"]]) == ([], ["ep1"])
    assert reasons(supplied, "not visited") == [["cm"]]


@given(st.lists(st.text(max_size=500), max_size=40), st.text(max_size=300))
def test_any_text_gives_a_few_plain_attributes_under_2_kb(texts, reason):
    rest = {"check": "files.daemon_path", "severity": "critical", "explained_by": None, "fix": None}
    findings = [{**dict.fromkeys(("subject", "cause", "summary", "advice"), text), **rest} for text in texts]
    published = agent_attributes.describe("batch", findings, [{"check": "files.disk_space", "reason": reason}])
    lines = agent_attributes.as_lines(published)
    assert len(lines) < 1800
    assert len(lines.split("\n")) == len(published) + 1
    assert not {"\\", "$"} & set(lines)
    unpacked = agent_attributes.unpack(json.loads(lines.split("MedicFindings = ")[1]))
    assert len(unpacked.findings) + unpacked.left_out == len(texts)


def test_what_only_root_can_see_does_not_make_a_node_unknown():
    def status(check):
        return agent_attributes.describe("", [], [{"check": check, "reason": ""}])["MedicStatus"]

    assert status("collector.unreachable") == "healthy"
    assert status("files.daemon_path") == "unknown"


def test_the_gate_closes_for_the_nodes_own_paths_alone(judged):
    (fault,) = [each for each in judged("ep5") if each["severity"] == "critical"]
    assert gate.closes([fault])
    assert not gate.closes([{**fault, "check": "collector.unreachable"}])
    assert not gate.closes([{**fault, "evidence": {"file_system": {"shared": True}}}])


def test_a_fault_that_comes_and_goes_does_not_flap_the_gate():
    state, closed = {"MedicRunsToOpen": 0}, []
    for faulty in (False, True, False, True, False, False, False, False):
        state = gate.next_state(faulty, state["MedicRunsToOpen"], NOW, 300)
        closed.append(state["MedicClosedUntil"] > NOW)
    assert closed == [False, True, True, True, True, True, False, False]


@pytest.mark.parametrize(("overridden", "words"), [(False, "takes no new jobs"), (True, "overrides it")])
def test_a_gate_is_closed_only_if_the_slot_is(judged, overridden, words):
    _, supplied = dispatched([ad("ep5", judged("ep5"), MedicClosedUntil=NOW + 60, gate_overridden=overridden)])
    assert words in supplied["findings"][0]["details"][0]
