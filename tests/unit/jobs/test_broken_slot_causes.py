import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.broken_slots import causes_in

PROCESS, VOLUME = "Could not terminate all job processes", "Could not clean up Logical Volume"


@pytest.fixture
def row(recorded):
    """What condor_status printed of a 25.14.1 startd that had lost a slot, with other reasons or another version."""

    def make(*reasons, version="25.14.1"):
        return recorded("jobs/broken-startd-25.14.txt").replace(PROCESS, "|".join(reasons)).replace("25.14.1", version)

    return make


@pytest.mark.parametrize(
    ("reasons", "version", "recovers"),
    [
        ([PROCESS], "25.14.1", False),
        ([VOLUME, VOLUME], "25.5.1", True),
        ([VOLUME], "25.4.0", False),
        ([VOLUME, PROCESS], "25.14.1", False),
    ],
)
def test_only_volumes_recover_and_only_from_25_5(row, reasons, version, recovers):
    expected = {"reasons": sorted(set(reasons)), "recovers": recovers}
    assert causes_in(row(*reasons, version=version)) == {"ep2.pool.test": expected}


def test_every_startd_of_a_machine_must_recover(row):
    assert not causes_in(row(PROCESS) + row(VOLUME))["ep2.pool.test"]["recovers"]
