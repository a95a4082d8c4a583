"""What a person sees of a run, through the callback and the command htcondor-medic."""

import re
import shlex
import sys

import pytest
from ansible_collections.medic.htcondor.plugins.plugin_utils.command import main as command
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.awx import pieces
from reporting import ROOT
from stand_ins import Site

PATHS_ONLY = "-e medic_checks=files.daemon_path"
CALLBACK = "ANSIBLE_STDOUT_CALLBACK=medic.htcondor.report"
MIXED = {"cm1": "manager", "ep1": "healthy", "ep2": "bad_execute"}


def failed_hosts(done):
    return re.findall(r"(?m)^(\S+) +: ok=.* failed=[1-9]", done.stdout)


def medic(site, arguments, environment=""):
    program = f"from {command.__name__} import main; main()"
    python = f"{environment} PYTHONPATH={ROOT}/collections {sys.executable} -W ignore"
    return site.shell(f"{python} -c {shlex.quote(program)} {arguments}")


def lines_of(done):
    return [line for line in done.stdout.splitlines() if not re.search(r"DSA is deprecated|import \($", line)]


def test_the_host_with_the_finding_fails_and_dash_v_gives_the_usual_output(tmp_path):
    done = Site(tmp_path, MIXED).shell(f"{CALLBACK} ansible-playbook -v -i hosts.json {ROOT}/audit.yml {PATHS_ONLY}")
    assert (done.returncode, failed_hosts(done), "TASK [" in done.stdout) == (2, ["ep2"], True)


@pytest.mark.parametrize("gate", ["role", "playbook"])
def test_one_hosts_finding_stops_a_sites_playbook_for_every_host(tmp_path, gate):
    next_task = {"ansible.builtin.debug": {"msg": "The site's next task"}}
    play = {"hosts": "all", "gather_facts": False, "tasks": [next_task]}
    first = {**play, "roles": ["medic.htcondor.audit"]} if gate == "role" else {"import_playbook": f"{ROOT}/audit.yml"}
    done = Site(tmp_path, MIXED).own_playbook(first, play)
    assert (done.returncode, failed_hosts(done), "next task" in done.stdout) == (2, ["ep2"], False)


def test_the_command_prints_the_report_alone_and_commands_like_its_own(tmp_path):
    site = Site(tmp_path, MIXED)
    done = medic(site, f"audit -i hosts.json {PATHS_ONLY}")
    assert done.returncode == 2 and not re.search("PLAY|TASK|fatal|WARNING]", done.stdout)
    assert done.stdout.splitlines()[-1].startswith("CRITICAL: 3 hosts")
    assert f"Fix: htcondor-medic remediate -i {tmp_path}/hosts.json --limit ep2 " in done.stdout


@pytest.mark.parametrize(("forks", "status", "shown"), [("7", 2, "CRITICAL: 3 hosts"), ("many", 5, "DEFAULT_FORKS")])
def test_the_command_takes_an_ansible_cfg_as_ansible_does(tmp_path, forks, status, shown):
    site = Site(tmp_path, MIXED)
    (tmp_path / "own.cfg").write_text(f"[defaults]\r\n# Jürgen\r\nforks = {forks}\r\n", encoding="latin-1")
    done = medic(site, f"audit -i hosts.json {PATHS_ONLY}", "ANSIBLE_CONFIG=own.cfg")
    assert (done.returncode, shown in done.stdout, "Traceback" in done.stdout) == (status, True, False)


def test_a_terminal_shows_progress_and_is_left_clean(tmp_path):
    site = Site(tmp_path, {"cm1": "manager", "ep1": "healthy"})
    audit = f"ansible-playbook -i hosts.json {ROOT}/audit.yml {PATHS_ONLY}"
    done = site.shell(f"{CALLBACK} script --quiet --return --command {shlex.quote(audit)} /dev/null")
    assert done.returncode == 0 and "Inspect each host: 1 of 2 hosts" in done.stdout
    assert done.stdout.splitlines()[-1].startswith("HEALTHY: 2 hosts")


