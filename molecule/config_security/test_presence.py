from contextlib import ExitStack, contextmanager

import pytest
from mistakes import changed, files, only

from lab import wait_until

# The hosts share one kernel, so the clock is moved for the Python that runs the module.
FAST_CLOCK = "import time; time.time = lambda now=time.time: now() + 900\n"
PORTLESS = """\
MyType = "DaemonMaster"
Name = "ghost.pool.test"
Machine = "ghost.pool.test"
MyAddress = "<198.18.0.11:0>"
"""
SECOND_INTERFACE = "ip address add 172.17.0.1/16 dev lo"


@contextmanager
def restarted_with(host, text):
    try:
        with files(host, {"60-fault.conf": text}):
            host.restart_condor()
            yield
    finally:
        host.restart_condor()


@pytest.fixture(scope="module")
def run(pool, medic):
    cm = pool["cm"]

    def startd_address(name):
        return pool[name].run("cat /var/log/condor/.startd_address", check=False).text

    def age(host, program):
        return int(host.run(f"ps -o etimes= -p $(pgrep -xo {program})").text)

    with ExitStack() as stack:
        stack.callback(pool.wait_until_whole)
        stack.enter_context(restarted_with(cm, 'COLLECTOR_REQUIREMENTS = Machine =!= "ep1.pool.test"\n'))
        stack.enter_context(restarted_with(pool["ep2"], "NETWORK_INTERFACE = 127.0.0.1\n"))
        stack.enter_context(changed(pool["ep3"], SECOND_INTERFACE, SECOND_INTERFACE.replace(" add ", " del ")))
        stack.enter_context(restarted_with(pool["ep3"], "NETWORK_INTERFACE = 172.17.0.1\n"))
        folder = pool["ap"].run("python3 -c 'import site; print(site.getsitepackages()[0])'").text
        stack.enter_context(files(pool["ap"], {f"{folder}/fast_clock.pth": FAST_CLOCK}))
        stack.callback(pool["ep4"].restart_condor)
        stack.enter_context(files(pool["ep4"], {"60-bad.conf": "STARTD.UPDATE_INTERVAL = 5m\n"}))
        pool["ep4"].run("condor_reconfig")
        wait_until(lambda: "UPDATE_INTERVAL" in pool["ep4"].read("/var/log/condor/StartLog"))
        wait_until(lambda: "<127.0.0.1" in startd_address("ep2") and "<172.17" in startd_address("ep3"), 90)
        wait_until(lambda: age(cm, "condor_collecto") > 24, 60)
        cm.run("condor_advertise UPDATE_MASTER_AD", stdin=PORTLESS)
        return medic("audit")


def test_a_filtered_host_is_missing(run):
    finding = only(run.findings(check="pool.missing_node"))
    assert finding["host"] == "ep1"
    assert "COLLECTOR_REQUIREMENTS" in " ".join(finding["details"])
    assert len(run.problems(host="ep1")) == 1


def test_addresses(run):
    found = run.problems(check="collector.bad_address")
    assert {each["host"]: each["evidence"]["problem"] for each in found} == {
        "ep2": "loopback",
        "ep3": "interface",
        "ghost.pool.test": "port",
    }


@pytest.mark.parametrize("host", ["ep2", "ep3"])
def test_a_bad_address_explains_the_rest(run, host):
    assert only(run.problems(host=host))["check"] == "collector.bad_address"


def test_the_untouched_host_is_silent(run):
    assert not run.problems(host="cm")


def test_clock(run):
    finding = only(run.findings(check="node.clock_skew"))
    assert finding["host"] == "ap"
    assert 800 < finding["evidence"]["seconds_ahead"] <= 900


def test_the_value_that_was_said_to_kill_did_and_explains_it(run):
    finding = only(run.problems(host="ep4"))
    assert (finding["check"], finding["subject"]) == ("config.bad_value", "STARTD.UPDATE_INTERVAL")
    assert "node.daemon_down" in [each["check"] for each in finding["evidence"]["symptoms"]]
