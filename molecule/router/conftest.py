import pytest

from lab.ce import ROUTER_LOG, compute_entrypoint


@pytest.fixture(scope="session")
def entrypoint(pool):
    with compute_entrypoint(pool["ce"]) as ce:
        yield ce


@pytest.fixture
def ce(entrypoint):
    """The CE, left with empty queues, no history and an empty log."""
    yield entrypoint
    entrypoint.remove_jobs()
    entrypoint.batch.remove_jobs()
    entrypoint.run(f": >{ROUTER_LOG}; : >$(condor_config_val HISTORY)")


@pytest.fixture
def audit(medic):
    return lambda host="ce", **options: medic("audit", limit=host, **{"medic_checks": "router.*", **options})
