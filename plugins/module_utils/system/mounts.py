"""The mount table, and trying a file system that may never answer."""

import errno
import os
import re
import time
from typing import Dict, Iterable, List, NamedTuple, Optional, Set, Tuple

from . import commands
from .processes import Process

# What trying a path can show. DENIED says nothing of the file system: this user may not look.
ANSWERS, DEAD, STALE, HANGS, MISSING, DENIED = "answers", "dead", "stale", "hangs", "missing", "denied"

_NETWORK_KINDS = re.compile(
    r"nfs4?$|cifs|smb|lustre|gpfs|ceph|afs|beegfs|fuse\.ceph|fuse\.gluster|panfs|wekafs|pvfs2|9p|virtiofs|ocfs2|gfs2"
)
_STATE_OF_ERROR = {
    os.strerror(errno.ESTALE): STALE,
    os.strerror(errno.ENOENT): MISSING,
    os.strerror(errno.ENOTDIR): MISSING,
    os.strerror(errno.EACCES): DENIED,
    os.strerror(errno.EPERM): DENIED,
    # A FUSE program need not know statfs, and is alive if it says so.
    os.strerror(errno.ENOSYS): ANSWERS,
    os.strerror(errno.EOPNOTSUPP): ANSWERS,
    # Without a Kerberos ticket. Only Linux has these numbers, and a controller may import this file.
    "Required key not available": DENIED,
    "Key has expired": DENIED,
}
# statfs goes to the server every time, where stat is answered from a cache. The format marks the process as ours.
_TRY = ["stat", "-f", "-c", "htcondor-medic %n", "--"]


class Mount(NamedTuple):
    point: str
    kind: str
    source: str
    # Bind mounts of one file system share it.
    device: str
    # The folder of that file system which shows at `point`.
    root: str
    # Those of this mount, and those of its file system.
    options: List[str]

    @property
    def is_network(self) -> bool:
        return bool(_NETWORK_KINDS.match(self.kind))

    @property
    def is_fuse(self) -> bool:
        return self.kind.partition(".")[0] in ("fuse", "fuseblk")

    @property
    def is_automount(self) -> bool:
        """Nothing is mounted here yet, and looking inside would mount it."""
        return self.kind == "autofs"


class MountTable:
    """Read from /proc alone, so it touches no file system."""

    def __init__(self) -> None:
        with open("/proc/self/mountinfo", encoding="utf-8", errors="surrogateescape", newline="\n") as file:
            rows = [_parse(line.rstrip("\n")) for line in file]
        numbers = {number for number, _, _ in rows}
        self.points = {mount.point for _, _, mount in rows}
        self._on: Dict[Tuple[str, str], Tuple[str, Mount]] = {
            (parent if parent in numbers and parent != number else "", mount.point): (number, mount)
            for number, parent, mount in rows
        }

    def holding(self, path: str) -> Optional[Mount]:
        """The mount on which an absolute path lies, going by its text: no link is followed."""
        parts = [part for part in os.path.normpath(path).split("/") if part]
        number, mount = "", None
        for length in range(len(parts) + 1):
            point = "/" + "/".join(parts[:length])
            while (number, point) in self._on:
                number, mount = self._on[number, point]
        return mount

    def visible(self) -> List[Mount]:
        """Without those that a later mount covers."""
        return [mount for _, mount in self._on.values() if self.holding(mount.point) is mount]


def _parse(line: str) -> Tuple[str, str, Mount]:
    own, _, of_file_system = line.partition(" - ")
    number, parent, device, root, point, options = map(_unescape, own.split(" ")[:6])
    kind, source, more_options = map(_unescape, of_file_system.split(" ", 2))
    return number, parent, Mount(point, kind, source, device, root, f"{options},{more_options}".split(","))


def _unescape(field: str) -> str:
    return re.sub(r"\\([0-7]{3})", lambda code: chr(int(code.group(1), 8)), field)


class Trial(NamedTuple):
    state: str
    # For a reader, such as "Stale file handle". Empty if it answers.
    detail: str = ""


def try_mount(path: str, seconds: float, processes: Iterable[Process]) -> Trial:
    """Ask the file system under `path` for a sign of life. Like any access, that sets off an automount there.

    A process in a hung mount may outlive SIGKILL. While one of an earlier trial is among `processes`, no other starts.
    """
    for process in _stuck_trials(processes, seconds):
        if process.command_line() == " ".join([*_TRY, path, ""]):
            waited = time.time() - process.started
            return Trial(HANGS, f"an earlier trial, pid {process.pid}, has had no answer for {waited:.0f} s")
    try:
        output = commands.run([*_TRY, path], seconds)
    except commands.TimedOut:
        if seconds <= 0:
            raise
        return Trial(HANGS, f"no answer within {seconds:.0f} s")
    if output.status == 0:
        return Trial(ANSWERS)
    words = output.stderr.strip().rpartition(": ")[2] or output.complaint()
    state = _STATE_OF_ERROR.get(words, DEAD)
    return Trial(state, "" if state == ANSWERS else words)


def answering_at_once(paths: List[str], seconds: float, processes: Iterable[Process]) -> Set[str]:
    """Those that one process finds alive, which is cheaper than `try_mount` for each. Of the rest it says nothing."""
    if _stuck_trials(processes, seconds):
        return set()
    try:
        printed = set(commands.run([*_TRY, *paths], seconds).stdout.split("\n"))
    except commands.TimedOut:
        return set()
    return {path for path in paths if f"htcondor-medic {path}" in printed}


def _stuck_trials(processes: Iterable[Process], seconds: float) -> List[Process]:
    old = (process for process in processes if process.name == _TRY[0] and time.time() - process.started >= seconds)
    # Any user could start a process that looks like one.
    own = (process for process in old if process.real_uid() in (0, os.geteuid()))
    return [process for process in own if process.command_line().startswith(" ".join(_TRY))]
