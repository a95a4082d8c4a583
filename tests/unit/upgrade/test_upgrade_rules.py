import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.checks import catalogue
from ansible_collections.medic.htcondor.plugins.module_utils.checks.upgrade.changes import CHANGES

SWITCH = "JOB_ROUTER_USE_DEPRECATED_ROUTER_ENTRIES"
NEW_ROUTE = {"JOB_ROUTER_ROUTE_NAMES": "a", "JOB_ROUTER_ROUTE_a": "UNIVERSE vanilla"}


@pytest.fixture
def outcome(run_checks):
    """`blocks`, a severity, `unknown` or `silent`."""

    def judge(rule, document, target):
        judged = run_checks(f"upgrade.{rule}", {"host": document}, options={"target_version": target})
        if judged.findings:
            return "blocks" if judged.findings[0]["blocks_upgrade"] else judged.findings[0]["severity"]
        return "unknown" if judged.unknown else "silent"

    return judge


@pytest.mark.parametrize(
    ("rule", "installed", "target", "knobs", "expected"),
    [
        ("old_routes", "10.0.9", "10.9", {}, "silent"),
        ("old_routes", "10.0.9", "23.0", {}, "warning"),
        ("old_routes", "23.0.28", "24.0", {}, "blocks"),
        ("old_routes", "23.0.28", "24.0", {SWITCH: "true"}, "warning"),
        ("old_routes", "24.0.23", "24.9", {SWITCH: "true"}, "silent"),
        ("old_routes", "24.0.23", "25", {SWITCH: "true"}, "blocks"),
        ("old_routes", "23.9.6", "25", {}, "warning"),
        ("old_routes", "23.0.28", "25", NEW_ROUTE, "warning"),
        ("old_routes", "25.0.1", "26", {SWITCH: "true"}, "silent"),
        ("old_transforms", "23.9.6", "24.12", {}, "silent"),
        ("old_transforms", "23.9.6", "25.0", {}, "warning"),
        ("old_transforms", "25.7.2", "25.8.0", {}, "blocks"),
        ("old_transforms", "25.8.2", "26", {}, "silent"),
        ("python_bindings", "24.12.4", "25.0.1", {}, "blocks"),
        ("python_bindings", "23.9.6", "24.12", {}, "silent"),
        ("undefined_policy", "9.0.17", "9.1.2", {}, "silent"),
        ("undefined_policy", "9.0.17", "9.1", {}, "warning"),
        ("gsi", "9.0.17", "10", {"SEC_NEGOTIATOR_AUTHENTICATION_METHODS": "GSI,SSL"}, "warning"),
        ("trust_domain", "9.0.17", "10", {"TRUST_DOMAIN": "cm.pool.test"}, "silent"),
        ("password_identity", "23.0.3", "24", {"ALLOW_ADVERTISE_STARTD": "condor_pool@a, condor@password"}, "silent"),
        ("password_identity", "23.0.3", "24", {"ALLOW_ADVERTISE_STARTD": "condor_pool@a, *.pool.test"}, "warning"),
        ("credmon_names", "25.0.3", "26", {"CREDMON_ALLOW_SPECIAL_CHAR_NAMES": "True"}, "silent"),
        ("dag_throttles", "25.0.3", "26", {"DAGMAN_DISABLE_ADMIN_THROTTLE_LIMITING": "True"}, "silent"),
        ("user_records", "10.0.4", "23", {}, "silent"),
        ("lvm_cleanup", "25.0.3", "26", {"STARTD_ENFORCE_DISK_LIMITS": "true"}, "info"),
        ("broken_slots", "24.0.23", "24.2", {}, "silent"),
        ("broken_slots", "24.0.23", "24.3", {}, "warning"),
        ("broken_slots", "24.0.23", "24.5.1", {}, "warning"),
        ("broken_slots", "24.0.23", "24.4", {"STARTD_LEFTOVER_PROCS_BREAK_SLOTS": "False"}, "silent"),
        ("broken_slots", "24.0.23", "24.5", {}, "silent"),
        ("broken_slots", "24.0.23", "25", {}, "silent"),
        ("keyboard_slots", "10.0.9", "23", {"START": "ConsoleIdle > 60"}, "warning"),
        ("keyboard_slots", "10.0.9", "23", {"START": "True"}, "silent"),
        ("gpu_discovery", "23.0.28", "23.4", {}, "silent"),
        ("gpu_discovery", "23.0.28", "24", {"STARTD_DETECT_GPUS": ""}, "silent"),
        ("gpu_discovery", "23.0.28", "24", {"MACHINE_RESOURCE_INVENTORY_GPUs": "/opt/find"}, "silent"),
        ("gpu_discovery", "23.0.28", "24", {"MACHINE_RESOURCE_NAMES": "Licences"}, "silent"),
        ("gpu_discovery", "23.0.28", "24", {"MACHINE_RESOURCE_NAMES": "Licences, gpus"}, "warning"),
        ("dag_mail", "23.0.28", "24", {}, "warning"),
        ("dag_mail", "23.0.28", "24", {"JOB_DEFAULT_NOTIFICATION": "never"}, "info"),
        ("dag_mail", "23.0.28", "24", {"DAGMAN_SUPPRESS_NOTIFICATION": "True"}, "silent"),
        ("dag_mail", "23.6.1", "24", {}, "silent"),
        ("shadow_exceptions", "23.8.1", "24", {}, "info"),
        ("shadow_exceptions", "23.9.6", "24", {}, "silent"),
        ("thick_volumes", "23.10.1", "24", {"STARTD_ENFORCE_DISK_LIMITS": "true"}, "warning"),
        ("thick_volumes", "23.0.28", "23.10", {"STARTD_ENFORCE_DISK_LIMITS": "true"}, "silent"),
        ("credd_port", "24.0.23", "24.3", {}, "silent"),
        ("credd_port", "24.0.23", "25", {"CREDD_HOST": "cm.pool.test"}, "info"),
        ("credd_port", "24.0.23", "25", {"CREDD_HOST": "cm.pool.test", "CREDD_PORT": "9777"}, "warning"),
        ("credd_port", "24.0.23", "25", {"CREDD_HOST": "cm.pool.test:9620", "CREDD_ARGS": "-p 9620 -f"}, "silent"),
        ("claimtobe_domain", "24.0.23", "24.6", {}, "silent"),
        ("claimtobe_domain", "24.0.23", "24.7", {}, "warning"),
        ("servers_first", "23.0.28", "25.12", {}, "warning"),
        ("servers_first", "23.9.6", "26", {}, "warning"),
        ("servers_first", "23.9.6", "25.11", {}, "silent"),
        ("servers_first", "23.10.1", "26", {}, "silent"),
        ("toe", "24.0.23", "24.7", {}, "silent"),
        ("toe", "24.0.23", "24.8", {}, "warning"),
        ("queued_toe", "24.0.23", "25", {}, "warning"),
        ("batch_tools", "25.0.13", "25.4", {}, "info"),
        ("batch_folder", "25.0.13", "25.8", {}, "silent"),
        ("batch_folder", "25.0.13", "25.10", {}, "warning"),
        ("plugin_data", "25.0.13", "26", {}, "info"),
        ("plugin_data", "25.0.13", "26", {"ASSUME_COMPATIBLE_MULTIFILE_PLUGINS": "False"}, "silent"),
        ("user_admin", "25.0.13", "25.7", {"QUEUE_SUPER_USERS": "bob"}, "silent"),
        ("user_admin", "10.0.9", "26", {"QUEUE_SUPER_USERS": "bob"}, "silent"),
        ("user_admin", "25.0.13", "26", {"QUEUE_SUPER_USERS": "root, condor"}, "silent"),
        ("downgrade", "25.0.5", "25", {}, "silent"),
        ("downgrade", "25.0.5", "25.0.3", {}, "blocks"),
        ("downgrade", "25.1.0", "25", {}, "blocks"),
        ("downgrade", "8.8.17", "25", {}, "unknown"),
        ("version_gap", "10.0.9", "23", {}, "silent"),
        ("version_gap", "10.0.9", "24", {}, "info"),
    ],
)
def test_a_rule_applies_between_the_two_versions_only(outcome, site, rule, installed, target, knobs, expected):
    assert outcome(rule, site("old_faults", installed, knobs), target) == expected


