"""sandbox_owner: leave one spooled sandbox with a single owner, and give away nothing that was private."""

import os
import re
import stat
from typing import List, Set, Tuple

from ...condor.classads import evaluate_boolean
from ...condor.daemons import running_config
from ...condor.instance import LiveInstance
from ...model.snapshot import Json
from ...model.steps import Skipped
from ...probes.files.sandboxes import MAX_ENTRIES_IN_ONE, WALK_SECONDS, queued_jobs
from ...repair.change import Change, Operation, Repair
from ...repair.operations import SetAside, SetOwner
from ...system import safe_files
from ...system.accounts import account_named
from ...system.commands import Account
from ...system.deadlines import Deadline
from ...system.errors import Refused
from ...system.walking import MAX_DEPTH, Budget, Entry, OverBudget, descendants, entries_in
from ..declaring import fix

MAX_CHANGES = 10000
_HASH_FOLDERS = 10000
_LEFT_NAMED = 10


def spools(instance: LiveInstance, constraint: str = "true") -> Set[str]:
    found = {config.value("SPOOL") for config in (instance.config("SCHEDD"), running_config(instance, "SCHEDD"))}
    if instance.config("SCHEDD").value("ALTERNATE_JOB_SPOOL"):
        found |= {job.spool for job in queued_jobs(instance, constraint).values()}
    return {os.path.normpath(spool) for spool in found if spool.startswith("/")}


@fix("sandbox_owner", effect="private files are set aside, not given away; no job is disturbed", order=30)
def prepare(repair: Repair, arguments: Json) -> Change:
    job_id, path = str(arguments["job"]), os.path.normpath(arguments["path"])
    operations, left = _plan(repair, job_id, path)

    def verify(now: Repair) -> str:
        try:
            remaining = _plan(now, job_id, path)[0]
        except Skipped:
            return ""
        return f"this is still to do: {remaining[0].description}" if remaining else ""

    more = [f"and so are {len(left) - _LEFT_NAMED:,} more"] if len(left) > _LEFT_NAMED else []
    return Change(operations, verify=verify, verify_seconds=0, left=[*left[:_LEFT_NAMED], *more])


def _plan(repair: Repair, job_id: str, path: str) -> Tuple[List[Operation], List[str]]:
    instance = repair.instance
    if instance.personal:
        raise Refused("everything in a personal instance belongs to its user, who must put this right")
    if not re.fullmatch(r"[0-9]{1,10}\.[0-9]{1,10}", job_id):
        raise Refused(f"{job_id!r} is not the id of a job")
    cluster, proc = map(int, job_id.split("."))
    this_job = f"ClusterId == {cluster} && ProcId == {proc}"
    job = queued_jobs(instance, this_job).get(job_id)
    if job is None:
        raise Skipped(f"job {job_id} has left the queue")
    owner, condor = account_named(job.owner), instance.condor_account()
    if owner is None or owner.uid == 0:
        raise Refused(f"{job.owner}, who owns job {job_id}, is root or has no account here")
    inside = f"/{cluster % _HASH_FOLDERS}/{proc % _HASH_FOLDERS}/cluster{cluster}.proc{proc}.subproc0"
    for spool in sorted(spools(instance, this_job)):
        if path in (spool + inside + ending for ending in ("", ".tmp", ".swap")):
            real = safe_files.real_path(spool, [condor.uid]) + path[len(spool) :]
            break
    else:
        raise Refused(f"{path} is not a sandbox of job {job_id}")
    if safe_files.status_of(real) is None:
        raise Skipped(f"the sandbox of job {job_id} has gone")
    with safe_files.parent_of(real) as (folder, name):
        top = Entry(folder, name, real, os.lstat(name, dir_fd=folder))
        if not stat.S_ISDIR(top.status.st_mode):
            raise Refused(f"{path} is not a directory, and what it points to is left alone")
        walk = _Walk(repair, condor if _belongs_to_condor(instance, this_job, top) else owner, owner, condor)
        walk.sandbox(top)
    return walk.operations, walk.left


def _belongs_to_condor(instance: LiveInstance, this_job: str, top: Entry) -> bool:
    """The schedd takes a sandbox back from condor before it next uses it, so that owner is left to stand."""
    if queued_jobs(instance, f"{this_job} && member(JobStatus, {{2, 6, 7}})"):
        return False
    if top.status.st_uid == instance.condor_account().uid:
        return True
    hands_over = evaluate_boolean(
        instance.tools, running_config(instance, "SCHEDD").value("CHOWN_JOB_SPOOL_FILES", "false")
    )
    completed = f"{this_job} && JobStatus == 4"
    return bool(hands_over and top.name.endswith(".subproc0") and queued_jobs(instance, completed))


class _Walk:
    def __init__(self, repair: Repair, rightful: Account, job_owner: Account, condor: Account) -> None:
        self._repair, self._rightful, self._job_owner = repair, rightful, job_owner
        self._usual = (job_owner.uid, condor.uid)
        self._budget = Budget(MAX_ENTRIES_IN_ONE, Deadline(WALK_SECONDS))
        self.operations: List[Operation] = []
        self.left: List[str] = []

    def sandbox(self, top: Entry) -> None:
        """The directory itself comes last, as in the schedd's own chown."""
        self._contents(top, 0)
        self._give(top)

    def _contents(self, directory: Entry, depth: int) -> None:
        if depth >= MAX_DEPTH:
            raise OverBudget(f"the walk stopped at its budget of {MAX_DEPTH} levels")
        for entry in entries_in(directory, self._budget):
            is_directory = stat.S_ISDIR(entry.status.st_mode)
            if is_directory and entry.status.st_dev != directory.status.st_dev:
                self.left.append(f"{entry.path} is another file system, so it is left alone")
            elif entry.status.st_uid not in self._usual and not _is_public(entry):
                self._set_aside(entry)
            else:
                self._contents(entry, depth + 1)
                self._give(entry)
            if len(self.operations) > MAX_CHANGES:
                raise Refused(f"more than {MAX_CHANGES:,} entries would change, which is left for a person")

    def _give(self, entry: Entry) -> None:
        if entry.status.st_uid != self._rightful.uid:
            wanted = (self._rightful.uid, self._rightful.gid, stat.S_IMODE(entry.status.st_mode))
            try:
                self.operations.append(SetOwner(entry.path, entry.status, wanted))
            except Refused as refusal:
                self.left.append(str(refusal))

    def _set_aside(self, entry: Entry) -> None:
        if any(inner.status.st_uid == self._job_owner.uid for inner in descendants(entry, self._budget)):
            self.left.append(f"{entry.path} is private but holds files of {self._job_owner.name}, so it is left alone")
            return
        try:
            self.operations.append(SetAside(self._repair, entry.path, entry.status))
        except Refused as refusal:
            self.left.append(str(refusal))


def _is_public(entry: Entry) -> bool:
    """Whether any user who could see the entry could read it. An access list may shut some out."""
    if stat.S_ISLNK(entry.status.st_mode):
        return True
    needed = 0o055 if stat.S_ISDIR(entry.status.st_mode) else 0o044
    if entry.status.st_mode & needed != needed:
        return False
    name = f"/proc/self/fd/{entry.parent}/{entry.name}"
    return "system.posix_acl_access" not in safe_files.attribute_names(name, follow=False)
