"""The first process of a pool's namespaces. It wires the network, boots the hosts, and stays.

Every process, mount and network device of the pool lives in these namespaces, so when this process ends,
for whatever reason, the kernel removes them all. The bridge has no link to the machine's network.
"""

import json
import os
import select
import subprocess
import sys
from pathlib import Path

from . import vm
from .image import Image
from .machine import SCRIPTS
from .plan import NETWORK, PoolPlan, full_name, is_virtual, role_of


def main(folder: Path, image: Image, owner_pidfds: list[int]) -> None:
    # /proc is still the machine's, so this is the process id as seen from outside.
    (folder / "pid").write_text(str(Path("/proc/self").readlink()))
    plan = PoolPlan(json.loads((folder / "ticket.json").read_text())["hosts"])
    os.umask(0o022)
    Path("/run/netns").mkdir(exist_ok=True)
    subprocess.run(["mount", "-t", "tmpfs", "netns", "/run/netns"], check=True)
    # For the controller, which joins these namespaces and may look hosts up by name.
    subprocess.run(["mount", "--bind", folder / "etc-hosts", "/etc/hosts"], check=True)
    _ip(f"link add br0 type bridge\naddr add {NETWORK}.1/24 dev br0\nlink set br0 up\nlink set lo up")
    for number, host in enumerate(plan.hosts):
        port, own_folder = f"v{number}", folder / "hosts" / host
        if is_virtual(host):
            _ip(f"tuntap add {port} mode tap\nlink set {port} master br0 up")
            vm.boot(host, own_folder, image.vm, port, plan.address(host))
        else:
            _plug_in(host, port, plan.address(host))
            _boot(host, own_folder, image.condor if role_of(host) else image.bare)
    # A pidfd turns readable when its process ends. With no owner, this waits to be killed.
    select.select(owner_pidfds, [], [])


def _ip(commands: str, *options: str) -> None:
    subprocess.run(["ip", *options, "-batch", "-"], input=commands + "\n", text=True, check=True)


def _plug_in(host: str, port: str, address: str) -> None:
    _ip(f"netns add {host}\nlink add {port} type veth peer name eth0 netns {host}\nlink set {port} master br0 up")
    _ip(f"addr add {address}/24 dev eth0\nlink set eth0 up\nlink set lo up", "-netns", host)


def _boot(host: str, folder: Path, root: Path) -> None:
    isolate = ["nsenter", f"--net=/run/netns/{host}", "unshare", "--mount", "--uts", "--ipc", "--pid", "--fork"]
    enter = ["sh", str(SCRIPTS / "enter-root.sh"), str(root), str(folder), full_name(host)]
    with (folder / "boot.log").open("w") as log:
        subprocess.Popen(
            [*isolate, *enter, "sh", "-c", (SCRIPTS / "boot-host.sh").read_text()],
            stdout=log,
            stderr=log,
            start_new_session=True,
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]), Image(Path(sys.argv[2])), [int(fd) for fd in sys.argv[3:]])
