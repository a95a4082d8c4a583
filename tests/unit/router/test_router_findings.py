import time

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.probes.router import log
from made_up_hosts import host, links

NOW = time.mktime((2026, 12, 26, 0, 0, 0, 0, 0, -1))
FAILURE = "12/25/26 22:05:{second} JobRouter failure (src=1.0,route=Prio): failed to submit job\n"
THROTTLE = "12/25/26 22:06:00 JobRouter (route=Prio): adjusting throttle from {} to {}.\n"


@pytest.fixture
def judge_log(run_checks):
    """A saved log is all that there is."""

    def judge(text):
        instance = {"name": "ce", "sections": {"router_log": {"state": "present", "data": log.section(text, NOW)}}}
        judged = run_checks(
            "router.submit_failure router.throttled", {"ce": {"taken_at": NOW, "instances": [instance]}}
        )
        assert not judged.unknown
        return judged.findings

    return judge


@pytest.fixture
def refused(recorded):
    """A CE whose routes Prio and Local each have a job that the batch schedd refuses."""
    return recorded("router/refused.json")


def section(snapshot, name):
    return snapshot["instances"][1]["sections"][name]["data"]


def failing(error, times=2):
    return "".join(f"12/25/26 22:05:1{n} {error}\n{FAILURE.format(second=10 + n)}" for n in range(times))


def test_a_log_without_reasons(recorded, judge_log):
    findings = judge_log(recorded("bundle/old-logs/gateway/JobRouterLog"))
    assert [(each["subject"], each["evidence"]["cause"]) for each in findings] == [
        ("Batch", "no_reason"),
        ("Fast", "no_reason"),
    ]
    assert "submit requirements" in findings[0]["advice"]


@pytest.mark.parametrize("saved", [str, lambda text: text.replace("\n", "\r\n")])
def test_a_real_log_however_it_was_saved(recorded, judge_log, saved):
    text = saved(recorded("router/JobRouterLog-23.9"))
    assert [(each["subject"], each["evidence"]["failures"]) for each in judge_log(text)] == [("Local", 3), ("Prio", 3)]
    assert log.section(text, NOW)["routes"]["Local"] == {"throttle": None, "started": 7, "full": False}


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        ("Failed to commit job submission : SCHEDD:2:You asked for 64 MB", "requirement"),
        ("Failed to commit job submission : SCHEDD:2:User bob@pool.test is disabled : testing", "borrowed_error"),
        ("Failed to create a new cluster (-2)", "jobs_submitted"),
        ("Failed to create a new proc (-4)", "jobs_per_submission"),
        (
            "Unable to connect\nQmgmt:4004:SetEffectiveOwner(a@b) failed with errno=13: Permission denied.",
            "owner_refused",
        ),
        ("Unable to connect: Qmgmt:4004:SetEffectiveOwner(a@b) failed with errno=110: timed out", "write_denied"),
        ("Unable to connect", "no_connection"),
        ("Can't find address of schedd", "no_address"),
        ("Something new", "other"),
    ],
)
def test_causes_are_told_apart(judge_log, error, cause):
    assert [each["evidence"]["cause"] for each in judge_log(failing(error))] == [cause]


@pytest.mark.parametrize(
    ("pool", "error", "is_explained"),
    [
        ("cm.pool.test:9618", "Can't find address of schedd", True),
        ("cm.pool.test, cm2.pool.test", "Can't find address of schedd", False),
        ("other.pool.test", "Can't find address of schedd", False),
        ("cm.pool.test", "Failed to create a new cluster (-2)", False),
    ],
)
def test_a_destination_whose_only_collector_is_lost(run_checks, pool, error, is_explained):
    sections = {"router_log": log.section(failing(error), NOW), "collectors": links("refused")}
    ce = host(f"JOB_ROUTER_SCHEDD2_POOL = {pool}", "MASTER JOB_ROUTER", "ce", **sections)
    findings = run_checks("router.submit_failure collector.unreachable", {"ce": ce}).findings
    assert [bool(each["explained_by"]) for each in findings if each["check"].startswith("router")] == [is_explained]


@pytest.mark.parametrize(
    ("error", "is_explained"), [("Unable to connect", True), ("Failed to create a new cluster (-2)", False)]
)
def test_a_destination_that_a_setting_keeps_killing(run_checks, error, is_explained):
    destination = {"name": "ce.pool.test", "machine": "ce.pool.test", "instance": "", "faults": []}
    sections = {"router_log": log.section(failing(error), NOW), "router_destination": destination}
    ce = host("ENABLE_PERSISTENT_CONFIG = True", "MASTER SCHEDD JOB_ROUTER", "ce", **sections)
    findings = run_checks("router.submit_failure config.bad_value", {"ce": ce}).findings
    assert [bool(each["explained_by"]) for each in findings if each["check"].startswith("router")] == [is_explained]


