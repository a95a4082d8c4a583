"""How many running jobs the end of a daemon or a drain has cost, by the daemon's own log."""

import re
from typing import Dict, Optional, Set, Tuple

from ...condor.log_files import LogFile
from .master_log import End

# A job may have started long before a crash. What an orderly end evicts is logged just before it.
_CRASH_BYTES = 20 * 1024 * 1024
_NEAR_BYTES = 256 * 1024
_SCHEDD_BYTES = 4 * 1024 * 1024
# Half of the default lease. After a longer stop, a schedd may not even try to reconnect.
_LEASES_MAY_END = 1200
_LONG_JOB = 24 * 3600
_BANNER = " STARTING UP"
_SLOT_WORDS = ("claim-activation protocol successful", "State change: starter exited", "-> Preempting/", "Got SIG")
_SLOT = r"(\w+)(?:\[[\d.]+\])?: (?:State change|Changing state)"
_SHADOWS = (
    r"Started shadow for job (?P<job>\S+) on .*\(shadow pid = (?P<shadow>\d+)\)"
    r"|Shadow pid (?P<reused>\d+) switching to job (?P<next>\d+\.\d+)"
    r"|Shadow pid (?P<ended>\d+) (?:for job \S+ (?:exited|reports)|died with signal (?!9\b))"
    r"|Spawned local starter \(pid (?P<local>\d+)|Local starter pid (?P<local_ended>\d+)"
)


def at_startds_end(log: LogFile, end: End) -> Optional[int]:
    """Those that it evicted once it was told to stop, and those that it still ran. None if the log does not say."""
    start, stop = _run_of(log, end, _CRASH_BYTES if end.how else _NEAR_BYTES)
    if start is None or start == stop:
        return None if start is None else 0
    running: Set[str] = set()
    evicting: Set[str] = set()
    evicted, is_stopping = 0, False
    for _, line in log.lines_with(_SLOT_WORDS, start, stop):
        slot = re.search(_SLOT, line)
        if not slot:
            is_stopping = is_stopping or "Got SIGHUP" not in line
        elif "claim-activation" in line:
            running.add(slot[1])
            evicting.discard(slot[1])
        elif "starter exited" in line:
            evicted += slot[1] in evicting
            running.discard(slot[1])
        elif is_stopping:
            evicting.add(slot[1])
    sees_enough = "** PID = " in log.text(start, start + 1) or (log.time_at(start) or 0) < end.time - _LONG_JOB
    return evicted + len(running) if running or not end.how or sees_enough else None


def in_drain(log: LogFile, start: int, stop: int) -> int:
    """A job that ends by itself leaves its slot before that turns to Preempting."""
    evicting: Set[str] = set()
    evicted = 0
    for _, line in log.lines_with(_SLOT_WORDS, start, min(stop, start + _NEAR_BYTES)):
        slot = re.search(_SLOT, line)
        if not slot:
            if "Got SIGHUP" not in line:
                break
        elif "-> Preempting/" in line:
            evicting.add(slot[1])
        elif slot[1] in evicting:
            evicted += "starter exited" in line
            evicting.remove(slot[1])
    return evicted


def at_schedds_end(log: LogFile, end: End) -> Optional[int]:
    """Jobs outlive their schedd. Lost are those of the local universe, and those that it could not reconnect to."""
    is_long = (end.back or 0) - end.time > _LEASES_MAY_END
    start, stop = _run_of(log, end, _SCHEDD_BYTES if end.how or is_long else _NEAR_BYTES)
    if start is None:
        return None
    shadows: Dict[str, str] = {}
    local: Set[str] = set()
    for found in re.finditer(_SHADOWS, log.text(start, stop) if end.how or is_long else ""):
        if found["job"] or found["next"]:
            shadows[found["shadow"] or found["reused"]] = found["job"] or found["next"]
        elif found["local"]:
            local.add(found["local"])
        else:
            shadows.pop(found["ended"], None)
            local.discard(found["local_ended"])
    next_run = log.text(stop, stop + (_SCHEDD_BYTES if shadows else _NEAR_BYTES)).split(_BANNER)[1:2]
    after = "".join(next_run) if end.back else ""
    lost = set(re.findall(r"for job (\S+) exited with status 116", after))
    if is_long and after:
        # A shadow that reconnects knows only the startd's address, and not the slot's name.
        lost |= set(shadows.values()) - set(re.findall(r"Started shadow for job (\S+) on <", after))
    return len(lost) + len(local)


def last_words(log: LogFile, end: End) -> str:
    start, stop = _run_of(log, end, _NEAR_BYTES)
    errors = log.lines_with(['ERROR "'], max(start, stop - 8192), stop) if start is not None else []
    return errors[-1][1] if errors else ""


def _run_of(log: LogFile, end: End, budget: int) -> Tuple[Optional[int], int]:
    """The offsets of the run that ended so, as far back as the budget goes. No start if it is not in the log."""
    near = log.around(end.time + 1)[1]
    # A startd goes on for a while after its master.
    start, stop = max(near - budget, 0), min(near + _NEAR_BYTES, log.size)
    if (log.time_at(0) or 0) > end.time:
        return None, stop
    banners = [(offset, log.stamps.of(line) or 0, line) for offset, line in log.lines_with(["** PID = "], start, stop)]
    earlier = [offset for offset, time, _ in banners if time < end.time]
    own = [offset for offset, time, line in banners if time <= end.time and f"PID = {end.pid} " in f"{line} "]
    start = max([start, *earlier, *own])
    following = (offset for offset, _ in log.lines_with([_BANNER], start + 1, stop))
    stop = next(following, stop)
    if any(offset == start and time < (end.began or 0) - 1 for offset, time, _ in banners):
        # It ended before it could log anything.
        return stop, stop
    return start, stop
