import json

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.checks.views import Fleet, Host
from ansible_collections.medic.htcondor.plugins.module_utils.model.policy import Policy
from ansible_collections.medic.htcondor.plugins.plugin_utils.findings import site_settings
from ansible_collections.medic.htcondor.plugins.plugin_utils.findings.suspects.joining import (
    Joining,
    add_suspects,
    notes_on_unknowns,
)
from ansible_collections.medic.htcondor.plugins.plugin_utils.findings.suspects.troubles import SPOKEN_OF, Trouble
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports import terminal
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.page import evidence
from ansible_collections.medic.htcondor.plugins.plugin_utils.run import variables
from ansible_collections.medic.htcondor.plugins.plugin_utils.why.answer import quote_findings
from replay.host import TEST_CONFIG
from reporting import audit, finding

SECTIONS = ("setting_changes", "complaints", "daemons", "config_loaded")
MANY = "".join(f"SITE_LIMIT_{number} = {number + 1}\n" for number in range(500))


@pytest.fixture
def edited(fake_host):
    """The snapshot of a recorded host, some seconds after a file with these lines was written."""

    def snapshot(text, recording="ep", files=None, reconfig=True, age=30):
        host = fake_host(recording)
        host.now += 60
        for path, content in (files or {}).items():
            host.write(path, content)
        if text:
            host.configure(text, reconfig)
        host.now += age
        return host.snapshot(*SECTIONS)

    return snapshot


def trouble(host="ep1", check="job.restarting", **fields):
    return {**finding(host, check=check), "summary": "Nothing runs.", "details": [], "evidence": {}, **fields}


def fleet_of(snapshots):
    return Fleet([Host(name, document) for name, document in snapshots.items()])


def suspects(snapshots, baseline=None, **fields):
    found = trouble(**fields)
    add_suspects([found], fleet_of(snapshots), Policy({}, site_settings.for_the_checks(baseline)))
    return found["evidence"].get("suspects", [])


def names(snapshots, **fields):
    return [suspect["name"] for suspect in suspects(snapshots, **fields)]


def test_the_installation_is_no_change(edited):
    assert suspects({"ep1": edited("")}) == []


def test_a_lone_setting_is_given_with_its_place_and_default(edited):
    [suspect] = suspects({"ep1": edited("MAX_CLAIM_ALIVES_MISSED = 0")})
    assert suspect["text"] == f"MAX_CLAIM_ALIVES_MISSED = 0 ({TEST_CONFIG}:1)"
    assert (suspect["hosts"], suspect["reasons"]) == (["ep1"], ["the default is 6"])


def without(snapshot, path, held_settings=True):
    gone = {"path": path, "time": snapshot["taken_at"] - 5, "how": "removed", "detail": ""}
    files = [{**gone, "held_settings": held_settings}]
    snapshot["instances"][0]["sections"]["changed_files"] = {"state": "present", "data": {"files": files}}
    return snapshot


@pytest.mark.parametrize("check", ["security.open_access", "node.complaint"])
@pytest.mark.parametrize(("known", "is_a_suspect"), [({"is_set": False}, True), ({"value": "x"}, False)])
def test_a_lost_config_file_may_have_held_the_setting_that_is_missing(edited, check, known, is_a_suspect):
    path = "/etc/condor/config.d/00-security"
    assert names({"ep1": without(edited(""), path)}, check=check, evidence=known) == [path] * is_a_suspect


@pytest.mark.parametrize("held_settings", [True, False])
def test_of_another_hosts_lost_files_only_those_with_settings_are_suspects(edited, held_settings):
    path = "/etc/condor/config.d/00-security"
    pool = {"ap": edited("", "ap"), "ep1": without(edited(""), path, held_settings)}
    assert names(pool, host="ap") == [path] * held_settings


def test_the_line_that_it_overrides_is_its_earlier_value(edited):
    [suspect] = suspects({"ep1": edited("UPDATE_INTERVAL = 99999")})
    assert suspect["reasons"][0].startswith("it overrides 10 (/etc/condor/config.d/10-pool.conf:")


def test_a_line_that_repeats_an_earlier_one_is_no_change(edited):
    assert names({"ep1": edited("UPDATE_INTERVAL = 10")}) == []


def test_an_edit_from_before_the_window_or_after_the_trouble_began_is_no_suspect(edited):
    assert names({"ep1": edited("POLLING_INTERVAL = 0", age=2 * 86400)}) == []
    snapshot = edited("POLLING_INTERVAL = 0")
    assert names({"ep1": snapshot}, evidence={"since": snapshot["taken_at"] - 50}) == []
    assert names({"ep1": snapshot}, evidence={"since": snapshot["taken_at"] - 10}) == ["POLLING_INTERVAL"]


