import json
import os
import re
import subprocess
from contextlib import contextmanager

import pytest

from lab import faults, wait_until

HISTORY = "/var/log/condor/old_history"
DROPIN = "/etc/condor/config.d/zzz-htcondor-medic.conf"
BY_UDP = "UPDATE_COLLECTOR_WITH_TCP = False"
SUDOERS = "/etc/sudoers.d/zz-test"


def paste(pool, medic, command):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("ANSIBLE_")}
    done = subprocess.run(
        pool.command(["sh", "-c", command.replace("ansible-playbook", medic.program, 1)], medic.folder),
        env={**inherited, **medic.environment},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=400,
    )
    print(f"$ {command}\n{done.stdout}{done.stderr}")
    return done.stdout


@contextmanager
def sudoers(host, rule):
    host.write(SUDOERS, f"{rule}\n", mode="440")
    try:
        yield
    finally:
        host.run(f"rm {SUDOERS}")


def test_a_pasted_command_changes_only_what_its_entry_shows(pool, medic, tmp_path):
    ep1, ep2 = pool["ep1"], pool["ep2"]
    (tmp_path / "site.json").write_text(json.dumps({"medic_checks": "files.*"}))
    ep1.run(f"install -m 644 /dev/null {HISTORY}")
    with (
        ep1.configured(f"STARTD_HISTORY = {HISTORY}", reconfig=False),
        faults.root_owned_execute(ep1) as execute,
        faults.root_owned_execute(ep2),
    ):
        run = medic(
            "audit",
            arguments=["-e", f"@{tmp_path}/site.json", "-e", "ansible_become_password=hunter2-of-the-site"],
            medic_waivers=[{"host": "ep[2-4]", "reason": "it's {{ '{{' }} retiring"}],
        )
        assert "hunter2" not in run.output + "".join(path.read_text() for path in run.report_dir.iterdir())
        assert "Give it again: ansible_become_password" in run.output
        (finding,) = run.findings(host="ep1", subject=execute)
        assert f"Fix: {finding['fix']['command']}\n" in run.output
        # Even without its --limit, the command spares what the audit spared.
        output = paste(pool, medic, re.sub(r"--limit \S+", "", finding["fix"]["command"]))
        assert "WAIVED  ep2" in output
        assert ep1.run(f"stat -c %U {execute} {HISTORY}").lines == ["condor", "root"]
        assert ep2.run(f"stat -c %U {execute}").text == "root"
    ep1.run(f"rm {HISTORY}")


def test_pasted_commands_keep_to_export_and_to_maintenance(pool, medic):
    def printed(label, output):
        return re.search(rf"{label}: (ansible-playbook .*)", output)[1]

    def has_dropin():
        return [name for name in ("ep1", "ep2") if pool[name].exists(DROPIN)]

    options = {"medic_checks": "collector.udp_updates", "medic_maintenance": "ep[2-4]"}
    with pool["ep1"].configured(BY_UDP), pool["ep2"].configured(BY_UDP):
        asking = "condor_config_val -startd UPDATE_COLLECTOR_WITH_TCP"
        wait_until(lambda: {pool[name].run(asking).text for name in ("ep1", "ep2")} == {"False"}, what="the reconfig")
        run = medic("audit", medic_config_mode="export", **options)
        paste(pool, medic, printed("Fix", run.output))
        assert (set(os.listdir(run.report_dir / "export")), has_dropin()) == ({"ep1", "site.patch"}, [])

        planned = medic("remediate", check=True, **options)
        applied = paste(pool, medic, printed("Apply exactly this", planned.output))
        assert has_dropin() == ["ep1"]
        paste(pool, medic, printed("Undo", applied))
        assert has_dropin() == []


@pytest.fixture
def nightly(medic, tmp_path):
    def run(**variables):
        return medic(
            "audit",
            ansible_user="admin",
            medic_report_dir=tmp_path / "reports",
            medic_baseline=tmp_path / "reports/report.json",
            medic_fail_only_new=True,
            **variables,
        )

    return run


def test_a_nightly_audit_announces_a_new_fault_and_its_own_blindness(pool, medic, nightly, tmp_path):
    folder = tmp_path / "reports"
    assert nightly().rc == 0
    with faults.root_owned_execute(pool["ep1"]):
        medic("audit", medic_report_dir=folder, medic_checks="files.*")
        medic("audit", medic_report_dir=folder, limit="ep2")
        alert = 'htcondor_medic_host_findings{playbook="audit",host="ep1",severity="critical"} 1'
        assert alert in (folder / "htcondor_medic.prom").read_text()
        second = nightly()
        assert (second.rc, [found["status"] for found in second.problems(host="ep1")]) == (2, ["new"])

    with sudoers(pool["ep1"], "Defaults requiretty"), sudoers(pool["ep2"], "admin ALL=(ALL) !ALL"):
        blind = nightly()
    reasons = {host["name"]: host.get("why_not_root", "") for host in blind.report["hosts"]}
    assert "requiretty" in reasons["ep1"] and "sudo failed" in reasons["ep2"] and not reasons["cm"]
    assert "ep1: Audited without root: sudo failed: it wants a terminal" in blind.output
    assert (blind.rc, blind.report["counts"]["new"]) == (2, 0)
    assert {host for spot in blind.report["blind"] for host in spot["hosts"]} == {"ep1", "ep2"}
    assert nightly().rc == 0


def test_a_host_that_cannot_be_reached_fails_the_run(pool, medic, tmp_path):
    inventory = json.loads(pool.inventory.read_text())
    # Nothing listens on that port of the lab's host.
    inventory["htcondor"]["hosts"]["ep2"]["ansible_port"] = 9
    (tmp_path / "hosts.json").write_text(json.dumps(inventory))
    options = {"inventory": tmp_path / "hosts.json", "medic_checks": "node.unreachable"}
    run = medic("audit", **options)
    assert (run.rc, "ep2 could not be judged at all" in run.output) == (2, True)
    assert medic("audit", medic_maintenance="ep[2-4]", **options).rc == 0
