"""The workflows of examples/awx on real daemons, through ansible-runner. Jobs share nothing but artifacts."""

import json
import os
import shutil
import subprocess

import pytest
import yaml

from lab import faults
from lab.machine import CHECKOUT

HISTORY = "/var/log/condor/{{undefined_name}}{%if%}"


@pytest.fixture
def launch(pool, tmp_path_factory):
    def run(playbook, extra_vars, arguments="", inventory=None):
        folder = tmp_path_factory.mktemp("job")
        shutil.copytree(CHECKOUT, folder / "project", symlinks=True, ignore=shutil.ignore_patterns(".*", "tests"))
        (folder / "env").mkdir()
        (folder / "env/extravars").write_text(yaml.dump({"awx_job_id": 1, **extra_vars}))
        (folder / "env/cmdline").write_text(arguments)
        (folder / "hosts.json").write_text(json.dumps(inventory))
        source = folder / "hosts.json" if inventory else pool.inventory
        done = subprocess.run(
            pool.command(["ansible-runner", "run", ".", "-p", playbook, "--inventory", str(source)], folder),
            env={name: value for name, value in os.environ.items() if not name.startswith("ANSIBLE_")},
            stdin=subprocess.DEVNULL,
            timeout=240,
        )
        events = (json.loads(path.read_text()) for path in folder.glob("artifacts/*/job_events/*.json"))
        stats = next(each for each in events if each["event"] == "playbook_on_stats")
        shutil.rmtree(folder)
        return done.returncode, stats["event_data"]["artifact_data"]

    return run


def serious(artifacts):
    findings = artifacts["htcondor_medic_report"]["findings"]
    return sorted((each["host"], each["check"], each["waived"]) for each in findings if each["severity"] != "info")


def test_a_plan_passes_through_approval_and_spares_what_is_waived(pool, launch):
    ep1, ep2 = pool["ep1"], pool["ep2"]
    survey = {"medic_checks": "files.*", "medic_waivers": "- host: ep2\r\n  reason: to be retired\r\n"}
    ep1.run(f"install -m 644 /dev/null '{HISTORY}'")
    with ep1.configured(f"STARTD_HISTORY = {HISTORY}", reconfig=False), faults.root_owned_execute(ep2) as execute:
        status, planned = launch("remediate.yml", {**survey, "medic_fail_on": "never"}, "--check --diff")
        assert (status, ep1.run(f"stat -c %U '{HISTORY}'").text) == (0, "root")
        assert HISTORY in [step["subject"] for step in json.loads(planned["htcondor_medic_plan"])["steps"]]

        status, applied = launch("remediate.yml", {**survey, **planned, "medic_plan": "{{ htcondor_medic_plan }}"})
        assert (status, serious(applied)) == (0, [("ep2", "files.daemon_path", True)])
        assert ep1.run(f"stat -c %U '{HISTORY}'").text == "condor"
        assert ep2.run(f"stat -c %U {execute}").text == "root"
    ep1.run(f"rm '{HISTORY}'")


def test_slices_raise_no_false_alarm_and_merge_into_one_report(lab_pool, pool, launch):
    group = json.loads(pool.inventory.read_text())["htcondor"]
    artifacts = {}
    with faults.root_owned_execute(pool["ep2"]):
        for names, expected in ((["cm", "ep1"], []), (["ep2"], [("ep2", "files.daemon_path", False)])):
            part = {"htcondor": {**group, "hosts": {name: group["hosts"][name] for name in names}}}
            _, published = launch("audit.yml", {"medic_sliced": "true"}, inventory=part)
            assert (serious(published), published["htcondor_medic_report"]["counts"]["unknown"]) == (expected, 0)
            artifacts.update(published)
    status, merged = launch("merge.yml", artifacts)
    assert status != 0
    assert (serious(merged), merged["htcondor_medic_report"]["counts"]["audited"]) == (expected, 3)
