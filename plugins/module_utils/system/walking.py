"""Walking directories that users control: by descriptor, following no link, within a budget."""

import errno
import os
import stat
from typing import Container, Iterator, NamedTuple

from .deadlines import Deadline
from .errors import CannotTell

MAX_DEPTH = 100
_GONE_OR_REPLACED = (errno.ENOENT, errno.ENOTDIR, errno.ELOOP)


class Entry(NamedTuple):
    parent: int
    name: str
    path: str
    status: os.stat_result


class OverBudget(CannotTell):
    pass


class Budget:
    def __init__(self, entries: int, deadline: Deadline) -> None:
        self._entries = entries
        self._spent = 0
        self._deadline = deadline

    def spend(self) -> None:
        self._spent += 1
        if self._spent > self._entries:
            raise OverBudget(f"the walk stopped at its budget of {self._entries:,} entries")
        if self._spent % 256 == 0 and self._deadline.passed():
            raise OverBudget(f"the walk stopped at its budget of {self._deadline.seconds:.0f} s")


def open_directory(name: str, parent: int) -> int:
    return os.open(name, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW, dir_fd=parent)


def children(directory: int, path: str, budget: Budget, avoid: Container[str] = ()) -> Iterator[Entry]:
    """The entries of an open directory, but for the paths in `avoid`. `parent` is valid only until the next one."""
    # Python 3.6 cannot scan a descriptor, and listdir would hold a million names at once.
    with os.scandir(directory if os.scandir in os.supports_fd else f"/proc/self/fd/{directory}") as listing:
        for listed in listing:
            budget.spend()
            name = listed.name
            if avoid and f"{path}/{name}" in avoid:
                continue
            try:
                status = os.lstat(name, dir_fd=directory)
            except FileNotFoundError:
                continue
            yield Entry(directory, name, f"{path}/{name}", status)


def entries_in(entry: Entry, budget: Budget, avoid: Container[str] = ()) -> Iterator[Entry]:
    """The children of `entry`, or nothing if it is not (or no longer) a real directory."""
    if not stat.S_ISDIR(entry.status.st_mode):
        return
    try:
        directory = open_directory(entry.name, entry.parent)
    except OSError as error:
        if error.errno in _GONE_OR_REPLACED:
            return
        raise OSError(error.errno, error.strerror, entry.path) from None
    try:
        yield from children(directory, entry.path, budget, avoid)
    finally:
        os.close(directory)


def descendants(top: Entry, budget: Budget, depth: int = 0) -> Iterator[Entry]:
    """Everything below `top` on its own file system, parents first."""
    if depth >= MAX_DEPTH:
        raise OverBudget(f"the walk stopped at its budget of {MAX_DEPTH} levels")
    for entry in entries_in(top, budget):
        yield entry
        if stat.S_ISDIR(entry.status.st_mode) and entry.status.st_dev == top.status.st_dev:
            yield from descendants(entry, budget, depth + 1)
