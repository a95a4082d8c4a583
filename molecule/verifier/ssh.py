"""A host reached over SSH, with paramiko."""

import shlex
import socket
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path

import paramiko

from lab import Host, Result

CONNECT_TIMEOUT = 30


@dataclass(frozen=True)
class Login:
    user: str
    port: int = 22
    key: str | None = None
    known_hosts: Path | None = None  # By default, the user's own.
    network: Callable[[], AbstractContextManager[None]] = nullcontext


class SshHost(Host):
    def __init__(self, name: str, address: str, login: Login) -> None:
        super().__init__(name, address)
        self._login = login
        self._client = paramiko.SSHClient()
        self._client.load_system_host_keys(str(login.known_hosts) if login.known_hosts else None)

    def close(self) -> None:
        self._client.close()

    def _connect_if_needed(self) -> None:
        transport = self._client.get_transport()
        if transport and transport.is_active():
            return
        login = self._login
        with login.network():
            connection = socket.create_connection((self.address, login.port), CONNECT_TIMEOUT)
        # Otherwise each command waits for delayed acknowledgements.
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._client.connect(
            self.address,
            login.port,
            login.user,
            key_filename=login.key,
            allow_agent=not login.key,
            look_for_keys=not login.key,
            sock=connection,
        )

    def _execute(self, argv: list[str], stdin: bytes, timeout: float) -> Result:
        self._connect_if_needed()
        become = [] if self._login.user == "root" else ["sudo", "-n", "-H", "--"]
        _, stdout, stderr = self._client.exec_command(shlex.join([*become, *argv]), timeout=timeout)
        # Both streams share one window, so one left unread could block the other.
        with ThreadPoolExecutor(2) as readers, stdout.channel as channel:
            streams = [readers.submit(stream.read) for stream in (stdout, stderr)]
            if stdin:
                channel.sendall(stdin)
            channel.shutdown_write()
            out, err = (stream.result().decode(errors="replace") for stream in streams)
            return Result(channel.recv_exit_status(), out, err)
