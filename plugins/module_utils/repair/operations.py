"""The things that a fix can do to a node, other than configure it. Each can be described, journalled and undone.

Paths are real ones (`safe_files.real_path`): an operation follows no link.
"""

import base64
import contextlib
import errno
import grp
import hashlib
import os
import shutil
import stat
from typing import Callable, Container, Optional

from ..model.snapshot import Json
from ..model.steps import OwnerChange, Skipped
from ..state.journal import Ownership, file_still_stands, fingerprint, make_private, ownership_of, state_directory
from ..system import safe_files
from ..system.accounts import account_numbered
from ..system.errors import Refused
from .change import Operation, Repair

MAX_COPY_BYTES = 2**30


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
        self.description = OwnerChange(
            path, describe_ownership(ownership_of(status)), describe_ownership(wanted)
        ).line()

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
            _refuse_if_replaced(self.path, self._status, now)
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


def _refuse_if_replaced(path: str, then: os.stat_result, now: os.stat_result) -> None:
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
        return _RemoveDirectory(record["path"]) if safe_files.status_of(record["path"]) else None


class _RemoveDirectory(Operation):
    """Only ever an empty one."""

    def __init__(self, path: str) -> None:
        with safe_files.pinned(path) as (_, status):
            if not stat.S_ISDIR(status.st_mode):
                raise Refused(f"{path} is no longer a directory, so it is left alone")
        self.path = path
        self.description = f"{path}: remove the directory, if it is empty"

    def perform(self) -> None:
        self.refuse_obstacles(())
        with safe_files.parent_of(self.path) as (directory, name):
            os.rmdir(name, dir_fd=directory)

    def refuse_obstacles(self, undone_first: Container[str]) -> None:
        super().refuse_obstacles(undone_first)
        with safe_files.pinned(self.path) as (handle, _):
            if any(f"{self.path}/{name}" not in undone_first for name in os.listdir(handle)):
                raise Refused(f"{self.path} now holds files, so it is left alone")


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


class _Move(Operation):
    def __init__(self, path: str, status: os.stat_result, target: str) -> None:
        safe_files.refuse_hazards(path, status)
        self.path, self._status, self._target = path, status, target

    def perform(self) -> None:
        with contextlib.ExitStack() as stack:
            source_folder, source = stack.enter_context(safe_files.parent_of(self.path))
            target_folder, target = stack.enter_context(safe_files.parent_of(self._target))
            handle, now = stack.enter_context(safe_files.pinned(self.path))
            _refuse_if_replaced(self.path, self._status, now)
            if safe_files.status_of(self._target):
                raise Refused(f"{self._target} exists, and is not overwritten")
            try:
                os.rename(source, target, src_dir_fd=source_folder, dst_dir_fd=target_folder)
            except OSError as error:
                if error.errno != errno.EXDEV:
                    raise
                self._copy(handle, target_folder, target)
                _refuse_if_replaced(self.path, now, os.lstat(source, dir_fd=source_folder))
                os.unlink(source, dir_fd=source_folder)
                return
            # A rename goes by name, so it may have taken something that was swapped in at the last moment.
            moved = os.lstat(target, dir_fd=target_folder)
            if not os.path.samestat(moved, now):
                os.rename(target, source, src_dir_fd=target_folder, dst_dir_fd=source_folder)
                _refuse_if_replaced(self.path, now, moved)

    def _refuse_uncopyable(self) -> None:
        if not stat.S_ISREG(self._status.st_mode) or self._status.st_size > MAX_COPY_BYTES:
            raise Refused(f"{self.path} cannot go to another file system: only a plain file of up to 1 GiB is copied")

    def _copy(self, handle: str, folder: int, name: str) -> None:
        self._refuse_uncopyable()
        status, partial = self._status, safe_files.partial_name(name)
        with contextlib.suppress(FileNotFoundError):
            os.unlink(partial, dir_fd=folder)
        descriptor = os.open(partial, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600, dir_fd=folder)
        try:
            with open(descriptor, "wb") as copy, open(handle, "rb") as original:
                shutil.copyfileobj(original, copy)
                copy.flush()
                os.fchown(descriptor, status.st_uid, status.st_gid)
                safe_files.copy_attributes(handle, descriptor)
                os.fchmod(descriptor, stat.S_IMODE(status.st_mode))
                os.utime(descriptor, ns=(status.st_atime_ns, status.st_mtime_ns))
                os.fsync(descriptor)
        except OSError:
            os.unlink(partial, dir_fd=folder)
            raise
        os.rename(partial, name, src_dir_fd=folder, dst_dir_fd=folder)
        safe_files.sync_directory(folder)


class SetAside(_Move):
    """Move a file to where only root can reach it. `status` is its lstat, on which the decision was made."""

    def __init__(self, repair: Repair, path: str, status: os.stat_result) -> None:
        folder = os.path.realpath(f"{state_directory(repair.instance)}/aside")
        name = f"{hashlib.sha256(os.fsencode(path)).hexdigest()[:12]}-{os.path.basename(path)[:50]}"
        super().__init__(path, status, f"{folder}/{repair.options.run_id}/{name}")
        self.description = f"{path}: set aside in {folder}"
        while not os.path.isdir(folder):
            folder = os.path.dirname(folder)
        if os.stat(folder).st_dev != os.stat(os.path.dirname(path)).st_dev:
            self._refuse_uncopyable()

    def record(self) -> Json:
        return {"kind": "aside", "path": self.path, "inode": self._status.st_ino, "kept": self._target}

    def perform(self) -> None:
        make_private(os.path.dirname(self._target))
        super().perform()

    @staticmethod
    def inverse(record: Json) -> Optional[Operation]:
        path, kept = record["path"], record["kept"]
        status, in_place = safe_files.status_of(kept), safe_files.status_of(path)
        if status is None or (in_place and in_place.st_ino == record["inode"] and in_place.st_size == status.st_size):
            return None
        if in_place or not safe_files.status_of(os.path.dirname(path)):
            reason = "has been made again" if in_place else "has lost its directory"
            raise Refused(f"{path} {reason} since, so the old one stays at {kept}")
        back = _Move(kept, status, path)
        back.description = f"{path}: put back from {kept}"
        return back
