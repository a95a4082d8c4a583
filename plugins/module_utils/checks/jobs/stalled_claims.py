"""Jobs that the negotiator matches, and that never get the slot."""

from typing import Dict, Iterator, List, NamedTuple, Optional, Tuple

from ...condor.identifiers import in_queue_order, schedd_key
from ...model.findings import CRITICAL, Finding, Unknown
from ...model.job_thresholds import CLAIM_GRACE
from ...model.policy import Policy
from ...model.sections.jobs import MatchLog, ScheddLog
from ...model.sections.jobs_of_pool import Dispatchers, SuspectMachines
from ...model.snapshot import Json
from ...model.typed import POOL
from ...model.wording import count, duration
from ..declaring import check
from ..views import Instance, Pool
from .negotiator import held_back
from .pool_view import Results, job_list, logs_of, machine_in, number, on, queues, remedy, schedd_ads, unread_queues

_REPEATS = 3
# REQUEST_CLAIM_TIMEOUT, and the time that a schedd may take to notice it.
_LONGEST_REQUEST = 1800 + 300
_STILL_GOING_ON = 300
_FAILURES = {
    "refused": "The startd refuses the claim: its START may depend on something that only the schedd sends. "
    "StartLog there says why.",
    "unreachable": "The schedd cannot reach or authenticate to the startd: look for a firewall between the two.",
    "timed_out": "The startd did not answer the claim request.",
}


class Stall(NamedTuple):
    """`job` is empty where the log names only another job of the same request."""

    machine: str
    job: str
    since: float
    sign: str
    witness: str
    pending: bool = False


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
def claim_stalled(pool: Pool, policy: Policy) -> Results:
    yield from unread_queues(pool)
    grace = policy.limit(CLAIM_GRACE)
    not_looked_at = pool.section(SuspectMachines).get("not_looked_at")
    if not_looked_at:
        yield Unknown(f"idle jobs were matched to {count(not_looked_at, 'more machine')} than one audit looks at")
    for name, queue in queues(pool).items():
        schedd = schedd_ads(pool)[name]
        if not queue["idle"] or held_back(schedd):
            continue
        by_machine: Dict[str, List[Stall]] = {}
        for stall in (*_in_match_logs(pool, schedd, queue, grace), *_in_schedd_log(pool, schedd, queue, grace)):
            by_machine.setdefault(stall.machine, []).append(stall)
        for machine, stalls in by_machine.items():
            yield on(pool, machine, _finding(pool, schedd, queue, stalls))
        blind = "" if by_machine else _blind_spot(pool, schedd, grace)
        if blind:
            yield Unknown(f"jobs are idle, and {blind}", pool.host_name(machine_in(schedd)))


def _matches(pool: Pool, schedd: Json) -> List[Tuple[str, float, Json]]:
    key = schedd_key(str(schedd["MyAddress"]))
    logs = logs_of(pool, MatchLog)
    return [
        (member.host.name, member.now, each) for member, log in logs for each in log["matches"] if each["schedd"] == key
    ]


def _waiting(queue: Json, job: str, machine: str) -> Optional[Json]:
    found: Optional[Json] = queue["waiting"].get(job)
    return found if found and not found["cooling_down"] and machine not in found["avoids"] else None


def _failures(pool: Pool, schedd: Json) -> Dict[str, Json]:
    logs = [log for member, log in logs_of(pool, ScheddLog) if member.machine == machine_in(schedd)]
    return logs[0]["claim_failures"] if logs else {}


def _in_match_logs(pool: Pool, schedd: Json, queue: Json, grace: float) -> Iterator[Stall]:
    looks, failures = pool.section(SuspectMachines)["machines"], _failures(pool, schedd)
    for witness, now, match in _matches(pool, schedd):
        machine, last = match["machine"], match["latest"][-1]
        job, look = _waiting(queue, match["job"], machine), looks.get(machine)
        times = [when for when in match["latest"] if job and when >= job["since"]]
        failed = failures.get(machine, {}).get("last", 0) >= min(times, default=now)
        if job and len(times) >= _REPEATS - failed:
            since = match["first"] if match["first"] >= job["since"] else times[0]
            if now - since > grace and now - last <= (_LONGEST_REQUEST if match["final"] else _STILL_GOING_ON):
                sign = f"Job {match['job']} was matched to it in {match['cycles']:,} cycles, and never started."
                yield Stall(machine, match["job"], since, sign, witness)
                continue
        if not look or not match["final"] or not grace < now - last <= _LONGEST_REQUEST:
            continue
        pending = number(schedd, "NumPendingClaims") > 0
        silent = not look["advertised"] or (look["free"] and look["heard"] <= last)
        unused = look.get("free") and look["job_started"] < last
        sign = "The collector has not heard from it since the match." if silent else "The claim request is unanswered."
        # The schedd's ad may be older than the match.
        may_be_pending = pending or number(schedd, "MyCurrentTime") <= last + 1
        if times and ((silent and may_be_pending) or ((silent or unused) and (pending or failed))):
            yield Stall(machine, match["job"], last, sign, witness, failures.get(machine, {}).get("last", 0) < last)
        elif (
            pending
            and look["advertised"]
            and silent
            and match["job"] not in queue["waiting"]
            and now - last > 2 * grace
        ):
            yield Stall(machine, "", last, sign, witness)


