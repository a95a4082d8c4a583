import json
from pathlib import Path
from types import SimpleNamespace

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.checks.views import Fleet, Host
from ansible_collections.medic.htcondor.plugins.module_utils.condor.config import Config, Knob
from ansible_collections.medic.htcondor.plugins.module_utils.fixes.collector.tcp_updates import lack_of_room
from ansible_collections.medic.htcondor.plugins.module_utils.repair import starting
from ansible_collections.medic.htcondor.plugins.module_utils.system import commands
from ansible_collections.medic.htcondor.plugins.plugin_utils.repairs import account, rollout
from ansible_collections.medic.htcondor.plugins.plugin_utils.repairs.plan_file import read_plan, reviewed_steps
from ansible_collections.medic.htcondor.plugins.plugin_utils.repairs.planning import Plan, Targets, selected_fixes
from ansible_collections.medic.htcondor.plugins.plugin_utils.repairs.slices import refuse_slice
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.errors import UsageError

SAMPLE = Path(__file__).parents[2] / "formats/plan-1.json"
HOSTS = ["ap", "ep1", "ep2", "ep3"]


def test_batches_grow_and_managers_go_last_and_alone():
    stages = {"cm1": 0, "cm2": 0, **{f"ep{number}": 0 for number in range(10)}, "ap": 1}
    groups = rollout.batches(stages, {"cm1", "cm2"}, rollout.batch_sizes({"batches": ["1", "2 25%"]}, 16))
    assert [len(group) for group in groups] == [1, 2, 4, 3, 1, 1, 1]
    assert groups[-3:] == [["cm1"], ["cm2"], ["ap"]]


@pytest.mark.parametrize("size", ["0", "-1", "half", "1.5"])
def test_a_bad_batch_size(size):
    with pytest.raises(UsageError, match="medic_batches"):
        rollout.batch_sizes({"batches": [size]}, 10)


def test_a_fix_that_is_not_safe_must_be_named_in_full():
    assert selected_fixes({"fixes": ["Safe"]}) == ["path_owner", "tcp_updates"]
    assert selected_fixes({"fixes": ["start_daemon path_owner"]}) == ["path_owner", "start_daemon"]
    for name, hint in (("*", "No glob"), ("start_deamon", "'start_daemon'"), ("agent", "no fix")):
        with pytest.raises(UsageError, match=hint):
            selected_fixes({"fixes": [name]})


def test_format_1_of_the_plan_is_read_however_it_is_given(tmp_path):
    text = SAMPLE.read_text()
    (tmp_path / "plan.json").write_bytes(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
    for given in (str(SAMPLE), text, json.loads(text), str(tmp_path / "plan.json")):
        assert read_plan(given, HOSTS) == json.loads(text)
    with pytest.raises(UsageError, match="another inventory"):
        read_plan(text, ["other"])


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[: len(text) // 2], "medic_plan"),
        (lambda text: text.replace("/var/lib/condor/execute", "/etc"), "edited or damaged"),
        (lambda text: text.replace('"schema_version": 1', '"schema_version": 2'), "has format 2"),
        (lambda text: '{"schema_version": 1, "findings": []}', "not a plan"),
    ],
)
def test_a_spoilt_plan_gets_a_clear_error(spoil, message):
    with pytest.raises(UsageError, match=message):
        read_plan(spoil(SAMPLE.read_text()), HOSTS)


def review(findings, maintenance=(), hostname=None):
    document = json.loads(SAMPLE.read_text())
    step = next(each for each in document["steps"] if each["host"] == "ep2")
    instance = {"name": "batch", "config_path": step["config"], "sections": {}}
    host = Host("ep2", {"taken_at": 0, "hostname": hostname or step["machine"], "instances": [instance]})
    step["arguments"]["jobs"] = ["1.0", "1.1"]
    current = [{**step["findings"][0], "evidence": {}, **each} for each in findings]
    return reviewed_steps({"steps": [step]}, {"maintenance": maintenance, "inventory": HOSTS}, Fleet([host]), current)


def test_a_reviewed_step_runs_only_while_its_finding_stands():
    (step,) = review([{"waived": False}]).steps
    assert step["expect"] == step["changes"] != []
    for plan, reason in (
        (review([]), "has gone"),
        (review([{"waived": True}]), "waived"),
        (review([{"waived": False, "evidence": {"waived_jobs": ["1.1"]}}]), "one of its jobs"),
        (review([{"waived": False}], ["ep2"]), "maintenance"),
    ):
        assert not plan.steps and reason in plan.refusals[0]["reason"]
    with pytest.raises(UsageError, match="other machines"):
        review([{"waived": False}], hostname="ep2.another.pool")


@pytest.mark.parametrize(
    ("status", "remains", "blind", "result"),
    [
        ("done", False, False, "fixed"),
        ("done", False, True, "unknown"),
        ("done", True, False, "still_there"),
        ("failed", False, False, "still_there"),
        ("overridden", False, False, "needs_person"),
        ("not_run", True, False, "still_there"),
    ],
)
def test_a_finding_is_fixed_only_if_the_last_audit_saw_that(status, remains, blind, result):
    finding = {"id": "1", "check": "files.daemon_path", "host": "ep1", "subject": "/x", "severity": "critical"}
    unknown = [{"check": finding["check"], "host": "ep1", "reason": "hung"}] * blind
    report = {"findings": [finding] * remains, "unknown": unknown, "hosts": [], "checks": [finding["check"]]}
    plan = Plan([{"status": status, "reason": "why", "findings": [finding]}], [])
    assert account.finding_results(plan, [finding], report)[0]["result"] == result


