"""The `router_jobs` section: the prediction for every waiting job, summed up by route."""

from collections import Counter
from typing import Dict, List, Optional, Sequence, Set, Tuple

from ...model.redaction import redact_log
from ...model.snapshot import Json
from ...system.errors import CannotTell
from .admission import Admission
from .evaluation import Evaluator
from .offline import read_ads
from .prediction import Outcome, predict
from .queues import Job
from .refusals import JOBS_LISTED, Refusals, without_secrets
from .routing import Router

WAITING, SPILL, RECENT = "waiting", "spill", "recent"
# Scheduler, grid and local universe jobs need no route.
_RUN_BY_THEMSELVES = ("7", "9", "12")


class JobSurvey:
    def __init__(self, router: Router, admission: Optional[Admission]) -> None:
        self._router = router
        self._admission = admission
        self._waiting_on: Dict[str, List[Job]] = {}
        self._unmatched: List[Job] = []
        self._tried: Set[str] = set()
        self._passing: "Counter[str]" = Counter()
        self._doubts: Dict[Tuple[str, str], int] = Counter()
        self._refusals: Dict[Tuple[str, str], Refusals] = {}
        self._route_errors: Json = {}
        self._spills: Dict[str, "Counter[str]"] = {}

    def add_waiting(self, jobs: Sequence[Job], log_routes: Json) -> None:
        """`log_routes` says which routes are throttled or full."""
        routes = [route.name for route in self._router.table.routes]
        for batch in predict(self._router, self._admission, jobs):
            self._count(WAITING, batch)
            for routed in (outcome.routed for outcome in batch):
                (self._waiting_on.setdefault(routed.route, []) if routed.route else self._unmatched).append(routed.job)
                if routed.error:
                    error = self._route_errors.setdefault(routed.route, {"count": 0, "job": routed.job.id})
                    error.update(count=error["count"] + 1, error=redact_log(routed.error)[:300])
        if not self._router.can_single_out:
            return
        if self._admission and self._router.takes_turns:
            # The pass above gave each job only one of the routes that it may take.
            for name in routes:
                others = [job for route, own in self._waiting_on.items() if route != name for job in own]
                for batch in predict(self._router, self._admission, others, [name]):
                    self._count(WAITING, batch)
        blocked = [name for name, state in log_routes.items() if state["throttle"] or state.get("full")]
        open_routes = [name for name in routes if name not in blocked]
        for name in blocked if open_routes else ():
            for batch in predict(self._router, self._admission, self._waiting_on.get(name, []), open_routes):
                self._count(SPILL, batch)
                self._spills.setdefault(name, Counter()).update(
                    each.routed.route for each in batch if each.routed.route
                )

    def add_recent(self, samples: Sequence[Job]) -> None:
        """Each on the route that it would take. A route that none of them takes is tried with those that it matches."""
        for batch in predict(self._router, self._admission, samples):
            self._count(RECENT, batch)
        for route in self._router.table.routes if self._router.can_single_out else ():
            if route.name not in self._tried:
                for batch in predict(self._router, self._admission, samples, [route.name]):
                    self._count(RECENT, batch)

    def _count(self, kind: str, batch: List[Outcome]) -> None:
        refused: Dict[str, List[Outcome]] = {}
        for outcome in batch:
            route = outcome.routed.route
            self._tried.add(route)
            self._passing[route] += outcome.passes
            if outcome.refused_by:
                refused.setdefault(route, []).append(outcome)
            for doubt in outcome.doubts:
                self._doubts[route, doubt] += 1
        for route, outcomes in refused.items():
            if self._admission:
                self._refusals.setdefault((route, kind), Refusals(self._admission)).add(outcomes)

    def routable(self) -> List[Job]:
        return [job for jobs in self._waiting_on.values() for job in jobs]

    def unmatched(self, evaluator: Evaluator, gateway: bool) -> List[Job]:
        """The jobs that need a route and match none, not even one that is closed for now.

        Beside an ordinary schedd, a job that matches no route simply runs in the pool, unless it asked to be routed.
        """
        jobs = [
            job
            for job in self._unmatched
            if job.attribute("JobUniverse") not in _RUN_BY_THEMSELVES
            and (gateway or job.attribute("WantJobRouter") == "true")
        ]
        closed = [
            f"({each.requirements or 'true'}) =?= true" for each in self._router.table.routes if not each.capacity
        ]
        if not closed:
            return jobs
        questions = [evaluator.question(" || ".join(closed), read_ads(job.text)[0]) for job in jobs]
        answers = evaluator.answers(questions)
        return [job for job, question in zip(jobs, questions) if answers[question] != "true"]

    def summary(self) -> Json:
        refusals, gaps = [], [f"route {route}: {doubt}" for route, doubt in self._doubts]
        for (route, kind), each in self._refusals.items():
            try:
                summary = without_secrets(each.summary())
                refusals.append({"route": route, "kind": kind, "passing": self._passing[route], **summary})
            except CannotTell as error:
                gaps.append(f"route {route} has jobs that are refused, but {error}")
        return {
            "by_route": {route: len(jobs) for route, jobs in self._waiting_on.items()},
            "refusals": refusals,
            "route_errors": self._route_errors,
            "spills": self._spills,
            "gaps": gaps,
        }


def job_list(jobs: Sequence[Job]) -> Json:
    return {"count": len(jobs), "jobs": [job.id for job in jobs[:JOBS_LISTED]], "held": sum(job.held for job in jobs)}
