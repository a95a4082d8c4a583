"""A folder for a test, which goes with its jobs however this process ends."""

import contextlib
import os
import select
import subprocess
import tempfile
from typing import Iterator, List, Mapping, Sequence

from ..condor.logs import read_tail
from ..system.commands import SYSTEM_PATH, Account
from ..system.errors import CannotTell

_OUTPUT_BYTES = 64 * 1024


class Folder:
    """It stays root's, so that no user can put a link where root will write."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._sweepers: List[subprocess.Popen[bytes]] = []

    def file(self, name: str, text: str, owner: Account) -> str:
        path = os.path.join(self.path, name)
        with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o700), "w", encoding="utf-8") as file:
            file.write(text)
        _give(path, owner)
        return path

    def subfolder(self, owner: Account) -> str:
        path = tempfile.mkdtemp(dir=self.path)
        _give(path, owner)
        return path

    def at_the_end(self, argv: Sequence[str], env: Mapping[str, str]) -> None:
        """Run a command once this process lets go of a pipe, which even SIGKILL makes it do."""
        sweeper = subprocess.Popen(
            ["/bin/sh", "-c", 'read -r nothing; exec "$@"', "sweeper", *argv],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env={"PATH": SYSTEM_PATH, **env},
            cwd="/",
            start_new_session=True,
        )
        self._sweepers.append(sweeper)

    def sweep(self) -> None:
        for sweeper in reversed(self._sweepers):
            with contextlib.suppress(subprocess.TimeoutExpired):
                sweeper.communicate(timeout=10)


@contextlib.contextmanager
def swept_folder() -> Iterator[Folder]:
    # Not TMPDIR, which may be private to root.
    folder = Folder(tempfile.mkdtemp(prefix="htcondor-medic-test-", dir="/tmp"))
    folder.at_the_end(["rm", "-rf", folder.path], {})
    try:
        os.chmod(folder.path, 0o711)
        yield folder
    finally:
        folder.sweep()


def read_output(path: str, owner: Account) -> str:
    """Nothing for a file that the job did not leave."""
    try:
        return read_tail(path, _OUTPUT_BYTES, owner.uid).text
    except (CannotTell, OSError):
        return ""


def pause(seconds: float) -> None:
    """Between two looks at the queue. It stops the test if nobody is left to read the result."""
    watcher = select.poll()
    watcher.register(1, select.POLLERR | select.POLLHUP)
    if watcher.poll(seconds * 1000):
        raise CannotTell("the run was stopped")


def _give(path: str, owner: Account) -> None:
    if os.geteuid() == 0:
        os.chown(path, owner.uid, owner.gid)
