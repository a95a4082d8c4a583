"""Everything that is settled before a node is touched."""

import os
import secrets
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from ansible import constants, context

from ..module_utils.snapshot import Json
from . import variables
from .errors import UsageError
from .host_patterns import HostPatterns, terms_of
from .policy import needed_subsets, read_policy, selected_checks


def prepare_run(playbook: str, task_vars: Mapping[str, Any], template: Callable[[Any], Any], own_play: bool) -> Json:
    """`own_play` means that the role is used in someone else's play, whose hosts are then the ones to audit."""
    patterns = HostPatterns(task_vars["groups"])
    inventory = [str(name) for name in task_vars["groups"]["all"]]
    for name in _medic_names(task_vars):
        variables.refuse_unknown(name)
    source = variables.read("medic_source", template(task_vars.get("medic_source")))
    source = source.lower() if source.lower() in ("nodes", "collector") else "saved"
    if source == "saved":
        hosts = []
    elif own_play:
        hosts = [str(name) for name in task_vars["ansible_play_hosts_all"]]
    else:
        hosts = _target_hosts(
            patterns, variables.read("medic_hosts", template(task_vars.get("medic_hosts"))), task_vars
        )
    given = _given_values(task_vars, template, hosts or [task_vars["inventory_hostname"]])
    settings = {
        name.removeprefix(variables.PREFIX): variables.read(name, given.get(name)) for name in variables.declared()
    }
    settings["report_dir"] = _report_folder(settings["report_dir"])
    read_policy(settings)
    return {
        "run_id": f"{time.strftime('%Y%m%dT%H%M%SZ', time.gmtime())}-{secrets.token_hex(3)}",
        "started_at": time.time(),
        "playbook": playbook,
        "source": source,
        "settings": settings,
        "subsets": needed_subsets(selected_checks(settings, playbook)),
        "hosts": hosts,
        "inventory": inventory,
        "partial": bool(hosts) and not set(inventory) <= set(hosts),
        "maintenance": patterns.resolve("medic_maintenance", settings["maintenance"]),
        "inventory_arguments": _inventory_arguments(),
    }


def _target_hosts(patterns: HostPatterns, pattern: Any, task_vars: Mapping[str, Any]) -> list[str]:
    hosts = patterns.resolve("medic_hosts", pattern)
    limit = task_vars.get("ansible_limit")
    if limit:
        patterns.resolve("--limit", [term for term in terms_of(limit) if not term.startswith("@")])
        allowed = set(task_vars["ansible_play_hosts_all"])
        hosts = [host for host in hosts if host in allowed]
    if not hosts and not task_vars["groups"]["all"]:
        raise UsageError("The inventory has no hosts. List yours in inventory/hosts.ini, or name a file with -i.")
    if not hosts:
        raise UsageError(f"medic_hosts '{pattern}' selects no host" + (f" within --limit {limit}." if limit else "."))
    return hosts


def _given_values(task_vars: Mapping[str, Any], template: Callable[[Any], Any], hosts: list[str]) -> dict[str, Any]:
    """The play's values, over those that the inventory gives to all the audited hosts."""
    hostvars = task_vars["hostvars"]
    own = hostvars.raw_get(task_vars["inventory_hostname"])
    of_play = {name for name in _medic_names(task_vars) if task_vars[name] != own.get(name)}
    first: dict[str, Any] | None = None
    for host in hosts:
        raw = hostvars.raw_get(host)
        for name in _medic_names(raw):
            variables.refuse_unknown(name, f" (set for {host})")
        shared = {name: raw[name] for name in _medic_names(raw) if name not in (*variables.PER_HOST, *of_play)}
        first = shared if first is None else first
        for name in sorted(name for name in {*first, *shared} if first.get(name) != shared.get(name)):
            raise UsageError(
                f"{name} applies to the whole run, but differs between {hosts[0]} and {host}. Set it for all hosts."
            )
    return {
        **{name: hostvars[hosts[0]][name] for name in first or {}},
        **{name: template(task_vars[name]) for name in of_play},
    }


def _medic_names(values: Mapping[str, Any]) -> list[str]:
    return [str(name) for name in values if str(name).lower().startswith(variables.PREFIX)]


def _report_folder(given: str) -> str:
    """Relative to the working directory, since the playbook may lie inside an installed collection."""
    folder = Path(given).expanduser().absolute()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(f"medic_report_dir: {folder} cannot be made: {error.strerror}.") from None
    if not os.access(folder, os.W_OK | os.X_OK):
        raise UsageError(f"medic_report_dir: {folder} cannot be written to.")
    return str(folder)


def _inventory_arguments() -> list[str]:
    """What a printed command needs to reach the same hosts."""
    sources = [str(source) for source in context.CLIARGS.get("inventory") or ()]
    return [] if sources == list(constants.DEFAULT_HOST_LIST) else [word for each in sources for word in ("-i", each)]
