"""Routes that are configured and not used, and jobs that no route takes."""

from typing import Iterator, List, Sequence, Union

from ...condor.config import Knob
from ...model.findings import CRITICAL, INFO, WARNING, Finding, Unknown
from ...model.policy import Policy
from ...model.sections.router import JobGroup, RouterJobs, RouterRoutes
from ...model.snapshot import Json
from ...model.wording import count, listing
from ..declaring import check
from ..views import Instance
from .submissions import some_jobs

_CONVERSION = (
    "Convert them with condor_transform_ads -convert. It prints route bodies, not configuration: wrap each in "
    "JOB_ROUTER_ROUTE_<name> @=end and list it in JOB_ROUTER_ROUTE_NAMES. A converted route starts to get the pre- and "
    "post-route transforms, so compare a routed job before and after."
)


@check(
    "router.route_ignored",
    severity=WARNING,
    needs=["router_routes"],
    uses=["router_jobs"],
    daemon="JOB_ROUTER",
    finds="A route that the router dropped, old-syntax routes that this version ignores, a listed transform that does "
    "not exist, a disabled router, and waiting jobs that match no route.",
    silent_on="A route that is defined but not listed, jobs whose route is full or closed, and jobs that an ordinary "
    "schedd can run without a route.",
    advice="Correct the route and reconfigure. condor_job_router_info -config -diagnostic shows what the router loads.",
)
def route_ignored(instance: Instance, policy: Policy) -> Iterator[Union[Finding, Unknown]]:
    section = instance.section(RouterRoutes)
    causes = [*_transforms(instance, section), *_old_routes(instance, section), *_dropped(instance, section)]
    for finding in causes:
        matters = [instance.tag("no route")] if finding.severity != INFO else []
        yield finding._replace(explains=[*finding.explains, *matters])
    if not section["routes"] and all(finding.severity == INFO for finding in causes):
        yield Finding(
            "JOB_ROUTER",
            "The Job Router is disabled: it has no route that it can use.",
            section["why_disabled"],
            severity=CRITICAL,
            advice="Define routes and list them in JOB_ROUTER_ROUTE_NAMES, or take JOB_ROUTER out of DAEMON_LIST.",
        )
    queue = instance.optional(RouterJobs)
    if queue is None:
        yield Unknown(instance.why_missing(RouterJobs))
        return
    if section["switched_off"] and queue["by_route"]:
        yield Finding(
            "JOB_ROUTER",
            f"The Job Router is switched off, with {count(sum(queue['by_route'].values()), 'job')} waiting for it.",
            cause="switched off",
            advice="Run condor_on -daemon JOB_ROUTER with the router's configuration.",
            symptom_of=[instance.tag("is-down", "JOB_ROUTER")],
        )
    if queue["unmatched"]["count"]:
        yield _unmatched(instance, section, queue["unmatched"])


def _place(section: RouterRoutes, name: str) -> Knob:
    return Knob(name, "", "", section["origins"].get(name.upper().rpartition(".")[2], "<Default>"))


def _unlisted_tags(instance: Instance, routes: Sequence[str]) -> List[str]:
    return [instance.tag("unlisted", f"JOB_ROUTER_ROUTE_{name}".upper()) for name in routes]


def _evidence(knob: Knob) -> Json:
    return {"knob": knob.name, "file": knob.file, "line": knob.line}


def _transforms(instance: Instance, section: RouterRoutes) -> Iterator[Finding]:
    for unusable in section["unusable_transforms"]:
        knob = _place(section, unusable["knob"] if unusable["error"] else unusable["list"])
        problem = f"cannot be loaded ({unusable['error']})" if unusable["error"] else "is listed but does not exist"
        yield Finding(
            subject=unusable["transform"],
            cause=unusable["knob"].upper(),
            severity=CRITICAL,
            summary=f"The Job Router is disabled and routes nothing, because {unusable['knob']} {problem}.",
            details=[f"{knob.name} is at {knob.where}."],
            evidence=_evidence(knob),
            advice=f"Correct {unusable['knob']}, or take it out of {unusable['list']}, and reconfigure.",
            explains=[instance.tag("unlisted", unusable["knob"].upper())],
        )


