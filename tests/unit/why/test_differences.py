"""What medic_compare lists, between copies of a recorded execute point."""

import json

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.checks.views import Host
from ansible_collections.medic.htcondor.plugins.module_utils.model import redaction
from ansible_collections.medic.htcondor.plugins.plugin_utils.why.differences import differences


@pytest.fixture
def node(fake_host):
    def make(name, settings=""):
        host = fake_host("ep")
        host.configure(settings)
        redaction.begin_run([], "the run's key")
        text = json.dumps(host.snapshot("config")).replace(host.hostname.partition(".")[0], name)
        return Host(name, json.loads(text)).instances[0]

    yield make
    redaction.begin_run([], "")


def names(node, *others):
    return [difference.name for difference in differences(node, list(others), None)]


def test_names_addresses_and_spacing_are_no_difference(node):
    one = node("n1", "NETWORK_INTERFACE = 10.0.0.1\nSITE_DIR = /data/n1/x\nPREEMPT = A&&B")
    assert names(one, node("n2", "NETWORK_INTERFACE = 10.0.0.2\nSITE_DIR = /data/n2/x\nPREEMPT = A && B")) == []


def test_a_setting_comes_with_both_places(node):
    [found] = differences(node("n1", "UID_DOMAIN = other.test"), [node("n2")], None)
    assert (found.name, found.value, found.other) == ("UID_DOMAIN", "other.test", "pool.test")
    assert found.source.count("/etc/condor/") == 2


def test_secrets_are_compared_and_not_shown(node):
    one, same, other = (
        node(f"n{n}", f"DB_PASSWORD = {word}") for n, word in enumerate(["x7Kq2Lp9", "x7Kq2Lp9", "Zr4"])
    )
    assert names(one, same) == []
    assert differences(one, [other], None)[0][:3] == ("DB_PASSWORD", "<removed>", "<removed>")


def test_among_peers_only_what_most_agree_on_counts(node):
    peers = [node(f"n{n}", f"RACK = {n}\nPREEMPT = {'True' if n == 2 else 'False'}") for n in (2, 3, 4)]
    assert names(node("n1", "RACK = 1"), *peers) == ["PREEMPT"]


def test_each_agent_has_a_period_of_its_own(node):
    one, other = (node(f"n{n}", f"STARTD_CRON_MEDIC_855E9AEA_PERIOD = {n}s") for n in (289, 292))
    assert names(one, other) == []
