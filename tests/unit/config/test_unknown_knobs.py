import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.checks.config import knobs
from ansible_collections.medic.htcondor.plugins.module_utils.checks.config.spelling import distance, intended_name
from hypothesis import given
from hypothesis import strategies as st
from made_up_hosts import host

MISSES = {
    "JOBROUTER_DEBUG": "JOB_ROUTER_DEBUG",
    "JOBROUTER_ROUTE_LOCAL": "JOB_ROUTER_ROUTE_LOCAL",
    "STARTD_UPDATE_COLLECTOR_WITH_TCP": "STARTD.UPDATE_COLLECTOR_WITH_TCP",
    "MAX_JOB_RETIREMENT_TIME": "MAXJOBRETIREMENTTIME",
    "MAX_RUNNING_JOBS": "MAX_JOBS_RUNNING",
    "ALLOW_ADMINSTRATOR": "ALLOW_ADMINISTRATOR",
    "SEC_DEFAULT_AUTHENTICATION_METHOD": "SEC_DEFAULT_AUTHENTICATION_METHODS",
    "SLOT_TYPE_12_PARTITONABLE": "SLOT_TYPE_12_PARTITIONABLE",
    "NUM_SLOT_TYPE_2": "NUM_SLOTS_TYPE_2",
    "STARTD_CRON_HEALTH_PERIDO": "STARTD_CRON_HEALTH_PERIOD",
    "JOB_TRANSFORM_NAME": "JOB_TRANSFORM_NAMES",
    "DEAMON_LIST": "DAEMON_LIST",
    "STARTD_ATTR": "STARTD_ATTRS",
    "STRAT": "START",
    "STARD.NUM_CPUS": "STARTD.NUM_CPUS",
    "SCHEDD.MAX_JOB_RUNNING": "SCHEDD.MAX_JOBS_RUNNING",
}
OWN = (
    "NUM_GPUS COLLECTOR1 SCHEDD2.SCHEDD_NAME PORT USERS SHARED SITE_LOG CE_HOST SLOT2_START SLOT_TYPE_3_START "
    "SHADOW_DEBUG JOB_ROUTER_SCHEDD2_SPOOL ALLOW_WRITE_COLLECTOR MATLAB_LIMIT GROUP_QUOTA_group_cms.prod "
    "SCHEDD_NUM_LOGS MACHINE_RESOURCE_FPGAS SEC_TOOL_DEFAULT_SESSION_DURATION"
)


@pytest.mark.parametrize(("wrong", "right"), MISSES.items())
def test_a_near_miss_gets_the_right_name(run_checks, wrong, right):
    (finding,) = run_checks("config.unknown_knob", {"ep1": host(f"{wrong.lower()} = 1")}).findings
    assert (finding["evidence"]["suggestion"], finding["evidence"]["line"]) == (right, 1)


@pytest.mark.parametrize("name", OWN.split())
def test_a_real_or_own_name_is_left_alone(run_checks, name):
    assert run_checks("config.unknown_knob", {"ep1": host(f"{name} = 1")}) == ([], [])


@pytest.mark.parametrize("use", ["START = $(MaxJobsRunning) > 0", "STARTD_ATTRS = Other, MAXJOBSRUNNING"])
def test_a_name_that_the_site_uses_is_its_own(run_checks, use):
    assert run_checks("config.unknown_knob", {"ep1": host(f"MaxJobsRunning = 1\n{use}")}) == ([], [])


@pytest.mark.parametrize(("version", "severities"), [("24.0.10", []), ("25.7.2", ["info"])])
def test_a_knob_is_retired_only_from_its_version(run_checks, version, severities):
    found = run_checks("config.unknown_knob", {"ep1": host("NAMED_CHROOT = a=/b", version=version)}).findings
    assert [each["severity"] for each in found] == severities


def test_names_that_are_built_at_run_time_are_not_retired():
    assert not any(map(knobs.removed_in, ["JOB_ROUTER_SCHEDD2_SPOOL", "LOCAL_CREDMON_ISSUER", "SCHEDD_DEBUG"]))


@given(st.text("ABST_1.<", max_size=30))
def test_a_suggestion_is_another_name(name):
    assert intended_name(name) != name


@given(st.text("ABC", max_size=8), st.text("ABC", max_size=8))
def test_distance_is_symmetric_and_zero_only_for_equals(first, second):
    assert distance(first, second) == distance(second, first)
    assert (distance(first, second) == 0) == (first == second)
