import pytest
from made_up_hosts import NOW, host, pool


@pytest.mark.parametrize(
    ("clocks", "call", "wrong"),
    [
        ([0, 0, 900], 1, ["ep2"]),
        ([0, -900], 1, ["ep1"]),
        ([900, 900, 900], 1, []),
        ([900, 900, 900, 0], 1, ["ep3"]),
        ([0, 0, 200], 200, []),
    ],
)
def test_the_minority_has_the_wrong_clock(found, clocks, call, wrong):
    hosts = {f"ep{n}": host(name=f"ep{n}", clock=clock, call=call) for n, clock in enumerate(clocks)}
    assert found("node.clock_skew", hosts, field="host") == wrong


@pytest.mark.parametrize(("collector_ahead", "wrong"), [(0, []), (-900, ["ep1"])])
def test_the_collector_decides_between_one_host_and_the_controller(found, collector_ahead, wrong):
    assert found("node.clock_skew", host(clock=900), pool({}, clock=collector_ahead), "host") == wrong


@pytest.mark.parametrize(("master_ahead", "wrong"), [(0, []), (-290, ["ep1"])])
def test_a_slots_old_time_is_no_wrong_clock(found, master_ahead, wrong):
    untimed, ads = host(), pool({"ep1": "<10.1.0.5:9618>"})
    del untimed["asked_at"]
    sample = ads["sections"]["daemon_ads"]["data"]["collectors"]["cm.pool.test"]
    (slot,) = sample["ads"]
    master = {**slot, "MyType": "DaemonMaster", "MyCurrentTime": NOW + master_ahead}
    sample["ads"] = [master, {**slot, "MyCurrentTime": NOW - 290}]
    assert found("node.clock_skew", untimed, ads, "host") == wrong
