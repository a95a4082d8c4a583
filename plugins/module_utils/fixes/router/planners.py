"""What runs on the controller, by the name of the fix."""

from typing import Dict, Iterator, Union

from ...model.findings import INFO
from ...repair.planning import Planner, Refusal, Request, Step, step_for


def plan_route_requirements(request: Request) -> Iterator[Union[Step, Refusal]]:
    """A finding that is only `info` is the policy at work, or the symptom of a broken requirement."""
    for finding in (each for each in request.findings if each["severity"] != INFO):
        if finding["evidence"]["curable"]:
            yield step_for(finding)
        else:
            yield Refusal(finding["advice"], [finding])


PLANNERS: Dict[str, Planner] = {"route_requirements": plan_route_requirements}
