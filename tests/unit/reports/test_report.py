import json
import re
import shlex

import pytest
import yaml
from ansible_collections.medic.htcondor.plugins.plugin_utils.findings.merging import merge, read_parts
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports import artifacts
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.content import failure
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.fix_commands import fix_command, follow_up_command
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.errors import UsageError
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.variables import read_document
from hypothesis import example, given
from hypothesis import strategies as st
from reporting import HOSTILE, ROOT, SCHEMA, audit, cause_and_symptom, finding, hostile_report, make_run, places

NO_ROOT = [{"check": "files.daemon_path", "host": "ep1", "reason": "no root"}]


@pytest.mark.parametrize(
    ("run", "verdict", "fails_on"),
    [
        ({"hosts": {"ep1": "healthy"}}, "healthy", []),
        ({"hosts": {"ep1": "healthy"}, "findings": [finding("ep1", severity="info")]}, "healthy", []),
        ({"hosts": {"ep1": "healthy"}, "unknown": NO_ROOT}, "unknown", []),
        ({"hosts": {"ep1": "healthy", "ep2": "down"}}, "warning", ["critical", "warning"]),
        ({"hosts": {"ep1": "healthy", "ep2": "down"}, "skip": "node.*"}, "unknown", ["critical", "warning"]),
        ({"hosts": {"ep1": "healthy", "ep2": "down"}, "maintenance": ["ep2"]}, "healthy", []),
        ({"hosts": {"ep1": "bad_execute"}}, "critical", ["critical", "warning"]),
        ({"hosts": {"ep1": "down"}}, "warning", ["critical", "warning", "never"]),
    ],
)
def test_the_verdict_and_the_failure(run, verdict, fails_on):
    report = audit(**run)
    assert report["verdict"] == verdict
    assert [each for each in ("critical", "warning", "never") if failure(report, {"fail_on": each})] == fails_on


@pytest.mark.parametrize("partial", [False, True])
def test_only_a_part_of_the_inventory_may_have_no_htcondor(partial):
    report = {**audit({"web1": "healthy"}), "partial": partial}
    report["hosts"][0]["status"] = "no_htcondor"
    assert bool(failure(report, {"fail_on": "never"})) != partial


def test_the_schema_holds_the_stored_sample_and_refuses_a_broken_one():
    sample = json.loads((ROOT / "tests/formats/report-1.json").read_text())
    SCHEMA.validate(sample)
    sample["findings"][0]["severity"] = "fatal"
    assert not SCHEMA.is_valid(sample)


def test_a_symptom_is_not_counted():
    counts = audit({"cm1": "manager", "ep1": "healthy"}, cause_and_symptom("cm1", "ep1"))["counts"]
    assert (counts["critical"], counts["warning"], counts["info"]) == (1, 0, 0)


def test_no_fix_is_offered_for_or_on_a_host_in_maintenance():
    report = audit({"cm1": "healthy", "ep1": "bad_execute"}, [finding("cm1", fix_on="ep1")], maintenance=["ep1"])
    assert [(each["host"], each["severity"], each["fix"]) for each in report["findings"]] == [
        ("cm1", "critical", None),
        ("ep1", "info", None),
    ]


def test_each_host_says_which_collectors_it_reaches():
    (host,) = audit({"ep3": "blocked"})["hosts"]
    assert [(each["name"], each["failure"] and each["failure"]["kind"]) for each in host["collectors"]] == [
        ("cm1.pool.test:9618", None),
        ("cm2.pool.test:9618", "timeout"),
    ]


@pytest.mark.parametrize(
    ("hosts", "inventory", "reported"),
    [
        ({"cm1": "manager", "ep1": "healthy", "ep2": "healthy"}, None, ["ep1", "ep2", "stranger"]),
        ({"cm1": "manager"}, ["cm1", "ep1", "ep2"], ["stranger"]),
        ({"ep1": "healthy"}, ["cm1", "ep1", "ep2"], ["ep1"]),
        ({"ep1": "healthy"}, ["ep1"], ["ep1"]),
    ],
)
def test_findings_stay_within_the_limit_or_slice(hosts, inventory, reported):
    report = audit(hosts, [finding(host) for host in ("ep1", "ep2", "stranger")], inventory=inventory)
    assert [each["host"] for each in report["findings"]] == reported
    assert any("left to a run" in each["note"] for each in report["notes"]) == (inventory == ["ep1"])


