"""Where and for how long a schedd's jobs are suspended."""

from typing import Dict

from ....condor.identifiers import in_queue_order, machine_of
from ....model.sections.waiting import StalledJobs
from ....system.grouping import grouped
from ...pool_survey import Survey
from ..queries import Schedd, job_ads, job_id, number, text
from .census import SUSPENDED, Census

_ATTRIBUTES = ["ClusterId", "ProcId", "RemoteHost", "LastSuspensionTime", "ServerTime"]
_JOBS_READ, _IDS_KEPT = 5000, 20


def is_all_suspended(census: Census) -> bool:
    """A DAG runs on while its nodes are suspended, so only the jobs that have a slot count."""
    with_a_slot = sum(move.is_start for move in census.moves)
    return 0 < with_a_slot <= census.counts.get("suspended", 0)


def suspensions(survey: Survey, schedd: Schedd) -> Dict[str, StalledJobs]:
    constraint = f"JobStatus == {SUSPENDED} && LastSuspensionTime > 0 && isString(RemoteHost)"
    ads = job_ads(survey, schedd, "condor_q", _ATTRIBUTES, constraint, "-allusers", "-limit", str(_JOBS_READ))
    return {
        machine: {
            "count": len(jobs),
            "jobs": in_queue_order(map(job_id, jobs))[:_IDS_KEPT],
            "seconds": min(number(job, "ServerTime") - number(job, "LastSuspensionTime") for job in jobs),
        }
        for machine, jobs in grouped(ads, lambda job: machine_of(text(job, "RemoteHost"))).items()
    }
