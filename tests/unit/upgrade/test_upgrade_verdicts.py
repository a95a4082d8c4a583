import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.checks import catalogue
from ansible_collections.medic.htcondor.plugins.module_utils.checks.views import Fleet, Host
from ansible_collections.medic.htcondor.plugins.module_utils.model.snapshot import host_document, unreached_host
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.content import build_report
from ansible_collections.medic.htcondor.plugins.plugin_utils.run import variables
from ansible_collections.medic.htcondor.plugins.plugin_utils.upgrade.chapter import chapters
from ansible_collections.medic.htcondor.plugins.plugin_utils.upgrade.verdicts import assess


@pytest.fixture(autouse=True)
def checks_that_the_snapshots_can_feed(monkeypatch, without_newer_rules):
    checks = {check.id: check for check in without_newer_rules(catalogue.all_checks().values())}
    monkeypatch.setattr(catalogue, "all_checks", lambda: checks)


def verdict_on(hosts, maintenance=(), asleep=(), **given):
    settings = {name.removeprefix("medic_"): variables.read(name, None) for name in variables.declared()}
    settings.update({"target_version": 25, "checks": ["upgrade.*", "files.daemon_path"], **given})
    run = {
        "run_id": "test",
        "started_at": 0,
        "playbook": "pre_upgrade",
        "source": "nodes",
        "settings": settings,
        "hosts": list(hosts),
        "inventory": list(hosts),
        "partial": False,
        "maintenance": list(maintenance),
        "inventory_arguments": [],
    }
    fleet = Fleet([Host(name, snapshot) for name, snapshot in hosts.items()], None, run["inventory"])
    report = build_report(run, fleet)
    report["upgrade"] = assess(report, fleet, run, asleep)
    text = "\n".join(line for chapter in chapters(report) for line in (chapter["title"], *chapter["lines"]))
    return report["upgrade"], text


@pytest.fixture
def root_owned(site):
    return {"ep": site("execute_point", upgrade_files={"deleted_file": None})}


def test_a_blocking_symptom_blocks_and_shows_its_fix(site, root_owned):
    upgrade, text = verdict_on({**root_owned, "ap": site("access_point"), "cm": site("manager")})
    assert {host["name"]: host["verdict"] for host in upgrade["hosts"]} == {
        "ep": "blocked",
        "ap": "ready",
        "cm": "ready",
    }
    assert [step["hosts"] for step in upgrade["order"]] == [["cm"], ["ap"], ["ep"]]
    assert "ep: blocked, has 23.9.6, 1 running job at stake" in text
    assert "--limit ep -e medic_fixes=path_owner -e medic_findings=" in text


def test_an_ordinary_finding_that_stops_a_daemon_blocks(site):
    broken = site("manager")
    for path in broken["instances"][0]["sections"]["paths"]["data"]["paths"]:
        path["usable"] = "LOG" not in path["roles"]
    assert verdict_on({"cm": broken}, target_version="23.9")[0]["verdict"] == "blocked"


@pytest.mark.parametrize(("check", "expected"), [("files.daemon_path", "blocked"), ("upgrade.execute_owner", "ready")])
def test_only_a_waiver_for_the_blocker_itself_lifts_it(root_owned, check, expected):
    upgrade, text = verdict_on(root_owned, waivers=[{"check": check, "reason": "rebuilt on upgrade"}])
    assert upgrade["verdict"] == expected
    assert ("Waived, and will still break" in text) == (expected == "ready")


def test_maintenance_does_not_lift_a_blocker(root_owned):
    assert verdict_on(root_owned, maintenance=["ep"])[0]["verdict"] == "blocked"


def test_skipping_a_rule_that_is_due_is_not_ready(root_owned):
    assert verdict_on(root_owned, skip=["upgrade.execute_owner"])[0]["verdict"] == "unknown"
    assert verdict_on(root_owned, skip=["upgrade.execute_owner"], target_version=24)[0]["verdict"] == "ready"


def test_what_was_not_inspected_is_not_ready(site):
    manager, bare = site("manager"), host_document(0, [])
    assert verdict_on({"cm": manager, "bare": bare})[0]["verdict"] == "ready"
    assert verdict_on({"cm": manager}, asleep=["ep9"])[0]["verdict"] == "unknown"
    assert verdict_on({"bare": bare})[0]["verdict"] == "unknown"
    assert verdict_on({"cm": manager, "gone": unreached_host("timed out", 0)})[0]["verdict"] == "unknown"
    assert verdict_on({"cm": site("manager", config="only root can read it")})[0]["verdict"] == "unknown"
    upgrade, text = verdict_on({"ap": site("access_point", upgrade_queue="condor_q failed")})
    assert (upgrade["verdict"], upgrade["hosts"][0]["running_jobs"]) == ("unknown", None)
    assert "Could not tell for ap: condor_q failed" in text
