"""The `schedd_log` section: claims that failed, and jobs that came straight back, by machine."""

import re
from typing import Dict, List, Match, Optional, Set, Tuple

from ...condor.identifiers import machine_of
from ...condor.instance import LiveInstance
from ...model.sections.jobs import Bounce, ClaimFailures, ScheddLog, SubmitRefusal
from ...system.deadlines import once
from ..declaring import probe
from ..log_patterns import LogPattern, find_events
from .log_reading import Log, read_summary

MAX_BOUNCES = 500
_JOBS_FOR_A_MACHINE = 20
_MAX_REFUSALS = 50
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
_REFUSAL = LogPattern("refusal", re.compile(r"\(\): (?P<knob>MAX_JOBS_\w+) exceeded(?: for (?P<owner>[^\s,@]+))?"))


@probe(subset="jobs", daemon="SCHEDD")
@once
def collect(instance: LiveInstance) -> ScheddLog:
    return read_summary(instance, "SCHEDD", "SCHEDD_LOG", summarise)


def summarise(text: str, now: float, time_format: str = "") -> ScheddLog:
    log = Log(text, now, time_format)
    failures: Dict[str, ClaimFailures] = {}
    # Only the line that follows a failure names the job. These machines still wait for theirs.
    job_unnamed: Set[str] = set()
    running: Dict[str, Tuple[str, Match[str]]] = {}
    bounces: List[Bounce] = []
    for found in _LINE.finditer(text):
        machine = machine_of(found["slot"] or found["reused"] or found["claimed"] or found["dropped"])
        if found["started"] or found["next"]:
            running[found["started"] or found["next"]] = (machine, found)
            if found["started"]:
                failures.pop(machine, None)
        elif found["ended"] in running:
            job, status, (machine, start) = found["ended"], found["status"], running.pop(found["ended"])
            began, end = (log.time_of(start), log.time_of(found)) if status in _BOUNCED else (None, None)
            if began and end:
                bounces.append(
                    {"job": job, "machine": machine, "at": began, "seconds": end - began, "status": int(status)}
                )
        elif found["taken_out"]:
            # A shadow that has put its job on hold ends with the status of a requeue.
            if bounces and bounces[-1]["job"] == found["taken_out"]:
                bounces.pop()
        elif found["failure"]:
            if _count_failure(failures, machine, _FAILURES[found["failure"]], log.time_of(found)):
                log.lines[machine] = found
                job_unnamed.add(machine)
        elif found["dropped"] and machine in job_unnamed and machine in failures:
            job_unnamed.remove(machine)
            others = [job for job in failures[machine]["jobs"] if job != found["freed"]]
            failures[machine]["jobs"] = [*others, found["freed"]][-_JOBS_FOR_A_MACHINE:]
    failures = log.most_recent(failures, lambda failure: failure["last"])
    refusals: List[SubmitRefusal] = [
        {"knob": event["knob"], "owner": event["owner"] or "", "at": event["time"] or 0, "line": event["line"]}
        for event in find_events(text, [_REFUSAL], now, _MAX_REFUSALS, time_format)
    ]
    return {**log.extent(), "claim_failures": failures, "bounces": bounces[-MAX_BOUNCES:], "refusals": refusals}


def _count_failure(failures: Dict[str, ClaimFailures], machine: str, kind: str, when: Optional[float]) -> bool:
    """Whether it is a new one. A request that times out is cancelled, which is logged as a failure to send it."""
    earlier = failures.get(machine)
    if when is None or (earlier and earlier["kind"] == "timed_out" and when - earlier["last"] <= 1):
        return False
    first, count, jobs = (earlier["first"], earlier["count"], earlier["jobs"]) if earlier else (when, 0, [])
    failures[machine] = {"first": first, "count": count + 1, "jobs": jobs, "last": when, "kind": kind, "line": ""}
    return True
