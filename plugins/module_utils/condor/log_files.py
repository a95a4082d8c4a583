"""Reading a log by time, without reading the rest of it. The text still holds its secrets."""

import contextlib
import os
from typing import BinaryIO, Dict, Iterator, List, NamedTuple, Optional, Sequence, Tuple

from ..system.errors import CannotTell
from .logs import as_text, line_time, open_regular, rotated_copies

_MAX_COPIES = 10
_SAMPLE_BYTES = 4096
_CHUNK_BYTES = 256 * 1024
_LONGEST_LINE = 4096
# What a daemon writes when it finds no earlier log.
FIRST_EVER = "Log last touched time unavailable"


class Stamps(NamedTuple):
    """How to date the lines of one log."""

    now: float
    time_format: str = ""

    def of(self, line: str) -> Optional[float]:
        return line_time(line, self.now, self.time_format)

    def first_in(self, text: str) -> Optional[float]:
        return next(filter(None, map(self.of, text[:_SAMPLE_BYTES].split("\n"))), None)

    def last_in(self, text: str) -> Optional[float]:
        return next(filter(None, map(self.of, reversed(text[-4 * _SAMPLE_BYTES :].split("\n")))), None)


class LogFile:
    """A log behind its rotated copies, as one run of bytes."""

    def __init__(self, path: str, parts: Sequence[BinaryIO], stamps: Stamps) -> None:
        self.path = path
        self.stamps = stamps
        self._parts = [(part, part.seek(0, os.SEEK_END)) for part in parts]
        self.size = sum(size for _, size in self._parts)

    def text(self, start: int, end: int) -> str:
        """The lines that begin within these offsets."""
        content = (b"" if start > 0 else b"\n") + self._read(start - 1, end + _LONGEST_LINE)
        last = content.find(b"\n", end - max(start, 0))
        return as_text(content[content.find(b"\n") + 1 : last + 1 if last >= 0 else None])

    def time_at(self, offset: int) -> Optional[float]:
        return self.stamps.first_in(self.text(offset, offset + _SAMPLE_BYTES))

    @property
    def has_lost_its_beginning(self) -> bool:
        return self.size > 0 and FIRST_EVER not in self.text(0, _SAMPLE_BYTES)

    def around(self, moment: float) -> Tuple[int, int]:
        """Two offsets close together. Lines before the first are older than `moment`, and none after the second is."""
        low, high = 0, self.size
        while high - low > _SAMPLE_BYTES:
            middle = (low + high) // 2
            # An ad or a stack dump has no stamps. Reading too much is the lesser mistake.
            if (self.time_at(middle) or moment) < moment:
                low = middle
            else:
                high = middle
        return low, high

    def lines_with(self, words: Sequence[str], start: int, end: int) -> List[Tuple[int, str]]:
        """Each line that has one of the words, with its offset. Many times faster than an expression."""
        lines: Dict[int, bytes] = {}
        for offset in range(max(start, 0), end, _CHUNK_BYTES):
            base = max(offset - _LONGEST_LINE, 0)
            chunk = self._read(base, min(offset + _CHUNK_BYTES, end) + _LONGEST_LINE)
            for word in (word.encode() for word in words):
                found = chunk.find(word, offset - base)
                while 0 <= found < min(offset + _CHUNK_BYTES, end) - base:
                    begins = chunk.rfind(b"\n", 0, found) + 1
                    lines[base + begins] = chunk[begins : found + _LONGEST_LINE].partition(b"\n")[0]
                    found = chunk.find(word, begins + len(lines[base + begins]))
        return [(offset, as_text(line).rstrip()) for offset, line in sorted(lines.items())]

    def _read(self, start: int, end: int) -> bytes:
        pieces = []
        for part, size in self._parts:
            if start < size and end > 0:
                part.seek(max(start, 0))
                pieces.append(part.read(min(end, size) - max(start, 0)))
            start, end = start - size, end - size
        return b"".join(pieces)


@contextlib.contextmanager
def opened(path: str, stamps: Stamps, owner: Optional[int] = None) -> Iterator[LogFile]:
    """Empty if there is no such log. With `owner`, only that user's files are read."""
    if path and not path.startswith("/"):
        raise CannotTell(f"the log goes to {path}")
    with contextlib.ExitStack() as stack:
        parts: Dict[int, BinaryIO] = {}
        for name in (*rotated_copies(path)[-_MAX_COPIES:], path) if path else ():
            spared = (FileNotFoundError, NotADirectoryError) if name == path else (OSError, CannotTell)
            with contextlib.suppress(*spared):
                part = stack.enter_context(open_regular(name, owner))
                # A log that is rotated just now comes twice.
                parts.setdefault(os.fstat(part.fileno()).st_ino, part)
        yield LogFile(path, list(parts.values()), stamps)
