"""An execute point in a virtual machine, for what namespaces lack: systemd, cgroups, a kernel's log and reboots."""

import shlex
import subprocess
from pathlib import Path

from .console import Console
from .plan import full_name

BOOT_SECONDS = 600
_NETWORK = "[Match]\nName=eth0\n\n[Network]\nAddress={}/24\nLinkLocalAddressing=no\n"


class VirtualMachine(Console):
    """It is reached by SSH, from the pool's network. Its own console is in boot.log."""

    @property
    def booted(self) -> bool:
        return (self._pool_folder / "pid").exists() and self.run("true", check=False).ok

    @property
    def _pool_folder(self) -> Path:
        return self.folder.parents[1]

    def command(self, argv: list[str]) -> list[str]:
        pool = self._pool_folder
        options = ["BatchMode=yes", "ConnectTimeout=20", f"UserKnownHostsFile={pool}/known_hosts"]
        ssh = ["ssh", "-F", "none", "-i", f"{pool}/key", *(f"-o{option}" for option in options), f"root@{self.address}"]
        return ["nsenter", "--target", (pool / "pid").read_text(), "--net", *ssh, shlex.join(argv)]

    def start_condor(self) -> None:
        self.run("systemctl enable --now condor", timeout=BOOT_SECONDS)

    def stop_condor(self) -> None:
        self.run("systemctl stop condor", timeout=BOOT_SECONDS)


def boot(host: str, folder: Path, image: Path, port: str, address: str) -> None:
    """Runs in the pool's namespaces, where `port` is a tap device."""
    network = folder / "seed/etc/systemd/network/eth0.network"
    network.parent.mkdir(parents=True)
    network.write_text(_NETWORK.format(address))
    subprocess.run(
        ["tar", "--create", "--file", folder / "seed.tar", "--directory", folder / "seed", "etc"], check=True
    )
    layer = ["qemu-img", "create", "-q", "-f", "qcow2", "-F", "raw", "-b", str(image / "disk"), str(folder / "disk")]
    subprocess.run(layer, check=True)
    qemu = [
        # In software: inside another virtual machine, KVM may start and then stall.
        *("qemu-system-x86_64", "-accel", "tcg", "-smp", "1", "-m", "2048"),
        *("-nodefaults", "-display", "none", "-serial", "stdio", "-device", "virtio-rng-pci"),
        *("-kernel", f"{image}/kernel", "-initrd", f"{image}/initrd"),
        *("-append", f"root=/dev/vda rw console=ttyS0 net.ifnames=0 systemd.hostname={full_name(host)}"),
        *("-drive", f"file={folder}/disk,if=virtio,cache=unsafe"),
        *("-drive", f"file={folder}/seed.tar,if=virtio,format=raw,readonly=on"),
        "-nic",
        f"tap,ifname={port},script=no,downscript=no,model=virtio-net-pci,mac=52:54:00:00:00:{_last_byte(address)}",
    ]
    with (folder / "boot.log").open("w") as log:
        subprocess.Popen(qemu, stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True)


def _last_byte(address: str) -> str:
    return f"{int(address.rpartition('.')[2]):02x}"
