"""What namespaces cannot show, on a virtual machine. `make test-vm` runs these.

Its CPU is emulated, so they take too long for CI, and this folder is no scenario.
"""

import functools

import pytest

from lab import PoolPlan, running
from verifier.scenario import from_lab

PATIENT = {"timeout": 1800, "medic_timeout": 300, "medic_fix_timeout": 600, "ansible_timeout": 120}


@pytest.fixture(scope="session")
def pool():
    with running(PoolPlan(["cm", "ap", "vm1"]), "vm") as started:
        pool = from_lab(started)
        yield pool
        for host in pool.hosts.values():
            host.close()


@pytest.fixture(scope="session")
def vm(pool):
    """With a new connection for each command, so that it outlasts a reboot."""
    return pool.lab["vm1"]


@pytest.fixture
def patiently(medic):
    return functools.partial(medic, **PATIENT)
