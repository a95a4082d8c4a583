"""The plugin as ansible-inventory runs it, with a condor_status that prints recorded ads."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from ansible_collections.medic.htcondor.plugins.plugin_utils.inventory import machines
from hypothesis import given
from hypothesis import strategies as st

TOOLS = {
    "condor_config_val": "echo cm1, cm2",
    "condor_status": 'cat "$(dirname "$0")/$2.json" 2>/dev/null || { echo "Failed to connect" >&2; exit 1; }',
}


@pytest.fixture
def ads(recorded):
    return recorded("bundle/inventory-ads.json")


@pytest.fixture
def ansible(tmp_path, pytestconfig):
    for name, script in TOOLS.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)

    def run(collectors, source="", command=("ansible-inventory", "--list")):
        for path in tmp_path.glob("cm?.json"):
            path.unlink()
        for name, answer in collectors.items():
            (tmp_path / f"{name}.json").write_text(json.dumps(answer) if answer else "")
        (tmp_path / "pool.yml").write_text(f"plugin: medic.htcondor.pool\n{source}")
        done = subprocess.run(
            [Path(sys.executable).with_name(command[0]), "-i", tmp_path / "pool.yml", *command[1:]],
            cwd=pytestconfig.rootpath,
            env={**os.environ, "PATH": f"{tmp_path}:/usr/bin:/bin"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
        return done.returncode, done.stdout, " ".join(done.stderr.split())

    return run


def test_collectors_are_merged_and_groups_constructed(ansible, ads):
    source = """
attributes: Arch
compose: {ansible_host: "inventory_hostname.split('.')[0]"}
groups: {workers: "'execute_point' in htcondor_roles"}
keyed_groups: [{key: htcondor_attributes.Arch, prefix: arch}]
"""
    on_ep1 = [ad for ad in ads if ad["Machine"] == "ep1.pool.test"]
    status, output, said = ansible({"cm1": [ad for ad in ads if ad not in on_ep1], "cm2": on_ep1}, source)
    groups = json.loads(output)
    assert groups["htcondor_os_debian13"]["hosts"] == ["ap.pool.test", "cm.pool.test", "ep1.pool.test"]
    assert groups["workers"]["hosts"] == ["ep1.pool.test"]
    assert "ep1.pool.test" in groups["arch_X86_64"]["hosts"]
    assert "'ep1'" in str(groups["_meta"]["hostvars"]["ep1.pool.test"])
    assert status == 0, said


def test_text_from_an_ad_is_never_templated(ansible, ads):
    ads = [{**ad, "Note": "{{ 6 * 7 }}"} for ad in ads]
    show = ("ansible", "ep1.pool.test", "-m", "debug", "-a", "msg={{note}}{{htcondor_attributes.Note}}")
    _, output, said = ansible({"cm1": ads}, "attributes: [Note]\ncompose: {note: htcondor_attributes.Note}", show)
    assert output.count("{{ 6 * 7 }}") == 2
    assert "collector cm2 could not be asked" in said


def test_the_cache_serves_until_the_source_changes(ansible, ads, tmp_path):
    source = f"cache: true\ncache_plugin: jsonfile\ncache_connection: {tmp_path}/cache\nattributes: [Note]\n"
    ads = [{**ad, "Note": "{{ 6 * 7 }}"} for ad in ads]
    fresh = ansible({"cm1": ads, "cm2": ads}, source)[:2]
    assert ansible({}, source)[:2] == fresh
    assert fresh[0] == 0
    assert ansible({}, f"{source}constraint: Cpus > 1")[0] != 0


@pytest.mark.parametrize(
    ("collectors", "source", "message"),
    [
        ({}, "", "Failed to connect"),
        ({"cm1": [], "cm2": []}, "", "know no machine"),
        ({}, "colectors: cm1", "nearest valid one is 'collectors'"),
        ({}, "timeout: soon", "timeout"),
    ],
)
def test_a_pool_that_gives_no_hosts_is_an_error(ansible, collectors, source, message):
    status, _, said = ansible(collectors, source)
    assert status != 0
    assert message in said


def groups(*ads):
    found, _ = machines.from_ads([{"Machine": "a", **ad} for ad in ads], [], ["a"])
    return machines.groups_of(found["a"])


def test_who_is_grouped_apart():
    asleep, master = {"MyType": "Machine", "Offline": True}, {"MyType": "DaemonMaster"}
    assert groups(asleep, master) == groups({**master, "Absent": True}) == ["htcondor_offline"]
    assert groups(asleep, {"MyType": "Machine"}) == ["htcondor", "htcondor_execute_point"]
    assert "htcondor_access_point" in groups(asleep, {"MyType": "Scheduler"})
    assert groups({**master, "CondorPlatform": "$CondorPlatform: x86_64_Windows10 $"}) == ["htcondor_windows"]
    assert "htcondor_os_almalinux9" in groups({**master, "CondorPlatform": "$CondorPlatform: x86_64_AlmaLinux9 $"})


@pytest.mark.parametrize(
    "name", ["-oX", "a b", "a:22", "ep[1:9]", "{{x}}", "a\n", "../a", "localhost", "127.1", "all", 7]
)
def test_a_name_that_is_no_hosts_is_left_out(name):
    found, warnings = machines.from_ads([{"MyType": "Machine", "Machine": name}], [])
    assert (found, len(warnings)) == ({}, 1)


VALUES = st.none() | st.booleans() | st.integers() | st.text() | st.lists(st.text(max_size=2), max_size=2)


@given(
    st.lists(
        st.dictionaries(st.sampled_from([name for name in machines.ATTRIBUTES if name != "Machine"]), VALUES),
        min_size=1,
    )
)
def test_any_ads_give_plain_group_names(ads):
    assert all(name.isidentifier() and name.isascii() for name in groups(*ads))