@pytest.mark.parametrize(
    ("version", "knobs", "problem"),
    [
        ("23.9.6", {"COLLECTOR_MAX_FILE_DESCRIPTORS": "10240"}, ""),
        ("23.9.6", {"COLLECTOR_MAX_FILE_DESCRIPTORS": "120"}, "descriptors"),
        ("7.0.3", {}, "SOCKET_CACHE_SIZE"),
        ("7.0.3", {"COLLECTOR_SOCKET_CACHE_SIZE": "500"}, ""),
        ("", {}, "version"),
    ],
)
def test_whether_a_collector_can_take_more_senders(version, knobs, problem):
    config = Config(Knob(name, value, value, "") for name, value in knobs.items())
    said = lack_of_room({"CondorVersion": version, "MonitorSelfRegisteredSocketCount": 90}, config, 10)
    assert problem in said and bool(said) == bool(problem)


@pytest.mark.parametrize(
    ("changed", "changes", "offered"),
    [(True, ["chown", "start"], True), (True, ["start"], False), (True, [], True), (False, ["chown"], False)],
)
def test_an_undo_is_offered_unless_every_change_is_permanent(changed, changes, offered):
    assert account.can_be_undone({"changed": changed, "changes": changes, "permanent": ["start"]}) == offered


def test_a_master_that_systemd_runs_is_started_by_systemd(monkeypatch):
    calls = []
    monkeypatch.setattr(starting, "systemd_unit", lambda _: {"name": "condor.service"})
    monkeypatch.setattr(commands, "run", lambda argv, seconds: calls.append(argv) or commands.Output(0, "", ""))
    starting.start_master(SimpleNamespace())
    assert calls[-1] == ["systemctl", "start", "condor.service"]


@pytest.mark.parametrize("status", ["failed", "refused"])
@pytest.mark.parametrize(("remains", "result"), [(False, "fixed"), (True, "unknown")])
def test_a_step_without_a_result_is_not_taken_for_a_failure(status, remains, result):
    finding = {"id": "1", "check": "files.daemon_path", "host": "ep1", "subject": "/x", "severity": "critical"}
    report = {"findings": [finding] * remains, "unknown": [], "hosts": [], "checks": [finding["check"]]}
    plan = Plan([{"status": status, "unsettled": True, "reason": "why", "findings": [finding]}], [])
    assert account.finding_results(plan, [finding], report)[0]["result"] == result


def machine(name, hostname, domain):
    knob = Knob("FULL_HOSTNAME", f"{hostname}.{domain}", f"{hostname}.{domain}", "<Detected>")
    instance = {"name": "batch", "sections": {"config": {"data": {"knobs": [knob]}}}}
    return Host(name, {"taken_at": 0, "hostname": hostname, "instances": [instance]})


@pytest.mark.parametrize(
    ("hostname", "domain", "protected"),
    [("ep1", "pool.test", True), ("ep1", "other.test", False), ("localhost", "pool.test", False)],
)
def test_maintenance_holds_under_a_machine_s_other_name(hostname, domain, protected):
    fleet = Fleet([machine("ep1", hostname, "pool.test"), machine("alias", hostname, domain)])
    targets = Targets({"maintenance": ["ep1"], "inventory": ["ep1", "alias"]}, fleet)
    assert ("in maintenance" in targets.obstacle("alias", "")) == protected


def test_a_slice_is_refused_though_nobody_said_that_it_is_one():
    run = {"playbook": "agent", "settings": {"sliced": False}}
    in_slice = {"awx_job_template_name": "Agent", "awx_workflow_job_name": "Agent"}
    with pytest.raises(UsageError, match="does not run in slices"):
        refuse_slice(run, in_slice)
    for variables in ({}, {**in_slice, "awx_workflow_job_name": "Rollout"}, {**in_slice, "medic_sliced": False}):
        refuse_slice(run, variables)


@pytest.mark.parametrize(("left_out", "said"), [(True, "medic_findings"), (False, "medic_fixes=path_owner")])
def test_a_finding_without_a_step_says_what_left_it_out(left_out, said):
    finding = {"id": "1", "check": "files.daemon_path", "host": "ep1", "subject": "/x", "severity": "critical"}
    finding.update(waived=False, fix={"name": "path_owner"}, left_out=left_out)
    report = {"findings": [finding], "unknown": [], "hosts": [], "checks": [finding["check"]]}
    assert said in account.finding_results(Plan([], []), [finding], report)[0]["reason"]


@pytest.mark.parametrize(("cause", "result"), [("gate", "still_there"), ("policy", "needs_person")])
def test_a_gate_that_has_yet_to_open_needs_no_person(cause, result):
    finding = {"id": "1", "check": "pool.no_capacity", "host": "ep1", "subject": "ep1", "severity": "critical"}
    finding.update(waived=False, fix=None, cause=cause)
    report = {"findings": [finding], "unknown": [], "hosts": [], "checks": [finding["check"]]}
    assert account.finding_results(Plan([], []), [finding], report)[0]["result"] == result