@pytest.mark.parametrize(
    ("rule", "installed", "target", "package", "expected"),
    [
        ("servers_first", "23.9.6", "26", {}, "silent"),
        ("execute_owner", "24.0.23", "24.3", {}, "silent"),
        ("execute_owner", "24.0.23", "24.4", {}, "blocks"),
        ("deleted_config", "23.9.6", "23.9", {}, "silent"),
        ("deleted_config", "24.0.1", "24.0", {}, "blocks"),
        ("deleted_config", "24.0.1", "24.0.1", {}, "silent"),
        ("deleted_config", "23.9.6", "25", {"package": None}, "silent"),
        ("package_restart", "23.9.6", "24", {"jobs_here": 0}, "silent"),
        ("package_restart", "23.9.6", "24", {"restarts_service": False}, "warning"),
        ("platform", "25.0.3", "26", {"system": {"id": "ubuntu", "version": "22.04"}}, "blocks"),
        ("platform", "25.0.3", "25.14", {"system": {"id": "ubuntu", "version": "22.04"}}, "silent"),
        ("platform", "25.0.3", "26", {}, "silent"),
    ],
)
def test_the_package_and_the_host(outcome, site, rule, installed, target, package, expected):
    assert outcome(rule, site("execute_point", installed, upgrade_package=package), target) == expected


