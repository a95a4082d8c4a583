"""The two tables of report.html. In a large pool, hosts whose rows are alike share one."""

import itertools
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from ...module_utils.model.snapshot import Json
from ..findings.unknowns import EVERY_HOST, unknown_hosts
from .text import name_hosts, natural

MAX_UNFOLDED_HOSTS = 16
MAX_COLLECTORS = 12
# Worst first. A cell shows the worst that applies.
STATES = ("critical", "warning", "unknown", "symptom", "waived", "info", "ok", "none")
_RANK = {state: rank for rank, state in enumerate(STATES)}


class Row(NamedTuple):
    label: str
    names: list[str]
    cells: tuple[str, ...]


class Grid(NamedTuple):
    columns: list[str]
    rows: list[Row]
    columns_left_out: int = 0


def family_map(report: Json) -> Grid:
    """A cell is one of `STATES`."""
    worst: dict[tuple[str, str], str] = {}
    for check, hosts in unknown_hosts(report).items():
        worst.update(dict.fromkeys(itertools.product(hosts, [check.partition(".")[0]]), "unknown"))
    for finding in report["findings"]:
        place, state = (finding["host"], finding["check"].partition(".")[0]), _state(finding)
        worst[place] = min(worst.get(place, state), state, key=_RANK.__getitem__)
    families = sorted({check.partition(".")[0] for check in report["checks"]} | {family for _, family in worst})
    quiet = {"audited": "ok", "unreachable": "unknown", "no_htcondor": "none"}
    # Machines that only the collector knows were not visited, so nothing is claimed for their other cells.
    defaults = {host: "none" for host, _ in worst if host}
    defaults.update((host["name"], quiet[host["status"]]) for host in report["hosts"])
    rows = {
        host: tuple(
            worst.get((host, family)) or (default == "ok" and worst.get((EVERY_HOST, family))) or default
            for family in families
        )
        for host, default in defaults.items()
    }
    return Grid(families, _fold(rows, lambda cells: min(_RANK[cell] for cell in cells)))


def reachability(report: Json) -> Grid:
    """A cell is "ok", the kind of failure, or "none" for a collector that the host does not use."""
    links = {
        host["name"]: {link["name"]: (link["failure"] or {}).get("kind", "ok") for link in host["collectors"]}
        for host in report["hosts"]
        if host.get("collectors")
    }
    users = Counter(name for own in links.values() for name in own)
    failing = {name for own in links.values() for name, cell in own.items() if cell != "ok"}
    columns = sorted(sorted(users, key=lambda name: (name not in failing, -users[name], name))[:MAX_COLLECTORS])
    rows = {host: tuple(own.get(name, "none") for name in columns) for host, own in links.items()}
    for host in report["hosts"] if columns else ():
        if host["name"] not in rows and host["status"] != "no_htcondor":
            rows[host["name"]] = ("unknown",) * len(columns)
    folded = _fold(rows, lambda cells: -sum(cell not in ("ok", "none", "unknown") for cell in cells))
    return Grid(columns, folded, len(users) - len(columns))


def _state(finding: Json) -> str:
    return "waived" if finding["waived"] else "symptom" if finding["explained_by"] else str(finding["severity"])


def _fold(rows: dict[str, tuple[str, ...]], rank: Callable[[tuple[str, ...]], int]) -> list[Row]:
    groups: dict[object, list[str]] = {}
    for host in sorted(rows, key=natural):
        groups.setdefault(rows[host] if len(rows) > MAX_UNFOLDED_HOSTS else host, []).append(host)
    folded = (Row(name_hosts(names), names, rows[names[0]]) for names in groups.values())
    return sorted(folded, key=lambda row: (rank(row.cells), -len(row.names)))
