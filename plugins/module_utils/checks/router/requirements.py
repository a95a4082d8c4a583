"""The destination's submit requirements: routes that do not meet them, and requirements that do not work."""

import json
from typing import Any, Dict, Iterator, Optional, Tuple

from ...condor.config import Knob
from ...model.findings import CRITICAL, INFO, WARNING, Finding, Remedy
from ...model.policy import Policy
from ...model.route_proposals import Proposal, propose, values_for, variable_to_set
from ...model.sections.router import (
    FailedRequirement,
    ListedRequirement,
    RouteRefusal,
    RouterJobs,
    RouterRequirements,
    RouterRoutes,
)
from ...model.snapshot import Json
from ...model.wording import count, listing
from ..declaring import check
from ..views import Instance
from .destination import on_destination, tag_of_destination
from .submissions import COMMIT_FAILURES, current_failures, log_lines, some_jobs

_KINDS = ("waiting", "spill", "recent")
_POLICY_STAYS = "Do not make the requirement a warning: that lets every local job through too."


@check(
    "router.requirement_mismatch",
    severity=WARNING,
    needs=["router_jobs", "router_requirements", "router_routes"],
    uses=["router_log"],
    daemon="JOB_ROUTER",
    finds="A job that the destination schedd refuses for a SUBMIT_REQUIREMENT, on the route that it would take: "
    'the cause of "Failed to commit job submission". Critical for a route that passes nothing. A failure of recent '
    "jobs, or on the route that jobs spill into, is a risk.",
    silent_on="A requirement that a transform or the schedd itself satisfies, a false warning, and a full route.",
    advice=f"Make the route set what the requirement asks for. {_POLICY_STAYS}",
)
def requirement_mismatch(instance: Instance, policy: Policy) -> Iterator[Finding]:
    first_of_route: Dict[str, RouteRefusal] = {}
    for refusal in sorted(instance.section(RouterJobs)["refusals"], key=lambda refusal: _KINDS.index(refusal["kind"])):
        first_of_route.setdefault(refusal["route"], refusal)
    return (_mismatch(instance, policy, refusal) for refusal in first_of_route.values())


def _mismatch(instance: Instance, policy: Policy, refusal: RouteRefusal) -> Finding:
    route, failed, destination = refusal["route"], refusal["requirements"], instance.section(RouterRequirements)
    names = [requirement["name"] for requirement in failed]
    listed = {requirement["name"]: requirement for requirement in destination["requirements"]}
    knobs = [Knob(*listed[name]["knob"] or ()) for name in names]
    all_are_broken = all(listed[name]["misplaced"] for name in names)
    given = values_for(route, policy.options.get("route_values") or {})
    proposal = propose(failed, given)
    routes = instance.section(RouterRoutes)["routes"]
    old_syntax = any(loaded["name"] == route and loaded["old_syntax"] for loaded in routes)
    fix_on = destination["instance"] if old_syntax else instance.name
    arguments = {"router": instance.config_path, "route": route, "kind": refusal["kind"], "values": given}
    has_fix = fix_on and (proposal.rules or proposal.missing or given)
    severity, summary = _verdict(refusal, listing(names))
    return Finding(
        subject=route,
        severity=severity,
        summary=summary,
        details=[
            *(line for lines in map(_lines, failed, knobs) for line in lines),
            *_effects(instance, policy, refusal),
        ],
        evidence={
            "route": route,
            "kind": refusal["kind"],
            "waiting": 0 if refusal["kind"] == "recent" else refusal["count"],
            "held": refusal["held"],
            "jobs": refusal["jobs"],
            "requirements": list(map(_evidence, failed, knobs)),
            "missing_values": proposal.missing,
            "curable": proposal.cures,
        },
        advice=_advice(route, given, proposal, old_syntax),
        fix=Remedy("route_requirements", arguments, instance=fix_on) if has_fix else None,
        explains=[instance.tag("failing route", route)],
        symptom_of=[instance.tag("broken requirement", name) for name in names if all_are_broken],
    )


def _verdict(refusal: RouteRefusal, names: str) -> Tuple[str, str]:
    route = refusal["route"]
    jobs = count(refusal["count"], "recent job" if refusal["kind"] == "recent" else "waiting job")
    if refusal["kind"] == "recent":
        # A job that was turned away and has gone, on a route that passes others, was the policy at work.
        severity = WARNING if refusal["routed_before"] or not refusal["passing"] else INFO
        return severity, f"Route {route} is at risk: the destination would refuse {jobs} for {names}."
    if refusal["kind"] == "spill":
        return WARNING, f"Route {route} is at risk: the destination would refuse {jobs} that spill into it for {names}."
    if refusal["passing"]:
        return WARNING, f"The destination refuses {jobs} on route {route} for {names}; other jobs on it pass."
    return CRITICAL, f"Route {route} passes nothing: the destination refuses its {jobs} for {names}."


