"""The recordings are of pools in which each host had one line put into a file of seven, before ten jobs were sent."""

import pytest
import yaml
from ansible_collections.medic.htcondor.plugins.module_utils.checks import catalogue
from ansible_collections.medic.htcondor.plugins.module_utils.checks.changes.files import changed_files
from ansible_collections.medic.htcondor.plugins.module_utils.checks.changes.recent import first_change
from ansible_collections.medic.htcondor.plugins.module_utils.checks.engine import judge
from ansible_collections.medic.htcondor.plugins.module_utils.checks.views import Fleet, Host
from ansible_collections.medic.htcondor.plugins.module_utils.model.policy import Policy
from ansible_collections.medic.htcondor.plugins.module_utils.model.sections.waiting import bare_obstacle
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.outcomes import reduce_outcomes
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.waiting.explaining import as_one_job
from ansible_collections.medic.htcondor.plugins.plugin_utils.findings.suspects.joining import add_suspects

POLICY = Policy({"stuck_after": 5})
DEDICATED = "TARGET.DedicatedScheduler =?= MY.Scheduler"
CHECKS = ["job.*_since_change", "job.wrong_domain", "pool.missing_node", "schedd.submit_fails"]


class Trial:
    def __init__(self, text):
        self.recording = yaml.load(text, yaml.CSafeLoader)

    def section(self, host, name, instance=0):
        return self.recording["hosts"][host]["instances"][instance]["sections"][name]["data"]

    def of_schedd(self, name, pool="cm1.pool.test:9618"):
        [data] = self.recording["pools"][pool]["sections"][name]["data"]["schedds"].values()
        return data

    def fleet(self):
        return Fleet([Host(*pair) for pair in self.recording["hosts"].items()], self.recording["pools"])

    def backdate(self, *hosts):
        for host in hosts:
            for instance in self.recording["hosts"][host]["instances"]:
                instance["sections"]["setting_changes"]["data"] = {"files": []}

    def let_a_job_wait_for(self, clauses, idle_for=28):
        """Each clause with the number of slots that meet it."""
        unmet = [{"text": text, "values": {}, "met_by": slots} for text, slots in clauses.items()]
        obstacle = {**bare_obstacle("requirements"), "clauses": unmet, "facts": {"slots": "2"}}
        self.of_schedd("waiting")["autoclusters"] = [
            {"owner": "alice", "count": 1, "jobs": ["5.0"], "idle_for": idle_for, "obstacle": obstacle}
        ]

    def warnings(self, policy=POLICY, checks=CHECKS):
        """Each as its host, its check and its first suspect."""
        fleet = self.fleet()
        judged = judge(fleet, catalogue.select(checks, [], for_upgrade=False), policy)
        assert not [each for each in judged.unknown if "failed on what it was given" in each["reason"]]
        add_suspects(judged.findings, fleet, policy)
        found = (each for each in judged.findings if each["severity"] != "info")
        return {(each["host"], each["check"], each["evidence"].get("suspects", [{}])[0].get("name")) for each in found}


@pytest.fixture
def trial(recorded):
    return lambda name: Trial(recorded(f"changes/{name}.yml"))


@pytest.mark.parametrize(
    ("name", "host", "check", "knob"),
    [
        ("holds", "ce1", "job.fails_since_change", "MAX_TRANSFER_INPUT_MB"),
        ("holds", "ce1", "schedd.submit_fails", "DEFAULT_UNIVERSE"),
        ("stalled-dag", "ce1", "job.fails_since_change", "DAGMAN_SUBMIT_DELAY"),
        ("stalled-dag", "ce1", "job.waits_since_change", "JOB_ROUTER_SOURCE_JOB_CONSTRAINT"),
        ("stalled-dag", "ep2", "job.wrong_domain", "UID_DOMAIN"),
        ("dying-dag", "ce1", "job.fails_since_change", "DAGMAN_DEFAULT_NODE_LOG"),
        ("dying-dag", "ce1", "job.waits_since_change", "JOB_ROUTER_POLLING_PERIOD"),
        ("refusals", "ce1", "job.fails_since_change", "ALLOW_SUBMIT_FROM_KNOWN_USERS_ONLY"),
        ("refusals", "ce1", "job.fails_since_change", "FS_LOCAL_DIR"),
        ("refusals", "ep1", "pool.missing_node", "DAEMON_LIST"),
    ],
)
def test_the_harmful_setting_is_the_first_suspect_of_a_warning(trial, name, host, check, knob):
    assert (host, check, knob) in trial(name).warnings()


