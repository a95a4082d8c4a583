"""Jobs that the negotiator matches, and that never get the slot."""

from typing import Iterator, List, NamedTuple, Optional

from ...condor.addresses import daemon_key
from ...condor.identifiers import in_queue_order, machine_in
from ...model.findings import CRITICAL, Finding, LogOf, Outcomes, Unknown
from ...model.job_thresholds import CLAIM_GRACE
from ...model.policy import Policy
from ...model.sections.jobs import REPEATS, JobMatch, LogSummary, MatchLog, ScheddLog
from ...model.sections.jobs_of_pool import Dispatchers, Queue, Schedd, SuspectMachines, WaitingJob
from ...model.typed import POOL
from ...model.wording import count, duration
from ...system.grouping import grouped
from ..declaring import check
from ..node.cut_off import cut_tag
from ..views import Instance, Pool
from .overloaded_schedds import is_at_running_limit
from .pool_view import (
    job_list,
    member_running,
    number,
    queue_errors,
    queues,
    schedd_ads,
    schedd_remedy,
    sections_of,
    unread_schedds,
)

# REQUEST_CLAIM_TIMEOUT, and the time that a schedd may take to notice it.
_LONGEST_REQUEST = 1800 + 300
_STILL_GOING_ON = 300
_WHY_CLAIMS_FAIL = {
    "refused": "The startd refuses the claim: the collector's ad of it may be out of date, or its START may depend on "
    "something that only the schedd sends.",
    "unreachable": "The schedd cannot reach or authenticate to the startd: look for a firewall between the two.",
    "timed_out": "The startd did not answer the claim request.",
}


class Stall(NamedTuple):
    machine: str
    # Empty where the log names only another job of the same request.
    job: str
    since: float
    detail: str
    # The negotiator's host, if its log shows the stall.
    witness: str = ""
    # The schedd has not given the claim request up yet.
    pending: bool = False


class Claims:
    """What the queue, the logs and the collector tell of one schedd's claims."""

    def __init__(self, pool: Pool, schedd: Schedd, queue: Queue, grace: float) -> None:
        self.schedd, self.queue, self.grace = schedd, queue, grace
        self.some_are_pending = number(schedd["NumPendingClaims"]) > 0
        self.machines = pool.section(SuspectMachines)["machines"]
        own = member_running(pool, "SCHEDD", machine_in(schedd), schedd["MyAddress"])
        self.logs = [(member, log) for member, log in sections_of(pool, ScheddLog) if member is own]
        self.failures = self.logs[0][1]["claim_failures"] if self.logs else {}
        key, logs = daemon_key(str(schedd["MyAddress"])), sections_of(pool, MatchLog)
        self.matches = [(member, match) for member, log in logs for match in log["matches"] if match["schedd"] == key]

    def waiting(self, job_id: str, machine: str) -> Optional[WaitingJob]:
        """The job, if it is idle and would take that machine."""
        job = self.queue["waiting"].get(job_id)
        return job if job and not job["cooling_down"] and machine not in job["avoids"] else None

    def has_failed_since(self, machine: str, when: float) -> bool:
        return machine in self.failures and self.failures[machine]["last"] >= when


