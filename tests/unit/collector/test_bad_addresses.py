import pytest
from made_up_hosts import host, links, pool


@pytest.mark.parametrize(
    ("address", "causes"),
    [
        ("<10.1.0.5:9618?addrs=10.1.0.5-9618+[--1]-9618>", []),
        ("<127.0.1.1:9618?addrs=127.0.1.1-9618+[--1]-9618>", ["loopback"]),
        ("<127.0.0.1:9618?CCBID=10.1.0.1:9618%231>", []),
        ("<10.1.0.5:0>", ["port"]),
        ("<172.17.0.1:9618>", ["interface"]),
        ("<192.168.0.5:9618>", []),
    ],
)
def test_addresses(found, address, causes):
    ads = pool({"ep1": address, "ep2": "<192.168.0.6:9618>"})
    assert found("collector.bad_address", host(collectors=links()), ads, "cause") == causes


def test_a_pool_of_one_host_may_use_loopback(found):
    assert not found("collector.bad_address", host(collectors=links(method="FAMILY")), pool({"ep1": "<127.0.0.1:9>"}))


@pytest.mark.parametrize(
    ("address", "word"), [("<10.1.0.5:0>", "SharedPortLog"), ("<127.0.1.1:9618>", "NETWORK_INTERFACE")]
)
def test_the_advice_fits_the_fault(found, address, word):
    [advice] = found("collector.bad_address", host(collectors=links()), pool({"ep1": address}), "advice")
    assert word in advice