@pytest.mark.parametrize("name", ["stalled-dag", "dying-dag", "refusals"])
def test_the_same_settings_and_jobs_are_no_finding_without_a_recent_edit(trial, name):
    pool = trial(name)
    pool.backdate("cm1", "ce1", "ep1", "ep2")
    assert (pool.warnings(), [first_change(each) for each in pool.fleet().pools]) == (set(), [0, 0])


def test_a_changed_node_whose_jobs_ran_is_left_alone(trial):
    assert "ep1" not in {host for host, _, _ in trial("stalled-dag").warnings() | trial("dying-dag").warnings()}


def test_one_job_that_went_well_clears_its_kind(trial):
    pool = trial("holds")
    groups = pool.of_schedd("workloads")["outcomes"]
    groups += [{**group, "outcome": "went_well"} for group in groups]
    assert {check for _, check, _ in pool.warnings()} == {"schedd.submit_fails"}


def test_jobs_that_began_before_the_edit_do_not_count(trial):
    pool = trial("holds")
    for group in pool.of_schedd("workloads")["outcomes"]:
        group["attempts"] = [{**attempt, "began": attempt["began"] - 600} for attempt in group["attempts"]]
    assert {check for _, check, _ in pool.warnings()} == {"schedd.submit_fails"}


def test_one_failure_counts_only_if_its_program_runs_on_a_node_without_the_change(trial):
    pool = trial("holds")
    pool.backdate("ce1", "ep2")
    workload = pool.of_schedd("workloads")
    workload["outcomes"] = [group for group in workload["outcomes"] if group["kind"] == "plain"]
    assert ("ep1", "job.fails_since_change", "STARTER_RLIMIT_AS") in pool.warnings()
    workload["outcomes"] = [group for group in workload["outcomes"] if group["outcome"] != "went_well"]
    assert "ep1" not in {host for host, _, _ in pool.warnings()}


@pytest.mark.parametrize(("peer", "is_fault"), [("ce1.pool.test", True), ("ap2.pool.test", False)])
def test_a_parallel_job_counts_against_the_node_whose_starter_names_the_change(trial, peer, is_fault):
    pool = trial("holds")
    pool.backdate("ce1", "ep2")
    workload = pool.of_schedd("workloads")
    [attempt, *_] = workload["outcomes"][0]["attempts"]
    returned = {"kind": "parallel", "machine": "ep2.pool.test", "outcome": "returned", "reason": ""}
    workload["outcomes"] = [{**returned, "may_be_the_users": False, "attempts": [attempt]}]
    lines = ["01/01/27 06:38:16 Can't find STARTER_RLIMIT_AS in config file! Aborting!"]
    start = {"job": attempt["job"], "peer": peer, "at": attempt["began"], "log": "/log/StarterLog", "lines": lines}
    sections = pool.recording["hosts"]["ep1"]["instances"][0]["sections"]
    sections["starter_log"] = {"state": "present", "data": {"starts": [start]}}
    assert (("ep1", "job.fails_since_change", "STARTER_RLIMIT_AS") in pool.warnings()) == is_fault


def test_a_users_broken_dag_is_not_laid_to_a_setting_that_has_nothing_to_do_with_dags(trial, recorded):
    pool = Trial(recorded("changes/stalled-dag.yml").replace("DAGMAN_SUBMIT_DELAY", "JOB_START_COUNT"))
    assert "job.fails_since_change" not in {check for _, check, _ in pool.warnings()}


def test_jobs_may_wait_for_a_router_that_has_routed_others_or_not_yet_for_long(trial):
    pool = trial("dying-dag")
    assert "job.waits_since_change" not in {check for _, check, _ in pool.warnings(Policy({}))}
    pool.of_schedd("waiting", "ce1.pool.test:9619")["counts"]["running"] = 1
    assert "job.waits_since_change" not in {check for _, check, _ in pool.warnings()}


