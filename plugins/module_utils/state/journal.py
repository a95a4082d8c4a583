"""The undo records of an instance: one file of JSON lines for each run, synced before each change."""

import contextlib
import fcntl
import hashlib
import json
import os
import re
import secrets
import stat
import time
from typing import Dict, Iterable, Iterator, List, Optional, Tuple

from ..condor.instance import LiveInstance
from ..model.snapshot import Json
from ..system import safe_files
from ..system.deadlines import Deadline
from ..system.errors import Refused
from . import custody
from .location import state_root

SCHEMA_VERSION = 1
LOCK_SECONDS = 5.0
RUN_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,63}")

# A record is BEGUN until its change is verified. WITHDRAWN means that its own run took it back, or never made it.
BEGUN, STANDING, UNDOING, UNDONE, WITHDRAWN = "begun", "standing", "undoing", "undone", "withdrawn"
CLOSED = (UNDONE, WITHDRAWN)
# The kinds of record that have nothing for a rollback to put back.
LEAVE_NOTHING = ("reload", "action")

# The owner, group and mode.
Ownership = Tuple[int, int, int]


class Busy(Refused):
    """Another run holds the lock, and may be making the very same change."""


def new_run_id() -> str:
    return f"{time.strftime('%Y%m%dT%H%M%SZ', time.gmtime())}-{secrets.token_hex(3)}"


def journal_of(instance: LiveInstance) -> "Journal":
    return Journal(state_directory(instance), instance.owner.uid)


def state_directory(instance: LiveInstance) -> str:
    name = instance.name
    if name.startswith("/"):
        name = "instance-" + hashlib.sha256(os.fsencode(os.path.realpath(name))).hexdigest()[:12]
    return f"{state_root(instance)}/{name}"


def ownership_of(status: os.stat_result) -> Ownership:
    return status.st_uid, status.st_gid, stat.S_IMODE(status.st_mode)


def fingerprint(file: Optional[safe_files.File]) -> object:
    """What a record keeps of a file that was written."""
    return file and [hashlib.sha256(file.content).hexdigest(), *file[1:]]


def file_still_stands(undo: Json) -> bool:
    return bool(fingerprint(safe_files.read_file(undo["path"])) == undo["after"])


def make_private(directory: str) -> None:
    if not os.path.isdir(directory):
        parent = os.path.dirname(directory)
        make_private(parent)
        os.mkdir(directory, 0o700)
        _sync(parent)


def is_entry(record: Json) -> bool:
    """Whether it is of an edit of the drop-in. Any other is of an operation."""
    return bool(record["undo"]["kind"] == "entry")


