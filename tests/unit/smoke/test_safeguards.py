import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.smoke.complaints import complaints_of_starter, failure_from
from ansible_collections.medic.htcondor.plugins.module_utils.smoke.negotiators import jobs_per_cycle
from ansible_collections.medic.htcondor.plugins.module_utils.smoke.refusals import Refusals
from ansible_collections.medic.htcondor.plugins.module_utils.smoke.slots import FULL, Machine
from ansible_collections.medic.htcondor.plugins.module_utils.smoke.submitting import keeps_its_place


@pytest.mark.parametrize(
    ("attributes", "is_kept"),
    [
        ({"Requirements": "(MY.MedicTestPlace && (true)) && (TARGET.Disk >= RequestDisk)"}, True),
        ({"Requirements": "Before && HasCvmfs", "Before": "MY.MedicTestPlace && Requirements"}, True),
        ({"Requirements": "true", "Before": "MY.MedicTestPlace"}, False),
        ({"Requirements": "MY.MedicTestPlace || IsOverflow"}, False),
        ({"Requirements": "!MY.MedicTestPlace"}, False),
    ],
)
def test_only_requirements_that_still_demand_a_free_slot_are_safe(attributes, is_kept):
    assert keeps_its_place({"MedicTestPlace": 'TARGET.State == "Unclaimed"', **attributes}) == is_kept


def test_what_stopped_a_starter_is_its_cause_whatever_it_grumbled_about_before():
    log = [
        "12/31/26 06:04:22 Cannot set the limit of open files",
        *["12/31/26 06:04:22 Starting a VANILLA universe job with ID: 1.0"] * 6,
        "12/31/26 06:04:22 Stderr of PREPARE_JOB Failure:",
        "12/31/26 06:04:22 (PREPARE_JOB Failure): no cache",
        "12/31/26 06:04:22 ERROR in HookPrepareJobClient::hookExited: PREPARE_JOB (prep) failed (exited with status 3)",
    ]
    attempt = failure_from("/var/log/condor/StarterLog.slot1", complaints_of_starter(log))
    assert (attempt["stage"], attempt["cause"]) == ("start", log[-1][18:])
    assert attempt["lines"] == [f"StarterLog.slot1: {line}" for line in log[-3:]]


@pytest.mark.parametrize(
    ("slots", "durations", "jobs"),
    [
        (30, [0, 0, 0], 100),
        (1000, [], 10),
        # A cycle of a tenth of a second that ran across the turn of a second.
        (1000, [1, 1, 1], 10),
        (50_000, [41, 45, 43], 50),
        (50_000, [400, 41, 43], 50),
        (100_000, [5, 5, 5], 10),
    ],
)
def test_the_negotiator_gets_as_many_jobs_as_its_usual_cycle_has_room_for(slots, durations, jobs):
    assert jobs_per_cycle(slots, durations) == jobs


FREE = Machine("", ["slot1@ep1"], False, False, False, total_slots=1, job_starts=7)
TAKEN = FREE._replace(obstacle=FULL, free_slots=[])


@pytest.mark.parametrize(
    ("at_each_refusal", "afterwards", "are_repeated"),
    [
        ([FREE], FREE, False),
        ([FREE, FREE], FREE, True),
        ([FREE, FREE._replace(job_starts=8)], FREE._replace(job_starts=8), False),
        ([FREE, FREE], FREE._replace(job_starts=8), False),
        ([FREE, FREE], FREE._replace(total_slots=2), False),
        ([TAKEN, FREE], FREE, False),
        ([TAKEN, FREE, FREE], FREE, True),
        ([TAKEN, TAKEN._replace(job_starts=8)], TAKEN._replace(job_starts=9), True),
    ],
)
def test_refusals_count_only_while_no_other_job_takes_the_slot(at_each_refusal, afterwards, are_repeated):
    refusals = Refusals()
    for machine in at_each_refusal:
        refusals.add(machine, now=0)
    refusals.compare(afterwards)
    assert refusals.are_repeated == are_repeated
