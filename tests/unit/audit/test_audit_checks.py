import pytest

CHECKS = "files.* collector.[lsu]* node.daemon_down node.unreachable config.unreadable"


def data(document, host, section):
    return document["hosts"][host]["instances"][0]["sections"][section]["data"]


def daemon(document, host, name):
    return next(each for each in data(document, host, "daemons")["daemons"] if each["name"] == name)


def path(document, host, role):
    return next(each for each in data(document, host, "paths")["paths"] if role in each["roles"])


def slot_ad(document, collector, host):
    ads = sample(document, collector)["ads"]
    return next(ad for ad in ads if ad["MyType"] == "Machine" and ad["Machine"] == f"{host}.pool.test")


def sample(document, collector):
    return document["pool"]["sections"]["daemon_ads"]["data"]["collectors"][f"{collector}.pool.test"]


@pytest.fixture
def judged(run_checks):
    def run(document, checks=CHECKS, host=None, **options):
        findings = run_checks(checks, document["hosts"], document["pool"], **options).findings
        return [each for each in findings if host in (None, each["host"])]

    return run


def test_a_healthy_pool_has_nothing_to_report(run_checks, healthy):
    assert run_checks(CHECKS, healthy["hosts"], healthy["pool"]) == ([], [])


def test_each_cause_is_one_finding(judged, broken):
    standing = {(each["host"], each["check"]) for each in judged(broken) if each["severity"] != "info"}
    assert standing == {
        *[("ap", "files.sandbox_owner"), ("ep1", "collector.lost_updates"), ("ep1", "files.sandbox_owner")],
        *[("ep2", "collector.slow_dns"), ("ep2", "collector.udp_updates"), ("ep2", "collector.unreachable")],
        *[("ep3", "collector.unreachable"), ("ep4", "files.credential"), ("ep4", "files.daemon_path")],
        *[("ep4", "files.disk_space"), ("ep5", "files.daemon_path"), ("ep6", "config.unreadable")],
        *[("ep7", "collector.unreachable"), ("ep7", "node.daemon_down"), ("ghost", "node.unreachable")],
    }


def test_a_symptom_stands_alone_when_its_cause_is_skipped(judged, broken):
    assert [each["severity"] for each in judged(broken, "node.daemon_down", "ep5")] == ["critical"]


@pytest.mark.parametrize("section", ["paths", "credentials", "daemons", "collectors", "log_events", "config"])
def test_a_failed_section_is_unknown_and_never_healthy(run_checks, healthy, section):
    healthy["hosts"]["ep1"]["instances"][0]["sections"][section] = {"state": "failed", "reason": "it broke"}
    findings, unknown = run_checks(CHECKS, healthy["hosts"], healthy["pool"])
    assert not findings
    assert {(each["host"], each["reason"]) for each in unknown} == {("ep1", "it broke")}


def test_odd_data_from_one_host_costs_only_that_host(run_checks, broken):
    data(broken, "ep4", "paths")["paths"] = None
    findings, unknown = run_checks("files.daemon_path", broken["hosts"], broken["pool"])
    assert [each["host"] for each in findings] == ["ep5"]
    assert "ep4" in [each["host"] for each in unknown]


def test_an_id_does_not_depend_on_ages(judged, broken):
    (before,) = judged(broken, "collector.lost_updates", "ep1")
    slot_ad(broken, "cm2", "ep1")["LastHeardFrom"] -= 600
    (after,) = judged(broken, "collector.lost_updates", "ep1")
    assert after["summary"] != before["summary"]
    assert after["id"] == before["id"]


@pytest.mark.parametrize(("collector_age", "daemon_age", "found"), [(600, 600, 1), (15, 600, 0), (600, 15, 0)])
def test_an_absent_ad_counts_once_both_ends_have_settled(judged, healthy, collector_age, daemon_age, found):
    sample(healthy, "cm2")["ads"].remove(slot_ad(healthy, "cm2", "ep1"))
    sample(healthy, "cm2")["uptime"] = collector_age
    daemon(healthy, "ep1", "STARTD")["started"] = healthy["hosts"]["ep1"]["taken_at"] - daemon_age
    findings = judged(healthy, "collector.lost_updates")
    assert len(findings) == found
    assert not any(each["fix"] for each in findings)


@pytest.mark.parametrize(("history", "found"), [("413fff1c", 1), ("0x413fff1c", 1), ("00ffffff", 0), ("80000000", 0)])
def test_partial_loss_is_judged_by_the_latest_updates(judged, broken, history, found):
    slot_ad(broken, "cm2", "ep1").update(
        LastHeardFrom=sample(broken, "cm2")["clock"], UpdatesHistory=history, UpdatesLost=27, UpdatesLostBefore=27
    )
    assert [each["severity"] for each in judged(broken, "collector.lost_updates", "ep1")] == ["warning"] * found


