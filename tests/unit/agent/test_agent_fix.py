import base64
import io
import zipfile

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.model.steps import Invalid
from ansible_collections.medic.htcondor.plugins.module_utils.repair.change import Repair
from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import Refused
from replay.host import TEST_CONFIG

PROGRAM = "/usr/local/sbin/htcondor-medic-agent"
WANTED = {"daemon": "STARTD", "state": "present", "version": "1.0+abc", "interval": 300, "gate": False}


@pytest.fixture
def host(fake_host):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as program:
        program.writestr("__main__.py", "")
    host = fake_host("ep")
    host.options["payload"] = {"agent": base64.b64encode(archive.getvalue())}
    host.mkdir("/usr/local/sbin")
    host.answer("python", 'MedicVersion = "1.0+abc"')
    return host


def test_the_agent_is_installed_once_and_removed_once(host):
    change = host.apply("agent", **WANTED)
    assert [operation.path for operation in change.operations] == [PROGRAM]
    settings = {setting.name: setting.value for setting in change.entries[0].settings}
    assert settings["STARTD_CRON_MEDIC_ABC_EXECUTABLE"] == PROGRAM
    assert host.plan("agent", **WANTED) == []
    absent = {**WANTED, "state": "absent"}
    assert host.plan("agent", **absent)[-1] == f"{PROGRAM}: remove the file"
    host.apply("agent", **absent)
    assert host.plan("agent", **absent) == []


def test_taking_the_gate_away_is_said(host, monkeypatch):
    assert host.prepare("agent", **WANTED).warnings == []
    host.configure("START = (MY.MedicClosedUntil ?: 0) < time()")
    assert host.prepare("agent", **WANTED).warnings == []
    monkeypatch.setattr(Repair, "dropin_path", TEST_CONFIG)
    [warning] = host.prepare("agent", **WANTED).warnings
    assert "medic_agent_gate=true" in warning


def gate_of(change):
    return next(setting.value for setting in change.entries[0].settings if setting.name.endswith("_ADMITS"))


def test_a_new_gate_inherits_the_closure_and_keeps_it_on_a_second_run(host):
    gated = {**WANTED, "gate": True}
    host.answer("condor_status -direct MedicClosedUntil", "0\nundefined\n")
    assert "?: 0)" in gate_of(host.prepare("agent", **gated))
    host.answer("condor_status -direct MedicClosedUntil", "1799000900\n1799000900\n")
    first = host.prepare("agent", **gated)
    assert "1799000900" in gate_of(first)
    host.configure("MEDIC_GATE_ABC_ADMITS = true\nMEDIC_GATE_ABC_INHERITED = 1799000900")
    host.answer("condor_status -direct MedicClosedUntil", "1799001200\n")
    assert host.prepare("agent", **gated).entries == first.entries


def test_the_plan_names_the_slot_types_in_use_and_sums_up_the_others(host):
    host.answer("condor_status -direct MedicClosedUntil", "0\n")
    host.configure("NUM_SLOTS_TYPE_3 = 1")
    (settings,) = [line for line in host.plan("agent", **{**WANTED, "gate": True}) if "_ADMITS" in line]
    assert "SLOT_TYPE_3_START =" in settings
    assert "SLOT_TYPE_4_START" not in settings
    assert settings.endswith("any slot type that is added later")


def test_a_gate_is_not_replaced_while_the_startd_cannot_be_asked(host):
    host.answer("condor_status -direct MedicClosedUntil", stderr="Error: communication error", status=1)
    with pytest.raises(Refused, match="whether its gate is closed"):
        host.prepare("agent", **{**WANTED, "gate": True})


def test_a_program_that_does_not_run_is_not_installed(host):
    host.answer("python", stderr="SyntaxError", status=1)
    with pytest.raises(Invalid, match="does not run as condor: SyntaxError"):
        host.prepare("agent", **WANTED)


def test_a_daemon_that_is_down_is_refused(host):
    host.crash("STARTD")
    with pytest.raises(Refused, match="could not be verified"):
        host.prepare("agent", **WANTED)