@pytest.mark.parametrize(("clause", "is_fault"), [(DEDICATED, True), ("TARGET.HasLicence", False)])
def test_parallel_jobs_that_have_no_slot_since_a_nodes_config_file_went(trial, clause, is_fault):
    pool = trial("dying-dag")
    pool.backdate("cm1", "ce1", "ep1", "ep2")
    when = pool.recording["hosts"]["ep1"]["taken_at"] - 100
    gone = {"path": "/etc/condor/config.d/30-host.conf", "time": when, "how": "removed", "detail": ""}
    changed = {"files": [{**gone, "held_settings": True}], "former_daemons": ["STARTD"]}
    pool.recording["hosts"]["ep1"]["instances"][0]["sections"]["changed_files"] = {"state": "present", "data": changed}
    pool.let_a_job_wait_for({clause: 0})
    assert (("ep1", "job.waits_since_change") in {found[:2] for found in pool.warnings()}) == is_fault


@pytest.mark.parametrize("clauses", [{DEDICATED: 0}, {DEDICATED: 1, 'Machine == "ep1.pool.test"': 1}])
@pytest.mark.parametrize(
    ("knob", "dedicating", "is_fault"),
    [
        ("SLOT2_DedicatedScheduler", "", True),
        ("STARTD_ATTRS", "SLOT2_DedicatedScheduler", True),
        ("NUM_SLOTS_TYPE_2", "SLOT_TYPE_2_DedicatedScheduler", True),
        ("MAX_SLOT_TYPES", "SLOT2_DedicatedScheduler", True),
        ("NUM_SLOTS_TYPE_2", "", False),
        ("SLOT2_START", "SLOT2_DedicatedScheduler", False),
    ],
)
def test_parallel_jobs_that_have_no_slot_since_one_slots_setting_changed(recorded, clauses, knob, dedicating, is_fault):
    pool = Trial(recorded("changes/dying-dag.yml").replace("MODIFY_REQUEST_EXPR_REQUESTMEMORY", knob))
    pool.backdate("cm1", "ce1", "ep2")
    pool.section("ep1", "setting_changes")["defaults"][knob.upper()] = "1"
    older = [dedicating, '"ce1"', '"ce1"', "/etc/condor/config.d/30-host.conf, line 1"]
    pool.section("ep1", "config")["knobs"] += [older] if dedicating else []
    pool.let_a_job_wait_for(clauses, idle_for=10)
    assert (("ep1", "job.waits_since_change", knob) in pool.warnings()) == is_fault


@pytest.mark.parametrize(
    ("knob", "clause", "other", "is_fault"),
    [
        ("OPSYS", 'TARGET.OpSys == "LINUX"', 'Machine == "ep1.pool.test"', True),
        ("OPSYS", 'TARGET.OpSys == "LINUX"', "TARGET.Gpus >= 1", True),
        ("FILESYSTEM_DOMAIN", "TARGET.FileSystemDomain == MY.FileSystemDomain", "TARGET.Gpus >= 1", True),
        ("NUM_CPUS", "TARGET.Cpus >= RequestCpus", 'Machine == "ep1.pool.test"', True),
        ("OPSYS", 'TARGET.OpSys == "LINUX"', 'Machine == "ep2.pool.test"', False),
        ("NUM_CPUS", "TARGET.Cpus >= RequestCpus", 'Machine == "ep2.pool.test"', False),
        ("OPSYS", 'TARGET.Site == "OpSys"', 'Machine == "ep1.pool.test"', False),
    ],
)
def test_clauses_that_fail_only_together_since_a_change(recorded, knob, clause, other, is_fault):
    pool = Trial(recorded("changes/dying-dag.yml").replace("MODIFY_REQUEST_EXPR_REQUESTMEMORY", knob))
    pool.backdate("cm1", "ce1", "ep2")
    pool.section("ep1", "setting_changes")["defaults"][knob] = "1"
    pool.let_a_job_wait_for({other: 2, clause: 2}, idle_for=10)
    assert (("ep1", "job.waits_since_change", knob) in pool.warnings()) == is_fault


