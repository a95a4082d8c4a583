"""What a finding says of several waits that have one cause."""

from typing import List

from ...model.snapshot import Json
from ...model.wording import count, duration, listing
from .pool_view import job_list
from .waiting import Wait

_JOBS_IN_EVIDENCE = 200


def total_of(same: List[Wait]) -> int:
    return sum(wait.size for wait in same)


def ids_of(same: List[Wait]) -> List[str]:
    return [job for wait in same for job in wait.jobs][:_JOBS_IN_EVIDENCE]


def _owners(same: List[Wait]) -> List[str]:
    return sorted({wait.owner for wait in same})


def whose(same: List[Wait]) -> str:
    return f"{count(total_of(same), 'idle job')} of {listing(_owners(same))}"


def idle_line(same: List[Wait]) -> str:
    own = [wait for wait in same if wait.schedd == same[0].schedd]
    longest = duration(max(wait.idle_for for wait in same))
    return f"Idle on {own[0].host} for up to {longest}: {job_list(ids_of(own), total_of(same))}."


def evidence_of(same: List[Wait]) -> Json:
    own = [wait for wait in same if wait.schedd == same[0].schedd]
    return {
        "reason": own[0].reason,
        "schedd": own[0].schedd,
        "count": total_of(same),
        "jobs": ids_of(own),
        "owners": _owners(same),
    }
