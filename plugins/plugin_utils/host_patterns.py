"""Ansible's host patterns, with a mistyped name as an error."""

import re
from collections.abc import Mapping
from typing import Any

from ansible.errors import AnsibleError
from ansible.inventory.manager import InventoryManager, split_host_pattern
from ansible.parsing.dataloader import DataLoader

from .errors import UsageError, nearest


class HostPatterns:
    def __init__(self, groups: Mapping[str, list[str]]) -> None:
        self._inventory = InventoryManager(DataLoader(), parse=False)
        for group, hosts in groups.items():
            self._inventory.add_group(group)
            for host in hosts:
                self._inventory.add_host(host, group=group)
        self._names = [*groups, *groups.get("all", [])]

    def resolve(self, variable: str, pattern: Any, strict: bool = True) -> list[str]:
        """The hosts of a pattern. If `strict`, each of its terms must name a host or a group."""
        terms = terms_of(pattern)
        try:
            for name in (term.lstrip("!&") for term in terms if strict):
                if name not in self._inventory.groups and not self._inventory.get_hosts(name):
                    raise UsageError(f"{variable}: '{name}' matches no host or group. {nearest(name, self._names)}")
            return [str(host.name) for host in self._inventory.get_hosts(terms)] if terms else []
        except (AnsibleError, IndexError) as error:
            raise UsageError(f"{variable}: {error}") from None


def terms_of(pattern: Any) -> list[str]:
    """A survey's text area gives one host a line."""
    items = pattern if isinstance(pattern, list) else re.split(r"[\r\n;]+", str(pattern or ""))
    return [term for item in items for term in split_host_pattern(str(item))]
