"""The fake host itself, and every probe on it."""

import os
import re
from pathlib import Path

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.checks import catalogue
from ansible_collections.medic.htcondor.plugins.module_utils.model.fix_index import FIXES
from ansible_collections.medic.htcondor.plugins.module_utils.model.typed import POOL
from ansible_collections.medic.htcondor.plugins.module_utils.probes.collector import daemon_ads
from ansible_collections.medic.htcondor.plugins.module_utils.probes.files import credentials
from ansible_collections.medic.htcondor.plugins.module_utils.probes.instance_index import INSTANCE_PROBES
from replay import recordings
from replay.host import NotRecorded

NAMES = sorted(path.stem for path in recordings.FOLDER.glob("*.yml"))
# These answer a question of why.yml's, and a recording asks none.
NEED_A_QUESTION = {"host_facts", "job_lookup"}


@pytest.mark.parametrize("name", NAMES)
def test_each_probe_that_was_recorded_runs_again(fake_host, name):
    host, recorded = fake_host(name), recordings.load(name)["sections"]
    sections = [section for section in " ".join(recorded.values()).split() if section not in NEED_A_QUESTION]
    documents = host.snapshot(*sections)["instances"] + ([host.pool_snapshot(*sections)] if "pool" in recorded else [])
    assert len(documents) == len(recorded)
    for document in documents:
        assert document["sections"]
        assert {name: section for name, section in document["sections"].items() if "data" not in section} == {}


@pytest.mark.parametrize("name", NAMES)
def test_a_recording_holds_no_secret_and_no_path_of_the_recording_machine(name):
    text = (recordings.FOLDER / f"{name}.yml").read_text()
    assert not re.findall(
        r"eyJ[\w-]+\.[\w-]+\.[\w-]{20}|(?!0{32})[0-9a-fA-F]{32}|PRIVATE KEY-----\s+[\w+/]{20}|medic-lab", text
    )


def test_a_setting_is_changed_in_the_files(fake_host):
    host = fake_host("ep")
    host.configure("STARTD_ATTRS = A\nSTARTD_ATTRS = $(STARTD_ATTRS) B\nSCRATCH = $(LOG)/scratch")
    config = host.instance().config("STARTD")
    assert (config.value("STARTD_ATTRS"), config.value("SCRATCH")) == ("A B", "/var/log/condor/scratch")
    assert config.knob("SCRATCH").where == "/etc/condor/config.d/90-test.conf:3"


def test_only_the_product_sees_the_hosts_files_and_owners(fake_host):
    host = fake_host("ep")
    host.write("/etc/condor/tokens.d/of-a-test", "", owner="alice", mode=0o640)
    files = {file["path"]: file for file in credentials.collect(host.instance())["files"]}
    assert [files["/etc/condor/tokens.d/of-a-test"][key] for key in ("owner", "mode")] == ["alice", "0640"]
    assert not os.path.exists("/etc/condor/tokens.d/of-a-test")


def test_a_call_that_was_not_recorded_is_named_and_can_be_answered(fake_host):
    host = fake_host("cm")
    with pytest.raises(NotRecorded, match=r"(?s)condor_unheard_of -long.*host\.answer.*make generate record"):
        host.instance().ask("condor_unheard_of", "-long")
    host.unanswered.clear()
    host.answer("condor_unheard_of -long", "Name = 1")
    assert host.instance().ask("condor_unheard_of", "-pool", "cm", "-long").stdout == "Name = 1"


def test_a_probe_or_fix_that_is_not_in_the_index_is_named(fake_host, monkeypatch):
    host = fake_host("ep")
    monkeypatch.setattr("replay.host.INSTANCE_PROBES", [each for each in INSTANCE_PROBES if each.section != "paths"])
    with pytest.raises(AssertionError, match=r"no probe of the section paths.*make generate"):
        host.findings("files.daemon_path")
    with pytest.raises(AssertionError, match=r"no fix unheard_of.*make generate"):
        host.plan("unheard_of")


def test_a_pools_check_is_not_silent_on_a_recording_without_a_pool(fake_host):
    check = next(each for each in catalogue.all_checks().values() if {rule.per for rule in each.rules} == {POOL})
    with pytest.raises(NotRecorded, match=r'fake_host\("cm"\)'):
        fake_host("ap").findings(check.id)


def test_a_daemons_pid_leads_to_its_process(fake_host):
    host = fake_host("ap")
    assert "(condor_schedd)" in host.read(f"/proc/{host.pid('SCHEDD')}/stat")


def test_every_fix_has_a_unit_test():
    tests = "".join(path.read_text() for path in Path(__file__).parent.rglob("test_*.py"))
    assert set(FIXES) <= set(re.findall(r'\.(?:prepare|plan|apply)\(\s*"(\w+)"', tests))


def test_a_pools_probe_runs_on_the_central_manager(fake_host):
    ads = daemon_ads.collect(fake_host("cm").survey())["collectors"]["cm.pool.test"]["ads"]
    assert "ep.pool.test" in {ad["Machine"] for ad in ads}


def test_a_port_can_be_closed(fake_host):
    host = fake_host("ep")
    host.closed_ports.add(9618)
    host.answer("condor_ping", stderr="ERROR: failed to make connection", status=1)
    [finding] = host.findings("collector.unreachable")
    assert "Connection refused" in str(finding)
