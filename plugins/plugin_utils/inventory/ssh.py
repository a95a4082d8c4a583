"""Running a command on a central manager, with paramiko. Host keys are always checked."""

import os
import re
import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from ...module_utils.checks.wording import size
from ...module_utils.commands import Output
from ...module_utils.deadlines import Background, Deadline
from ...module_utils.errors import CannotTell, reason_for

if TYPE_CHECKING:
    import paramiko

MAX_REPLY_BYTES = 256 * 2**20
_USUAL_KNOWN_HOSTS = ("/etc/ssh/ssh_known_hosts", "~/.ssh/known_hosts")
_HASHED = re.compile(r"\|1\|[\w+/]{27}=\|\S+")
# What comes before this is the login shell's greeting.
_MARK = "-- htcondor-medic --"


class Login(NamedTuple):
    port: int
    user: str | None
    key_file: str | None
    known_hosts: str | None


@contextmanager
def session(host: str, login: Login, seconds: int) -> Iterator[Callable[[list[str]], Output]]:
    try:
        import paramiko
    except ImportError:
        raise CannotTell("ssh_host needs the Python package paramiko") from None
    with paramiko.SSHClient() as client:
        client.set_missing_host_key_policy(paramiko.RejectPolicy())
        try:
            _trust(client, host if login.port == 22 else f"[{host}]:{login.port}", login.known_hosts)
            client.connect(
                host,
                login.port,
                login.user,
                key_filename=login.key_file,
                allow_agent=not login.key_file,
                look_for_keys=not login.key_file,
                timeout=seconds,
                banner_timeout=seconds,
                auth_timeout=seconds,
                channel_timeout=seconds,
            )
        except paramiko.BadHostKeyException:
            raise CannotTell("its SSH host key is not the one in known_hosts") from None
        except paramiko.hostkeys.InvalidHostKey:
            raise CannotTell("its line in known_hosts is damaged") from None
        except (paramiko.SSHException, OSError, EOFError) as error:
            raise CannotTell(f"SSH failed: {reason_for(error)}") from None

        def run(argv: list[str]) -> Output:
            try:
                return Background(_execute, client, argv, seconds).result(Deadline(seconds), "the command")
            except (paramiko.SSHException, OSError, EOFError) as error:
                raise CannotTell(f"SSH failed: {reason_for(error)}") from None

        yield run


def _trust(client: "paramiko.SSHClient", name: str, known_hosts: str | None) -> None:
    """paramiko's own reader gives up at a marker such as @cert-authority, and is slow on a large pool's file."""
    from paramiko.hostkeys import HostKeyEntry, HostKeys

    lines: list[list[str]] = []
    for path in [known_hosts] if known_hosts else filter(os.path.isfile, map(os.path.expanduser, _USUAL_KNOWN_HOSTS)):
        with open(path, encoding="utf-8-sig", errors="replace") as file:
            lines += [words for words in map(str.split, file) if len(words) > 2]
    revoked = {word for words in lines if words[0] == "@revoked" for word in words}
    for names, kind, key, *_ in lines:
        listed = names == HostKeys.hash_host(name, names) if _HASHED.fullmatch(names) else name in names.split(",")
        entry = HostKeyEntry.from_line(f"{name} {kind} {key}") if listed and key not in revoked else None
        if entry and entry.key:
            client.get_host_keys().add(name, kind, entry.key)


def _execute(client: "paramiko.SSHClient", argv: list[str], seconds: int) -> Output:
    # Closing the connection would not end the command.
    command = f"echo {shlex.quote(_MARK)}; {shlex.join(['timeout', '-s', 'KILL', str(seconds + 1), *argv])}"
    _, stdout, stderr = client.exec_command(command)
    # The streams share one window, so one left unread could block the other.
    complaints = Background(stderr.read, 2**16)
    reply = stdout.read(MAX_REPLY_BYTES + 1)
    if len(reply) > MAX_REPLY_BYTES:
        raise CannotTell(f"the reply is larger than {size(MAX_REPLY_BYTES)}")
    return Output(
        stdout.channel.recv_exit_status(),
        reply.decode("utf-8", "replace").partition(f"{_MARK}\n")[2],
        complaints.result(Deadline(seconds), "the command").decode("utf-8", "replace"),
    )
