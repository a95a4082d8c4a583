"""Collector entries and daemon addresses."""

import re
from typing import NamedTuple

DEFAULT_PORT = 9618
_ENTRY = re.compile(r"<?(?:\[(?P<bracketed>[^\]]*)\]|(?P<host>[^:?>]*))(?::(?P<port>\d+))?(?:\?(?P<options>[^>]*))?>?$")


class Endpoint(NamedTuple):
    host: str
    port: int
    options: str

    @property
    def socket_name(self) -> str:
        found = re.search(r"(?:^|[&;])sock=([^&;]+)", self.options)
        return found.group(1) if found else ""

    @property
    def takes_udp(self) -> bool:
        return not re.search(r"(?:^|[&;])(?:noUDP|sock=|CCBID=)", self.options)


def parse_endpoint(entry: str, default_port: int = DEFAULT_PORT) -> Endpoint:
    """`cm`, `cm:9618?sock=collector`, `[::1]:9618` or a daemon's `<ip:port?...>`."""
    found = _ENTRY.match(entry)
    if found is None:
        return Endpoint(entry.lower(), default_port, "")
    host = found.group("bracketed") or found.group("host") or ""
    return Endpoint(host.lower(), int(found.group("port") or default_port), found.group("options") or "")


def daemon_key(address: str) -> str:
    """The same text for a daemon's address in its ad, in what its master says and in another daemon's log."""
    endpoint = parse_endpoint(address)
    return f"{endpoint.host}:{endpoint.port}/{endpoint.socket_name}"


def is_loopback(address: str) -> bool:
    return address.startswith("127.") or address == "::1"
