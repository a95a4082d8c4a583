"""The commands that people type, and those that the reports print."""

import json
import re
import shlex

import pytest
from ansible.parsing.dataloader import DataLoader
from ansible.parsing.vault import VaultLib, VaultSecret
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.fix_commands import (
    assignment,
    chosen_findings,
    entry_command,
)
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.host_patterns import HostPatterns
from reporting import EXECUTE, ROOT, audit, finding, make_run
from stand_ins import HOSTS, Site, printed


def test_a_command_repeats_the_safeguards_and_no_secret(tmp_path):
    site = Site(tmp_path, {**HOSTS, "ep4": "bad_execute", "ep5": "bad_execute"})
    (tmp_path / "key").write_text("vault-key-of-the-site\n")
    variables = "medic_config_mode: export\nmedic_source: nodes\ndb_password: in-the-vault\n"
    (tmp_path / "site.yml").write_bytes(VaultLib().encrypt(variables, VaultSecret(b"vault-key-of-the-site")))
    audited = site.playbook(
        "audit",
        "--limit cm1,ep1,ep2,ep3 --vault-id site@key -e @site.yml -u admin "
        "-e ansible_become_password=typed-secret -e resting=ep2 -e 'medic_maintenance={{resting}}' "
        """-e '{"medic_waivers": [{"host": "ep[0,3]", "reason": "{%raw%}{{ old }}{%endraw%}"}]}' """
        "--ssh-extra-args='-o ProxyCommand=\"sshpass -p proxy-secret ssh gate\"'",
    )
    everything = audited.stdout + "".join(path.read_text() for path in (tmp_path / "reports").iterdir())
    assert not re.search("typed-secret|proxy-secret|in-the-vault|vault-key", everything)
    assert "Give it again: ansible_become_password, resting and --ssh-extra-args." in audited.stdout
    command = printed(audited, "Fix")
    assert {"site@key", f"@{tmp_path}/site.yml", "admin", "medic_maintenance=ep2"} <= set(shlex.split(command))

    # Widened to the hosts in maintenance and waived, it spares them. It says what else it leaves out.
    chosen = ",".join(finding(host, EXECUTE)["id"] for host in ("ep1", "ep2", "ep3"))
    planned = site.shell(f"{command.replace(' --limit ep1', '')} -e medic_findings={chosen} --check")
    assert [step["host"] for step in site.report()["remediation"]["steps"]] == ["ep1"]
    assert "files.daemon_path on ep4, ep5: it is not among the findings in medic_findings" in planned.stdout


@pytest.mark.parametrize("reason", ["it's {{ 6 * 7 }}", "\U0001f527 $(id)"])
def test_ansible_reads_a_repeated_value_back(reason):
    waivers = [{"check": ["*"], "subject": ["12.10", "yes"], "reason": reason}]
    assert DataLoader().load(assignment("medic_waivers", waivers)) == {"medic_waivers": waivers}


def test_a_list_that_ansible_cut_at_a_space_is_refused(tmp_path):
    done = Site(tmp_path).playbook("remediate", "-e 'medic_maintenance=ep1, ep2'")
    assert (done.returncode, "has dropped the rest" in done.stdout) == (2, True)


def test_a_command_for_hundreds_of_hosts_names_exactly_those():
    every = [f"ep{number:03}.example.org" for number in range(900)]
    sick = [name for number, name in enumerate(every) if number % 7]
    report = audit({}, [finding(name, fix_on=name) for name in sick], source="saved")
    words = shlex.split(entry_command(report["findings"]))
    (hosts,) = (word.removeprefix("medic_hosts=") for word in words if word.startswith("medic_hosts="))
    assert HostPatterns({"all": every}).resolve("medic_hosts", hosts) == sick


@pytest.mark.parametrize("hosts", [["ep1"], ["ep1", "ep2"]])
def test_a_command_leaves_other_faults_with_the_same_fix_alone(hosts):
    faults = [finding(host, path, fix_on=host) for host in ("ep1", "ep2") for path in ("/shown", "/other")]
    findings = audit({"ep1": "healthy", "ep2": "healthy"}, faults)["findings"]
    entry = [found for found in findings if found["subject"] == "/shown" and found["host"] in hosts]
    ids = re.search(r"medic_findings=(\S+)", entry_command(entry))[1]
    assert chosen_findings(make_run(hosts, findings=ids), findings) == entry


def test_a_report_of_the_first_release_is_merged_and_compared_with(tmp_path):
    old = ROOT / "tests/formats/report-1.json"
    done = Site(tmp_path).shell(f"ansible-playbook {ROOT}/merge.yml -e medic_reports={old} -e medic_baseline={old}")
    findings = json.loads((tmp_path / "reports/report.json").read_text())["findings"]
    expected = [(found["id"], "ongoing") for found in json.loads(old.read_text())["findings"]]
    assert [(found["id"], found["status"]) for found in findings] == expected
    assert "Fix: ansible-playbook" in done.stdout
