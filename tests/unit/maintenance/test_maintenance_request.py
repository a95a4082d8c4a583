import os
import socket
import subprocess
import time
from pathlib import Path

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.checks.node.maintenance import PUPPET_LINE
from ansible_collections.medic.htcondor.plugins.module_utils.maintenance.schedds import refuse_short_leases
from ansible_collections.medic.htcondor.plugins.module_utils.state.maintenance import parse_record
from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import Refused
from ansible_collections.medic.htcondor.plugins.plugin_utils.maintenance.request import allowed_of, read_request
from ansible_collections.medic.htcondor.plugins.plugin_utils.maintenance.workers import is_at_work
from ansible_collections.medic.htcondor.plugins.plugin_utils.run import variables
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.errors import UsageError

ROOT = Path(__file__).parents[3]


def request(**given):
    given = {"tasks": "patch.yml", "campaign": "c1", **given}
    settings = {name[6:]: variables.read(name, given.get(name[6:])) for name in variables.declared()}
    return read_request({"source": "nodes", "settings": settings}, own_play=False)


@pytest.mark.parametrize(("given", "allowed"), [(4, 4), ("4", 4), (0, 1), ("10%", 3), (" 12,5 % ", 4), ("1%", 1)])
def test_the_cap_is_a_number_or_a_share(given, allowed):
    assert allowed_of(given, 39) == allowed


@pytest.mark.parametrize(
    "given", [["test", "-e", "/a b"], "[test, -e, /a b]", "test -e '/a b'", '["test","-e","/a b"]']
)
def test_medic_needed_as_people_write_it(given):
    assert request(needed=given)["needed"] == ["test", "-e", "/a b"]


@pytest.mark.parametrize(
    ("given", "numbers"), [("25", [25]), ("25.x", [25]), ("25.0", [25, 0]), ("v25.0.3", [25, 0, 3])]
)
def test_what_a_daemon_must_report(given, numbers):
    assert request(target_version=given)["target"] == numbers


def test_a_campaign_is_the_same_in_any_case():
    assert request(campaign=" Kernel  JAN\r\n")["campaign"] == "kernel jan"


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"campaign": None}, "medic_campaign"),
        ({"campaign": "a$(b)"}, "medic_campaign"),
        ({"tasks": None}, "either medic_tasks"),
        ({"node_state": "open"}, "either medic_tasks"),
        ({"max_closed": 0.1}, "medic_max_closed"),
        ({"max_closed": "-1"}, "medic_max_closed"),
        ({"max_closed": "101%"}, "medic_max_closed"),
        ({"reason": "see $(LOG)"}, "medic_reason"),
        ({"reason": "x" * 201}, "medic_reason"),
        ({"needed": {"a": 1}}, "medic_needed"),
        ({"target_version": "11"}, "medic_target_version"),
        ({"config_mode": "export"}, "medic_config_mode"),
    ],
)
def test_a_wrong_value_is_named(given, named):
    with pytest.raises(UsageError, match=named):
        request(**given)


def test_only_a_run_that_is_known_to_be_gone_is_replaced():
    def worker(pid, controller=socket.gethostname(), age=60):  # noqa: B008
        return {"id": "other", "controller": controller, "pid": pid, "since": time.time() - age}

    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as run:
        assert is_at_work(worker(run.pid))
    assert not is_at_work(worker(run.pid))
    assert is_at_work(worker(run.pid, "elsewhere"))
    assert not is_at_work(worker(os.getpid(), "elsewhere", age=7200))


@pytest.mark.parametrize(
    ("job", "said"),
    [
        ({"JobLeaseDuration": 1200, "LastJobLeaseRenewal": 5000}, "13 min"),
        ({"JobLeaseDuration": 2400, "LastJobLeaseRenewal": 3000}, "7 min"),
        ({}, "no lease"),
        ({"JobUniverse": 12}, "on this very host"),
    ],
)
def test_a_job_that_would_not_outlast_the_work_is_named(job, said):
    usual = {"ClusterId": 1, "ProcId": 0, "JobLeaseDuration": 2400, "LastJobLeaseRenewal": 4700}
    with pytest.raises(Refused, match=rf"{said}") as refusal:
        refuse_short_leases([usual, {"ClusterId": 2, "ProcId": 0, **job}], 900, 5000)
    assert ("2.0" in str(refusal.value), "1.0" in str(refusal.value)) == (True, False)


def test_the_first_format_of_the_record_opens():
    content = (ROOT / "tests/formats/maintenance-1.json").read_bytes()
    record = parse_record(content, "maintenance.json")
    assert (record["outage"]["phase"], list(record["finished"]), len(record["past"])) == ("waiting", ["2027-01"], 1)
    assert record["failed_elsewhere"]["2027-02"]["ep7"]["reason"] == "it did not come back"
    with pytest.raises(Refused, match="newer"):
        parse_record(content.replace(b'"schema_version": 1', b'"schema_version": 2'), "maintenance.json")
    with pytest.raises(Refused, match="damaged"):
        parse_record(content[:50], "maintenance.json")


@pytest.mark.needs_setup
@pytest.mark.parametrize(("line", "left"), [(PUPPET_LINE, ["zzz-htcondor-medic.conf"]), ("", [])])
def test_the_line_keeps_the_dropin_out_of_puppets_purge(tmp_path, line, left):
    folder = tmp_path / "config.d"
    folder.mkdir()
    for name in ("stray.conf", "zzz-htcondor-medic.conf"):
        (folder / name).write_text("START = false\n")
    purge = "file { '/etc/condor/config.d': ensure => directory, recurse => true, purge => true, force => true }"
    manifest = f"{purge}\n{line}".replace("/etc/condor/config.d", str(folder))
    places = [f"--{name}={tmp_path / name}" for name in ("confdir", "vardir", "codedir", "logdir", "rundir", "ssldir")]
    # Facter would ask the network about the machine.
    command = ["unshare", "--net", "puppet", "apply", *places, "--execute", manifest]
    subprocess.run(command, check=True, capture_output=True)
    assert {path.name: path.read_text() for path in folder.iterdir()} == dict.fromkeys(left, "START = false\n")
    assert PUPPET_LINE in (ROOT / "docs/maintenance.md").read_text()
