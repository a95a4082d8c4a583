"""The steps of medic_maintain, with nodes that only answer."""

import json
from types import SimpleNamespace

import pytest
from ansible_collections.medic.htcondor.plugins.action.medic_maintain import ActionModule
from ansible_collections.medic.htcondor.plugins.plugin_utils.maintenance import nodes
from ansible_collections.medic.htcondor.plugins.plugin_utils.maintenance.campaign import CENSUSES, Campaign
from ansible_collections.medic.htcondor.plugins.plugin_utils.maintenance.nodes import FAILED, WAITING, WORKING, Node
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.workspace import Workspace

FAILED_TASK = {"ansible_failed_task": {"name": "Patch"}, "ansible_failed_result": {"stderr": "no\nmirror at repo7"}}


@pytest.fixture
def workspace(tmp_path):
    workspace = Workspace(tmp_path)
    workspace.put("run", {"settings": {"thresholds": None, "accept_pending": False, "fix_timeout": 60}})
    workspace.put("maintenance", {"campaign": "c1", "target": []})
    workspace.put("maintained-pools", {name: {"unfit": []} for name in ("a", "b")})
    return workspace


def action_on(host, answer, variables=None):
    """`asked` has the requests that the host was sent."""

    def call(_, arguments):
        action.asked.append(json.loads(arguments["request"]))
        return {"answer": json.dumps(answer)}

    action = ActionModule.__new__(ActionModule)
    vars(action).update(host=host, variables=variables or {}, check_mode=False, asked=[], call=call)
    vars(action).update(show=lambda *_: None, _templar=SimpleNamespace(template=lambda value: value))
    return action


def choose_counters(workspace):
    campaign = Campaign(workspace)
    campaign.choose_counters()
    campaign.save()
    return workspace.get("work-counters")


def test_a_pool_is_still_counted_when_no_host_of_another_can_ask(workspace):
    Node("b1", pool="b").save(workspace)
    Node("a1", pool="a").save(workspace)
    choose_counters(workspace)
    Node("a1", WAITING, pool="a", why_down="it could not be asked").save(workspace)
    [counter] = choose_counters(workspace)
    action_on(counter["host"], {"census": "by b1"}).count(workspace, counter["number"])
    assert workspace.load_all(CENSUSES) == {"b": {"census": "by b1"}}


def failure_in_its_tasks(workspace, variables, answer):
    Node("ep1", WORKING, pool="a", machine="ep1.pool.test").save(workspace)
    action = action_on("ep1", answer, variables)
    action.note_failure(workspace)
    [request] = action.asked
    return nodes.load(workspace, "ep1"), request["arguments"]["failure"]


def test_what_a_task_said_reaches_the_report_and_no_ad(workspace):
    node, told = failure_in_its_tasks(workspace, FAILED_TASK, {"error": "the node is gone"})
    assert (node.state, node.reason) == (FAILED, "the task 'Patch' failed. no mirror at repo7")
    [counter] = choose_counters(workspace)
    counting = action_on(counter["host"], {})
    counting.count(workspace, counter["number"])
    in_notices = counting.asked[0]["arguments"]["failed"]
    assert (told, in_notices) == ("the task 'Patch' failed", {"ep1.pool.test": "the task 'Patch' failed"})


def test_a_missing_role_fails_the_node_although_ansible_names_no_task(workspace):
    node, told = failure_in_its_tasks(workspace, {}, {})
    assert (node.state, node.is_untold) == (FAILED, False)
    assert told == "a file or a role that the tasks include could not be loaded"
