"""route_requirements: make one route meet the destination's submit requirements, which stay in force."""

from typing import Dict, Iterator, List, NamedTuple, Optional, Set, Union

from ...condor.daemons import daemons, loaded_config, running_config
from ...condor.instance import LiveInstance
from ...model.findings import INFO
from ...model.route_proposals import Proposal, propose, variable_to_set
from ...model.sections.router import FailedRequirement
from ...model.snapshot import Json
from ...model.steps import Skipped
from ...model.wording import count, listing
from ...probes.router.admission import Admission
from ...probes.router.destination import locate
from ...probes.router.queues import MAX_WAITING, Job, Source
from ...probes.router.refusals import Refusals
from ...probes.router.routing import Router
from ...probes.router.sections import loaded_admission, loaded_router, log_if_readable
from ...probes.router.survey import WAITING
from ...repair.change import Change, Repair
from ...repair.operations import Action
from ...repair.planning import Refusal, Request, Step, step_for
from ...system.errors import CannotTell, Refused
from ..declaring import fix
from . import rehearsal, transforms, waking
from .rehearsal import Setup

_POLLS_TO_WAIT = 4
_SECONDS_TO_START = 30
_SECONDS_TO_SUBMIT = 45
# A submission that began before the daemons had loaded the change may still fail.
_SETTLING_SECONDS = 5


class _Trial(NamedTuple):
    """The jobs that the route refuses, each with the requirements that it fails, when it is tried in this way."""

    jobs: List[Job]
    only: Optional[List[str]]
    refused: Dict[str, Set[str]]
    requirements: List[FailedRequirement]


def plan(request: Request) -> Iterator[Union[Step, Refusal]]:
    """A finding that is only `info` is the policy at work, or the symptom of a broken requirement."""
    for finding in request.findings:
        if finding["severity"] != INFO:
            yield step_for(finding) if finding["evidence"]["curable"] else Refusal(finding["advice"], [finding])


@fix(
    "route_requirements",
    effect="adds a transform to the route; the site's policy stays in force",
    order=60,
    planner=plan,
    variables=["route_values"],
)
def prepare(repair: Repair, arguments: Json) -> Change:
    owner = _router_instance(repair, arguments["router"])
    now = Setup(loaded_router(owner), loaded_admission(owner))
    route = now.router.route_named(arguments["route"])
    if route is None:
        raise Skipped(f"there is no route {arguments['route']} any more")
    if repair.instance is not (locate(owner).instance if route.old_syntax else owner):
        raise Skipped(f"the syntax or the destination of route {route.name} has changed")
    source = Source(owner, now.router.config)
    waiting = source.waiting()[:MAX_WAITING]
    samples = list({job.id: job for job in (*source.routed(), *source.past())}.values())
    trial = _find_refused(now, route.name, waiting, samples, arguments["kind"])
    if trial is None:
        return Change()
    proposal = propose(trial.requirements, arguments["values"])
    cured = {job for job, failed in trial.refused.items() if failed <= set(proposal.cures)}
    left = _left(route.name, arguments["values"], proposal, len(trial.refused) - len(cured))
    if not cured:
        raise Refused("; ".join(left))
    if daemons(owner)["JOB_ROUTER"].process is None and not repair.options.export:
        raise Refused("the Job Router is not running, so the change could not be verified. Start it first")

    def examine(candidate: LiveInstance) -> None:
        then = _with_candidate(now, candidate, route.old_syntax)
        rehearsal.same_routes(now.router, then.router)
        touched = {name.lower() for rule in proposal.rules for name in (*rule["set"], *rule["at_least"])}
        for jobs, only in [(waiting, None), (samples, None), *([(trial.jobs, trial.only)] if trial.only else [])]:
            for before, after in zip(now.outcomes(jobs, only), then.outcomes(jobs, only)):
                must_pass = jobs is trial.jobs and only == trial.only and before.routed.job.id in cured
                rehearsal.compare(before, after, touched, must_pass)

    moving = [job for job in waiting if job.id in cured and trial.jobs is waiting and not trial.only]
    poll = now.router.config.number("JOB_ROUTER_POLLING_PERIOD", 10)
    return Change(
        operations=_lifting(repair, arguments["router"], route.name),
        entries=[transforms.entry(repair, route, now.router.config, proposal.rules, proposal.cures)],
        examine=examine,
        after_reconfig=_releasing(repair, arguments["router"], route.name, [job.id for job in moving if job.held]),
        verify=lambda later: _still_waiting(later, arguments["router"], route.name, {job.id for job in moving}),
        verify_seconds=_POLLS_TO_WAIT * poll + _SECONDS_TO_SUBMIT,
        left=left,
    )


