import pytest
from made_up_hosts import NOW, host, links, pool


@pytest.mark.parametrize(
    ("ads", "link", "started", "count"),
    [
        (pool({}), links(), 0, 1),
        (pool({"ep1": "<10.1.0.5:9618>"}), links(), 0, 0),
        (pool({}, uptime=100), links(), 0, 0),
        (pool({}), links(), NOW - 100, 0),
        (pool({}), links("timeout"), 0, 0),
    ],
)
def test_missing_node(found, ads, link, started, count):
    startd = {"name": "STARTD", "pid": 9, "started": started, "address": "<10.1.0.5:9618>", "not_answering": ""}
    assert len(found("pool.missing_node", host(collectors=link, daemons={"daemons": [startd]}), ads)) == count


def test_an_execute_point_that_names_no_collector(found):
    assert found("pool.missing_node", host("COLLECTOR_HOST ="), field="subject") == ["COLLECTOR_HOST"]
