"""Settings that do not say what their author meant."""

from contextlib import ExitStack

import pytest
from mistakes import CONFIG_D, HELD_JOB, files, only

from lab import wait_until
from lab.ce import in_force

SITE = f"{CONFIG_D}/90-site.conf"
RENAMED_DROP_IN = """\
# HTCondor Medic drop-in, format 1.
JOB_TRANSFORM_NAMES = Other
"""
OTHER_TRANSFORM = "JOB_TRANSFORM_Other = SET Other true\nJOB_TRANSFORM_NAMES = $(JOB_TRANSFORM_NAMES) Other\n"


@pytest.fixture(scope="module")
def run(pool, medic):
    with ExitStack() as stack:
        for host, contents in {
            "cm": {SITE: "ALLOW_ADVERTISE_SCHEDD =\n"},
            "ap": {SITE: OTHER_TRANSFORM, "99-ours.conf": RENAMED_DROP_IN},
            "ep1": {SITE: "COLLECTOR_HOST = cm.pool.test-%>\n"},
            "ep2": {SITE: "NUM_CPUS =\u00a04\n"},
            "ep3": {SITE: "NETWORK_INTERFACE = ens3\n"},
            "ep4": {SITE: "CGROUP_MEMORY_LIMIT = hard\nSTART = Ture\nSITE_MEMORY_LIMIT = 4\n"},
        }.items():
            stack.enter_context(files(pool[host], contents))
        return medic("audit", medic_checks="config.*,security.open_access,collector.unreachable")


def test_half_a_tag_in_the_collectors_name(run):
    finding = only(run.problems(host="ep1"))
    assert (finding["subject"], finding["evidence"]["file"]) == ("COLLECTOR_HOST", SITE)
    assert "template" in finding["summary"]


def test_a_no_break_space_is_shown_and_no_reconfig_is_advised(run):
    finding = only(run.problems(host="ep2"))
    assert (finding["check"], finding["severity"]) == ("config.bad_value", "critical")
    assert "no-break space" in finding["summary"]
    assert "NUM_CPUS = <U+00A0>4" in run.output
    assert not [other for other in run.findings(host="ep2") if "run condor_reconfig" in other["advice"]]


def test_an_interface_that_is_gone_is_blamed_on_its_file(run):
    finding = only(run.problems(host="ep3"))
    assert (finding["subject"], finding["evidence"]["line"]) == (SITE, 1)
    assert "eth0" in finding["details"][0]


def test_a_knob_cut_short_and_a_misspelt_truth(run):
    assert only(run.findings(check="config.unknown_knob"))["evidence"]["suggestion"] == "CGROUP_MEMORY_LIMIT_POLICY"
    assert only(run.problems(check="config.bad_value", host="ep4"))["subject"] == "START"


def test_a_renamed_drop_in_may_take_a_name_out_of_a_list(run):
    assert not run.findings(check="config.list_mismatch")


def test_an_empty_level_falls_back(run, pool):
    finding = only(run.problems(check="security.open_access"))
    assert (finding["host"], finding["subject"]) == ("cm", "ALLOW_ADVERTISE_SCHEDD")
    assert "falls back to ALLOW_DAEMON" in finding["summary"]

    manager, ping = pool["cm"], "condor_ping -type collector -table ADVERTISE_SCHEDD"
    with manager.configured("ALLOW_ADVERTISE_SCHEDD =\nSITE_LOADED = 1"):
        wait_until(lambda: manager.run("condor_config_val -collector SITE_LOADED", check=False).ok)
        assert "ALLOW" in pool["ap"].run(ping).stdout


def test_the_hold_policy_of_the_packaged_ce_is_not_in_force(pool, medic):
    """The schedd holds for the sound policy beside it, so it has judged both."""
    policies = """
        PERIODIC_EXPR_INTERVAL = 1
        SYSTEM_PERIODIC_HOLD = $(JobStatus != 3) && (Policy =?= "packaged")
        SYSTEM_PERIODIC_HOLD_NAMES = Sound
        SYSTEM_PERIODIC_HOLD_Sound = Policy =?= "sound"
    """
    host = pool["ap"]
    with in_force(host, policies):
        try:
            packaged = host.submit('requirements = false\n+Policy = "packaged"')
            host.wait_for_jobs(host.submit('requirements = false\n+Policy = "sound"'), "JobStatus == 5")
            assert host.run(f"condor_q {packaged} -af JobStatus").text == "1"
        finally:
            host.remove_jobs()
        finding = only(medic("audit", limit="ap", medic_checks="config.bad_value").findings())
    assert (finding["subject"], finding["evidence"]["problem"]) == ("SYSTEM_PERIODIC_HOLD", "syntax")


