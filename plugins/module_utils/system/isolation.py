"""Observing in a child process that can be left behind.

A thread that is stuck in a hung mount keeps its process alive, and with it the SSH session.
The child holds none of the session's descriptors, so the parent can always answer.
"""

import contextlib
import os
import select
import signal
from typing import Callable

from .commands import end_running_commands
from .deadlines import within
from .errors import CannotTell, reason_for

_ANSWER, _FAILURE = "+", "-"


def isolated(work: Callable[[], str], seconds: float) -> str:
    """Return the single line of text that `work` makes in a child process."""
    read_end, write_end = os.pipe()
    pid = os.fork()
    if pid == 0:
        _answer(work, write_end)
    os.close(write_end)
    with open(read_end, encoding="utf-8", newline="\n") as pipe:
        line = pipe.readline() if select.select([pipe], [], [], seconds)[0] else ""
    _end(pid)
    if not line.endswith("\n"):
        raise CannotTell(f"the probes gave no result within {seconds:.0f} s")
    if line.startswith(_FAILURE):
        raise CannotTell(line[1:-1])
    return line[1:-1]


def _end(pid: int) -> None:
    """A child in a hung mount cannot die yet, so it is waited for only briefly."""
    os.kill(pid, signal.SIGKILL)
    with contextlib.suppress(CannotTell):
        within(0.5, "the child", os.waitpid, pid, 0)


def _answer(work: Callable[[], str], write_end: int) -> None:
    try:
        nothing = os.open(os.devnull, os.O_RDWR)
        for descriptor in (0, 1, 2):
            os.dup2(nothing, descriptor)
        try:
            line = _ANSWER + work()
        except Exception as error:
            line = _FAILURE + " ".join(reason_for(error).split())
        end_running_commands()
        with open(write_end, "w", encoding="utf-8", errors="replace") as pipe:
            pipe.write(line + "\n")
    finally:
        os._exit(0)
