import json
import subprocess
import uuid

import pytest

from lab import wait_until
from lab.machine import CHECKOUT

FOLDER = "/opt/medic-under-test"


class Engine:
    """The node's side of the product, without the seconds that Ansible adds to each call."""

    dropin = "/etc/condor/config.d/zzz-htcondor-medic.conf"

    def __init__(self, host):
        self.host = host
        self.last_run = ""

    def steps(self, *steps, at=None, then=None, config="", **options):
        self.last_run = options.setdefault("run_id", uuid.uuid4().hex)
        common = {"config": config, "stage": 0, "subject": "", "arguments": {}}
        request = {"steps": [{**common, "id": str(number), **step} for number, step in enumerate(steps)]}
        stdin = json.dumps({**request, "at": at, "then": then, "options": options})
        return json.loads(self.host.run(f"python3 {FOLDER}/driver.py", stdin=stdin, timeout=200).stdout)

    def fix(self, fix, options=None, **arguments):
        return self.steps({"fix": fix, "arguments": arguments}, **(options or {}))[0]

    def setting(self, name, value, kind="text", state="present", force=False, **options):
        common = {"why": "A test.", "daemon": "", "state": state, "force": force}
        return self.fix("setting", options, name=name, value=value, type=kind, **common)

    def roll_back(self, run_id=None, **options):
        run_id = run_id or self.last_run
        return self.steps({"fix": "rollback", "subject": run_id}, run_id=run_id, **options)[0]

    def loaded(self, knob, daemon="startd"):
        return self.host.run(f"condor_config_val -{daemon} {knob}", check=False).text.lower()

    def pids(self):
        return self.host.run("pgrep -x 'condor_(master|startd|schedd)'").lines

    def settle(self):
        """Wait until the daemons run with the files as they are."""
        mark = uuid.uuid4().hex
        self.host.configure(f"TEST_MARK = {mark}", name="01-mark")
        wait_until(lambda: self.loaded("TEST_MARK", "schedd" if self.host.name == "ap" else "startd") == mark)


@pytest.fixture(scope="session")
def engines(pool):
    archive = subprocess.check_output(
        ["tar", "c", "-C", CHECKOUT / "plugins", "module_utils", "-C", CHECKOUT / "molecule/shared", "driver.py"]
    )
    for name in ("ap", "ep1"):
        pool[name].run(f"mkdir -p {FOLDER}; tar x -C {FOLDER}", stdin=archive)
    return {name: Engine(pool[name]) for name in ("ap", "ep1")}


def cleaned_up(engine):
    before = engine.host.run("ls /etc/condor/config.d").lines
    yield engine
    added = set(engine.host.run("ls /etc/condor/config.d").lines) - {*before, "01-mark.conf"}
    engine.host.run(f"cd /etc/condor/config.d; rm -rf /var/lib/htcondor-medic {' '.join(added)}")
    if added:
        engine.settle()


@pytest.fixture
def ep(engines):
    yield from cleaned_up(engines["ep1"])


@pytest.fixture
def ap(engines):
    yield from cleaned_up(engines["ap"])
