"""Following test jobs until the result of each is known."""

import math
import re
import time
from typing import Dict, List, NamedTuple, Optional, Set

from ..condor.classads import Ad
from ..condor.job_status import COMPLETED, HELD, IDLE, REMOVED
from ..model.smoke import ACCESS_POINT, FAILED, NODE, Attempt, failed, not_tested, passed
from ..probes.jobs.queries import number, text
from ..system.commands import TimedOut
from ..system.errors import CannotTell
from .complaints import LogFromNow, complaints_in, failure_from, quoted, stage_of, with_settings
from .image import EXIT_STATUS
from .leftovers import pause
from .negotiators import Negotiators
from .refusals import Refusals
from .slots import GONE, Census, Machine
from .submitting import POLL_SECONDS, Job, Queue

_PAUSE_TO_QUERY, _LONGEST_PAUSE = 4, 5.0
# A claim may be refused because another job has just taken the slot, but hardly so often.
_MANY_LOST_MATCHES = 3
_NO_MATCH = "no match found"
_SHADOW_TROUBLE = re.compile(r"(?i)\bshadow\b|condor_shadow")
_NO_SHADOW = re.compile(r"(?im)^.*Create_?Process.*shadow.*")
_CLAIM_BROKE = re.compile(r"Failed to send REQUEST_CLAIM|Timed out requesting claim")
_PREEMPTED = re.compile(r"(?i)preempt|drain|shut(?:ting)? ?down")


class Logs:
    """Begin before the jobs are submitted."""

    def __init__(self, queue: Queue) -> None:
        self.schedd = LogFromNow(queue.instance, "SCHEDD", "SCHEDD_LOG")
        self.shadow = LogFromNow(queue.instance, "SHADOW", "SHADOW_LOG")


class Sent(NamedTuple):
    job: Job
    machine: str
    kind: str
    census: Census
    logs: Logs
    # By time.monotonic.
    at: float
    # In an image that has only a shell, the program can do no more than exit.
    only_exits: bool = False


def ended_badly(job: str, ad: Ad, logs: Logs) -> Optional[Attempt]:
    """For a job that is held, or has come back to the queue."""
    status, starts = ad.get("JobStatus"), number(ad, "NumShadowStarts")
    has_bounced = starts > 1 or (starts == 1 and status == IDLE and "LastRemoteHost" in ad)
    if status != HELD and not has_bounced:
        return None
    of_shadow = [line for line in logs.shadow.text().splitlines() if f"({job})" in line]
    lines = quoted(logs.shadow.path, complaints_in(of_shadow))
    if status == HELD:
        reason = text(ad, "HoldReason")
        is_of_node = "LastRemoteHost" in ad and "failure at access point" not in reason
        stage = stage_of(reason, "start" if starts else "shadow" if _SHADOW_TROUBLE.search(reason) else "submit")
        return failed(stage, f"the job was held: {reason}", lines, NODE if is_of_node else ACCESS_POINT)
    reason = text(ad, "VacateReason")
    if _PREEMPTED.search(reason):
        return not_tested(f"it evicted the test job: {reason}", excused=True)
    said = [] if of_shadow else _shadow_died(logs.schedd.text(), job)
    if said:
        return failure_from(logs.schedd.path, said, "shadow", ACCESS_POINT)
    return failed("start", f"the job went back to idle: {reason or 'no reason given'}", lines)


def _shadow_died(log: str, job: str) -> List[str]:
    """Before it could write to its own log. The statuses from 100 on tell of the job, not of the shadow."""
    ends = re.findall(rf".*Shadow pid \d+ (?:for job {re.escape(job)} exited with status (?!1[01]\d)|died).*", log)
    return complaints_in(_NO_SHADOW.findall(log))[:1] or ends[:2]


def _claim_failure(sent: Sent, of_machine: List[str]) -> Attempt:
    lines = quoted(sent.logs.schedd.path, complaints_in(of_machine))
    broke = any(map(_CLAIM_BROKE.search, of_machine))
    return failed("claim", "the schedd cannot talk to the startd" if broke else "the startd refuses the claim", lines)