def test_a_large_file_is_one_suspect_if_nothing_in_it_stands_out(edited):
    [suspect] = suspects({"ep1": edited(f"{MANY}POLLING_INTERVAL = 7")})
    assert suspect["text"] == f"{TEST_CONFIG}, in which none of 501 settings stands out"


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("USER_JOB_WRAPPER = /opt/gone", "Nothing runs."),
        ("KILLING_TIMEOUT = 7", "StartLog: KILLING_TIMEOUT has passed."),
        ("DEFAULT_DOMAIN_NAME = wrong.example.org", "Cannot reach wrong.example.org."),
        ("MAX_TRANSFER_OUTPUT_MB = 0", "The transfer failed."),
    ],
)
def test_in_a_large_file_the_setting_that_something_speaks_against_stands_out(edited, line, said):
    assert names({"ep1": edited(MANY + line)}, details=[said]) == [line.split()[0]]


def test_peers_show_which_line_of_a_large_file_is_new_and_which_is_gone(edited):
    peers = dict.fromkeys(("ep2", "ep3"), edited(f"{MANY}POLLING_INTERVAL = 5\nKILLING_TIMEOUT = 9"))
    [suspect] = suspects({"ep1": edited(f"{MANY}POLLING_INTERVAL = 7\nKILLING_TIMEOUT = 9"), **peers})
    assert (suspect["name"], suspect["reasons"][-1]) == ("POLLING_INTERVAL", "it is 5 on 2 peers")
    [suspect] = suspects({"ep1": edited(f"{MANY}POLLING_INTERVAL = 5"), **peers})
    assert suspect["text"] == f"KILLING_TIMEOUT is not set in {TEST_CONFIG}"


def test_a_line_that_any_host_has_long_had_is_not_the_new_one(edited):
    old = edited(MANY, "ap", age=2 * 86400)
    assert names({"ap": old, "ep1": edited(f"{MANY}POLLING_INTERVAL = 7")}) == ["POLLING_INTERVAL"]


def test_the_baseline_shows_the_new_line_where_every_host_got_it_and_goes_on_showing_it(edited):
    def after_a_run(snapshots, baseline):
        run = {"started_at": snapshots["ep1"]["taken_at"], "partial": False}
        stored = json.dumps(site_settings.remembered_after(run, baseline, fleet_of(snapshots)))
        return {"settings": site_settings.readable(json.loads(stored))}

    before = dict.fromkeys(("ep1", "ep2"), edited(f"{MANY}POLLING_INTERVAL = 6\nKILLING_TIMEOUT = 9", age=-50))
    after = dict.fromkeys(("ep1", "ep2"), edited(f"{MANY}POLLING_INTERVAL = 7"))
    baseline = after_a_run(after, after_a_run(before, None))
    found = {suspect["name"]: suspect["reasons"][0] for suspect in suspects(after, baseline)}
    assert set(found) == {"POLLING_INTERVAL", "KILLING_TIMEOUT"}
    assert found["POLLING_INTERVAL"].startswith("it was 6 at 20")
    assert names(after, baseline=after_a_run(after, None)) == [TEST_CONFIG]


def test_a_report_keeps_only_the_names_of_the_sites_own_macros(edited):
    snapshot = edited("DOOR_CODE = 482913\nKILLING_TIMEOUT = 9")
    run = {"started_at": snapshot["taken_at"], "partial": False}
    [kept] = site_settings.remembered_after(run, None, fleet_of({"ep1": snapshot})).values()
    assert kept["files"][TEST_CONFIG] == {"DOOR_CODE": None, "KILLING_TIMEOUT": "9"}


@pytest.mark.parametrize("given", [None, {"a": 1}, {"a": {"time": "2027-01-05T03:00:00Z", "files": {"f": {"X": 1}}}}])
def test_damaged_settings_in_a_baseline_are_left_out(given):
    assert site_settings.readable(given) == {}


def test_a_backup_gives_the_earlier_value(edited):
    copy = f"{TEST_CONFIG}.4711.2026-12-31@04:00:00~"
    [suspect] = suspects({"ep1": edited(f"{MANY}POLLING_INTERVAL = 7", files={copy: f"{MANY}POLLING_INTERVAL = 6"})})
    assert (suspect["name"], suspect["reasons"][0]) == ("POLLING_INTERVAL", f"it was 6 in {copy}")


def test_no_secret_leaves_the_node_from_a_backup_or_an_overridden_line(edited):
    files = {f"{TEST_CONFIG}~": "DB_PASSWORD = hunter2-Old77"}
    snapshot = edited("DB_PASSWORD = hunter2-Mid88\nDB_PASSWORD = hunter2-New99", files=files)
    assert "hunter2" not in str(snapshot)
    assert names({"ep1": snapshot}, summary="DB_PASSWORD is wrong.") == ["DB_PASSWORD"]


def test_a_macro_counts_only_if_something_uses_it(edited):
    assert names({"ep1": edited("SITE_NOTE = 1")}) == []
    assert "SITE_NOTE" in names({"ep1": edited("SITE_NOTE = 1\nPOLLING_INTERVAL = $(SITE_NOTE)")})


