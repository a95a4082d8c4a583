"""The recorded slot of a node of 25.14, whose limits are an error to a central manager before 23.10.1."""

from pathlib import Path

import pytest

from lab import wait_until

RECORDED = (Path(__file__).parents[2] / "tests/recorded/jobs/partitionable-slot-25.14.txt").read_text()
GONE = 'MyType = "Query"\nTargetType = "Machine"\nRequirements = TARGET.Machine == "vm1.pool.test"\n'


def test_a_node_that_is_too_new_for_its_manager_is_the_administrators(pool, medic, until_slots):
    cm, ap = pool["cm"], pool["ap"]
    version = cm.run("condor_config_val CONDOR_VERSION").text
    if tuple(map(int, version.split("."))) >= (23, 10, 1):
        pytest.skip("this central manager can evaluate the slot's limits")
    until_slots(pool, 'Start && State == "Unclaimed"')
    advertised = "condor_status -constraint 'Machine == \"vm1.pool.test\"' -af Name"
    try:
        cm.run("condor_advertise UPDATE_STARTD_AD -", stdin=RECORDED.replace("198.18.0.13", "198.18.0.200"))
        wait_until(lambda: cm.run(advertised).lines, 60, "the recorded slot")
        cluster = ap.submit('requirements = Machine == "vm1.pool.test"')
        run = medic("audit", medic_checks="pool.no_capacity,pool.closed_node,job.cannot_start", medic_fail_on="never")
        answer = medic("why", medic_job=f"{cluster}.0").read("why.json")
    finally:
        ap.remove_jobs()
        cm.run("condor_advertise INVALIDATE_STARTD_ADS -", stdin=GONE)
        wait_until(lambda: not cm.run(advertised).lines, 30, "the recorded slot to go")
    versions = f"it has HTCondor 25.14.1, and the central manager {version}"
    [found] = [each for each in run.findings() if not each["explained_by"]]
    assert (found["host"].partition(".")[0], found["check"], found["severity"]) == (
        "vm1",
        "pool.closed_node",
        "warning",
    )
    assert versions in found["details"][0]
    assert [(entry["reason"], entry["cores"]) for entry in run.report["pools"][0]["closed"]] == [("broken", 2)]
    assert answer["reason"] == "slots_closed"
    assert answer["advice"].startswith("The administrator can change this. Upgrade the central manager first")
    assert versions in answer["summary"]
