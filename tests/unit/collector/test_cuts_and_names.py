"""Faults between two hosts, laid over the snapshots of a healthy pool: ap is at 198.18.0.13, and ep1 at .14."""

import time

import pytest
from lab_snapshots import daemon, data
from made_up_hosts import present

CUT, NAME = "node.cut_off", "collector.wrong_name collector.unreachable"
LOGGED = "{} (pid:43) attempt to connect to <198.18.0.13:9618> failed: Connection refused (connect errno = 111).\n"
CONNECTING = "   7: 0D0012C6:8BA7 0C0012C6:2592 02 00000001:00000000 01:00000285 00000007   100        0 8478034 2\n"


def unreached(host):
    peers = host.snapshot("peers")["instances"][0]["sections"]["peers"]["data"]["unreached"]
    return [(peer["daemon"], peer["host"], peer["reason"]) for peer in peers]


def test_a_logged_failure_counts_while_it_is_recent_and_can_be_repeated(fake_host):
    ap = fake_host("ap")
    ap.closed_ports.add(9618)
    assert unreached(ap) == []
    ap.write("/var/log/condor/SchedLog", LOGGED.format(time.strftime("%m/%d/%y %T", time.localtime(ap.now))))
    assert unreached(ap) == [("SCHEDD", "198.18.0.13", "Connection refused")]
    ap.now += 3600
    assert unreached(ap) == []
    ap.now -= 3600
    ap.closed_ports.clear()
    assert unreached(ap) == []


def test_a_starter_that_is_still_trying_has_logged_nothing(fake_host):
    ep = fake_host("ep")
    ep.closed_ports.add(9618)
    [starter] = [process.pid for process in ep.instance().processes if process.name == "condor_starter"]
    ep.write(f"/proc/{starter}/net/tcp", CONNECTING)
    ep.mkdir(f"/proc/{starter}/fd")
    assert unreached(ep) == []
    ep.files.real(f"/proc/{starter}/fd/13").symlink_to("socket:[8478034]")
    assert unreached(ep) == [("STARTER", "198.18.0.12", "Connection refused")]


def fail(pool, host, caller, *addresses):
    when = pool["hosts"][host]["taken_at"] - 10
    peers = [{"daemon": caller, "host": at, "port": 9618, "failed_at": when, "reason": "no answer"} for at in addresses]
    pool["hosts"][host]["instances"][0]["sections"].update(present(peers={"unreached": peers}))


def summaries(findings):
    return [(each["host"], each["summary"]) for each in findings if each["severity"] != "info"]


def test_each_direction_and_both_are_one_finding_on_the_node(healthy, judged):
    assert judged(healthy, CUT) == []
    fail(healthy, "ap", "SCHEDD", "198.18.0.14")
    assert summaries(judged(healthy, CUT)) == [("ep1", "ap.pool.test cannot connect to ep1.pool.test.")]
    fail(healthy, "ep1", "STARTER", "198.18.0.13")
    both = "ep1.pool.test cannot connect to ap.pool.test, nor be reached from there."
    assert summaries(judged(healthy, CUT)) == [("ep1", both)]


def test_a_host_that_is_cut_off_from_several_is_the_one_at_fault(healthy, judged):
    fail(healthy, "ap", "SCHEDD", "198.18.0.14", "198.18.0.12")
    assert summaries(judged(healthy, CUT)) == [
        ("ap", "ap.pool.test cannot connect to cm2.pool.test and ep1.pool.test.")
    ]


def test_a_peer_that_was_not_audited_counts_if_it_was_heard_after_the_failure(healthy, judged):
    del healthy["hosts"]["ep1"]
    fail(healthy, "ap", "SCHEDD", "198.18.0.14")
    assert [each["host"] for each in judged(healthy, CUT)] == ["ep1.pool.test"]
    data(healthy, "ap", "peers")["unreached"][0]["failed_at"] += 600
    assert judged(healthy, CUT) == []


@pytest.mark.parametrize("state", [{"pid": None, "started": None}, {"started": 2e9}, {"not_answering": "frozen"}])
def test_a_peer_that_is_down_or_has_restarted_is_not_cut_off(healthy, judged, state):
    fail(healthy, "ap", "SCHEDD", "198.18.0.14", "198.18.0.99")
    for name in ("MASTER", "STARTD", "SHARED_PORT"):
        daemon(healthy, "ep1", name).update(state)
    assert judged(healthy, CUT) == []


def misdirect(pool, host, address, kind="timeout"):
    data(pool, host, "collectors")["collectors"][0].update(addresses=[address], failure={"kind": kind, "message": ""})


@pytest.mark.parametrize("hosts", [["ep1"], ["ap", "cm1", "cm2", "ep1"]])
@pytest.mark.parametrize("address", ["198.18.0.250", "198.18.0.13"])
def test_a_name_that_leads_elsewhere(healthy, judged, hosts, address):
    for host in hosts:
        misdirect(healthy, host, address)
    said = f"The name cm1.pool.test resolves to {address} here, but that collector is at 198.18.0.11."
    assert summaries(judged(healthy, NAME)) == [(host, said) for host in hosts]


def test_loopback_is_right_only_on_the_manager_and_a_firewall_is_no_wrong_name(healthy, judged):
    data(healthy, "cm1", "collectors")["collectors"][0]["addresses"] = ["127.0.1.1"]
    misdirect(healthy, "ep1", "127.0.1.1", "refused")
    misdirect(healthy, "ap", "198.18.0.11")
    assert [each["host"] for each in judged(healthy, "collector.wrong_name")] == ["ep1"]


def test_a_name_that_does_not_resolve_comes_with_the_state_of_the_hosts_file(fake_host):
    ep = fake_host("ep")
    ep.write("/etc/hosts", "198.18.0.13 ep.pool.test\n# 198.18.0.11 old.pool.test\n")
    [finding] = ep.findings("collector.unreachable")
    assert finding["details"][1] == "/etc/hosts has no line for it."
    assert finding["details"][2].startswith("CONDOR_HOST = cm.pool.test (/etc/condor/config.d/")
