"""The sections on router."""

from ..typed import Section, section


@section("router_log")
class RouterLog(Section):
    pass


@section("router_routes")
class RouterRoutes(Section):
    pass


@section("router_destination")
class RouterDestination(Section):
    pass


@section("router_requirements")
class RouterRequirements(Section):
    pass


@section("router_jobs")
class RouterJobs(Section):
    pass
