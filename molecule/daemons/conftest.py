import json
import subprocess
import uuid
from pathlib import Path

import pytest

from lab import wait_until
from lab.machine import CHECKOUT

FOLDER = "/opt/medic-under-test"


class Node:
    """A host, with the node's side of the product on it."""

    def __init__(self, host):
        self.host, self.run = host, host.run
        here = Path(__file__).parent
        parts = [CHECKOUT / "plugins/module_utils", here / "auditor.py", here.parent / "interrupted/driver.py"]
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

    def wait_for(self, daemon, state):
        line = f'{daemon} = "{state}"'
        wait_until(lambda: line in self.run("condor_who -quick", check=False).lines, 90, line)

    def restart(self):
        self.host.restart_condor()
        self.wait_for("STARTD", "Alive")


@pytest.fixture(scope="session")
def nodes(pool):
    return {name: Node(pool[name]) for name in ("ap1", "ep1")}


@pytest.fixture
def ep(pool, nodes):
    node = nodes["ep1"]
    before = node.run("ls /etc/condor/config.d").lines
    yield node
    pool["ap1"].run("condor_rm -all", check=False)
    added = set(node.run("ls /etc/condor/config.d").lines) - set(before)
    node.run(f"cd /etc/condor/config.d; rm -rf /var/lib/htcondor-medic {' '.join(added)}")
    node.restart()


@pytest.fixture
def busy(pool, ep):
    """The same, with a job."""
    pool["ap1"].wait_for_jobs(pool["ap1"].submit(), timeout=150)
    wait_until(lambda: ep.run("pgrep -u alice,nobody -x sleep", check=False).ok, what="the job's process")
    return ep
