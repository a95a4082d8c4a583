"""From 25.14, a schedd that has idle jobs reports new ones only every SCHEDD_INTERVAL."""

import pytest

from lab.ce import in_force


def test_a_job_that_its_schedd_has_yet_to_advertise_is_no_fault(pool, medic):
    ap = pool["ap"]
    if ap.version() < (25, 14):
        pytest.skip("older schedds advertise a job at once")
    with in_force(ap, "SCHEDD_INTERVAL = 300"):
        unmatchable = ap.submit("request_memory = 8 TB", user="bob")
        ap.wait_for_jobs(unmatchable, "LastRejMatchTime > QDate + 5")
        job = ap.submit("accounting_group_user = newcomer")
        ap.wait_for_jobs(job, "JobStatus != 1 || time() - QDate > 25")
        answer = medic("why", medic_job=f"{job}.0").read("why.json")
        ap.remove_jobs()
    assert (answer["state"], answer["reason"]) == ("idle", "recent")
