"""An access point behind a firewall, as molecule/jobs_unreachable recorded it, and what only looks like one."""

import socket
import time

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs import negotiator_waits
from ansible_collections.medic.htcondor.plugins.module_utils.system import connections

NOW = time.mktime((2026, 12, 29, 16, 31, 0, 0, 0, -1))
SCHEDD = "198.18.0.13:9618/schedd_40_5448"
CHECKS = "schedd.unreachable node.daemon_down pool.negotiator"


@pytest.fixture
def log(recorded):
    return recorded("jobs/NegotiatorLog-firewall-23.9")


def test_failed_cycles_are_counted_once_each(log):
    failure = negotiator_waits.summarise(log, NOW)["failures"][SCHEDD]
    assert (failure["cycles"], failure["no_connection"]) == (2, "timed out after 30 seconds")


def test_a_good_cycle_ends_the_failures(log):
    good_cycle = log[: log.index("Finished Negotiation Cycle")] + "Finished Negotiation Cycle\n"
    assert negotiator_waits.summarise(log + good_cycle, NOW)["failures"] == {}


@pytest.mark.parametrize(
    ("next_words", "awaited"),
    [("attempt to connect", SCHEDD), ("Got NO_MORE_JOBS", "schedds"), ("Phase 2", "collector")],
)
def test_where_the_log_breaks_off_shows_the_wait(log, next_words, awaited):
    assert negotiator_waits.summarise(log[: log.index(next_words)], NOW)["step"]["waits_for"] == awaited


def test_a_peer_is_read_as_the_kernel_prints_it():
    with socket.create_server(("127.0.0.1", 0)) as server, open("/proc/net/tcp") as table:
        assert server.getsockname() in [connections._peer(row.split()[1]) for row in list(table)[1:]]


class Firewall:
    def __init__(self, document, run_checks):
        self.hosts, self._pool, self._run_checks = document["hosts"], document["pool"], run_checks
        self.waits = self.hosts["cm"]["instances"][0]["sections"]["negotiator_waits"]["data"]
        self.links = self.pool("schedd_links")

    def pool(self, section):
        return self._pool["sections"][section]["data"]

    def blamed(self, checks=CHECKS):
        self.result = self._run_checks(checks, self.hosts, self._pool)
        assert not [unknown for unknown in self.result.unknown if "failed on what" in unknown["reason"]]
        return [(found["check"], found["host"]) for found in self.result.findings if found["severity"] != "info"]

    def without_trouble(self):
        self.waits.update(failures={}, step={}, connecting=[])
        self.links["schedds"].clear()


@pytest.fixture
def seen(recorded, run_checks):
    return Firewall(recorded("jobs/firewall.json"), run_checks)


def test_the_access_point_is_blamed_and_the_negotiators_silence_is_its_symptom(seen):
    assert seen.blamed() == [("schedd.unreachable", "ap")]
    evidence = seen.result.findings[0]["evidence"]
    assert (evidence["from"], evidence["address"]) == ("cm.pool.test", "198.18.0.13:9618")
    assert [symptom["host"] for symptom in evidence["symptoms"]] == ["cm"]


def test_the_first_wait_is_enough(seen):
    seen.waits["failures"] = {}
    assert seen.blamed() == [("schedd.unreachable", "ap")]


def test_a_negotiator_that_has_just_given_up_is_not_blamed(seen):
    seen.waits.update(step={}, connecting=[])
    assert seen.blamed() == [("schedd.unreachable", "ap")]


def test_a_negotiator_that_waits_for_nothing_is_blamed(seen):
    seen.without_trouble()
    assert seen.blamed() == [("node.daemon_down", "cm")]


def test_one_failed_cycle_is_a_restart(seen):
    failure = {**seen.waits["failures"][SCHEDD], "cycles": 1}
    seen.without_trouble()
    seen.waits.update(failures={SCHEDD: failure}, silent=False)
    assert seen.blamed("schedd.unreachable") == []


def test_what_another_host_cannot_reach_says_nothing_of_the_negotiator(seen):
    seen.waits.update(failures={}, step={}, connecting=[], silent=False)
    seen.pool("queues")["schedds"]["ap.pool.test"] = {"idle": 1}
    assert seen.blamed("schedd.unreachable") == [("schedd.unreachable", "ap")]
    seen.links["from"] = "ep1.pool.test"
    assert seen.blamed("schedd.unreachable") == []


@pytest.mark.parametrize(("idle", "unknown"), [(1, ["ap"]), (0, [])])
def test_without_the_negotiators_host_idle_jobs_make_it_unknown(seen, idle, unknown):
    del seen.hosts["cm"]
    seen.links["from"] = "ap.pool.test"
    seen.pool("queues")["schedds"]["ap.pool.test"] = {"idle": idle}
    assert seen.blamed("schedd.unreachable") == []
    assert [entry["host"] for entry in seen.result.unknown] == unknown
