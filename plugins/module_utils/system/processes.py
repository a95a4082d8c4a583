"""The process table, from /proc."""

import contextlib
import itertools
import os
import re
import time
from typing import Dict, List, NamedTuple, Optional, Set

# A collector has one for each daemon of its pool.
_MOST_DESCRIPTORS = 128


class Process(NamedTuple):
    pid: int
    parent: int
    name: str
    state: str
    started: float

    @property
    def stopped(self) -> bool:
        return self.state in "Tt"

    def real_uid(self) -> Optional[int]:
        """Root for a daemon that root started, though it acts as condor most of the time."""
        for line in _read(self.pid, "status").splitlines():
            if line.startswith("Uid:"):
                return int(line.split()[1])
        return None

    def dies_of(self, signal_number: int) -> bool:
        """It neither blocks, ignores nor catches that signal."""
        fields = (line.partition(":") for line in _read(self.pid, "status").splitlines())
        masks = [int(mask, 16) for name, _, mask in fields if name in ("SigBlk", "SigIgn", "SigCgt")]
        return bool(masks) and not any(mask >> (signal_number - 1) & 1 for mask in masks)

    def environment(self) -> Dict[str, str]:
        pairs = (item.partition("=") for item in _read(self.pid, "environ").split("\0"))
        return {name: value for name, _, value in pairs if name}

    def command_line(self) -> str:
        return _read(self.pid, "cmdline").replace("\0", " ")

    def link(self, name: str) -> str:
        """Where `exe`, `cwd` or `ns/pid` points; empty where this user may not look."""
        try:
            target = os.readlink(f"/proc/{self.pid}/{name}")
        except OSError:
            return ""
        return target.replace(" (deleted)", "")

    def open_files(self) -> Set[str]:
        """The paths behind its lowest descriptors. The kernel adds " (deleted)" to one that has been removed."""
        paths = set()
        with contextlib.suppress(OSError), os.scandir(f"/proc/{self.pid}/fd") as descriptors:
            for descriptor in itertools.islice(descriptors, _MOST_DESCRIPTORS):
                with contextlib.suppress(FileNotFoundError):
                    paths.add(os.readlink(descriptor.path))
        return paths

    def path_of(self, inode: int) -> str:
        """Of one of its open files. No file is touched, since its server may be what the process waits for."""
        with contextlib.suppress(OSError):
            for descriptor in sorted(os.listdir(f"/proc/{self.pid}/fd"), key=int):
                if re.search(rf"(?m)^ino:\s+{inode}$", _read(self.pid, f"fdinfo/{descriptor}")):
                    return self.link(f"fd/{descriptor}")
        return ""

    def kernel_function(self) -> str:
        """The one in which it sleeps; empty while it runs, and where the kernel does not tell."""
        return _read(self.pid, "wchan").strip("0\n").partition(".")[0]

    def libraries(self) -> List[str]:
        """The shared libraries that it has loaded, also those that have been removed since."""
        return list(
            dict.fromkeys(re.findall(r"(?m) r-xp .* (/\S+\.so[\d.]*)(?: \(deleted\))?$", _read(self.pid, "maps")))
        )


def boot_time() -> float:
    with open("/proc/uptime") as uptime:
        return time.time() - float(uptime.read().split()[0])


def process_table() -> List[Process]:
    """Living processes. The kernel cuts names to 15 characters."""
    booted = boot_time()
    ticks = os.sysconf("SC_CLK_TCK")
    table = []
    for pid in (int(name) for name in os.listdir("/proc") if name.isdigit()):
        head, _, tail = _read(pid, "stat").rpartition(") ")
        fields = tail.split()
        if fields and fields[0] not in "ZX":
            state, parent, started = fields[0], int(fields[1]), booted + int(fields[19]) / ticks
            table.append(Process(pid, parent, head.partition("(")[2], state, started))
    return table


def _read(pid: int, name: str) -> str:
    try:
        with open(f"/proc/{pid}/{name}", encoding="utf-8", errors="surrogateescape") as file:
            return file.read()
    except OSError:
        return ""
