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
    healthy["hosts"]["ep1"]["taken_at"] += 600
    findings, unknown = run_checks("collector.bad_address", **healthy)
    assert ([finding["cause"] for finding in findings], unknown) == (causes, [])


@pytest.mark.parametrize(
    ("late", "overdue_by", "startd_hangs", "is_symptom"),
    [
        ("SCHEDD", 40, True, True),
        ("SCHEDD", 40, False, False),
        ("SCHEDD", 900, True, False),
        ("MASTER", 40, True, False),
    ],
)
def test_a_schedd_is_late_while_it_waits_for_a_startd(judged, healthy, late, overdue_by, startd_hangs, is_symptom):
    sender = next(each for each in data(healthy, "ap", "collectors")["senders"] if each["daemon"] == late)
    daemon(healthy, "ap", late)["started"] -= 9000
    collector = sample(healthy, "cm2")
    collector["uptime"] = 9000
    kind = {"SCHEDD": "Scheduler", "MASTER": "DaemonMaster"}[late]
    [ad] = (ad for ad in collector["ads"] if (ad["MyType"], ad["Machine"]) == (kind, "ap.pool.test"))
    ad["LastHeardFrom"] = collector["clock"] - 2 * int(sender["interval"]) - overdue_by
    if startd_hangs:
        daemon(healthy, "ep1", "STARTD")["not_answering"] = "the startd did not answer"
    [finding] = judged(healthy, host="ap")
    assert (finding["check"], bool(finding["explained_by"])) == ("collector.lost_updates", is_symptom)


@pytest.mark.parametrize(("master_age", "startd_age", "is_told"), [(30, 10, False), (300, 200, True), (10, 30, True)])
def test_port_0_may_end_in_the_minute_after_a_late_shared_port(run_checks, healthy, master_age, startd_age, is_told):
    now = healthy["hosts"]["ep1"]["taken_at"]
    for each in data(healthy, "ep1", "daemons")["daemons"]:
        each["started"] = now - startd_age
    daemon(healthy, "ep1", "MASTER").update(address="<198.18.0.15:0?sock=master_160_a3a5>", started=now - master_age)
    findings, unknown = run_checks("collector.bad_address", **healthy)
    assert (bool(findings), bool(unknown)) == (is_told, not is_told)
