"""The real playbooks under ansible-runner, set up as AWX does it. Recorded snapshots stand in for the nodes."""

import json
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import ansible_runner
import pytest
import yaml
from ansible_collections.medic.htcondor.plugins.plugin_utils.findings.fact_cache import FACT
from ansible_collections.medic.htcondor.plugins.plugin_utils.repairs.account import step_lines
from ansible_collections.medic.htcondor.plugins.plugin_utils.repairs.planning import Plan
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.artifacts import artifacts_of
from ansible_collections.medic.htcondor.plugins.plugin_utils.run import variables
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.awx import split_long
from jinja2 import StrictUndefined
from jinja2.sandbox import ImmutableSandboxedEnvironment
from reporting import CHECKS, ROOT, SCHEMA, audit, finding, places, snapshot
from stand_ins import stand_in


class Loader(yaml.SafeLoader):
    pass


Loader.add_constructor("!unsafe", Loader.construct_scalar)
OBJECTS = yaml.load((ROOT / "examples/awx/templates.yml").read_text(), Loader)
TEMPLATES = {each["name"].removeprefix("HTCondor "): each for each in OBJECTS["job_templates"]}
JINJA_PATH = "/srv/{{ undefined_name }}{% if %}"


def mail(name, artifacts):
    environment = ImmutableSandboxedEnvironment(undefined=StrictUndefined)
    job = {"id": 7, "name": "Nightly", "status": "failed", "artifacts": artifacts}
    context = {"job": job, "url": "link", "workflow_url": "link", "approval_node_name": "Approve"}
    return [environment.from_string(OBJECTS[name][part]).render(context) for part in ("message", "body")]


class Job:
    def __init__(self, folder, playbook, hosts, extra_vars, arguments="", facts=None, **answers):
        # AWX copies the project, and adds its own path for collections.
        skipped = shutil.ignore_patterns(".*", "tests", "molecule", "docs", "dist", "__pycache__")
        shutil.copytree(ROOT, folder / "project", symlinks=True, ignore=skipped)
        self.folder = folder
        self.facts = folder / "artifacts/job/fact_cache"
        # AWX stores and restores only the files that are named after a host.
        self.facts.mkdir(parents=True)
        for path in (facts / name for name in hosts if facts and (facts / name).exists()):
            shutil.copy(path, self.facts)
        inventory = {name: stand_in(folder, name, kind, **answers) for name, kind in hosts.items()}
        runner = ansible_runner.run(
            private_data_dir=str(folder),
            ident="job",
            playbook=playbook,
            inventory={"all": {"hosts": inventory}},
            extravars={"awx_job_id": 7, "medic_checks": "\r\n".join(CHECKS), "medic_skip": "", **extra_vars},
            cmdline=arguments,
            envvars={
                "PATH": f"{Path(sys.executable).parent}:/usr/bin:/bin",
                "ANSIBLE_COLLECTIONS_PATH": str(folder / "requirements_collections"),
                "ANSIBLE_NOCOLOR": "1",
            },
            quiet=True,
            timeout=300,
        )
        self.status = runner.status
        events = list(runner.events)
        self.output = "\n".join(each.get("stdout", "") for each in events)
        print(self.output)
        # The job's page cuts every event but the playbook's own at 1,024 characters.
        self.longest_event = max(len(each.get("stdout", "")) for each in events if "playbook_on" not in each["event"])
        stats = next(each for each in events if each["event"] == "playbook_on_stats")
        self.artifacts = stats["event_data"]["artifact_data"]
        self.failed_hosts = sorted(stats["event_data"]["failures"])
        self.visited = sorted(path.stem for path in folder.glob("*.visited"))

    @property
    def report(self):
        report = json.loads((self.folder / "project/reports/report.json").read_text())
        SCHEMA.validate(report)
        return report


@pytest.fixture(scope="module")
def launch(tmp_path_factory):
    def run(template, hosts, extra_vars=None, **options):
        template = TEMPLATES[template]
        extra_vars = {**template.get("extra_vars", {}), **(extra_vars or {})}
        return Job(tmp_path_factory.mktemp("job"), template["playbook"], hosts, extra_vars, **options)

    return run


@pytest.fixture(scope="module")
def first_night(launch):
    hosts = {
        "cm1": "manager",
        "ep1": snapshot("bad_execute", execute=JINJA_PATH),
        "ep2": "bad_execute",
        "ep3": "blocked",
    }
    return launch("nightly audit", hosts, arguments="--check")


def test_a_failed_check_job_still_publishes_one_artifact(first_night):
    assert (first_night.status, list(first_night.artifacts)) == ("failed", ["htcondor_medic_report"])
    summary = first_night.artifacts["htcondor_medic_report"]
    assert (summary["verdict"], summary["run_id"]) == ("critical", first_night.report["run_id"])
    assert summary["counts"] == first_night.report["counts"]
    assert [each["host"] for each in summary["findings"]] == ["ep3", "ep1", "ep2"]
    assert "\nCRITICAL  ep3  collector.unreachable  (new)" in first_night.output
    assert "Fix: ansible-playbook remediate.yml --limit ep2 " in first_night.output


