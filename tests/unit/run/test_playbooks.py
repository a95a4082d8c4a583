"""Each playbook from its first task to its last. The scenarios test what the modules do on a node."""

import base64
import io
import shlex
import zipfile

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.model import agent_attributes
from ansible_collections.medic.htcondor.plugins.module_utils.model.snapshot import present
from reporting import POOL, audit, places, snapshot
from stand_ins import Site, printed, stand_in

# With these checks no collector is asked, which spares Ansible the packing of a second module.
PATHS_ONLY = "-e medic_checks=files.daemon_path"


def statuses(report):
    return {step["host"]: step["status"] for step in report["remediation"]["steps"]}


def with_section(kind, name, section, data):
    host = snapshot(kind, name)
    host["instances"][0]["sections"][section] = present(data)
    return host


@pytest.fixture(scope="module")
def repair(tmp_path_factory):
    """The canary is cured, and the next host fails."""
    site = Site(tmp_path_factory.mktemp("repair"))
    stand_in(site.folder, "ep1", "bad_execute", after_change=snapshot("healthy", "ep1"))
    stand_in(site.folder, "ep2", "bad_execute", status="failed")
    return site, site.playbook("remediate", f"{PATHS_ONLY} -e medic_batches=1 --diff")


def test_a_rollout_stops_at_a_failure_and_still_reports(repair):
    site, done = repair
    assert statuses(site.report()) == {"ep1": "done", "ep2": "failed", "ep3": "not_run"}
    assert list(site.calls("condor_repair")) == ["ep1", "ep2"]
    assert (done.returncode, "path_owner failed on ep2" in done.stdout) == (2, True)


def test_a_repair_audits_again_what_it_tried_and_says_how_to_undo_it(repair):
    site, done = repair
    audits = {node: len(calls) for node, calls in site.calls("condor_node_info").items()}
    assert audits == {"cm1": 1, "ep1": 2, "ep2": 2, "ep3": 1}
    assert "Fixed: files.daemon_path on ep1" in done.stdout
    assert f"medic_run_id={site.report()['run_id']}" in shlex.split(printed(done, "Undo"))


def test_an_export_is_written_whole_and_not_printed_at_any_verbosity(tmp_path):
    site = Site(tmp_path, {"ep1": "bad_execute"})
    stand_in(tmp_path, "ep1", "bad_execute", status="exported", dropin="REPORT_TO = whole-secret\n")
    # Only Ansible's ssh connection prints answers. This ssh runs its command here, and connects to nothing.
    (tmp_path / "ssh").write_text('#!/bin/bash\nexec sh -c "${@: -1}"\n')
    (tmp_path / "ssh").chmod(0o755)
    by_ssh = f"-e ansible_connection=ssh -e ansible_ssh_executable={tmp_path}/ssh"
    done = site.playbook("remediate", f"{PATHS_ONLY} {by_ssh} -e medic_config_mode=export --diff -vvvvv")
    assert "whole-secret" in (tmp_path / "reports/export/ep1/batch/medic.conf").read_text()
    assert ("SSH: EXEC" in done.stdout, "whole-secret" in done.stdout) == (True, False)


@pytest.fixture(scope="module")
def in_a_row(tmp_path_factory):
    """Four playbooks in one start of Ansible, which stops at the first that fails. Each has its own report folder."""
    run = {"id": "r1", "time": 1, "fixes": ["path_owner"], "changes": 1, "open": 1}
    run.update(removed=[], replaced=False, damaged=False)
    journal = {"runs": [], "entries": [], "reverted": []}
    hosts = {
        "cm1": with_section("manager", "cm1", "repairs", journal),
        "ep1": with_section("bad_execute", "ep1", "repairs", {**journal, "runs": [run]}),
    }
    site = Site(tmp_path_factory.mktemp("in_a_row"), hosts)
    playbooks = {name: {"medic_checks": "files.daemon_path"} for name in ("rollback", "agent", "bundle")}
    playbooks["pre_upgrade"] = {"medic_target_version": "25", "medic_fail_on": "never", "medic_checks": []}
    plays = [
        {"import_playbook": f"medic.htcondor.{name}", "vars": {"medic_report_dir": name, **variables}}
        for name, variables in playbooks.items()
    ]
    return site, site.own_playbook(*plays)


def test_a_rollback_goes_to_the_hosts_of_its_run(in_a_row):
    site, _ = in_a_row
    assert statuses(site.report("rollback")) == {"ep1": "done"}
    assert [call["run_id"] for call in site.calls("condor_rollback")["ep1"]] == ["r1"]


def test_the_agent_goes_to_the_hosts_with_a_startd(in_a_row):
    site, _ = in_a_row
    assert statuses(site.report("agent")) == {"ep1": "done"}
    (call,) = site.calls("condor_repair")["ep1"]
    assert call["steps"][0]["arguments"]["daemon"] == "STARTD"
    assert "__main__.py" in zipfile.ZipFile(io.BytesIO(base64.b64decode(call["payload"]["agent"]))).namelist()


def test_a_bundle_gives_the_findings_of_its_pool_again(in_a_row):
    site, _ = in_a_row
    assert ["bundle"] in [call["gather_subset"] for call in site.calls("condor_node_info")["ep1"]]
    (bundle,) = site.folder.glob("bundle/*.tar.gz")
    assert site.playbook("audit", f"{PATHS_ONLY} -e medic_source={bundle}").returncode == 2
    assert places(site.report()["findings"]) == places(site.report("bundle")["findings"]) != []


def test_a_blocked_upgrade_fails_whatever_medic_fail_on_says(in_a_row):
    site, done = in_a_row
    assert (done.returncode, site.report("pre_upgrade")["upgrade"]["verdict"]) == (2, "blocked")


def test_an_audit_from_the_collector_visits_only_the_servers(tmp_path):
    findings, now = audit({"ep1": "bad_execute"})["findings"], int(POOL["taken_at"])
    times = {"MedicTime": now, "MedicInterval": 300, "MyCurrentTime": now, "LastHeardFrom": now}
    ad = {"MyType": "Machine", "Machine": "ep1.pool.test", **agent_attributes.describe("batch", findings, []), **times}
    agents = present({"servers": ["cm1.pool.test"], "ads": [ad]})
    site = Site(tmp_path, {"gone": "down", "cm1": "manager", "ep1": "bad_execute"})
    stand_in(tmp_path, "cm1", "manager", pool={**POOL, "sections": {**POOL["sections"], "agents": agents}})
    done = site.playbook("audit", "-e medic_source=collector")
    assert (done.returncode, site.visited) == (2, ["cm1", "gone"])
    assert places(site.report()["findings"]) == [("ep1", "files.daemon_path")]
