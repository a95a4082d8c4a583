"""What the router's log says: submissions that keep failing, and throttled routes. A saved log is enough."""

from collections import Counter
from typing import Dict, Iterator, List, Tuple, Union

from ...model.findings import CRITICAL, INFO, WARNING, Finding, Unknown
from ...model.policy import Policy, threshold
from ...model.sections.router import RouterDestination, RouterJobs, RouterLog, SomeJobs, SubmitFailure
from ...model.wording import count, listing
from ..collector.outage_tags import tags_of_lost_collector
from ..declaring import check, rule
from ..views import Instance

FAILURE_WINDOW = threshold(
    "router_failure_window", 1800, "Seconds before the end of the JobRouterLog in which a failed submission counts."
)
# The router adjusts a throttle once in this many seconds.
_THROTTLE_WINDOW = 600

_CAUSES = {
    "requirement": (
        "the destination schedd refuses them as they are committed",
        "Find the SUBMIT_REQUIREMENT of the destination that has this name or _REASON, and make the route meet it.",
    ),
    "no_reason": (
        'the log says "Failed to commit job submission" and gives no reason',
        "Versions before 10.0.3 log no reason. Compare the routes with the destination's submit requirements "
        "(condor_config_val -schedd -dump SUBMIT_REQUIREMENT); an audit of the live host does that for you.",
    ),
    "destination_transform": (
        "a JOB_TRANSFORM of the destination schedd fails on them",
        "Correct the transform.",
    ),
    "jobs_per_owner": (
        "their owner has reached the destination's MAX_JOBS_PER_OWNER",
        "Raise MAX_JOBS_PER_OWNER on the destination, or keep the route's MaxJobs below it.",
    ),
    "jobs_per_submission": (
        "the destination's MAX_JOBS_PER_SUBMISSION allows not even one",
        "Raise MAX_JOBS_PER_SUBMISSION on the destination.",
    ),
    "jobs_submitted": (
        "the destination's queue has reached MAX_JOBS_SUBMITTED",
        "Raise MAX_JOBS_SUBMITTED on the destination, or lower the routes' MaxJobs.",
    ),
    "disabled_user": (
        "their owner is disabled on the destination",
        "See why with condor_qusers there. Enable the user (condor_qusers -enable), or remove the jobs.",
    ),
    "borrowed_error": (
        "the destination answers them with the error of the submission before",
        "This is a fault of schedds before 24.0.23. Cure the failure that the message names, or upgrade.",
    ),
    "owner_refused": (
        "the destination does not let the router act as their owner",
        "Correct its QUEUE_SUPER_USER_MAY_IMPERSONATE.",
    ),
    "unknown_user": (
        "their owner has no user record on the destination, which has ALLOW_SUBMIT_FROM_KNOWN_USERS_ONLY",
        "Add the user there with condor_qusers -add, or remove the jobs.",
    ),
    "write_denied": (
        'the destination denies the router WRITE access (the log\'s "timed out" misleads)',
        "Correct the destination's ALLOW_WRITE or DENY_WRITE.",
    ),
    "attribute_refused": (
        "the destination refuses one of their attributes",
        "Stop the route from setting that attribute. A route cannot change a job's Owner.",
    ),
    "no_address": (
        "the router cannot find the destination schedd",
        "Check that the schedd runs, and JOB_ROUTER_SCHEDD2_NAME and JOB_ROUTER_SCHEDD2_POOL.",
    ),
    "no_connection": (
        "the router cannot connect to the destination schedd",
        "Check that the schedd runs and can be reached.",
    ),
    "spooling": ("their files cannot be spooled to the destination", "Check the jobs' input files and its SPOOL."),
    "claim_refused": (
        "the QUEUE_SUPER_USER_MAY_IMPERSONATE of the router's own schedd does not let it act as their owner",
        "Correct that setting in the router's configuration, not in the destination's, and run condor_reconfig.",
    ),
    "before_submission": ("the router gives up before it asks the destination", "Remove the cause that it gives."),
    "other": ("the cause is not a known one", "Remove the cause that the router gives."),
}
# For where the destination's log could not be quoted, as when it is on another host.
_IN_SCHEDD_LOG = {
    "destination_transform": ' The destination\'s SchedLog names it after "ERROR applying transform".',
    "owner_refused": ' But if its SchedLog says "no User record", add the user with condor_qusers -add.',
    "write_denied": " Its SchedLog has the reason, after PERMISSION DENIED.",
}
_SYMPTOM_OF = {
    "owner_refused": ("destination", "impersonation"),
    "no_address": ("destination", "address"),
    "no_connection": ("destination", "address"),
    "borrowed_error": ("early error",),
}
# A job that is removed just as the router claims it fails so, once. Among many jobs, the log's end shows none twice.
_MAY_BE_CHANCE, _MANY_JOBS = ("claim_refused", "before_submission"), 100
COMMIT_FAILURES = ("requirement", "no_reason")


