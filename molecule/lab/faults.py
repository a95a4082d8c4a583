"""Faults that the demo and the scenarios share. Each lasts for the length of a with block."""

from collections.abc import Iterator
from contextlib import contextmanager

from .host import Host

COLLECTOR_PORT = 9618


@contextmanager
def wrong_owner(host: Host, path: str, owner: str = "root:root", mode: str = "") -> Iterator[str]:
    """`path` has another owner, and another mode if one is given."""
    old_owner, old_mode = host.run(f"stat -c '%u:%g %a' {path}").text.split()
    try:
        host.run(f"chown {owner} {path}; chmod {mode or old_mode} {path}")
        yield path
    finally:
        host.run(f"chown {old_owner} {path}; chmod {old_mode:0>5} {path}")


@contextmanager
def root_owned_execute(host: Host) -> Iterator[str]:
    """EXECUTE belongs to root, as after a careless mount or restore."""
    with wrong_owner(host, host.config_value("EXECUTE"), mode="755") as path:
        yield path


@contextmanager
def firewall(host: Host, rule: str, table: str = "fault") -> Iterator[None]:
    """An nftables rule applies to the packets that arrive at `host`."""
    host.run(
        "nft -f -", stdin=f"table inet {table} {{ chain input {{ type filter hook input priority 0; {rule}; }}; }}"
    )
    try:
        yield
    finally:
        host.run(f"nft delete table inet {table}")


@contextmanager
def blocked_collector(sender: Host, collector: Host, *, refuse: bool = False) -> Iterator[None]:
    """The collector's port drops, or refuses, whatever `sender` sends."""
    rule = f"ip saddr {sender.address} th dport {COLLECTOR_PORT} {'reject' if refuse else 'drop'}"
    with firewall(collector, rule, f"blocked_{sender.name}"):
        yield


@contextmanager
def udp_fragment_loss(sender: Host, collector: Host, percent: int = 100) -> Iterator[None]:
    """`sender` updates by UDP, and `collector` loses the second fragment of its messages: short ads still arrive."""
    # HTCondor's datagram starts with "MaGic6.0", a byte that marks the last fragment, and the fragment's number.
    second_fragment = "@th,64,64 0x4d61476963362e30 @th,136,16 1"
    chance = f"numgen random mod 100 < {percent}" if percent < 100 else ""
    rule = f"ip saddr {sender.address} udp dport {COLLECTOR_PORT} {second_fragment} {chance} counter drop"
    with (
        firewall(collector, rule, f"fragments_{sender.name}"),
        sender.configured("UPDATE_COLLECTOR_WITH_TCP = False", name="50-udp"),
    ):
        yield