def _router_instance(repair: Repair, config_path: str) -> LiveInstance:
    """For an old-syntax route the step runs on the destination, with the router beside it."""
    for instance in (repair.instance, *repair.instance.siblings):
        if instance.config_path == config_path:
            return instance
    raise Skipped(f"there is no instance at {config_path} any more")


def _find_refused(now: Setup, route: str, waiting: List[Job], samples: List[Job], kind: str) -> Optional[_Trial]:
    """Waiting jobs come first. A risk may show only in recent jobs, or when jobs spill into the route."""
    ways = [(waiting, False), (samples, False), (waiting, True), (samples, True)]
    if kind == WAITING:
        ways = [(waiting, False), *([(waiting, True)] if now.router.takes_turns else [])]
    for jobs, alone in ways:
        only = [route] if alone and now.router.can_single_out else None
        refusals, refused = Refusals(now.admission), {}
        for batch in now.batches(jobs, only):
            failing = [job for job in batch if job.routed.route == route and job.refused_by and not job.doubts]
            refusals.add(failing)
            refused.update({job.routed.job.id: {failed.name for failed in job.refused_by} for job in failing})
        if refused:
            return _Trial(jobs, only, refused, refusals.summary()["requirements"])
    return None


def _left(route: str, given: Json, proposal: Proposal, uncured: int) -> List[str]:
    left = [f"{count(uncured, 'job')} on route {route} cannot be repaired as it is"] if uncured else []
    if proposal.missing:
        left.append(f"choose {listing(proposal.missing)} with {variable_to_set(route, given, proposal.missing)}")
    return left + proposal.obstacles


def _with_candidate(now: Setup, candidate: LiveInstance, on_destination: bool) -> Setup:
    if on_destination:
        schedd = now.admission.evaluator.schedd
        return now._replace(admission=Admission(candidate.tools, candidate.config("SCHEDD"), schedd, local=True))
    return now._replace(router=Router(candidate.tools, candidate.config("JOB_ROUTER")))


def _is_throttled(owner: LiveInstance, route: str) -> bool:
    routes = log_if_readable(owner)["routes"]
    return route in routes and bool(routes[route]["throttle"])


def _lifting(repair: Repair, config_path: str, route: str) -> List[Action]:
    """Before the reconfig: afterwards the jobs would spill at once into any other route that was repaired."""

    def not_answering(now: Repair) -> str:
        loaded_config(_router_instance(now, config_path), "JOB_ROUTER")
        return ""

    def lift() -> None:
        repair.look_again()
        # Another route's step may have restarted the router by now.
        if _is_throttled(_router_instance(repair, config_path), route):
            waking.restart_router(_router_instance(repair, config_path))
            problem = repair.wait_until(not_answering, _SECONDS_TO_START)
            if problem:
                raise CannotTell(f"after condor_on, {problem}")

    throttled = _is_throttled(_router_instance(repair, config_path), route)
    return [Action(f"restart the Job Router to lift the throttle on route {route}", lift)] if throttled else []


def _releasing(repair: Repair, config_path: str, route: str, held: List[str]) -> List[Action]:
    def release() -> None:
        repair.look_again()
        owner = _router_instance(repair, config_path)
        waking.release(owner, Source(owner, running_config(owner, "JOB_ROUTER")), held)

    return [Action(f"release the repaired jobs that the CE held while route {route} failed", release)] if held else []


def _still_waiting(repair: Repair, config_path: str, route: str, jobs: Set[str]) -> str:
    """Done when the jobs are in the batch queue, or as many as the route takes and none is refused any more."""
    owner = _router_instance(repair, config_path)
    if daemons(owner)["JOB_ROUTER"].process is None:
        return "the Job Router is not running"
    waiting = Source(owner, running_config(owner, "JOB_ROUTER")).not_yet_submitted() & jobs if jobs else set()
    log = log_if_readable(owner)
    settled = repair.reconfigured_at + _SETTLING_SECONDS
    refused = [failed for failed in log["failures"] if failed["job"] in waiting and (failed["time"] or 0) > settled]
    limited = len(waiting) < len(jobs) or (route in log["routes"] and log["routes"][route].get("full"))
    none_is_refused = not refused and (log["ended"] or 0) > settled
    if not waiting or (limited and none_is_refused):
        return ""
    reason = f": {refused[-1]['reason']}" if refused else ""
    return f"{count(len(waiting), 'job')} of route {route} did not reach the batch queue{reason}"