def test_the_hosts_with_the_findings_are_marked_as_failed(first_night):
    assert first_night.failed_hosts == ["ep1", "ep2", "ep3"]


def test_the_page_shows_the_report_whole_and_names_no_private_folder(first_night):
    assert first_night.longest_event < 1024
    assert all(
        line.startswith("Origin: ") for line in first_night.output.split("\n") if str(first_night.folder) in line
    )
    assert "No host's facts hold an earlier run" in first_night.output


def test_an_approver_sees_the_whole_plan_in_the_page_and_in_the_mail(launch):
    changes = [f"chown condor {JINJA_PATH}/{number}" for number in range(60)]
    diff = "+START = " + " && ".join(f"Clause{number}" for number in range(200))
    hosts = {"cm1": "manager", "ep1": "bad_execute"}
    job = launch("plan repairs", hosts, arguments="--check", outcome={"changes": changes, "diff": diff})
    subject, body = mail("plan_mail", job.artifacts)
    assert (job.status, job.longest_event < 1024, str(job.folder) in job.output) == ("successful", True, False)
    assert subject.startswith("Plan to approve") and "\n" not in subject
    assert all(f"- {change}" in job.output for change in changes)
    assert diff in job.output.replace("\r", "").replace("\n", "")
    assert diff in body and body.count("- chown condor /srv/{ { undefined_name") == len(changes)
    assert TEMPLATES["plan repairs"]["notification_templates_success"] == ["HTCondor Medic mail"]


def test_a_plan_for_approval_names_every_host_and_step():
    step = {"status": "planned", "fix": "f", "reason": "", "findings": [], "permanent": [], "effect": "none"}
    alike = [{**step, "host": f"ep{number}", "changes": ["same"]} for number in range(1, 99, 2)]
    different = [{**step, "host": "ap", "changes": [f"change {number}"]} for number in range(300)]
    lines = list(step_lines(Plan([*alike, *different], []), whole=True))
    assert lines[0] == f"PLANNED  ep[{','.join(map(str, range(1, 99, 2)))}]  f" and "  - change 299" in lines


def test_a_long_command_is_split_so_that_it_can_be_pasted():
    words = ["ansible-playbook", "--limit", "ep1," * 400, "-e", json.dumps({"reason": "it's so " * 300})]
    lines = list(split_long([shlex.join(words)]))
    script = "\n".join(lines).replace("ansible-playbook", "printf '%s\\n'")
    assert max(map(len, lines)) < 1000
    assert subprocess.check_output(["sh", "-c", script], text=True).splitlines() == words[1:]


def test_a_bundle_that_would_be_lost_is_refused(launch):
    job = launch("support bundle", {"ep1": "healthy"})
    assert (job.status, job.visited) == ("failed", []) and "AWX would remove the bundle" in job.output


def test_the_fact_cache_carries_the_baseline(launch, first_night):
    hosts = {"cm1": "manager", "ep1": snapshot("bad_execute", execute=JINJA_PATH), "ep2": "healthy", "ep3": "down"}
    second = launch("nightly audit", hosts, {"medic_maintenance": "ep3"}, facts=first_night.facts)
    assert second.status == "successful"
    assert places(second.report["resolved"]) == [("ep2", "files.daemon_path")]
    assert places(second.report["unconfirmed"]) == [("ep3", "collector.unreachable")]
    assert "item=ep1" not in second.output

    third = launch("nightly audit", {**hosts, "ep2": "bad_execute", "ep3": "blocked"}, facts=second.facts)
    began = first_night.report["started_at"]
    assert third.status == "failed"
    assert {each["host"]: (each["status"], each["first_seen"] == began) for each in third.report["findings"]} == {
        "ep1": ("ongoing", True),
        "ep2": ("new", False),
        "ep3": ("ongoing", True),
    }


@pytest.mark.parametrize(
    ("extra_vars", "message"),
    [
        ({"medic_waivers": "- host: ep1\r\n  reason: x\r\n  expires: 03/04/2027"}, "'03/04/2027' is ambiguous"),
        ({"medic_baseline": "{{ htcondor_medic_report }}"}, "medic_baseline could not be evaluated"),
    ],
)
def test_a_mistake_touches_no_node(launch, extra_vars, message):
    job = launch("audit", {"ep1": "healthy"}, extra_vars)
    assert (job.status, job.visited) == ("failed", [])
    assert message in " ".join(job.output.replace("''", "'").split())