def test_a_submit_requirement_that_no_job_can_meet(pool, medic):
    host, seen = pool["ap"], {}
    for scope in ("MY", "TARGET"):
        with in_force(host, f"SUBMIT_REQUIREMENT_NAMES = Size\nSUBMIT_REQUIREMENT_Size = {scope}.RequestCpus <= 8"):
            is_taken = host.run("condor_submit -terse -", user="alice", stdin=HELD_JOB, check=False).ok
            findings = medic("audit", limit="ap", medic_checks="schedd.submit_requirement").problems()
            seen[scope] = (is_taken, [finding["subject"] for finding in findings])
    host.remove_jobs()
    assert seen == {"MY": (False, ["SUBMIT_REQUIREMENT_Size"]), "TARGET": (True, [])}


def test_a_misspelt_attribute_that_closes_one_node_of_several(pool, medic):
    policy = 'START = TARGET.{} == "alice"'
    with pool["ep1"].configured(policy.format("Onwer")), pool["ep2"].configured(policy.format("Owner")):
        for name, word in (("ep1", "Onwer"), ("ep2", "Owner")):
            query = f"condor_status -af:r Start -constraint 'Machine == \"{name}.pool.test\"'"
            wait_until(lambda query=query, word=word: word in pool["cm"].run(query).text, what=f"START on {name}")
        refused, taken = (pool["ap"].submit(f'requirements = Machine == "ep{number}.pool.test"') for number in (1, 2))
        try:
            pool["ap"].wait_for_jobs(taken)
            pool["ap"].wait_for_jobs(refused, "JobStatus == 1 && LastRejMatchTime > 0")
        finally:
            pool["ap"].remove_jobs()
        finding = only(medic("audit", limit="ep1,ep2", medic_checks="config.bad_value").problems())
    assert (finding["host"], "meant as Owner" in finding["summary"]) == ("ep1", True)


def test_persistent_configuration_needs_a_folder(pool, medic):
    enabled = "ENABLE_PERSISTENT_CONFIG = True\n"
    with (
        files(pool["ep1"], {SITE: enabled}),
        files(pool["ep2"], {SITE: f"{enabled}PERSISTENT_CONFIG_DIR = /etc/condor\n"}),
    ):
        starts = [pool[name].run("condor_starter -classad", check=False).ok for name in ("ep1", "ep2")]
        finding = only(medic("audit", limit="ep1,ep2", medic_checks="config.bad_value").problems())
    assert starts == [False, True]
    assert (finding["host"], finding["subject"]) == ("ep1", "ENABLE_PERSISTENT_CONFIG")


def test_a_host_that_trusts_no_server_is_blamed_itself(pool, medic):
    policies = {"cm": "nosuchname", "ep1": "nosuchname", "ep2": "*/*.pool.test"}
    with ExitStack() as stack:
        for name, servers in policies.items():
            stack.enter_context(files(pool[name], {SITE: f"ALLOW_CLIENT = {servers}\n"}))
        works = [pool[name].run("condor_status -total", check=False).ok for name in policies]
        found = medic("audit", limit=",".join(policies), medic_checks="collector.unreachable").problems()
    assert works == [False, False, True]
    assert [(each["host"], "own ALLOW_CLIENT" in each["summary"]) for each in found] == [("cm", True), ("ep1", True)]


def test_a_security_requirement_is_read_by_its_first_letter(pool, medic):
    words = {"ep1": "needed", "ep2": "requierd"}
    with ExitStack() as stack:
        for name, word in words.items():
            stack.enter_context(files(pool[name], {SITE: f"SEC_DEFAULT_INTEGRITY = {word}\n"}))
        works = [pool[name].run("condor_ping -type collector ADVERTISE_STARTD", check=False).ok for name in words]
        run = medic("audit", limit=",".join(words), medic_checks="config.bad_value,collector.unreachable")
    assert works == [False, True]
    finding = only(run.problems())
    assert (finding["host"], finding["subject"]) == ("ep1", "SEC_DEFAULT_INTEGRITY")
    assert "hangs up" in only(finding["evidence"]["symptoms"])["summary"]