def test_jobs_are_joined_to_the_whole_pool_and_a_daemon_to_its_own_host(edited):
    changed = edited("POLLING_INTERVAL = 0")
    pool = {"ap": edited("", "ap"), "ep1": changed, "ep2": changed}
    assert [suspect["hosts"] for suspect in suspects(pool, host="ap")] == [["ep1", "ep2"]]
    assert suspects(pool, host="ap", check="node.daemon_down") == []


def test_a_finding_that_knows_its_cause_takes_only_a_change_that_it_speaks_of(edited):
    pool = {"ep1": edited("SITE_SCRATCH = /srv/scratch")}
    assert names(pool, check="files.daemon_path", summary="/var/log/condor belongs to root.") == []
    down = {"symptoms": [trouble(check="node.daemon_down")]}
    assert names({"ep1": edited("POLLING_INTERVAL = 0")}, check="files.daemon_path", evidence=down) == []
    assert names({"ep1": edited("POLLING_INTERVAL = 0")}, check="node.program", evidence={"cause_known": False})
    assert names(pool, check="files.daemon_path", summary="/srv/scratch/execute is missing.") == ["SITE_SCRATCH"]


@pytest.mark.parametrize("is_known", [True, False])
def test_a_finding_that_knows_its_cause_takes_no_change_that_it_does_not_speak_of(edited, is_known):
    found = names({"ep1": edited("POLLING_INTERVAL = 0")}, check="job.cannot_start", evidence={"cause_known": is_known})
    assert found == ([] if is_known else ["POLLING_INTERVAL"])


def test_what_is_only_worth_knowing_has_no_suspects(edited):
    assert suspects({"ep1": edited("POLLING_INTERVAL = 0")}, severity="info") == []


def test_every_format_shows_them_once_for_all_hosts(edited):
    # The variables are read once, and a fake host hides their files.
    variables.declared()
    changed = edited("POLLING_INTERVAL = 0")
    down = [finding(host, check="node.daemon_down", subject="STARTD") for host in ("ep1", "ep2")]
    report = audit({"ep1": changed, "ep2": changed}, down, checks="node.daemon_down")
    [block] = terminal.finding_blocks(report)
    assert "may be a coincidence" in " ".join(block)
    assert " ".join(block).count("POLLING_INTERVAL = 0") == 1
    assert any(line.startswith("  1. On ep1, ep2, at ") for line in block)
    assert "suspect: On ep1" in evidence.evidence_of(report["findings"][0])
    assert "POLLING_INTERVAL = 0" in quote_findings(report["findings"])[-1]


def test_a_host_that_could_not_be_judged_gets_a_note_with_its_change(edited):
    fleet = fleet_of({"ep1": edited("SEC_READ_AUTHENTICATION = REQUIRED"), "ep2": edited("")})
    report = {"findings": [], "unknown": [{"check": "config.not_loaded", "host": host} for host in ("ep1", "ep2")]}
    [note] = notes_on_unknowns(report, fleet, Policy({}))
    assert (note["host"], "SEC_READ_AUTHENTICATION = REQUIRED" in note["note"]) == ("ep1", True)


@pytest.mark.parametrize(
    ("line", "is_suspect"),
    [("MAX_TRANSFER_INPUT_MB = 0", True), ("MAX_TRANSFER_INPUT_MB = 9000", False), ("MAX_JOBS_RUNNING = 0", False)],
)
def test_a_hold_that_seems_the_users_takes_only_a_drastic_change_on_its_subject(edited, line, is_suspect):
    hold = Trouble(SPOKEN_OF, ["ap"], "Failed to transfer files: max total upload bytes exceeded", None, True)
    assert bool(Joining(fleet_of({"ap": edited(line, "ap")}), Policy({})).suspects(hold)) == is_suspect


def test_a_feature_that_was_switched_on_stands_out_among_a_few_settings(edited):
    few = "PREEN_INTERVAL = 43200\nKILLING_TIMEOUT = 20\nPOLLING_INTERVAL = 7\nMAX_HISTORY_ROTATIONS = 5\n"
    assert names({"ep1": edited(f"{few}NO_DNS = True")}) == ["NO_DNS"]
    assert names({"ep1": edited(f"{few}USE_SHARED_PORT = True")}) == [TEST_CONFIG]


def test_one_nodes_change_is_no_suspect_for_what_fails_on_another(edited):
    pool = {"ap": edited("", "ap"), "ep1": edited(""), "ep2": edited("POLLING_INTERVAL = 0")}
    assert names(pool, host="ep1", check="smoke.failed") == []
    assert names(pool, host="ap", check="job.restarting", evidence={"machines": ["ep1"]}) == []
    assert names(pool, host="ap", check="smoke.failed") == ["POLLING_INTERVAL"]
    assert names(pool, host="ap", check="job.unexplained", evidence={"machines": ["ep1"]}) == ["POLLING_INTERVAL"]
