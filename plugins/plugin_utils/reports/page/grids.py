"""The two tables of hosts. In a large pool, hosts whose rows are alike share one."""

import itertools
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from ....module_utils.checks.catalogue import all_checks
from ....module_utils.model.snapshot import Json
from ....module_utils.model.wording import count, size
from ...findings.unknowns import EVERY_HOST, unknown_hosts
from ..entries import hosts_sharing
from ..text import fold_every_host, name_hosts, natural, printable

MAX_UNFOLDED_HOSTS = 16
MAX_COLLECTORS = 12
# Worst first. A cell shows the worst that applies.
STATES = ("critical", "warning", "unknown", "symptom", "waived", "info", "ok", "unseen", "none")
_RANK = {state: rank for rank, state in enumerate(STATES)}
_ROLES = {"COLLECTOR": "central manager", "SCHEDD": "access point", "STARTD": "execute point", "JOB_ROUTER": "router"}
# These checks judge a pool, and each is about its queues.
_OF_ACCESS_POINTS = ("job", "schedd")


class About(NamedTuple):
    roles: str = ""
    version: str = ""
    capacity: str = ""


class Row(NamedTuple):
    label: str
    names: list[str]
    cells: tuple[str, ...]
    about: About

    @property
    def query(self) -> str:
        """What selects its hosts in the filter."""
        return printable(",".join(fold_every_host(self.names)))


class Grid(NamedTuple):
    columns: list[str]
    rows: list[Row]
    columns_left_out: int = 0


def family_of(check: str) -> str:
    return check.partition(".")[0]


def family_map(report: Json) -> Grid:
    """A cell is one of `STATES`."""
    worst: dict[tuple[str, str], str] = {}
    for check, names in unknown_hosts(report).items():
        worst.update(dict.fromkeys(itertools.product(names, [family_of(check)]), "unknown"))
    for finding in report["findings"]:
        state = _state(finding)
        for place in itertools.product(hosts_sharing(finding), [family_of(finding["check"])]):
            worst[place] = min(worst.get(place, state), state, key=_RANK.__getitem__)
    # Outside smoke.yml and maintain.yml that check has nothing to judge.
    checked = {family_of(check) for check in report["checks"]} - (set() if report.get("tests") else {"smoke"})
    families = sorted(checked | {family for host, family in worst if host or family != "smoke"})
    # Of a machine that only the collector knows, nothing is claimed beyond its findings.
    hosts = {name: {"name": name, "status": "unvisited"} for name, _ in worst if name}
    hosts.update((host["name"], host) for host in report["hosts"])
    quiet = _QuietCells(report, families, {family for host, family in worst if host == EVERY_HOST})
    rows = {
        name: tuple(worst.get((name, family), usual) for family, usual in zip(families, quiet.of(host), strict=True))
        for name, host in hosts.items()
    }
    about = {name: _about(host, report.get("hardware", {}).get(name, {})) for name, host in hosts.items()}
    return Grid(families, _fold(rows, lambda cells: min((_RANK[cell] for cell in cells), default=0), about))


class _QuietCells:
    """What a host's cells show where nothing was reported of it."""

    def __init__(self, report: Json, families: list[str], unknown_everywhere: set[str]) -> None:
        self._families, self._unknown_everywhere = families, unknown_everywhere
        self._tested = {test["host"] for test in report.get("tests", []) if test["result"] == "passed"}
        self._daemons: dict[str, set[str]] = {family: {"SCHEDD"} for family in _OF_ACCESS_POINTS}
        for check in filter(None, map(all_checks().get, report["checks"])):
            if family_of(check.id) not in _OF_ACCESS_POINTS:
                self._daemons.setdefault(family_of(check.id), set()).update(rule.daemon for rule in check.rules)

    def of(self, host: Json) -> list[str]:
        daemons = _daemons_of(host)
        return [self._cell(host, daemons, family) for family in self._families]

    def _cell(self, host: Json, daemons: set[str], family: str) -> str:
        if host["status"] == "unreachable":
            return "unknown"
        if family in self._unknown_everywhere and not daemons:
            return "unknown"
        if host["status"] != "audited":
            return "none" if host["status"] == "no_htcondor" else "unseen"
        if family in ("site", "smoke"):
            applies = bool(host.get("site_checks")) if family == "site" else host["name"] in self._tested
        else:
            needed = self._daemons.get(family, {""})
            applies = "" in needed or bool(needed & daemons)
            if not applies and not daemons:
                return "unseen"
        return "none" if not applies else "unknown" if family in self._unknown_everywhere else "ok"


def _daemons_of(host: Json) -> set[str]:
    """A second daemon, such as SCHEDD2, counts as one of its kind."""
    listed = {daemon for instance in host.get("instances", []) for daemon in instance["daemons"]}
    return listed | {kind for kind in _ROLES for daemon in listed if kind in daemon}


def _about(host: Json, hardware: Json) -> About:
    instances, daemons = host.get("instances", []), _daemons_of(host)
    roles = [role for daemon, role in _ROLES.items() if daemon in daemons]
    if any(instance["name"] == "ce" for instance in instances):
        own = _daemons_of({"instances": [instance for instance in instances if instance["name"] != "ce"]})
        roles = ["CE", *(role for daemon, role in _ROLES.items() if daemon in own)]
    states = {"unreachable": "not reached", "no_htcondor": "no HTCondor", "unvisited": "not visited"}
    otherwise = "left to its agent" if host.get("agent") else states.get(host["status"], "")
    cores, memory, gpus = (hardware.get(f"offered_{name}") for name in ("cores", "memory_mb", "gpus"))
    capacity = [cores and count(cores, "core"), memory and size(memory * 2**20), gpus and count(gpus, "GPU")]
    versions = sorted({instance["version"] for instance in instances} - {""})
    return About(", ".join(roles) or otherwise, ", ".join(versions), ", ".join(filter(None, capacity)))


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
    folded = _fold(rows, lambda cells: -sum(cell not in ("ok", "none", "unknown") for cell in cells), {})
    return Grid(columns, folded, len(users) - len(columns))


def _state(finding: Json) -> str:
    return "waived" if finding["waived"] else "symptom" if finding["explained_by"] else str(finding["severity"])


def _fold(
    rows: dict[str, tuple[str, ...]], rank: Callable[[tuple[str, ...]], int], about: dict[str, About]
) -> list[Row]:
    groups: dict[object, list[str]] = {}
    for host in sorted(rows, key=natural):
        groups.setdefault((rows[host], about.get(host)) if len(rows) > MAX_UNFOLDED_HOSTS else host, []).append(host)
    folded = (Row(name_hosts(names), names, rows[names[0]], about.get(names[0], About())) for names in groups.values())
    return sorted(folded, key=lambda row: (rank(row.cells), -len(row.names)))
