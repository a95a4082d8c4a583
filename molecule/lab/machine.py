"""What the lab needs from this machine, and where it keeps its state."""

import fcntl
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .errors import LabError

CHECKOUT = Path(__file__).resolve().parents[2]
SCRIPTS = Path(__file__).resolve().parent / "scripts"
# Not configurable: every clone on the machine must see the same queue.
STATE = Path("/var/tmp/medic-lab")
PROGRAMS = ("debootstrap", "ip", "nsenter", "ssh", "ssh-keygen", "unshare")


def say(message: str) -> None:
    print(f"lab: {message}", file=sys.stderr, flush=True)


def node_python() -> str:
    """The prefix of another Python for the hosts to run modules with, if one is asked for."""
    return os.environ.get("MEDIC_LAB_PYTHON", "")


def prepare() -> None:
    """Refuse a machine that cannot run the lab, and create the state folder."""
    if os.geteuid() != 0:
        raise LabError("the lab needs root, to create namespaces and mounts")
    missing = [program for program in PROGRAMS if not shutil.which(program)]
    if missing:
        raise LabError(f"{', '.join(missing)} not found; `make setup` installs what the lab needs")
    STATE.mkdir(mode=0o700, exist_ok=True)
    # Anyone can create names in /var/tmp, and root runs what is in this folder.
    if STATE.lstat().st_uid != 0:
        raise LabError(f"{STATE} does not belong to root; remove it")
    for folder in ("images", "pools", "scratch"):
        (STATE / folder).mkdir(exist_ok=True)


@contextmanager
def locked(name: str) -> Iterator[None]:
    """Hold a machine-wide lock, which the kernel releases if the holder dies."""
    with (STATE / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def remove_tree(path: Path) -> None:
    # Tests nest folders deeper than shutil.rmtree can recurse.
    subprocess.run(["rm", "-rf", "--one-file-system", path], check=True)
