"""From the obstacles of idle jobs to the account's reasons and to findings."""

import json
import re

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.checks.jobs.obstacles import KINDS
from ansible_collections.medic.htcondor.plugins.module_utils.checks.jobs.waiting import waits
from ansible_collections.medic.htcondor.plugins.module_utils.checks.jobs.waiting_account import jobs_account
from ansible_collections.medic.htcondor.plugins.module_utils.checks.views import Fleet, Host
from ansible_collections.medic.htcondor.plugins.module_utils.model.policy import Policy
from ansible_collections.medic.htcondor.plugins.module_utils.model.sections.waiting import BY_NEGOTIATOR, bare_obstacle
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.queries import for_each_schedd
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.waiting import section
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.waiting.census import (
    Census,
    IdleGroup,
    JobLine,
    Likeness,
    take_census,
)
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.waiting.schedd_obstacles import (
    started_by_another,
)
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.local_surveys import with_local_answer
from made_up_hosts import NOW, host, knob, links, present
from reporting import ROOT

CM = {"cm": host(runs="MASTER COLLECTOR", name="cm")}
CLOSED = {"by_site": True, "machines": ["ep1.pool.test"], "clauses": [{"text": "Ok", "values": {}, "met_by": 0}]}


def queue(*kinds, idle_for=60, **obstacle):
    autoclusters = [
        {"owner": "alice", "count": 2, "jobs": [f"{cluster}.0"], "idle_for": idle_for}
        | {"obstacle": bare_obstacle(kind) | obstacle}
        for cluster, kind in enumerate(kinds, 1)
    ]
    return {"counts": {"running": 1, "idle": 2 * len(kinds), "held": 0}, "autoclusters": autoclusters}


def snapshot(unread=(), **schedds):
    waiting = {"schedds": schedds, "unread": dict.fromkeys(unread, "no answer")}
    return {"taken_at": NOW, "sections": present(waiting=waiting, queues={"schedds": {}})}


def account(document, hosts=CM):
    (pool,) = Fleet([Host(name, each) for name, each in hosts.items()], {"cm.pool.test:9618": document}).pools
    return jobs_account(pool, Policy())


def test_every_kind_that_a_probe_gives_has_words_and_a_reason_of_the_schema():
    sources = " ".join(path.read_text() for path in (ROOT / "plugins/module_utils/probes/jobs/waiting").glob("*.py"))
    assert set(re.findall(r'obstacle\(\s*"(\w+)"', sources)) <= set(KINDS)
    schema = (ROOT / "meta/schemas/report.schema.json").read_text()
    assert all(json.dumps(kind.reason) in schema for kind in KINDS.values())


def test_room_that_the_negotiator_leaves_out_comes_with_its_setting():
    setting = knob("NEGOTIATOR_SLOT_CONSTRAINT", "Cpus > 8")
    room = {"by": BY_NEGOTIATOR, "machines": ["ep1.pool.test"], "clauses": [], "setting": setting}
    [pool] = Fleet([Host("cm", CM["cm"])], {"cm.pool.test:9618": snapshot(ap=queue("busy", unused_room=[room]))}).pools
    [wait] = waits(pool, Policy())
    assert "but the negotiator leaves it out" in wait.evidence[0]
    assert wait.evidence[1].startswith("NEGOTIATOR_SLOT_CONSTRAINT = Cpus > 8")


def test_schedds_are_added_up_and_a_silent_one_is_named():
    seen = account(snapshot(["ap3"], ap1=queue("busy", "busy", "grid"), ap2=queue("busy")))
    assert (seen["jobs"], seen["unread"]) == ({"running": 2, "idle": 8, "held": 0}, ["ap3"])
    entries = [(entry["reason"], entry["host"], entry["jobs"]) for entry in seen["waiting"]]
    assert entries == [("pool_busy", "ap1", 4), ("elsewhere", "ap1", 2), ("pool_busy", "ap2", 2)]


def test_a_schedd_that_was_asked_on_its_own_host_is_counted():
    merged = with_local_answer(snapshot(["ap2"], ap1=queue("busy")), snapshot(ap2=queue("grid")))
    assert account(merged) == account(snapshot(ap1=queue("busy"), ap2=queue("grid")))


