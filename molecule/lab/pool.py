"""A pool's life: up, reached, down."""

import ctypes
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO

from . import files, machine, places, readiness, vm
from .console import Console
from .errors import LabError
from .image import Image, ensure_image
from .plan import PoolPlan, is_virtual
from .waiting import wait_until

_CLONE_NEWNET = 0x40000000


class Pool:
    """A pool that exists. `pool["ep1"]` is a host."""

    def __init__(self, ticket: places.Ticket) -> None:
        self._ticket = ticket
        self.name = ticket.name
        self.folder = ticket.folder
        self.inventory = self.folder / "inventory.yml"
        self.key = self.folder / "key"
        self.known_hosts = self.folder / "known_hosts"
        address = PoolPlan(ticket.hosts).address
        self.hosts = {
            name: (vm.VirtualMachine if is_virtual(name) else Console)(
                name, address(name), self.folder / "hosts" / name
            )
            for name in ticket.hosts
        }

    @classmethod
    def named(cls, name: str) -> "Pool":
        machine.prepare()
        for ticket in places.queue():
            if ticket.name == name:
                return cls(ticket)
        raise LabError(f"there is no pool named {name}; see `tools/lab list`")

    def __getitem__(self, name: str) -> Console:
        if name not in self.hosts:
            raise LabError(f"pool {self.name} has no host '{name}', only {', '.join(self.hosts)}")
        return self.hosts[name]

    @property
    def pid(self) -> int:
        """The supervisor, as this machine numbers it."""
        try:
            return int((self.folder / "pid").read_text())
        except (FileNotFoundError, ValueError):
            raise LabError(f"pool {self.name} has not started; to cancel it, interrupt its `up`") from None

    def command(self, argv: Sequence[str], cwd: Path | None = None) -> list[str]:
        """The command line that runs `argv` on this machine, where the hosts can be reached and nothing else can."""
        return ["nsenter", "--target", str(self.pid), "--net", "--mount", "env", "-C", str(cwd or Path.cwd()), *argv]

    @contextmanager
    def network(self) -> Iterator[None]:
        """Put this thread in the pool's network. Sockets opened meanwhile stay there."""
        with Path("/proc/thread-self/ns/net").open() as outside, Path(f"/proc/{self.pid}/ns/net").open() as inside:
            _join_network(inside)
            try:
                yield
            finally:
                _join_network(outside)

    def down(self) -> None:
        # A live ticket proves that the recorded process id has not been reused.
        if self._ticket in places.queue():
            with suppress(ProcessLookupError):
                os.kill(self.pid, signal.SIGKILL)
            wait_until(lambda: self._ticket not in places.queue(), what=f"pool {self.name} to end", interval=0.05)


def up(name: str, plan: PoolPlan, *, owner: int | None = None, wait: bool = True) -> Pool:
    """Wait for a place, and start a pool. It lasts until `down`, or until the process `owner` ends.

    Without `wait`, return as soon as the masters are started, for settings under which the pool is never whole.
    """
    image = ensure_image(with_vm=any(map(is_virtual, plan.hosts)))
    ticket, lock = places.take_ticket(name, plan.hosts)
    with ExitStack() as on_failure:
        on_failure.callback(places.queue)  # Removes the folder.
        # Held here too until the pool is up, so that nobody removes the logs of one that died while booting.
        with lock:
            places.wait_for_place(ticket)
            files.write_pool(ticket.folder, plan, image)
            supervisor = _start_supervisor(ticket.folder, image, lock, owner)
            pool = Pool(ticket)
            on_failure.callback(_abandon, pool, supervisor)
            _wait_for_boot(pool, supervisor)
        readiness.start_daemons(plan, pool.hosts)
        if wait:
            readiness.wait_for_first_ads(pool.hosts)
        on_failure.pop_all()
    return pool


@contextmanager
def running(plan: PoolPlan, label: str = "pool", *, wait: bool = True) -> Iterator[Pool]:
    """A pool for the length of a with block. It ends with this process even if that is killed."""
    pool = up(f"{label[:30]}-{os.getpid()}", plan, owner=os.getpid(), wait=wait)
    try:
        yield pool
    finally:
        pool.down()


class Place:
    """A place in the queue that is kept while one pool after another comes and goes in it."""

    def __init__(self, ticket: places.Ticket, lock: IO[str]) -> None:
        self._ticket = ticket
        self._lock = lock

    @contextmanager
    def booted(self, plan: PoolPlan) -> Iterator[Pool]:
        """New hosts, on which HTCondor has not been started, for the length of a with block."""
        folder, image = self._ticket.folder, ensure_image()
        ticket_files = set(folder.iterdir())
        files.write_pool(folder, plan, image)
        supervisor = _start_supervisor(folder, image, self._lock, os.getpid())
        pool = Pool(self._ticket)
        try:
            _wait_for_boot(pool, supervisor)
            yield pool
        finally:
            if supervisor.poll() is None:
                os.kill(pool.pid, signal.SIGKILL)
            supervisor.wait()
            for path in set(folder.iterdir()) - ticket_files:
                machine.remove_tree(path)


@contextmanager
def place(hosts: Sequence[str], label: str) -> Iterator[Place]:
    """Wait for a place for pools of these hosts, and keep it for the length of a with block."""
    ticket, lock = places.take_ticket(f"{label[:30]}-{threading.get_native_id()}", hosts)
    with lock:
        places.wait_for_place(ticket)
        yield Place(ticket, lock)


def _start_supervisor(folder: Path, image: Image, lock: IO[str], owner: int | None) -> "subprocess.Popen[bytes]":
    isolate = ["unshare", "--net", "--mount", "--pid", "--fork", "--kill-child"]
    with ExitStack() as stack:
        log = stack.enter_context((folder / "supervisor.log").open("w"))
        pidfds = []
        if owner:
            try:
                pidfds.append(os.pidfd_open(owner))
            except ProcessLookupError:
                raise LabError(f"the pool's owner, process {owner}, has ended") from None
            stack.callback(os.close, pidfds[0])
        return subprocess.Popen(
            [*isolate, sys.executable, "-m", "lab.supervisor", str(folder), str(image.folder), *map(str, pidfds)],
            cwd=Path(__file__).parents[1],
            env={"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "SHARED": machine.node_python()},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            pass_fds=[lock.fileno(), *pidfds],
            start_new_session=True,
        )


def _abandon(pool: Pool, supervisor: "subprocess.Popen[bytes]") -> None:
    try:
        pool.down()
    except LabError:  # It has not written its process id yet, so it has started no host.
        supervisor.kill()
    supervisor.wait()


def _wait_for_boot(pool: Pool, supervisor: "subprocess.Popen[bytes]") -> None:
    def booted() -> bool:
        return all(host.booted for host in pool.hosts.values())

    seconds = vm.BOOT_SECONDS if any(map(is_virtual, pool.hosts)) else 30 + 2 * len(pool.hosts)
    with suppress(TimeoutError):
        wait_until(lambda: booted() or supervisor.poll() is not None, seconds, interval=0.05)
    if not booted():
        logs = [pool.folder / "supervisor.log", *pool.folder.glob("hosts/*/boot.log")]
        raise LabError(f"pool {pool.name} did not boot:\n{''.join(log.read_text() for log in logs)}")


def _join_network(namespace: IO[str]) -> None:
    # os.setns needs Python 3.12.
    if ctypes.CDLL(None, use_errno=True).setns(namespace.fileno(), _CLONE_NEWNET) != 0:
        raise OSError(ctypes.get_errno(), "setns failed")
