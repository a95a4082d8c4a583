import pytest
from lab_snapshots import CHECKS


@pytest.fixture
def healthy(recorded):
    """Snapshots of a busy lab pool: `{"hosts": {...}, "pool": ...}`."""
    return recorded("audit/healthy.json")


@pytest.fixture
def broken(recorded):
    """Snapshots of the pool of molecule/audit."""
    return recorded("audit/faults.json")


@pytest.fixture
def judged(run_checks):
    def run(document, checks=CHECKS, host=None, **options):
        findings = run_checks(checks, document["hosts"], document["pool"], **options).findings
        return [finding for finding in findings if host in (None, finding["host"])]

    return run
