"""From findings to steps, by what each fix declares."""

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.checks.views import Fleet, Host
from ansible_collections.medic.htcondor.plugins.plugin_utils.repairs import planning


def finding(fix, subject, arguments, host="ep1", **fields):
    remedy = {"name": fix, "host": host, "instance": "batch", "arguments": arguments}
    named = {"id": subject, "check": "some.check", "host": host, "subject": subject, "summary": ""}
    return {**named, "waived": False, "fix": remedy, **fields}


@pytest.fixture
def plan(monkeypatch):
    monkeypatch.setattr(planning, "read_policy", lambda settings: None)

    def make(fixes, *findings):
        host = Host("ep1", {"taken_at": 0, "instances": [{"name": "batch", "sections": {}}]})
        host.instances[0].daemon_list = ["MASTER", "STARTD", "SHARED_PORT"]
        run = {"settings": {"fixes": [fixes]}, "maintenance": [], "inventory": ["ep1"]}
        return planning.plan_fixes(run, Fleet([host]), list(findings))

    return make


def test_steps_come_in_the_declared_order_and_from_the_declared_planner(plan):
    steps = plan(
        "safe start_daemon",
        finding("tcp_updates", "cm1", {}),
        finding("tcp_updates", "cm2", {}),
        finding("start_daemon", "down", {"daemon": "STARTD"}),
        finding("path_owner", "/execute", {"path": "/execute"}),
        finding("path_owner", "/waived", {"path": "/waived"}, waived=True),
        finding("sandbox_owner", "not selected", {}),
    ).steps
    assert [(step["fix"], step["subject"], step["safe"], len(step["findings"])) for step in steps] == [
        ("path_owner", "/execute", True, 1),
        ("start_daemon", "STARTD", False, 1),
        ("tcp_updates", "UPDATE_COLLECTOR_WITH_TCP", True, 2),
    ]
    assert steps[-1]["arguments"] == {"senders": 2}


def test_an_instance_that_cannot_be_changed_is_refused_once(plan):
    refusals = plan("safe", *(finding("tcp_updates", name, {}, host="gone") for name in ("cm1", "cm2"))).refusals
    assert [(refusal["reason"], len(refusal["findings"])) for refusal in refusals] == [
        ("gone is not in the inventory", 2)
    ]


def test_the_pending_claims_of_a_schedd_share_the_youngest_age(plan):
    arguments = [{"pending_for": 900}, {"pending_for": 300}, {}]
    steps = plan("unstick_job", *(finding("unstick_job", str(own), own) for own in arguments)).steps
    assert [step["arguments"] for step in steps] == [{"pending_for": 300}, {"pending_for": 300}, {}]


def test_a_planner_that_breaks_leaves_the_other_fixes_alone(plan):
    steps, refusals = plan("safe start_daemon", finding("start_daemon", "down", {}), finding("path_owner", "/log", {}))
    assert [step["fix"] for step in steps] == ["path_owner"]
    assert refusals[0]["reason"] == "no plan could be made: KeyError: 'daemon'"
