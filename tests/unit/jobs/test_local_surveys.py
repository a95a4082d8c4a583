"""An access point that refuses the central manager's token, as molecule/jobs_unreachable recorded it."""

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.checks.views import Fleet, Host
from ansible_collections.medic.htcondor.plugins.module_utils.model.policy import Policy
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.local_surveys import (
    plan_local_surveys,
    with_local_answer,
)
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.surveys import plan_survey

CHECKS = "job.stuck_matched job.claim_stalled job.hold_storm pool.black_hole"


@pytest.fixture
def seen(recorded):
    return recorded("jobs/signing-key.json")


def follow_ups(hosts, snapshot):
    (pool,) = Fleet([Host(name, document) for name, document in hosts.items()]).pools
    planned = plan_local_surveys(plan_survey(pool, Policy()), snapshot)
    return [(survey["host"], survey["arguments"]["hints"]["only_schedds"]) for survey in planned]


def unread(run_checks, hosts, snapshot):
    unknown = run_checks(CHECKS, hosts, snapshot).unknown
    return {entry["check"] for entry in unknown if "could not be read" in entry["reason"]}


def test_only_an_audited_schedd_that_was_not_read_is_asked_again(seen):
    assert follow_ups(seen["hosts"], seen["pool"]) == [("ap", ["ap.pool.test"])]
    assert follow_ups({"cm": seen["hosts"]["cm"]}, seen["pool"]) == []
    assert follow_ups(seen["hosts"], with_local_answer(seen["pool"], seen["local"])) == []


def test_its_own_answer_is_judged(seen, run_checks):
    assert unread(run_checks, seen["hosts"], seen["pool"]) == set(CHECKS.split())
    merged = with_local_answer(seen["pool"], seen["local"])
    assert unread(run_checks, seen["hosts"], merged) == set()
    findings = run_checks(CHECKS, seen["hosts"], merged, {"hold_storm": 3}).findings
    assert [finding["check"] for finding in findings] == ["job.hold_storm"]


def test_what_neither_host_could_read_stays_unknown(seen, recorded, run_checks):
    silent = {"unreachable": "ap could not ask the collectors", "sections": {}}
    for answer in (silent, recorded("jobs/signing-key.json")["pool"]):
        assert unread(run_checks, seen["hosts"], with_local_answer(seen["pool"], answer)) == set(CHECKS.split())
