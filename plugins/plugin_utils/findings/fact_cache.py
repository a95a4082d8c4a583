"""The baseline in Ansible's fact cache, which is all that AWX keeps from one job to the next.

Each host holds its own findings, so slices and limits do not disturb each other, and a quiet night writes nothing.
"""

import json
from collections.abc import Mapping
from typing import Any

from ...module_utils.model.snapshot import Json
from ..reports.artifacts import inert
from ..run.dates import timestamp
from . import hardware
from .baseline import SCHEMA_VERSION, brief, is_finding, remembered_findings
from .blindness import grouped, ungrouped

FACT = "htcondor_medic_findings"


def read_facts(hostvars: Any, inventory: list[str], now: float) -> Json:
    """A baseline. Facts that this release cannot read count as absent, and are written anew."""
    held: dict[str, list[Json]] = {}
    judged: dict[str, list[Json]] = {}
    figures = {}
    for host in inventory:
        fact = hostvars.raw_get(host).get("ansible_facts", {}).get(FACT)
        if isinstance(fact, Mapping) and fact.get("schema_version") == SCHEMA_VERSION:
            held[host] = [brief(entry, timestamp(now)) for entry in fact.get("findings") or [] if is_finding(entry)]
            judged[host] = json.loads(json.dumps(fact.get("judged") or []))
            figures[host] = fact.get("hardware")
    return {
        "run_id": None,
        "findings": [entry for entries in held.values() for entry in entries],
        "judged": grouped(*map(ungrouped, filter(None, judged.values()))),
        "held_judged": judged,
        "hardware": {host: own for host, own in hardware.readable(figures).items() if own},
        "held": {host: _states(entries) for host, entries in held.items()},
    }


def changed_facts(report: Json, baseline: Json, inventory: list[str], first_host: str) -> dict[str, Json]:
    """The facts to set, by host.

    The inventory's first host also holds the findings about machines outside it, and the run's what was judged.
    """
    wanted: dict[str, list[Json]] = {host: [] for host in inventory}
    for entry in remembered_findings(report, report["started_at"]) if inventory else ():
        wanted[entry["host"] if entry["host"] in wanted else inventory[0]].append(entry)
    judged = {first_host: report["judged"]} if report["judged"] != baseline["judged"] else {}
    kept = {**baseline["held_judged"], **judged}
    before = baseline.get("hardware", {})
    figures = {**before, **report.get("hardware", {})}
    return {
        host: {
            FACT: {
                "schema_version": SCHEMA_VERSION,
                "findings": inert(entries),
                "judged": inert(kept.get(host, [])),
                **({"hardware": figures[host]} if host in figures else {}),
            }
        }
        for host, entries in wanted.items()
        if _states(entries) != baseline["held"].get(host, []) or host in judged or figures.get(host) != before.get(host)
    }


def _states(entries: list[Json]) -> list[str]:
    """Without the summary, whose figures change every night."""
    fields = ("id", "severity", "waived", "first_seen", "unconfirmed_since", "lapsed", "whole_view", "thresholds")
    return sorted(json.dumps([entry.get(field) for field in fields], sort_keys=True) for entry in entries)
