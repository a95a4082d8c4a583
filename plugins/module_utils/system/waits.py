"""What a process that does not answer is waiting for, as far as /proc tells."""

import contextlib
import re
import time
from typing import List, Optional

from .connections import unanswered_connections
from .processes import Process, process_table

_LOCK = re.compile(r"(?m)^(?P<number>\d+): +(?P<waits>-> )?\w+ +\w+ +\w+ +(?P<pid>-?\d+) \w+:\w+:(?P<inode>\d+) ")
_FOR_A_CHILD = re.compile(r"do_wait|\w*pipe_(?:read|wait)\w*|\w*poll\w*|\w*select\w*")
_FOR_A_NAMED_PIPE = ("wait_for_partner", "fifo_open")
# A younger child may be an ordinary cron job.
_LONG_SECONDS = 10


def what_holds_up(pid: int) -> str:
    """One sentence, or nothing."""
    table = process_table()
    process = next((each for each in table if each.pid == pid), None)
    if process is None or process.stopped:
        return ""
    place, peers = process.kernel_function(), unanswered_connections(pid)
    lock, child = _awaited_lock(process, table), _awaited_child(process, place, table)
    if lock:
        return lock
    if place in _FOR_A_NAMED_PIPE:
        return "It is opening a named pipe, whose other end nobody has open."
    if process.state == "D":
        return f"The kernel holds it{f' in {place}' if place else ''}, as when a disk or a file server does not answer."
    if child:
        return f"It may be waiting for its child {child.name} (pid {child.pid})."
    return f"It gets no connection to {peers[0]}." if peers else ""


def _awaited_lock(process: Process, table: List[Process]) -> str:
    with contextlib.suppress(OSError), open("/proc/locks") as file:
        locks = list(_LOCK.finditer(file.read()))
        for wanted in (lock for lock in locks if lock["waits"] and int(lock["pid"]) == process.pid):
            # Those who wait are listed under the number of the lock that is held.
            held_by = {int(lock["pid"]) for lock in locks if lock["number"] == wanted["number"] and not lock["waits"]}
            holders = (f", which {each.name} (pid {each.pid}) holds" for each in table if each.pid in held_by)
            return f"It waits for a lock on {process.path_of(int(wanted['inode'])) or 'a file'}{next(holders, '')}."
    return ""


def _awaited_child(process: Process, place: str, table: List[Process]) -> Optional[Process]:
    """A daemon waits for a command that it runs, and never for HTCondor's own programs or a job."""
    commands = (each for each in table if each.parent == process.pid and not each.name.startswith("condor_"))
    lasting = [each for each in commands if time.time() - each.started >= _LONG_SECONDS]
    return max(lasting, key=lambda each: each.started) if lasting and _FOR_A_CHILD.fullmatch(place) else None
