"""The baseline in Ansible's fact cache, which is all that AWX keeps from one job to the next.

Each host holds its own findings, so slices and limits do not disturb each other, and a quiet night writes nothing.
"""

from collections.abc import Mapping
from typing import Any

from ..module_utils.snapshot import Json
from .artifacts import inert
from .baseline import SCHEMA_VERSION, brief, is_finding
from .dates import timestamp

FACT = "htcondor_medic_findings"


def is_chosen(baseline: Any) -> bool:
    return isinstance(baseline, str) and baseline.lower() == "facts"


def read_facts(hostvars: Any, inventory: list[str], now: float) -> Json:
    """A baseline. Facts that this release cannot read count as absent, and are written anew."""
    held: dict[str, list[Json]] = {}
    for host in inventory:
        fact = hostvars.raw_get(host).get("ansible_facts", {}).get(FACT)
        if isinstance(fact, Mapping) and fact.get("schema_version") == SCHEMA_VERSION:
            held[host] = [brief(entry, timestamp(now)) for entry in fact.get("findings") or [] if is_finding(entry)]
    return {
        "run_id": None,
        "findings": [entry for entries in held.values() for entry in entries],
        "held": {host: _states(entries) for host, entries in held.items()},
    }


def changed_facts(report: Json, baseline: Json, inventory: list[str]) -> dict[str, Json]:
    """The facts to set, by host. The inventory's first host also holds the findings about machines outside it."""
    wanted: dict[str, list[Json]] = {host: [] for host in inventory}
    for finding in (*report["findings"], *report["unconfirmed"]) if inventory else ():
        holder = finding["host"] if finding["host"] in wanted else inventory[0]
        wanted[holder].append(brief(finding, report["started_at"]))
    return {
        host: {FACT: {"schema_version": SCHEMA_VERSION, "findings": inert(entries)}}
        for host, entries in wanted.items()
        if _states(entries) != baseline["held"].get(host, [])
    }


def _states(entries: list[Json]) -> list[str]:
    """Without the summary, whose figures change every night."""
    fields = ("id", "severity", "waived", "first_seen", "unconfirmed_since")
    return sorted(" ".join(str(entry.get(field)) for field in fields) for entry in entries)
