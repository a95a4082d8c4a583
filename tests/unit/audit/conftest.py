import pytest


@pytest.fixture
def healthy(recorded):
    """Snapshots of a busy lab pool: `{"hosts": {...}, "pool": ...}`."""
    return recorded("audit/healthy.json")


@pytest.fixture
def broken(recorded):
    """Snapshots of the pool of molecule/audit."""
    return recorded("audit/faults.json")
