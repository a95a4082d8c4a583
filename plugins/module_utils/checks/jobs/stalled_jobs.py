"""Cores that look busy, while their jobs are suspended, have yet to be started, or wait for their files."""

import re
from typing import List

from ...condor.config import Knob
from ...condor.identifiers import machine_in
from ...model.findings import INFO, WARNING, Finding, Outcomes
from ...model.job_thresholds import STUCK_AFTER
from ...model.policy import Policy
from ...model.sections.waiting import Waiting
from ...model.typed import POOL
from ...model.wording import count, duration, listing, size
from ..config.site_settings import quoted
from ..declaring import check
from ..views import Instance, Pool
from .pool_view import job_list, member_running, queue_errors, queues, schedd_ads, unread_schedds

TRANSFER_ADVICE = (
    "Look for a file system that hangs under the jobs' folders, which condor_q JOB -af Iwd names, or under "
    "EXECUTE, or for a server of their URLs that does. The transfers go on once it answers. condor_hold frees a slot, "
    "but the job then has to run again."
)
# The owner, the load, the hour, or a job in another slot.
_COMES_AND_GOES = re.compile(r"(?i)LoadAvg|(?:Keyboard|Console)Idle|Cpu(?:Is)?Busy|\bClock|\bSlot\d+_|\beval\(")


@check(
    "job.suspended",
    severity=WARNING,
    per=POOL,
    needs=["waiting"],
    uses=["dispatchers", "daemons"],
    finds="A schedd whose jobs are all suspended, on each audited node that has kept them so for `stuck_after`. "
    "Where CONTINUE is False, also beside jobs that run.",
    silent_on="A policy that follows the keyboard, the load, the hour or another slot; condor_suspend on a node that "
    "has no SUSPEND.",
    advice="Correct SUSPEND or CONTINUE, then run condor_reconfig there. The jobs go on from where they stopped.",
)
def suspended(pool: Pool, policy: Policy) -> Outcomes:
    section = pool.section(Waiting)
    yield from unread_schedds(pool, section["unread"])
    for schedd, jobs in section["schedds"].items():
        for machine, stopped in jobs.get("suspended", {}).items():
            node = member_running(pool, "STARTD", machine)
            knobs = _lasting_policy(node) if node else []
            is_for_good = node and (not jobs.get("others_run") or _never_continues(node))
            if knobs and is_for_good and stopped["seconds"] >= policy.limit(STUCK_AFTER):
                yield Finding(
                    host=pool.host_name(machine),
                    subject="SUSPEND",
                    cause=schedd,
                    summary=f"{'Some jobs' if jobs.get('others_run') else 'All the jobs'} that {schedd} has started "
                    "are suspended, and this node's policy does not let them continue.",
                    details=[
                        *map(quoted, knobs),
                        f"{count(stopped['count'], 'job')} here, for {duration(stopped['seconds'])} or more: "
                        f"{job_list(stopped['jobs'], stopped['count'])}.",
                    ],
                    evidence={**stopped, "schedd": schedd, **knobs[0].evidence()},
                )


def _never_continues(node: Instance) -> bool:
    return node.config("STARTD").value("CONTINUE").strip().lower() == "false"


def _lasting_policy(node: Instance) -> List[Knob]:
    """SUSPEND and CONTINUE. Nothing if the node suspends no job, or will let it continue by itself."""
    config = node.config("STARTD")
    suspend, resume = config.value("SUSPEND", "false"), config.value("CONTINUE", "true")
    passes = _COMES_AND_GOES.search(resume) or (_COMES_AND_GOES.search(suspend) and not _never_continues(node))
    if suspend.strip().lower() == "false" or passes:
        return []
    return list(filter(None, map(config.knob, ("SUSPEND", "CONTINUE"))))


@check(
    "schedd.start_delay",
    severity=WARNING,
    per=POOL,
    needs=["dispatchers", "waiting"],
    uses=["daemons"],
    finds="Jobs that have held a slot for `stuck_after` and count as running, while JOB_START_DELAY keeps their schedd "
    "from starting them.",
    silent_on="A delay that the schedd keeps up with.",
    advice="Lower JOB_START_DELAY, which is in seconds, or raise JOB_START_COUNT, then run condor_reconfig there. A "
    "delay that has begun runs on until the schedd is restarted.",
)
def start_delay(pool: Pool, policy: Policy) -> Outcomes:
    section, ads = pool.section(Waiting), schedd_ads(pool)
    yield from unread_schedds(pool, section["unread"])
    for schedd, jobs in section["schedds"].items():
        late, ad = jobs.get("without_a_shadow"), ads.get(schedd)
        member = member_running(pool, "SCHEDD", machine_in(ad), ad["MyAddress"]) if late and ad else None
        delay = member.config("SCHEDD").knob("JOB_START_DELAY") if member else None
        if late and member and delay and delay.value.strip() not in ("", "0"):
            knobs = filter(None, [delay, member.config("SCHEDD").knob("JOB_START_COUNT")])
            yield Finding(
                host=member.host.name,
                subject="JOB_START_DELAY",
                cause=schedd,
                summary=f"{schedd} has yet to start {count(late['count'], 'job')} that it shows as running. Their "
                f"slots have stood unused for up to {duration(late['seconds'])}.",
                details=[*map(quoted, knobs), f"Waiting: {job_list(late['jobs'], late['count'])}."],
                evidence={**late, "schedd": schedd, **delay.evidence()},
            )


@check(
    "job.transfer_stalled",
    severity=WARNING,
    per=POOL,
    needs=["dispatchers", "queues"],
    uses=["daemons"],
    finds="Jobs that count as running, while their input or output has been in transfer for `transfer_grace` longer "
    "than their sandbox takes at 100 kB/s. A single job is `info`.",
    silent_on="A large sandbox; a download from a URL into a slot with much disk; a wait in the transfer queue.",
    advice=TRANSFER_ADVICE,
)
def transfer_stalled(pool: Pool, policy: Policy) -> Outcomes:
    yield from unread_schedds(pool, queue_errors(pool))
    for schedd, queue in queues(pool).items():
        directions = queue.get("stalled_transfers", [])
        for stalled in directions:
            jobs, machines = stalled["count"], map(pool.host_name, stalled["machines"])
            yield Finding(
                host=pool.host_name(machine_in(schedd_ads(pool)[schedd])),
                subject=schedd,
                cause=f"{schedd} {stalled['direction']}",
                summary=f"The {stalled['direction']} of {count(jobs, 'job')} has been in transfer for "
                f"{duration(stalled['seconds'])} or more, though no sandbox is above {size(stalled['bytes'])}.",
                details=[
                    f"Jobs of {listing(stalled['owners'])}: {job_list(stalled['jobs'], jobs)}.",
                    f"That keeps {count(jobs, 'slot')} from work, on {listing(machines)}.",
                ],
                severity=WARNING if sum(each["count"] for each in directions) > 1 else INFO,
                evidence={**stalled, "schedd": schedd},
            )
