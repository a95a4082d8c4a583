"""The report that is printed: worst first, one entry for each fault however many hosts have it."""

import textwrap
from collections.abc import Iterator

from ...module_utils.checks.base import SEVERITIES
from ...module_utils.checks.wording import count, listing
from ...module_utils.snapshot import Json
from ..report import fix_command
from .text import fold_hosts, printable

WIDTH = 120
MAX_ENTRIES = 200
_MAX_HOSTS_IN_A_COMMAND = 20
_MAX_SYMPTOMS = 3


def render(report: Json, run: Json) -> str:
    groups = fold(report["findings"])
    blocks = [list(_entry(group, run)) for group in groups[:MAX_ENTRIES]]
    if len(groups) > MAX_ENTRIES:
        blocks.append([f"{count(len(groups) - MAX_ENTRIES, 'more entry', 'more entries')}: see report.json."])
    blocks += _unknowns(report["unknown"])
    blocks += [[chapter["title"], *(f"  {line}" for line in chapter["lines"])] for chapter in report["chapters"]]
    blocks.append([*_remarks(report), f"Reports are in {run['settings']['report_dir']}", last_line(report)])
    return "\n" + "\n\n".join("\n".join(map(printable, block)) for block in blocks)


def fold(findings: list[Json]) -> list[list[Json]]:
    groups: dict[tuple[object, ...], list[Json]] = {}
    for finding in findings:
        if not finding["explained_by"]:
            key = (finding["severity"], finding["check"], finding["instance"], finding["cause"], bool(finding["fix"]))
            groups.setdefault(key, []).append(finding)
    return list(groups.values())


def last_line(report: Json) -> str:
    counts = report["counts"]
    findings = ", ".join(f"{counts[severity]:,} {severity}" for severity in SEVERITIES)
    total = count(sum(counts[severity] for severity in SEVERITIES), "finding")
    return (
        f"{report['verdict'].upper()}: {count(counts['hosts'], 'host')}, {count(counts['checks'], 'check')}, "
        f"{total} ({findings}), {counts['unknown']:,} unknown"
    )


def _entry(group: list[Json], run: Json) -> Iterator[str]:
    first = group[0]
    instance = f"  (instance {first['instance']})" if first["instance"] not in ("", "batch") else ""
    maintenance = "  (in maintenance)" if first.get("maintenance") else ""
    yield f"{first['severity'].upper()}  {_hosts([each['host'] for each in group])}  {first['check']}{instance}{maintenance}"
    if any((each["summary"], each["details"]) != (first["summary"], first["details"]) for each in group):
        yield f"  On {first['host']}, for example:"
    for text in (first["summary"], *first["details"], *_symptoms(first), first["advice"]):
        yield from _wrap(text)
    if first["fix"]:
        hosts = sorted({each["fix"]["host"] for each in group})
        limit = hosts if len(hosts) <= _MAX_HOSTS_IN_A_COMMAND else []
        yield f"  Fix: {fix_command(run, first['fix']['name'], limit, first['fix']['instance'])}"
        yield f"       ({first['fix']['effect']})"


def _symptoms(finding: Json) -> Iterator[str]:
    hosts: dict[str, list[str]] = {}
    for symptom in finding["evidence"].get("symptoms", []):
        hosts.setdefault(symptom["summary"], []).append(symptom["host"])
    for summary, names in list(hosts.items())[:_MAX_SYMPTOMS]:
        yield f"Also{'' if set(names) == {finding['host']} else ' on ' + _hosts(names)}: {summary}"
    if len(hosts) > _MAX_SYMPTOMS:
        yield f"And {count(len(hosts) - _MAX_SYMPTOMS, 'more symptom')}."


def _unknowns(unknown: list[Json]) -> list[list[str]]:
    by_reason: dict[str, list[Json]] = {}
    for each in unknown:
        by_reason.setdefault(each["reason"], []).append(each)
    return [
        [
            f"UNKNOWN  {_hosts([each['host'] for each in group])}  {listing(sorted({each['check'] for each in group}), 4)}",
            *_wrap(f"Could not tell: {reason}"),
        ]
        for reason, group in list(by_reason.items())[:MAX_ENTRIES]
    ]


def _remarks(report: Json) -> Iterator[str]:
    bare = [host["name"] for host in report["hosts"] if host["status"] == "no_htcondor"]
    if bare:
        yield f"No HTCondor on {_hosts(bare)}."
    notes: dict[str, list[str]] = {}
    for each in report["notes"]:
        notes.setdefault(each["note"], []).append(each["host"])
    for note, hosts in notes.items():
        yield f"Note for {_hosts(hosts)}: {note}"


def _hosts(names: list[str]) -> str:
    number = len(set(names))
    return fold_hosts(names) + (f" ({number:,} hosts)" if number > 2 else "")


def _wrap(text: str) -> list[str]:
    return textwrap.wrap(
        printable(text), WIDTH, initial_indent="  ", subsequent_indent="    ", break_long_words=False, break_on_hyphens=False
    )
