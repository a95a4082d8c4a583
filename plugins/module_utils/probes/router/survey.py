"""The `router_jobs` section: the prediction for every waiting job, summed up by route."""

from collections import Counter
from typing import Dict, List, Optional, Sequence, Tuple

from ...model.redaction import redact_log
from ...model.sections.router import JobGroup, RouteError, RouteRefusal, RouteState
from ...system.errors import CannotTell
from .admission import Admission
from .evaluation import Evaluator
from .offline import read_ads
from .prediction import Outcome, predict
from .queues import Job
from .refusals import JOBS_LISTED, Refusals, without_secrets
from .routing import Routed, Router

WAITING, SPILL, RECENT = "waiting", "spill", "recent"
# Scheduler, grid and local universe jobs need no route.
_RUN_BY_THEMSELVES = ("7", "9", "12")


class JobSurvey:
    def __init__(self, router: Router, admission: Optional[Admission]) -> None:
        self._router = router
        self._admission = admission
        self.waiting_on: Dict[str, List[Job]] = {}
        self.route_errors: Dict[str, RouteError] = {}
        self.spills: Dict[str, Dict[str, int]] = {}
        self._unmatched: List[Job] = []
        # It has every route that was tried.
        self._passing: "Counter[str]" = Counter()
        self._doubts: List[str] = []
        self._refusals: Dict[Tuple[str, str], Refusals] = {}

    def add_waiting(self, jobs: Sequence[Job], states: Dict[str, RouteState]) -> None:
        for job, route, _, error in self._try(WAITING, jobs):
            (self.waiting_on.setdefault(route, []) if route else self._unmatched).append(job)
            if error:
                failed = self.route_errors.setdefault(route, {"count": 0, "job": job.id, "error": ""})
                failed["count"] += 1
                failed["error"] = redact_log(error)[:300]
        if not self._router.can_single_out:
            return
        routes = [route.name for route in self._router.table.routes]
        if self._admission and self._router.takes_turns:
            # The pass above gave each job only one of the routes that it may take.
            for name in routes:
                others = [job for route, own in self.waiting_on.items() if route != name for job in own]
                self._try(WAITING, others, [name])
        blocked = [name for name, state in states.items() if state["throttle"] or state.get("full")]
        open_routes = [name for name in routes if name not in blocked]
        for name in blocked:
            if open_routes and name in self.waiting_on:
                spilled = self._try(SPILL, self.waiting_on[name], open_routes)
                self.spills[name] = Counter(routed.route for routed in spilled if routed.route)

    def add_recent(self, samples: Sequence[Job]) -> None:
        """Each on the route that it would take. A route that none of them takes is tried with those that it matches."""
        self._try(RECENT, samples)
        for route in self._router.table.routes:
            if self._router.can_single_out and route.name not in self._passing:
                self._try(RECENT, samples, [route.name])

    def _try(self, kind: str, jobs: Sequence[Job], only: Optional[List[str]] = None) -> List[Routed]:
        """Count what becomes of the jobs, and return their routes. Their ads would take too much memory."""
        tried = []
        for batch in predict(self._router, self._admission, jobs, only):
            refused: Dict[str, List[Outcome]] = {}
            for outcome in batch:
                route = outcome.routed.route
                tried.append(outcome.routed._replace(ad=None))
                self._passing[route] += outcome.passes
                self._doubts += [f"route {route}: {doubt}" for doubt in outcome.doubts]
                if outcome.refused_by:
                    refused.setdefault(route, []).append(outcome)
            for route, outcomes in refused.items():
                if self._admission:
                    self._refusals.setdefault((route, kind), Refusals(self._admission)).add(outcomes)
        return tried

    def unmatched(self, evaluator: Evaluator, gateway: bool) -> JobGroup:
        """The jobs that need a route and match none, not even one that is closed for now.

        Beside an ordinary schedd, a job that matches no route simply runs in the pool, unless it asked to be routed.
        """
        jobs = [
            job
            for job in self._unmatched
            if job.attribute("JobUniverse") not in _RUN_BY_THEMSELVES
            and (gateway or job.attribute("WantJobRouter") == "true")
        ]
        closed = [route.requirements or "true" for route in self._router.table.routes if not route.capacity]
        if closed:
            matches_one = " || ".join(f"({requirements}) =?= true" for requirements in closed)
            questions = [evaluator.question(matches_one, read_ads(job.text)[0]) for job in jobs]
            answers = evaluator.answers(questions)
            jobs = [job for job, question in zip(jobs, questions) if answers[question] != "true"]
        listed = [job.id for job in jobs[:JOBS_LISTED]]
        return {"count": len(jobs), "jobs": listed, "held": sum(job.held for job in jobs)}

    def refusals(self) -> Tuple[List[RouteRefusal], List[str]]:
        """With what could not be judged."""
        found: List[RouteRefusal] = []
        gaps = list(dict.fromkeys(self._doubts))
        for (route, kind), refusals in self._refusals.items():
            try:
                summary = without_secrets(refusals.summary())
                found.append({"route": route, "kind": kind, "passing": self._passing[route], **summary})
            except CannotTell as error:
                gaps.append(f"route {route} has jobs that are refused, but {error}")
        return found, gaps
