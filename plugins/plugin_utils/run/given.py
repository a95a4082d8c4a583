"""Finding the run's `medic_*` values among Ansible's variables."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from ansible.errors import AnsibleError

from . import variables
from .errors import UsageError

_ONE_VARIABLE = re.compile(r"\s*\{\{\s*([A-Za-z_]\w*)\s*\}\}\s*")
_MAX_REFERENCES = 10


class Given:
    """The variables of the task that begins a run."""

    def __init__(self, task_vars: Mapping[str, Any], template: Callable[[Any], Any]) -> None:
        self._task_vars = task_vars
        self._template = template
        # The settings that come from the play, or from other variables, once `settings` has read them.
        self.derived: set[str] = set()
        # Ansible works a host's variables out anew each time, which is slow in a large inventory.
        self._per_host: dict[str, dict[str, Any]] = {}
        for name in _medic_names(task_vars):
            variables.refuse_unknown(name)

    def setting(self, name: str) -> Any:
        """The value for the task's own host."""
        return variables.read(name, self._evaluate(name, self._task_vars.get(name), None))

    def settings(self, hosts: list[str]) -> dict[str, Any]:
        """Every setting, without its prefix: the play's values, over those that all of `hosts` share."""
        own = self._task_vars["hostvars"].raw_get(self._task_vars["inventory_hostname"])
        of_play = {name for name in _medic_names(self._task_vars) if self._task_vars[name] != own.get(name)}
        shared = self._shared(hosts, of_play)
        values = {
            name: self._evaluate(name, raw, None if raw == own.get(name) else hosts[0]) for name, raw in shared.items()
        }
        self.derived = of_play | {name for name, raw in shared.items() if "{{" in str(raw)}
        values.update({name: self._evaluate(name, self._task_vars[name], None) for name in of_play})
        return {
            name.removeprefix(variables.PREFIX): variables.read(name, values.get(name)) for name in variables.declared()
        }

    def by_hosts(self, name: str, hosts: list[str]) -> list[tuple[Any, list[str] | None]]:
        """Each value of one of `variables.PER_HOST`, with the hosts that have it, or None if all of them do."""
        groups: dict[str, list[str]] = {}
        for host, raw in self._raw_values(name, hosts):
            groups.setdefault(repr(raw), []).append(host)
        found: list[tuple[Any, list[str] | None]] = []
        for text, alike in groups.items():
            # A template may give each host a value of its own.
            for owners in [[host] for host in alike] if "{{" in text else [alike] if text != "None" else []:
                value = variables.read(name, self._evaluate(name, None, owners[0]))
                found.append((value, None if len(owners) == len(hosts) else owners))
        return found

    def _raw_values(self, name: str, hosts: list[str]) -> Iterator[tuple[str, Any]]:
        """Of the hosts that `settings` did not read, since they are not visited, one stands for all in its groups."""
        memberships: dict[str, list[str]] = {host: [] for host in hosts if host not in self._per_host}
        for group, members in self._task_vars["groups"].items() if memberships else ():
            for host in filter(memberships.__contains__, members):
                memberships[host].append(group)
        by_groups: dict[tuple[str, ...], Any] = {}
        for host in hosts:
            if host in self._per_host:
                yield host, self._per_host[host][name]
                continue
            groups = tuple(memberships[host])
            if groups not in by_groups:
                by_groups[groups] = self._task_vars["hostvars"].raw_get(host).get(name)
            yield host, by_groups[groups]

    def _shared(self, hosts: list[str], overridden: set[str]) -> dict[str, Any]:
        first: dict[str, Any] | None = None
        for host in hosts:
            raw = self._task_vars["hostvars"].raw_get(host)
            self._per_host[host] = {name: raw.get(name) for name in variables.PER_HOST}
            shared = {}
            for name in set(_medic_names(raw)) - overridden:
                variables.refuse_unknown(name, f" (set for {host})")
                if name not in variables.PER_HOST:
                    shared[name] = raw[name]
                elif "{{" not in str(raw[name]):
                    variables.read(name, raw[name])
            first = shared if first is None else first
            differing = [name for name in {*first, *shared} if first.get(name) != shared.get(name)]
            if differing:
                raise UsageError(
                    f"{min(differing)} applies to the whole run, but differs between {hosts[0]} and {host}. "
                    "Set it for all hosts."
                )
        return first or {}

    def _evaluate(self, name: str, raw: Any, other_host: str | None) -> Any:
        if name in variables.DOCUMENTS:
            # Ansible would also evaluate whatever looks like Jinja inside the variable that is referred to.
            raw = self._follow_references(raw)
            if variables.is_inline(raw):
                return raw
        try:
            return self._task_vars["hostvars"][other_host][name] if other_host else self._template(raw)
        except AnsibleError as error:
            raise UsageError(f"{name} could not be evaluated: {error}") from None

    def _follow_references(self, raw: Any) -> Any:
        for _ in range(_MAX_REFERENCES):
            reference = _ONE_VARIABLE.fullmatch(raw) if isinstance(raw, str) else None
            if not reference or reference[1] not in self._task_vars:
                break
            raw = self._task_vars[reference[1]]
        return raw


def _medic_names(values: Mapping[str, Any]) -> list[str]:
    return [str(name) for name in values if str(name).lower().startswith(variables.PREFIX)]
