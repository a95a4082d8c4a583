"""The cap and the order. What the nodes make of the orders is tried by the scenarios."""

import time

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.maintenance.census import census_of
from ansible_collections.medic.htcondor.plugins.plugin_utils.maintenance import rounds
from ansible_collections.medic.htcondor.plugins.plugin_utils.maintenance.capacity import UNHEARD_SECONDS, measure
from ansible_collections.medic.htcondor.plugins.plugin_utils.maintenance.enrolment import look_alikes
from ansible_collections.medic.htcondor.plugins.plugin_utils.maintenance.nodes import (
    ACCESS_POINT,
    CENTRAL_MANAGER,
    NOT_STARTED,
    WAITING,
    Node,
)

NAMES = [f"ep{number}" for number in range(1, 7)]
NOW = time.time()


def node(host, ran=0, left=None, **fields):
    jobs = [{"id": "ap:1.0", "user": "alice", "seconds_run": ran, "seconds_left": left}] if ran else []
    outage = {"phase": "waiting", "reason": "campaign c1"} if fields.get("state") == WAITING else None
    known = {"machine": f"{host}.pool.test", "asked_at": time.time(), "outage": outage, **fields}
    return Node(host, pool="pool", jobs=jobs, **known)


def server(host, role):
    return node(host, role=role, executes=False)


def closed_for(campaign, **more):
    return {"MedicMaintenance": f"campaign {campaign}", "MedicMaintenanceCampaign": campaign, **more}


def capacity(nodes, cap, ads=None, notices=None, closing=(), pool=None, now=NOW):
    """`ads` has the attributes of the machines that take no jobs, or None for one that has no ad."""
    ads = {**{name: {} for name in NAMES}, **(ads or {})}
    slots = [{"Machine": f"{name}.pool.test", **ad} for name, ad in ads.items() if ad is not None]
    in_service = {f"{name}.pool.test" for name, ad in ads.items() if ad == {}}
    others = [{"MyType": "MedicOutage", "Machine": f"{name}.pool.test", **ad} for name, ad in (notices or {}).items()]
    census = census_of(slots, in_service, others, {f"{name}.pool.test" for name in closing})
    run = {"inventory": NAMES, "settings": {"max_closed": cap}}
    return measure(census, nodes, pool or {"look_alikes": [], "heard": {}}, run, "c1", now)


def closes(nodes, cap, upgrading=False, ads=None, **progress):
    capacities, progress = {"pool": capacity(nodes, cap, ads)}, rounds.Progress(**progress)
    turn = rounds.whose_turn(rounds.in_order(nodes, capacities, upgrading), progress, upgrading)
    return [each.host for each in rounds.to_close(turn, capacities, progress)]


def test_empty_nodes_go_first_and_then_those_that_will_be_empty_soonest():
    nodes = [node("ep1", ran=6 * 86400), node("ep2", ran=86400, left=60), node("ep3", ran=600), node("ep4")]
    assert closes(nodes, 4, has_canary=True) == ["ep4", "ep2", "ep3", "ep1"]
    assert closes(nodes, "50%", has_canary=True) == ["ep4", "ep2", "ep3"]


def test_until_the_canary_has_passed_only_one_empty_node_is_closed():
    assert closes([node("ep1"), node("ep2"), node("ep3", ran=60)], 3) == ["ep1", "ep3"]
    ready = [node("ep1", state=WAITING), node("ep2", state=WAITING)]
    assert rounds.to_begin(ready, rounds.Progress()) == ready[:1]
    assert rounds.to_begin(ready, rounds.Progress(has_canary=True)) == ready


def test_a_long_job_takes_one_place_and_no_more():
    nodes = [node("ep1", ran=6 * 86400, state=WAITING), node("ep2"), node("ep3")]
    assert closes(nodes, 2, has_canary=True) == ["ep2"]


def test_after_medic_wait_no_empty_node_is_closed():
    assert closes([node("ep1"), node("ep2", ran=60)], 2, has_canary=True, is_last_round=True) == ["ep2"]


@pytest.mark.parametrize(
    ("ad", "notice", "lasts"),
    [
        ({"MedicQuarantine": "a black hole"}, None, True),
        ({"State": "Owner"}, None, True),
        (closed_for("other"), None, True),
        (closed_for("c1"), None, False),
        (closed_for("c1", MedicMaintenanceFailed=True), None, True),
        ({"Draining": True}, None, False),
        (None, closed_for("other"), True),
        (None, closed_for("c1"), False),
    ],
)
def test_nodes_outside_the_run_count(ad, notice, lasts):
    counted = capacity([node("ep1")], 1, {"ep6": ad}, notice and {"ep6": notice})
    assert (list(counted.out), counted.room, counted.size) == (["ep6"], 0, 6)
    assert counted.is_full_for_good == lasts


def test_a_notice_counts_against_an_open_ad_only_while_it_is_new():
    notices = {"ep6": closed_for("other")}
    assert capacity([node("ep1")], 1, notices=notices, closing=["ep6"]).room == 0
    assert capacity([node("ep1")], 1, notices=notices).room == 1


def test_an_ad_that_is_still_open_does_not_free_a_place():
    unreached = Node("ep2", NOT_STARTED)
    assert set(capacity([node("ep1", state=WAITING), unreached], 2).out) == {"ep1", "ep2"}


def test_a_node_that_another_run_of_the_campaign_has_reopened_frees_its_place():
    outage = {"phase": "working", "reason": "campaign c1", "campaign": "c1", "worker": {}}
    just_asked = capacity([node("ep1", state=NOT_STARTED, outage=outage)], 1)
    assert (just_asked.room, just_asked.is_full_for_good) == (0, False)
    assert capacity([node("ep1", state=NOT_STARTED, outage=outage, asked_at=NOW - 60)], 1).room == 1


def test_an_empty_collector_leaves_no_room_and_is_given_time():
    pool, nothing = {"look_alikes": [], "heard": {}}, dict.fromkeys(NAMES)
    capacity([node("ep1")], 2, pool=pool)
    soon, late = (capacity([node("ep1")], 2, nothing, pool=pool, now=NOW + s) for s in (5, UNHEARD_SECONDS + 5))
    assert (soon.room, soon.is_full_for_good, late.is_full_for_good) == (0, False, True)


def test_a_quarantined_node_needs_no_room_unless_it_stops_the_campaign():
    ads = {"ep1": {"MedicQuarantine": "a black hole"}}
    assert closes([node("ep1")], 1, ads=ads) == ["ep1"]
    assert closes([node("ep1"), node("ep2")], 1, ads=ads) == []
    assert closes([node("ep1"), node("ep2"), node("ep3")], 2, ads=ads, has_canary=True) == ["ep1", "ep2"]


def test_servers_go_one_at_a_time_and_first_only_in_an_upgrade():
    nodes = [node("ep1"), server("ap", ACCESS_POINT), server("cm", CENTRAL_MANAGER), server("cm2", CENTRAL_MANAGER)]
    assert closes(nodes, 1) == ["ep1"]
    assert closes(nodes, 1, upgrading=True) == ["cm"]
    assert closes(nodes[1:], 1) == ["ap"]


def test_only_hosts_like_the_execute_nodes_are_missed_outside_the_limit():
    groups = {"a": ["ep1", "ep2", "web1"], "b": ["ep3"]}
    run = {"inventory": ["ep1", "ep2", "ep3", "web1"], "hosts": ["ep1"]}
    assert look_alikes([node("ep1")], run, groups) == ["ep2"]
    assert look_alikes([node("ep1", machine="node17.pool.test")], run, groups) == []
