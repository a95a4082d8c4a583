"""The jobs that have lately left each schedd's queue. Each schedd is asked once."""

from typing import Dict, List, NamedTuple, Tuple

from ...condor.classads import Ad
from ...condor.job_status import COMPLETED, HELD, NEGOTIATED, REMOVED, REMOVED_ON_PURPOSE
from ...model.job_thresholds import BLACK_HOLE_WINDOW
from ...system.deadlines import once
from ..pool_survey import Survey
from .queries import Schedd, for_each_schedd, job_ads, policy_of
from .runs import HISTORY_ATTRIBUTES, Run, runs_in_history

MAX_HISTORY = 5000
MAX_SCANNED = 10000

_ATTRIBUTES = [*HISTORY_ATTRIBUTES, "RemoveReason", "LastJobStatus", "EnteredCurrentStatus", "QDate"]
# Clearing out held jobs is what most sites' policies are for.
_REMOVED_UNASKED = (
    f'JobStatus == {REMOVED} && LastJobStatus =!= {HELD} && !regexp("{REMOVED_ON_PURPOSE}", RemoveReason)'
)


class History(NamedTuple):
    completed: List[Run]
    # Neither by a person nor with their DAG.
    removed: List[Ad]
    cut_short: bool


@once
def read_histories(survey: Survey) -> Tuple[Dict[str, History], Dict[str, str]]:
    return for_each_schedd(survey, _read)


def _read(survey: Survey, schedd: Schedd) -> History:
    # No job's age may end the scan: one that was spooled or left in the queue enters the history days after it ended.
    bounds = ["-limit", str(MAX_HISTORY), "-scanlimit", str(MAX_SCANNED)]
    recent = f"time() - EnteredCurrentStatus <= {policy_of(survey).limit(BLACK_HOLE_WINDOW):.0f}"
    constraint = f"(JobStatus == {COMPLETED} || {_REMOVED_UNASKED}) && {recent} && {NEGOTIATED}"
    ads = job_ads(survey, schedd, "condor_history", _ATTRIBUTES, constraint, *bounds)
    removed = [ad for ad in ads if ad.get("JobStatus") == REMOVED]
    completed = [ad for ad in ads if ad.get("JobStatus") != REMOVED]
    return History(runs_in_history(completed, schedd.name), removed, len(ads) >= MAX_HISTORY)
