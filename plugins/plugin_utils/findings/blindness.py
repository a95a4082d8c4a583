"""What a run should have judged and could not. An audit that has gone blind must not pass for a quiet one."""

from collections.abc import Iterable, Iterator

from ...module_utils.checks.views import Fleet
from ...module_utils.model.sections.config import ConfigSettings
from ...module_utils.model.snapshot import Json
from ...module_utils.model.wording import listing
from ..reports.text import fold_hosts, shorten
from .sight import has_whole_view, may_hide_htcondor, needs_other_hosts
from .unknowns import EVERY_HOST, checks_in, hosts_in
from .waivers import accepted_checks

NOT_REACHED = "it was not reached"
_UNREACHABLE = "node.unreachable"
_MAX_NAMED = 3

ChecksByHost = dict[str, set[str]]


def judged_in(report: Json) -> ChecksByHost:
    """`EVERY_HOST` stands for the pool, and for the machines of it that the run did not visit."""
    keys = {host["name"]: _key(host) for host in report["hosts"] if host["status"] == "audited"}
    if keys and has_whole_view(report):
        keys[EVERY_HOST] = EVERY_HOST
    judged = {key: set(report["checks"]) for key in keys.values()}
    for host, check, _ in _unknowns_by_host_and_check(report):
        if host in keys:
            judged[keys[host]].discard(check)
    return judged


def grouped(*records: ChecksByHost) -> list[Json]:
    """Their union, with the hosts that are alike named together."""
    groups: dict[frozenset[str], list[str]] = {}
    for host in sorted({host for record in records for host in record}):
        groups.setdefault(frozenset().union(*(record.get(host, ()) for record in records)), []).append(host)
    return [{"hosts": hosts, "checks": sorted(checks)} for checks, hosts in groups.items() if checks]


def ungrouped(groups: Iterable[Json]) -> ChecksByHost:
    pairs: ChecksByHost = {}
    for group in groups:
        for host in group["hosts"]:
            pairs.setdefault(host, set()).update(group["checks"])
    return pairs


def blind_spots(report: Json, run: Json, baseline: Json | None, fleet: Fleet | None = None) -> list[Json]:
    """Each has `hosts`, a `reason`, and the `checks` that were judged before; none for a host not judged at all."""
    in_maintenance = {*run["maintenance"], *(host["name"] for host in report["hosts"] if host.get("maintenance"))}
    unjudged = dict(_unjudged_hosts(report, run, fleet))
    lost = [(host, check, why) for host, check, why in _lost_sight(report, baseline) if host not in unjudged]
    accepted = accepted_checks(report["waivers"], {*unjudged, *(host for host, _, _ in lost)}, report["checks"])
    by_reason: dict[tuple[bool, str], tuple[set[str], set[str]]] = {}
    for host, check, reason in [*((host, "", reason) for host, reason in unjudged.items()), *lost]:
        if host not in in_maintenance and (check or _UNREACHABLE) not in accepted.get(host, ()):
            hosts, checks = by_reason.setdefault((bool(check), reason), (set(), set()))
            hosts.add(host)
            checks.update(filter(None, [check]))
    return [
        {"hosts": sorted(hosts), "checks": sorted(checks), "reason": reason}
        for (_, reason), (hosts, checks) in by_reason.items()
    ]


def describe_blindness(spots: list[Json]) -> str:
    unjudged = [host for spot in spots if not spot["checks"] for host in spot["hosts"]]
    sentences = [f"{fold_hosts(unjudged)} could not be judged at all."] if unjudged else []
    for spot in [spot for spot in spots if spot["checks"]][:_MAX_NAMED]:
        hosts = fold_hosts(host or "the pool" for host in spot["hosts"])
        reason = shorten(spot["reason"], 300).rstrip(".")
        sentences.append(f"{listing(spot['checks'], 4)} could be judged on {hosts} before, and now cannot: {reason}.")
    return " ".join([*sentences, "To accept that, use medic_maintenance or a waiver."]) if spots else ""


def _unjudged_hosts(report: Json, run: Json, fleet: Fleet | None) -> Iterator[tuple[str, str]]:
    inventory = set(run["inventory"])
    for host in report["hosts"]:
        # The collector also lists machines that are not the site's to audit, such as glideins.
        is_stranger = "agent" in host and host["name"] not in inventory
        if host["status"] == "unreachable" and not is_stranger:
            yield host["name"], NOT_REACHED
    unreadable = _with_unreadable_config(report)
    # Saved logs never have a configuration.
    for view in fleet.hosts if fleet and not run.get("saved_files") else ():
        reasons = [instance.why_missing(ConfigSettings) for instance in view.instances]
        if reasons and all(reasons) and view.name not in unreadable:
            yield view.name, reasons[0]


def _lost_sight(report: Json, baseline: Json | None) -> Iterator[tuple[str, str, str]]:
    before = ungrouped((baseline or {}).get("judged", []))
    hosts, whole_view = {host["name"]: host for host in report["hosts"]}, has_whole_view(report)
    unreadable = _with_unreadable_config(report)
    for name, check, reason in _unknowns_by_host_and_check(report) if before else ():
        host = hosts.get(name, {})
        # With --limit, or from the collector, some things are unknown by choice.
        by_choice = not whole_view and (not host or needs_other_hosts(check))
        if check in before.get(_key(host) if host else name, ()) and not by_choice and name not in unreadable:
            yield name, check, _without_root(host) if host.get("why_not_root") else reason
    for host in filter(may_hide_htcondor, report["hosts"]):
        for check in before.get(host["name"], set()).intersection(report["checks"]):
            yield host["name"], check, _without_root(host)


def _with_unreadable_config(report: Json) -> set[str]:
    """A fault that is reported, and perhaps accepted, is no silence."""
    return {finding["host"] for finding in report["findings"] if finding["check"] == "config.unreadable"}


def _key(host: Json) -> str:
    """An agent judges less than a visit does, so each is held only to what it judged itself."""
    return f"agent:{host['name']}" if "agent" in host else str(host["name"])


def _without_root(host: Json) -> str:
    return f"it was audited without root, since {host['why_not_root']}"


def _unknowns_by_host_and_check(report: Json) -> Iterator[tuple[str, str, str]]:
    own = {host["name"] for host in report["hosts"]}
    for unknown in report["unknown"]:
        for host in hosts_in(unknown):
            for check in checks_in(unknown, report["checks"]):
                yield host if host in own else EVERY_HOST, check, unknown["reason"]