@check(
    "job.claim_stalled",
    severity=CRITICAL,
    per=POOL,
    needs=["dispatchers", "queues", "suspect_machines"],
    uses=["match_log", "schedd_log", "daemons"],
    finds="Idle jobs that were matched longer than `claim_grace` ago and cannot claim the slot, on the machine at "
    "fault: it is frozen, out of the schedd's reach, or refuses.",
    silent_on='A busy pool; "Rejected ... no match found"; a claim that waits for a preempted job; a job in cool-down; '
    "a schedd at its limit.",
    advice="Repair the node, or stop its startd. Hold and release alone only gets the job the same slot again.",
)
def claim_stalled(pool: Pool, policy: Policy) -> Outcomes:
    yield from unread_schedds(pool, queue_errors(pool))
    not_looked_at = pool.section(SuspectMachines).get("not_looked_at")
    if not_looked_at:
        yield Unknown(f"idle jobs were matched to {count(not_looked_at, 'more machine')} than one audit looks at")
    for name, queue in queues(pool).items():
        schedd = schedd_ads(pool)[name]
        turns_matches_down = schedd["curbed"] or is_at_running_limit(schedd)
        if not queue["idle"] or turns_matches_down:
            continue
        claims = Claims(pool, schedd, queue, policy.limit(CLAIM_GRACE))
        stalls = [*_in_match_logs(claims), *_in_schedd_log(claims)]
        for of_one_machine in grouped(stalls, lambda stall: stall.machine).values():
            yield _finding(pool, claims, of_one_machine)
        blind_spot = "" if stalls else _blind_spot(pool, claims)
        if blind_spot:
            yield Unknown(f"jobs are idle, and {blind_spot}", pool.host_name(machine_in(schedd)))


def _in_match_logs(claims: Claims) -> Iterator[Stall]:
    for negotiator, match in claims.matches:
        job = claims.waiting(match["job"], match["machine"])
        # Matches from before the job last ran have been dealt with.
        times = [when for when in match["latest"] if job and when >= job["since"]]
        stall = _repeated(claims, match, times, negotiator.now) or _unanswered(claims, match, times, negotiator.now)
        if stall:
            yield stall._replace(witness=negotiator.host.name)


def _repeated(claims: Claims, match: JobMatch, times: List[float], now: float) -> Optional[Stall]:
    """The job is matched to the machine cycle after cycle. A failed claim counts as one more time."""
    if not times or len(times) + claims.has_failed_since(match["machine"], min(times)) < REPEATS:
        return None
    since = match["first"] if match["first"] >= claims.queue["waiting"][match["job"]]["since"] else times[0]
    is_going_on = now - match["latest"][-1] <= (_LONGEST_REQUEST if match["final"] else _STILL_GOING_ON)
    detail = f"Job {match['job']} was matched to it in {match['cycles']:,} cycles, and never started."
    return Stall(match["machine"], match["job"], since, detail) if is_going_on and now - since > claims.grace else None


def _unanswered(claims: Claims, match: JobMatch, times: List[float], now: float) -> Optional[Stall]:
    """The job was matched to the machine, and nothing has happened since."""
    name, matched_at = match["machine"], match["latest"][-1]
    machine = claims.machines.get(name)
    if not machine or not match["final"] or not claims.grace < now - matched_at <= _LONGEST_REQUEST:
        return None
    is_frozen = machine.get("free") and machine["heard"] <= matched_at
    is_silent = is_frozen or not machine["advertised"]
    is_unused = machine.get("free") and machine["job_started"] < matched_at
    detail = "The collector has not heard from it since the match." if is_silent else "The claim request is unanswered."
    if times:
        was_requested = claims.some_are_pending or claims.has_failed_since(name, min(times))
        # An ad from before the match cannot count the claim as pending.
        may_be_requested = was_requested or number(claims.schedd["MyCurrentTime"]) <= matched_at + 1
        if (is_silent and may_be_requested) or (is_unused and was_requested):
            return Stall(name, match["job"], matched_at, detail, pending=not claims.has_failed_since(name, matched_at))
    is_for_another_job = claims.some_are_pending and match["job"] not in claims.queue["waiting"]
    if is_frozen and is_for_another_job and now - matched_at > 2 * claims.grace:
        return Stall(name, "", matched_at, detail)
    return None