@pytest.mark.parametrize(("restarts_service", "expected"), [(False, "silent"), (True, "warning")])
def test_peaceful_helps_only_if_the_package_leaves_the_service_alone(outcome, site, restarts_service, expected):
    knobs, package = {"MASTER_NEW_BINARY_RESTART": "peaceful"}, {"restarts_service": restarts_service}
    assert outcome("package_restart", site("execute_point", None, knobs, upgrade_package=package), "24") == expected


@pytest.mark.parametrize(
    ("package", "expected"),
    [({"kind": "rpm", "name": "condor"}, "warning"), ({"kind": "deb"}, "silent"), (None, "silent")],
)
def test_only_its_rpm_restarts_a_ce_that_would_wait(outcome, site, package, expected):
    knobs = {"MASTER_NEW_BINARY_RESTART": "PEACEFUL"}
    ce = site("access_point", None, knobs, upgrade_package={"package": package}, upgrade_queue={"running": 3})
    ce["instances"][0]["name"] = "ce"
    assert outcome("package_restart", ce, "24") == expected


@pytest.mark.parametrize(
    ("administrators", "expected"),
    [
        ("condor@*, root@*", "warning"),
        ("cm.pool.test, bob@elsewhere.test", "warning"),
        ("bob@pool.test/*.pool.test", "silent"),
        ("*@pool.test", "silent"),
        ("*/*.pool.test", "silent"),
        ("*", "silent"),
        ("198.18.0.0/24", "info"),
    ],
)
def test_a_super_user_who_is_no_administrator(outcome, site, administrators, expected):
    knobs = {"QUEUE_SUPER_USERS": "root, bob", "ALLOW_ADMINISTRATOR": administrators}
    assert outcome("user_admin", site("access_point", None, knobs), "26") == expected


@pytest.mark.parametrize(
    ("rule", "knobs", "expected"),
    [
        ("credd_port", {"CREDD_HOST": "cm.pool.test:9620"}, "warning"),
        ("credd_port", {"CREDD_HOST": "cm.pool.test"}, "silent"),
        ("claimtobe_domain", {"SEC_READ_AUTHENTICATION_METHODS": "IDTOKENS, CLAIMTOBE"}, "info"),
        ("toe", {"STARTD_NAME": "toe", "LOG": "/srv/ToE/log", "CONDOR_HOST": "toe.pool.test"}, "silent"),
        ("toe", {"START": "TARGET.toe.howcode =!= 2"}, "warning"),
    ],
)
def test_settings_on_a_plain_execute_point(outcome, site, rule, knobs, expected):
    assert outcome(rule, site("execute_point", None, knobs), "25") == expected


def test_credd_arguments_that_repeat_the_default_need_the_port_too(outcome, site):
    document = site("old_faults", None, {"CREDD_HOST": "cm.pool.test"}, upgrade_files={"restated": ["CREDD_ARGS"]})
    assert outcome("credd_port", document, "25") == "warning"


@pytest.mark.parametrize("rule", ["batch_tools", "batch_folder"])
@pytest.mark.parametrize(("kind", "expected"), [("rpm", "warning"), ("deb", "silent")])
def test_only_the_rpm_replaces_a_sites_blah_config(outcome, site, rule, kind, expected):
    edited = {"batch_config": {"path": "/etc/blah.config", "tools": [3], "folders": [4]}}
    document = site("old_faults", "25.0.13", upgrade_files=edited, upgrade_package={"package": {"kind": kind}})
    assert outcome(rule, document, "26") == expected


