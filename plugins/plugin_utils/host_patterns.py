"""Ansible's host patterns, with a mistyped name as an error."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from ansible.errors import AnsibleError
from ansible.inventory.manager import InventoryManager, split_host_pattern
from ansible.parsing.dataloader import DataLoader

from .errors import UsageError, nearest
from .variables import parse_yaml

_LIST_AS_TEXT = re.compile(r"\s*(\[[^:]*\]\s*$|-\s|---)")


class HostPatterns:
    def __init__(self, groups: Mapping[str, list[str]]) -> None:
        self._groups = groups
        self._names = {*groups, *groups.get("all", [])}

    def resolve(self, variable: str, pattern: Any, strict: bool = True) -> list[str]:
        """The hosts of a pattern. If `strict`, each of its terms must name a host or a group."""
        if isinstance(pattern, dict | bool):
            raise UsageError(f"{variable} takes a host pattern, such as ep1,ep2 or ep*, not '{pattern}'.")
        terms = terms_of(pattern)
        if terms == ["all"]:
            return [str(name) for name in self._groups.get("all", [])]
        try:
            for name in (term.lstrip("!&") for term in terms if strict):
                if name not in self._names and not (name and self._inventory.get_hosts([name])):
                    hint = nearest(name, sorted(self._names))
                    raise UsageError(f"{variable}: '{name}' matches no host or group. {hint}")
            return [str(host.name) for host in self._inventory.get_hosts(terms)] if terms else []
        except (AnsibleError, IndexError) as error:
            raise UsageError(f"{variable}: {error}") from None

    @cached_property
    def _inventory(self) -> InventoryManager:
        inventory = InventoryManager(DataLoader(), parse=False)
        for group, hosts in self._groups.items():
            inventory.add_group(group)
            for host in hosts:
                inventory.add_host(host, group=group)
        return inventory


def terms_of(pattern: Any) -> list[str]:
    """A survey's text area gives one host a line, or a list in YAML."""
    if isinstance(pattern, str) and _LIST_AS_TEXT.match(pattern):
        pattern = parse_yaml("The host list", pattern)
    items = pattern if isinstance(pattern, list) else [pattern]
    words = (word for item in items if item is not None for word in re.split(r"[\s;]+", str(item)))
    return [term for word in words for term in split_host_pattern(word)]