def _evidence(failed: FailedRequirement, knob: Knob) -> Json:
    clauses = [
        {"clause": clause["text"], "results": clause["results"], "values": clause["values"]}
        for clause in failed["clauses"]
    ]
    return {
        "name": failed["name"],
        "count": failed["count"],
        "jobs": failed["jobs"],
        **knob.evidence(),
        "clauses": clauses,
    }


def _lines(failed: FailedRequirement, knob: Knob) -> Iterator[str]:
    place = f"{knob.name} ({knob.where}) refuses {count(failed['count'], 'job')}"
    for clause in failed["clauses"]:
        values = "; ".join(f"{name} = {listing(seen, 4)}" for name, seen in clause["values"].items())
        yield f"{place}: {clause['text']} is {' or '.join(clause['results'])}" + (f", with {values}" if values else "")
    if not failed["clauses"]:
        yield f"{place}: {knob.value}"


def _effects(instance: Instance, policy: Policy, refusal: RouteRefusal) -> Iterator[str]:
    held = f" The CE has already held {refusal['held']:,} of them, and will remove those." if refusal["held"] else ""
    if refusal["kind"] == "waiting":
        yield f"Waiting: {some_jobs(refusal)}. Their owners are told nothing.{held}"
    else:
        yield f"Tried: {some_jobs(refusal)}."
    on_route = [failure for failure in current_failures(instance, policy) if failure["route"] == refusal["route"]]
    logged = [
        failure for failure in on_route if failure["cause"] in COMMIT_FAILURES and failure["job"] in refusal["jobs"]
    ]
    if logged:
        yield f"JobRouterLog: {log_lines(logged[-1])[0]}"


def _advice(route: str, given: Dict[str, Any], proposal: Proposal, old_syntax: bool) -> str:
    sentences = []
    if proposal.rules:
        changes = [f"{name} to at least {value}" for rule in proposal.rules for name, value in rule["at_least"].items()]
        changes += [
            f"{name} to {json.dumps(value, ensure_ascii=False)}"
            for rule in proposal.rules
            for name, value in rule["set"].items()
        ]
        sentences.append(f"For the jobs that fail, set {listing(dict.fromkeys(changes))}.")
    if proposal.missing:
        variable = variable_to_set(route, given, proposal.missing)
        sentences.append(f"Only you can choose {listing(proposal.missing)}: give the fix {variable}.")
    sentences += [f"{obstacle}." for obstacle in proposal.obstacles]
    if old_syntax and (proposal.rules or proposal.missing):
        sentences.append(
            "The route has the old syntax, so the fix is a JOB_TRANSFORM on the destination, for this route's jobs. "
            "condor_transform_ads -convert converts routes, but prints bodies rather than configuration, and a "
            "converted route starts to get the pre- and post-route transforms: compare a job before and after."
        )
    return " ".join([*sentences, _POLICY_STAYS])


@check(
    "router.requirement_broken",
    severity=WARNING,
    needs=["router_requirements"],
    daemon="JOB_ROUTER",
    finds="A submit requirement of the router's destination that is listed but undefined or unparsable, so the policy "
    "is off; one that the schedd reads only in part; `MY.` on a job's attribute, which refuses every job.",
    silent_on="A requirement that is defined but not listed, and `MY.` on an attribute of the schedd.",
    advice="Correct the requirement and reconfigure the schedd. It then refuses jobs that it lets through now.",
)
def requirement_broken(instance: Instance, policy: Policy) -> Iterator[Finding]:
    section = instance.section(RouterRequirements)
    for requirement in section["requirements"]:
        finding = _broken(requirement)
        if finding:
            name = requirement["name"]
            stored = section["list"] if requirement["fault"] == "undefined" else requirement["knob"]
            knob = Knob(*stored or ())
            yield on_destination(finding, section)._replace(
                details=[knob.describe()],
                evidence={"requirement": name, **knob.evidence()},
                explains=[
                    instance.tag("broken requirement", name),
                    tag_of_destination(instance, section, "unlisted", f"SUBMIT_REQUIREMENT_{name}".upper()),
                ],
            )


def _broken(requirement: ListedRequirement) -> Optional[Finding]:
    name = requirement["name"]
    if requirement["fault"]:
        problem = "is listed but not defined" if requirement["fault"] == "undefined" else "does not parse"
        return Finding(name, f"Submit requirement {name} {problem}, so the schedd ignores it and that policy is off.")
    if requirement["misplaced"]:
        wrong = requirement["misplaced"]
        effect = "so it refuses every job" if requirement["refuses_everyone"] else "so it never sees the job's value"
        return Finding(
            name,
            f"Submit requirement {name} looks for {listing(wrong)} in the schedd's own ad, {effect}.",
            severity=CRITICAL if requirement["refuses_everyone"] else WARNING,
            advice="In a submit requirement MY is the schedd. For the job's attribute, write "
            f"{listing('TARGET.' + used.partition('.')[2].strip() for used in wrong)}, and reconfigure the schedd.",
        )
    if requirement["ignored"].strip("; \n"):
        return Finding(
            name,
            f"The schedd reads submit requirement {name} only as far as {requirement['expression']}, "
            f"and ignores the rest: {requirement['ignored']}",
        )
    return None
