"""Which of the site's checks are for which hosts, and what of them each host is told."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, cast

from ...module_utils.model.findings import CRITICAL, SEVERITIES
from ...module_utils.model.site_checks import DEFAULT_SECONDS, MAX_ENTRIES, NAME, SiteCheck, can_be_run, check_id
from .errors import UsageError
from .host_patterns import HostPatterns, terms_of
from .site_checks import MARGIN_SECONDS, VARIABLE, read_entries


def placed(values: Iterable[tuple[Any, list[str] | None]], patterns: HostPatterns, strict: bool) -> list[SiteCheck]:
    """Each value comes with the hosts that have it, where the variable differs between them."""
    entries: dict[str, SiteCheck] = {}
    for value, owners in values:
        for entry, pattern in read_entries(value):
            label = f"{VARIABLE}: {entry['name']}"
            hosts = _hosts_of(f"{label}: hosts", pattern, patterns, strict) if pattern else owners
            if hosts is not None:
                entry["hosts"] = sorted(set(hosts).intersection(owners or hosts))
            entry["execute_only"] = pattern is None
            earlier = entries.setdefault(entry["name"], entry)
            if without_hosts(earlier) != without_hosts(entry):
                raise UsageError(f"{label} is not the same check on all hosts. Give each form a name of its own.")
            if earlier is not entry:
                earlier["hosts"] = sorted({*earlier["hosts"], *entry["hosts"]})
    if len(entries) > MAX_ENTRIES:
        raise UsageError(f"{VARIABLE} has {len(entries):,} entries, and takes at most {MAX_ENTRIES}.")
    return list(entries.values())


def _hosts_of(label: str, pattern: Any, patterns: HostPatterns, strict: bool) -> list[str]:
    """A mistyped name is an error. A wildcard may rightly match nothing in this pool, which the report notes."""
    names = [term for term in terms_of(pattern, label) if not re.search(r"[*?~]", term)]
    patterns.resolve(label, names, strict)
    return patterns.resolve(label, pattern, strict=False)


def without_hosts(entry: SiteCheck) -> SiteCheck:
    return cast(SiteCheck, {key: value for key, value in entry.items() if key != "hosts"})


def is_for(entry: SiteCheck, host: str) -> bool:
    return "hosts" not in entry or host in entry["hosts"]


def chosen(settings: Mapping[str, Any], check_ids: Iterable[str]) -> list[SiteCheck]:
    """Those that medic_checks and medic_skip leave, ready for a node."""
    wanted, longest = set(check_ids), max(1, settings["timeout"] - MARGIN_SECONDS)
    given: list[SiteCheck] = settings.get("site_checks") or []
    entries = (entry for entry in given if check_id(entry) in wanted and can_be_run(entry))
    return [{**entry, "timeout": entry.get("timeout", min(DEFAULT_SECONDS, longest))} for entry in entries]


def told_to(host: str, entries: Iterable[SiteCheck]) -> list[SiteCheck]:
    """Of a check for other hosts, a host learns only the name."""
    return [without_hosts(entry) if is_for(entry, host) else {"name": entry["name"]} for entry in entries]


def for_no_host(entries: Iterable[SiteCheck]) -> list[str]:
    return [check_id(entry) for entry in entries if entry.get("hosts") == []]


def without_what_they_run(entries: Iterable[SiteCheck]) -> list[SiteCheck]:
    """What it takes to judge their results again, as from a bundle."""
    kept = ("name", "severity", "advice")
    return [cast(SiteCheck, {key: value for key, value in entry.items() if key in kept}) for entry in entries]


def with_names_from_elsewhere(settings: Mapping[str, Any], known: Iterable[Any]) -> dict[str, Any]:
    """A bundle or an agent may have results of checks that this run was not given. Neither is trusted."""
    entries = {entry["name"]: entry for entry in settings.get("site_checks") or []}
    for entry in without_what_they_run(known):
        is_sound = re.fullmatch(NAME, entry["name"]) and entry.get("severity", CRITICAL) in SEVERITIES
        if is_sound and isinstance(entry.get("advice", ""), str) and len(entries) < 2 * MAX_ENTRIES:
            entries.setdefault(entry["name"], entry)
    return {**settings, "site_checks": list(entries.values()) or None}
