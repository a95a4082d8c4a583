import contextlib

import pytest

from lab import wait_until


@pytest.fixture(scope="session")
def cycles(pool):
    """Wait until the negotiator has run so many more whole cycles."""

    def finished():
        return int(pool["cm"].run("grep -c 'Finished Negotiation Cycle' /var/log/condor/NegotiatorLog").text)

    def wait(number):
        goal = finished() + number + 1
        wait_until(lambda: finished() >= goal, what=f"{number} cycles")

    return wait


@pytest.fixture(scope="session")
def site(pool, cycles):
    """Give each host its settings for a while. Afterwards the queue is empty."""

    @contextlib.contextmanager
    def configured(settings):
        with contextlib.ExitStack() as undo:
            for name, text in settings.items():
                undo.enter_context(pool[name].configured(text))
            undo.callback(pool["ap"].remove_jobs)
            cycles(1)
            yield

    return configured


@pytest.fixture(scope="session")
def audit(medic):
    def run(**more):
        options = {"medic_checks": "job.*,schedd.*,pool.no_capacity", "medic_thresholds": {"stuck_after": 1}}
        return medic("audit", **options, **more, medic_fail_on="never")

    return run
