"""htcondor_medic.prom, for node_exporter's textfile collector. No label holds a path or a job id."""

import itertools
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from ...module_utils.model.findings import SEVERITIES
from ...module_utils.model.sections.capacity import CLOSED_REASONS
from ...module_utils.model.snapshot import Json
from ..run.dates import seconds_of
from .content import standing_findings
from .pool_lines import by_reason
from .text import printable

Samples = Mapping[tuple[str, ...], float]

_WAITING_REASONS = (
    "recent pool_busy no_such_slot slots_closed asleep concurrency_limit quota schedd_limit not_negotiated "
    "start_fails deferred elsewhere not_examined unexplained"
).split()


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
    yield from _pool_metrics(report.get("pools", []))


def _pool_metrics(pools: list[Json]) -> Iterator[tuple[str, str, str, Samples]]:
    """Every reason has a sample, so that an alert ends when its number falls to 0."""

    def by_use(resource: str, unit: int = 1) -> Samples:
        uses = ("busy", "free", "closed")
        return {(pool["name"], use): pool[resource][use] * unit for pool in pools for use in uses}

    def reasons(field: str, amount: str, every: Sequence[str]) -> Samples:
        totals = {pool["name"]: by_reason(pool[field], amount) for pool in pools if field in pool}
        return {(name, reason): own[reason] for name, own in totals.items() for reason in every}

    states = ("running", "idle", "held", "disconnected", "suspended")
    jobs: Samples = {
        (pool["name"], key): pool["jobs"].get(key, 0) for pool in pools if "jobs" in pool for key in states
    }
    yield "pool_cores", "A pool's cores.", "pool state", by_use("cores")
    yield "pool_memory_bytes", "Its slots' memory.", "pool state", by_use("memory", 2**20)
    yield "pool_gpus", "Its GPUs.", "pool state", by_use("gpus")
    yield "pool_closed_cores", "Its closed cores, by why.", "pool reason", reasons("closed", "cores", CLOSED_REASONS)
    yield "pool_jobs", "The jobs of its schedds.", "pool state", jobs
    yield "pool_idle_jobs", "Its idle jobs, by why.", "pool reason", reasons("waiting", "jobs", _WAITING_REASONS)


def _tally(entries: list[Json], field: str, values: tuple[str, ...]) -> Samples:
    return {(value,): sum(entry[field] == value for entry in entries) for value in values}


def _escaped(value: str) -> str:
    return printable(value).replace("\\", "\\\\").replace('"', '\\"')
