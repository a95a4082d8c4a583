"""The faults are injected once and stay. `from_9` rebuilds two hosts, after the runs that need them as they were."""

import json

import old_site
import pytest
import upgrade_cases
from upgrade_cases import CASES

READY_HOSTS = ["cm", *(case.host for case in CASES if not case.blocker)]
FAULTS = [case for case in CASES if case.blocker]


def hosts_of(run):
    return {host["name"]: host for host in run.report["upgrade"]["hosts"]}


def blocking_checks(run, host):
    by_id = {finding["id"]: finding for finding in run.report["findings"]}
    return {by_id[each]["check"] for each in hosts_of(run)[host]["blockers"]}


def informed(run, host):
    return {each["check"].removeprefix("upgrade.") for each in run.findings(host=host, severity="info")}


@pytest.fixture
def before_24(pool):
    if pool["cm"].version() >= (24,):
        pytest.skip("these daemons are past the changes that this test is about")


@pytest.fixture(scope="module")
def busy_pool(pool):
    upgrade_cases.inject_all(pool.__getitem__)
    pool.wait_until_whole()
    cluster = pool["ap-ready"].submit('requirements = Machine == "ep-ready.pool.test"', count=2)
    pool["ap-ready"].wait_for_jobs(cluster)
    return pool


@pytest.fixture(scope="module")
def to_26(busy_pool, medic):
    return medic("pre_upgrade", medic_target_version=26, medic_fail_on="never")


@pytest.mark.parametrize("case", FAULTS, ids=lambda case: case.host)
@pytest.mark.usefixtures("before_24")
def test_each_fault_blocks_its_host(to_26, case):
    assert hosts_of(to_26)[case.host]["verdict"] == "blocked"
    assert blocking_checks(to_26, case.host) == {case.blocker}


def test_a_blocked_pool_fails_whatever_fail_on_says(to_26):
    assert to_26.rc != 0
    assert to_26.report["upgrade"]["verdict"] == "blocked"
    assert "Upgrade to 26.0: BLOCKED" in to_26.output


def test_look_alikes_are_ready(to_26):
    assert [hosts_of(to_26)[name]["verdict"] for name in READY_HOSTS] == ["ready"] * len(READY_HOSTS)
    warnings = {each["check"] for name in READY_HOSTS for each in to_26.problems(host=name, check="upgrade.*")}
    assert warnings - {"upgrade.servers_first"} == {"upgrade.package_restart"}


@pytest.mark.usefixtures("before_24")
def test_the_order_the_stakes_and_the_fix(to_26):
    order = to_26.report["upgrade"]["order"]
    assert [step["step"] for step in order] == ["central managers", "access points", "execute points"]
    assert [step["hosts"][-1] for step in order] == ["cm", "ap-ready", "ep-ready"]
    assert {name: host["running_jobs"] for name, host in hosts_of(to_26).items() if host["running_jobs"]} == {
        "ap-ready": 2,
        "ep-ready": 2,
    }
    assert "--limit ep-execute -e medic_fixes=path_owner" in to_26.output
    assert to_26.findings(check="upgrade.python_bindings")[0]["subject"] == "/opt/site/health.py"


@pytest.fixture(scope="module")
def to_24(busy_pool, medic):
    return medic("pre_upgrade", limit="ap-transform,ap-entries,ep-execute,ep-cron", medic_target_version="v24.0.3")


@pytest.mark.usefixtures("before_24")
def test_the_same_faults_are_ready_for_a_version_that_bears_them(to_24):
    assert (to_24.rc, to_24.report["upgrade"]["verdict"]) == (0, "ready")
    assert "ep-edited" in to_24.report["upgrade"]["not_inspected"]
    assert [finding["check"] for finding in to_24.problems(check="upgrade.*")] == ["upgrade.old_routes"]


def test_an_older_target_is_blocked(busy_pool, medic):
    run = medic("pre_upgrade", limit="cm", medic_target_version="23.0")
    assert (run.rc != 0, blocking_checks(run, "cm")) == (True, {"upgrade.downgrade"})


