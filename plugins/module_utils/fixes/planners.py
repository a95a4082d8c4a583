"""The planner of each fix. Only the controller imports this."""

from typing import Dict, Iterator, Tuple

from ..probes.collector.senders import TRANSPORT_KNOB
from ..repair.planning import Planner, Request, Step, step_for
from .jobs.planners import PLANNERS as JOB_PLANNERS
from .router.planners import PLANNERS as ROUTER_PLANNERS


def plan_tcp_updates(request: Request) -> Iterator[Step]:
    """One step for each instance. Each is told how many daemons the collectors may gain in all."""
    steps: Dict[Tuple[str, str], Step] = {}
    for step in map(step_for, request.findings):
        earlier = steps.get((step.host, step.instance))
        steps[step.host, step.instance] = step._replace(
            findings=[*(earlier.findings if earlier else ()), *step.findings]
        )
    senders = sum(
        len(set(each.daemon_list) - {"SHARED_PORT"})
        for each in request.fleet.instances
        if (each.host.name, each.name) in steps
    )
    for step in steps.values():
        yield step._replace(subject=TRANSPORT_KNOB, arguments={"senders": senders})


def plan_start_daemon(request: Request) -> Iterator[Step]:
    return (step._replace(subject=step.arguments["daemon"]) for step in map(step_for, request.findings))


PLANNERS: Dict[str, Planner] = {
    "tcp_updates": plan_tcp_updates,
    "start_daemon": plan_start_daemon,
    **ROUTER_PLANNERS,
    **JOB_PLANNERS,
}