def test_a_mistake_is_one_line_and_ansibles_own_error_is_whole(tmp_path):
    site = Site(tmp_path, MIXED)
    mistake = medic(site, "audit -i hosts.json -e medic_fail_on=warnings")
    assert mistake.returncode == 2 and lines_of(mistake)[-1].startswith("ERROR: medic_fail_on")
    assert "fatal" not in mistake.stdout
    broken = medic(site, f"audit -i hosts.json {PATHS_ONLY} -e ansible_connection=no_such_plugin")
    assert broken.returncode == 2 and "no_such_plugin" in broken.stdout and "fatal: [" in broken.stdout


@pytest.mark.parametrize(
    ("typed", "variable"),
    [
        ("41.0", '{"medic_job": "41.0"}'),
        ("-i hosts -K 41", '{"medic_job": "41"}'),
        ("--limit=ap1 -vv ap1:41.0 --check", '{"medic_job": "ap1:41.0"}'),
        ("-uadmin ap.example.org#41.0#1799000000", '{"medic_job": "ap.example.org#41.0#1799000000"}'),
        ("-bi hosts ep3", '{"medic_machine": "ep3"}'),
        ("198.18.0.13", '{"medic_machine": "198.18.0.13"}'),
    ],
)
def test_why_takes_a_job_or_a_machine_among_ansibles_options(typed, variable):
    operands, options = command.split_words(typed.split())
    argv, _ = command.invocation("why", operands, options)
    assert (len(operands), argv[-1]) == (1, variable)


@pytest.mark.parametrize(("inventory", "is_local"), [("# Nothing yet\n\n", True), ("ep1\n", False), (None, False)])
def test_only_an_inventory_without_hosts_gives_way_to_the_local_host(tmp_path, inventory, is_local):
    """One that is named and missing is a mistake, and repairing this host in its place would be another."""
    (tmp_path / "ansible.cfg").write_text("[defaults]\ninventory = hosts\n[ssh_connection]\npipelining = false\n")
    if inventory:
        (tmp_path / "hosts").write_text(inventory)
    program = f"from {command.__name__} import invocation; print(invocation('remediate', [], []))"
    done = Site(tmp_path, {}).shell(
        f"unset ANSIBLE_PIPELINING; PYTHONPATH={ROOT}/collections {sys.executable} -c {shlex.quote(program)}"
    )
    assert ("'-c', 'local'" in done.stdout) == is_local
    assert (f"'ANSIBLE_PYTHON_INTERPRETER': '{sys.executable}'" in done.stdout) == is_local
    assert "ANSIBLE_FORKS" in done.stdout and "ANSIBLE_PIPELINING" not in done.stdout


def test_the_command_has_every_playbook():
    playbooks = {path.stem for path in ROOT.glob("*.yml") if (ROOT / "playbooks" / path.name).exists()}
    assert playbooks <= {name.replace("-", "_") for name in command.PLAYBOOKS}


@pytest.mark.parametrize(
    ("typed", "status", "shown"),
    [
        ("", 0, "pre-upgrade"),
        ("why --help", 0, "htcondor-medic why ep3"),
        ("checks", 0, "router."),
        ("checks Files.Daemon_Path", 0, "docs/checks.md#filesdaemon_path"),
        ("checks files.demon_path", 2, "'files.daemon_path'"),
        ("variables fail_on", 0, "Default: critical"),
        ("audti", 2, "invalid choice"),
        ("remediate ep1", 2, "cannot use 'ep1'"),
    ],
)
def test_the_command_explains_itself(monkeypatch, capsys, typed, status, shown):
    monkeypatch.setattr(sys, "argv", ["htcondor-medic", *typed.split()])
    monkeypatch.setattr(command.signal, "signal", lambda *_: None)
    with pytest.raises(SystemExit) as ended:
        sys.exit(command.main() or 0)
    assert (ended.value.code, shown in "".join(capsys.readouterr())) == (status, True)


def test_a_report_goes_out_in_pieces_that_awx_shows_whole():
    lines = [f"line {number} " * (number % 9) for number in range(400)]
    assert "".join(pieces(lines)) == "".join(f"{line}\n" for line in lines)
    assert max(len(piece.replace("\n", "\r\n")) for piece in pieces(lines)) < 1000
