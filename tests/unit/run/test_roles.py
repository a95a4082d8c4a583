"""The roles and playbooks in a site's own playbook, as docs/running.md gives them."""

import shlex

import pytest
from stand_ins import Site

ALL = {"hosts": "all", "gather_facts": False}
AUDIT, PRE_UPGRADE = "medic.htcondor.audit", "medic.htcondor.pre_upgrade"
# Each as a role, the keywords of its play, the role's condition, and a part of the message.
REFUSALS = [
    (AUDIT, {"serial": 2}, True, "without serial"),
    (PRE_UPGRADE, {"serial": 1}, True, "without serial"),
    (AUDIT, {"strategy": "free"}, True, "strategy: linear"),
    (AUDIT, {}, "inventory_hostname != 'a3'", "keeps it from a3"),
    (AUDIT, {}, "inventory_hostname != 'b4'", "keeps it from b4"),
    (PRE_UPGRADE, {}, True, "medic_target_version"),
    ("medic.htcondor.repair", {}, True, "import_playbook: medic.htcondor.remediate"),
    ("medic.htcondor.agent", {}, True, "import_playbook: medic.htcondor.agent"),
    ("medic.htcondor.bundle", {}, True, "import_playbook: medic.htcondor.bundle"),
    ("medic.htcondor.why", {}, True, "import_playbook: medic.htcondor.why"),
]


@pytest.fixture(scope="module")
def own_plays(tmp_path_factory):
    """A role that passes, an imported playbook, and a role that fails."""
    site = Site(tmp_path_factory.mktemp("site"))
    afterwards = {"name": "The site's own task", "ansible.builtin.debug": {"msg": "after the role"}}
    done = site.own_playbook(
        {**ALL, "hosts": "cm1", "roles": [AUDIT], "vars": {"medic_report_dir": "first"}, "tasks": [afterwards]},
        {"import_playbook": "medic.htcondor.remediate", "vars": {"medic_hosts": "ep3", "medic_fail_on": "never"}},
        {**ALL, "roles": [AUDIT], "vars": {"medic_maintenance": "ep[2-3]", "medic_report_dir": "last"}},
    )
    return site, done


def test_a_role_judges_the_hosts_of_its_play_and_lets_the_play_go_on(own_plays):
    site, done = own_plays
    assert [host["name"] for host in site.report("first")["hosts"]] == ["cm1"]
    assert "after the role" in done.stdout


def test_a_playbook_is_imported_with_variables(own_plays):
    site, _ = own_plays
    assert [(step["host"], step["status"]) for step in site.report()["remediation"]["steps"]] == [("ep3", "done")]


def test_the_audit_role_fails_for_its_findings(own_plays):
    site, done = own_plays
    assert (done.returncode, "The audit has 1 finding" in done.stdout) == (2, True)
    (fix,) = (finding["fix"] for finding in site.report("last")["findings"] if finding["fix"])
    assert f"Fix: {fix['command']}" in done.stdout
    assert "medic_maintenance=ep[2-3]" in shlex.split(fix["command"])


def test_the_upgrade_role_gives_its_verdict(tmp_path):
    site = Site(tmp_path)
    variables = {"medic_target_version": "25", "medic_checks": []}
    done = site.own_playbook({**ALL, "hosts": "cm1,ep1", "roles": [PRE_UPGRADE], "vars": variables})
    assert (done.returncode, site.report()["upgrade"]["verdict"], site.visited) == (2, "blocked", ["cm1", "ep1"])


@pytest.fixture(scope="module")
def refusals(tmp_path_factory):
    """Ansible starts once: each play rescues its failure, and prints its number with the message."""
    # Each play has hosts of its own, since under serial Ansible does not rescue those of the later batches.
    hosts = {f"{letter}{number}": "down" for number in range(len(REFUSALS) + 1) for letter in "abc"}
    site = Site(tmp_path_factory.mktemp("refusals"), hosts)
    plays = []
    for number, (role, keywords, condition, _) in enumerate(REFUSALS):
        use = {"ansible.builtin.import_role": {"name": role}, "when": condition}
        tell = {"ansible.builtin.debug": {"msg": f"play {number} failed: {{{{ ansible_failed_result.msg }}}}"}}
        plays.append({**ALL, "hosts": f"?{number}", **keywords, "tasks": [{"block": [use], "rescue": [tell]}]})
    return site, site.own_playbook(*plays, {**ALL, "hosts": f"?{len(REFUSALS)}", "roles": [AUDIT], "serial": 2})


@pytest.mark.parametrize("number", range(len(REFUSALS)))
def test_a_role_that_cannot_work_there_fails_and_says_why(refusals, number):
    _, done = refusals
    assert any(REFUSALS[number][-1] in line for line in done.stdout.splitlines() if f"play {number} failed:" in line)


def test_a_refusal_fails_the_run_and_touches_no_node(refusals):
    site, done = refusals
    assert (done.returncode, site.visited) == (2, [])
