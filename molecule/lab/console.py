"""A host reached by joining its namespaces, which works even when its sshd or network does not."""

import subprocess
from pathlib import Path

from .host import Host, Result

_ENVIRONMENT = ["env", "-i", "PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin", "HOME=/root"]


class Console(Host):
    def __init__(self, name: str, address: str, folder: Path) -> None:
        super().__init__(name, address)
        self.folder = folder

    @property
    def pid(self) -> int:
        """The host's first process, as this machine numbers it."""
        return int((self.folder / "pid").read_text())

    @property
    def booted(self) -> bool:
        return (self.folder / "upper/run/booted").exists()

    def command(self, argv: list[str]) -> list[str]:
        """The command line that runs `argv` on this host, as root."""
        namespaces = ["--mount", "--uts", "--ipc", "--net", "--pid"]
        return ["nsenter", "--target", str(self.pid), *namespaces, *_ENVIRONMENT, *argv]

    def _execute(self, argv: list[str], stdin: bytes, timeout: float) -> Result:
        done = subprocess.run(self.command(argv), input=stdin, capture_output=True, timeout=timeout, check=False)
        return Result(done.returncode, done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace"))
