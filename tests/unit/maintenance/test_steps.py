"""What a node decides by itself, whatever the controller has planned."""

import contextlib
import json

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.maintenance import census
from ansible_collections.medic.htcondor.plugins.module_utils.maintenance.outage import Steps
from ansible_collections.medic.htcondor.plugins.module_utils.state.journal import Journal
from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import Refused
from replay.calls import SCRATCH

RECORD = "/var/lib/htcondor-medic/batch/maintenance.json"
EP1, EP2 = "ep1.pool.test", "ep2.pool.test"


def steps_of(host, monkeypatch, **outage):
    """For the run `this` of the campaign c1, which has closed the host."""
    monkeypatch.setattr(Journal, "locked", lambda _: contextlib.nullcontext())
    outage = {"reason": "campaign c1", "campaign": "c1", "since": host.now, "phase": "waiting", **outage}
    host.write(RECORD, json.dumps({"schema_version": 1, "outage": outage, "finished": {}, "past": []}))
    return Steps({"campaign": "c1", "configs": [], "worker": {"id": "this"}, "replaces": "killed"}, SCRATCH)


def test_no_tasks_begin_under_a_startd_that_only_the_files_have_dropped(fake_host, monkeypatch):
    host = fake_host("ep-udp")
    host.configure("DAEMON_LIST = MASTER", reconfig=False)
    host.answer("condor_status -direct Claimed", [{"Name": "slot1_1", "GlobalJobId": "ap.pool.test#7.0#1"}])
    host.answer("condor_status -direct MedicMaintenance", [])
    steps = steps_of(host, monkeypatch)
    assert steps.begin([], 900) == {}
    assert (steps.status()["why_open"], [job["id"] for job in steps.status()["jobs"]]) == ("", ["ap:7.0"])


def test_a_run_takes_a_node_over_only_from_one_that_it_knows_to_be_killed(fake_host, monkeypatch):
    host = fake_host("ep")
    with pytest.raises(Refused, match="another run is at work"):
        steps_of(host, monkeypatch, phase="working", worker={"id": "other", "since": 1}).end_tasks()
    outage = steps_of(host, monkeypatch, phase="working", worker={"id": "killed", "since": 1}).end_tasks()
    assert (outage["phase"], outage["worker"]["id"]) == ("testing", "this")


@pytest.mark.parametrize(("allowed", "has_place"), [(1, False), (2, True)])
def test_a_run_that_sees_a_rivals_notice_beside_its_own_leaves_the_last_place(fake_host, allowed, has_place):
    host = fake_host("ep")
    host.answer("condor_advertise")
    host.answer("condor_status -any MedicOutage", [{"Machine": EP1}, {"Machine": EP2}])
    notice = census.notice_of(EP1, "c1", "campaign c1")
    assert census.take_place(host.instance(), EP1, notice, allowed, []) == has_place
    words = ("UPDATE_AD_GENERIC", "MedicOutage", "INVALIDATE_ADS_GENERIC")
    said = [word for call in host.asked for word in words if word in call]
    assert said == list(words[:2] if has_place else words)
