import pytest

from verifier import campaigns


@pytest.fixture(autouse=True)
def as_found(pool):
    yield
    campaigns.reset(pool)


@pytest.fixture
def campaign(medic, tmp_path):
    def run(*tasks, limit="ep1,ep2", **variables):
        path = campaigns.tasks_file(tmp_path, *tasks)
        return medic("maintain", limit=limit, medic_tasks=path, medic_campaign="c1", **variables)

    return run
