import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.unopened_files import unopened_in
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.schedd_loads import handlers_between
from made_up_hosts import NOW, host, present

OUTPUT = "Error from slot1_2@ep1.pool.test: Failed to open '/srv/work/out' as standard output: {} (errno 2)"


def test_a_schedds_work_is_counted_once_and_since_the_first_reading(recorded):
    first = recorded("jobs/schedd_statistics.json")
    assert [handler["name"] for handler in handlers_between({}, first)][:2] == ["DCSocket", "DCCommand_DC_CONFIG_VAL"]
    later = {**first, "DCTimer_PeriodicExpr": 2, "DCTimer_PeriodicExprRuntime": 0.1}
    assert [each for each in handlers_between(first, later) if each["seconds"]] == [
        {"name": "DCTimer_PeriodicExpr", "seconds": 0.1, "calls": 2}
    ]


def test_connections_are_laid_to_the_commonest_command(recorded):
    looping = {**recorded("jobs/schedd_statistics.json"), "DCCommand_QUERY_JOB_ADS": 900}
    assert handlers_between({}, looping)[-1]["name"] == "DCCommand_QUERY_JOB_ADS"


def test_an_output_needs_only_its_folder():
    assert list(unopened_in(OUTPUT.format("No such file or directory"))) == [("/srv/work", False, False)]
    assert not list(unopened_in(OUTPUT.format("Disk quota exceeded")))


@pytest.mark.parametrize(
    ("change", "changed_on_ap", "on_node", "expected"),
    [
        ({"is_initial_dir": True}, None, "", [("FILESYSTEM_DOMAIN", "warning")]),
        ({"is_initial_dir": True, "count": 1}, None, "", [("FILESYSTEM_DOMAIN", "info")]),
        ({}, NOW - 99, "", [("FILESYSTEM_DOMAIN", "warning")]),
        ({}, NOW + 5, "", []),
        ({}, None, "", []),
        ({"denied": True}, None, "", []),
        ({"denied": True, "uid": ("pool.test", "other.test")}, None, "", [("UID_DOMAIN", "warning")]),
        ({"denied": True, "uid": ("lab", "LAB")}, None, "", [("UID_DOMAIN", "warning")]),
        ({"denied": True, "uid": ("lab", "LAB")}, None, "TRUST_UID_DOMAIN = true", []),
    ],
)
def test_a_domain_is_blamed_only_where_it_is_the_cause(run_checks, change, changed_on_ap, on_node, expected):
    own, theirs = change.get("uid", ("pool.test", "pool.test"))
    path = {
        "schedd": "ap.pool.test",
        "access_point": {"machine": "ap.pool.test", "uid": own, "file_system": "pool.test"},
        "node": {"machine": "ep1.pool.test", "uid": theirs, "file_system": "pool.test"},
        "path": "/srv/work",
        "is_initial_dir": False,
        "denied": False,
        "reason": "",
        "causes": [],
        "owners": ["alice"],
        "count": 29,
        "jobs": ["1.0"],
        "until": NOW,
        **change,
    }
    changed = {"/srv/work": changed_on_ap} if changed_on_ap else {}
    hosts = {"ap": host("", "MASTER SCHEDD", "ap", paths_nodes_lack={"changed": changed}), "ep1": host(on_node)}
    pool = {"taken_at": NOW, "sections": present(unopened_paths={"paths": [path]})}
    judgement = run_checks("job.wrong_domain", hosts, pool)
    assert not judgement.unknown
    assert [(finding["subject"], finding["severity"]) for finding in judgement.findings] == expected
