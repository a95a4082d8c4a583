"""Failures since a change that no queue shows: submissions that a schedd refuses, and starters that run nothing."""

import re
from typing import Iterator, List

from ...condor.complaints import to_the_point
from ...condor.config import plain_name
from ...model.findings import Finding
from ...model.job_thresholds import STUCK_AFTER
from ...model.policy import Policy
from ...model.sections.timeline import Complaint, Complaints
from ...model.sections.waiting import Starters, Waiting
from ...model.sections.workloads import Workloads
from ...model.typed import POOL
from ...model.wording import count, date_and_time, duration
from ..changes.change import TELLING, Change
from ..changes.recent import SECTIONS_OF_CHANGES, RecentChanges, words_of
from ..declaring import rule
from ..views import Instance, Pool
from .pool_view import sections_of
from .since_change import explained_by_others
from .workloads import ScheddWork, workloads

# Whom a list denies is judged in node/denials.py.
_REFUSAL = (
    r"NewCluster\(\): fail"
    r"|DC_AUTHENTICATE: (?:(?:reason for|required) authentication|Our security policy|Unable to reconcile)"
)
_OF_ADMISSION = r"(?:ALLOW|DENY|SEC|FS|QUEUE)_\w+|\w+_(?:DOMAIN|MAPFILE)"
# One may be a single user's mistake, or a job that asked to start later.
_ENOUGH = 2


@rule("job.fails_since_change", per=POOL, uses=["dispatchers", "workloads", "waiting", *SECTIONS_OF_CHANGES])
def refuses_submissions(pool: Pool, policy: Policy) -> Iterator[Finding]:
    changes = RecentChanges([pool], policy)
    for schedd in workloads(pool) if pool.optional(Workloads) and pool.optional(Waiting) else ():
        member = pool.member(schedd.machine)
        section = member.optional(Complaints) if member else None
        said = [each for each in section["complaints"] if _is_a_refusal(each)] if section else []
        for change in sorted(changes.of(member), key=lambda change: -change.weight) if member and said else ():
            since = [each for each in said if each["first"] >= int(change.time)]
            if member and _could_refuse(change, since) and has_taken_no_job(pool, schedd, change.time):
                yield _refusing(member, change, since)
                break


def _is_a_refusal(complaint: Complaint) -> bool:
    return complaint["daemon"] == "SCHEDD" and bool(re.match(_REFUSAL, complaint["message"]))


def _could_refuse(change: Change, said: List[Complaint]) -> bool:
    is_spoken_of = any(not words_of(each["message"]).isdisjoint(change.words) for each in said)
    governs = change.weight >= TELLING and bool(re.fullmatch(_OF_ADMISSION, plain_name(change.name)))
    return sum(each["count"] for each in said) >= _ENOUGH and (is_spoken_of or governs)


def has_taken_no_job(pool: Pool, schedd: ScheddWork, since: float) -> bool:
    """Only where the queue shows it. A group of idle jobs is as old as its oldest, and so could hide a new one."""
    jobs = pool.section(Waiting)["schedds"].get(schedd.name)
    if not jobs or "outcomes" not in schedd.workload or jobs["counts"]["idle"]:
        return False
    return all(each["began"] < since for group in schedd.workload["outcomes"] for each in group["attempts"])


def _refusing(member: Instance, change: Change, said: List[Complaint]) -> Finding:
    return Finding(
        host=member.host.name,
        instance=member.name,
        subject=change.name,
        cause="submissions",
        summary=f"The schedd has taken no job since the change of {date_and_time(change.time)}, and keeps refusing.",
        details=[change.text, *(f"{each['log']}: {to_the_point(each['line'])}" for each in said[:2])],
        evidence={"complaints": said[:10]},
        advice="Unless this access point is being emptied, take the change back and run condor_reconfig.",
        explains=[member.tag("authentication")],
        symptom_of=explained_by_others(member, [change]),
    )


@rule("job.fails_since_change", per=POOL, uses=["starters", *SECTIONS_OF_CHANGES])
def starters_run_nothing(pool: Pool, policy: Policy) -> Iterator[Finding]:
    """Their schedds show these jobs as running."""
    changes = RecentChanges([pool], policy)
    for node, section in sections_of(pool, Starters):
        stuck = [when for when in section.get("without_a_job", []) if node.now - when >= policy.limit(STUCK_AFTER)]
        telling = [change for change in changes.of(node) if change.weight >= TELLING] if len(stuck) >= _ENOUGH else []
        earlier = [change for change in telling if change.time <= min(stuck) + 1]
        if earlier:
            yield Finding(
                host=node.host.name,
                instance=node.name,
                subject="condor_starter",
                summary=f"Since the change of {date_and_time(max(change.time for change in earlier))}, "
                f"{count(len(stuck), 'job')} here have counted as running for up to "
                f"{duration(node.now - min(stuck))}, with no process but the starter.",
                evidence={"since": min(stuck) + 1},
                symptom_of=[*explained_by_others(node, earlier), node.tag("fails-since-change")],
            )