def test_a_symptom_stands_alone_if_its_cause_is_outside_the_limit():
    report = audit({"ep1": "healthy"}, cause_and_symptom("cm1", "ep1"), inventory=["cm1", "ep1"])
    (only,) = report["findings"]
    assert (only["host"], only["explained_by"], report["verdict"]) == ("ep1", None, "warning")
    assert "The cause is on cm1" in only["details"][-1]


def test_the_command_suits_the_working_directory(tmp_path, monkeypatch):
    (tmp_path / "remediate.yml").touch()
    for folder, playbook in ((ROOT, "remediate.yml"), (tmp_path, shlex.quote(str(ROOT / "remediate.yml")))):
        monkeypatch.chdir(folder)
        command = fix_command({"inventory_arguments": ["-i", "my hosts"]}, "path_owner", ["a", "b"], "batch")
        assert command == f"ansible-playbook -i 'my hosts' {playbook} --limit a,b -e medic_fixes=path_owner"


def test_the_undo_command_never_names_a_strangers_playbook(tmp_path, monkeypatch):
    (tmp_path / "rollback.yml").touch()
    monkeypatch.chdir(tmp_path)
    run = {"inventory_arguments": [], "settings": {"condor_configs": None}}
    command = follow_up_command(run, "rollback", "medic_run_id", "r1")
    assert shlex.split(command) == ["ansible-playbook", str(ROOT / "rollback.yml"), "-e", "medic_run_id=r1"]


def test_the_command_repeats_the_thresholds_that_led_to_the_finding():
    run = {"inventory_arguments": [], "settings": {"thresholds": {"wake_grace": 60}}}
    assert fix_command(run, "wake_backoff", ["cm"], "batch").endswith("""-e '{"medic_thresholds":{"wake_grace":60}}'""")
    assert "wake_grace" not in fix_command(run, "path_owner", ["cm"], "batch")


def test_the_command_includes_the_hosts_whose_logs_show_the_fault():
    stalled = finding("ap", fix_on="ap")
    stalled["fix"]["witnesses"] = ["cm1"]
    assert "--limit ap,cm1 " in audit({"ap": "healthy"}, [stalled])["findings"][0]["fix"]["command"]


@given(st.text(min_size=1).map("/home/a b".__add__))
@example("/home/{{ 6 * 7 }}/$(id),'\"\\\n")
def test_the_path_of_an_instance_stays_text_in_the_command(path):
    class Loader(yaml.SafeLoader):
        pass

    Loader.add_constructor("!unsafe", lambda loader, node: ("unsafe", node.value))
    command = fix_command({"inventory_arguments": []}, "path_owner", ["a"], path)
    assert command.isprintable()
    (read,) = yaml.load(shlex.split(command)[-1], Loader)["medic_condor_configs"]
    assert read == ("unsafe", path) or (read == path and not re.search(r"\{[{%#]", path))


def test_the_artifact_is_bounded_and_puts_what_is_new_first():
    old = [finding("ep1", f"/{number}/{'é' * 5000}") for number in range(300)]
    hosts = {"ep1": "healthy"}
    report = audit(hosts, [*old, finding("ep1", "/new", severity="warning")], baseline=audit(hosts, old))
    summary = artifacts.artifacts_of(report, sliced=False)["htcondor_medic_report"]
    assert len(json.dumps(summary)) < 50_000
    assert summary["findings"][0]["subject"] == "/new"
    assert len(summary["findings"]) + summary["omitted"] == 301


def test_no_artifact_looks_like_jinja():
    report = {**hostile_report(), "plan": {"steps": [{"path": HOSTILE}]}}
    published = artifacts.artifacts_of(report, sliced=True)
    assert len(published) == 4
    assert "6 * 7" in json.dumps(published)
    assert not any(mark in json.dumps(published) for mark in ("{{", "{%", "{#"))


@given(st.dictionaries(st.text('{}%#\\"a'), st.lists(st.text('{}%#\\"a') | st.just("#jinja2:x"))))
def test_a_plan_comes_back_exactly(plan):
    published = artifacts.exact(plan)
    assert not any(mark in json.dumps(published) for mark in ("{{", "{%", "{#", "#jinja2:"))
    assert read_document("medic_plan", published) == plan


def merged(*parts, inventory=(), **options):
    report = merge(json.loads(json.dumps(parts)), {**make_run(inventory, **options), "playbook": "merge"})
    SCHEMA.validate(report)
    return report


