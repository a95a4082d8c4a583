"""Running a command with a deadline, so that nothing outlives it."""

import contextlib
import os
import re
import signal
import subprocess
from typing import List, Mapping, NamedTuple, Optional, Sequence, Set

from .errors import CannotTell

SYSTEM_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"

_ADDRESS_OPTIONS = re.compile(r"(<[^\s<>?]+)\?[^\s<>]*>")
_FAILED_METHOD = "AUTHENTICATE:1004:Failed to authenticate using "
_MOST_SAID = 400

_running: Set[int] = set()


class Account(NamedTuple):
    name: str
    uid: int
    gid: int
    groups: List[int]
    home: str


class Output(NamedTuple):
    status: int
    stdout: str
    stderr: str

    def complaint(self) -> str:
        """What the command said about its failure, on one line."""
        said = " ".join((self.stderr.strip() or self.stdout.strip()).partition("Extra Info:")[0].split())
        said = _ADDRESS_OPTIONS.sub(r"\1>", said)
        said = said.replace(f" {_FAILED_METHOD}", "; tried ", 1).replace(f" {_FAILED_METHOD}", ", ")
        if len(said) > _MOST_SAID:
            said = said[:_MOST_SAID] + "..."
        ending = f"killed by signal {-self.status}" if self.status < 0 else f"exit status {self.status}"
        return f"{said} ({ending})" if said else ending


class TimedOut(CannotTell):
    pass


def run(
    argv: Sequence[str],
    seconds: float,
    env: Optional[Mapping[str, str]] = None,
    account: Optional[Account] = None,
    stdin: str = "",
) -> Output:
    def become_account() -> None:
        if account is not None:
            os.setgroups(account.groups)
            os.setgid(account.gid)
            os.setuid(account.uid)

    name = os.path.basename(argv[0])
    if seconds <= 0:
        raise TimedOut(f"no time was left to run {name}")
    process = subprocess.Popen(
        argv,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env={"PATH": SYSTEM_PATH, "LC_ALL": "C", **(env or {})},
        cwd="/",
        start_new_session=True,
        preexec_fn=become_account if account and account.uid != os.geteuid() else None,
        encoding="utf-8",
        errors="surrogateescape",
    )
    _running.add(process.pid)
    try:
        stdout, stderr = process.communicate(stdin, timeout=seconds)
    except subprocess.TimeoutExpired:
        _end_group(process.pid)
        # A process in a hung mount cannot be reaped, so even this wait is bounded.
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.communicate(timeout=1)
        raise TimedOut(f"{name} did not finish within {seconds:.0f} s") from None
    finally:
        _running.discard(process.pid)
    return Output(process.returncode, stdout, stderr)


def end_running_commands() -> None:
    for pid in list(_running):
        _end_group(pid)


def _end_group(pid: int) -> None:
    with contextlib.suppress(ProcessLookupError):
        os.killpg(pid, signal.SIGKILL)