class Run:
    """`records` each have `number`, `fix`, `subject`, `description`, `undo` and `state`."""

    def __init__(self, path: str, owner_uid: int) -> None:
        self.path = path
        self.id = os.path.basename(path)[: -len(".jsonl")]
        self.started = time.time()
        self.records: List[Json] = []
        # Lines that cannot be read. A cut-off last line is not one: the change that it announced never began.
        self.damage: List[str] = []
        # By a record's number: the first of the records that were verified with it, and when its change ended.
        self.verified_with: Dict[int, int] = {}
        self._ended_at: Dict[int, float] = {}
        self._written_at = self.started
        self._whole_bytes = 0
        flags = os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK
        with contextlib.suppress(FileNotFoundError), open(os.open(path, flags), "rb") as file:
            status = os.fstat(file.fileno())
            custody.refuse_open(path, status, owner_uid)
            self.started = self._written_at = status.st_mtime
            self._read(file)

    def open_records(self) -> List[Json]:
        return [record for record in self.records if record["state"] not in CLOSED]

    def time_of(self, record: Json) -> float:
        """When the change was made. A site may use one id for years, so the run's start does not tell."""
        return self._ended_at.get(record["number"], self._written_at)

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
                    self._note_mark(fields)
            except (ValueError, KeyError, TypeError):
                self.damage.append(f"line {position} of {self.path} is damaged, so what it recorded is not known")
        self.records = list(by_number.values())

    def _note_mark(self, mark: Json) -> None:
        numbers = mark["numbers"]
        if mark["state"] == STANDING:
            self.verified_with.update(dict.fromkeys(numbers, min(numbers)))
        for number in numbers:
            # A change that was cut short has no time of its own, and its undoing must not make it look later.
            was_cut_short = mark["state"] in (UNDOING, UNDONE)
            time_before = self._ended_at.get(number - 1, self.started)
            self._ended_at.setdefault(number, time_before if was_cut_short else float(mark["time"]))

    def begin(self, fix: str, subject: str, description: str, undo: Json) -> Json:
        number = self.records[-1]["number"] + 1 if self.records else 1
        record = {"number": number, "fix": fix, "subject": subject, "description": description, "undo": undo}
        self._append(record)
        self.records.append({**json.loads(json.dumps(record)), "state": BEGUN})
        return self.records[-1]

    def mark(self, records: List[Json], state: str) -> None:
        if records:
            mark = {"state": state, "numbers": [record["number"] for record in records], "time": time.time()}
            self._append(mark)
            self._note_mark(mark)
        for record in records:
            record["state"] = state

    def _append(self, fields: Json) -> None:
        header = [] if self._whole_bytes else [{"schema_version": SCHEMA_VERSION, "started": self.started}]
        data = "".join(json.dumps(line) + "\n" for line in [*header, fields]).encode("ascii")
        with open(os.open(self.path, os.O_WRONLY | os.O_CREAT | os.O_APPEND | os.O_NOFOLLOW, 0o600), "ab") as file:
            file.truncate(self._whole_bytes)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if header:
            _sync(os.path.dirname(self.path))
        self._whole_bytes += len(data)


class Journal:
    """It is refused unless only root and `owner_uid`, by default this process's user, can have written it."""

    def __init__(self, directory: str, owner_uid: Optional[int] = None) -> None:
        self.directory = directory
        self._owner_uid = os.geteuid() if owner_uid is None else owner_uid
        self._runs: Optional[Dict[str, Run]] = None

    def runs(self) -> List[Run]:
        """Oldest first."""
        return sorted(self._by_id().values(), key=lambda run: (run.started, run.id))

    def records(self) -> List[Tuple[Run, Json]]:
        """Those of every run, in the order of their changes."""
        every = [(run, record) for run in self.runs() for record in run.records]
        return sorted(every, key=lambda pair: pair[0].time_of(pair[1]))

    def run(self, run_id: str) -> Run:
        if not RUN_ID.fullmatch(run_id):
            raise Refused(f"{run_id!r} is not the id of a run")
        if run_id not in self._by_id():
            self._by_id()[run_id] = Run(f"{self.directory}/{run_id}.jsonl", self._owner_uid)
        return self._by_id()[run_id]

    def _by_id(self) -> Dict[str, Run]:
        if self._runs is None:
            self._refuse_open_folders()
            names = os.listdir(self.directory) if os.path.isdir(self.directory) else []
            runs = [Run(f"{self.directory}/{name}", self._owner_uid) for name in names if name.endswith(".jsonl")]
            self._runs = {run.id: run for run in runs}
        return self._runs

    def _refuse_open_folders(self) -> None:
        for folder in (self.directory, f"{self.directory}/aside"):
            custody.refuse_open_way(folder, self._owner_uid)

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        """The kernel lets go when the process ends, however it ends, so no lock is ever stale."""
        self._refuse_open_folders()
        make_private(self.directory)
        with open(os.open(f"{self.directory}/lock", os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o600), "rb") as lock:
            deadline = Deadline(LOCK_SECONDS)
            while not _take(lock.fileno()):
                if deadline.passed():
                    raise Busy("another run is changing this instance. Try again when it has ended")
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
