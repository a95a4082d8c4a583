import pytest

from verifier.entrypoint import ce, entrypoint  # noqa: F401


@pytest.fixture
def audit(medic):
    return lambda host="ce", **options: medic("audit", limit=host, **{"medic_checks": "router.*", **options})
