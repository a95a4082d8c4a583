"""The `sandboxes` section: spooled sandboxes that hold something with the wrong owner."""

import os
import re
import stat
from typing import Dict, Iterator, List, NamedTuple, Optional

from ...condor.daemons import running_config
from ...condor.instance import LiveInstance
from ...model.sections.files import OwnedPath, Sandboxes, SandboxFault
from ...system.accounts import account_named
from ...system.commands import Account
from ...system.deadlines import Background, Deadline
from ...system.errors import CannotTell, reason_for
from ...system.walking import Budget, Entry, OverBudget, children, descendants, entries_in
from ..declaring import probe
from ..node.mounts import require_answering
from .paths import has_access, ownership

WALK_SECONDS = 20.0
MAX_ENTRIES = 2000000
MAX_ENTRIES_IN_ONE = 200000
MAX_FAULTS = 100
_EXAMPLES = 5
_RUNNING = "2"
_SANDBOX = re.compile(r"cluster(\d+)\.proc(\d+)\.subproc0(?:\.tmp|\.swap)?$")


class Job(NamedTuple):
    owner: str
    running: bool
    spool: str


class Sandbox(NamedTuple):
    job: str
    path: str
    status: os.stat_result
    # By uid, for each that is neither condor's nor the sandbox's: how many entries, and a few of them.
    counts: Dict[int, int]
    examples: Dict[int, List[OwnedPath]]


class _Walk:
    def __init__(self, instance: LiveInstance) -> None:
        self._instance = instance
        self._queue: Optional[Background[Dict[str, Job]]] = None
        self.condor = instance.condor_account()
        self.deadline = Deadline(instance.deadline.left(WALK_SECONDS))
        self.budget = Budget(MAX_ENTRIES, self.deadline)
        self.sandboxes: List[Sandbox] = []
        self.folders: List[OwnedPath] = []
        self.gaps: List[str] = []

    def queue(self) -> "Background[Dict[str, Job]]":
        """The schedd is asked only if there is a sandbox, and answers while the walk goes on."""
        self._queue = self._queue or Background(queued_jobs, self._instance)
        return self._queue

    def jobs(self) -> Dict[str, Job]:
        return self.queue().result(self._instance.deadline, "the schedd")

    def spool(self, path: str) -> None:
        directory = os.open(path, os.O_RDONLY | os.O_DIRECTORY)
        try:
            self._visit(children(directory, path, self.budget), 0)
        except OverBudget as error:
            self.gaps.append(f"{path}: {error}")
        finally:
            os.close(directory)

    def _visit(self, entries: Iterator[Entry], depth: int) -> None:
        for entry in entries:
            if not stat.S_ISDIR(entry.status.st_mode):
                continue
            try:
                if _SANDBOX.match(entry.name):
                    self._sandbox(entry)
                elif depth < 2 and entry.name.isdigit():
                    if not has_access(entry.path, entry.status, self.condor, "rwx") and len(self.folders) < MAX_FAULTS:
                        self.folders.append({"path": entry.path, **ownership(entry.status)})
                    self._visit(entries_in(entry, self.budget), depth + 1)
            except PermissionError as error:
                self.gaps.append(reason_for(error) if os.geteuid() == 0 else "only root can look inside sandboxes")

    def _sandbox(self, top: Entry) -> None:
        sandbox = Sandbox(".".join(_SANDBOX.findall(top.name)[0]), top.path, top.status, {}, {})
        self.sandboxes.append(sandbox)
        self.queue()
        usual = (top.status.st_uid, self.condor.uid)
        try:
            for number, entry in enumerate(descendants(top, self.budget)):
                uid = entry.status.st_uid
                if uid not in usual:
                    sandbox.counts[uid] = sandbox.counts.get(uid, 0) + 1
                    if sandbox.counts[uid] <= _EXAMPLES:
                        sandbox.examples.setdefault(uid, []).append({"path": entry.path, **ownership(entry.status)})
                if number >= MAX_ENTRIES_IN_ONE:
                    raise OverBudget(f"the walk stopped at its budget of {MAX_ENTRIES_IN_ONE:,} entries in one sandbox")
        except OverBudget as error:
            # One huge or deep sandbox must not hide the others. A spent budget stops the next step anyway.
            self.gaps.append(f"{top.path}: {error}")


