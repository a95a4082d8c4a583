from contextlib import ExitStack

import pytest
from mistakes import CONFIG_D, changed, files, only

from lab import wait_until

BAD = {
    "UPDATE_COLLECTOR_WITH_TCP": ("Ture", "critical", "True or False"),
    "UPDATE_INTERVAL": ("60 # one minute", "critical", "comment"),
    "MEMORY": ("4GB", "critical", "whole number"),
    "MAX_HISTORY_ROTATIONS": ("0", "critical", "at least 1"),
    "RANK": ('(Owner == "alice"', "critical", "parentheses"),
    "NUM_CPUS": ("{{ cpus }}", "critical", "template markup"),
    "MAX_JOBS_RUNNING": ("many", "warning", "whole number"),
    "FILESYSTEM_DOMAIN": ("<%= @domain %>", "warning", "template markup"),
    "FLOCK_FROM": ("a.pool.test # for now", "warning", "comment"),
    "SUSPEND": ("Flase", "warning", "neither True nor False"),
    "Site": ("Main Campus", "warning", "quotes"),
    "Room": ("b-12", "warning", "quotes"),
}
MISSPELT = {
    "JOBROUTER_DEBUG": "JOB_ROUTER_DEBUG",
    "STARTD_UPDATE_COLLECTOR_WITH_TCP": "STARTD.UPDATE_COLLECTOR_WITH_TCP",
    "JOBROUTER.MAX_HISTORY_LOG": "JOB_ROUTER.MAX_HISTORY_LOG",
    "negotiator_intreval": "NEGOTIATOR_INTERVAL",
}
LISTS = """\
SUBMIT_REQUIREMENT_NAMES = Small Absent
SUBMIT_REQUIREMENT_Small = RequestCpus < 64
SUBMIT_REQUIREMENT_Small_REASON = "too large"
SUBMIT_REQUIREMENT_Forgotten = RequestMemory < 9000
JOB_TRANSFORM_NAMES = Other
JOB_TRANSFORM_Other @=end
  SET Other true
@end
"""


@pytest.fixture(scope="module")
def run(pool, medic):
    """One audit of many mistakes, none of which a daemon has loaded."""
    bad = "".join(f"{name} = {value}\r\n" for name, (value, _, _) in BAD.items())
    with ExitStack() as stack:
        for host, contents in {
            "ep2": {"60-bad.conf": f"{bad}STARTD_ATTRS = $(STARTD_ATTRS) Site Room\r\n"},
            "ep3": {
                "60-names.conf": "".join(f"{name} = 1\n" for name in MISSPELT) + "USE_CKPT_SERVER = False\n",
                "61-edit.conf": "CLAIM_WORKLIFE = 77\n",
            },
            "ep4": {
                "60-site.conf": "SITE_A = new\nSITE_B = same\n",
                "60-site.conf.bak": "SITE_A = old\nSITE_B = same\n",
                "60-site.conf.rpmnew": "SITE_A = ignored\n",
                "60-site.conf.4242.2026-01-01@10:00:00~": "SITE_A = ignored\n",
            },
            "ap": {"60-lists.conf": LISTS},
        }.items():
            stack.enter_context(files(pool[host], contents))
        set_at_runtime = "condor_config_val -startd -rset 'SITE_NOTE = 1'; condor_reconfig"
        stack.enter_context(
            changed(pool["ep1"], set_at_runtime, "condor_config_val -startd -runset SITE_NOTE; condor_reconfig")
        )
        wait_until(lambda: pool["ep1"].run("condor_config_val -startd SITE_NOTE", check=False).ok)
        return medic("audit", medic_checks="config.*")


@pytest.mark.parametrize("name", BAD)
def test_bad_value(run, pool, name):
    _, severity, words = BAD[name]
    if name == "RANK" and pool["ep2"].version() >= (25, 10):
        severity = "warning"
    finding = only(run.findings(check="config.bad_value", host="ep2", subject=name))
    assert words in finding["summary"]
    assert (finding["severity"], finding["blocks_upgrade"]) == (severity, severity == "critical")
    assert (finding["evidence"]["file"], finding["evidence"]["line"]) == (
        f"{CONFIG_D}/60-bad.conf",
        [*BAD].index(name) + 1,
    )


def test_nothing_else_is_a_bad_value(run):
    assert len(run.findings(check="config.bad_value")) == len(BAD)


def test_nobody_is_told_to_load_a_bad_value(run):
    assert not run.problems(check="config.not_loaded", host="ep2")


def test_misspelt_and_retired_knobs(run):
    found = {each["subject"].upper(): each["evidence"] for each in run.findings(check="config.unknown_knob")}
    assert found.pop("USE_CKPT_SERVER")["removed_in"] == "9.0.0"
    assert {name: each["suggestion"] for name, each in found.items()} == {
        name.upper(): right for name, right in MISSPELT.items()
    }


def test_stray_file(run):
    finding = only(run.findings(check="config.stray_file"))
    override = only(finding["evidence"]["overrides"])
    assert (finding["host"], finding["subject"]) == ("ep4", f"{CONFIG_D}/60-site.conf.bak")
    assert (override["knob"], override["value"], override["without"]["value"]) == ("SITE_A", "old", "new")


def test_lists(run):
    found = {each["subject"].upper(): each for each in run.findings(check="config.list_mismatch")}
    assert set(found) == {"SUBMIT_REQUIREMENT_ABSENT", "SUBMIT_REQUIREMENT_FORGOTTEN", "JOB_TRANSFORM_NAMES"}
    assert only(found["JOB_TRANSFORM_NAMES"]["evidence"]["dropped"])["name"] == "Tag"


def test_an_edit_that_awaits_a_reconfig(run):
    finding = only(run.problems(check="config.not_loaded", host="ep3", subject="CLAIM_WORKLIFE"))
    startd = only([each for each in finding["evidence"]["differences"] if each["daemon"] == "STARTD"])
    assert (startd["files"]["value"], startd["running"]["value"]) == ("77", "1200")


def test_a_runtime_setting(run):
    assert only(run.findings(check="config.not_loaded", host="ep1"))["cause"] == "runtime"


def test_the_odd_host(run):
    finding = only(run.findings(check="config.outlier", subject="CLAIM_WORKLIFE"))
    assert (finding["host"], finding["severity"]) == ("ep3", "info")


def test_the_untouched_host_is_silent_and_all_is_known(run):
    assert not run.findings(host="cm")
    assert not run.unknown()
