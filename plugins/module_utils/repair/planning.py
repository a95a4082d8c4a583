"""What a planner is: a pure function, run on the controller, from findings and the whole fleet to steps."""

from typing import Any, Callable, Iterable, List, Mapping, NamedTuple, Sequence, Union

from ..checks.views import Fleet
from ..model.policy import Policy
from ..model.snapshot import Json


class Step(NamedTuple):
    fix: str
    host: str
    # An instance's name. Empty means the host's first.
    instance: str
    subject: str
    arguments: Mapping[str, Any] = {}
    findings: Sequence[Json] = ()
    # A lower stage is finished first, on this host and on hosts that have no later stage.
    stage: int = 0


class Refusal(NamedTuple):
    """No step can be made. `reason` tells a person what to do, such as which variable to set."""

    reason: str
    findings: Sequence[Json] = ()
    host: str = ""


class Request(NamedTuple):
    fix: str
    # Those that name this fix, and are neither waived nor in maintenance. There is at least one.
    findings: List[Json]
    fleet: Fleet
    policy: Policy


Planner = Callable[[Request], Iterable[Union[Step, Refusal]]]


def step_for(finding: Json) -> Step:
    fix = finding["fix"]
    return Step(fix["name"], fix["host"], fix["instance"], finding["subject"], fix["arguments"], [finding])