def test_a_host_that_was_not_inspected_is_not_ready(busy_pool, medic, tmp_path):
    # The lab has no host at this address of its own network.
    (tmp_path / "gone.yml").write_text(json.dumps({"all": {"hosts": {"gone": {"ansible_host": "198.18.0.250"}}}}))
    run = medic("pre_upgrade", limit="cm,gone", arguments=["-i", str(tmp_path / "gone.yml")], medic_target_version="26")
    assert (run.rc != 0, run.report["upgrade"]["verdict"]) == (True, "unknown")
    assert {name: host["verdict"] for name, host in hosts_of(run).items()} == {"cm": "ready", "gone": "unknown"}


def test_an_ambiguous_number_stops_the_run_before_any_host(pool, medic):
    run = medic("pre_upgrade", medic_target_version=25.10, recap=True)
    assert run.rc != 0
    assert "both 25.1 and 25.10" in run.output
    assert "Inspect each host" not in run.output


@pytest.fixture(scope="module")
def from_9(busy_pool, to_24, to_26, medic):
    old_site.with_faults(busy_pool["ap-transform"])
    busy_pool["ap-route"].unconfigure(reconfig=False)
    old_site.with_look_alikes(busy_pool["ap-route"])
    return medic("pre_upgrade", limit="ap-transform,ap-route", medic_target_version="26.0", medic_checks="upgrade.*")


@pytest.mark.usefixtures("before_24")
def test_every_change_since_9_is_found(from_9):
    assert blocking_checks(from_9, "ap-transform") == {
        f"upgrade.{name}"
        for name in "gsi map_regex trust_domain password_identity credmon_names old_routes old_transforms unit_suffix "
        "desktop_macros python_bindings named_chroot nordugrid platform".split()
    }
    warned = {each["check"] for each in from_9.findings(host="ap-transform", severity="warning")}
    assert warned == {
        f"upgrade.{name}"
        for name in "owner_level voms token_mode unit_suffix desktop_macros exec_name memory_limit partitionable_slot "
        "ecryptfs nested_scratch undefined_policy cuda_attributes dag_environment user_records jobs_over_memory "
        "several_queues default_requests keep_alives dag_parser userlog_cache condor_run copy_to_spool dag_rescue "
        "dag_throttles hidden_gpus keyboard_slots gpu_discovery dag_mail credd_port claimtobe_domain toe queued_toe "
        "batch_folder servers_first".split()
    }
    assert informed(from_9, "ap-transform") == set(
        "negotiator_gone no_swap reschedule security_defaults trust_domain version_gap shadow_exceptions credd_port "
        "batch_tools plugin_data".split()
    )


def test_their_look_alikes_are_not(busy_pool, from_9):
    assert hosts_of(from_9)["ap-route"]["verdict"] == "ready"
    assert sorted(each["check"] for each in from_9.problems(host="ap-route")) == [
        "upgrade.servers_first",
        "upgrade.user_records",
    ]
    has_the_new_file = busy_pool["ap-route"].exists("/etc/condor/config.d/00-security")
    assert informed(from_9, "ap-route") == {"version_gap", *([] if has_the_new_file else ["security_defaults"])}


@pytest.mark.usefixtures("before_24", "from_9")
def test_changes_that_need_other_settings_or_a_newer_start(busy_pool, medic):
    super_user = "QUEUE_SUPER_USERS = root, condor, bob\n"
    admitted = "ALLOW_ADMINISTRATOR = $(ALLOW_ADMINISTRATOR) bob@$(UID_DOMAIN)"
    with (
        busy_pool["ep-cron"].configured("STARTD_ENFORCE_DISK_LIMITS = True", name="70-volumes", reconfig=False),
        busy_pool["ap-entries"].configured(super_user, name="70-users", reconfig=False),
        busy_pool["ap-ready"].configured(super_user + admitted, name="70-users", reconfig=False),
    ):
        run = medic(
            "pre_upgrade",
            limit="ep-cron,ep-ready,ap-entries,ap-ready",
            medic_target_version=26,
            medic_checks="upgrade.lvm_cleanup,upgrade.thick_volumes,upgrade.user_admin",
        )
    assert {(each["check"], each["host"]) for each in run.findings(check="upgrade.*")} == {
        ("upgrade.lvm_cleanup", "ep-cron"),
        ("upgrade.thick_volumes", "ep-cron"),
        ("upgrade.user_admin", "ap-entries"),
    }