class Watch:
    def __init__(self, queue: Queue, negotiators: Negotiators) -> None:
        self._queue, self._negotiators = queue, negotiators
        # The jobs whose result is not known, and those of them that were idle at the last look.
        self.waiting: Dict[str, Sent] = {}
        self.idle: Dict[str, Sent] = {}
        # Set once the negotiator has passed over a job for too long.
        self.silence: Optional[Attempt] = None
        # For each job, when it was last turned down.
        self._turned_down: Dict[str, object] = {}
        self._refusals: Dict[str, Refusals] = {}
        self._seen: Dict[str, Dict[str, Machine]] = {}
        # Machines that run another test job.
        self._in_use: Set[str] = set()
        # When the newest job that has been matched or rejected was sent.
        self._negotiated_up_to = -math.inf
        self._pause = POLL_SECONDS

    def add(self, sent: Sent) -> None:
        self.waiting[sent.job.id] = self.idle[sent.job.id] = sent

    def look(self) -> List[Attempt]:
        """The results that have become known. Their jobs are removed."""
        pause(self._pause)
        # The log first: a job that has since started must not be judged by an older look at the queue.
        said = {logs: logs.schedd.text() for logs in {one.logs for one in self.idle.values()}}
        ads = self._ads()
        self._take_in(ads)
        turned_down_before = dict(self._turned_down)
        known = {job: self._result(one, ads.get(job), said.get(one.logs, "")) for job, one in self.waiting.items()}
        attempts: List[Attempt] = []
        for job, attempt in known.items():
            if attempt:
                self.idle.pop(job, None)
                sent, ad = self.waiting.pop(job), ads.get(job, {})
                slot = text(ad, "LastRemoteHost") or text(ad, "RemoteHost")
                attempts.append({**attempt, "machine": sent.machine, "kind": sent.kind, "job": job, "slot": slot})
        self._queue.remove([job for job, attempt in known.items() if attempt and job in ads])
        if self.idle and self._turned_down != turned_down_before:
            self._queue.ask("condor_reschedule")
        return attempts

    def _ads(self) -> Dict[str, Ad]:
        """A large pool takes thousands of queries. They must not keep a schedd busy, nor may one that fails end all."""
        began = time.monotonic()
        try:
            ads = self._queue.ads()
        except CannotTell:
            pause(_LONGEST_PAUSE)
            ads = self._queue.ads()
        self._pause = min(max(POLL_SECONDS, _PAUSE_TO_QUERY * (time.monotonic() - began)), _LONGEST_PAUSE)
        return ads

    def _take_in(self, ads: Dict[str, Ad]) -> None:
        queued = [(sent, ads[job]) for job, sent in self.waiting.items() if job in ads]
        self.idle = {sent.job.id: sent for sent, ad in queued if ad["JobStatus"] == IDLE}
        self._in_use = {sent.machine for sent, ad in queued if "RemoteHost" in ad}
        negotiated = (sent.at for sent, ad in queued if "NumShadowStarts" in ad or "LastRejMatchTime" in ad)
        self._negotiated_up_to = max([self._negotiated_up_to, *negotiated])
        self._seen.clear()

    def _result(self, sent: Sent, ad: Optional[Ad], log: str) -> Optional[Attempt]:
        job, limit = sent.job.id, self._queue.request["seconds"]
        if ad is None or ad["JobStatus"] == REMOVED:
            in_history = (job, "-limit", "1", "-scanlimit", "10000", "-af", "RemoveReason")
            reason = text(ad, "RemoveReason") if ad else self._queue.ask("condor_history", *in_history).stdout.strip()
            return failed("run", f"the job was removed: {reason or 'no reason given'}", fault_at=ACCESS_POINT)
        if ad["JobStatus"] == COMPLETED:
            return {**self._completed(sent, ad), "has_ended": True}
        unstarted = complaints_in(_NO_SHADOW.findall(log)) if ad["JobStatus"] == IDLE else []
        attempt = ended_badly(job, ad, sent.logs)
        if unstarted:
            attempt = failure_from(sent.logs.schedd.path, unstarted[:1], "shadow", ACCESS_POINT)
        if not attempt and ad["JobStatus"] == IDLE and not number(ad, "NumShadowStarts"):
            attempt = self._not_started(sent, ad, log)
        if attempt and attempt.get("fault_at") == ACCESS_POINT:
            return with_settings(attempt, self._queue.instance.config("SCHEDD"))
        if attempt or time.monotonic() - sent.at < limit:
            return attempt
        if ad["JobStatus"] == IDLE:
            return not_tested(f"the test job had not started after {limit} s (medic_test_timeout)")
        return failed("run", f"the job did not end within {limit} s")

    def _completed(self, sent: Sent, ad: Ad) -> Attempt:
        if not sent.only_exits:
            return self._queue.outcome(sent.job, ad)
        if ad.get("ExitCode") == EXIT_STATUS:
            return passed()
        return {**self._queue.outcome(sent.job, ad), "stage": "container"}

    def _not_started(self, sent: Sent, ad: Ad, log: str) -> Optional[Attempt]:
        job = sent.job.id
        lost_matches = len(re.findall(rf"Match record \(.*, {re.escape(job)}\) deleted", log))
        of_machine = [line for line in log.splitlines() if sent.machine in line.lower()] if lost_matches else []
        if lost_matches >= _MANY_LOST_MATCHES or any(map(_CLAIM_BROKE.search, of_machine)):
            return _claim_failure(sent, of_machine)
        is_overdue = time.monotonic() - sent.at > self._negotiators.patience
        turned_down = (lost_matches, ad.get("LastRejMatchTime"))
        if not any(turned_down):
            return self._overdue(sent) if is_overdue else None
        refusals = self._refusals.setdefault(job, Refusals())
        if turned_down != self._turned_down.get(job) and sent.machine not in self._in_use:
            refusals.add(self._machine(sent), time.monotonic())
        self._turned_down[job] = turned_down
        if refusals.are_repeated:
            return self._if_sure(sent, refusals, self._why_turned_down(sent, ad, refusals.obstacle, of_machine))
        if is_overdue and refusals.had_rivals and sent.machine not in self._in_use:
            return not_tested("other jobs keep taking its free slot", excused=True)
        return None

    def _if_sure(self, sent: Sent, refusals: Refusals, attempt: Attempt) -> Optional[Attempt]:
        if attempt["result"] != FAILED:
            return attempt
        if not refusals.would_a_rival_show(time.monotonic()):
            return None
        refusals.compare(self._machine(sent))
        return attempt if refusals.are_repeated else None

    def _why_turned_down(self, sent: Sent, ad: Ad, obstacle: str, of_machine: List[str]) -> Attempt:
        reason = text(ad, "LastRejMatchReason").strip()
        if obstacle:
            return not_tested(obstacle, excused=True)
        if of_machine:
            return _claim_failure(sent, of_machine)
        if _NO_MATCH not in reason:
            return not_tested(f"the negotiator has the test job wait: {reason}", excused=True)
        return self._negotiators.failure("the negotiator finds no match, although a slot is free for the job", NODE)

    def _overdue(self, sent: Sent) -> Attempt:
        obstacle = self._machine(sent).obstacle
        if obstacle:
            return not_tested(obstacle, excused=True)
        unanswered = failed("claim", "the startd does not answer the schedd's request for the slot")
        if self._negotiated_up_to >= sent.at:
            return unanswered
        if self.silence is None:
            try:
                self._queue.instance.ask("condor_status", "-direct", sent.machine, "-af", "Name")
            except TimedOut:
                return unanswered
            self.silence = self._negotiators.silence()
        return self.silence

    def _machine(self, sent: Sent) -> Machine:
        """One look at the collector serves all the jobs of a kind."""
        if sent.kind not in self._seen:
            names = [one.machine for one in self.idle.values() if one.kind == sent.kind]
            self._seen[sent.kind] = sent.census.machines(names)
        return self._seen[sent.kind].get(sent.machine, GONE)
