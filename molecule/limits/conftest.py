"""Each limit of docs/limits.md is driven past its value, with time and memory capped. `make test-limits` runs these.

They take too long for `make test`, so this folder is no scenario. Each test has a pool of its own.
"""

import time

import pytest

from lab import PoolPlan, running, scale
from verifier.medic import Medic
from verifier.scenario import from_lab

CAPPED_PYTHON = "/usr/local/bin/capped-python"
AUDIT_SECONDS = 90


def capped(program):
    return f'#!/bin/sh\nexec prlimit --data={2**30} {program} "$@"\n'


@pytest.fixture
def pool():
    with running(PoolPlan(["cm", "ap", "ep1"], scale.CONFIG), "limits") as started:
        pool = from_lab(started)
        for host in pool.hosts.values():
            host.write(CAPPED_PYTHON, capped("python3"), mode="755")
        yield pool
        for host in pool.hosts.values():
            host.close()


@pytest.fixture
def medic(pool, tmp_path):
    program = tmp_path / "capped-ansible"
    program.write_text(capped(Medic.program))
    program.chmod(0o755)
    medic = Medic(pool, tmp_path, str(program))

    def run(playbook, timeout=AUDIT_SECONDS, **options):
        began = time.monotonic()
        ended = medic(playbook, timeout=timeout, ansible_python_interpreter=CAPPED_PYTHON, **options)
        print(f"{playbook} took {time.monotonic() - began:.0f} s")
        assert "Traceback" not in ended.output and "MemoryError" not in ended.output
        return ended

    return run
