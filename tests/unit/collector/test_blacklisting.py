"""A negotiator after its own collector was frozen for a while, as molecule/jobs_unreachable recorded it."""

import pytest


@pytest.fixture
def summary(recorded, run_checks):
    def after(change):
        seen = recorded("audit/blacklisted.json")
        log = seen["hosts"]["cm"]["instances"][0]["sections"]["log_events"]["data"]
        log["events"] = [changed for changed in map(change, log["events"]) if changed]
        (finding,) = run_checks("collector.lost_updates", seen["hosts"], seen["pool"]).findings
        return " ".join([finding["summary"], *finding["details"]])

    return after


def test_the_cause_and_its_end_are_named(summary):
    said = summary(lambda event: event)
    assert "has blacklisted the collector cm.pool.test" in said
    assert "ends by itself in 8 min" in said


def test_skipped_updates_show_it_after_the_first_line_has_left_the_log(summary):
    assert "DEAD_COLLECTOR_MAX_AVOIDANCE_TIME" in summary(lambda event: event["kind"] == "update_skipped" and event)


@pytest.mark.parametrize(
    "difference",
    [{"daemon": "MASTER"}, {"address": "<198.18.0.12:9618?alias=cm2.pool.test>"}, {"time": 1, "seconds": "2000000000"}],
    ids=["another daemon", "another collector", "before the negotiator started"],
)
def test_another_blacklisting_is_not_the_cause(summary, difference):
    assert "blacklisted" not in summary(lambda event: {**event, **difference})
