import pytest

from lab import wait_until


@pytest.fixture(scope="session")
def until_slots():
    """Waits until the real nodes have their three slots, and all of them meet a constraint."""

    def wait(pool, constraint):
        real = 'DynamicSlot =!= true && regexp("^ep[12][.]", Machine)'
        query = f"condor_status -constraint '{real} && ({constraint})' -af Name"
        wait_until(lambda: len(pool["cm"].run(query).lines) == 3, 90, f"every slot to have {constraint}")

    return wait