@pytest.mark.parametrize("said", ["Our security policy is invalid!", "Unable to reconcile!"])
def test_a_schedd_that_can_make_no_security_policy_refuses_too(recorded, said):
    pool = Trial(recorded("changes/refusals.yml"))
    for complaint in pool.section("ce1", "complaints", instance=1)["complaints"]:
        complaint["message"] = f"DC_AUTHENTICATE: {said}"
    assert ("ce1", "job.fails_since_change", "FS_LOCAL_DIR") in pool.warnings()


@pytest.mark.parametrize(("scheduler", "is_fault"), [('"ce1"', True), ('"ap2"', False)])
def test_any_drastic_change_counts_on_a_node_that_should_offer_the_scheduler_that_no_slot_has(
    recorded, scheduler, is_fault
):
    pool = Trial(recorded("changes/dying-dag.yml").replace("MODIFY_REQUEST_EXPR_REQUESTMEMORY", "MAX_NUM_CPUS"))
    pool.backdate("cm1", "ce1", "ep2")
    older = ["DedicatedScheduler", '"ce1"', '"ce1"', "/etc/condor/config.d/30-host.conf, line 1"]
    pool.section("ep1", "config")["knobs"].append(older)
    pool.let_a_job_wait_for({DEDICATED: 0}, idle_for=10)
    pool.of_schedd("waiting")["autoclusters"][0]["obstacle"]["clauses"][0]["values"] = {"Scheduler": scheduler}
    assert (("ep1", "job.waits_since_change", "MAX_NUM_CPUS") in pool.warnings()) == is_fault


@pytest.mark.parametrize(
    ("value", "has_it", "stuck_after", "is_fault"),
    [
        ('"CAD"', [], 5, True),
        ('"cad"', ["ep2.pool.test"], 5, True),
        ('"cad"', ["ep1.pool.test"], 5, False),
        ('"fem"', [], 5, False),
        # The node was changed less than that ago.
        ('"cad"', [], 600, False),
    ],
)
def test_a_node_whose_slots_lack_what_it_sets(trial, value, has_it, stuck_after, is_fault):
    pool, place = trial("dying-dag"), "/etc/condor/config.d/30-host.conf, line 1"
    settings = {"SLOT9_Licence": value, "STARTD_ATTRS": "Licence"}
    pool.section("ep1", "config")["knobs"] += [[name, text, text, place] for name, text in settings.items()]
    for daemon in pool.section("ep1", "daemons")["daemons"]:
        daemon["started"] = pool.recording["hosts"]["ep1"]["taken_at"] - 3600
    ads = {"collectors": {"cm1.pool.test": {"ads": [{"Machine": "ep1.pool.test", "TotalCpus": 8}]}}}
    pool.recording["pools"]["cm1.pool.test:9618"]["sections"]["daemon_ads"] = {"state": "present", "data": ads}
    pool.let_a_job_wait_for({'Licence == "cad"': 0}, idle_for=1000)
    obstacle = pool.of_schedd("waiting")["autoclusters"][0]["obstacle"]
    obstacle["rare_attributes"] = [{"name": "licence", "clause": obstacle["clauses"][0], "on": has_it}]
    found = pool.warnings(Policy({"stuck_after": stuck_after}), ["job.cannot_start"])
    assert [host for host, _, _ in found] == ["ep1"] * is_fault


def test_refusals_beside_jobs_that_got_in_are_no_finding(trial):
    pool = trial("refusals")
    pool.of_schedd("waiting")["counts"]["idle"] = 1
    assert "ALLOW_SUBMIT_FROM_KNOWN_USERS_ONLY" not in {knob for _, _, knob in pool.warnings()}