def test_a_pool_without_slots_grows_on_demand_unless_it_has_nodes():
    document = snapshot(ap=queue("no_slots"))
    assert account(document)["waiting"][0]["reason"] == "elsewhere"
    assert account(document, {**CM, "ep1": host()})["waiting"][0]["reason"] == "no_such_slot"


@pytest.mark.parametrize(
    ("jobs", "expected"),
    [
        (queue("shut", **CLOSED), []),
        (queue("shut", idle_for=700, **CLOSED), [("job.cannot_start", "ep1.pool.test")]),
        (queue("refused", "refused", **CLOSED), [("job.cannot_start", "ep1.pool.test")]),
        (queue("unexplained"), []),
        (queue("unexplained", idle_for=700), [("job.unexplained", "ap")]),
        (queue("busy", "past_the_limit", "asleep", "out_of_service", idle_for=700), []),
    ],
)
def test_what_may_pass_is_a_finding_only_once_it_has_lasted(run_checks, jobs, expected):
    judged = run_checks("job.cannot_start job.unexplained", CM, snapshot(ap=jobs))
    assert [(finding["check"], finding["host"]) for finding in judged.findings] == expected
    assert not judged.unknown


@pytest.mark.parametrize(
    ("second", "is_explained"),
    [
        ({"collectors": links("timeout")}, True),
        ({"daemons": {"daemons": [{"name": "SHARED_PORT", "pid": None, "address": ""}]}}, True),
        ({"collectors": links()}, False),
    ],
)
def test_jobs_whose_free_slots_are_all_stale_ads(run_checks, second, is_explained):
    nodes = {"ep1": host(collectors=links("timeout")), "ep2": host(name="ep2", **second)}
    jobs = queue("unexplained", idle_for=700, machines=["ep1.pool.test", "ep2.pool.test"])
    findings = run_checks("job.unexplained collector.unreachable", {**CM, **nodes}, snapshot(ap=jobs)).findings
    assert [bool(each["explained_by"]) for each in findings if each["check"] == "job.unexplained"] == [is_explained]


def test_jobs_whose_free_slots_are_on_a_node_that_cannot_load_its_configuration(run_checks):
    broken = {**host(config={"error": {"file": None, "line": None, "message": "wrong"}}), "hostname": "ep1.pool.test"}
    jobs = queue("unexplained", idle_for=700, machines=["ep1.pool.test"])
    findings = run_checks("job.unexplained config.unreadable", {**CM, "ep1": broken}, snapshot(ap=jobs)).findings
    assert [(each["check"], each["severity"]) for each in findings] == [
        ("config.unreadable", "critical"),
        ("job.unexplained", "info"),
    ]


def test_what_could_not_be_told_is_unknown(run_checks):
    jobs = queue("not_known", idle_for=700, facts={"why": "the negotiator would not tell its settings"})
    (unknown,) = run_checks("job.unexplained", CM, snapshot(ap=jobs)).unknown
    assert "would not tell" in unknown["reason"]


def test_past_the_limit_the_largest_and_the_oldest_are_examined(monkeypatch):
    likeness = Likeness("1", '"alice"', "undefined", "5", False, False, False, False)
    sizes_and_ages = [(1, 1), (9, 1), (2, 2), (1, 9)]
    groups = [IdleGroup(likeness, size, [f"{n}.0"], age, "", 0) for n, (size, age) in enumerate(sizes_and_ages)]
    censuses = {"ap": Census(0, {}, groups, {}, {}, [])}
    monkeypatch.setattr(section, "MAX_AUTOCLUSTERS", 2)
    assert section._chosen(censuses, []) == {("ap", "1.0"), ("ap", "3.0")}
    assert section._chosen(censuses, ["0.0"]) == {("ap", "0.0")}


@pytest.mark.parametrize(("copy", "kinds"), [('"7.0"', ["routed"]), ("undefined", [])])
def test_a_job_that_the_router_has_only_claimed_is_not_routed(fake_host, copy, kinds):
    job = {"JobStatus": "1", "ClusterId": "1", "ProcId": "0", "JobUniverse": "5", "AutoClusterId": "1"}
    job |= {"Managed": '"External"', "RoutedToJobId": copy}
    cm = fake_host("cm")
    cm.answer("condor_q -af:rt JobStatus", "\t".join(job.get(name, "undefined") for name in JobLine._fields) + "\n")
    censuses, errors = for_each_schedd(cm.survey(), take_census)
    assert errors == {}
    [group] = censuses["ap.pool.test"].groups
    assert [found["kind"] for found in [started_by_another(group)] if found] == kinds