@probe(subset="files", daemon="SCHEDD")
def collect(instance: LiveInstance) -> Sandboxes:
    spools = {config.value("SPOOL") for config in (instance.config("SCHEDD"), running_config(instance, "SCHEDD"))}
    walk = _Walk(instance)
    if instance.config("SCHEDD").value("ALTERNATE_JOB_SPOOL"):
        spools |= {job.spool for job in walk.jobs().values() if job.spool.startswith("/")}
    for spool in sorted(spools):
        try:
            require_answering(instance, spool)
            Background(walk.spool, spool).result(Deadline(walk.deadline.left() + 1), spool)
        except (FileNotFoundError, NotADirectoryError):
            continue
        except (CannotTell, OSError) as error:
            walk.gaps.append(reason_for(error))
    faults: List[SandboxFault] = []
    try:
        if walk.sandboxes:
            faults = _faults(instance, walk, walk.jobs())
    except CannotTell as error:
        walk.gaps.append(f"the sandboxes' owners are not known: {error}")
    if len(faults) > MAX_FAULTS:
        walk.gaps.append(f"{len(faults) - MAX_FAULTS:,} more sandboxes have wrong owners than one audit lists")
    gaps = list(dict.fromkeys(walk.gaps))[:10]
    return {"examined": len(walk.sandboxes), "faults": faults[:MAX_FAULTS], "folders": walk.folders, "gaps": gaps}


def queued_jobs(instance: LiveInstance, constraint: str = "true") -> Dict[str, Job]:
    alternate = instance.config("SCHEDD").value("ALTERNATE_JOB_SPOOL") or '""'
    columns = ["JobStatus", "OsUser ?: Owner", f"({alternate})"]
    output = instance.ask("condor_q", "-allusers", "-constraint", constraint, "-af:jt", *columns)
    if output.status:
        raise CannotTell(f"condor_q failed: {output.complaint()}")
    rows = (line.split("\t") for line in output.stdout.splitlines())
    return {row[0].strip(): Job(row[2], row[1] == _RUNNING, row[3]) for row in rows if len(row) == 4}


def _faults(instance: LiveInstance, walk: _Walk, jobs: Dict[str, Job]) -> List[SandboxFault]:
    faults = []
    for sandbox in sorted(walk.sandboxes, key=lambda sandbox: sandbox.path):
        # A sandbox without a job is preen's to remove.
        job = jobs.get(sandbox.job)
        owner = job and (instance.owner if instance.personal else account_named(job.owner))
        if job and not owner:
            walk.gaps.append(f"{job.owner}, who owns spooled jobs, has no account here")
        elif job and owner:
            faults.append(_fault(sandbox, job, owner, walk.condor))
    return [fault for fault in faults if fault]


def _fault(sandbox: Sandbox, job: Job, owner: Account, condor: Account) -> Optional[SandboxFault]:
    foreign = [example for uid, examples in sandbox.examples.items() if uid != owner.uid for example in examples]
    number = sum(count for uid, count in sandbox.counts.items() if uid != owner.uid)
    top_is_wrong = sandbox.status.st_uid not in (owner.uid, condor.uid)
    locked_out = job.running and sandbox.status.st_uid != owner.uid and sandbox.path.endswith(".subproc0")
    # The schedd makes a sandbox as root or condor and then hands it over, so only what lasts counts.
    if (top_is_wrong or locked_out) and _still_owned_by(sandbox.path, sandbox.status.st_uid):
        foreign, number = [{"path": sandbox.path, **ownership(sandbox.status)}, *foreign], number + 1
    else:
        locked_out = False
    foreign = [entry for entry in foreign if _still_owned_by(entry["path"], entry["uid"])]
    if not foreign:
        return None
    return {
        "job": sandbox.job,
        "path": sandbox.path,
        "job_owner": job.owner,
        "running": job.running,
        "locked_out": locked_out,
        "count": number,
        "entries": foreign[:_EXAMPLES],
    }


def _still_owned_by(path: str, uid: int) -> bool:
    try:
        return os.lstat(path).st_uid == uid
    except FileNotFoundError:
        return False
    except OSError:
        # Too deep a path to name. The walk saw it by descriptor.
        return True
