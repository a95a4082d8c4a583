"""The things that a fix can do to a node, other than configure it. Each can be described, journalled and undone.

Paths are real ones (`safe_files.real_path`): an operation follows no link.
"""

import base64
import grp
import hashlib
import os
import stat
from typing import Callable, Container, Optional

from ..model.snapshot import Json
from ..model.steps import Skipped
from ..state.journal import Ownership, file_still_stands, fingerprint, ownership_of
from ..system import safe_files
from ..system.accounts import account_numbered
from ..system.errors import Refused
from .change import Operation


class Action(Operation):
    """Something that cannot be undone, such as editing or releasing a job."""

    reversible = False

    def __init__(self, description: str, work: Callable[[], object]) -> None:
        self.description = description
        self._work = work

    def record(self) -> Json:
        return {"kind": "action"}

    def perform(self) -> None:
        self._work()


def describe_ownership(ownership: Ownership) -> str:
    uid, gid, mode = ownership
    try:
        group = grp.getgrgid(gid).gr_name
    except KeyError:
        group = str(gid)
    return f"{account_numbered(uid).name}:{group} {mode:04o}"


class SetOwner(Operation):
    """The owner, group and mode of the one file that `status` was taken from."""

    def __init__(self, path: str, status: os.stat_result, wanted: Ownership) -> None:
        safe_files.refuse_hazards(path, status)
        self.path, self._status, self._wanted = path, status, wanted
        self.description = f"{path}: {describe_ownership(ownership_of(status))} -> {describe_ownership(wanted)}"

    def record(self) -> Json:
        before = ownership_of(self._status)
        return {
            "kind": "owner",
            "path": self.path,
            "inode": self._status.st_ino,
            "before": before,
            "after": self._wanted,
        }

    def perform(self) -> None:
        uid, gid, mode = self._wanted
        with safe_files.pinned(self.path) as (handle, now):
            refuse_if_replaced(self.path, self._status, now)
            if (now.st_uid, now.st_gid) != (uid, gid):
                try:
                    os.chown(handle, uid, gid)
                except OSError as error:
                    # Root is squashed on this file system, or the file is immutable.
                    raise Refused(f"the owner of {self.path} cannot be changed: {error.strerror}") from None
            if stat.S_IMODE(now.st_mode) != mode:
                os.chmod(handle, mode)

    @staticmethod
    def inverse(record: Json) -> Optional[Operation]:
        path, now = record["path"], safe_files.status_of(record["path"])
        if now is None:
            return None
        before, after, current = tuple(record["before"]), tuple(record["after"]), ownership_of(now)
        if current == before:
            return None
        if now.st_ino != record["inode"]:
            raise Refused(f"{path} has been replaced since, so it is left alone")
        if current not in (after, (*after[:2], before[2]), (*before[:2], after[2])):
            raise Refused(f"{path} has been made {describe_ownership(current)} since, so it is left alone")
        return SetOwner(path, now, before)


def refuse_if_replaced(path: str, then: os.stat_result, now: os.stat_result) -> None:
    if not os.path.samestat(then, now) or (then.st_mode, then.st_uid) != (now.st_mode, now.st_uid):
        raise Skipped(f"{path} was changed or replaced while the fix was running")
    safe_files.refuse_hazards(path, now)


class MakeDirectory(Operation):
    """One directory, in a parent that exists."""

    def __init__(self, path: str, wanted: Ownership) -> None:
        self.path, self._wanted = path, wanted
        self.description = f"{path}: create the directory, {describe_ownership(wanted)}"

    def record(self) -> Json:
        return {"kind": "directory", "path": self.path}

    def perform(self) -> None:
        with safe_files.parent_of(self.path) as (directory, name):
            try:
                os.mkdir(name, 0o700, dir_fd=directory)
            except FileExistsError:
                raise Skipped(f"{self.path} has appeared while the fix was running") from None
        with safe_files.pinned(self.path) as (handle, now):
            if not stat.S_ISDIR(now.st_mode) or now.st_uid != os.geteuid() or os.listdir(handle):
                raise Skipped(f"{self.path} was replaced while the fix was running")
            os.chown(handle, *self._wanted[:2])
            os.chmod(handle, self._wanted[2])
        safe_files.label_as_policy_says(self.path)

    @staticmethod
    def inverse(record: Json) -> Optional[Operation]:
        return RemoveDirectory(record["path"]) if safe_files.status_of(record["path"]) else None


class RemoveDirectory(Operation):
    """Only ever an empty one."""

    def __init__(self, path: str) -> None:
        with safe_files.pinned(path) as (_, status):
            if not stat.S_ISDIR(status.st_mode):
                raise Refused(f"{path} is no longer a directory, so it is left alone")
        self.path, self._before = path, ownership_of(status)
        self.description = f"{path}: remove the directory, if it is empty"

    def record(self) -> Json:
        return {"kind": "no_directory", "path": self.path, "before": self._before}

    def perform(self) -> None:
        self.refuse_obstacles(())
        with safe_files.parent_of(self.path) as (directory, name):
            os.rmdir(name, dir_fd=directory)

    def refuse_obstacles(self, undone_first: Container[str]) -> None:
        super().refuse_obstacles(undone_first)
        with safe_files.pinned(self.path) as (handle, _):
            if any(f"{self.path}/{name}" not in undone_first for name in os.listdir(handle)):
                raise Refused(f"{self.path} now holds files, so it is left alone")

    @staticmethod
    def inverse(record: Json) -> Optional[Operation]:
        return None if safe_files.status_of(record["path"]) else MakeDirectory(record["path"], tuple(record["before"]))


class ReplaceFile(Operation):
    """Write, or with None remove, a file that the product owns."""

    def __init__(self, path: str, new: Optional[safe_files.File]) -> None:
        self.path, self._new, self._old = path, new, safe_files.read_file(path)
        self.description = f"{path}: remove the file"
        if new:
            digest, ownership = hashlib.sha256(new.content).hexdigest()[:12], describe_ownership(new[1:])
            self.description = f"{path}: write {len(new.content):,} bytes (sha256 {digest}), {ownership}"

    @property
    def needed(self) -> bool:
        return self._new != self._old

    def record(self) -> Json:
        before = self._old and [base64.b64encode(self._old.content).decode("ascii"), *self._old[1:]]
        return {"kind": "file", "path": self.path, "before": before, "after": fingerprint(self._new)}

    def perform(self) -> None:
        if safe_files.read_file(self.path) != self._old:
            raise Skipped(f"{self.path} was changed while the fix was running")
        safe_files.replace_file(self.path, self._new)

    @staticmethod
    def inverse(record: Json) -> Optional[Operation]:
        stored = record["before"]
        operation = ReplaceFile(record["path"], stored and safe_files.File(base64.b64decode(stored[0]), *stored[1:]))
        if not operation.needed:
            return None
        if not file_still_stands(record):
            raise Refused(f"{record['path']} has been changed since, so it is left alone")
        return operation
