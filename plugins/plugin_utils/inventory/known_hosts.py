"""The keys that known_hosts files list for one host, read as OpenSSH reads them.

paramiko's own reader keeps one key of each type, gives up at a marker, and is slow on a large pool's file.
"""

import base64
import hmac
import os
import re
from fnmatch import fnmatchcase
from typing import NamedTuple

_USUAL_FILES = ("/etc/ssh/ssh_known_hosts", "~/.ssh/known_hosts")
_HASHED = re.compile(r"\|1\|(?P<salt>[A-Za-z0-9+/]{27}=)\|(?P<digest>[A-Za-z0-9+/]{27}=)")
_BASE64 = re.compile(r"AAAA(?:[A-Za-z0-9+/]{4})+(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?")
_SSH_PORT = 22


class KnownKeys(NamedTuple):
    # The type of each key, by its base64 text.
    listed: dict[str, str]
    revoked: set[str]
    has_authority: bool

    def objection(self, key: str) -> str:
        """Why a host that shows this key is refused; empty if it is not."""
        if key in self.revoked:
            return "its SSH host key is revoked in known_hosts"
        if key in self.listed:
            return ""
        if not all(map(_BASE64.fullmatch, self.listed)):
            return "its line in known_hosts is damaged"
        if self.listed:
            return "its SSH host key is not the one in known_hosts"
        if self.has_authority:
            return "known_hosts has only a @cert-authority for it, which is not supported: list its own key"
        return "its SSH host key was not found in known_hosts"


def known_keys(host: str, port: int, path: str | None) -> KnownKeys:
    lines = _lines([path] if path else [*filter(os.path.isfile, map(os.path.expanduser, _USUAL_FILES))])
    # OpenSSH takes the keys of the bare name where the port has none of its own.
    names = [host.lower()] if port == _SSH_PORT else [f"[{host.lower()}]:{port}", host.lower()]
    by_name = ({key: kind for hosts, kind, key in lines.get("", []) if _lists(hosts, name)} for name in names)
    return KnownKeys(
        listed=next(filter(None, by_name), {}),
        revoked={key for _, _, key in lines.get("@revoked", [])},
        has_authority=any(_lists(hosts, name) for hosts, _, _ in lines.get("@cert-authority", []) for name in names),
    )


def _lines(paths: list[str]) -> dict[str, list[list[str]]]:
    """The hosts, type and key of each line, by its marker."""
    lines: dict[str, list[list[str]]] = {}
    for path in paths:
        with open(path, encoding="utf-8-sig", errors="replace") as file:
            for words in map(str.split, file):
                marker = words.pop(0) if words and words[0].startswith("@") else ""
                if len(words) > 2 and not words[0].startswith("#"):
                    lines.setdefault(marker, []).append(words[:3])
    return lines


def _lists(hosts: str, name: str) -> bool:
    if hashed := _HASHED.fullmatch(hosts):
        digest = hmac.digest(base64.b64decode(hashed["salt"]), name.encode(), "sha1")
        return digest == base64.b64decode(hashed["digest"])
    matching = [pattern for pattern in hosts.lower().split(",") if _matches(pattern.removeprefix("!"), name)]
    return bool(matching) and not any(pattern.startswith("!") for pattern in matching)


def _matches(pattern: str, name: str) -> bool:
    # Brackets enclose a name that has a port. Only * and ? are wild.
    return fnmatchcase(name, pattern.replace("[", "[[]")) if "*" in pattern or "?" in pattern else pattern == name
