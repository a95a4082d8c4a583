"""Ansible's host patterns and the reports' host lists, with a mistyped name as an error."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from ansible.errors import AnsibleError
from ansible.inventory.manager import InventoryManager, split_host_pattern
from ansible.parsing.dataloader import DataLoader

from .errors import UsageError, nearest
from .host_lists import is_folded, unfold, words_of
from .variables import parse_yaml, text_of

_LIST_AS_TEXT = re.compile(r"\s*(\[[^:]*\]\s*$|-\s|---)")
_SUBSCRIPT = re.compile(r"(.+)\[[0-9]+(:[0-9]+)?\]")
_COLON_OUTSIDE_BRACKETS = re.compile(r":(?![^\[]*\])")


class HostPatterns:
    def __init__(self, groups: Mapping[str, list[str]]) -> None:
        self._groups = groups
        self._names = {*groups, *groups.get("all", [])}

    def resolve(self, variable: str, pattern: Any, strict: bool = True) -> list[str]:
        """The hosts of a pattern. If `strict`, each of its terms must name a host or a group."""
        if isinstance(pattern, dict | bool):
            raise UsageError(f"{variable} takes a host pattern, such as ep1,ep2 or ep*, not '{pattern}'.")
        terms = terms_of(pattern, variable)
        if terms == ["all"]:
            return [str(name) for name in self._groups.get("all", [])]
        try:
            for name in (term.lstrip("!&") for term in terms if strict):
                if name not in self._names and not (name and self._hosts(variable, [name])):
                    hint = nearest(name, sorted(self._names))
                    raise UsageError(f"{variable}: '{name}' matches no host or group. {hint}")
            return self._hosts(variable, terms)
        except (AnsibleError, IndexError) as error:
            raise UsageError(f"{variable}: {error}") from None

    def refuse_misread_limit(self, limit: str, allowed: list[str]) -> None:
        """Ansible has already applied --limit, and takes `ep[10-12].example.org` for a glob that matches ep1."""
        terms = terms_of(limit, "--limit")
        if any(map(self._is_host_list, terms)) and set(self.resolve("--limit", terms, False)) != set(allowed):
            raise UsageError(
                f"--limit: Ansible does not read '{limit}' as the reports mean it. Give it as medic_hosts instead."
            )

    def needs_inventory(self, terms: list[str]) -> bool:
        """Whether they are more than names and globs of hosts."""
        hosts = self._groups.get("all", [])
        return any(
            term[0] in "!&~" or (term in self._groups and term not in hosts) or self._is_part_of_group(term)
            for term in terms
        )

    def _hosts(self, variable: str, terms: list[str]) -> list[str]:
        spelt_out = [plain for term in terms for plain in self._for_ansible(variable, term)]
        return [str(host.name) for host in self._inventory.get_hosts(spelt_out)] if terms else []

    def _for_ansible(self, variable: str, term: str) -> list[str]:
        if not self._is_host_list(term):
            return [term]
        name = term.lstrip("!&")
        operator = term.removesuffix(name)
        wanted = [glob for glob in unfold(variable, name) if glob in self._names or set(glob) & set("*?[")]
        hosts = [str(host.name) for host in self._inventory.get_hosts(wanted)] if wanted else []
        if hosts and operator != "&":
            return [operator + host for host in hosts]
        return [f"{operator}~({'|'.join(map(re.escape, hosts))})$"]

    def _is_host_list(self, term: str) -> bool:
        return is_folded(term) and not self._is_part_of_group(term.lstrip("!&"))

    def _is_part_of_group(self, term: str) -> bool:
        """Ansible's `execute[0]` and `execute[0:9]`, which no report prints."""
        subscript = _SUBSCRIPT.fullmatch(term)
        return bool(subscript and subscript[1] in self._groups)

    @cached_property
    def _inventory(self) -> InventoryManager:
        inventory = InventoryManager(DataLoader(), parse=False)
        for group, hosts in self._groups.items():
            inventory.add_group(group)
            for host in hosts:
                inventory.add_host(host, group=group)
        return inventory


def terms_of(pattern: Any, variable: str = "The host list") -> list[str]:
    """A survey's text area gives one host a line, or a list in YAML."""
    if isinstance(pattern, str) and _LIST_AS_TEXT.match(pattern):
        pattern = parse_yaml(variable, pattern)
    items = pattern if isinstance(pattern, list) else [pattern]
    words = (word for item in items if item is not None for word in words_of(variable, text_of(variable, item)))
    return [term for word in words for term in _split_at_colons(word) if term]


def _split_at_colons(word: str) -> list[str]:
    """Ansible would also split at the commas between brackets."""
    return _COLON_OUTSIDE_BRACKETS.split(word) if "," in word else list(split_host_pattern(word))