@pytest.mark.parametrize("rule", ["batch_tools", "batch_folder", "queued_toe"])
def test_an_older_snapshot_that_lacks_a_habit_cannot_tell(outcome, site, rule):
    assert outcome(rule, site("access_point", upgrade_queue={"habits": {}}), "26") == "unknown"


@pytest.mark.parametrize(
    ("package", "has_etc", "expected"),
    [(None, False, "blocks"), (None, True, "silent"), ({"kind": "rpm"}, False, "silent")],
)
def test_a_tarball_loses_the_credentials_under_etc(outcome, site, package, has_etc, expected):
    document = site("manager", "23.0.28", upgrade_package={"package": package}, upgrade_files={"restated": []})
    config = document["instances"][0]["sections"]["config"]["data"]
    config["knobs"] = [knob for knob in config["knobs"] if has_etc or knob[0] != "ETC"]
    assert outcome("credential_folders", document, "24") == expected


def test_cgroup_defaults_need_the_hardware(outcome, site):
    for rule, fact, severity in (("hidden_gpus", "has_gpus", "warning"), ("no_swap", "has_swap", "info")):
        assert outcome(rule, site("old_faults", upgrade_package={fact: True}), "25") == severity
        assert outcome(rule, site("old_faults", upgrade_package={fact: False}), "25") == "silent"


def test_a_queued_job_with_a_unit_blocks_and_a_finished_one_warns(outcome, site):
    for queued, expected in ((1, "blocks"), (0, "warning")):
        habit = {"queued": queued, "more_queued": False, "finished": 1, "jobs": ["1.0"], "owners": ["bob"]}
        document = site("old_faults", upgrade_queue={"habits": {"unit_suffix": habit}})
        assert outcome("queued_unit_suffix", document, "24") == expected


def test_the_only_credential_blocks(outcome, site):
    token = {"path": "/etc/condor/tokens.d/a", "kind": "token", "owner": "root", "uid": 0, "mode": "0640"}
    assert outcome("token_mode", site("execute_point", "23.0.3", credentials={"files": [token]}), "24") == "blocks"


def test_missing_data_matters_only_where_the_change_applies(outcome, site):
    for scripts in ("it hung", {"uses": [], "gaps": ["/opt/a: Permission denied"]}):
        assert outcome("python_bindings", site("manager", upgrade_scripts=scripts), "25") == "unknown"
        assert outcome("python_bindings", site("manager", upgrade_scripts=scripts), "24") == "silent"


def test_look_alikes_give_only_the_warnings_that_every_old_schedd_gets(run_checks, site):
    judged = run_checks("upgrade.*", {"host": site("old_look_alikes")}, options={"target_version": 26})
    warnings = [each["check"] for each in judged.findings if each["severity"] != "info"]
    assert warnings == ["upgrade.servers_first", "upgrade.user_records"]
    assert judged.unknown == []


def test_findings_carry_their_note_and_only_critical_rules_block(run_checks, site):
    hosts = {name: site(name) for name in ("old_faults", "execute_point")}
    findings = run_checks("upgrade.*", hosts, options={"target_version": 26}).findings
    assert len({each["check"] for each in findings}) > 35
    for finding in findings:
        assert finding["evidence"]["upstream"].startswith("https://github.com/htcondor/htcondor/blob/")
        assert ("since" in finding["evidence"]) == (finding["check"] in CHANGES)
        assert not finding["blocks_upgrade"] or catalogue.all_checks()[finding["check"]].severity == "critical"


@pytest.mark.parametrize(("issuer", "blocks"), [("cm.pool.test", True), ("elsewhere.test", False)])
def test_a_token_on_another_host_makes_the_trust_domain_a_blocker(run_checks, site, issuer, blocks):
    holder = site("execute_point")
    holder["instances"][0]["sections"]["tokens"] = {"state": "present", "data": {"tokens": [{"issuer": issuer}]}}
    judged = run_checks(
        "upgrade.trust_domain", {"cm": site("old_faults"), "ep": holder}, options={"target_version": 10}
    )
    assert [(each["host"], each["blocks_upgrade"]) for each in judged.findings[:1]] == [("cm", blocks)]
