"""What takes up a file system: its large files, and its folders of many small ones. No link is followed."""

import contextlib
import os
import stat
from typing import Container, Iterator, List, NamedTuple, Set

from .deadlines import Deadline
from .walking import MAX_DEPTH, Budget, Entry, OverBudget, entries_in

FILE, FOLDER, DELETED = "file", "folder", "deleted"
_BLOCK = 512
# Of all that is in use. A folder needs more, or every one with a few large files in it would be named.
_FILE_SHARE, _FOLDER_SHARE = 0.01, 0.05


class Usage(NamedTuple):
    kind: str
    path: str
    uid: int
    bytes: int
    files: int
    # False where the budget ended before all of it was seen.
    whole: bool = True
    # The process that keeps a deleted file open.
    pid: int = 0


class Meter:
    """It counts each file once, however many names it has and however often it is met."""

    def __init__(self, device: int, in_use: int, of_inodes: bool, mount_points: Container[str]) -> None:
        self.device, self._in_use, self._of_inodes, self._mount_points = device, in_use, of_inodes, mount_points
        self.large: List[Usage] = []
        self.saw_all = True
        self._counted: Set[int] = set()

    def amount(self, usage: Usage) -> int:
        return usage.files if self._of_inodes else usage.bytes

    def is_large(self, usage: Usage) -> bool:
        return self.amount(usage) > self._in_use * (_FOLDER_SHARE if usage.kind == FOLDER else _FILE_SHARE)

    def inside(self, folder: Entry, budget: Budget) -> Iterator[Entry]:
        """It ends early, and notes that, at the budget or at a folder that cannot be read."""
        try:
            for entry in entries_in(folder, budget, self._mount_points):
                if entry.status.st_dev == self.device:
                    yield entry
        except (OverBudget, OSError):
            self.saw_all = False

    def total(self, top: Entry, budget: Budget) -> Usage:
        """All of `top` as one. A later `search` passes over it."""
        usage = self._measure(top, budget, 0, is_searching=False)
        self._counted.add(top.status.st_ino)
        return usage

    def search(self, top: Entry, budget: Budget) -> None:
        """Add to `large` what is large in `top`."""
        self._measure(top, budget, 0, is_searching=True)
        self._counted.add(top.status.st_ino)

    def _measure(self, entry: Entry, budget: Budget, depth: int, is_searching: bool) -> Usage:
        """What `entry` takes up, beside that which has been counted or named already."""
        status, is_folder = entry.status, stat.S_ISDIR(entry.status.st_mode)
        nothing = Usage(FILE, entry.path, status.st_uid, 0, 0)
        if status.st_ino in self._counted:
            return nothing
        if status.st_nlink > 1 and not is_folder:
            self._counted.add(status.st_ino)
        size, files, saw_all_before = status.st_blocks * _BLOCK, 1, self.saw_all
        self.saw_all = depth < MAX_DEPTH
        for child in self.inside(entry, budget) if is_folder and depth < MAX_DEPTH else ():
            rest = self._measure(child, budget, depth + 1, is_searching)
            size, files = size + rest.bytes, files + rest.files
        usage = Usage(FOLDER if is_folder else FILE, entry.path, status.st_uid, size, files, self.saw_all)
        self.saw_all = self.saw_all and saw_all_before
        if is_searching and self.is_large(usage):
            self.large.append(usage)
            return nothing
        return usage

    def search_deleted(self, pids: List[int], deadline: Deadline) -> None:
        """A file that was removed while a program had it open keeps its room, and is in no folder."""
        for pid in pids:
            with contextlib.suppress(OSError):
                for number in [] if deadline.passed() else os.listdir(f"/proc/{pid}/fd"):
                    with contextlib.suppress(OSError):
                        self._note_if_deleted(pid, f"/proc/{pid}/fd/{number}")

    def _note_if_deleted(self, pid: int, handle: str) -> None:
        name = os.readlink(handle)
        if not name.endswith(" (deleted)"):
            return
        status = os.stat(handle)
        usage = Usage(DELETED, name.rpartition(" ")[0], status.st_uid, status.st_blocks * _BLOCK, 1, pid=pid)
        is_new = status.st_dev == self.device and status.st_ino not in self._counted
        if is_new and not status.st_nlink and self.is_large(usage):
            self._counted.add(status.st_ino)
            self.large.append(usage)
