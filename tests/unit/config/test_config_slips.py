"""Settings that do not say what their author meant, each beside its look-alikes."""

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.characters import visible
from ansible_collections.medic.htcondor.plugins.module_utils.condor.config import Config, Knob
from ansible_collections.medic.htcondor.plugins.module_utils.condor.config_files import Sources
from ansible_collections.medic.htcondor.plugins.module_utils.condor.knob_kinds import kind_of
from ansible_collections.medic.htcondor.plugins.module_utils.probes.config import files, load_errors
from made_up_hosts import host, knob


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("START = Memory > 1 && Flase", "neither True nor False"),
        ("SUSPEND = (ture)", "neither True nor False"),
        ('START = "True"', "quotes"),
        ("START = KeybordIdle > 900", "meant as KeyboardIdle"),
        ('START = TARGET.Onwer == "alice"', "meant as Owner"),
        ("START = RequestCpu > 1", "meant as RequestCpus"),
        ("PREEMPT = MemoryUsage > MY.Memry", "meant as Memory"),
        ("SYSTEM_PERIODIC_HOLD = Job_Status == 2", "meant as JobStatus"),
        ("COLLECTOR_HOST = cm.pool.test-%>", "template"),
        ("COLLECTOR_HOST = <%= @cm", "template"),
        ("UID_DOMAIN = pool.test }}", "template"),
        ("CONDOR_HOST = @MANAGER@", "template"),
        ("FILESYSTEM_DOMAIN = <no value>", "template"),
        ("UID_DOMAIN = pool.test\u200b", "zero width space"),
        ("DAEMON_LIST = MASTER\u00a0STARTD", "no-break space"),
        ("CONDOR_HOST = cm\u20131.pool.test", "en dash"),
        ("CONDOR_HOST = \u0441m.pool.test", "cyrillic"),
    ],
)
def test_text_that_was_not_meant(summaries, setting, words):
    (summary,) = summaries("config.bad_value", setting)
    assert words in summary


@pytest.mark.parametrize(
    "settings",
    [
        'START = Owner != "Ture" && TARGET.Flase =!= true',
        "Tree = 1\nSTARTD_ATTRS = Tree\nSTART = Tree > 0",
        "SITE_START = Ture",
        "START = TotalGPUs > 0 && RequestTPUs > 0 && GPUs > 0 && Stage > 1 && member(Owner, Owners) && March",
        "START = member(Machine, TARGET.Machines) && RequestDisk2 > 0 && Risk < 1 && Used",
        "TotalDisc = 1\nSTARTD_ATTRS = TotalDisc\nSTART = TotalDisc > 0",
        "SITE_NOTE = a\u00a0b",
        'Site = "Z\u00fcrich"\nSTARTD_ATTRS = Site',
        "COLLECTOR_NAME = Universit\u00e9 \u2013 pool",
        "COLLECTOR_HOST = <10.0.0.1:9618?sock=collector>",
        "ALLOW_DAEMON = condor@* condor_pool@POOL.TEST",
    ],
)
def test_text_that_was_meant(summaries, settings):
    assert summaries("config.bad_value", settings) == []


def test_only_deceptive_characters_are_spelt_out():
    assert visible("\u00a04 in Z\u00fcrich") == "<U+00A0>4 in Z\u00fcrich"


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("CGROUP_MEMORY_LIMIT", "CGROUP_MEMORY_LIMIT_POLICY"),
        ("STARTD.CGROUP_MEMORY_LIMIT", "STARTD.CGROUP_MEMORY_LIMIT_POLICY"),
        ("ALLOW_ADMIN", "ALLOW_ADMINISTRATOR"),
        ("MAX_JOBS_PER_SUB", "MAX_JOBS_PER_SUBMISSION"),
    ],
)
def test_a_knob_cut_short(summaries, name, meant):
    (summary,) = summaries("config.unknown_knob", f"{name} = 1")
    assert f"The name is {meant}" in summary
    assert not summaries("config.unknown_knob", f"{name} = 1\nSITE_USE = $({name})")


@pytest.mark.parametrize("name", ["MAX_JOBS", "MEMORY_LIMIT", "MATLAB_LIMIT", "LOCAL_CONFIG", "MAX_JOB_RUNTIME"])
def test_a_sites_own_name_is_no_knob_cut_short(summaries, name):
    assert summaries("config.unknown_knob", f"{name} = 1") == []


def test_the_retired_knobs_that_the_ce_ships_are_not_noted(summaries):
    setting = "GRID_MONITOR = /usr/sbin/grid_monitor"
    assert not summaries("config.unknown_knob", setting, version="25.0.1", file="/etc/condor-ce/condor_config")
    assert summaries("config.unknown_knob", setting, version="25.0.1")


def test_the_drop_in_is_known_by_its_header_and_not_by_its_name(tmp_path):
    sources = Sources(Config([]))
    for name, header in {"99-ours.conf": "# HTCondor Medic drop-in, format 1.\n", "htcondor-medic.conf": ""}.items():
        (tmp_path / name).write_text(f"{header}JOB_TRANSFORM_NAMES = A\nJOB_TRANSFORM_NAMES = B\n")
        sources.read(str(tmp_path / name))
    replaced = files._replaced_lists(sources, Config([Knob("JOB_TRANSFORM_NAMES", "B", "B", "")]))
    assert [line["by_repair"] for line in replaced] == [True, False]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("A = 1\nNUM_CPUS\u00a0= 4\n", "no-break space"),
        ("A = 1\n{% if secret_word %}\n", "template markup"),
        ("A = 1 && \\\u00a0\n  true\n", "after its backslash"),
    ],
)
def test_why_a_line_does_not_load(tmp_path, text, words):
    (tmp_path / "site.conf").write_text(text, encoding="utf-8")
    cause = load_errors.explained(None, {"file": str(tmp_path / "site.conf"), "line": 2, "message": ""})["cause"]
    assert words in cause
    assert "secret_word" not in cause


@pytest.mark.parametrize(("name", "advised"), [("NUM_CPUS", False), ("MAX_JOBS_RUNNING", True)])
def test_no_reconfig_is_advised_while_a_value_in_any_file_would_end_a_daemon(run_checks, name, advised):
    fault = {"knob": knob(name, "\u00a04"), "kind": kind_of(name)._asdict(), "problem": "syntax", "unset_macros": []}
    edit = {"daemon": "STARTD", "name": "SITE", "files": knob("SITE", "1", file="/etc/other.conf"), "running": None}
    node = host(
        config_values={"environment_known": True, "faults": [{**fault, "seen_by": ["MASTER", "STARTD"]}]},
        config_loaded={"differences": [edit]},
    )
    (finding,) = run_checks("config.not_loaded", {"ep1": node}).findings
    assert ("run condor_reconfig" in finding["advice"]) == advised
    assert (f"{name} has a bad value" in finding["advice"]) != advised
