"""The roles in a site's own play, as docs/running.md shows them."""

import pytest

from lab import faults


def play(role, **keywords):
    return {"hosts": "htcondor", "roles": [f"medic.htcondor.{role}"], **keywords}


def test_the_audit_role_finds_a_fault_and_fails_the_play(pool, medic):
    with faults.root_owned_execute(pool["ep1"]) as path:
        run = medic.play(play("audit"))
    (finding,) = run.problems()
    assert (finding["check"], finding["host"], finding["subject"]) == ("files.daemon_path", "ep1", path)
    assert {host["name"] for host in run.report["hosts"]} == set(pool.hosts)
    assert (run.rc, run.unknown()) == (2, [])


def test_the_pre_upgrade_role_takes_the_plays_variables_and_the_play_goes_on(pool, medic):
    afterwards = [{"ansible.builtin.debug": {"msg": "The site's next task"}}]
    run = medic.play(play("pre_upgrade", vars={"medic_target_version": "26.0"}, tasks=afterwards))
    verdicts = {host["name"]: host["verdict"] for host in run.report["upgrade"]["hosts"]}
    assert (run.rc, verdicts) == (0, dict.fromkeys(pool.hosts, "ready"))
    assert run.output.count("The site's next task") == len(pool.hosts)


@pytest.mark.parametrize(
    ("role", "keywords", "advice"), [("audit", {"serial": 1}, "serial"), ("repair", {}, "import_playbook")]
)
def test_a_role_that_cannot_work_there_stops_with_a_message(medic, role, keywords, advice):
    run = medic.play(play(role, gather_facts=False, **keywords))
    assert run.rc != 0 and advice in run.output
    assert not (run.report_dir / "report.json").exists()


def test_an_imported_playbook_repairs(pool, medic):
    ep1 = pool["ep1"]
    with faults.root_owned_execute(ep1) as path:
        run = medic.play({"import_playbook": "medic.htcondor.remediate"}, limit="ep1", medic_checks="files.*")
        owner = ep1.run(f"stat -c %U {path}; rm -rf /var/lib/htcondor-medic").text
    assert (run.rc, owner) == (0, "condor")
