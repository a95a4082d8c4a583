import pytest
from lab_snapshots import daemon, data, sample, slot_ad


@pytest.mark.parametrize(("collector_age", "daemon_age", "found"), [(600, 600, 1), (15, 600, 0), (600, 15, 0)])
def test_an_absent_ad_counts_once_both_ends_have_settled(judged, healthy, collector_age, daemon_age, found):
    sample(healthy, "cm2")["ads"].remove(slot_ad(healthy, "cm2", "ep1"))
    sample(healthy, "cm2")["uptime"] = collector_age
    daemon(healthy, "ep1", "STARTD")["started"] = healthy["hosts"]["ep1"]["taken_at"] - daemon_age
    findings = judged(healthy, "collector.lost_updates")
    assert len(findings) == found
    assert not any(finding["fix"] for finding in findings)


@pytest.mark.parametrize(("history", "found"), [("413fff1c", 1), ("0x413fff1c", 1), ("00ffffff", 0), ("80000000", 0)])
def test_partial_loss_is_judged_by_the_latest_updates(judged, broken, history, found):
    slot_ad(broken, "cm2", "ep1").update(
        LastHeardFrom=sample(broken, "cm2")["clock"], UpdatesHistory=history, UpdatesLost=27, UpdatesLostBefore=27
    )
    assert [finding["severity"] for finding in judged(broken, "collector.lost_updates", "ep1")] == ["warning"] * found


def test_the_subject_is_the_collector_that_hears_nothing(judged, broken):
    slot_ad(broken, "cm1", "ep1").update(UpdatesHistory="15000000", UpdatesLost=3, UpdatesLostBefore=3)
    (finding,) = judged(broken, "collector.lost_updates", "ep1")
    assert finding["subject"] == "cm2.pool.test"
    assert "; cm1.pool.test" in finding["summary"] and "cm1.pool.test missed 3" in finding["details"][0]


def test_losses_from_before_the_switch_to_tcp_are_old_counts(judged, healthy):
    slot_ad(healthy, "cm2", "ep1").update(UpdatesHistory="5555ffff", UpdatesLost=27)
    assert not judged(healthy, "collector.lost_updates")


@pytest.mark.parametrize(
    ("name", "age", "found"), [("cm2.pool.test", 60, 1), ("cm2.pool.test", 9000, 0), ("other", 60, 0)]
)
def test_slow_dns_in_a_log(judged, healthy, name, age, found):
    event = {"kind": "slow_dns", "name": name, "seconds": "3.25", "log": "StartLog", "line": "Saw slow DNS query"}
    data(healthy, "ep1", "log_events")["events"] = [{**event, "time": healthy["hosts"]["ep1"]["taken_at"] - age}]
    assert len(judged(healthy, "collector.slow_dns")) == found


@pytest.mark.parametrize(("switch", "causes"), [("off", []), ("on", ["port"])])
def test_port_0_is_no_fault_of_a_master_that_is_switched_off(run_checks, healthy, switch, causes):
    data(healthy, "ep1", "daemons")["switch"] = {"state": switch, "line": "", "time": None}
    daemon(healthy, "ep1", "MASTER")["address"] = "<198.18.0.15:0>"
    findings, unknown = run_checks("collector.bad_address", **healthy)
    assert ([finding["cause"] for finding in findings], unknown) == (causes, [])
