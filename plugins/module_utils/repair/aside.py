"""Moving a file to where only root can reach it, and back. Nothing is deleted."""

import contextlib
import errno
import hashlib
import os
import shutil
import stat
from typing import Optional

from ..model.snapshot import Json
from ..state.journal import make_private, state_directory
from ..system import safe_files
from ..system.errors import Refused
from .change import Operation, Repair
from .operations import refuse_if_replaced

MAX_COPY_BYTES = 2**30


class _Move(Operation):
    def __init__(self, path: str, status: os.stat_result, target: str) -> None:
        safe_files.refuse_hazards(path, status)
        self.path, self._status, self._target = path, status, target

    def perform(self) -> None:
        with contextlib.ExitStack() as stack:
            source_folder, source = stack.enter_context(safe_files.parent_of(self.path))
            target_folder, target = stack.enter_context(safe_files.parent_of(self._target))
            handle, now = stack.enter_context(safe_files.pinned(self.path))
            refuse_if_replaced(self.path, self._status, now)
            if safe_files.status_of(self._target):
                raise Refused(f"{self._target} exists, and is not overwritten")
            try:
                os.rename(source, target, src_dir_fd=source_folder, dst_dir_fd=target_folder)
            except OSError as error:
                if error.errno != errno.EXDEV:
                    raise
                self._copy(handle, target_folder, target)
                refuse_if_replaced(self.path, now, os.lstat(source, dir_fd=source_folder))
                os.unlink(source, dir_fd=source_folder)
                return
            # A rename goes by name, so it may have taken something that was swapped in at the last moment.
            moved = os.lstat(target, dir_fd=target_folder)
            if not os.path.samestat(moved, now):
                os.rename(target, source, src_dir_fd=target_folder, dst_dir_fd=source_folder)
                refuse_if_replaced(self.path, now, moved)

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
    """`status` is the lstat of `path` on which the decision was made."""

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