@pytest.mark.parametrize(
    ("edit", "outcome"),
    [
        ({}, ("went_well", False)),
        ({"ExitCode": 1}, ("failed", False)),
        ({"JobStatus": 5, "HoldReasonCode": 12, "HoldReasonSubCode": 13}, ("held", False)),
        ({"JobStatus": 5, "HoldReasonCode": 13, "HoldReasonSubCode": 2}, ("held", True)),
        ({"JobStatus": 5, "HoldReasonCode": 1}, None),
        ({"JobStatus": 3, "RemoveReason": "via condor_rm (by user alice)"}, None),
        ({"JobStatus": 3, "RemoveReason": "The system macro SYSTEM_PERIODIC_REMOVE"}, ("removed", False)),
        ({"JobStatus": 1, "NumShadowStarts": 3}, ("returned", False)),
        ({"JobStatus": 1}, ("returned", True)),
        ({"JobStatus": 1, "NumJobStarts": 0}, ("returned", False)),
        ({"JobStatus": 1, "NumShadowStarts": 3, "RemoteWallClockTime": 9000}, None),
        ({"JobUniverse": 12, "ExitCode": 1}, None),
    ],
)
def test_how_a_job_fared(recorded, edit, outcome):
    done = next(ad for ad in recorded("changes/dying-dag-ads.json") if ad["JobStatus"] == 4)
    groups = reduce_outcomes([{**done, **edit}], POLICY)
    assert [(group["outcome"], group["may_be_the_users"]) for group in groups] == ([outcome] if outcome else [])


def test_a_job_that_came_back_and_runs_again_counts_where_and_when_it_failed(recorded):
    done = next(ad for ad in recorded("changes/dying-dag-ads.json") if ad["JobStatus"] == 4)
    now, places = done["JobCurrentStartDate"], {"RemoteHost": "slot1_1@good", "LastRemoteHost": "slot1_1@closing"}
    times = {"JobLastStartDate": now - 20, "EnteredCurrentStatus": now, "ServerTime": now + 1}
    [group] = reduce_outcomes([{**done, **places, **times, "JobStatus": 2, "NumShadowStarts": 3}], POLICY)
    assert (group["outcome"], group["machine"], group["attempts"][0]["began"]) == ("returned", "closing", now - 20)


@pytest.mark.parametrize(("name", "is_a_change"), [("zzz-htcondor-medic.conf", False), ("30-host.conf", True)])
def test_the_drop_in_that_went_with_a_closure_is_no_suspect(trial, name, is_a_change):
    pool = trial("dying-dag")
    when = pool.recording["hosts"]["ep1"]["taken_at"] + 10
    gone = {"path": f"/etc/condor/config.d/{name}", "time": when, "how": "removed", "detail": "", "held_settings": True}
    sections = pool.recording["hosts"]["ep1"]["instances"][0]["sections"]
    sections["changed_files"] = {"state": "present", "data": {"files": [gone], "former_daemons": []}}
    [node] = (each for each in pool.fleet().instances if each.host.name == "ep1")
    assert bool(list(changed_files(node))) == is_a_change


def test_a_dag_is_not_to_blame_while_one_of_its_nodes_is_in_the_queue(recorded):
    ads = recorded("changes/dying-dag-ads.json")
    [dag] = [ad for ad in ads if ad["JobUniverse"] == 7]
    node = {"ClusterId": 99, "ProcId": 0, "JobStatus": 1, "JobUniverse": 5, "DAGManJobId": dag["ClusterId"]}
    assert [group["outcome"] for group in reduce_outcomes([dag], POLICY)] == ["returned"]
    assert reduce_outcomes([dag, node], POLICY) == []


@pytest.mark.parametrize(
    ("reason", "outcomes"),
    [
        ("DAG Abort: DAG is exiting and writing rescue file. (by user alice)", ["failed"]),
        ("removed because <OtherJobRemoveRequirements = DAGManJobId =?= 2> fired", ["failed"]),
        ("via condor_rm (by user alice)", []),
    ],
)
def test_a_dag_that_gives_up_is_to_blame_for_the_nodes_that_it_removes(recorded, reason, outcomes):
    [dag] = [ad for ad in recorded("changes/dying-dag-ads.json") if ad["JobUniverse"] == 7]
    node = {"ClusterId": 99, "ProcId": 0, "JobStatus": 3, "JobUniverse": 5, "DAGManJobId": dag["ClusterId"]}
    ads = [{**dag, "JobStatus": 4, "ExitCode": 1}, {**node, "RemoveReason": reason}]
    assert [group["outcome"] for group in reduce_outcomes(ads, POLICY)] == outcomes


def test_a_part_of_a_parallel_job_waits_for_what_holds_up_another():
    free, lacking = bare_obstacle("unexplained"), bare_obstacle("requirements")
    assert as_one_job([free, lacking]) == [lacking, lacking]
    assert as_one_job([free, free]) == [free, free]
