"""Each blocker works on HTCondor 23.9 and breaks on 25; the hosts that are called ready work on both.

Debian testing moves, so this is in no default run: .venv/bin/pytest molecule/upgrade/confirm_on_25.py
"""

from concurrent.futures import ThreadPoolExecutor

import pytest
from upgrade_cases import CASES, HOSTS, inject_all

import lab


@pytest.fixture(scope="module", params=["trixie", "forky"])
def outcome(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MEDIC_LAB_SUITE", request.param)
        with lab.running(lab.PoolPlan(HOSTS), "confirm") as pool, ThreadPoolExecutor(len(CASES)) as executor:
            inject_all(pool.__getitem__)
            works = dict(zip(CASES, executor.map(lambda case: case.works(pool[case.host]), CASES), strict=True))
            cluster = pool["ap-ready"].submit('requirements = Machine == "ep-ready.pool.test"')
            pool["ap-ready"].wait_for_jobs(cluster)
            return pool["cm"].version()[0], works


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.host)
def test_only_blockers_break_and_only_on_the_new_version(outcome, case):
    major, works = outcome
    assert works[case] == (major < 25 or not case.blocker)
