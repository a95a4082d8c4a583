"""The machine-wide queue for pools: first come, first served.

A pool's folder is its ticket. The ticket counts while some process holds the lock file in that folder,
so one whose holder was killed lapses by itself, and the next look at the queue removes its folder.
"""

import fcntl
import json
import re
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import IO

from . import machine
from .errors import LabError
from .waiting import wait_until

PLACES = 2
LONGEST_WAIT = 3600
# Short, because the name is part of the path of SSH's control sockets.
_POOL_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,39}")


@dataclass(frozen=True)
class Ticket:
    name: str
    number: int
    hosts: list[str]
    checkout: str
    taken: float

    @property
    def folder(self) -> Path:
        return machine.STATE / "pools" / self.name

    def __str__(self) -> str:
        return f"{self.name} ({' '.join(self.hosts)}; {time.time() - self.taken:.0f} s old; from {self.checkout})"


def queue() -> list[Ticket]:
    """The live tickets in order; the first PLACES of them may run."""
    with machine.locked("queue"):
        return _reap_and_list()


def take_ticket(name: str, hosts: Sequence[str]) -> tuple[Ticket, IO[str]]:
    """Join the queue. The ticket lasts until the returned file is closed in every process that has it."""
    if not _POOL_NAME.fullmatch(name):
        raise LabError(f"'{name}' is no pool name: use up to 40 letters, digits, - and _")
    with machine.locked("queue"):
        tickets = _reap_and_list()
        number = tickets[-1].number + 1 if tickets else 1
        ticket = Ticket(name, number, list(hosts), str(machine.CHECKOUT), time.time())
        if ticket.folder.exists():
            raise LabError(f"a pool named {name} exists already; `tools/lab down {name}` removes it")
        ticket.folder.mkdir()
        (ticket.folder / "ticket.json").write_text(json.dumps(asdict(ticket)))
        lock = (ticket.folder / "lock").open("w")
        fcntl.flock(lock, fcntl.LOCK_EX)
    return ticket, lock


def wait_for_place(ticket: Ticket) -> None:
    announced: list[Ticket] = []

    def has_place() -> bool:
        ahead = [other for other in queue() if other.number < ticket.number]
        if len(ahead) >= PLACES and ahead != announced:
            holders = " and ".join(map(str, ahead[:PLACES]))
            machine.say(f"{ticket.name} is number {len(ahead) - PLACES + 1} in the queue, behind {holders}")
            announced[:] = ahead
        return len(ahead) < PLACES

    wait_until(has_place, LONGEST_WAIT, "a place; see `tools/lab list`", interval=0.5)


def _reap_and_list() -> list[Ticket]:
    tickets = []
    for folder in (machine.STATE / "pools").iterdir():
        if _is_held(folder / "lock"):
            tickets.append(Ticket(**json.loads((folder / "ticket.json").read_text())))
        else:
            # The last processes of a pool that was killed may still be writing there. The next look removes the rest.
            with suppress(subprocess.CalledProcessError):
                machine.remove_tree(folder)
    return sorted(tickets, key=lambda ticket: ticket.number)


def _is_held(path: Path) -> bool:
    with path.open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
    return False
