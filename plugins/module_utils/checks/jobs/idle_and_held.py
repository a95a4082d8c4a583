"""Jobs that are stuck, or held in numbers."""

from ...condor.identifiers import in_queue_order, machine_in
from ...condor.job_status import may_be_the_machines_fault
from ...condor.versions import parse_version
from ...model.findings import CRITICAL, INFO, WARNING, Finding, Outcomes, Unknown
from ...model.job_thresholds import HOLD_STORM
from ...model.policy import Policy
from ...model.sections.jobs_of_pool import (
    MAX_HOLD_CAUSES,
    MAX_STUCK,
    HoldGroup,
    Schedd,
)
from ...model.typed import POOL
from ...model.wording import count, duration, listing
from ..declaring import check
from ..views import Pool
from .pool_view import job_list, queue_errors, queues, schedd_ads, schedd_remedy, unread_schedds


@check(
    "job.stuck_matched",
    severity=CRITICAL,
    per=POOL,
    needs=["dispatchers", "queues"],
    uses=["daemons"],
    finds="Idle jobs that the schedd counts as having a host, and so never offers again (HTCONDOR-2304).",
    silent_on="A job that was matched once and vacated; grid, parallel, local and routed jobs; a job about to start.",
    advice="Set CurrentHosts back to 0; hold and release does not. To prevent it, "
    "upgrade the schedd and the negotiator, or delete WantClaiming from jobs with a transform.",
)
def stuck_matched(pool: Pool, policy: Policy) -> Outcomes:
    yield from unread_schedds(pool, queue_errors(pool))
    for name, queue in queues(pool).items():
        if not queue["stuck"]:
            continue
        schedd, stuck = schedd_ads(pool)[name], queue["stuck"]
        jobs = in_queue_order(job["job"] for job in stuck)
        longest = duration(queue["now"] - min(job["since"] for job in stuck))
        some = "At least " * (len(jobs) >= MAX_STUCK) + count(len(jobs), "idle job")
        yield Finding(
            host=pool.host_name(machine_in(schedd)),
            subject=job_list(jobs),
            cause=f"stuck on {name}",
            summary=f"{some} on {name} will never be offered to the negotiator again.",
            details=[
                f"CurrentHosts is 1 though nothing runs, and has been for up to {longest}: {job_list(jobs)}.",
                _upstream_bug(schedd, any(job["matched"] for job in stuck)),
            ],
            evidence={
                "schedd": name,
                "jobs": jobs,
                "upstream_bug": "HTCONDOR-2304",
                "fixed_in": ["23.0.8", "23.6.1"],
                "with_want_claiming_false": sum(job["no_claiming"] for job in stuck),
            },
            fix=schedd_remedy(pool, "unstick_job", schedd, {"schedd": name, "jobs": jobs}),
        )


def _upstream_bug(schedd: Schedd, confirmed: bool) -> str:
    version = parse_version(str(schedd["CondorVersion"])) or ()
    bug = f"This {'is the state left by' if confirmed else 'resembles'} HTCONDOR-2304, fixed in 23.0.8 and 23.6.1."
    if version >= (23, 6, 1) or (23, 0, 8) <= version < (23, 1):
        return f"{bug} This schedd has the fix, so the jobs date from before its upgrade or were edited."
    return bug


@check(
    "job.hold_storm",
    severity=WARNING,
    per=POOL,
    needs=["dispatchers", "queues"],
    uses=["daemons"],
    finds="Many jobs that went on hold together for one cause and are still held, with the machine or the path that "
    "they share. As many that have gathered slowly are `info`.",
    silent_on="Jobs that a user held or submitted on hold; jobs that are spooling; a few holds.",
    advice="Remove the cause that the reason gives, then release the jobs with condor_release.",
)
def hold_storm(pool: Pool, policy: Policy) -> Outcomes:
    yield from unread_schedds(pool, queue_errors(pool))
    for name, queue in queues(pool).items():
        groups = [group for group in queue["holds"] if group["count"] >= policy.limit(HOLD_STORM)]
        host = pool.host_name(machine_in(schedd_ads(pool)[name]))
        if len(groups) >= MAX_HOLD_CAUSES:
            yield Unknown(f"only the {MAX_HOLD_CAUSES} commonest causes of holds were judged", host)
        if queue.get("holds_cut_short"):
            yield Unknown(f"{name} has more held jobs than one audit reads", host)
        for group in groups:
            blames_machine = group["machine"] and may_be_the_machines_fault(group["code"], group["reason"])
            yield _held(pool.host_name(group["machine"]) if blames_machine else host, name, group, queue["now"])


def _held(host: str, schedd: str, group: HoldGroup, now: float) -> Finding:
    details = [group["reason"], f"Hold code {group['code']}/{group['subcode']}; jobs of {listing(group['owners'])}."]
    details += [f"All of them last ran on {group['machine']}."] if group["machine"] else []
    details += [f"All the reasons name {group['path']}."] if group["path"] else []
    details += [f"They are still held, the latest for {duration(now - group['until'])}."] if "until" in group else []
    is_storm, cause = group.get("storm", True), f"{group['code']}/{group['subcode']} {group['pattern']}"
    return Finding(
        host=host,
        subject=job_list(group["jobs"], group["count"]),
        cause=f"{schedd} {cause}",
        severity=WARNING if is_storm else INFO,
        summary=f"{count(group['count'], 'job')} on {schedd} went on hold for one cause"
        f"{'' if is_storm else ', a few at a time,'} in the last {duration(now - group['since'])}.",
        details=details,
        evidence={**group, "schedd": schedd},
        symptom_of=[f"held/{schedd}/{cause}"],
    )
