"""The free cores that a job does not get while it waits its turn elsewhere, and what keeps it from them."""

from typing import Iterator, List, Sequence

from ....model.sections.waiting import BY_JOB, BY_NEGOTIATOR, BY_START, UnusedRoom
from ...config.settings import stored
from .census import amount
from .conditions import Condition
from .negotiator_obstacles import Negotiator
from .slot_obstacles import Fit, keeps_cores_for_larger_jobs, refusals


def unused_room(fit: Fit, negotiators: Sequence[Negotiator], is_asked_about: bool) -> List[UnusedRoom]:
    """Whoever asks about one job has seen the free cores. An audit wants only empty slots that the site holds back."""
    slots, table, match = fit.slots, fit.slots.table, fit.match
    free = slots.online & slots.unclaimed & ~slots.out_of_service & (-1 if is_asked_about else ~slots.in_use)
    roomy = free & table.now([*match.requirements, *match.sizes]) if free else 0
    policy = [each for each in fit.lasting_policy if is_asked_about or _chooses_among_jobs(each)]
    found = list(_refused_by_start(fit, policy, roomy)) + list(_hidden(fit, negotiators, roomy)) if roomy else []
    return found + list(_unfit(fit, free & ~roomy)) if is_asked_about else found


def _chooses_among_jobs(condition: Condition) -> bool:
    return bool(condition.job_values) and not keeps_cores_for_larger_jobs([condition])


def _refused_by_start(fit: Fit, policy: List[Condition], roomy: int) -> Iterator[UnusedRoom]:
    refusing = roomy & ~fit.slots.table.when_empty(policy)
    if refusing:
        yield {"by": BY_START, "machines": fit.slots.machines(refusing), "clauses": refusals(fit, policy, refusing)}


def _hidden(fit: Fit, negotiators: Sequence[Negotiator], roomy: int) -> Iterator[UnusedRoom]:
    table = fit.slots.table
    hidden = roomy & table.now(fit.match.policy)
    for negotiator in negotiators:
        hidden &= ~table.now([each for each in negotiator.slot_conditions if not table.passes_by_itself(each)])
    knob = negotiators[0].settings.knob("NEGOTIATOR_SLOT_CONSTRAINT") if negotiators else None
    if hidden and knob:
        yield {"by": BY_NEGOTIATOR, "machines": fit.slots.machines(hidden), "clauses": [], "setting": stored(knob)}


def _unfit(fit: Fit, others: int) -> Iterator[UnusedRoom]:
    table = fit.slots.table
    unfit = others & table.where("cpus", lambda cores: amount(cores) > 0) & table.when_empty(fit.lasting_policy)
    # The slots' own limits repeat what most jobs say of their size.
    asked = fit.match.requirements if unfit & ~table.now(fit.match.requirements) else fit.match.sizes
    if unfit:
        clauses = refusals(fit, asked, unfit, when_empty=False)
        yield {"by": BY_JOB, "machines": fit.slots.machines(unfit), "clauses": clauses}
