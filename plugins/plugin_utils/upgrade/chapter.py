"""The upgrade's verdict, as the lines that every report format shows."""

from collections.abc import Iterator

from ...module_utils.model.snapshot import Json
from ...module_utils.model.wording import count, listing
from ..reports.fix_commands import entry_command
from ..reports.text import fold_hosts
from .verdicts import BLOCKED, READY, UNKNOWN

MAX_LINES_OF_A_STEP = 40

_WORDS = {READY: "ready", BLOCKED: "blocked", UNKNOWN: "could not tell"}
_HOW = {
    "central managers": "one at a time; running jobs go on meanwhile",
    "access points": "one at a time, in a quiet hour",
    "execute points": "the first alone, then in batches",
    "other hosts": "whose role is not known, or none of the above",
}


def headline(upgrade: Json) -> str:
    counts = ", ".join(f"{upgrade['counts'][verdict]:,} {words}" for verdict, words in _WORDS.items())
    return f"Upgrade to {upgrade['target']}: {_WORDS[upgrade['verdict']].upper()} (hosts: {counts})"


def chapters(report: Json) -> list[Json]:
    upgrade = report["upgrade"]
    findings = {finding["id"]: finding for finding in report["findings"]}
    verdict = [*_blockers(upgrade, findings), *_doubts(upgrade), *_scope(upgrade, findings)]
    return [
        {"title": "Order of the upgrade", "lines": list(_order(upgrade)) or ["There is no host to upgrade."]},
        {
            "title": headline(upgrade),
            "lines": [*(verdict or ["Nothing that the rules know of will break."]), *_path(upgrade)],
        },
    ]


def _path(upgrade: Json) -> Iterator[str]:
    if len(upgrade["path"]) > 1:
        steps = ", then to ".join(upgrade["path"])
        yield f"Path: the whole pool to {steps}. Or straight to {upgrade['target']}, if all hosts go in one downtime."


def _order(upgrade: Json) -> Iterator[str]:
    hosts = {host["name"]: host for host in upgrade["hosts"]}
    for number, step in enumerate(upgrade["order"], 1):
        yield f"{number}. {step['step'].capitalize()}, {_HOW[step['step']]}"
        alike: dict[str, list[str]] = {}
        for name in step["hosts"]:
            alike.setdefault(_state(hosts[name]), []).append(name)
        for state, names in list(alike.items())[:MAX_LINES_OF_A_STEP]:
            yield f"   {fold_hosts(names)}: {state}{' on each' if len(names) > 1 and 'at stake' in state else ''}"
        if len(alike) > MAX_LINES_OF_A_STEP:
            yield "   The rest are in report.json."


def _state(host: Json) -> str:
    jobs = host["running_jobs"]
    stake = "jobs not known" if jobs is None else f"{count(jobs, 'running job')} at stake" if jobs else "no running job"
    return ", ".join([_WORDS[host["verdict"]], *(f"has {version}" for version in host["installed"]), stake])


def _blockers(upgrade: Json, findings: dict[str, Json]) -> Iterator[str]:
    ids = [*(blocker for host in upgrade["hosts"] for blocker in host["blockers"]), *upgrade["blockers"]]
    groups: dict[tuple[str, str, str], list[Json]] = {}
    for finding in (findings[blocker] for blocker in ids):
        groups.setdefault((finding["check"], finding["instance"], finding["cause"]), []).append(finding)
    for (check, _, _), group in list(groups.items())[:MAX_LINES_OF_A_STEP]:
        yield f"Blocked: {fold_hosts([finding['host'] for finding in group])} by {check} ({group[0]['subject']})"
        # remediate.yml runs no upgrade check, so it knows a blocker only by its cause.
        causes = [findings.get(finding["explained_by"], finding) for finding in group]
        if fixable := [cause for cause in causes if cause["fix"]]:
            yield f"   Fix: {entry_command(fixable)}"
    if len(groups) > MAX_LINES_OF_A_STEP:
        yield f"{count(len(groups) - MAX_LINES_OF_A_STEP, 'more blocker')}: see report.json."


def _doubts(upgrade: Json) -> Iterator[str]:
    hosts: dict[str, list[str]] = {}
    for host in (host for host in upgrade["hosts"] if host["reasons"]):
        hosts.setdefault(host["reasons"][0], []).append(host["name"])
    for reason, names in list(hosts.items())[:MAX_LINES_OF_A_STEP]:
        yield f"Could not tell for {fold_hosts(names)}: {reason}"
    for reason in upgrade["reasons"][:MAX_LINES_OF_A_STEP]:
        yield f"Could not tell: {reason}"


def _scope(upgrade: Json, findings: dict[str, Json]) -> Iterator[str]:
    if upgrade["waived"]:
        waived = sorted({f"{findings[key]['check']} on {findings[key]['host']}" for key in upgrade["waived"]})
        yield f"Waived, and will still break: {listing(waived)}"
    if upgrade["not_inspected"]:
        yield f"Not inspected, so outside this verdict: {fold_hosts(upgrade['not_inspected'])}"
