"""A job through each route of a CE, to its end in the batch system."""

import re
import time
from typing import Dict, List, Mapping, Optional

from ..condor.classads import Ad
from ..condor.daemons import daemons
from ..condor.identifiers import machine_of
from ..condor.job_status import COMPLETED, HELD, IDLE
from ..model.smoke import ACCESS_POINT, FAILED, Attempt, failed, not_tested
from ..probes.jobs.queries import text
from ..probes.router.destination import locate
from ..probes.router.routing import Router
from ..probes.router.sections import loaded_router
from .complaints import LogFromNow, complaints_in, message_of, quoted
from .leftovers import pause
from .route_choice import Choice, as_job, choose, why_out_of_reach
from .submitting import FREE_SLOT, PLACE_ATTRIBUTE, POLL_SECONDS, Job, Queue, Stopped, keeps_its_place
from .watching import Logs, ended_badly

_GRID_UNIVERSE = 9
_SPOOLING = 16
# More than any limit allows. It keeps a routed job from being matched until its Requirements are safe again.
_BRAKE = '"medic_test:1000000000"'
_REJECTIONS = 3


class RouteTest:
    def __init__(self, queue: Queue) -> None:
        self._queue, instance = queue, queue.instance
        self._router_log = LogFromNow(instance, "JOB_ROUTER", "JOB_ROUTER_LOG")
        self._destination = locate(instance)
        pool = instance.config("JOB_ROUTER").value("JOB_ROUTER_SCHEDD2_POOL").split(",")[0].strip()
        place = (
            [] if self._destination.instance else ["-name", self._destination.name, *(["-pool", pool] if pool else [])]
        )
        self._batch = Queue(self._destination.instance or instance, queue.request, queue.folder, place)
        self._logs = Logs(self._batch)
        self._rejected_at: Dict[str, List[object]] = {}
        self._copies: Dict[str, Ad] = {}

    def results(self) -> List[Attempt]:
        router = loaded_router(self._queue.instance)
        try:
            self._refuse_broken_router(router)
            return self._test(router)
        except Stopped as stop:
            return [{**stop.attempt, "route": name} for name in [route.name for route in router.table.routes] or [""]]
        finally:
            self._queue.clear()
            self._batch.clear()

    def _refuse_broken_router(self, router: Router) -> None:
        causes = [fault["message"] for fault in self._destination.faults if fault["only_in"] != "settings"]
        if not router.table.routes:
            causes.insert(0, "the router has no route")
        if daemons(self._queue.instance)["JOB_ROUTER"].process is None:
            causes.insert(0, "the job router is not running")
        if causes:
            raise Stopped(failed("route", causes[0], fault_at=ACCESS_POINT))

    def _test(self, router: Router) -> List[Attempt]:
        sample = self._queue.sample({})
        choices = choose(router, sample)
        attempts: List[Attempt] = []
        waiting: Dict[str, Job] = {}
        for route in router.table.routes:
            try:
                if route.name not in choices:
                    raise Stopped(not_tested(why_out_of_reach(route), excused=True))
                commands = _commands(router, sample, choices[route.name])
                [waiting[route.name]] = self._queue.submit(commands, options=["-spool"])
            except Stopped as stop:
                attempts.append({**stop.attempt, "route": route.name})
        began = time.monotonic()
        while waiting:
            pause(POLL_SECONDS)
            is_late = time.monotonic() - began > self._queue.request["seconds"]
            ads = self._queue.ads()
            self._look_at_copies()
            for name, job in list(waiting.items()):
                attempt = self._result(job, ads.get(job.id)) or (self._late(job) if is_late else None)
                if attempt:
                    attempts.append({**self._on_its_route(name, job, attempt), "route": name, "job": job.id})
                    self._queue.remove([waiting.pop(name).id])
        return attempts

    def _look_at_copies(self) -> None:
        for job, copy in self._batch.ads().items():
            source = text(copy, "RoutedFromJobId")
            if source and source not in self._copies and copy.get("JobUniverse") != _GRID_UNIVERSE:
                self._keep_to_free_slots(job)
            if source:
                self._copies[source] = {**copy, "id": job}

    def _keep_to_free_slots(self, job: str) -> None:
        """The packaged CE replaces every job's Requirements."""
        ad = self._batch.whole_ad(job)
        edits = []
        if not keeps_its_place(ad):
            edits += [PLACE_ATTRIBUTE, FREE_SLOT, "Requirements", f"MY.{PLACE_ATTRIBUTE} && ({ad['Requirements']})"]
        if ad.get("ConcurrencyLimits") == _BRAKE:
            edits += ["ConcurrencyLimits", '""']
        if edits:
            self._batch.ask("condor_qedit", job, *edits)
            self._batch.ask("condor_reschedule")

    def _result(self, job: Job, ad: Optional[Ad]) -> Optional[Attempt]:
        if ad is None:
            return failed("route", "the job was removed from the CE's queue")
        if ad["JobStatus"] == COMPLETED and ad.get("Managed") != "External":
            fetched = self._queue.ask("condor_transfer_data", job.id)
            return failed("transfer out", fetched.complaint()) if fetched.status else self._queue.outcome(job, ad)
        copy = self._copies.get(job.id)
        if copy:
            return self._in_batch_system(copy)
        if ad["JobStatus"] == HELD and ad.get("HoldReasonCode") != _SPOOLING:
            return failed("route", f"the CE held the job: {text(ad, 'HoldReason')}")
        return self._refused(job)

    def _refused(self, job: Job) -> Optional[Attempt]:
        """The router writes the destination's error just before its own line, without the job's id."""
        lines = self._router_log.text().splitlines()
        own = [index for index, line in enumerate(lines) if re.search(rf"failure \(src={re.escape(job.id)},", line)]
        if not own:
            return None
        before = [line for line in lines[max(0, own[0] - 2) : own[0]] if "(src=" not in line]
        said = [*complaints_in(before), lines[own[0]]]
        lines = quoted(self._router_log.path, said)
        cause = re.sub(r"^.*\(src=.*?\): |^ERROR \(.*?\) \(\d+\.\d+\) ", "", message_of(said[0]))
        return self._batch.refusal_by_requirement("\n".join(said), "route", lines) or failed("route", cause, lines)

    def _in_batch_system(self, copy: Ad) -> Optional[Attempt]:
        if copy["JobStatus"] == HELD and copy.get("HoldReasonCode") == _SPOOLING:
            return None
        attempt = ended_badly(copy["id"], copy, self._logs)
        if attempt and attempt["result"] == FAILED:
            return {**attempt, "stage": "batch system"}
        rejections = self._rejected_at.setdefault(copy["id"], [None])
        if copy["JobStatus"] == IDLE and copy.get("LastRejMatchTime") not in rejections:
            rejections.append(copy["LastRejMatchTime"])
        if len(rejections) > _REJECTIONS:
            reason = text(copy, "LastRejMatchReason").strip()
            return not_tested(f"the job was routed, and the batch system has no free slot for it: {reason}")
        return attempt

    def _late(self, job: Job) -> Attempt:
        where = "had not ended in the batch system" if job.id in self._copies else "had not been routed"
        return not_tested(f"the job {where} after {self._queue.request['seconds']} s (medic_test_timeout)")

    def _on_its_route(self, name: str, job: Job, attempt: Attempt) -> Attempt:
        """A route that is full passes a job on to the next."""
        copy = self._copies.get(job.id, {})
        taken = text(copy, "RouteName") or name
        if taken != name:
            return not_tested(f"the router sent the job through {taken}, as it does when a route is full", excused=True)
        return {**attempt, "machine": machine_of(copy.get("LastRemoteHost") or copy.get("RemoteHost"))}


def _commands(router: Router, sample: Mapping[str, str], choice: Choice) -> Dict[str, str]:
    attributes, routed = dict(choice.attributes), choice.routed
    if routed.error:
        raise Stopped(failed("route", f"the route cannot be applied: {routed.error}"))
    if routed.ad is None:
        raise Stopped(not_tested("the route only edits jobs in place", excused=True))
    if routed.ad.get("jobuniverse") != str(_GRID_UNIVERSE) and not keeps_its_place(routed.ad):
        attributes["ConcurrencyLimits"] = _BRAKE
        [[braked]] = router.route([as_job(1, {**sample, **attributes})])
        if (braked.ad or {}).get("concurrencylimits") != _BRAKE:
            why = "the route replaces Requirements and ConcurrencyLimits, so a test job could preempt another"
            raise Stopped(not_tested(why, excused=True))
    return {f"+{name}": value for name, value in attributes.items()}
