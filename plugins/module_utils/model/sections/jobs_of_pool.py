"""The sections on jobs of pool."""

from ..typed import POOL, Section, section


@section("broken_slots", per=POOL)
class BrokenSlots(Section):
    pass


@section("dispatchers", per=POOL)
class Dispatchers(Section):
    pass


@section("suspect_machines", per=POOL)
class SuspectMachines(Section):
    pass


@section("failing_machines", per=POOL)
class FailingMachines(Section):
    pass


@section("queues", per=POOL)
class Queues(Section):
    pass


@section("schedd_links", per=POOL)
class ScheddLinks(Section):
    pass


@section("sleepers", per=POOL)
class OfflineMachines(Section):
    pass


@section("unmatched_jobs", per=POOL)
class UnmatchedJobs(Section):
    pass