def with_daemons(name, pid, *daemons):
    status = {"pid": pid, "started": NOW - 900, "address": "", "state": "", "not_answering": "", "exits": []}
    return host(name=name, runs=" ".join(daemons), daemons={"daemons": [{**status, "name": each} for each in daemons]})


@pytest.mark.parametrize(("pid", "reason"), [(None, "slots_closed"), (9, "unexplained")])
def test_the_ad_of_a_dead_startd_is_no_free_slot(pid, reason):
    document = snapshot(ap=queue("unexplained", machines=["ep1.pool.test"]))
    hosts = {**CM, "ep1": with_daemons("ep1", pid, "MASTER", "STARTD")}
    assert account(document, hosts)["waiting"][0]["reason"] == reason


def test_a_ce_matches_nothing_with_the_pilots_that_report_to_it():
    document = snapshot(**{"cm.pool.test": queue("refused", "no_submitter_ad", **CLOSED)})
    schedds = [{"Name": "cm.pool.test", "Machine": "cm.pool.test", "MyAddress": "", "curbed": False}]
    document["sections"].update(present(dispatchers={"negotiators": [], "schedds": schedds}))
    hosts = {"cm": with_daemons("cm", 9, "MASTER", "COLLECTOR", "SCHEDD", "JOB_ROUTER")}
    assert [entry["reason"] for entry in account(document, hosts)["waiting"]] == ["elsewhere"]


@pytest.mark.parametrize(
    ("settings", "seconds", "is_fault"),
    [
        ("SUSPEND = True\nCONTINUE = False", 700, True),
        ("SUSPEND = ImageSize > Memory\nCONTINUE = ImageSize < Memory", 700, True),
        ("SUSPEND = KeyboardIdle < 60\nCONTINUE = False", 700, True),
        ("SUSPEND = True\nCONTINUE = False", 60, False),
        ("SUSPEND = KeyboardIdle < 60\nCONTINUE = KeyboardIdle > 300", 700, False),
        ('SUSPEND = Slot9_State == "Claimed"\nCONTINUE = !SUSPEND', 700, False),
        ("", 700, False),
    ],
)
def test_jobs_that_a_node_keeps_suspended(run_checks, settings, seconds, is_fault):
    jobs = {**queue(), "suspended": {"ep1.pool.test": {"count": 1, "jobs": ["1.0"], "seconds": seconds}}}
    judged = run_checks("job.suspended", {**CM, "ep1": host(settings)}, snapshot(ap=jobs))
    assert [(each["host"], each["subject"]) for each in judged.findings] == [("ep1", "SUSPEND")] * is_fault
    beside_others = run_checks(
        "job.suspended", {**CM, "ep1": host(settings)}, snapshot(ap={**jobs, "others_run": True})
    )
    assert len(beside_others.findings) == (is_fault and "CONTINUE = False" in settings)
    assert not judged.unknown


@pytest.mark.parametrize(("delay", "is_fault"), [("3600", True), ("0", False)])
def test_jobs_that_a_start_delay_keeps_from_their_slots(run_checks, delay, is_fault):
    jobs = {**queue(), "without_a_shadow": {"count": 2, "jobs": ["1.1", "1.2"], "seconds": 700}}
    document = snapshot(**{"ap.pool.test": jobs})
    schedds = [{"Name": "ap.pool.test", "Machine": "ap.pool.test", "MyAddress": "", "curbed": False}]
    document["sections"].update(present(dispatchers={"negotiators": [], "schedds": schedds}))
    hosts = {**CM, "ap": host(f"JOB_START_DELAY = {delay}", runs="MASTER SCHEDD", name="ap")}
    judged = run_checks("schedd.start_delay", hosts, document)
    assert [(each["host"], each["subject"]) for each in judged.findings] == [("ap", "JOB_START_DELAY")] * is_fault
    assert not judged.unknown
