"""The prediction before a change and with it, job by job."""

from typing import Collection, Iterator, List, NamedTuple, Optional, Sequence, Tuple

from ...model.steps import Invalid
from ...probes.router.admission import Admission
from ...probes.router.prediction import Outcome, predict
from ...probes.router.queues import Job
from ...probes.router.routing import Router
from ...system.errors import Refused


class Setup(NamedTuple):
    router: Router
    admission: Admission

    def batches(self, jobs: Sequence[Job], only: Optional[List[str]]) -> Iterator[List[Outcome]]:
        return predict(self.router, self.admission, jobs, only)

    def outcomes(self, jobs: Sequence[Job], only: Optional[List[str]]) -> Iterator[Outcome]:
        return (outcome for batch in self.batches(jobs, only) for outcome in batch)


def same_routes(before: Router, after: Router) -> None:
    def shape(router: Router) -> List[Tuple[str, str, str, int]]:
        return [(route.name, route.source, route.requirements, route.capacity) for route in router.table.routes]

    if shape(before) != shape(after):
        names = ", ".join(route.name for route in after.table.routes) or "none"
        raise Invalid(f"the change would alter the routing table, which would then have: {names}")


def compare(before: Outcome, after: Outcome, touched: Collection[str], must_pass: bool) -> None:
    """`touched` are the attributes that the change sets. Others may differ by themselves, as the time does."""
    job, old, new = before.routed.job.id, before.arrived or {}, after.arrived or {}
    if before.routed.route != after.routed.route:
        raise Invalid(f"job {job} would take route {after.routed.route or 'none'} instead of {before.routed.route}")
    altered = sorted({name for name in touched if old.get(name) != new.get(name)} | (old.keys() ^ new.keys()))
    if before.passes and (altered or not after.passes):
        raise Refused(f"the change would also alter job {job}, which passes now ({', '.join(altered)})")
    if must_pass and not after.passes:
        why = [*(f"requirement {failed.name}" for failed in after.refused_by), *after.doubts, after.routed.error]
        raise Refused(
            f"job {job} would still be refused: {'; '.join(filter(None, why))}. "
            "Give values that meet every requirement in medic_route_values"
        )
