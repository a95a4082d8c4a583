"""Everything that is settled before a node is touched."""

import os
import secrets
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from ...module_utils.model.snapshot import Json
from ..findings.waivers import read_waivers, with_hosts_resolved
from . import awx
from .errors import UsageError, nearest
from .given import Given
from .host_patterns import HostPatterns, terms_of
from .invocation import describe_invocation
from .policy import needed_subsets, read_policy, selected_checks
from .site_check_hosts import placed
from .site_check_ids import refuse_misspelt_waivers
from .site_checks import MARGIN_SECONDS, VARIABLE, refuse_long_deadlines
from .window import read_since

_LIVE_SOURCES = ("nodes", "collector")
# The inventory plugin makes these.
_GROUPS_WITHOUT_SSH = ("htcondor_offline", "htcondor_windows")


def prepare_run(playbook: str, task_vars: Json, template: Callable[[Any], Any], own_play: bool) -> Json:
    """`own_play` means that the role is used in someone else's play, whose hosts are then the ones to audit."""
    judges_the_pool = own_play and playbook != "maintain"
    if judges_the_pool and len(task_vars["ansible_play_batch"]) < len(task_vars["ansible_play_hosts"]):
        raise UsageError(
            f"The role medic.htcondor.{playbook} judges a pool as a whole, and serial shows it only some of the hosts. "
            "Give it a play of its own, without serial."
        )
    given = Given(task_vars, template)
    patterns = HostPatterns(task_vars["groups"])
    inventory = [str(name) for name in task_vars["groups"]["all"]]
    source = _kind_of_source(given.setting("medic_source"))
    if source == "saved" and (playbook != "audit" or own_play):
        raise UsageError(
            "medic_source: only audit.yml reads a bundle or saved logs. This run needs the pool as it is now."
        )
    # The inventory of a slice lacks most of the hosts that a pattern may rightly name.
    sliced = given.setting("medic_sliced") and playbook != "merge"
    if source == "saved" or (playbook == "merge" and not inventory):
        hosts = []
    elif own_play:
        hosts = [str(name) for name in task_vars["ansible_play_hosts_all"]]
    else:
        hosts = _target_hosts(patterns, given.setting("medic_hosts"), task_vars, strict=not sliced)
    # Findings about a machine that is not visited go with its central manager, as if it were not in the inventory.
    passed_over = _without_ssh(task_vars["groups"], asked_for=[]) - set(hosts)
    inventory = [name for name in inventory if name not in passed_over]
    # Reading every host's variables is slow, and pointless where the hosts are not visited, or only a few.
    visited = hosts if source == "nodes" and playbook not in ("merge", "why") else hosts[:1]
    settings = given.settings(visited or [task_vars["inventory_hostname"]])
    if not settings["timeout"]:
        raise UsageError("medic_timeout must be at least 1 second.")
    read_policy(settings)
    set_by_play = [(settings["site_checks"], None)] if settings["site_checks"] else []
    site_checks = set_by_play or given.by_hosts(VARIABLE, hosts or [task_vars["inventory_hostname"]])
    settings["site_checks"] = placed(site_checks, patterns, strict=bool(hosts) and not sliced) or None
    longest = settings["timeout"] - MARGIN_SECONDS
    refuse_long_deadlines(settings["site_checks"] or [], longest, f"medic_timeout leaves it only {longest} s")
    waivers = with_hosts_resolved(read_waivers(settings["waivers"]), task_vars["groups"])
    refuse_misspelt_waivers(waivers, settings, playbook)
    run = {
        "run_id": f"{time.strftime('%Y%m%dT%H%M%SZ', time.gmtime())}-{secrets.token_hex(3)}",
        "started_at": time.time(),
        "since": read_since(settings["since"], time.time()),
        "playbook": playbook,
        "source": source,
        "settings": settings,
        "subsets": needed_subsets(selected_checks(settings, playbook)),
        "hosts": hosts,
        "inventory": inventory,
        "partial": bool(hosts) and (sliced or not set(inventory) <= set(hosts)),
        "maintenance": _in_maintenance(patterns, settings["maintenance"], task_vars, not sliced and bool(inventory)),
        "inventory_sources": [str(source) for source in task_vars.get("ansible_inventory_sources") or ()],
        **describe_invocation(settings, given, task_vars),
    }
    settings["waivers"] = waivers or None
    settings["report_dir"] = _report_folder(settings["report_dir"])
    run.update(awx.describe_job(task_vars, settings["report_dir"]))
    if playbook == "bundle":
        awx.refuse_to_lose(run, "the bundle")
    if playbook in ("remediate", "agent") and settings["config_mode"] == "export":
        awx.refuse_to_lose(run, "the exported settings")
    return run


