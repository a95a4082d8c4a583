"""A failure that a node could not record is remembered by others."""

import pytest
from ansible_collections.medic.htcondor.plugins.plugin_utils.maintenance import witnesses
from ansible_collections.medic.htcondor.plugins.plugin_utils.maintenance.nodes import (
    AWAY,
    FAILED,
    NOT_STARTED,
    PENDING,
    WAITING,
    Node,
)

FAILURE = {"since": 1000, "reason": "it did not come back"}


def witness(host="ep2"):
    return Node(host, asked_at=1, failed_elsewhere={"ep1": FAILURE})


def in_its_tasks(since):
    return {"state": WAITING, "asked_at": 1, "outage": {"phase": "working", "since": since}}


def test_three_nodes_that_answer_are_told_only_what_any_user_may_read():
    lost = Node("ep1", **in_its_tasks(1000), is_untold=True, failure=FAILURE["reason"])
    lost.end(FAILED, "it did not come back. The task said hunter2")
    others = [Node("ep2", NOT_STARTED, at_fault=True), *(Node(f"ep{number}", asked_at=1) for number in range(3, 8))]
    assert witnesses.to_tell([lost, *others]) == {host: {"ep1": FAILURE} for host in ("ep3", "ep4", "ep5")}


@pytest.mark.parametrize(
    "fields", [{"state": NOT_STARTED, "at_fault": True}, {"state": AWAY}, in_its_tasks(1000)], ids=str
)
def test_a_node_that_is_still_away_or_still_in_those_tasks_has_failed(fields):
    nodes = [Node("ep1", **fields), witness()]
    witnesses.heed(nodes)
    assert (nodes[0].state, nodes[0].reason) == (FAILED, "in an earlier run: it did not come back")
    assert witnesses.to_tell(nodes) == {}


@pytest.mark.parametrize("fields", [{"state": PENDING, "asked_at": 1}, in_its_tasks(2000)], ids=str)
def test_a_node_that_has_been_opened_since_is_forgotten(fields):
    nodes = [Node("ep1", **fields), witness()]
    witnesses.heed(nodes)
    assert (nodes[0].state, witnesses.to_tell(nodes)) == (fields["state"], {"ep2": {}})


@pytest.mark.parametrize("others", [[], [Node("ep1", NOT_STARTED, is_excused=True)]], ids=["--limit", "maintenance"])
def test_a_node_that_the_run_leaves_out_stops_nothing_and_is_not_forgotten(others):
    nodes = [*others, witness()]
    witnesses.heed(nodes)
    assert (FAILED in {node.state for node in nodes}, witnesses.to_tell(nodes)) == (False, {})
