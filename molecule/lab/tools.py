"""HTCondor's tools from the image, with no daemons and no network. This takes no place in the queue."""

from collections.abc import Sequence
from pathlib import Path

from . import machine
from .errors import LabError
from .image import ensure_image
from .plan import full_name

# The writable layer is a tmpfs that only this command sees, so there is nothing to clean up.
_PREPARE = """\
scratch=$1 name=$2 && shift 2
mount -t tmpfs scratch "$scratch" && mkdir -p "$scratch/seed/etc" && ip link set lo up &&
echo "127.0.0.1 $name localhost" >"$scratch/seed/etc/hosts" && exec "$@"
"""


def tools_command(argv: Sequence[str], folders: Sequence[Path] = ()) -> list[str]:
    """The command line that runs `argv` in the image.

    Each of `folders` appears at its own path, writable, and the first is the working directory.
    """
    shared = [str(folder.resolve()) for folder in folders]
    if missing := [folder for folder in shared if not Path(folder).is_dir()]:
        raise LabError(f"not a folder: {', '.join(missing)}")
    image, scratch, name = ensure_image(), str(machine.STATE / "scratch"), full_name("tools")
    return [
        *["env", "SHARED=" + "\n".join(shared)],
        *["unshare", "--net", "--mount", "--uts", "--ipc", "--pid", "--fork", "--kill-child"],
        *["sh", "-c", _PREPARE, "sh", scratch, name],
        *["sh", str(machine.SCRIPTS / "enter-root.sh"), str(image.condor), scratch, name],
        *["env", "-C", shared[0] if shared else "/root", *argv],
    ]
