"""Reading daemon logs from the end. The text still holds their secrets: see probes/log_patterns.py."""

import contextlib
import os
import re
import stat
import time
from typing import BinaryIO, Iterator, List, Mapping, NamedTuple, Optional

from ..system.errors import CannotTell
from .stamps import read_stamp

TAIL_BYTES = 256 * 1024


class Tail(NamedTuple):
    text: str
    whole: bool


class _End(NamedTuple):
    content: bytes
    whole: bool
    inode: int


def read_tail(path: str, budget: int = TAIL_BYTES, owner: Optional[int] = None) -> Tail:
    """The end of a log, from the start of a line, reaching into its rotated copy where the budget allows.

    With `owner`, only that user's files are read.
    """
    if not path.startswith("/"):
        raise CannotTell(f"the log goes to {path or 'no file'}")
    try:
        newest = _read_end(path, budget, owner)
    except FileNotFoundError:
        # A rotation leaves the name free for a moment.
        rotated = _rotated_copy(path)
        if rotated is None:
            raise
        newest = _read_end(rotated, budget, owner)
    content, whole = newest.content, newest.whole
    rotated = _rotated_copy(path) if whole else None
    if rotated:
        with contextlib.suppress(OSError, CannotTell):
            older = _read_end(rotated, budget - len(content), owner)
            # If the log was rotated since it was read, the copy is that very file.
            if older.inode != newest.inode:
                gap = b"\n" if older.content and not older.content.endswith(b"\n") else b""
                content, whole = older.content + gap + content, older.whole
    return Tail(as_text(content), whole)


def read_end(path: str, budget: int) -> Tail:
    """`read_tail` of this one file."""
    end = _read_end(path, budget)
    return Tail(as_text(end.content), end.whole)


def as_text(content: bytes) -> str:
    """A crash, or truncation under a writer, leaves runs of NUL in a log."""
    return content.replace(b"\0", b"").replace(b"\r\n", b"\n").decode("utf-8-sig", "replace")


def rotated_copies(path: str) -> List[str]:
    """`Log.old`, or each `Log.20240131T120000` where the daemon keeps several. The oldest comes first."""
    folder, name = os.path.split(path)
    try:
        endings = [entry[len(name) :] for entry in os.listdir(folder) if entry.startswith(f"{name}.")]
        copies = [path + ending for ending in endings if re.fullmatch(r"\.old|\.\d{8}T\d{6}", ending)]
        return sorted(copies, key=lambda copy: (os.lstat(copy).st_mtime, copy))
    except OSError:
        return []


def _rotated_copy(path: str) -> Optional[str]:
    return next(reversed(rotated_copies(path)), None)


@contextlib.contextmanager
def open_regular(path: str, owner: Optional[int] = None) -> Iterator[BinaryIO]:
    # The condor user owns the folder, so a link could make root read any file into a report.
    _require_regular(path, os.lstat(path))
    with open(os.open(path, os.O_RDONLY | os.O_NONBLOCK | os.O_NOFOLLOW), "rb") as file:
        status = os.fstat(file.fileno())
        _require_regular(path, status)
        if owner not in (None, status.st_uid):
            raise CannotTell(f"{path} does not belong to the user who runs the daemons")
        yield file


def _read_end(path: str, budget: int, owner: Optional[int] = None) -> _End:
    with open_regular(path, owner) as file:
        status = os.fstat(file.fileno())
        if status.st_size <= budget:
            return _End(file.read(budget), True, status.st_ino)
        # One byte more shows whether the first line is whole.
        file.seek(status.st_size - budget - 1)
        return _End(file.read(budget + 1).partition(b"\n")[2], False, status.st_ino)


def _require_regular(path: str, status: os.stat_result) -> None:
    if not stat.S_ISREG(status.st_mode):
        raise CannotTell(f"{path} is {'a link' if stat.S_ISLNK(status.st_mode) else 'not a regular file'}")


def use_time_zone_of(environment: Mapping[str, str]) -> None:
    """Read stamps in the zone of the daemons that have this environment, which need not be the login's."""
    os.environ.pop("TZ", None)
    if "TZ" in environment:
        os.environ["TZ"] = environment["TZ"]
    time.tzset()


def line_time(line: str, now: float, time_format: str = "") -> Optional[float]:
    """When a line was written, on the local clock. A stamp with no year is the latest such date.

    `time_format` is the site's DEBUG_TIME_FORMAT. Without it, a date with slashes has the month first.
    """
    return read_stamp(line, now, time_format)


def since_banner(text: str, pid: int) -> Optional[str]:
    """What follows the last start of the daemon with that pid. None if the text does not reach back to it."""
    banners = list(re.finditer(rf"\*\* PID = {pid}\b.*\n", text))
    return text[banners[-1].end() :] if banners else None