def test_the_subject_is_the_collector_that_hears_nothing(judged, broken):
    slot_ad(broken, "cm1", "ep1").update(UpdatesHistory="15000000", UpdatesLost=3, UpdatesLostBefore=3)
    (finding,) = judged(broken, "collector.lost_updates", "ep1")
    assert finding["subject"] == "cm2.pool.test"
    assert "; cm1.pool.test" in finding["summary"] and "cm1.pool.test missed 3" in finding["details"][0]


def test_losses_from_before_the_switch_to_tcp_are_old_counts(judged, healthy):
    slot_ad(healthy, "cm2", "ep1").update(UpdatesHistory="5555ffff", UpdatesLost=27)
    assert not judged(healthy, "collector.lost_updates")


def test_a_dead_collector_explains_every_refusal(judged, healthy):
    daemon(healthy, "cm2", "COLLECTOR").update(pid=None, state="Dead", last_words="", has_run=True)
    for host in ("ap", "ep1"):
        data(healthy, host, "collectors")["collectors"][1]["failure"] = {"kind": "refused", "message": "refused"}
    (cause,) = [each for each in judged(healthy) if not each["explained_by"]]
    assert (cause["host"], cause["subject"]) == ("cm2", "COLLECTOR")
    assert {each["host"] for each in cause["evidence"]["symptoms"]} == {"ap", "ep1"}


@pytest.mark.parametrize(
    ("lives", "since", "uptime", "found"),
    [
        ([30, 30, 30], "", 20, 1),
        ([30, 30, 30], "", 500, 0),
        ([86400, 30, 30], "", 20, 1),
        ([86400, 0, 0], "", 20, 0),
        ([30, 30, 30], "a new master", 20, 0),
        ([30, 30, 30], "an orderly end", 20, 0),
    ],
)
def test_a_restart_loop_is_over_once_the_daemon_outlives_its_crashes(judged, healthy, lives, since, uptime, found):
    now = healthy["hosts"]["ep1"]["taken_at"]
    crash = {"time": now - 600, "clean": False, "line": "The STARTD (pid 9) died due to signal 11"}
    exits = [{**crash, "lived": lived} for lived in lives]
    exits += [{"time": now - 30, "lived": 500, "clean": True, "line": ""}] if since == "an orderly end" else []
    daemon(healthy, "ep1", "MASTER").update(started=now - (25 if since == "a new master" else 100000))
    daemon(healthy, "ep1", "STARTD").update(started=now - uptime, exits=exits)
    assert len(judged(healthy, "node.daemon_down")) == found


@pytest.mark.parametrize(
    ("words", "unit", "severity"),
    [
        ("", {}, "critical"),
        ("**** condor_master (condor_MASTER) pid 18 EXITING WITH STATUS 0", {}, "info"),
        ("**** condor_master (condor_MASTER) pid 18 EXITING WITH STATUS 0", {"ActiveState": "failed"}, "critical"),
        ("", {"name": "condor.service", "UnitFileState": "masked"}, "info"),
    ],
)
def test_a_master_that_is_gone(judged, healthy, words, unit, severity):
    daemon(healthy, "ep1", "MASTER").update(pid=None, last_words=words, has_run=True)
    data(healthy, "ep1", "daemons")["unit"] = unit
    (finding,) = judged(healthy, "node.daemon_down")
    assert (finding["severity"], bool(finding["fix"])) == (severity, severity == "critical")


@pytest.mark.parametrize(
    ("usage", "severities"),
    [
        ({"bytes": 2**50, "free_bytes": 2**40}, []),
        ({"bytes": 2**23, "free_bytes": 2**23}, []),
        ({"inodes": 0, "free_inodes": 0}, []),
        ({"inodes": 1000, "free_inodes": 30}, ["warning"]),
        ({"free_bytes": 0}, ["critical"]),
        ({"read_only": True}, ["critical"]),
    ],
)
def test_disk_space(judged, healthy, usage, severities):
    path(healthy, "ep1", "EXECUTE")["file_system"].update(usage, mount="/scratch")
    assert [each["severity"] for each in judged(healthy, "files.disk_space")] == severities


@pytest.mark.parametrize(
    ("host", "role", "change", "severities"),
    [
        ("ep1", "EXECUTE", {"uid": 0, "mode": "1777"}, ["warning"]),
        ("ep1", "EXECUTE", {"uid": 0, "mode": "0775"}, ["critical"]),
        ("ep1", "EXECUTE", {"mode": "0700"}, ["critical"]),
        ("ep1", "SPOOL", {"mode": "0700"}, []),
        ("ap", "SPOOL", {"mode": "0700"}, ["critical"]),
        ("ap", "LOG", {"uid": 0, "mode": "0775"}, []),
    ],
)
def test_paths_that_condor_can_write_to(judged, healthy, host, role, change, severities):
    path(healthy, host, role).update(change)
    assert [each["severity"] for each in judged(healthy, "files.daemon_path")] == severities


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
