"""A campaign that is killed at each of its steps, and rarer faults. `make test-kills` runs these.

They take too long for CI, so this folder is no scenario. Each test has a pool of its own.
"""

from pathlib import Path

import pytest

from lab import PoolPlan, running
from verifier.medic import Medic
from verifier.scenario import from_lab


@pytest.fixture
def pool():
    with running(PoolPlan.from_folder(["cm", "ap", "ep1", "ep2", "ep3"], Path(__file__).parent), "kills") as started:
        pool = from_lab(started)
        yield pool
        for host in pool.hosts.values():
            host.close()


@pytest.fixture
def medic(pool, tmp_path):
    return Medic(pool, tmp_path)
