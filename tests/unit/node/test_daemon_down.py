import pytest
from lab_snapshots import daemon, data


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
    ("startd", "master_uptime", "ends_clean", "found"),
    [
        ({"is_unproven": True}, 9000, [False], 1),
        ({"is_unproven": False}, 9000, [False], 0),
        ({"is_unproven": True, "started": 0}, 9000, [False], 0),
        ({"is_unproven": True}, 5, [False], 0),
        ({"is_unproven": True}, 9000, [False, True], 0),
        ({"is_unproven": True}, 9000, [], 0),
    ],
)
def test_a_failure_stands_until_the_next_try_answers(judged, healthy, startd, master_uptime, ends_clean, found):
    now = healthy["hosts"]["ep1"]["taken_at"]
    exits = [{"time": now - 11, "lived": 0, "clean": clean, "line": "The STARTD exited"} for clean in ends_clean]
    daemon(healthy, "ep1", "MASTER").update(started=now - master_uptime)
    daemon(healthy, "ep1", "STARTD").update({"started": now - 1, "exits": exits, **startd})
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
