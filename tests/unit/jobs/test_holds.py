"""Copies of a recorded held job, from the queue to the finding."""

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.holds import group_holds

HOUR, DAY = 3600, 86400
NO_SUCH_PROGRAM = {"HoldReasonCode": 6, "HoldReason": "Failed to execute '/bin/x': (errno=2)"}


@pytest.fixture
def judged(recorded, run_checks):
    held = next(ad for ad in recorded("jobs/queue.json") if ad["JobStatus"] == 5)

    def findings(holds, window=HOUR, **attributes):
        """`holds` are the age and the machine of each."""
        seen = recorded("jobs/matching.json")
        queue = seen["pool"]["sections"]["queues"]["data"]["schedds"]["ap.pool.test"]
        particulars = [
            {"ProcId": proc, "EnteredCurrentStatus": queue["now"] - age, "LastRemoteHost": f"slot1@{machine}"}
            for proc, (age, machine) in enumerate(holds)
        ]
        queue["holds"] = group_holds([{**held, **attributes, **job} for job in particulars], 10, window)
        result = run_checks("job.hold_storm", seen["hosts"], seen["pool"])
        assert not result.unknown
        return result.findings

    return findings


def storm(age, machine="n1"):
    return [(age + 10 * number, machine) for number in range(10)]


def summary(findings):
    return [(finding["severity"], finding["host"], finding["evidence"]["count"]) for finding in findings]


def test_a_storm_keeps_its_id_and_severity_while_its_jobs_are_held(judged):
    fresh, old = judged(storm(0)), judged(storm(30 * DAY))
    assert summary(fresh) == summary(old) == [("warning", "ap", 10)]
    assert fresh[0]["id"] == old[0]["id"]


def test_a_shorter_window_does_not_resolve_it(judged):
    assert [finding["id"] for finding in judged(storm(DAY), window=1)] == [judged(storm(DAY))[0]["id"]]


def test_holds_that_gather_slowly_are_no_alarm(judged):
    assert summary(judged([(day * DAY, "n1") for day in range(12)])) == [("info", "ap", 12)]
    assert not judged(storm(0)[:9])


def test_each_machine_keeps_its_own_storm(judged):
    found = judged(storm(0, "n1") + storm(DAY, "n2"), **NO_SUCH_PROGRAM)
    assert summary(found) == [("warning", "n1", 10), ("warning", "n2", 10)]


def test_storms_that_are_the_access_points_fault_are_one(judged):
    assert summary(judged(storm(0, "n1") + storm(DAY, "n2"))) == [("warning", "ap", 20)]
