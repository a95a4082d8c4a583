"""The `schedd_log` section: claims that failed, and jobs that came straight back, by machine."""

import re
from typing import Dict, List, Match, Tuple

from ...condor.identifiers import machine_of
from ...condor.instance import LiveInstance
from ...model.sections.jobs import ScheddLog
from ...model.snapshot import Json
from ..declaring import probe
from .log_reading import Log, read_summary

MAX_BOUNCES = 500
_JOBS_FOR_A_MACHINE = 20
# The shadow's exit statuses that put a job back in the queue: exception, requeue, not started, exec and reconnect.
_BOUNCED = ("4", "107", "108", "110", "116")
_FAILURES = {"Request was NOT": "refused", "Failed to send": "unreachable", "Timed out": "timed_out"}

_LINE = re.compile(
    r" (?:Started shadow for job (?P<started>\d+\.\d+) on (?P<slot>\S+)"
    r"|match \((?P<reused>\S+) .*\) switching to job (?P<next>\d+\.\d+)"
    r"|Shadow pid \d+ for job (?P<ended>\d+\.\d+) (?:exited with status|reports job exit reason) (?P<status>\d+)"
    r"|(?P<failure>Request was NOT|Failed to send|Timed out)"
    r" (?:accepted for claim|REQUEST_CLAIM to startd|requesting claim) (?P<claimed>\S+)"
    r"|(?:Putting(?= job \S+ on hold)|Removing) job (?P<taken_out>\d+\.\d+)"
    r"|Match record \((?P<dropped>\S+) .*, (?P<freed>\d+\.\d+)\) deleted)"
)


@probe(subset="jobs", daemon="SCHEDD")
def collect(instance: LiveInstance) -> ScheddLog:
    return read_summary(instance, "SCHEDD", "SCHEDD_LOG", summarise)


def summarise(text: str, now: float, time_format: str = "") -> Json:
    log = Log(text, now, time_format)
    failures: Dict[str, Json] = {}
    running: Dict[str, Tuple[str, Match[str]]] = {}
    bounces: List[Json] = []
    for found in _LINE.finditer(text):
        if found["started"] or found["next"]:
            machine = machine_of(found["slot"] or found["reused"])
            running[found["started"] or found["next"]] = (machine, found)
            if found["started"]:
                failures.pop(machine, None)
        elif found["ended"] in running:
            machine, start = running.pop(found["ended"])
            began, ended = (log.time_of(start), log.time_of(found)) if found["status"] in _BOUNCED else (None, None)
            if began and ended:
                bounce = {"job": found["ended"], "machine": machine, "at": began, "seconds": ended - began}
                bounces.append({**bounce, "status": int(found["status"])})
        elif found["taken_out"]:
            # A shadow that has put its job on hold ends with the status of a requeue.
            bounces[-1:] = [each for each in bounces[-1:] if each["job"] != found["taken_out"]]
        elif found["failure"]:
            _add_failure(failures, found, log)
        elif found["dropped"]:
            # Only the line that follows a failure names the job.
            failure = failures.get(machine_of(found["dropped"]), {})
            if failure.pop("unnamed", False):
                others = [job for job in failure["jobs"] if job != found["freed"]]
                failure["jobs"] = [*others, found["freed"]][-_JOBS_FOR_A_MACHINE:]
    failures = log.most_recent(failures, lambda each: each["last"])
    for failure in failures.values():
        failure.pop("unnamed", None)
        failure["line"] = log.line_of(failure["line"])
    return {**log.extent(), "claim_failures": failures, "bounces": bounces[-MAX_BOUNCES:]}


def _add_failure(failures: Dict[str, Json], found: Match[str], log: Log) -> None:
    when = log.time_of(found)
    earlier = failures.get(machine_of(found["claimed"]), {})
    # A request that times out is cancelled, which is logged as a failure to send it.
    if when is not None and not (earlier.get("kind") == "timed_out" and when - earlier["last"] <= 1):
        failure = failures.setdefault(machine_of(found["claimed"]), {"first": when, "count": 0, "jobs": []})
        failure.update(last=when, count=failure["count"] + 1, kind=_FAILURES[found["failure"]])
        failure.update(line=found, unnamed=True)
