import pytest


@pytest.mark.parametrize("check", ["node.broken_slot", "pool.black_hole", "job.never_matches"])
def test_a_young_and_healthy_pool_has_nothing_to_report(fake_host, check):
    assert fake_host("cm").findings(check) == []


def test_a_broken_slot_is_reported_with_its_reason(fake_host):
    host = fake_host("cm")
    slot = {"MyType": "Machine", "Name": "slot1@ep.pool.test", "Machine": "ep.pool.test"}
    host.answer("condor_status SlotBrokenReason", [{**slot, "SlotBrokenReason": "A process would not die"}])
    host.answer("condor_status BrokenReasons -af:t", "")
    [finding] = host.findings("node.broken_slot")
    assert finding["summary"] == "ep.pool.test has 1 broken slot."
    assert finding["details"] == ["slot1@ep.pool.test: A process would not die"]
