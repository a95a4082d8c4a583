"""What a pool consists of: its hosts' names, roles, addresses and settings."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from .errors import LabError

DOMAIN = "pool.test"
NETWORK = "198.18.0"  # Reserved for testing networks (RFC 2544).
FIRST_ADDRESS = 11
MAX_HOSTS = 240
ROLES = {"cm": "CentralManager", "ap": "Submit", "ce": "Submit", "ep": "Execute", "vm": "Execute", "bare": None}
_HOST_NAME = re.compile(rf"({'|'.join(ROLES)})[a-z0-9-]*")


def role_of(host: str) -> str | None:
    """The HTCondor role that a host's name stands for; None for a host without HTCondor."""
    match = _HOST_NAME.fullmatch(host)
    if not match:
        raise LabError(f"'{host}' is no host name: use lower case, starting with one of {', '.join(ROLES)}")
    return ROLES[match[1]]


def is_virtual(host: str) -> bool:
    return host.startswith("vm")


def full_name(host: str) -> str:
    return f"{host}.{DOMAIN}"


@dataclass(frozen=True)
class PoolPlan:
    """`config` is HTCondor configuration for every host, and `host_config` comes after it on single hosts."""

    hosts: Sequence[str]
    config: str = ""
    host_config: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not 0 < len(self.hosts) <= MAX_HOSTS or len(set(self.hosts)) != len(self.hosts):
            raise LabError(f"a pool has 1 to {MAX_HOSTS} hosts, each named once")
        if self.condor_hosts and not self.with_role("CentralManager"):
            raise LabError("a pool needs a central manager: add a host named cm")
        if strangers := set(self.host_config) - set(self.condor_hosts):
            raise LabError(f"settings for {', '.join(sorted(strangers))}, but the pool has no such HTCondor host")

    @classmethod
    def from_folder(cls, hosts: Sequence[str], folder: Path) -> "PoolPlan":
        """A plan with the settings in the folder's pool.conf and HOST.conf files."""
        if not folder.is_dir():
            raise LabError(f"{folder} is not a folder")
        texts = {path.stem: path.read_text() for path in folder.glob("*.conf")}
        return cls(hosts, texts.get("pool", ""), {host: texts[host] for host in hosts if host in texts})

    @property
    def condor_hosts(self) -> list[str]:
        return [host for host in self.hosts if role_of(host)]

    def with_role(self, role: str) -> list[str]:
        return [host for host in self.hosts if role_of(host) == role]

    def address(self, host: str) -> str:
        return f"{NETWORK}.{FIRST_ADDRESS + self.hosts.index(host)}"