@pytest.fixture(scope="module")
def workflow(launch):
    """Two slices and their merging. Each is also given a baseline inline, in another form."""
    hosts = {"cm1": "manager", "ep1": snapshot("bad_execute", execute=JINJA_PATH), "ep2": "healthy", "ep3": "blocked"}
    gone = [finding(host, f"{JINJA_PATH}/gone") for host in ("ep1", "ep2")]
    earlier = audit({"ep1": "healthy", "ep2": "healthy"}, gone)
    slices = []
    for start, baseline in enumerate([earlier, json.dumps(earlier)]):
        extra_vars = {"medic_maintenance": "ep2", "medic_baseline": baseline}
        slices.append(launch("audit slices", dict(list(hosts.items())[start::2]), extra_vars))
    extra_vars = {**slices[0].artifacts, **slices[1].artifacts, "medic_baseline": "{{ earlier }}", "earlier": earlier}
    return *slices, launch("merge slices", {**hosts, "ep4": "healthy"}, extra_vars)


def test_an_inline_baseline_is_never_templated(workflow):
    resolved = [{(entry["host"], entry["subject"]) for entry in job.report["resolved"]} for job in workflow]
    ep1, ep2 = ((host, f"{JINJA_PATH}/gone") for host in ("ep1", "ep2"))
    assert resolved == [{ep2}, {ep1}, {ep1, ep2}]
    # Only a merging that compared for itself says what has been judged.
    assert "judged" in workflow[-1].report


def test_slices_are_merged_through_artifacts(workflow):
    *slices, merged = workflow
    for job in slices:
        assert job.status == "successful"
        assert {found["host"] for found in job.report["findings"]} <= set(job.visited)
    assert (merged.status, merged.visited) == ("failed", [])
    assert places(merged.report["findings"]) == [("ep1", "files.daemon_path"), ("ep3", "collector.unreachable")]
    assert "No merged report covers ep4" in merged.output


def test_the_merging_keeps_a_baseline_of_its_own_while_a_host_is_disabled(launch, first_night):
    def night(hosts, facts):
        dealt = (dict(list(hosts.items())[start::2]) for start in (0, 1))
        slices = [artifacts_of(audit(part), sliced=True) for part in dealt]
        return launch("merge slices", hosts, {**slices[0], **slices[1]}, facts=facts)

    first = night({"cm1": "manager", "ep1": "healthy", "ep2": "bad_execute"}, first_night.facts)
    second = night({"cm1": "manager", "ep2": "bad_execute"}, first.facts)
    assert (first.failed_hosts, first.report["resolved"], second.status) == (["ep2"], [], "successful")
    nightly, kept = (json.loads((job.facts / "ep2").read_text())[FACT] for job in (first_night, second))
    assert kept == nightly
    assert "medic_baseline" not in TEMPLATES["audit slices"]["extra_vars"]


def test_the_mail(first_night):
    subject, body = mail("failure_mail", first_night.artifacts)
    assert subject.startswith("Nightly: CRITICAL: 4 hosts") and "\n" not in subject
    assert "CRITICAL  ep3  collector.unreachable  (new)" in body
    blind = artifacts_of(audit({"cm1": "manager", "ep1": "down"}), sliced=False)
    assert "ep1 could not be judged at all" in mail("failure_mail", blind)[1]
    assert mail("failure_mail", {})[0] == "Nightly: failed"
    assert all(all(mail(name, {})) for name in ("plan_mail", "approval_mail"))


@pytest.mark.parametrize("template", [*OBJECTS["job_templates"], *OBJECTS["workflows"]], ids=lambda each: each["name"])
def test_the_objects_fit_the_product(template):
    assert "steps" in template or (ROOT / template["playbook"]).is_file()
    for step in template.get("steps", []):
        assert "approval_node" in step or step["unified_job_template"].removeprefix("HTCondor ") in TEMPLATES
    for name, value in template.get("extra_vars", {}).items():
        assert variables.read(name, value) is not None
    for question in template.get("survey_spec", {}).get("spec", []):
        option = variables.declared()[question["variable"]]
        assert question.get("choices") == (["false", "true"] if option["type"] == "bool" else option.get("choices"))
        assert "default" not in question


def test_every_playbook_has_a_template():
    playbooks = {path.name for path in ROOT.glob("*.yml") if (ROOT / "playbooks" / path.name).exists()}
    assert {template["playbook"] for template in TEMPLATES.values()} == playbooks


def test_an_approval_is_made_apart_from_its_links():
    """awx.awx would look for the links under the approval's template, where AWX has none."""
    (play,) = yaml.safe_load((ROOT / "examples/awx/setup.yml").read_text())
    nodes = filter(None, (task.get("awx.awx.workflow_job_template_node") for task in play["tasks"]))
    assert [("approval_node" in node, "success_nodes" in node) for node in nodes] == [(True, False), (False, True)]
