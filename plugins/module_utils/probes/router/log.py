"""The `router_log` section: failed submissions and throttles in a JobRouterLog of any version."""

import re
from typing import Dict, List, Optional, Tuple

from ...condor.logs import line_time
from ...model.redaction import redact_log
from ...model.sections.router import RouterLog, RouteState, SubmitFailure
from ..log_patterns import Event, LogPattern, find_events

_THROTTLE = r"none|[\d.e+-]+ jobs/sec"
_ERRORS = (
    r"Failed to commit job submission|Failed to create a new (?:proc|cluster)|Unable to connect|Failed to set \S+ =|"
    r"Can't find address of schedd|Failed to spool job files|SetEffectiveOwner\(.*\) failed"
)
PATTERNS = [
    LogPattern("error", re.compile(rf"(?P<text>(?:{_ERRORS})[^\r\n]{{0,300}})")),
    LogPattern(
        "failure", re.compile(r"JobRouter failure \(src=(?P<job>[\d.]+),route=(?P<route>.*?)\): failed to submit job")
    ),
    LogPattern("routed", re.compile(r"JobRouter \(src=(?P<job>[\d.]+),dest=\d")),
    LogPattern(
        "throttle",
        re.compile(rf"\(route=(?P<route>.*?)\): adjusting throttle from (?P<old>{_THROTTLE}) to (?P<new>{_THROTTLE})"),
    ),
    LogPattern("start", re.compile(r"\(CONDOR_JOB_ROUTER\) STARTING UP")),
]
# A refused submission, its clean-up, a route's own error, and a job that another router has.
_TOLD_OTHERWISE = r"failed to submit job|failed to yield|failed to apply route|.*already claimed by"
# Without dest=, the job has no copy yet. Any words match, so unlike PATTERNS it cannot show that a line is whole.
_GAVE_UP = LogPattern(
    "gave_up",
    re.compile(
        rf"JobRouter failure \(src=(?P<job>[\d.]+),route=(?P<route>.*?)\): (?!{_TOLD_OTHERWISE})"
        r"[^\r\n]+(?:\r?\n(?P<stack>\w+:\d+:[A-Za-z][^\r\n]{0,300}))?"
    ),
)
_MAY_NOT_IMPERSONATE = r"SetEffectiveOwner.*errno=13\b"
# The first that matches what the router wrote before a failure.
_CAUSES = [
    ("destination_transform", r"Failed to apply a required job transform"),
    ("no_reason", r"Failed to commit job submission[ :]*$"),
    # Before 24.0.23, the schedd hands an error of one submission to the next that commits.
    (
        "borrowed_error",
        r"Failed to commit job submission.*(?:User \S+ is disabled|would exceed MAX_JOBS_|Setting owner to)",
    ),
    ("requirement", r"Failed to commit job submission"),
    ("jobs_per_owner", r"new proc \(-3\)"),
    ("jobs_per_submission", r"new proc \(-4\)"),
    ("jobs_submitted", r"new (?:cluster|proc) \(-2\)"),
    ("disabled_user", r"new cluster \(-5\)"),
    ("owner_refused", _MAY_NOT_IMPERSONATE),
    ("write_denied", r"SetEffectiveOwner.*errno=110\b"),
    ("attribute_refused", r"Failed to set \S+ ="),
    ("no_address", r"Can't find address of schedd"),
    ("no_connection", r"Unable to connect"),
    ("spooling", r"Failed to spool job files"),
]
_TABLE = re.compile(r"Route Name +(Source +)?Submitted/Max.*\n((?:.*\d/ *-?\d+ +\d+/ *-?\d+ .*\n)*)")
_ROW = re.compile(
    r"(?:\S*Log(?:\.\w+)?[:-])?(?:[\d/-]+[ T][\d:.]+ (?:\(\S+\) )*)?(?P<name>.*?) +(?P<jobs>\d+)/ *(?P<max_jobs>-?\d+)"
    rf" +(?P<idle>\d+)/ *(?P<max_idle>-?\d+) +(?P<throttle>{_THROTTLE})(?: +(?P<started>\d+))?"
)
_LATEST = 200


def section(text: str, now: float, time_format: str = "") -> RouterLog:
    # A failure has up to two lines of error before it.
    events = find_events(text, [*PATTERNS, _GAVE_UP], now, latest=2 * _LATEST, time_format=time_format)
    stamps = (line_time(line, now, time_format) for line in reversed(text[-20000:].splitlines()))
    return {
        "ended": next(filter(None, stamps), None),
        "failures": _failures(events)[-_LATEST:],
        "routes": _routes(text, events),
    }


def _failures(events: List[Event]) -> List[SubmitFailure]:
    """Those of jobs that were not routed afterwards, each with the error before it."""
    routed_at = {event["job"]: index for index, event in enumerate(events) if event["kind"] == "routed"}
    failures: List[SubmitFailure] = []
    errors: List[str] = []
    for index, event in enumerate(events):
        if event["kind"] == "error":
            continues = errors[-1:] == ["Unable to connect"] and event["text"].startswith("SetEffectiveOwner")
            errors = [*(errors if continues else []), event["text"].strip()]
        elif event["kind"] in ("failure", "gave_up"):
            cause, reason = _refusal(errors) if event["kind"] == "failure" else _early_failure(event)
            errors = []
            if routed_at.get(event["job"], -1) < index:
                job, route, when, line = event["job"], event["route"], event["time"], event["line"]
                failures.append(
                    {"job": job, "route": route, "time": when, "line": line, "cause": cause, "reason": reason}
                )
    return failures


def _refusal(errors: List[str]) -> Tuple[str, str]:
    reason = redact_log(": ".join(errors))
    return next((name for name, pattern in _CAUSES if re.search(pattern, reason)), "other"), reason


def _early_failure(event: Event) -> Tuple[str, str]:
    """The router's own line says what failed, so the reason is only what follows it."""
    reason = event["stack"] or ""
    # HTCondor 25 has it all on that line.
    is_refused = re.search(_MAY_NOT_IMPERSONATE, f"{event['line']} {reason}")
    return "claim_refused" if is_refused else "before_submission", reason


def _routes(text: str, events: List[Event]) -> Dict[str, RouteState]:
    """Each route's throttle in jobs a second, and whether it is full. The last routing table has the last word."""
    routes: Dict[str, RouteState] = {}
    for event in events:
        if event["kind"] == "start":
            routes = {}
        elif event["kind"] == "throttle":
            old, new = _rate(event["old"]), _rate(event["new"])
            easing = bool(old and new and new > old)
            routes[event["route"]] = {"throttle": new, "easing": easing, "line": event["line"], "time": event["time"]}
    table = _TABLE.match(text, max(0, text.rfind("Route Name ")))
    if table is None or re.search("adjusting throttle|STARTING UP", text[table.end() :]):
        return routes
    listed: Dict[str, RouteState] = {}
    for row in filter(None, map(_ROW.match, table.group(2).splitlines())):
        name = row.group("name").rsplit(None, 1)[0] if table.group(1) else row.group("name")
        jobs, max_jobs, idle, max_idle = (int(row.group(key)) for key in ("jobs", "max_jobs", "idle", "max_idle"))
        state = listed[name] = routes.get(name, {"throttle": None})
        state["throttle"] = _rate(row.group("throttle"))
        state["started"] = int(row.group("started") or 0)
        state["full"] = jobs >= max_jobs or 0 <= max_idle <= idle
    return listed or routes


def _rate(text: str) -> Optional[float]:
    return None if text == "none" else float(text.split()[0])