def _in_schedd_log(pool: Pool, schedd: Json, queue: Json, grace: float) -> Iterator[Stall]:
    """Among many jobs, another one draws the bad machine each time, and no single job shows it."""
    looks, now = pool.section(SuspectMachines)["machines"], queue["now"]
    for machine, failure in _failures(pool, schedd).items():
        look = looks.get(machine, {})
        timed_out = failure["kind"] == "timed_out" and look.get("heard", now) < failure["last"] - grace
        lasting = failure["count"] >= _REPEATS and failure["last"] - failure["first"] > grace
        # A machine that is busy with other work refuses claims that come from an old ad.
        idle = look.get("free") and (failure["kind"] == "unreachable" or look["job_started"] < failure["first"])
        if idle and (timed_out or lasting) and now - failure["last"] <= max(grace, _STILL_GOING_ON):
            sign = f"{count(failure['count'], 'claim')} on it failed in a row."
            for job in failure["jobs"]:
                waiting = _waiting(queue, job, machine)
                if waiting and waiting["since"] <= failure["last"]:
                    yield Stall(machine, job, failure["first"], sign, "")


def _blind_spot(pool: Pool, schedd: Json, grace: float) -> str:
    logs = logs_of(pool, MatchLog)
    if not logs:
        reasons = [member.why_missing(MatchLog) for member in pool.running("NEGOTIATOR")]
        matched_here = reasons or pool.section(Dispatchers)["negotiators"]
        return f"the negotiator's log was not read: {[*reasons, 'its host was not audited'][0]}" if matched_here else ""
    for member, log in logs:
        if log["gaps"]:
            return str(log["gaps"][0])
        if _is_cut_within(member, log, grace):
            return "the end of the negotiator's log that was read is shorter than claim_grace"
        if number(schedd, "NumPendingClaims") and member.now - log.get("forgotten_until", 0) <= grace:
            return "claims are pending among more matches than one audit keeps"
    if number(schedd, "NumPendingClaims") and not _matches(pool, schedd):
        return "claims are pending whose matches are no longer in the negotiator's log"
    own_logs = [each for each in logs_of(pool, ScheddLog) if each[0].machine == machine_in(schedd)]
    if any(_is_cut_within(member, log, grace) for member, log in own_logs):
        return "the end of the schedd's log that was read is shorter than claim_grace"
    return ""


def _is_cut_within(member: Instance, log: Json, seconds: float) -> bool:
    return not log.get("whole", True) and member.now - (log["begins"] or member.now) < seconds


def _finding(pool: Pool, schedd: Json, queue: Json, stalls: List[Stall]) -> Finding:
    machine = stalls[0].machine
    jobs = in_queue_order(stall.job for stall in stalls if stall.job)
    failure = _failures(pool, schedd).get(machine)
    details = [stalls[0].sign, *([_FAILURES[failure["kind"]], failure["line"]] if failure else [])]
    waited = duration(queue["now"] - min(stall.since for stall in stalls))
    member = pool.member(machine)
    arguments = {"schedd": schedd["Name"], "jobs": jobs, "avoid": machine}
    pending_since = max((stall.since for stall in stalls if stall.pending), default=0)
    arguments["pending_for"] = pending_since and max(1, int(queue["now"] - pending_since) - 1)
    witnesses = [stall.witness for stall in stalls if stall.witness]
    return Finding(
        subject=job_list(jobs) or machine,
        cause=f"claims of {schedd['Name']}",
        summary=f"{count(len(jobs), 'job') if jobs else 'A job'} of {schedd['Name']} cannot claim a slot on {machine}, "
        f"{waited} after the match.",
        details=details,
        evidence={"machine": machine, "schedd": schedd["Name"], "jobs": jobs, "claim_failures": failure},
        fix=remedy(pool, "unstick_job", machine_in(schedd), arguments, witnesses) if jobs else None,
        symptom_of=[member.tag("is-down", "STARTD")] if member and not jobs else [],
    )
