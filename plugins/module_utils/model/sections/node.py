"""The sections on node."""

from ..typed import POOL, Section, section


@section("agents", per=POOL)
class Agents(Section):
    pass


@section("daemons")
class Daemons(Section):
    pass


@section("log_events")
class LogEvents(Section):
    pass


@section("repairs")
class Repairs(Section):
    pass
