"""The kernel's log, and its small files under /proc and /sys."""

import os
import re
from typing import List, NamedTuple, Tuple

from . import commands

# The kernel gives its first PID namespace this fixed number.
_FIRST_PID_NAMESPACE = "pid:[4026531836]"
_RECORD_BYTES = 8192
_MOST_RECORDS = 200_000
_MOST_FROM_JOURNAL = 5000
# A priority above 7 is that of a message which a program has written there.
_RECORD = re.compile(r"(?m)^[0-7],(\d+),(\d+),[^;\n]*;(.*)")
_JOURNAL_LINE = re.compile(r"(?m)^\[ *(\d+\.\d+)\] \S+ kernel: (.*)")


class Message(NamedTuple):
    since_boot: float
    text: str


def is_in_container() -> bool:
    """The kernel, its log and its devices then belong to another host."""
    return os.readlink("/proc/self/ns/pid") != _FIRST_PID_NAMESPACE


def read_value(path: str) -> str:
    """Empty where the kernel has no such file, or keeps it from this user."""
    try:
        with open(path, encoding="utf-8", errors="replace") as file:
            return file.read().strip()
    except OSError:
        return ""


def ring_buffer() -> Tuple[List[Message], bool]:
    """The messages, and whether they reach back to the boot. Reading takes nothing out."""
    records: List[bytes] = []
    descriptor = os.open("/dev/kmsg", os.O_RDONLY | os.O_NONBLOCK)
    try:
        for _ in range(_MOST_RECORDS):
            try:
                records.append(os.read(descriptor, _RECORD_BYTES))
            except BrokenPipeError:
                # The next record has just been overwritten.
                continue
            except BlockingIOError:
                break
            if not records[-1]:
                break
    finally:
        os.close(descriptor)
    found = _RECORD.findall(b"".join(records).decode("utf-8", "replace"))
    return [Message(int(micro) / 1e6, text) for _, micro, text in found], bool(found) and found[0][0] == "0"


def errors_in_journal(seconds: float) -> List[Message]:
    """The kernel's errors since the boot, which systemd keeps for longer than the ring buffer does."""
    options = ["--dmesg", "--priority=err", "--output=short-monotonic", f"--lines={_MOST_FROM_JOURNAL}", "--quiet"]
    output = commands.run(["journalctl", *options], seconds)
    return [Message(float(stamp), text) for stamp, text in _JOURNAL_LINE.findall(output.stdout)]