def test_merged_slices_say_what_one_run_would():
    hosts = {"cm1": "manager", "ep1": "bad_execute", "ep2": "down", "ep3": "blocked"}
    whole = audit(hosts)
    report = merged(*(audit(dict(list(hosts.items())[start::2])) for start in (0, 1)), inventory=hosts)
    for field in ("verdict", "counts", "hosts", "findings", "unknown"):
        assert report[field] == whole[field]


def test_a_machine_that_another_slice_audited_gets_its_inventory_name():
    with_manager = audit({"cm1": "manager"}, [finding("ep1.pool.test"), finding("ep1.pool.test", "/other")])
    report = merged(with_manager, audit({"ep1": "healthy"}, [finding("ep1")]))
    assert [each["id"] for each in report["findings"]] == [finding("ep1", "/other")["id"], finding("ep1")["id"]]


def test_a_lost_slice_is_unknown():
    report = merged(audit({"ep1": "healthy"}), inventory=["ep1", "ep2"])
    assert (report["verdict"], places(report["unknown"])) == ("unknown", [("ep2", "node.unreachable")])


def test_the_latest_report_that_reached_a_host_speaks_for_it():
    states = ("bad_execute", "blocked", "down")
    parts = [audit({"ep1": state}, now=f"2027-03-0{day}T00:00:00Z") for day, state in enumerate(states, start=1)]
    assert places(merged(*parts, parts[1])["findings"]) == [("ep1", "collector.unreachable")]


def test_waivers_are_judged_over_the_whole_fleet():
    waivers = [{"host": "ep1", "reason": "known"}, {"host": "ep9", "reason": "gone"}]
    hosts = {"ep1": "bad_execute", "ep2": "healthy"}
    parts = [audit({name: kind}, inventory=hosts, waivers=waivers) for name, kind in hosts.items()]
    report = merged(*parts, inventory=hosts, waivers=waivers)
    assert [(each["state"], each["matches"]) for each in report["waivers"]] == [("applied", 1), ("unused", 0)]
    assert [each["state"] for each in merged(*parts)["waivers"]] == ["applied", "not_judged"]


def test_parts_come_from_files_folders_and_artifacts(tmp_path):
    report = audit({"ep1": "bad_execute"})
    (tmp_path / "one").mkdir()
    (tmp_path / "one/report.json").write_text(json.dumps(report))
    assert read_parts([f"{tmp_path}/*", f"{tmp_path}/one/report.json"], {}) == [report] * 2
    assert read_parts([], artifacts.artifacts_of(report, sliced=True)) == [report]


def test_parts_that_cannot_be_merged(tmp_path):
    name, packed = artifacts.artifacts_of(audit({"ep1": "healthy"}), sliced=True).popitem()
    (tmp_path / "report.json").write_text('{"schema_version": 1, "findings": []}')
    for patterns, given_variables, message in (
        ([], {}, "nothing to merge"),
        ([f"{tmp_path}/none*"], {}, "nothing matches"),
        ([str(tmp_path)], {}, "not a whole report.json"),
        ([], {name: packed[:40]}, "cut off"),
        ([], {name: "AAAA"}, "damaged"),
    ):
        with pytest.raises(UsageError, match=message):
            read_parts(patterns, given_variables)


@pytest.mark.parametrize(
    ("check", "inventory", "kept"),
    [
        ("job.claim_stalled", ["ap", "ep1"], False),
        ("job.claim_stalled", None, True),
        ("job.hold_storm", ["ap", "ep1"], True),
    ],
)
def test_doubt_about_a_schedds_claims_is_left_to_the_run_that_has_it(check, inventory, kept):
    doubt = {"check": check, "host": "ap", "reason": "the negotiator's log was not read"}
    report = audit({"ep1": "healthy"}, unknown=[doubt], inventory=inventory, checks=check)
    assert (doubt in report["unknown"]) == kept


@pytest.mark.parametrize(("value", "repeated"), [("atlas", True), ("{{ 6 * 7 }}", False)])
def test_the_command_repeats_route_values_that_ansible_would_not_evaluate(value, repeated):
    run = {"inventory_arguments": [], "settings": {"route_values": {"Prio": {"Project": value}}}}
    assert (value in fix_command(run, "route_requirements", ["ce"], "ce")) == repeated
