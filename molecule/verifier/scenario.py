"""The hosts that a scenario runs on: a pool of the lab, or an adopter's own."""

import json
import os
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import yaml

from lab import LabError, Pool, PoolPlan, running, wait_until_whole

from .ssh import Login, SshHost


@dataclass(frozen=True)
class ScenarioPool:
    """`pool["ep1"]` is a host. `lab` is None on an adopter's hosts."""

    hosts: dict[str, SshHost]
    inventory: Path
    lab: Pool | None

    def __getitem__(self, name: str) -> SshHost:
        return self.hosts[name]

    def command(self, argv: Sequence[str], cwd: Path) -> list[str]:
        """The command line that runs `argv` on this machine, where the hosts can be reached."""
        return self.lab.command(argv, cwd) if self.lab else ["env", "-C", str(cwd), *argv]

    def wait_until_whole(self) -> None:
        """Wait until every collector has every host's ads, as after a restart."""
        wait_until_whole(self.hosts)


@contextmanager
def open_pool(scenario: Path) -> Iterator[ScenarioPool]:
    names = [platform["name"] for platform in yaml.safe_load((scenario / "molecule.yml").read_text())["platforms"]]
    with ExitStack() as stack:
        if inventory := os.environ.get("MEDIC_TEST_INVENTORY"):
            pool = _from_inventory(Path(inventory).resolve())
        elif name := os.environ.get("MEDIC_LAB_POOL"):
            pool = from_lab(Pool.named(name))
        else:
            pool = from_lab(stack.enter_context(running(PoolPlan.from_folder(names, scenario), scenario.name)))
        if missing := [name for name in names if name not in pool.hosts]:
            raise LabError(f"scenario {scenario.name} needs hosts that {pool.inventory} lacks: {' '.join(missing)}")
        for host in pool.hosts.values():
            stack.callback(host.close)
        yield pool


def from_lab(pool: Pool) -> ScenarioPool:
    login = Login("root", key=str(pool.key), known_hosts=pool.known_hosts, network=pool.network)
    return ScenarioPool(
        {name: SshHost(name, host.address, login) for name, host in pool.hosts.items()}, pool.inventory, pool
    )


def _from_inventory(inventory: Path) -> ScenarioPool:
    listing = subprocess.run(
        ["ansible-inventory", "-i", inventory, "--list"], stdin=subprocess.DEVNULL, capture_output=True, check=True
    )
    groups = json.loads(listing.stdout)
    hostvars = groups.pop("_meta")["hostvars"]
    hosts = {}
    for name in dict.fromkeys(name for group in groups.values() for name in group.get("hosts", [])):
        variables = hostvars.get(name, {})
        key = variables.get("ansible_ssh_private_key_file")
        login = Login(
            variables.get("ansible_user", "root"),
            int(variables.get("ansible_port", 22)),
            key and str(Path(key).expanduser()),
        )
        hosts[name] = SshHost(name, variables.get("ansible_host", name), login)
    return ScenarioPool(hosts, inventory, None)