def current_failures(instance: Instance, policy: Policy) -> List[SubmitFailure]:
    """Recent failures, with only each job's latest cause. A route that is full or gone tries nothing now."""
    log = instance.optional(RouterLog)
    if not log:
        return []
    oldest = (log["ended"] or 0) - policy.limit(FAILURE_WINDOW)
    recent = [failure for failure in log["failures"] if (failure["time"] or oldest) >= oldest]
    is_full = {name: state["full"] for name, state in log["routes"].items() if "full" in state}
    if is_full:
        recent = [failure for failure in recent if not is_full.get(failure["route"], True)]
    latest = {(failure["job"], failure["route"]): failure["cause"] for failure in recent}
    return [failure for failure in recent if failure["cause"] == latest[failure["job"], failure["route"]]]


def some_jobs(group: SomeJobs) -> str:
    """The first few of `count` jobs, of which a section lists only some."""
    shown = group["jobs"][:5]
    return listing([*shown, *([f"{group['count'] - len(shown):,} more"] if group["count"] > len(shown) else [])])


def log_lines(failure: SubmitFailure) -> List[str]:
    return list(filter(None, [failure["reason"], failure["line"]]))


@check(
    "router.submit_failure",
    severity=CRITICAL,
    needs=["router_log"],
    uses=["router_jobs", "router_destination"],
    daemon="JOB_ROUTER",
    finds="Submissions that keep failing for a cause other than a predicted requirement: a transform, a queue limit, "
    "a disabled or unknown user, denied access, a refused attribute, or a log that gives no reason. Also jobs that "
    "the router keeps giving up before that, as when it cannot claim them.",
    silent_on="A single failure, failures of jobs that have gone or were routed since, and submission warnings.",
    advice="Remove the cause that the router or the destination's schedd gives.",
)
def submit_failure(instance: Instance, policy: Policy) -> Iterator[Finding]:
    queue, destination = instance.optional(RouterJobs), instance.optional(RouterDestination)
    predicted = {refusal["route"] for refusal in queue["refusals"]} if queue else set()
    schedd_log = destination["log"] if destination and "log" in destination else {}
    failures = current_failures(instance, policy)
    repeats = Counter(failure["cause"] for failure in failures)
    groups: Dict[Tuple[str, str], List[SubmitFailure]] = {}
    for failure in failures:
        explained = failure["cause"] in COMMIT_FAILURES and failure["route"] in predicted
        if repeats[failure["cause"]] > 1 and not explained:
            groups.setdefault((failure["route"], _refined_cause(failure, schedd_log)), []).append(failure)
    for (route, cause), group in groups.items():
        jobs = list(dict.fromkeys(failure["job"] for failure in group))
        if cause in _MAY_BE_CHANCE and len(jobs) == len(group) and repeats[cause] < _MANY_JOBS:
            continue
        what, advice = _CAUSES[cause]
        limit_reached = cause in ("jobs_per_owner", "jobs_submitted", "disabled_user", "unknown_user")
        early = limit_reached or cause in ("attribute_refused", "jobs_per_submission")
        yield Finding(
            subject=route,
            cause=f"{route}/{cause}",
            severity=WARNING if limit_reached else CRITICAL,
            summary=f"Jobs on route {route} cannot be submitted: {what}.",
            details=[
                f"{count(len(group), 'recent failure')}, of {listing(jobs)}.",
                *log_lines(group[-1]),
                *([f"The destination's SchedLog: {schedd_log[cause]}"] if cause in schedd_log else []),
            ],
            evidence={"route": route, "cause": cause, "failures": len(group), "jobs": jobs[:20]},
            advice=advice + ("" if cause in schedd_log else _IN_SCHEDD_LOG.get(cause, "")),
            explains=[instance.tag("failing route", route), *([instance.tag("early error")] if early else [])],
            symptom_of=[
                *([instance.tag(*_SYMPTOM_OF[cause])] if cause in _SYMPTOM_OF else []),
                *(_lost_collector(instance) if cause == "no_address" else []),
                *(_lost_schedd(instance, destination) if destination and cause == "no_connection" else []),
            ],
        )


