"""The connections that a process is trying to open, who listens on a port, and the addresses that this host has."""

import contextlib
import errno
import ipaddress
import itertools
import os
import socket
import struct
from typing import Iterable, Iterator, List, Optional, Sequence, Set, Tuple

from .processes import Process

_SYN_SENT, _LISTEN = "02", "0A"


def unanswered_connections(pid: int) -> List[str]:
    """`address:port` of each peer that has let a first packet go unanswered. Empty where this user may not look."""
    return [f"{host}:{port}" for _, (host, port) in unanswered_by([pid])]


def unanswered_by(pids: Sequence[int]) -> Iterator[Tuple[int, Tuple[str, int]]]:
    """The same for several processes of one network namespace, each with the process that waits."""
    waiting = {}
    for table in ("tcp", "tcp6") if pids else ():
        with contextlib.suppress(OSError), open(f"/proc/{pids[0]}/net/{table}") as lines:
            for fields in (line.split() for line in lines if f" {_SYN_SENT} " in line):
                if fields[3] == _SYN_SENT and int(fields[6], 16):
                    waiting[f"socket:[{fields[9]}]"] = _peer(fields[2])
    for pid in pids if waiting else ():
        yield from ((pid, waiting[name]) for name in sorted(_sockets_of(pid).intersection(waiting)))


def listeners(port: int) -> List[Tuple[str, int]]:
    """The inode and the uid of each TCP socket that listens on that port."""
    found = []
    for table in ("tcp", "tcp6"):
        with contextlib.suppress(FileNotFoundError), open(f"/proc/self/net/{table}") as lines:
            next(lines)
            # They come first, and a busy host has many thousands of others.
            for fields in itertools.takewhile(lambda fields: fields[3] == _LISTEN, map(str.split, lines)):
                if fields[1].endswith(f":{port:04X}"):
                    found.append((fields[9], int(fields[7])))
    return found


def holder_of(inode: str, processes: Iterable[Process]) -> Optional[Process]:
    """The first that has this socket open, as far as this user may look."""
    return next((process for process in processes if f"socket:[{inode}]" in _sockets_of(process.pid)), None)


def is_foreign_address(text: str) -> bool:
    """HTCondor looks up a name or a pattern among the interfaces, but takes an address on trust."""
    try:
        family = socket.AF_INET if ipaddress.ip_address(text).version == 4 else socket.AF_INET6
        with socket.socket(family, socket.SOCK_DGRAM) as trial:
            trial.bind((text, 0))
    except ValueError:
        return False
    except OSError as error:
        return error.errno == errno.EADDRNOTAVAIL
    return False


def _sockets_of(pid: int) -> Set[str]:
    targets = set()
    with contextlib.suppress(OSError):
        for descriptor in os.listdir(f"/proc/{pid}/fd"):
            with contextlib.suppress(FileNotFoundError):
                targets.add(os.readlink(f"/proc/{pid}/fd/{descriptor}"))
    return targets


def _peer(field: str) -> Tuple[str, int]:
    """The kernel prints an address as 32-bit words in the host's byte order."""
    words, _, port = field.partition(":")
    packed = b"".join(struct.pack("=I", int(words[start : start + 8], 16)) for start in range(0, len(words), 8))
    return str(ipaddress.ip_address(packed)), int(port, 16)
