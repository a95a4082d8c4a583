import json
import subprocess
import sys
import uuid
from pathlib import Path

import pytest

from lab import wait_until
from lab.machine import CHECKOUT

FOLDER = "/opt/medic-under-test"
SPOOL = "/share/spool"
UNDER_A_LOCK = f"""
    MASTER_HA_LIST = SCHEDD
    SPOOL = {SPOOL}
    HA_LOCK_URL = file:{SPOOL}
    VALID_SPOOL_FILES = $(VALID_SPOOL_FILES) SCHEDD.lock
    SCHEDD_NAME = ha@
"""


class Node:
    """A host, with the node's side of the product on it."""

    def __init__(self, host):
        self.host, self.run = host, host.run
        here = Path(__file__).parent
        parts = [CHECKOUT / "plugins/module_utils", here / "auditor.py", here.parent / "shared/driver.py"]
        archive = subprocess.check_output(["tar", "c", *(word for p in parts for word in ("-C", p.parent, p.name))])
        host.run(f"mkdir -p {FOLDER}; tar x -C {FOLDER}", stdin=archive)

    def audit(self):
        return json.loads(self.run(f"python3 {FOLDER}/auditor.py", timeout=150).stdout)

    def verdicts(self):
        """The findings by check and subject, where nothing is unknown."""
        audit = self.audit()
        assert not audit["unknown"]
        return {(finding["check"], finding["subject"]): finding for finding in audit["findings"]}

    def step(self, fix, subject="", run_id="", options=None, **arguments):
        step = {"id": "0", "config": "", "stage": 0, "fix": fix, "subject": subject, "arguments": arguments}
        request = {"steps": [step], "options": {"run_id": run_id or uuid.uuid4().hex, **(options or {})}}
        return json.loads(self.run(f"python3 {FOLDER}/driver.py", stdin=json.dumps(request), timeout=250).stdout)[0]

    def setting(self, name="MAX_HISTORY_LOG", value="12345678", run_id="", **options):
        arguments = {"name": name, "value": value, "type": "text", "why": "A test.", "daemon": "", "state": "present"}
        return self.step("setting", run_id=run_id, options=options, **arguments)

    def pids(self):
        return self.run("pgrep -x 'condor_(master|startd|schedd|starter|shadow|shared_p)'").lines

    def state_of(self, daemon):
        said = dict(line.split(" = ", 1) for line in self.run("condor_who -quick", check=False).lines if " = " in line)
        return said.get(daemon, "").strip('"')

    def wait_for(self, daemon, state):
        wait_until(lambda: self.state_of(daemon).startswith(state), 90, f"{daemon} to be {state}")

    def restart(self):
        self.host.restart_condor()
        self.wait_for("STARTD", "Alive")


@pytest.fixture(scope="session")
def ap(pool):
    return Node(pool["ap"])


@pytest.fixture(scope="session")
def execute_node(pool):
    return Node(pool["ep1"])


@pytest.fixture
def ep(ap, execute_node):
    node = execute_node
    before = node.run("ls /etc/condor/config.d").lines
    yield node
    ap.run("condor_rm alice", check=False)
    added = set(node.run("ls /etc/condor/config.d").lines) - set(before)
    node.run(f"cd /etc/condor/config.d; rm -rf /var/lib/htcondor-medic {' '.join(added)}")
    node.restart()


@pytest.fixture
def busy(ap, ep):
    """The same, with a job."""
    ap.host.wait_for_jobs(ap.host.submit(), timeout=150)
    wait_until(lambda: ep.run("pgrep -u alice,nobody -x sleep", check=False).ok, what="the job's process")
    return ep


@pytest.fixture(scope="session", autouse=True)
def peers_under_a_lock(pool):
    """Started before any test, since their schedd is deaf for its first minute."""
    if pool.lab is None:
        return
    peers = pool["ap1"], pool["ap2"]
    for host in peers:
        host.stop_condor()
        host.run(f"install -d -o condor -g condor {SPOOL}")
        host.configure(UNDER_A_LOCK, reconfig=False)
    pids = [str(pool.lab[host.name].pid) for host in peers]
    subprocess.run([sys.executable, Path(__file__).with_name("share_folder.py"), *pids, SPOOL], check=True)
    peers[0].start_condor()
    wait_until(lambda: peers[0].exists(f"{SPOOL}/SCHEDD.lock"), what="the first peer to take the lock")
    peers[1].start_condor()


@pytest.fixture
def pair(pool, lab_pool):
    """The peer that runs the schedd, and the one that waits."""
    return pool["ap1"], pool["ap2"]