def _kind_of_source(source: str) -> str:
    if source.lower() in _LIVE_SOURCES:
        return source.lower()
    if not os.path.exists(os.path.expanduser(source)):
        hint = "" if os.sep in source or "." in source else nearest(source.lower(), _LIVE_SOURCES)
        raise UsageError(
            f"medic_source: '{source}' is not nodes or collector, and no such file or folder exists. {hint}"
        )
    return "saved"


def _target_hosts(patterns: HostPatterns, pattern: Any, task_vars: Json, strict: bool) -> list[str]:
    hosts = patterns.resolve("medic_hosts", pattern, strict)
    limit = task_vars.get("ansible_limit")
    if limit:
        known = set(task_vars["groups"]["all"])
        if "@" not in limit:
            patterns.refuse_misread_limit(
                limit, [name for name in task_vars["ansible_play_hosts_all"] if name in known]
            )
        patterns.resolve("--limit", [term for term in terms_of(limit) if not term.startswith("@")], strict)
        allowed = set(task_vars["ansible_play_hosts_all"])
        hosts = [host for host in hosts if host in allowed]
    passed_over = _without_ssh(task_vars["groups"], asked_for=terms_of(pattern) + terms_of(limit))
    if hosts and passed_over.issuperset(hosts):
        raise UsageError(f"The chosen hosts are all in {' or '.join(_GROUPS_WITHOUT_SSH)}. Name one to try it anyway.")
    hosts = [host for host in hosts if host not in passed_over]
    if not hosts and not task_vars["groups"]["all"]:
        raise UsageError("The inventory has no hosts. List yours in inventory/hosts.ini, or name a file with -i.")
    if not hosts:
        raise UsageError(f"medic_hosts '{pattern}' selects no host" + (f" within --limit {limit}." if limit else "."))
    return hosts


def _in_maintenance(patterns: HostPatterns, pattern: Any, task_vars: Json, strict: bool) -> list[str]:
    try:
        return patterns.resolve("medic_maintenance", pattern, strict)
    except UsageError as error:
        # AWX does not tell a job that it is a slice.
        hint = " If this job is a slice, set medic_sliced." if awx.is_awx_job(task_vars) else ""
        raise UsageError(f"{error}{hint}") from None


def _without_ssh(groups: Mapping[str, list[str]], asked_for: list[str]) -> set[str]:
    """Nobody should wait for a machine that is offline or runs Windows, unless they name it or its group."""
    named = {term.lstrip("&") for term in asked_for}
    return {str(host) for group in _GROUPS_WITHOUT_SSH if group not in named for host in groups.get(group, [])} - named


def _report_folder(given: str) -> str:
    """Relative to the working directory, since the playbook may lie inside an installed collection."""
    folder = Path(os.path.expanduser(given)).absolute()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(f"medic_report_dir: {folder} cannot be made: {error.strerror}.") from None
    if not os.access(folder, os.W_OK | os.X_OK):
        raise UsageError(f"medic_report_dir: {folder} cannot be written to.")
    return str(folder)
