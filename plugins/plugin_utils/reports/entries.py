"""What every format says, in the same words: one entry for each fault, however many hosts have it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...module_utils.model.findings import SEVERITIES
from ...module_utils.model.snapshot import Json
from ...module_utils.model.wording import count, listing
from ..findings.sight import thresholds_moved
from ..findings.unknowns import checks_in, hosts_in
from .fix_commands import entry_command, without_targets
from .suspects import suspects_of
from .text import name_hosts, natural

_MAX_SYMPTOMS = 3


class Entry(NamedTuple):
    findings: list[Json]
    # A severity, or "waived".
    level: str
    hosts: str
    labels: list[str]
    # The first finding's words stand for all, but are only an example if the others' differ.
    is_example: bool
    symptoms: list[str]
    suspects: list[str]
    command: str


class UnknownEntry(NamedTuple):
    """Unknowns that share a reason."""

    names: list[str]
    hosts: str
    checks: list[str]
    reason: str


def fold(findings: list[Json]) -> list[list[Json]]:
    """Worst first; within a severity, what is new first. Waived findings come last, and symptoms not at all."""
    groups: dict[tuple[object, ...], list[Json]] = {}
    for finding in findings:
        if not finding["explained_by"]:
            groups.setdefault((_order(finding), *_kind(finding)), []).append(finding)
    return sorted(groups.values(), key=lambda group: _order(group[0]))


def _order(finding: Json) -> tuple[bool, int, str, bool]:
    return finding["waived"], SEVERITIES.index(finding["severity"]), finding["status"], not finding.get("escalated")


def _kind(finding: Json) -> tuple[object, ...]:
    fault, fix = (finding["check"], finding["instance"], finding["cause"]), finding["fix"]
    # The parts of a merged report may have had other inventories and safeguards.
    cure = fix and (fix["name"], fix["instance"], without_targets(fix["command"]))
    return *fault, finding.get("maintenance"), str(finding.get("waiver")), cure


def entry_of(group: list[Json], report: Json) -> Entry:
    group = sorted(group, key=lambda finding: natural(finding["host"])) if len(group) > 1 else group
    first = group[0]
    return Entry(
        findings=group,
        level="waived" if first["waived"] else first["severity"],
        hosts=name_hosts(host for finding in group for host in hosts_sharing(finding)),
        labels=list(_labels(group, report)),
        is_example=any(other["summary"] != first["summary"] or other["details"] != first["details"] for other in group),
        symptoms=list(_symptoms(group)),
        suspects=suspects_of(group),
        command=entry_command(group) if first["fix"] else "",
    )


def hosts_sharing(finding: Json) -> list[str]:
    """One fault may lie with several hosts, as two negotiators do."""
    return list(dict.fromkeys([finding["host"], *finding["evidence"].get("also_on", ())]))


def unknown_entries(report: Json) -> list[UnknownEntry]:
    by_reason: dict[str, list[Json]] = {}
    for unknown in report["unknown"]:
        by_reason.setdefault(unknown["reason"], []).append(unknown)
    return [_unknown_entry(reason, group, report["checks"]) for reason, group in by_reason.items()]


def appendices(report: Json) -> list[Json]:
    """The playbook's chapters, then ours, in the same form: a title and lines."""
    lapsed = [entry for entry in report["unconfirmed"] if entry.get("lapsed")]
    current = [entry for entry in report["unconfirmed"] if not entry.get("lapsed")]
    moved = [entry for entry in current if thresholds_moved(entry, report)]
    unconfirmed = [entry for entry in current if not thresholds_moved(entry, report)]
    ours = {
        "Resolved since the baseline": _earlier(report["resolved"]),
        "Not looked for again, so not resolved": _earlier(unconfirmed),
        "Found with other thresholds, so not resolved": _earlier(moved),
        "Gone, but perhaps only because the evidence has grown old": _earlier(lapsed),
        "Waivers to review": _idle_waivers(report["waivers"]),
        "Notes": _remarks(report),
    }
    chapters = ({"title": title, "lines": list(lines)} for title, lines in ours.items())
    return [*report["chapters"], *(chapter for chapter in chapters if chapter["lines"])]


def last_line(report: Json) -> str:
    counts = report["counts"]
    findings = ", ".join(f"{counts[severity]:,} {severity}" for severity in SEVERITIES)
    total = count(sum(counts[severity] for severity in SEVERITIES), "finding")
    extras = (["new", "resolved"] if report["baseline"] else []) + (["waived"] if counts["waived"] else [])
    return (
        f"{report['verdict'].upper()}: {count(counts['hosts'], 'host')}, {count(counts['checks'], 'check')}, "
        f"{total} ({findings}), {counts['unknown']:,} unknown"
    ) + "".join(f", {counts[name]:,} {name}" for name in extras)


