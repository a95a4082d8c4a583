"""Schedds that take no more matches or jobs, as their ads show it."""

from typing import Iterator, Optional

from ...condor.identifiers import machine_in
from ...model.findings import INFO, WARNING, Finding, Outcomes
from ...model.job_thresholds import DUTY_CYCLE
from ...model.policy import Policy
from ...model.sections.blame import ScheddLoads
from ...model.sections.jobs_of_pool import Dispatchers, Schedd
from ...model.typed import POOL
from ...model.wording import count, listing
from ..declaring import check
from ..views import Instance, Pool
from .load_wording import load_lines
from .pool_view import member_running, number, unread_schedds


def is_at_running_limit(schedd: Schedd) -> bool:
    running = number(schedd["ShadowsRunning"], number(schedd["TotalRunningJobs"]))
    return number(schedd["TotalIdleJobs"]) > 0 and 0 <= number(schedd["MaxJobsRunning"], -1) <= running


@check(
    "schedd.overloaded",
    severity=WARNING,
    per=POOL,
    needs=["dispatchers"],
    uses=["daemons", "schedd_loads"],
    finds="A schedd whose duty cycle, transfer backlog or own CURB_MATCHMAKING keeps it from taking matches, or that "
    "has reached MAX_JOBS_SUBMITTED, with the work that its statistics blame and the users with the most jobs. One "
    "whose running jobs fill MAX_JOBS_RUNNING is `info`.",
    silent_on="A long queue; transfers within their limit; a running limit that no idle job waits behind.",
    advice="Look for a user with many very short jobs, or a loop of condor_q; put SPOOL on a faster disk; or spread "
    "the work over more access points.",
)
def overloaded(pool: Pool, policy: Policy) -> Outcomes:
    yield from unread_schedds(pool, {})
    loads = pool.optional(ScheddLoads)
    for ad in pool.section(Dispatchers)["schedds"]:
        load = loads["schedds"].get(ad["Name"]) if loads else None
        member = member_running(pool, "SCHEDD", machine_in(ad), ad["MyAddress"])
        for finding in (*_curbs(ad, policy), *_limits(ad, member)):
            yield finding._replace(
                host=pool.host_name(machine_in(ad)),
                subject=ad["Name"],
                details=list(load_lines(load)) if load else [],
                evidence={**ad, "load": load} if load else ad,
            )


def _curbs(ad: Schedd, policy: Policy) -> Iterator[Finding]:
    duty = number(ad["RecentDaemonCoreDutyCycle"])
    waiting, allowed = number(ad["TransferQueueNumWaitingToUpload"]), number(ad["TransferQueueMaxUploading"])
    reasons = [f"it is busy {duty:.1%} of the time"] if duty > policy.limit(DUTY_CYCLE) else []
    backlog_counts = ad["curbed"] or (allowed and ad["CurbMatchmaking"] is None)
    if waiting > allowed and backlog_counts:
        reasons.append(f"{count(int(waiting), 'input transfer')} wait behind a limit of {allowed:,.0f}")
    if ad["curbed"] and not reasons:
        reasons.append("its CURB_MATCHMAKING is true")
    if reasons:
        effect = "takes no new matches" if ad["curbed"] else "is overloaded"
        yield Finding("", f"The schedd {ad['Name']} {effect}: {listing(reasons)}.", cause=f"{ad['Name']} load")


def _limits(ad: Schedd, member: Optional[Instance]) -> Iterator[Finding]:
    advice = "Raise the limit if the machine has the memory for it, or use another access point."
    if is_at_running_limit(ad):
        summary = (
            f"The schedd {ad['Name']} has reached MAX_JOBS_RUNNING = {ad['MaxJobsRunning']:,}, "
            f"with {count(int(number(ad['TotalIdleJobs'])), 'job')} idle."
        )
        # A limit that running jobs fill is no fault.
        severity = INFO if ad["MaxJobsRunning"] else WARNING
        explained = [f"running-limit/{ad['Name']}"]
        yield Finding(
            "", summary, cause=f"{ad['Name']} running", severity=severity, advice=advice, symptom_of=explained
        )
    most = member.config("SCHEDD").number("MAX_JOBS_SUBMITTED", 0) if member else 0
    if 0 < most <= number(ad["TotalJobAds"]):
        summary = f"The schedd {ad['Name']} has reached MAX_JOBS_SUBMITTED = {most:,.0f}, and refuses new jobs."
        yield Finding("", summary, cause=f"{ad['Name']} submitted", advice=advice)
