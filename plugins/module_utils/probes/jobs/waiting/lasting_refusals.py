"""A clause that seems to keep cores for other requests, or to wait for something to pass, and that will never hold."""

import functools
from typing import FrozenSet, List, Optional, Tuple

from ....condor.expressions import Reference, map_conditions, references, replace_references
from ....condor.job_attributes import is_resource
from ....condor.value_ranges import OPEN, at_the_end, over_the_range, range_on_a_machine
from ....model.sections.capacity import LONGEST_USE
from ....model.sections.waiting import Obstacle
from ...pool_survey import Survey
from .case import Case
from .conditions import Condition
from .slot_ads import WITH_NOTHING_RUNNING, unused_for
from .slot_obstacles import Fit
from .slot_table import SlotTable

_REQUESTS = {
    "requestcpus": ("1", "MY.cpus"),
    "requestmemory": ("1", "MY.memory"),
    "requestdisk": ("1", "MY.disk"),
    "requestgpus": ("0", "(MY.gpus ?: 0)"),
}


def if_no_request_would_do(case: Case, fit: Fit, found: Obstacle) -> Obstacle:
    """Cores are kept for larger jobs only if the slot is large enough for one."""
    if found["kind"] != "refused" or found["by_site"]:
        return found
    table = fit.slots.table
    trials = [
        each._replace(question=_for_any_request(each.template, _lacking(each, case, table)))
        for each in fit.lasting_policy
        if each.question and any(map(is_resource, each.job_values))
    ]
    table.ask(trials)
    return found if fit.suitable & table.when_empty(trials) else {**found, "by_site": True}


def _lacking(condition: Condition, case: Case, table: SlotTable) -> FrozenSet[str]:
    """The names that this job does not have, but for requests of a resource that some slot has."""
    names = {name.lower() for name in condition.job_values} - set(case.job) - set(_REQUESTS)
    return frozenset(name for name in names if not (is_resource(name) and name[len("request") :] in table.published))


def _range_of_a_request(reference: Reference) -> Optional[Tuple[str, str]]:
    return None if reference.scope == "my" else _REQUESTS.get(reference.name.lower())


@functools.lru_cache(maxsize=1024)
def _for_any_request(template: str, lacking: FrozenSet[str]) -> str:
    def settled(condition: str) -> str:
        of_the_job = {each.name.lower() for each in references(condition) if each.scope != "my"}
        # Beside a request, or in its place, a name that neither ad has is misspelt. Elsewhere another job may have it.
        misspelt = of_the_job & lacking if any(map(is_resource, of_the_job)) else set()
        if of_the_job - misspelt - set(_REQUESTS):
            return OPEN
        known = replace_references(
            condition, lambda each: OPEN if each.scope != "my" and each.name.lower() in misspelt else each.spelling
        )
        return over_the_range(known, _range_of_a_request)

    return f"({map_conditions(template, settled)}) =!= false"


def if_it_will_not_pass(survey: Survey, case: Case, fit: Fit, usable: int, found: Obstacle) -> Obstacle:
    """No load or idle time would open the slots, or none has for longer than anyone uses a desktop."""
    if found["kind"] != "closed_for_now":
        return found
    table = fit.slots.table
    trials = [each._replace(question=_at_any_time(table, each.question)) for each in fit.passing_policy]
    table.ask(trials)
    if not usable & table.when_empty(trials):
        return {**found, "kind": "shut", "by_site": True}
    if case.group.idle_for >= LONGEST_USE and not usable & ~_long_unused(survey, fit):
        return {**found, "kind": "long_closed", "by_site": True}
    return found


def stays_hidden(survey: Survey, case: Case, fit: Fit, usable: int, constraint: List[Condition]) -> bool:
    """No free slot could ever meet a negotiator's constraint on what passes, or none has for a week."""
    if not usable & fit.slots.table.when_empty(_for_any_free_slot(fit.slots.table, constraint)):
        return True
    return case.group.idle_for >= LONGEST_USE and not usable & ~_long_unused(survey, fit)


def never_met(fit: Fit, usable: int) -> List[Condition]:
    """The job's clauses on what passes that no free slot could ever meet."""
    table = fit.slots.table
    trials = zip(fit.passing, _for_any_free_slot(table, fit.passing))
    return [condition for condition, trial in trials if not usable & table.when_empty([trial])]


def _for_any_free_slot(table: SlotTable, conditions: List[Condition]) -> List[Condition]:
    """Answered conditions that are false only where these are at any time."""

    def when_free(question: str) -> str:
        return replace_references(question, lambda each: WITH_NOTHING_RUNNING.get(each.name.lower(), each.spelling))

    trials = [each._replace(question=_at_any_time(table, when_free(each.question or ""))) for each in conditions]
    table.ask(trials)
    return trials


def _long_unused(survey: Survey, fit: Fit) -> int:
    return fit.slots.on_machines(unused_for(survey, LONGEST_USE))


@functools.lru_cache(maxsize=1024)
def _at_any_time(table: SlotTable, question: Optional[str]) -> Optional[str]:
    def settled(condition: str) -> str:
        rest = Condition(condition, at_the_end(condition, range_on_a_machine, 0))
        return OPEN if table.passes_by_itself(rest) else over_the_range(condition, range_on_a_machine)

    return question and f"({map_conditions(question, settled)}) =!= false"