def day_and_minute(stamp: str) -> str:
    return f"{stamp[:10]} {stamp[11:16]} UTC"


def waiver_line(finding: Json) -> str:
    expires = finding["waiver"]["expires"]
    return f"Waived{' until ' + _deadline(expires) if expires else ''}: {finding['waiver']['reason']}"


def _unknown_entry(reason: str, group: list[Json], every_check: list[str]) -> UnknownEntry:
    names = sorted({host for unknown in group for host in hosts_in(unknown)}, key=natural)
    # A family's glob is shorter than its ids.
    named = ([unknown["check"]] if "*" in unknown["check"] else checks_in(unknown, []) for unknown in group)
    checks = {check for ids in named for check in ids}
    whole = "*" in checks or (len(checks) > 1 and checks >= set(every_check))
    return UnknownEntry(names, name_hosts(names), ["every check"] if whole else sorted(checks), reason)


def _deadline(stamp: str) -> str:
    return stamp[:10] if stamp.endswith("23:59:59Z") else day_and_minute(stamp)


def _labels(group: list[Json], report: Json) -> Iterator[str]:
    first = group[0]
    if first["waived"]:
        yield first["severity"]
    if first["instance"] not in ("", "batch"):
        yield f"instance {first['instance']}"
    if first.get("maintenance"):
        yield "in maintenance"
    if first["blocks_upgrade"] and report["playbook"] == "pre_upgrade":
        yield "blocks the upgrade"
    if report["baseline"]:
        since = day_and_minute(min(finding["first_seen"] for finding in group))
        yield "new" if first["status"] == "new" else f"{'escalated; seen ' if first['escalated'] else ''}since {since}"


def _symptoms(group: list[Json]) -> Iterator[str]:
    hosts: dict[str, list[str]] = {}
    for symptom in group[0]["evidence"].get("symptoms", []):
        hosts.setdefault(symptom["summary"], []).append(symptom["host"])
    for summary, names in list(hosts.items())[:_MAX_SYMPTOMS]:
        yield f"Also{'' if set(names) == {group[0]['host']} else ' on ' + name_hosts(names)}: {summary}"
    if len(hosts) > _MAX_SYMPTOMS:
        yield f"And {count(len(hosts) - _MAX_SYMPTOMS, 'more symptom')}."


def _earlier(findings: Iterable[Json]) -> Iterator[str]:
    groups: dict[tuple[str, str], list[Json]] = {}
    for finding in findings:
        if not finding["explained_by"]:
            subject = "" if finding["subject"] == finding["host"] else finding["subject"]
            groups.setdefault((finding["check"], subject), []).append(finding)
    for (check, subject), group in groups.items():
        was = min((finding["severity"] for finding in group), key=SEVERITIES.index)
        since = min(finding["first_seen"] for finding in group)[:10]
        hosts = name_hosts(finding["host"] for finding in group)
        yield "  ".join(filter(None, (hosts, check, subject, f"({was}, first seen {since})")))


def _idle_waivers(waivers: list[Json]) -> Iterator[str]:
    for waiver in (waiver for waiver in waivers if waiver["state"] in ("expired", "unused")):
        state = f"Expired {_deadline(waiver['expires'])}" if waiver["state"] == "expired" else "Matches nothing"
        named = (f"{key} {listing(waiver[key])}" for key in ("check", "host", "subject") if waiver[key] != ["*"])
        yield f"{state}: {', '.join(named) or 'every finding'} ({waiver['reason']})"


def _remarks(report: Json) -> Iterator[str]:
    bare = [host["name"] for host in report["hosts"] if host["status"] == "no_htcondor"]
    if bare:
        hint = " List the pool's hosts in the inventory, or name one with -i." * (len(bare) == len(report["hosts"]))
        yield f"No HTCondor on {name_hosts(bare)}.{hint}"
    mentioned = {finding["host"] for finding in report["findings"]}.union(*map(hosts_in, report["unknown"]))
    silent = {host["name"] for host in report["hosts"] if host["status"] == "unreachable"} - mentioned
    if silent:
        yield f"Could not audit {name_hosts(silent)}."
    notes: dict[str, list[str]] = {}
    for entry in report["notes"]:
        notes.setdefault(entry["note"], []).append(entry["host"])
    for note, hosts in notes.items():
        yield note if "" in hosts else f"{name_hosts(hosts)}: {note}"
