"""Two access points under MASTER_HA_LIST. No other test uses them."""

import subprocess
import sys
from pathlib import Path

import pytest

from lab import wait_until

SPOOL = "/share/spool"
UNDER_A_LOCK = f"""
    MASTER_HA_LIST = SCHEDD
    SPOOL = {SPOOL}
    HA_LOCK_URL = file:{SPOOL}
    VALID_SPOOL_FILES = $(VALID_SPOOL_FILES) SCHEDD.lock
    SCHEDD_NAME = ha@
"""


def runs_schedd(host):
    return 'SCHEDD = "Alive"' in host.run("condor_who -quick", check=False).lines


@pytest.fixture(scope="module")
def pair(pool, lab_pool):
    first, second = pool["ap1"], pool["ap2"]
    for host in (first, second):
        host.stop_condor()
        host.run(f"install -d -o condor -g condor {SPOOL}")
        host.configure(UNDER_A_LOCK, reconfig=False)
    pids = [str(lab_pool[name].pid) for name in ("ap1", "ap2")]
    subprocess.run([sys.executable, Path(__file__).with_name("share_folder.py"), *pids, SPOOL], check=True)
    first.start_condor()
    wait_until(lambda: runs_schedd(first), what="the first schedd")
    second.start_condor()
    # It starts before the shared port daemon, and looks for that again only after a minute.
    wait_until(lambda: "ha@" in first.run("condor_status -schedd -af Name").lines, 200, "its ad", interval=2)
    first.submit("requirements = false", spool=True)
    return first, second


def test_a_pair_of_which_one_runs_is_healthy(pair, medic):
    run = medic("audit", limit="ap1,ap2")
    assert (run.problems(), run.unknown()) == ([], [])


def test_both_run(pair, medic):
    second = pair[1]
    second.stop_condor()
    second.run("install -d -o condor /var/lock/own")
    second.configure("HA_LOCK_URL = file:/var/lock/own", name="60-lock", reconfig=False)
    second.start_condor()
    wait_until(lambda: runs_schedd(second), what="the second schedd")
    run = medic("audit", limit="ap1,ap2")
    assert [(found["check"], found["host"]) for found in run.problems()] == [("node.two_schedds", "ap2")]
    assert "port 0" not in run.output
