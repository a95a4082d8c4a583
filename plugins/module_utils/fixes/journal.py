"""The undo records of an instance: one file of JSON lines for each run, synced before each change."""

import contextlib
import fcntl
import hashlib
import json
import os
import re
import time
from typing import Dict, Iterable, Iterator, List, Optional

from ..condor.installation import Installation
from ..deadlines import Deadline
from ..probes.repairs import state_root
from ..snapshot import Json
from .base import Refused

SCHEMA_VERSION = 1
LOCK_SECONDS = 5.0
RUN_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,63}")

# A record is BEGUN until its change is verified. WITHDRAWN means that its own run took it back, or never made it.
BEGUN, STANDING, UNDOING, UNDONE, WITHDRAWN = "begun", "standing", "undoing", "undone", "withdrawn"
# The kinds of record that have nothing for a rollback to put back.
LEAVE_NOTHING = ("reload", "action")


def state_directory(installation: Installation) -> str:
    name = installation.name
    if name.startswith("/"):
        name = "instance-" + hashlib.sha256(os.fsencode(os.path.realpath(name))).hexdigest()[:12]
    return f"{state_root(installation)}/{name}"


def make_private(directory: str) -> None:
    if not os.path.isdir(directory):
        parent = os.path.dirname(directory)
        make_private(parent)
        os.mkdir(directory, 0o700)
        _sync(parent)


class Run:
    """`records` each have `number`, `fix`, `subject`, `description`, `undo` and `state`."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.id = os.path.basename(path)[: -len(".jsonl")]
        self.started = time.time()
        self.records: List[Json] = []
        # Lines that cannot be read. A cut-off last line is not one: the change that it announced never began.
        self.damage: List[str] = []
        self._whole_bytes = 0
        with contextlib.suppress(FileNotFoundError), open(os.open(path, os.O_RDONLY | os.O_NOFOLLOW), "rb") as file:
            self._read(file)

    def _read(self, lines: Iterable[bytes]) -> None:
        by_number: Dict[int, Json] = {}
        for position, line in enumerate(lines, 1):
            if not line.endswith(b"\n"):
                break
            self._whole_bytes += len(line)
            try:
                fields = json.loads(line.decode("ascii"))
                if "schema_version" in fields:
                    if fields["schema_version"] > SCHEMA_VERSION:
                        raise Refused(f"{self.path} was written by a newer HTCondor Medic. Use that version")
                    self.started = float(fields["started"])
                elif "undo" in fields:
                    record = {key: fields[key] for key in ("number", "fix", "subject", "description", "undo")}
                    by_number[int(record["number"])] = {**record, "state": BEGUN}
                else:
                    for number in set(fields["numbers"]) & set(by_number):
                        by_number[number]["state"] = fields["state"]
            except (ValueError, KeyError, TypeError):
                self.damage.append(f"line {position} of {self.path} is damaged, so what it recorded is not known")
        self.records = list(by_number.values())

    def begin(self, fix: str, subject: str, description: str, undo: Json) -> Json:
        number = self.records[-1]["number"] + 1 if self.records else 1
        record = {"number": number, "fix": fix, "subject": subject, "description": description, "undo": undo}
        self._append(record)
        self.records.append({**json.loads(json.dumps(record)), "state": BEGUN})
        return self.records[-1]

    def mark(self, records: List[Json], state: str) -> None:
        if records:
            self._append({"state": state, "numbers": [record["number"] for record in records], "time": time.time()})
        for record in records:
            record["state"] = state

    def _append(self, fields: Json) -> None:
        header = [] if self._whole_bytes else [{"schema_version": SCHEMA_VERSION, "started": self.started}]
        data = "".join(json.dumps(each) + "\n" for each in [*header, fields]).encode("ascii")
        with open(os.open(self.path, os.O_WRONLY | os.O_CREAT | os.O_APPEND | os.O_NOFOLLOW, 0o600), "ab") as file:
            file.truncate(self._whole_bytes)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if header:
            _sync(os.path.dirname(self.path))
        self._whole_bytes += len(data)


class Journal:
    def __init__(self, directory: str) -> None:
        self.directory = directory
        self._runs: Optional[Dict[str, Run]] = None

    def runs(self) -> List[Run]:
        """Oldest first."""
        return sorted(self._by_id().values(), key=lambda run: (run.started, run.id))

    def run(self, run_id: str) -> Run:
        if not RUN_ID.fullmatch(run_id):
            raise Refused(f"{run_id!r} is not the id of a run")
        if run_id not in self._by_id():
            self._by_id()[run_id] = Run(f"{self.directory}/{run_id}.jsonl")
        return self._by_id()[run_id]

    def _by_id(self) -> Dict[str, Run]:
        if self._runs is None:
            names = os.listdir(self.directory) if os.path.isdir(self.directory) else []
            runs = [Run(f"{self.directory}/{name}") for name in names if name.endswith(".jsonl")]
            self._runs = {run.id: run for run in runs}
        return self._runs

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        """The kernel lets go when the process ends, however it ends, so no lock is ever stale."""
        make_private(self.directory)
        with open(os.open(f"{self.directory}/lock", os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o600), "rb") as lock:
            deadline = Deadline(LOCK_SECONDS)
            while not _take(lock.fileno()):
                if deadline.passed():
                    raise Refused("another run is changing this instance. Try again when it has ended")
                time.sleep(0.1)
            self._runs = None
            yield


def _take(descriptor: int) -> bool:
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _sync(directory: str) -> None:
    descriptor = os.open(directory, os.O_RDONLY | os.O_DIRECTORY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
