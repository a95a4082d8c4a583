"""A site for the real ansible-playbook, where recorded snapshots stand in for the nodes."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

from reporting import CHECKS, POOL, ROOT, SCHEMA, snapshot

HOSTS = {"cm1": "manager", "ep1": "bad_execute", "ep2": "bad_execute", "ep3": "bad_execute"}
_PROGRAM = shlex.join([sys.executable, "-IS", str(Path(__file__).with_name("stand_in_node.py"))])


def stand_in(folder, name, kind, **answers):
    """The inventory's variables for a node. `kind` is one of `snapshot`'s, or a snapshot."""
    python = folder / name
    python.write_text("#!/bin/sh\n" + ('touch "$0.visited"\n' if kind == "down" else f'exec {_PROGRAM} "$0" "$@"\n'))
    python.chmod(0o755)
    host = snapshot(kind, name) if isinstance(kind, str) else kind
    (folder / f"{name}.json").write_text(json.dumps({"host": host, "pool": POOL, **answers}))
    return {"ansible_connection": "local", "ansible_become": False, "ansible_python_interpreter": str(python)}


class Site:
    """A folder with the inventory hosts.json. MEDIC_TEST_ANSIBLE may name another ansible-playbook."""

    def __init__(self, folder, hosts=HOSTS):
        self.folder = folder
        nodes = {name: stand_in(folder, name, kind) for name, kind in hosts.items()}
        (folder / "hosts.json").write_text(json.dumps({"all": {"hosts": nodes, "vars": {"medic_checks": CHECKS}}}))

    def shell(self, command):
        environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith("ANSIBLE_")},
            "PATH": f"{Path(os.environ.get('MEDIC_TEST_ANSIBLE', sys.executable)).parent}:/usr/bin:/bin",
            "ANSIBLE_COLLECTIONS_PATH": str(ROOT / "collections"),
            "ANSIBLE_PIPELINING": "true",
        }
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        done = subprocess.run(
            ["bash", "-c", command], cwd=self.folder, env=environment, text=True, timeout=300, **streams
        )
        print(done.stdout)
        return done

    def playbook(self, name, arguments=""):
        return self.shell(f"ansible-playbook -i hosts.json {ROOT}/{name}.yml {arguments}")

    def own_playbook(self, *plays):
        (self.folder / "site.yml").write_text(json.dumps(plays))
        return self.shell("ansible-playbook -i hosts.json site.yml")

    def report(self, folder="reports"):
        report = json.loads((self.folder / folder / "report.json").read_text())
        SCHEMA.validate(report)
        return report

    def calls(self, module):
        """For each node that was sent the module, the arguments of each call."""
        logs = {path.stem: map(json.loads, path.read_text().splitlines()) for path in self.folder.glob("*.visited")}
        calls = {node: [arguments for name, arguments in log if name == module] for node, log in logs.items()}
        return {node: calls[node] for node in sorted(calls) if calls[node]}

    @property
    def visited(self):
        return sorted(path.stem for path in self.folder.glob("*.visited"))


def printed(done, label):
    (command,) = re.findall(rf"{label}: (ansible-playbook .*)", done.stdout)
    return command
