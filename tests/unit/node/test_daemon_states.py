"""The snapshots are those of an execute node in molecule/node_daemons. What systemd says is added to them."""

from types import SimpleNamespace

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.checks.node.reconfig_advice import advise_no_harm
from ansible_collections.medic.htcondor.plugins.module_utils.checks.views import Host
from ansible_collections.medic.htcondor.plugins.module_utils.condor.logs import since_banner
from ansible_collections.medic.htcondor.plugins.module_utils.probes.node import systemd_unit as systemd
from ansible_collections.medic.htcondor.plugins.module_utils.system.commands import Output

CHECKS = "node.daemon_down node.unsafe_reconfig config.not_loaded"


@pytest.fixture
def states(recorded):
    return recorded("audit/daemons.json")


def daemons_of(snapshot):
    return snapshot["instances"][0]["sections"]["daemons"]["data"]


@pytest.mark.parametrize(
    ("state", "advice"),
    [
        ("one_daemon_off", "condor_on -daemon STARTD"),
        ("daemon_shutdown", "condor_on -daemon STARTD"),
        ("fast_off", "plain condor_on"),
        ("fast_off_log_lost", "plain condor_on"),
        ("peaceful_off", "plain condor_on"),
        ("peaceful_restart", "None needed"),
        ("start_daemons_false", "take START_DAEMONS out"),
        ("master_ended", "start the service"),
    ],
)
def test_what_was_turned_off_is_no_fault_and_has_no_fix(run_checks, states, state, advice):
    (finding,), unknown = run_checks(CHECKS, {"ep1": states[state]})
    assert (finding["severity"], finding["fix"], unknown) == ("info", None, [])
    assert advice in finding["advice"]


@pytest.mark.parametrize(("switch", "has_fix"), [("on", True), ("unknown", False)])
def test_a_killed_daemon_is_started_only_under_a_master_that_is_on(run_checks, states, switch, has_fix):
    daemons_of(states["killed"])["switch"]["state"] = switch
    (finding,) = run_checks(CHECKS, {"ep1": states["killed"]}).findings
    assert (finding["severity"], bool(finding["fix"])) == ("critical", has_fix)


def test_a_daemon_under_a_switched_off_master_is_a_warning_or_unknown(run_checks, states):
    (finding,) = run_checks(CHECKS, {"ep1": states["started_singly"]}).findings
    assert (finding["check"], finding["summary"]) == ("node.unsafe_reconfig", "The next reconfig will stop the startd.")
    findings, unknown = run_checks(CHECKS, {"ep1": states["started_singly_log_lost"]})
    assert (findings, [entry["check"] for entry in unknown]) == ([], ["node.unsafe_reconfig"])


def test_a_reconfig_is_advised_only_where_it_is_safe(run_checks, states):
    hosts = {"ep1": states["new_master"]}
    (unsafe,) = run_checks("config.not_loaded", hosts).findings
    daemons_of(hosts["ep1"])["reconfig_harms"] = []
    (safe,) = run_checks("config.not_loaded", hosts).findings
    assert "condor_reconfig" in safe["advice"]
    assert "condor_reconfig" not in unsafe["advice"]
    assert unsafe["advice"].startswith("Do not reconfigure this host now: it would restart the master")


@pytest.mark.parametrize(
    ("active", "file_state", "rebooted", "severity", "has_fix"),
    [
        ("inactive", "enabled", False, "info", False),
        ("inactive", "disabled", False, "info", False),
        ("inactive", "masked", True, "info", False),
        ("inactive", "disabled", True, "warning", False),
        ("inactive", "enabled", True, "warning", True),
        ("activating", "enabled", False, "critical", False),
    ],
)
def test_a_master_that_ended_in_order_by_its_unit(run_checks, states, active, file_state, rebooted, severity, has_fix):
    section = daemons_of(states["master_ended"])
    section["unit"] = {"name": "condor.service", "ActiveState": active, "UnitFileState": file_state}
    section["booted"] = section["daemons"][0]["ended"] + (60 if rebooted else -60)
    (finding,) = run_checks("node.daemon_down", {"ep1": states["master_ended"]}).findings
    assert (finding["severity"], bool(finding["fix"])) == (severity, has_fix)


@pytest.mark.parametrize(
    "other", ["LoadState=not-found\nActiveState=inactive", "ActiveState=inactive\nLoadState=loaded"]
)
@pytest.mark.parametrize("in_use", ["condor-ce.service", "condor-ce-collector.service"])
def test_a_ce_has_the_unit_that_is_in_use(monkeypatch, in_use, other):
    def systemctl(argv, seconds):
        return Output(0, "LoadState=loaded\nActiveState=failed" if argv[-1] == in_use else other, "")

    monkeypatch.setattr(systemd.commands, "run", systemctl)
    monkeypatch.setattr(systemd.os.path, "isdir", lambda path: True)
    assert systemd.systemd_unit(SimpleNamespace(name="ce"))["name"] == in_use


@pytest.mark.parametrize("banner", ["** PID = 251\n", "** PID = 251 RealUID = 0\n"], ids=["9.0", "23.9"])
def test_a_run_begins_at_the_last_banner_with_its_pid(banner):
    log = f"{banner}an earlier run\n{banner}this run\n"
    assert since_banner(log, 251) == "this run\n"
    assert since_banner(log, 25) is None


@pytest.mark.parametrize(("fix", "warned"), [("tcp_updates", True), ("path_owner", False)])
def test_a_finding_whose_fix_would_reconfigure_says_that_this_is_unsafe(states, fix, warned):
    record = {"host": "ep1", "evidence": {}, "details": [], "advice": "Mend it.", "fix": {"name": fix, "host": "ep1"}}
    advise_no_harm(Host("ep1", states["new_master"]).instances[0], [record])
    assert record["advice"].startswith("Do not reconfigure this host now") == warned
