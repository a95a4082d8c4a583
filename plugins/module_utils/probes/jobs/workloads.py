"""The pool's `workloads` section: for each schedd, the jobs that it refuses, cannot make, restarts or ends."""

from typing import Dict, Tuple, Union

from ...model.sections.jobs_of_pool import Unread
from ...model.sections.workloads import Workload, Workloads
from ...system.deadlines import Background, once
from ...system.errors import CannotTell
from ..declaring import probe
from ..pool_survey import Survey
from .autoclusters import splintered_autoclusters
from .history import read_histories
from .memory_holds import memory_holds
from .policy_tolls import policy_tolls
from .queries import Schedd, for_each_schedd, policy_of
from .queues import read_queues
from .restarts import restarts
from .submissions import factories_of, paused_by_an_error, submit_limits

_TOO_BUSY = (
    "Too many jobs of {} have started or ended since a host was changed for each kind to be followed. "
    "Only failures of many jobs would be found there; smoke.yml tests each node."
)


@probe(subset="jobs")
def collect(survey: Survey) -> Workloads:
    workloads, errors = read_workloads(survey)
    schedds: Dict[str, Union[Workload, Unread]] = {name: {"error": reason} for name, reason in errors.items()}
    schedds.update(workloads)
    too_busy = [
        name for name, each in workloads.items() if survey.hints.get("changed_since") and "outcomes" not in each
    ]
    return {"schedds": dict(sorted(schedds.items())), "notes": [_TOO_BUSY.format(name) for name in too_busy]}


@once
def read_workloads(survey: Survey) -> Tuple[Dict[str, Workload], Dict[str, str]]:
    # Here, so that a schedd that is slow to answer holds up the others only once.
    Background(read_histories, survey)
    read_queues(survey)
    return for_each_schedd(survey, _workload)


def _workload(survey: Survey, schedd: Schedd) -> Workload:
    (readings, queue_errors), (histories, history_errors) = read_queues(survey), read_histories(survey)
    error = queue_errors.get(schedd.name) or history_errors.get(schedd.name)
    if error:
        raise CannotTell(error)
    reading, history = readings[schedd.name], histories[schedd.name]
    runs, factories = reading.runs + history.completed, factories_of(survey, schedd)
    workload: Workload = {
        "limits": submit_limits(survey, schedd, reading.notable.read, factories),
        "factories": paused_by_an_error(factories),
        "restarts": restarts(reading.notable.restarted, runs, reading.queue["now"], policy_of(survey)),
        "tolls": policy_tolls(survey, schedd, reading.notable.held + history.removed, runs),
        "memory_holds": memory_holds(survey, schedd, reading.notable.held),
    }
    autoclusters = splintered_autoclusters(survey, schedd, reading.notable)
    if autoclusters:
        workload["autoclusters"] = autoclusters
    if survey.hints.get("changed_since"):
        from .outcomes import outcomes_since

        outcomes = outcomes_since(survey, schedd, survey.hints["changed_since"] - 1)
        if outcomes is not None:
            workload["outcomes"] = outcomes
    return workload
