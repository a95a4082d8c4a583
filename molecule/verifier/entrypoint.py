"""Fixtures for a scenario with a host named `ce`. Import both in its conftest.py."""

from collections.abc import Iterator

import pytest

from lab.ce import ROUTER_LOG, ComputeEntrypoint, compute_entrypoint

from .scenario import ScenarioPool


@pytest.fixture(scope="session")
def entrypoint(pool: ScenarioPool) -> Iterator[ComputeEntrypoint]:
    with compute_entrypoint(pool["ce"]) as started:
        yield started


@pytest.fixture
def ce(entrypoint: ComputeEntrypoint) -> Iterator[ComputeEntrypoint]:
    """The CE, which a test leaves with empty queues, no history and an empty log."""
    yield entrypoint
    entrypoint.remove_jobs()
    entrypoint.batch.remove_jobs()
    entrypoint.run(f": >{ROUTER_LOG}; : >$(condor_config_val HISTORY)")