@pytest.mark.parametrize(
    "text",
    [
        failing("Failed to commit job submission", times=1),
        failing("Unable to connect") + "12/25/26 22:06:00 JobRouter (src=1.0,dest=9.0,route=Prio): finalized job\n",
        failing("Unable to connect") + "12/25/26 23:50:00 JobRouter: polling state of (0) managed jobs.\n",
        "12/25/26 22:05:10 job submmission warning : SCHEDD:0:Submit requirement Soft not met.\n" * 3,
        "12/25/26 22:05:10 ERROR in route Local : \n" * 3,
        THROTTLE.format("none", "0.03 jobs/sec") + THROTTLE.format("245.76 jobs/sec", "none"),
        THROTTLE.format("none", "0.03 jobs/sec") + "** condor_job_router (CONDOR_JOB_ROUTER) STARTING UP\n",
    ],
)
def test_look_alikes_in_the_log(judge_log, text):
    assert judge_log(text) == []


def test_a_throttle_and_its_spill_from_the_log_alone(judge_log):
    spilled = FAILURE.format(second=20).replace("Prio", "Local")
    findings = judge_log(FAILURE.format(second=10) + THROTTLE.format("none", "0.03 jobs/sec") + spilled)
    (throttled,) = [each for each in findings if each["check"] == "router.throttled"]
    assert throttled["summary"] == (
        "Route Prio is throttled to 18 jobs in 10 minutes, and its other jobs spill into Local (1 job)."
    )
    (easing,) = judge_log(THROTTLE.format("0.03 jobs/sec", "0.15 jobs/sec"))
    assert easing["severity"] == "info"


def test_a_predicted_refusal_is_not_reported_again_from_the_log(refused, run_checks):
    judged = run_checks("router.*", {"ce": refused})
    assert [(each["check"], each["subject"], each["severity"]) for each in judged.findings] == [
        ("router.requirement_mismatch", "Prio", "critical"),
        ("router.requirement_mismatch", "Local", "warning"),
    ]
    assert not judged.unknown


def test_a_refusal_that_cannot_be_predicted_is_unknown_and_still_found_in_the_log(refused, run_checks):
    section(refused, "router_jobs").update(refusals=[], gaps=["route Prio: requirement R uses eval()"])
    judged = run_checks("router.*", {"ce": refused})
    assert {each["check"] for each in judged.findings} == {"router.submit_failure"}
    assert [each["check"] for each in judged.unknown] == ["router.requirement_mismatch"]


def test_a_job_that_was_turned_away_and_has_gone_is_no_warning(refused, run_checks):
    section(refused, "router_log")["failures"] = []
    for refusal in section(refused, "router_jobs")["refusals"]:
        refusal.update(kind="recent", passing=3, routed_before=int(refusal["route"] == "Prio"))
    findings = run_checks("router.*", {"ce": refused}).findings
    assert {each["subject"]: each["severity"] for each in findings} == {"Prio": "warning", "Local": "info"}


def test_an_old_route_is_repaired_on_the_destination(refused, run_checks):
    section(refused, "router_routes")["routes"][0]["old_syntax"] = True
    prio, local = run_checks("router.*", {"ce": refused}, options={"route_values": {"PRIO": {"Project": "x"}}}).findings
    assert (prio["fix"]["instance"], local["fix"]["instance"]) == ("batch", "ce")
    assert prio["evidence"]["curable"] == ["MinMemory", "HasProject"]
    assert "condor_transform_ads -convert" in prio["advice"]


def test_the_routing_table_shows_a_throttle_whose_own_line_has_gone(recorded, judge_log):
    lines = [line for line in recorded("router/JobRouterLog-throttled").splitlines(True) if "adjusting" not in line]
    (throttled,) = [each for each in judge_log("".join(lines)) if each["check"] == "router.throttled"]
    assert (throttled["subject"], throttled["evidence"]["jobs_per_second"]) == ("Prio", 0.03)


CLAIM = (
    "candidate job could not be claimed by JobRouter: ERROR (local schedd at local pool) Unable to connect\n"
    "Qmgmt:4004:SetEffectiveOwner(alice@pool.test) failed with errno=13: Permission denied.\n"
)


@pytest.mark.parametrize(
    ("said", "jobs", "causes"),
    [
        (CLAIM, ["src=2.0", "src=2.0"], ["claim_refused"]),
        (CLAIM.replace("\n", "\r\n"), ["src=2.0", "src=2.0"], ["claim_refused"]),
        (CLAIM.replace("\n", ": ", 1), ["src=2.0", "src=2.0"], ["claim_refused"]),
        ("unknown IDTOKEN pilot", ["src=2.0", "src=2.0"], ["before_submission"]),
        (CLAIM, [f"src=2.{proc}" for proc in range(500)], ["claim_refused"]),
        (CLAIM, ["src=2.0", "src=3.0"], []),
        ("failed to update src job", ["src=2.0,dest=7.0", "src=2.0,dest=7.0"], []),
    ],
)
def test_jobs_that_the_router_gives_up_before_it_submits_them(judge_log, said, jobs, causes):
    findings = judge_log("".join(f"12/25/26 22:05:10 JobRouter failure ({job},route=Prio): {said}\n" for job in jobs))
    assert [each["evidence"]["cause"] for each in findings] == causes
    assert all(said.splitlines()[0] in " ".join(each["details"]) for each in findings)
