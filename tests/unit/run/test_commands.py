"""The real ansible-playbook, as it is typed and as a site's own play uses it. Recorded snapshots stand in for nodes."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from ansible.parsing.dataloader import DataLoader
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.fix_commands import (
    assignment,
    chosen_findings,
    entry_command,
)
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.host_patterns import HostPatterns
from reporting import CHECKS, EXECUTE, ROOT, audit, finding, make_run, stand_in

HOSTS = {"cm1": "manager", "ep1": "bad_execute", "ep2": "bad_execute", "ep3": "bad_execute"}


@pytest.fixture
def shell(tmp_path):
    nodes = {name: stand_in(tmp_path, name, kind) for name, kind in HOSTS.items()}
    (tmp_path / "hosts.json").write_text(json.dumps({"all": {"hosts": nodes, "vars": {"medic_checks": CHECKS}}}))
    environment = {
        **{name: value for name, value in os.environ.items() if not name.startswith("ANSIBLE_")},
        "PATH": f"{Path(os.environ.get('MEDIC_TEST_ANSIBLE', sys.executable)).parent}:/usr/bin:/bin",
        "ANSIBLE_COLLECTIONS_PATH": str(ROOT / "collections"),
    }

    def run(command):
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        done = subprocess.run(["bash", "-c", command], cwd=tmp_path, env=environment, text=True, timeout=300, **streams)
        print(done.stdout)
        return done

    return run


def printed(done, label):
    (command,) = re.findall(rf"{label}: (ansible-playbook .*)", done.stdout)
    return command


def test_a_command_repeats_the_safeguards_and_no_secret(shell, tmp_path):
    (tmp_path / "key").write_text("vault-key-of-the-site\n")
    (tmp_path / "site.yml").write_text("medic_config_mode: export\nmedic_source: nodes\ndb_password: in-the-vault\n")
    shell("ansible-vault encrypt --vault-password-file key site.yml")
    audited = shell(
        f"ansible-playbook -i hosts.json {ROOT}/audit.yml --vault-id site@key -e @site.yml -u admin "
        "-e ansible_become_password=typed-secret -e resting=ep2 -e 'medic_maintenance={{resting}}' "
        """-e '{"medic_waivers": [{"host": "ep[3-5]", "reason": "{%raw%}{{ old }}{%endraw%}"}]}' """
        "--ssh-extra-args='-o ProxyCommand=\"sshpass -p proxy-secret ssh gate\"'"
    )
    everything = audited.stdout + "".join(path.read_text() for path in (tmp_path / "reports").iterdir())
    assert not re.search("typed-secret|proxy-secret|in-the-vault|vault-key", everything)
    assert "Give it again: ansible_become_password, resting and --ssh-extra-args." in audited.stdout
    command = printed(audited, "Fix")
    assert {"site@key", f"@{tmp_path}/site.yml", "admin", "medic_maintenance=ep2"} <= set(shlex.split(command))

    # The stand-ins cannot be changed, but the run shows what it would spare.
    shell(re.sub(r" --limit ep1| -e medic_findings=\w+", "", command) + " --check")
    report = json.loads((tmp_path / "reports/report.json").read_text())
    assert [step["host"] for step in report["remediation"]["steps"]] == ["ep1"]


@pytest.mark.parametrize("reason", ["it's {{ 6 * 7 }}", "\U0001f527 $(id)"])
def test_ansible_reads_a_repeated_value_back(reason):
    waivers = [{"check": ["*"], "subject": ["12.10", "yes"], "reason": reason}]
    assert DataLoader().load(assignment("medic_waivers", waivers)) == {"medic_waivers": waivers}


def test_a_run_says_what_medic_findings_left_out(shell):
    chosen = finding("ep1", EXECUTE)["id"]
    done = shell(f"ansible-playbook -i hosts.json {ROOT}/remediate.yml --check -e medic_findings={chosen}")
    assert "files.daemon_path on ep2, ep3: it is not among the findings in medic_findings" in done.stdout


def test_a_list_that_ansible_cut_at_a_space_is_refused(shell):
    done = shell(f"ansible-playbook -i hosts.json {ROOT}/remediate.yml -e 'medic_maintenance=ep1, ep2'")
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


def test_a_report_of_the_first_release_is_merged_and_compared_with(shell, tmp_path):
    old = ROOT / "tests/formats/report-1.json"
    done = shell(f"ansible-playbook {ROOT}/merge.yml -e medic_reports={old} -e medic_baseline={old}")
    findings = json.loads((tmp_path / "reports/report.json").read_text())["findings"]
    expected = [(found["id"], "ongoing") for found in json.loads(old.read_text())["findings"]]
    assert [(found["id"], found["status"]) for found in findings] == expected
    assert "Fix: ansible-playbook" in done.stdout


def own_play(shell, tmp_path, **play):
    (tmp_path / "site.yml").write_text(json.dumps([{"hosts": "all", "gather_facts": False, **play}]))
    return shell("ansible-playbook -i hosts.json site.yml")


def test_the_audit_role_works_in_a_sites_own_play(shell, tmp_path):
    done = own_play(shell, tmp_path, roles=["medic.htcondor.audit"], vars={"medic_maintenance": "ep[2-3]"})
    assert (done.returncode, "The audit has 1 finding" in done.stdout) == (2, True)
    assert "medic_maintenance=ep[2-3]" in shlex.split(printed(done, "Fix"))


@pytest.mark.parametrize(
    ("play", "message"),
    [
        ({"roles": ["medic.htcondor.audit"], "serial": 2}, "without serial"),
        ({"roles": ["medic.htcondor.pre_upgrade"], "serial": 1}, "without serial"),
        ({"roles": ["medic.htcondor.audit"], "strategy": "free"}, "strategy: linear"),
        ({"roles": [{"role": "medic.htcondor.audit", "when": "inventory_hostname != 'cm1'"}]}, "keeps it from cm1"),
        ({"roles": [{"role": "medic.htcondor.audit", "when": "inventory_hostname != 'ep2'"}]}, "keeps it from ep2"),
        ({"roles": ["medic.htcondor.repair"]}, "import_playbook: medic.htcondor.remediate"),
        ({"roles": ["medic.htcondor.agent"]}, "import_playbook: medic.htcondor.agent"),
        ({"roles": ["medic.htcondor.bundle"]}, "import_playbook: medic.htcondor.bundle"),
    ],
)
def test_a_role_that_cannot_work_there_says_so_and_touches_no_node(shell, tmp_path, play, message):
    done = own_play(shell, tmp_path, **play)
    assert (done.returncode, message in done.stdout, list(tmp_path.glob("*.visited"))) == (2, True, [])
