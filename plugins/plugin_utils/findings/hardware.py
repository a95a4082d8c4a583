"""The most cores, memory and GPUs that each node has had, carried from one report to the next.

A baseline that only took the latest figures would call a loss resolved on the second night.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from ...module_utils.checks.node.lost_hardware import CHECK_ID, REMEMBERED, SHORT_BEFORE, Figures, hardware_of
from ...module_utils.checks.views import Fleet
from ...module_utils.model.snapshot import Json


def readable(given: Any) -> dict[str, Figures]:
    """A report's `hardware`. An older one has none, and AWX may have made text of the numbers."""
    hosts = given.items() if isinstance(given, Mapping) else ()
    return {
        str(host): {str(name): int(value) for name, value in figures.items() if str(value).isdecimal()}
        for host, figures in hosts
        if isinstance(figures, Mapping)
    }


def for_the_check(baseline: Json | None) -> Json:
    """Additions to Policy.options."""
    if not baseline:
        return {}
    short = {finding["host"] for finding in baseline["findings"] if finding["check"] == CHECK_ID}
    return {REMEMBERED: baseline.get("hardware", {}), SHORT_BEFORE: short}


def remembered_after(report: Json, baseline: Json | None, fleet: Fleet, inventory: Iterable[str]) -> dict[str, Figures]:
    audited = {host["name"] for host in report["hosts"]}
    known = audited.union(inventory)
    most = {host: figures for host, figures in readable((baseline or {}).get("hardware")).items() if host in known}
    for member, now in (pair for pool in fleet.pools for pair in hardware_of(pool)):
        if now and member.host.name in audited:
            kept = most.setdefault(member.host.name, {})
            kept.update({name: max(value, kept.get(name, 0)) for name, value in now.items()})
    for finding in report["findings"]:
        if finding["check"] == CHECK_ID and finding["waived"]:
            most[finding["host"]].update(finding["evidence"]["now"])
    return dict(sorted(most.items()))


def merged(parts: list[Json], baseline: Json | None) -> dict[str, Figures]:
    """A part speaks for the hosts that it audited, and only repeats its baseline for the others."""
    most = readable((baseline or {}).get("hardware"))
    for part in parts:
        audited = {host["name"] for host in part["hosts"] if host["status"] == "audited"}
        own = readable(part.get("hardware")).items()
        most.update({host: figures for host, figures in own if host in audited or host not in most})
    return dict(sorted(most.items()))
