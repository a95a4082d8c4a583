"""What the probes of a Job Router see. A knob is a list of strings, which `Knob(*knob)` reads back."""

from typing import Dict, List, Optional, Union

from ..typed import NotRequired, Section, TypedDict, section


class SubmitFailure(TypedDict):
    job: str
    route: str
    time: Optional[float]
    line: str
    cause: str
    # The error that the router wrote before the failure.
    reason: str


class RouteState(TypedDict):
    # In jobs a second.
    throttle: Optional[float]
    # From the last adjustment of the throttle, if the log has one.
    easing: NotRequired[bool]
    line: NotRequired[str]
    time: NotRequired[Optional[float]]
    # From the last routing table, if the log has one.
    started: NotRequired[int]
    full: NotRequired[bool]


@section("router_log")
class RouterLog(Section):
    # The time of the last line, against which the age of the others is judged.
    ended: Optional[float]
    failures: List[SubmitFailure]
    routes: Dict[str, RouteState]
    # Not for a saved log.
    table_out_of_reach: NotRequired[bool]


class LoadedRoute(TypedDict):
    name: str
    source: str
    old_syntax: bool


class DroppedRoute(TypedDict):
    route: str
    knob: str
    error: str
    undefined: NotRequired[bool]


class UnusableTransform(TypedDict):
    transform: str
    knob: str
    # The knob that lists it.
    list: str
    # Empty for one that does not exist.
    error: str


@section("router_routes")
class RouterRoutes(Section):
    enabled: bool
    why_disabled: List[str]
    switched_off: bool
    routes: List[LoadedRoute]
    # Old-syntax routes that JOB_ROUTER_ROUTE_NAMES leaves out.
    unlisted: List[str]
    dropped: List[DroppedRoute]
    unusable_transforms: List[UnusableTransform]
    ignored_old_knobs: List[str]
    # The routes that JOB_ROUTER_ENTRIES names.
    old_names: List[str]
    # Where each JOB_ROUTER_* knob is set, by its name in capitals.
    origins: Dict[str, str]


class DestinationSchedd(Section):
    name: str
    machine: str
    # Empty for a schedd on another host.
    instance: str


class DestinationFault(TypedDict):
    # name, pool, spool or down
    kind: str
    knob: str
    message: str
    # What there is instead of what the knob says.
    found: NotRequired[List[str]]
    # A wrong spool may be only in the `running` router, or only in its `settings`.
    only_in: NotRequired[str]
    setting: Optional[List[str]]


@section("router_destination")
class RouterDestination(DestinationSchedd):
    faults: List[DestinationFault]
    # The rest is there if the destination told its settings.
    impersonate: NotRequired[Optional[List[str]]]
    needs_impersonation: NotRequired[bool]
    # The last line of its SchedLog for each cause of a failed submission.
    log: NotRequired[Dict[str, str]]


class ListedRequirement(TypedDict):
    name: str
    knob: Optional[List[str]]
    # undefined, unparsable or empty
    fault: str
    # What the schedd reads, and the rest.
    expression: str
    ignored: str
    # Without a fault: the job's attributes that it looks for in the schedd's ad, and what comes of that.
    misplaced: NotRequired[List[str]]
    refuses_everyone: NotRequired[bool]


@section("router_requirements")
class RouterRequirements(DestinationSchedd):
    # SUBMIT_REQUIREMENT_NAMES
    list: Optional[List[str]]
    requirements: List[ListedRequirement]


class ClauseAttribute(TypedDict):
    name: str
    spelling: str
    # Why no route can set it: identity, schedd or transform. Empty if one can.
    out_of_reach: str


class DerivedValue(TypedDict):
    attribute: str
    value: Union[bool, int, float, str]
    minimum: bool


class FailedClause(TypedDict):
    text: str
    results: List[str]
    # What the refused jobs have, by the spelling of each attribute.
    values: Dict[str, List[str]]
    attributes: List[ClauseAttribute]
    # The value that the clause itself asks for.
    derived: Optional[DerivedValue]
    # The clause as a transform can test it. Empty where only the schedd can.
    at_router: str


class SomeJobs(TypedDict):
    count: int
    # The ids of the first few.
    jobs: List[str]


class FailedRequirement(SomeJobs):
    name: str
    is_warning: bool
    clauses: List[FailedClause]


class JobGroup(SomeJobs):
    # How many of them the CE has held.
    held: int


class RefusedJobs(JobGroup):
    routed_before: int
    requirements: List[FailedRequirement]


class RouteRefusal(RefusedJobs):
    route: str
    # Which jobs were tried: those `waiting` on it, those that `spill` into it, or `recent` ones.
    kind: str
    passing: int


class RouteError(TypedDict):
    count: int
    job: str
    error: str


@section("router_jobs")
class RouterJobs(Section):
    # How many jobs wait on each route.
    by_route: Dict[str, int]
    refusals: List[RouteRefusal]
    route_errors: Dict[str, RouteError]
    # For each route that is full or throttled, how many of its jobs each other route would take.
    spills: Dict[str, Dict[str, int]]
    waiting: int
    unmatched: JobGroup
    # Owners of waiting jobs whom QUEUE_SUPER_USER_MAY_IMPERSONATE does not match.
    not_impersonated: List[str]
