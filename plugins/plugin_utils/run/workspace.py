"""Where the tasks of one run leave things for each other.

Ansible runs each task in a process of its own, and reads registered results slowly and through its templating.
Files in its private temporary folder, which it removes at the end, have neither fault.
The playbooks read what is put under `work-NAME` with the lookup `worklist`.
"""

import gc
import hashlib
import json
import shutil
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any

from ansible import constants

from ...module_utils.checks.views import Fleet, Host
from ...module_utils.model.snapshot import Json
from .errors import UsageError
from .sharing import Sharing
from .writing import write_atomically

HOSTS, POOLS, FACTS = "hosts", "pools", "facts"


class Workspace:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or Path(constants.DEFAULT_LOCAL_TMP) / "htcondor-medic"

    def begin(self, run: Json) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        self.put("run", run)

    @cached_property
    def run(self) -> Json:
        """The run's id, playbook, validated settings and hosts: see preflight.py."""
        run: Json | None = self.get("run")
        if run is None:
            raise UsageError("This task needs the step prepare of medic.htcondor.medic_run to have run first.")
        return run

    def put(self, name: str, value: Any) -> None:
        self.folder.mkdir(exist_ok=True)
        # Another host's task may be reading it.
        write_atomically(self.folder / f"{name}.json", json.dumps(value))

    def has(self, name: str) -> bool:
        return (self.folder / f"{name}.json").exists()

    def get(self, name: str, default: Any = None) -> Any:
        path = self.folder / f"{name}.json"
        return json.loads(path.read_bytes()) if path.exists() else default

    def store(self, kind: str, name: str, text: str) -> None:
        """Keep JSON text for one host or pool. Many tasks may do so at once."""
        (self.folder / kind).mkdir(exist_ok=True, parents=True)
        self._path(kind, name).write_text(f"{json.dumps(name)}\n{text}", encoding="utf-8")

    def load(self, kind: str, name: str) -> Any:
        path = self._path(kind, name)
        return _read(path)[1] if path.exists() else None

    def missing(self, kind: str, names: Iterable[str]) -> list[str]:
        return [name for name in names if not self._path(kind, name).exists()]

    def load_all(self, kind: str) -> dict[str, Any]:
        return dict(sorted(map(_read, self.folder.glob(f"{kind}/*")), key=lambda pair: pair[0]))

    def fleet(self) -> Fleet:
        """Its hosts share what their snapshots have in common. To change a snapshot, `load` it."""
        # Snapshots hold no garbage, and searching millions of their objects for it makes large pools quadratic.
        gc.disable()
        pools, sharing = self.load_all(POOLS), Sharing()
        hosts = [Host(name, sharing.shared(document)) for name, document in map(_read, self.folder.glob(f"{HOSTS}/*"))]
        fleet = Fleet(sorted(hosts, key=lambda host: host.name), pools, self.run["inventory"])
        gc.freeze()
        gc.enable()
        return fleet

    def _path(self, kind: str, name: str) -> Path:
        return self.folder / kind / hashlib.sha256(json.dumps(name).encode()).hexdigest()


def _read(path: Path) -> tuple[str, Any]:
    name, _, text = path.read_bytes().partition(b"\n")
    return json.loads(name), json.loads(text)
