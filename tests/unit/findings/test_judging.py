import pytest
from lab_snapshots import CHECKS, daemon, data, slot_ad


def test_a_healthy_pool_has_nothing_to_report(run_checks, healthy):
    assert run_checks(CHECKS, healthy["hosts"], healthy["pool"]) == ([], [])


def test_each_cause_is_one_finding(judged, broken):
    standing = {(finding["host"], finding["check"]) for finding in judged(broken) if finding["severity"] != "info"}
    assert standing == {
        *[("ap", "files.sandbox_owner"), ("ep1", "collector.lost_updates"), ("ep1", "files.sandbox_owner")],
        *[("ep2", "collector.slow_dns"), ("ep2", "collector.udp_updates"), ("ep2", "collector.unreachable")],
        *[("ep3", "collector.unreachable"), ("ep4", "files.credential"), ("ep4", "files.daemon_path")],
        *[("ep4", "files.disk_space"), ("ep5", "files.daemon_path"), ("ep6", "config.unreadable")],
        *[("ep7", "collector.unreachable"), ("ep7", "node.daemon_down"), ("ghost", "node.unreachable")],
    }


def test_a_symptom_stands_alone_when_its_cause_is_skipped(judged, broken):
    assert [finding["severity"] for finding in judged(broken, "node.daemon_down", "ep5")] == ["critical"]


@pytest.mark.parametrize("section", ["paths", "credentials", "daemons", "collectors", "log_events", "config"])
def test_a_failed_section_is_unknown_and_never_healthy(run_checks, healthy, section):
    healthy["hosts"]["ep1"]["instances"][0]["sections"][section] = {"state": "failed", "reason": "it broke"}
    findings, unknown = run_checks(CHECKS, healthy["hosts"], healthy["pool"])
    assert not findings
    assert {(finding["host"], finding["reason"]) for finding in unknown} == {("ep1", "it broke")}


def test_odd_data_from_one_host_costs_only_that_host(run_checks, broken):
    data(broken, "ep4", "paths")["paths"] = None
    findings, unknown = run_checks("files.daemon_path", broken["hosts"], broken["pool"])
    assert [finding["host"] for finding in findings] == ["ep5"]
    assert "ep4" in [finding["host"] for finding in unknown]


def test_an_id_does_not_depend_on_ages(judged, broken):
    (before,) = judged(broken, "collector.lost_updates", "ep1")
    slot_ad(broken, "cm2", "ep1")["LastHeardFrom"] -= 600
    (after,) = judged(broken, "collector.lost_updates", "ep1")
    assert after["summary"] != before["summary"]
    assert after["id"] == before["id"]


def test_a_dead_collector_explains_every_refusal(judged, healthy):
    daemon(healthy, "cm2", "COLLECTOR").update(pid=None, state="Dead", last_words="", has_run=True)
    for host in ("ap", "ep1"):
        data(healthy, host, "collectors")["collectors"][1]["failure"] = {"kind": "refused", "message": "refused"}
    (cause,) = [finding for finding in judged(healthy) if not finding["explained_by"]]
    assert (cause["host"], cause["subject"]) == ("cm2", "COLLECTOR")
    assert {finding["host"] for finding in cause["evidence"]["symptoms"]} == {"ap", "ep1"}
