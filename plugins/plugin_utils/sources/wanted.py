"""Which hosts' files and which jobs' ads a support bundle should hold."""

import re
from collections.abc import Iterator
from typing import Any

from ...module_utils.checks.views import Fleet, Host
from ...module_utils.condor.classads import parse_long
from ...module_utils.model.findings import SEVERITIES
from ...module_utils.model.snapshot import Json
from ...module_utils.probes.bundle.job_ads import missing
from ..run.errors import UsageError, nearest
from . import archive

# Where the workspace keeps each host's files.
FETCHED = "bundle-files"

MAX_JOBS = 50
MAX_LOG_KB = 16384
MAX_MB = archive.MAX_BYTES // 2**20
# About what one host's files take when packed. Fetching those of many more hosts than can fit only costs time.
_HOST_BYTES = 64 * 1024
_JOB_ID = r"[0-9]{1,9}\.[0-9]{1,9}"


def check_request(run: Json) -> None:
    for name, most in (("bundle_max_mb", MAX_MB), ("bundle_log_kb", MAX_LOG_KB)):
        if not 1 <= run["settings"][name] <= most:
            raise UsageError(f"medic_{name} takes a number from 1 to {most}, not {run['settings'][name]}.")
    if run["source"] != "nodes":
        raise UsageError(
            "medic_source: a bundle is made from the nodes themselves. Only audit.yml reads another source."
        )
    named_jobs(run)


def named_jobs(run: Json) -> list[tuple[str, str]]:
    """Each as its host, which may be empty, and its id."""
    words = [word for item in run["settings"]["bundle_jobs"] for word in item.split()]
    if len(words) > MAX_JOBS:
        raise UsageError(f"medic_bundle_jobs names {len(words):,} jobs, and a bundle takes {MAX_JOBS}.")
    jobs = []
    for word in words:
        host, _, job = word.rpartition(":")
        if not re.fullmatch(rf"{_JOB_ID}|[0-9]{{1,9}}", job):
            raise UsageError(
                f"medic_bundle_jobs: '{word}' is not a job such as 12.0, a cluster such as 12, or ap1:12.0."
            )
        if host and host not in run["hosts"]:
            raise UsageError(f"medic_bundle_jobs: '{host}' is no host of this run. {nearest(host, run['hosts'])}")
        jobs.append((host, ".".join(str(int(number)) for number in job.split("."))))
    return jobs


def jobs_not_found(run: Json, fetched: Json) -> list[str]:
    """The named jobs of which the fetched files hold no ad."""
    ads = {host: list(_job_ads(snapshot)) for host, snapshot in fetched.items()}
    everywhere = [ad for of_host in ads.values() for ad in of_host]
    return [job for host, job in named_jobs(run) if missing([job], ads.get(host, []) if host else everywhere)]


def plan(run: Json, fleet: Fleet, findings: list[Json]) -> dict[str, list[str]]:
    """The hosts to fetch files from, those that matter most first, each with its jobs."""
    worst: dict[str, int] = {}
    for finding in findings:
        worst.setdefault(finding["host"], SEVERITIES.index(finding["severity"]))
    hosts = [host for host in fleet.hosts if host.instances]
    hosts.sort(key=lambda host: (not _runs(host, "COLLECTOR", "SCHEDD"), worst.get(host.name, len(SEVERITIES))))
    hosts = hosts[: run["settings"]["bundle_max_mb"] * 2**20 // _HOST_BYTES]
    queues: dict[str, dict[str, None]] = {host.name: {} for host in hosts if _runs(host, "SCHEDD")}
    flagged = [
        (finding["host"] if finding["host"] in queues else "", job)
        for finding in findings
        for job in list(dict.fromkeys(_jobs_in([finding["subject"], finding["evidence"]], "job")))[:5]
    ]
    for host, job in (*named_jobs(run), *flagged):
        for name in (name for name, jobs in queues.items() if host in ("", name) and len(jobs) < MAX_JOBS):
            queues[name][job] = None
    return {host.name: list(queues.get(host.name, ())) for host in hosts}


def _job_ads(snapshot: Json) -> Iterator[dict[str, str]]:
    for instance in snapshot["instances"]:
        data = instance["sections"].get("bundle", {}).get("data", {})
        yield from parse_long(data.get("files", {}).get("jobs.ads", ""))


def _runs(host: Host, *daemons: str) -> bool:
    return any(daemon in instance.daemon_list for instance in host.instances for daemon in daemons)


def _jobs_in(value: Any, key: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for name, item in value.items():
            yield from _jobs_in(item, key if name == "id" else name)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _jobs_in(item, key)
    elif isinstance(value, str) and "job" in key.lower() and re.fullmatch(_JOB_ID, value):
        yield value
