"""The Debian roots that hosts are laid over: one with HTCondor, one without."""

import hashlib
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

from . import machine
from .errors import LabError

RECIPE = machine.SCRIPTS / "build-image.sh"
VM_RECIPE = machine.SCRIPTS / "build-vm.sh"


@dataclass(frozen=True)
class Image:
    folder: Path

    @property
    def bare(self) -> Path:
        return self.folder / "bare"

    @property
    def condor(self) -> Path:
        return self.folder / "condor"

    @property
    def vm(self) -> Path:
        """The disk, kernel and initrd of a virtual machine."""
        return self.folder / f"vm-{_digest(VM_RECIPE)}"

    @property
    def host_key(self) -> str:
        """The public SSH key that every host presents."""
        return (self.bare / "etc/ssh/ssh_host_ed25519_key.pub").read_text()


def ensure_image(with_vm: bool = False) -> Image:
    """The image of MEDIC_LAB_SUITE, built if this machine has none from the present recipe."""
    machine.prepare()
    suite = os.environ.get("MEDIC_LAB_SUITE") or "trixie"
    image = Image(machine.STATE / "images" / f"{suite}-{_digest(RECIPE)}")
    with machine.locked(f"image-{suite}"):
        if not image.folder.exists():
            _build(f"Debian {suite}", RECIPE, suite, image.folder)
    if with_vm:
        with machine.locked(f"vm-{suite}"):
            if not image.vm.exists():
                _build("virtual machine's", VM_RECIPE, str(image.condor), image.vm)
    return image


def _digest(recipe: Path) -> str:
    return hashlib.sha256(recipe.read_bytes()).hexdigest()[:8]


def _build(name: str, recipe: Path, source: str, folder: Path) -> None:
    partial, log = folder.with_suffix(".partial"), folder.with_suffix(".log")
    machine.say(f"building the {name} image, once; this takes a few minutes (log: {log})")
    machine.remove_tree(partial)
    # In its own namespaces, an interrupted build leaves no mount or process behind.
    isolate = ["unshare", "--mount", "--pid", "--fork", "--kill-child", "--mount-proc"]
    with log.open("w") as output:
        build = subprocess.run(
            [*isolate, "sh", str(recipe), source, str(partial)],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            check=False,
        )
    if build.returncode != 0:
        machine.remove_tree(partial)
        raise LabError(f"the {name} image did not build; the end of {log}:\n{log.read_text()[-1500:]}")
    partial.rename(folder)
