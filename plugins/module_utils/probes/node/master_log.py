"""The ends of an instance's daemons, as MasterLog tells them."""

import re
from typing import Dict, List, NamedTuple, Optional, Set, Tuple

from ...condor.log_files import FIRST_EVER, Stamps

WORDS = ("(pid ", "pgroup = ", "** ", "daemons are gone.  ", "Can't get lock")
_LINE = re.compile(
    r'Started (?:DaemonCore )?process "(?P<program>[^" ]*)[^"]*", pid and pgroup = (?P<started>\d+)'
    r"|Sent SIG(?:TERM|QUIT|KILL) to \S+ \(pid (?P<told>\d+)\)"
    r"|The (?P<daemon>[\w.]+) \(pid (?P<ended>\d+)\) (?P<how>(?:exited|died|was killed).*)"
    r"|(?P<banner>\(CONDOR_MASTER\) STARTING UP)|\*\* \$CondorVersion: (?P<version>\d[\d.]*)"
    r"|\*\* Log last touched (?P<touched>.*)|(?P<leaves>daemons are gone\.  [RE]|EXITING WITH STATUS (?:0|99)\b)"
)
# 99 is how a daemon asks not to be restarted.
_IN_ORDER = re.compile(r"exited with status (?:0|99)\b")
_AS_TOLD = re.compile(r"died due to signal (?:3|9|15)\b")


class End:
    """`how` is empty for an end in order. `told` means that the daemon had been asked to stop."""

    def __init__(self, daemon: str, pid: str, time: float, how: str = "", line: str = "") -> None:
        self.daemon, self.pid, self.time, self.how, self.line = daemon, pid, time, how, line
        self.told = False
        self.program = f"condor_{daemon.lower()}"
        # When it had started, and when it was started again, as far as the log says.
        self.began: Optional[float] = None
        self.back: Optional[float] = None
        # For a master that broke off, the daemons that it had been running.
        self.orphans: List[End] = []


class MasterLog(NamedTuple):
    ends: List[End]
    # When, from which, to which.
    upgrades: List[Tuple[float, str, str]]
    first_ever: Optional[float]


def read_master_log(lines: List[str], stamps: Stamps, silent_since: Optional[float]) -> MasterLog:
    """`silent_since` is the log's last time if the master is not running."""
    reader = _Reader(stamps)
    for line in _without_second_masters(lines):
        reader.take(line)
    if silent_since:
        reader.break_off(silent_since)
    return MasterLog(reader.ends, reader.upgrades, reader.first_ever)


def _without_second_masters(lines: List[str]) -> List[str]:
    """One that is started beside a running master writes its banner too, and then finds the lock taken."""
    kept: List[str] = []
    for line in lines:
        if "Can't get lock" in line:
            banners = (index for index in range(len(kept) - 1, -1, -1) if "STARTING UP" in kept[index])
            del kept[next(banners, len(kept)) :]
        else:
            kept.append(line)
    return kept


class _Reader:
    def __init__(self, stamps: Stamps) -> None:
        self.ends: List[End] = []
        self.upgrades: List[Tuple[float, str, str]] = []
        self.first_ever: Optional[float] = None
        self._stamps = stamps
        self._running: Dict[str, Tuple[str, float]] = {}
        self._told: Set[str] = set()
        self._down: List[End] = []
        self._version = ""
        self._last = 0.0
        self._has_left = False

    def take(self, line: str) -> None:
        found = _LINE.search(line)
        time = self._stamps.of(line) if found else None
        if not found or not time or found["banner"]:
            return
        if found["started"]:
            program = found["program"].rpartition("/")[2]
            self._running[found["started"]] = program, time
            self._is_back(program, time)
        elif found["told"]:
            self._told.add(found["told"])
        elif found["ended"]:
            self._daemon_ends(End(found["daemon"], found["ended"], time, found["how"], line))
        elif found["version"]:
            if self._version not in ("", found["version"]):
                self.upgrades.append((time, self._version, found["version"]))
            self._version = found["version"]
            return
        elif found["touched"]:
            self._master_starts(time, found["touched"], is_first=FIRST_EVER in line)
        elif not self._has_left:
            self._add(End("MASTER", "", time))
            self._has_left = True
        self._last = time

    def break_off(self, time: float) -> None:
        if not self._has_left:
            end = End("MASTER", "", time, "ended without shutting down")
            for pid, (program, began) in self._running.items():
                end.orphans.append(End(program.replace("condor_", "").upper(), pid, time, end.how))
                end.orphans[-1].began = began
            # The log may have been rotated since they started.
            named = {orphan.daemon for orphan in end.orphans} | {down.daemon for down in self._down}
            end.orphans += [End(name, "", time, end.how) for name in ("STARTD", "SCHEDD") if name not in named]
            self._down += end.orphans
            self._add(end)

    def _master_starts(self, time: float, touched: str, is_first: bool) -> None:
        if is_first and not self._last:
            self.first_ever = time
        elif self._last:
            # A master touches its log every minute.
            self.break_off(max(self._last, min(self._stamps.of(touched) or 0, time)))
        self._is_back("condor_master", time)
        self._running, self._told, self._has_left = {}, set(), False

    def _daemon_ends(self, end: End) -> None:
        end.told = end.pid in self._told
        if _IN_ORDER.match(end.how) or (end.told and _AS_TOLD.match(end.how)):
            end.how = ""
        if end.pid in self._running:
            end.program, end.began = self._running.pop(end.pid)
        self._add(end)

    def _add(self, end: End) -> None:
        self.ends.append(end)
        self._down.append(end)

    def _is_back(self, program: str, time: float) -> None:
        for end in self._down:
            if end.program == program:
                end.back = time
        self._down = [end for end in self._down if end.back is None]
