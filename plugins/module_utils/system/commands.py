"""Running a command with a deadline, so that nothing outlives it."""

import contextlib
import os
import re
import signal
import subprocess
from typing import IO, List, Mapping, NamedTuple, Optional, Sequence, Set, Tuple

from .deadlines import Background, Deadline
from .errors import CannotTell

SYSTEM_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"

_ADDRESS_OPTIONS = re.compile(r"(<[^\s<>?]+)\?[^\s<>]*>")
_FAILED_METHOD = "AUTHENTICATE:1004:Failed to authenticate using "
_MOST_SAID = 400
_MOST_KEPT = 8192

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
    name = os.path.basename(argv[0])
    if seconds <= 0:
        raise TimedOut(f"no time was left to run {name}")
    process = _start(argv, env, account, subprocess.PIPE)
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


def run_foreign(
    argv: Sequence[str], seconds: float, env: Mapping[str, str], account: Account
) -> Tuple[Optional[int], str]:
    """Run a program that may print without end, or leave a child that holds its output open.

    Gives its status, or None if it overran, and the beginning of its standard output and then of its errors.
    """
    process = _start(argv, env, account, subprocess.DEVNULL)
    heard = {pipe: bytearray() for pipe in (process.stdout, process.stderr) if pipe}
    readers = [Background(_keep_beginning, pipe, kept) for pipe, kept in heard.items()]
    with contextlib.suppress(subprocess.TimeoutExpired):
        process.wait(seconds)
    status = process.returncode
    _end_group(process.pid)
    _running.discard(process.pid)
    last_words = Deadline(0.5)
    for reader in readers:
        with contextlib.suppress(CannotTell):
            reader.result(last_words, "its output")
    return status, "\n".join(_whole_words(kept) for kept in heard.values())


def _keep_beginning(pipe: IO[str], kept: bytearray) -> None:
    with pipe:
        for chunk in iter(lambda: os.read(pipe.fileno(), 65536), b""):
            kept += chunk[: _MOST_KEPT - len(kept)]


def _whole_words(kept: bytearray) -> str:
    """Half of a secret would no longer be recognised, so what was cut short loses its last word."""
    text = kept.decode("utf-8", "replace")
    return text if len(kept) < _MOST_KEPT else " ".join(text.rsplit(None, 1)[:-1])


def _start(
    argv: Sequence[str], env: Optional[Mapping[str, str]], account: Optional[Account], stdin: int
) -> "subprocess.Popen[str]":
    def become_account() -> None:
        if account is not None:
            os.setgroups(account.groups)
            os.setgid(account.gid)
            os.setuid(account.uid)

    process = subprocess.Popen(
        argv,
        stdin=stdin,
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
    return process


def end_running_commands() -> None:
    for pid in list(_running):
        _end_group(pid)


def _end_group(pid: int) -> None:
    with contextlib.suppress(ProcessLookupError):
        os.killpg(pid, signal.SIGKILL)
