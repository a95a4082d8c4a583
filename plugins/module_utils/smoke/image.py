"""A container image that holds only this host's shell, so that a runtime can be tested without downloading any."""

import os
import re
import shutil

from ..system import commands
from .leftovers import Folder

EXIT_STATUS = 37
SHELL_PROGRAM = f"#!/bin/sh\nexit {EXIT_STATUS}\n"
_SHELL = "/bin/sh"
_MOUNT_POINTS = ("dev", "proc", "sys", "tmp", "var/tmp", "srv")
# The starter runs `apptainer test` before each job. HTCondor's own test image lacks this, and so fails as a job's.
_SELF_TEST = ".singularity.d/actions/test"


def shell_image(folder: Folder) -> str:
    """The path of a sandbox folder that anyone can read."""
    # ldd lists nothing for a static shell.
    linked = commands.run(["ldd", _SHELL], 10)
    image = os.path.join(folder.path, "medic-image")
    files = [_SHELL, *re.findall(r"(/\S+) \(0x", linked.stdout)]
    for inner in (*_MOUNT_POINTS, *map(os.path.dirname, (*files, _SELF_TEST))):
        os.makedirs(f"{image}/{inner}", exist_ok=True)
    for path in files:
        shutil.copyfile(path, image + path)
    with open(f"{image}/{_SELF_TEST}", "w") as file:
        file.write("#!/bin/sh\n")
    for parent, _, names in os.walk(image):
        for name in (".", *names):
            os.chmod(os.path.join(parent, name), 0o755)
    return image