def _old_routes(instance: Instance, section: RouterRoutes) -> Iterator[Finding]:
    in_use = {route["name"].lower() for route in section["routes"]}
    for knob in (_place(section, name) for name in section["ignored_old_knobs"]):
        named = section["old_names"] if knob.name == "JOB_ROUTER_ENTRIES" else []
        lost = [name for name in named if name.lower() not in in_use]
        severity, which, advice = WARNING if in_use else CRITICAL, f": {listing(lost)}" if lost else "", _CONVERSION
        if named and not lost:
            severity, which, advice = INFO, ", which new routes of the same names replace", f"Remove {knob.name}."
        elif (instance.version or ()) < (24, 10):
            advice += " Until 24.10, JOB_ROUTER_USE_DEPRECATED_ROUTER_ENTRIES = true brings them back."
        yield Finding(
            subject=knob.name,
            severity=severity,
            summary=f"This version ignores the old-syntax routes in {knob.name}{which}.",
            details=[f"{knob.name} is at {knob.where}.", *([] if in_use else ["No route is left: nothing is routed."])],
            evidence={**_evidence(knob), "routes": lost},
            advice=advice,
            explains=[instance.tag("old routes"), *_unlisted_tags(instance, lost)],
        )
    if section["unlisted"]:
        yield Finding(
            subject="JOB_ROUTER_ROUTE_NAMES",
            severity=INFO if in_use else CRITICAL,
            summary=f"JOB_ROUTER_ROUTE_NAMES leaves out {listing(section['unlisted'])}, so the router does too.",
            advice="List the routes that should be used, and remove the others.",
        )


def _dropped(instance: Instance, section: RouterRoutes) -> Iterator[Finding]:
    hidden_in_old = set(section["ignored_old_knobs"]) - {"JOB_ROUTER_ENTRIES"}
    # After an entry that does not parse, the router loses its place in the others.
    garbled = [route for route in section["dropped"] if route["knob"] == "JOB_ROUTER_ENTRIES" and not route["error"]]
    if garbled:
        knob, names = _place(section, "JOB_ROUTER_ENTRIES"), [route["route"] for route in garbled]
        yield Finding(
            subject=knob.name,
            cause="unparsable entries",
            severity=WARNING if section["routes"] else CRITICAL,
            summary=f"JOB_ROUTER_ENTRIES does not parse, and the router has dropped {listing(names)}.",
            details=[f"{knob.name} is at {knob.where}.", "A macro that is not defined leaves an empty value in it."],
            evidence={"routes": names, **_evidence(knob)},
            explains=_unlisted_tags(instance, names),
        )
    for route in (route for route in section["dropped"] if route not in garbled):
        knob, name = _place(section, route["knob"]), route["route"]
        is_undefined = "undefined" in route and route["undefined"]
        why = "it is listed but not defined" if is_undefined else route["error"].rstrip(". ") or "it does not parse"
        yield Finding(
            subject=name,
            cause=f"route {name}",
            severity=WARNING if section["routes"] else CRITICAL,
            summary=f"The router has dropped route {name}: {why}.",
            details=[f"{knob.name} is at {knob.where}.", "Its jobs take the next route that matches, or wait."],
            evidence={"route": name, **_evidence(knob)},
            advice=f"This version reads no old-syntax route. {_CONVERSION}" if why.startswith("[ is not") else "",
            explains=_unlisted_tags(instance, [name]),
            symptom_of=[instance.tag("old routes")] if is_undefined and hidden_in_old else [],
        )


def _unmatched(instance: Instance, section: RouterRoutes, jobs: JobGroup) -> Finding:
    routes = [route["name"] for route in section["routes"]]
    return Finding(
        subject="no route",
        summary=f"No route matches {count(jobs['count'], 'waiting job')}: {some_jobs(jobs)}.",
        details=[f"They fail JOB_ROUTER_SOURCE_JOB_CONSTRAINT, or the REQUIREMENTS of {listing(routes)}."],
        evidence=jobs,
        advice="Add a route for them, or tell their owners. To see why one does not match: "
        "condor_q -long JOB | condor_job_router_info -match-jobs -diagnostic -ignore-prior-routing -jobads -",
        symptom_of=[instance.tag("no route")],
    )