def _in_schedd_log(claims: Claims) -> Iterator[Stall]:
    """Among many jobs, another one draws the bad machine each time, and no single job shows it."""
    for name, failure in claims.failures.items():
        machine = claims.machines.get(name)
        is_going_on = claims.queue["now"] - failure["last"] <= max(claims.grace, _STILL_GOING_ON)
        if not machine or not machine.get("free") or not is_going_on:
            continue
        # A machine that is busy with other work refuses claims that come from an old ad.
        is_just_busy = failure["kind"] != "unreachable" and machine["job_started"] >= failure["first"]
        is_frozen = failure["kind"] == "timed_out" and machine["heard"] < failure["last"] - claims.grace
        keeps_failing = failure["count"] >= REPEATS and failure["last"] - failure["first"] > claims.grace
        if (is_frozen or keeps_failing) and not is_just_busy:
            for job_id in failure["jobs"]:
                job = claims.waiting(job_id, name)
                if job and job["since"] <= failure["last"]:
                    yield Stall(
                        name, job_id, failure["first"], f"{count(failure['count'], 'claim')} on it failed in a row."
                    )


def _blind_spot(pool: Pool, claims: Claims) -> str:
    """Why a stall could have gone unseen, if it could."""
    logs = sections_of(pool, MatchLog)
    if not logs:
        reasons = [member.why_missing(MatchLog) for member in pool.running("NEGOTIATOR")]
        reasons += ["its host was not audited"] if pool.section(Dispatchers)["negotiators"] else []
        return f"the negotiator's log was not read: {reasons[0]}" if reasons else ""
    for member, log in logs:
        if log["gaps"]:
            return log["gaps"][0]
        if _is_cut_within(member, log, claims.grace):
            return "the end of the negotiator's log that was read is shorter than claim_grace"
        if claims.some_are_pending and member.now - log.get("forgotten_until", 0) <= claims.grace:
            return "claims are pending among more matches than one audit keeps"
    if claims.some_are_pending and not claims.matches:
        return "claims are pending whose matches are no longer in the negotiator's log"
    if any(_is_cut_within(member, log, claims.grace) for member, log in claims.logs):
        return "the end of the schedd's log that was read is shorter than claim_grace"
    return ""


def _is_cut_within(member: Instance, log: LogSummary, seconds: float) -> bool:
    return not log.get("whole", True) and member.now - (log["begins"] or member.now) < seconds


def _finding(pool: Pool, claims: Claims, stalls: List[Stall]) -> Finding:
    machine, schedd, now = stalls[0].machine, claims.schedd["Name"], claims.queue["now"]
    failure, member = claims.failures.get(machine), pool.member(machine)
    jobs = in_queue_order(stall.job for stall in stalls if stall.job)
    waited = duration(now - min(stall.since for stall in stalls))
    pending_since = max((stall.since for stall in stalls if stall.pending), default=0)
    pending_for = max(1, int(now - pending_since) - 1) if pending_since else 0
    arguments = {"schedd": schedd, "jobs": jobs, "avoid": machine, "pending_for": pending_for}
    witnesses = [stall.witness for stall in stalls if stall.witness]
    causes = [member.tag("connection", "CCB_ADDRESS"), member.tag("is-down", "SHARED_PORT")] if member else []
    causes += [member.tag("is-down", "STARTD")] if member and not jobs else []
    return Finding(
        host=pool.host_name(machine),
        subject=job_list(jobs) or machine,
        cause=f"claims of {schedd}",
        summary=f"{count(len(jobs), 'job') if jobs else 'A job'} of {schedd} cannot claim a slot on {machine}, "
        f"{waited} after the match.",
        details=[stalls[0].detail, *([_WHY_CLAIMS_FAIL[failure["kind"]], failure["line"]] if failure else [])],
        evidence={"machine": machine, "schedd": schedd, "jobs": jobs, "claim_failures": failure},
        fix=schedd_remedy(pool, "unstick_job", claims.schedd, arguments, witnesses) if jobs else None,
        symptom_of=[*causes, cut_tag(machine, machine_in(claims.schedd))],
        quotes=[LogOf("STARTD", "claim|requirements|match")] if failure and failure["kind"] == "refused" else [],
    )
