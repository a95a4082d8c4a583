"""The real playbooks under ansible-runner, set up as AWX does it. Recorded snapshots stand in for the nodes."""

import json
import shutil
import sys
from pathlib import Path

import ansible_runner
import pytest
import yaml
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.artifacts import artifacts_of
from ansible_collections.medic.htcondor.plugins.plugin_utils.run import variables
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


class Job:
    def __init__(self, folder, playbook, hosts, extra_vars, arguments="", facts=None):
        # AWX copies the project, and adds its own path for collections.
        skipped = shutil.ignore_patterns(".*", "tests", "molecule", "docs", "dist", "__pycache__")
        shutil.copytree(ROOT, folder / "project", symlinks=True, ignore=skipped)
        self.folder = folder
        self.facts = folder / "artifacts/job/fact_cache"
        if facts:
            shutil.copytree(facts, self.facts)
        inventory = {name: stand_in(folder, name, kind) for name, kind in hosts.items()}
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
        stats = next(each for each in events if each["event"] == "playbook_on_stats")
        self.artifacts = stats["event_data"]["artifact_data"]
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


def test_the_mail(first_night):
    def mail(artifacts):
        environment = ImmutableSandboxedEnvironment(undefined=StrictUndefined)
        context = {"job": {"name": "Nightly", "status": "failed", "artifacts": artifacts}, "url": "link"}
        return [environment.from_string(OBJECTS["failure_mail"][part]).render(context) for part in ("message", "body")]

    subject, body = mail(first_night.artifacts)
    assert subject.startswith("Nightly: CRITICAL: 4 hosts") and "\n" not in subject
    assert "CRITICAL  ep3  collector.unreachable  (new)" in body
    blind = artifacts_of(audit({"cm1": "manager", "ep1": "down"}), sliced=False)
    assert "ep1 could not be judged at all" in mail(blind)[1]
    assert mail({})[0] == "Nightly: failed"


@pytest.mark.parametrize("template", [*OBJECTS["job_templates"], *OBJECTS["workflows"]], ids=lambda each: each["name"])
def test_the_objects_fit_the_product(template):
    assert "steps" in template or (ROOT / template["playbook"]).is_file()
    for step in template.get("steps", []):
        assert "approval_node" in step or step["unified_job_template"].removeprefix("HTCondor ") in TEMPLATES
    for name, value in template.get("extra_vars", {}).items():
        assert variables.read(name, value) is not None
    for question in template.get("survey_spec", {}).get("spec", []):
        option = variables.declared()[question["variable"]]
        assert question.get("choices") == option.get("choices")


def test_an_approval_is_made_apart_from_its_links():
    """awx.awx would look for the links under the approval's template, where AWX has none."""
    (play,) = yaml.safe_load((ROOT / "examples/awx/setup.yml").read_text())
    nodes = filter(None, (task.get("awx.awx.workflow_job_template_node") for task in play["tasks"]))
    assert [("approval_node" in node, "success_nodes" in node) for node in nodes] == [(True, False), (False, True)]
