"""htcondor_medic.prom, for node_exporter's textfile collector. No label holds a path or a job id."""

import itertools
from collections import Counter
from collections.abc import Iterator, Mapping

from ...module_utils.model.findings import SEVERITIES
from ...module_utils.model.snapshot import Json
from ..run.dates import seconds_of
from .content import standing_findings
from .text import printable

Samples = Mapping[tuple[str, ...], int]


def render(*reports: Json) -> str:
    """One report for each playbook. The format wants all samples of a metric together."""
    families: dict[str, list[str]] = {}
    for report in reports:
        for name, meaning, labels, samples in _metrics(report):
            heading = [f"# HELP htcondor_medic_{name} {meaning}", f"# TYPE htcondor_medic_{name} gauge"]
            lines = families.setdefault(name, heading)
            for values, number in samples.items():
                pairs = zip(("playbook", *labels.split()), (report["playbook"], *values), strict=True)
                text = ",".join(f'{label}="{_escaped(value)}"' for label, value in pairs)
                lines.append(f"htcondor_medic_{name}{{{text}}} {number}")
    return "".join(f"{line}\n" for lines in families.values() for line in lines)


def _metrics(report: Json) -> Iterator[tuple[str, str, str, Samples]]:
    counts, finished = report["counts"], seconds_of(report["finished_at"])
    standing = standing_findings(report)
    yield "last_run_timestamp_seconds", "When the last run ended.", "", {(): finished}
    yield "last_run_duration_seconds", "How long it took.", "", {(): finished - seconds_of(report["started_at"])}
    verdicts = _tally([report], "verdict", ("critical", "warning", "unknown", "healthy"))
    yield "verdict", "1 for the run's verdict, 0 for the others.", "verdict", verdicts
    by_severity: Samples = {(severity,): counts[severity] for severity in SEVERITIES}
    yield "findings", "Findings, without symptoms and waived ones.", "severity", by_severity
    by_check = Counter((finding["check"], finding["severity"]) for finding in standing)
    every: Samples = {pair: by_check[pair] for pair in itertools.product(report["checks"], SEVERITIES)}
    yield "check_findings", "The same, for each check that ran.", "check severity", every
    by_host: Samples = Counter((printable(finding["host"]), finding["severity"]) for finding in standing)
    yield "host_findings", "The same, for each host that has any.", "host severity", by_host
    yield "new_findings", "Critical findings and warnings that are new or escalated.", "", {(): counts["new"]}
    yield "waived_findings", "Findings that a waiver applies to.", "", {(): counts["waived"]}
    yield "resolved_findings", "Findings of the baseline that are gone.", "", {(): counts["resolved"]}
    yield "unknowns", "Things that the run could not tell.", "", {(): counts["unknown"]}
    hosts = _tally(report["hosts"], "status", ("audited", "unreachable", "no_htcondor"))
    yield "hosts", "The hosts of the run.", "status", hosts
    waivers = _tally(report["waivers"], "state", ("applied", "expired", "unused", "not_judged"))
    yield "waivers", "The entries of medic_waivers.", "state", waivers


def _tally(entries: list[Json], field: str, values: tuple[str, ...]) -> Samples:
    return {(value,): sum(entry[field] == value for entry in entries) for value in values}


def _escaped(value: str) -> str:
    return printable(value).replace("\\", "\\\\").replace('"', '\\"')
