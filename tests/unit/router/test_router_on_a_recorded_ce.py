"""The recorded CE's batch schedd wants a Project, which the route Local sets and the route Prio does not."""

import pytest


@pytest.fixture
def ce(fake_host):
    return fake_host("ce")


@pytest.mark.parametrize("check", ["router.destination", "router.requirement_broken", "router.route_ignored"])
def test_a_sound_router_has_nothing_to_report(ce, check):
    assert ce.findings(check) == []


@pytest.mark.parametrize(("value", "faults"), [("", 0), ("/elsewhere/job_queue.log", 1)])
def test_an_empty_name_for_the_queues_file_is_the_usual_one(ce, run_checks, value, faults):
    ce.configure(f"JOB_QUEUE_LOG = {value}")
    assert len(run_checks("router.destination", {"ce1": ce.snapshot("router_destination")}).findings) == faults


def test_a_mismatch_is_reported_only_for_a_route_whose_jobs_are_refused(ce):
    [finding] = ce.findings("router.requirement_mismatch")
    assert (finding["subject"], finding["severity"]) == ("Prio", "critical")
    ce.configure("SUBMIT_REQUIREMENT_NAMES =")
    assert ce.findings("router.requirement_mismatch") == []


def test_a_listed_requirement_that_is_not_defined_is_broken(ce):
    ce.configure("SUBMIT_REQUIREMENT_NAMES = Memory")
    [finding] = ce.findings("router.requirement_broken")
    assert (finding["instance"], finding["evidence"]["requirement"]) == ("batch", "Memory")


def test_a_destination_that_its_collector_does_not_know_is_reported(ce):
    ce.answer("condor_status -schedd ce.pool.test -long", "")
    ce.answer("condor_status -schedd -af Name", "other.pool.test\n")
    [finding] = ce.findings("router.destination")
    assert finding["subject"] == "JOB_ROUTER_SCHEDD2_NAME"
    assert "other.pool.test" in finding["advice"]


def test_a_collector_that_the_whole_host_cannot_reach_explains_the_routers_failure(ce, run_checks):
    ce.answer("condor_status -schedd -af Name", stderr="CEDAR:6001:Failed to connect to <198.18.0.11:9618>", status=1)
    snapshot = ce.snapshot("router_destination", "collectors")

    def standing():
        findings = run_checks("router.destination collector.unreachable", {"ce": snapshot}).findings
        return [finding["check"] for finding in findings if not finding["explained_by"]]

    assert standing() == ["router.destination"]
    [link] = snapshot["instances"][0]["sections"]["collectors"]["data"]["collectors"]
    link["failure"] = {"kind": "refused", "message": "Connection refused"}
    assert standing() == ["collector.unreachable"]


def test_a_dropped_route_is_reported(ce, run_checks):
    snapshot = ce.snapshot("router_routes", "router_jobs")
    routes = snapshot["instances"][1]["sections"]["router_routes"]["data"]
    routes["dropped"] = [{"route": "Gone", "knob": "JOB_ROUTER_ROUTE_NAMES", "error": "", "undefined": True}]
    [finding] = run_checks("router.route_ignored", {"ce": snapshot}).findings
    assert finding["summary"] == "The router has dropped route Gone: it is listed but not defined."