def _lost_schedd(router: Instance, destination: RouterDestination) -> List[str]:
    """One that keeps crashing may be up for a moment, and is then known only by its machine."""
    beside = (other for other in router.host.instances if other.machine == destination["machine"].lower())
    likely = (other for other in beside if destination["instance"] in ("", other.name))
    return [other.tag(state, "SCHEDD") for other in likely for state in ("is-down", "down")]


def _lost_collector(router: Instance) -> List[str]:
    """Of several collectors, any one would tell where the destination is."""
    entries = router.config("JOB_ROUTER").items("JOB_ROUTER_SCHEDD2_POOL")
    return tags_of_lost_collector(router.host, router.collector_key(entries[0])) if len(entries) == 1 else []


@rule("router.submit_failure", uses=["router_jobs"], daemon="JOB_ROUTER")
def failing_route(instance: Instance, policy: Policy) -> Iterator[Finding]:
    """Such a job never reaches the destination, so the log has no failed submission for it."""
    queue = instance.optional(RouterJobs)
    for route, failure in queue["route_errors"].items() if queue else ():
        yield Finding(
            subject=route,
            cause=f"{route}/route_error",
            summary=f"Route {route} ends in an error for {count(failure['count'], 'waiting job')}.",
            details=[f"Job {failure['job']}: {failure['error']}"],
            evidence={"route": route, "cause": "route_error", **failure},
            advice="Correct the statement that fails, in the route or in a pre- or post-route transform.",
            explains=[instance.tag("failing route", route)],
        )


def _refined_cause(failure: SubmitFailure, schedd_log: Dict[str, str]) -> str:
    """The router logs the same for an unknown user as for one that it may not impersonate."""
    said = schedd_log.get("unknown_user", "")
    unknown = failure["cause"] == "owner_refused" and said and f"({said.split()[-1]})" in failure["reason"]
    return "unknown_user" if unknown else failure["cause"]


@check(
    "router.throttled",
    severity=WARNING,
    needs=["router_log"],
    uses=["router_jobs"],
    daemon="JOB_ROUTER",
    finds="A route that the router has throttled after failures, and the routes that its jobs spill into.",
    silent_on="A full route, and a throttle that has been lifted. One that is easing and holds no job back is info.",
    advice="Cure the failures first. A reconfig does not lift a throttle: wait, or run condor_off -daemon JOB_ROUTER "
    "and then condor_on -daemon JOB_ROUTER with the router's configuration. Routed jobs keep running.",
)
def throttled(instance: Instance, policy: Policy) -> Iterator[Union[Finding, Unknown]]:
    log, queue = instance.section(RouterLog), instance.optional(RouterJobs)
    if log.get("table_out_of_reach"):
        yield Unknown("the end of the JobRouterLog that was read has no routing table")
    for route, state in log["routes"].items():
        if not state["throttle"]:
            continue
        allowed = max(1, round(state["throttle"] * _THROTTLE_WINDOW))
        recovering = state.get("easing") and state.get("started", 0) < allowed
        spills = (queue["spills"].get(route) if queue else None) or _logged_spills(log, route)
        places = listing(f"{name} ({count(jobs, 'job')})" for name, jobs in spills.items())
        yield Finding(
            subject=route,
            severity=INFO if recovering else WARNING,
            summary=f"Route {route} is throttled to {count(allowed, 'job')} in 10 minutes"
            + (f", and its other jobs spill into {places}." if spills else "."),
            details=[
                "A job that it turns away takes the next route that matches, with that route's settings, or waits.",
                *filter(None, [state.get("line")]),
            ],
            evidence={"route": route, "jobs_per_second": state["throttle"], "spills_into": spills},
            symptom_of=[instance.tag("failing route", route)],
        )


def _logged_spills(log: RouterLog, route: str) -> Dict[str, int]:
    first_route: Dict[str, str] = {}
    moved = set()
    for failure in log["failures"]:
        if first_route.setdefault(failure["job"], failure["route"]) == route != failure["route"]:
            moved.add((failure["job"], failure["route"]))
    return dict(Counter(name for _, name in sorted(moved)))
