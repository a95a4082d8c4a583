"""The files of a pool's folder: keys, the inventory, and what each host gets on top of the image."""

import json
import secrets
import subprocess
from pathlib import Path

from .image import Image
from .machine import node_python
from .plan import DOMAIN, PoolPlan, full_name, is_virtual, role_of

LOGIN_USERS = ("root", "admin", "alice")

_POOL_CONFIG = """\
use ROLE: {role}
CONDOR_HOST = {managers}
UID_DOMAIN = {domain}
TRUST_UID_DOMAIN = True
TRUST_DOMAIN = {domain}
NUM_CPUS = 2
# The hosts share one kernel and its CPUs.
RUNBENCHMARKS = False
BASE_CGROUP =
ENABLE_KERNEL_TUNING = False
# Short intervals keep the tests short.
NEGOTIATOR_INTERVAL = 5
NEGOTIATOR_CYCLE_DELAY = 2
UPDATE_INTERVAL = 10
"""


def write_pool(folder: Path, plan: PoolPlan, image: Image) -> None:
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", "lab", "-f", folder / "key"], check=True)
    names = "".join(f"{plan.address(host)} {full_name(host)} {host}\n" for host in plan.hosts)
    _write(folder / "etc-hosts", f"127.0.0.1 localhost\n{names}")
    _write(folder / "known_hosts", _known_hosts(plan, image))
    _write(folder / "inventory.yml", _inventory(folder, plan))
    signing_key = secrets.token_urlsafe(48)
    for host in plan.hosts:
        seed = folder / "hosts" / host / "seed"
        _write(seed / "etc/hosts", (folder / "etc-hosts").read_text())
        _write(seed / "etc/hostname", f"{full_name(host)}\n")
        for user in LOGIN_USERS:
            _write(seed / "etc/ssh/lab_keys" / user, (folder / "key.pub").read_text())
        if role_of(host):
            _write_condor(seed / "etc/condor", plan, host, signing_key)


def _write_condor(etc: Path, plan: PoolPlan, host: str, signing_key: str) -> None:
    managers = ",".join(map(full_name, plan.with_role("CentralManager")))
    _write(etc / "passwords.d/POOL", signing_key, 0o600)
    settings = _POOL_CONFIG.format(role=role_of(host), managers=managers, domain=DOMAIN)
    # A virtual machine has cgroups of its own.
    _write(etc / "config.d/10-pool.conf", settings.replace("BASE_CGROUP =\n", "") if is_virtual(host) else settings)
    if host in plan.with_role("CentralManager")[1:]:
        # Two negotiators would hand out the same slots.
        _write(etc / "config.d/15-second-manager.conf", "DAEMON_LIST = MASTER COLLECTOR\n")
    if plan.config:
        _write(etc / "config.d/20-site.conf", f"{plan.config}\n")
    if host in plan.host_config:
        _write(etc / "config.d/30-host.conf", f"{plan.host_config[host]}\n")


def _known_hosts(plan: PoolPlan, image: Image) -> str:
    return "".join(f"{plan.address(host)},{full_name(host)},{host} {image.host_key}" for host in plan.hosts)


def _inventory(folder: Path, plan: PoolPlan) -> str:
    """JSON, which is YAML too, so that the lab needs only the standard library."""
    hosts = {host: {"ansible_host": plan.address(host)} for host in plan.hosts}
    variables = {
        "ansible_user": "root",
        "ansible_ssh_private_key_file": str(folder / "key"),
        "ansible_ssh_common_args": f"-F none -o UserKnownHostsFile={folder / 'known_hosts'}",
        # Every pool has the same addresses, so a shared SSH connection must not outlive its pool.
        "ansible_control_path_dir": str(folder / "cp"),
    }
    if python := node_python():
        variables["ansible_python_interpreter"] = f"{python}/bin/python3"
    return json.dumps({"htcondor": {"hosts": hosts, "vars": variables}}, indent=2)


def _write(path: Path, text: str, mode: int = 0o644) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    path.chmod(mode)
