"""What the `workloads` section needs of a queue, so that the other ads need not be kept."""

from typing import List, NamedTuple

from ...condor.classads import Ad
from ...condor.job_status import HELD, IDLE
from .queries import job_id, number

MAX_NOTABLE = 5000
AUTOCLUSTER_SAMPLE = 200


class NotableJobs(NamedTuple):
    read: int
    restarted: List[Ad]
    # The latest to go on hold.
    held: List[Ad]
    # The idle jobs that have an autocluster, how many autoclusters they have, and ids from all over the queue.
    clustered: int
    autoclusters: int
    sample: List[str]


def notable_jobs(ads: List[Ad]) -> NotableJobs:
    restarted = [ad for ad in ads if number(ad, "NumShadowStarts") > 1]
    held = [ad for ad in ads if ad.get("JobStatus") == HELD]
    clustered = [ad for ad in ads if ad.get("JobStatus") == IDLE and number(ad, "AutoClusterId", -1) >= 0]
    return NotableJobs(
        read=len(ads),
        restarted=sorted(restarted, key=lambda ad: -number(ad, "NumShadowStarts"))[:MAX_NOTABLE],
        held=sorted(held, key=lambda ad: number(ad, "EnteredCurrentStatus"))[-MAX_NOTABLE:],
        clustered=len(clustered),
        autoclusters=len({ad["AutoClusterId"] for ad in clustered}),
        sample=[job_id(ad) for ad in clustered[:: 1 + (len(clustered) - 1) // AUTOCLUSTER_SAMPLE or 1]],
    )
