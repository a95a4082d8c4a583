from pathlib import Path

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.maintenance.reasons import published_reason

CLOSURE = {"reason": 'a "broken" fan', "since": 1000, "campaign": "", "failed": False}
RECORD = (Path(__file__).parents[2] / "formats/maintenance-1.json").read_text()
DAY = 86400


def test_opening_takes_away_only_this_closure(fake_host):
    host = fake_host("ep")
    host.apply("quarantine", reason="a test", share=1)
    path = "/etc/condor/config.d/zzz-htcondor-medic.conf"
    before = host.read(path)
    host.apply("maintenance", **CLOSURE)
    assert 'MedicMaintenance = "a \\"broken\\" fan"\n' in host.read(path)
    assert host.plan("maintenance", **CLOSURE) == []
    host.apply("maintenance")
    assert host.read(path) == before


def test_a_failure_stays_text_in_the_configuration():
    outage = {"reason": "campaign c1", "failure": "the task '$(LOG)\n$ENV(HOME)\\' failed"}
    assert published_reason(outage) == "campaign c1; FAILED: the task '$ (LOG) $ENV (HOME)/' failed"


@pytest.mark.parametrize(
    ("recording", "days", "found"), [("ep-udp", 3, ["closure"]), ("ep-udp", 1, []), ("ep", 3, [])], ids=str
)
def test_only_an_empty_node_that_was_closed_long_ago_seems_forgotten(fake_host, recording, days, found):
    host = fake_host(recording)
    host.configure(f'MedicMaintenance = "fan"\nMedicMaintenanceSince = {int(host.now) - days * DAY}')
    assert [finding["subject"] for finding in host.findings("node.forgotten_closure")] == found
    assert host.findings("node.lost_closure") == []


def test_a_recorded_closure_that_the_files_lack_is_lost(fake_host):
    host = fake_host("ep")
    assert host.findings("node.lost_closure") == []
    for folder in ("", "/batch"):
        host.mkdir(f"/var/lib/htcondor-medic{folder}")
    host.write("/var/lib/htcondor-medic/batch/maintenance.json", RECORD)
    (finding,) = host.findings("node.lost_closure")
    assert "campaign 2027-02" in finding["details"][0]
