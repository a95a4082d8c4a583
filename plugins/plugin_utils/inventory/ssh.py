"""Running a command on a central manager, with paramiko. Host keys are always checked."""

import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

from ...module_utils.model.wording import size
from ...module_utils.system.commands import Output
from ...module_utils.system.deadlines import Background, Deadline
from ...module_utils.system.errors import CannotTell, reason_for
from .known_hosts import KnownKeys, known_keys

if TYPE_CHECKING:
    import paramiko

MAX_REPLY_BYTES = 256 * 2**20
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
        try:
            known = known_keys(host, login.port, login.known_hosts)
            client.set_missing_host_key_policy(_accepting_only(known))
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
                transport_factory=_asking_for(known),
            )
        except (paramiko.SSHException, OSError, EOFError) as error:
            raise CannotTell(f"SSH failed: {reason_for(error)}") from None

        def run(argv: list[str]) -> Output:
            try:
                return Background(_execute, client, argv, seconds).result(Deadline(seconds), "the command")
            except (paramiko.SSHException, OSError, EOFError) as error:
                raise CannotTell(f"SSH failed: {reason_for(error)}") from None

        yield run


def _accepting_only(known: KnownKeys) -> "paramiko.MissingHostKeyPolicy":
    """The client is given no keys of its own, so this judges every host, before any credential is sent."""
    import paramiko

    class ListedKeysOnly(paramiko.MissingHostKeyPolicy):
        def missing_host_key(self, client: paramiko.SSHClient, hostname: str, key: paramiko.PKey) -> None:
            if objection := known.objection(key.get_base64()):
                raise CannotTell(objection)

    return ListedKeysOnly()


def _asking_for(known: KnownKeys) -> Callable[..., "paramiko.Transport"]:
    """A host has keys of several types, and shows the first that the client asks for."""
    import paramiko

    types = {kind for key, kind in known.listed.items() if key not in known.revoked}
    if "ssh-rsa" in types:
        types |= {"rsa-sha2-512", "rsa-sha2-256"}

    def transport(*arguments: Any, **options: Any) -> paramiko.Transport:
        made = paramiko.Transport(*arguments, **options)
        security = made.get_security_options()
        security.key_types = sorted(security.key_types, key=lambda kind: kind not in types)
        return made

    return transport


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
