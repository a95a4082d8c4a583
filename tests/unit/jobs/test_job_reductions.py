"""How queues, histories and slot ads are reduced on the node."""

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.fixes.jobs.pool_questions import job_ids, machine_name
from ansible_collections.medic.htcondor.plugins.module_utils.fixes.jobs.quarantine import lack_of_room
from ansible_collections.medic.htcondor.plugins.module_utils.model.policy import Policy
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.broken_slots import faults_of
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.holds import group_holds
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.queues import reduce_queue
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.runs import BOUNCED, runs_in_queue
from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import Refused


def test_holds_are_grouped_by_cause_with_their_folder(recorded):
    held = [ad for ad in recorded("jobs/queue.json") if ad["JobStatus"] == 5]
    groups = group_holds([*held, {**held[0], "HoldReasonCode": 1}], 10, 3600)
    assert [(group["count"], group["path"]) for group in groups] == [
        (2, "/tmp/gone"),
        (1, "/var/lib/condor/execute/dir_*/nope"),
    ]


def test_a_bouncing_job_counts_each_start(recorded):
    (run,) = runs_in_queue(recorded("jobs/queue.json"), "ap", 1798234347)
    assert (run.machine, run.outcome, run.attempts, run.seconds) == ("ep3.pool.test", BOUNCED, 8, 2)


def test_a_job_that_repeats_itself_on_success_does_not_bounce(recorded):
    assert not runs_in_queue([{**ad, "ExitCode": 0} for ad in recorded("jobs/queue.json")], "ap", 1798234347)


@pytest.mark.parametrize(("age", "hosts", "stuck"), [(700, 1, True), (5, 1, False), (700, 0, False)])
def test_stuck_needs_a_host_and_time(recorded, age, hosts, stuck):
    ad = recorded("jobs/queue.json")[0]
    ad.update(CurrentHosts=hosts, NumJobMatches=1, Matched=True, LastMatchTime=ad["ServerTime"] - age)
    assert bool(reduce_queue([ad], [], Policy())["stuck"]) == stuck


def test_an_empty_queue():
    queue = reduce_queue([], ["1.0"], Policy())
    assert queue == {"now": 0, "idle": 0, "stuck": [], "waiting": {}, "holds": []}


@pytest.mark.parametrize(
    ("slots", "expected"),
    [
        ([{"DetectedGPUs": "GPU-a, GPU-b", "TotalGPUs": 2, "TotalSlotGPUs": 2, "GPUs": 0}], []),
        ([{"DetectedGPUs": "GPU-a, GPU-a", "TotalGPUs": 2}], []),
        ([{"DetectedGPUs": 2, "TotalGPUs": 2, "TotalSlotGPUs": 1, "TotalSlots": 2}] * 2, []),
        ([{"DetectedGPUs": 2, "TotalGPUs": 2, "TotalSlotGPUs": 1, "TotalSlots": 2}], []),
        ([{"DetectedGPUs": 2, "TotalGPUs": 2, "TotalSlotGPUs": 0, "TotalSlots": 2}] * 2, ["unoffered_gpus"]),
        ([{"DetectedGPUs": "GPU-a, GPU-b", "TotalGPUs": 1, "OfflineGPUs": "GPU-b"}], ["offline_gpus"]),
        ([{"BrokenSlotCpus": 4}], ["lost"]),
        ([{"SlotBrokenReason": "hung", "DynamicSlot": True}], ["slots"]),
    ],
)
def test_faults_of_slots(slots, expected):
    assert list(faults_of([{"Name": "slot1@ep1", **ad} for ad in slots])) == expected


@pytest.mark.parametrize(
    ("machines", "share", "allowed"), [(1, 1, 0), (2, 0.1, 1), (4, 1, 3), (30, 0.1, 3), (100, 0.29, 29), (9, 0, 0)]
)
def test_the_cap_on_quarantine(machines, share, allowed):
    assert sum(not lack_of_room(taken, machines, share) for taken in range(machines + 1)) == allowed


@pytest.mark.parametrize("name", ['ep1" || true || "', "$(LOG)", "ep1\nSTART = true", "ep1\n", "a b", "", None])
def test_an_odd_name_reaches_no_expression(name):
    with pytest.raises(Refused):
        machine_name(name)
    with pytest.raises(Refused):
        job_ids([name])
