import pytest
from made_up_hosts import NOW, host, links

KEY = "/etc/condor/passwords.d/POOL"
TOKEN = {"file": "/t", "line": 1, "issuer": "pool.test", "subject": "condor", "key": "POOL", "expires": None}


def problems(run_checks, key, failures):
    tokens = {"tokens": [], "keys": [] if key["written"] is None else ["POOL"], "pool_key": {"path": KEY, **key}}
    hosts = {"cm": host(runs="MASTER COLLECTOR", name="cm", tokens=tokens, collectors=links(method="FAMILY"))}
    for number, failure in enumerate(failures):
        own = {"tokens": [{**TOKEN, "issued": NOW - 1000}], "keys": []}
        hosts[f"ep{number}"] = host(name=f"ep{number}", tokens=own, collectors=links(failure))
    findings = run_checks("security.token collector.unreachable", hosts).findings
    return [(each["host"], each["subject"]) for each in findings if each["severity"] != "info"]


@pytest.mark.parametrize(
    "key",
    [
        {"written": None, "problem": "does not exist"},
        {"written": NOW - 5000, "problem": "is empty"},
        {"written": NOW - 10, "problem": ""},
    ],
)
def test_the_key_is_blamed_and_not_the_hosts_that_it_locks_out(run_checks, key):
    assert problems(run_checks, key, ["authentication"] * 2) == [("cm", KEY)]


def test_a_key_that_was_written_again_and_still_admits_a_host_is_not(run_checks):
    key = {"written": NOW - 10, "problem": ""}
    assert problems(run_checks, key, ["authentication", ""]) == [("ep0", "cm.pool.test")]


def test_an_empty_key_is_seen(fake_host):
    cm = fake_host("cm")
    cm.write(KEY, "", mode=0o600)
    assert cm.snapshot("tokens")["instances"][0]["sections"]["tokens"]["data"]["pool_key"]["problem"] == "is empty"
