"""A fix that is in force is reported as fixed, whoever made it and whatever became of the connection."""

import json

import pytest

from lab import faults

# Stands in for the node's Python. It runs the repair, and then does what the test asks for.
INTERPRETER = """#!/bin/sh
program=$(cat)
case "$program" in *condor_repair*) printf %s "$program" | python3 >/dev/null; {then} ;; esac
printf %s "$program" | python3
"""


def results(run):
    return {(finding["host"], finding["result"]) for finding in run.report["remediation"]["findings"]}


@pytest.mark.parametrize(
    ("then", "status"), [("true", "unchanged"), ("exit 255", "failed")], ids=["another run was first", "no result"]
)
def test_a_change_that_this_run_did_not_see_end(pool, medic, then, status):
    pool["ep1"].write("/opt/python", INTERPRETER.format(then=then), mode="755")
    with faults.root_owned_execute(pool["ep1"]):
        run = medic("remediate", limit="ep1", medic_checks="files.*", ansible_python_interpreter="/opt/python")
    pool["ep1"].run("rm /opt/python")
    assert [step["status"] for step in run.report["remediation"]["steps"]] == [status]
    assert results(run) == {("ep1", "fixed")} and not run.problems()


def test_one_machine_under_two_names(pool, medic, tmp_path):
    inventory = json.loads(pool.inventory.read_text())
    hosts = inventory["htcondor"]["hosts"]
    hosts["alias"] = {"ansible_host": "ep1", **hosts["ep1"]}
    (tmp_path / "hosts.json").write_text(json.dumps(inventory))
    options = {"inventory": tmp_path / "hosts.json", "limit": "ep1,alias", "medic_checks": "files.*"}
    with faults.root_owned_execute(pool["ep1"]):
        run = medic("remediate", medic_batches="2", **options)
    assert run.rc == 0 and results(run) == {("ep1", "fixed"), ("alias", "fixed")}


def test_two_runs_at_once(pool, medic):
    options = {"limit": "ep1", "medic_checks": "files.*"}
    with faults.root_owned_execute(pool["ep1"]), medic.started("remediate", **options) as other:
        runs = [medic("remediate", **options), other.finish()]
    assert [run.rc for run in runs] == [0, 0] and results(runs[0]) | results(runs[1]) == {("ep1", "fixed")}
