"""The baseline in Ansible's fact cache, which is all that AWX keeps from one job to the next.

Each host holds its own findings, so limits do not disturb each other, and a quiet night writes nothing.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ansible import constants

from ...module_utils.model.snapshot import Json
from ..reports.artifacts import inert
from ..run.dates import timestamp
from ..run.writing import write_atomically
from . import hardware
from .baseline import SCHEMA_VERSION, brief, is_finding, remembered_findings
from .blindness import grouped, ungrouped

FACT, FACT_OF_SLICES = "htcondor_medic_findings", "htcondor_medic_sliced_findings"
NOTHING_HELD = (
    "No host's facts hold an earlier run, so every finding is new. If this is not the first run, the facts are not "
    "kept: turn on fact storage in the AWX template, or fact_caching in ansible.cfg."
)


def fact_of(run: Json) -> str:
    """Slices see less than a whole audit does, so each would take the other's findings for resolved or new."""
    return FACT_OF_SLICES if run["playbook"] == "merge" or run["settings"]["sliced"] else FACT


def read_facts(hostvars: Any, inventory: list[str], now: float, name: str = FACT, under_awx: bool = False) -> Json:
    """A baseline. Facts that this release cannot read count as absent, and are written anew."""
    held: dict[str, list[Json]] = {}
    judged: dict[str, list[Json]] = {}
    figures = {}
    for host in inventory:
        fact = _stored_by_awx(host).get(name) if under_awx else None
        fact = fact or hostvars.raw_get(host).get("ansible_facts", {}).get(name)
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


def changed_facts(
    report: Json, baseline: Json, inventory: list[str], first_host: str, name: str = FACT
) -> dict[str, Json]:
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
            name: {
                "schema_version": SCHEMA_VERSION,
                "findings": inert(entries),
                "judged": inert(kept.get(host, [])),
                **({"hardware": figures[host]} if host in figures else {}),
            }
        }
        for host, entries in wanted.items()
        if _states(entries) != baseline["held"].get(host, []) or host in judged or figures.get(host) != before.get(host)
    }


def store_for_awx(host: str, facts: Json) -> None:
    """From 2.19 on, ansible-core keeps its facts in other files, which AWX neither fills nor reads."""
    if path := _file_of_awx(host):
        write_atomically(path, json.dumps({**_stored_by_awx(host), **facts}))


def _stored_by_awx(host: str) -> Json:
    path = _file_of_awx(host)
    return dict(json.loads(path.read_bytes())) if path and path.is_file() else {}


def _file_of_awx(host: str) -> Path | None:
    folder = constants.CACHE_PLUGIN_CONNECTION
    return Path(folder, host) if folder and "/" not in host else None


def _states(entries: list[Json]) -> list[str]:
    """Without the summary, whose figures change every night."""
    fields = ("id", "severity", "waived", "first_seen", "unconfirmed_since", "lapsed", "whole_view", "thresholds")
    return sorted(json.dumps([entry.get(field) for field in fields], sort_keys=True) for entry in entries)
