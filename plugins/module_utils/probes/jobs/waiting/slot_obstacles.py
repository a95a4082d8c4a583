"""What the slots have against a group of idle jobs: none fits, or those that fit are closed, asleep or busy."""

from typing import Dict, List, Optional, Sequence, Tuple

from ....condor.expressions import functions
from ....model.sections.waiting import Obstacle, UnmetClause
from .case import PARALLEL, Case, obstacle, unmet_clause
from .census import amount
from .conditions import Condition
from .matching import Match
from .slot_ads import Slots
from .slot_table import SlotTable, first

_CLAUSES_SHOWN = 6
# Cores that are kept for GPU or whole-node jobs.
_KEPT_FOR = ("requestgpus", "requestcpus")


class Fit:
    """Sets of slots, each within the one before."""

    def __init__(self, slots: Slots, match: Match, never_met: Sequence[Condition] = ()) -> None:
        """`never_met` are clauses of the job's that last, although what they read passes."""
        self.slots, self.match = slots, match
        table = slots.table
        self.lasting, self.passing = _by_permanence(slots, match.requirements)
        self.lasting += never_met
        self.lasting_policy, self.passing_policy = _by_permanence(slots, match.policy)
        # They would be large enough, and of the right kind, if they were empty.
        self.suitable = table.when_empty([*self.lasting, *match.sizes])
        # And they would take the job, though perhaps not at this hour.
        self.open = self.suitable & table.when_empty(self.lasting_policy) & ~slots.unmatchable
        self.awake = self.open & slots.online
        # And they would take it now.
        self.free = self.awake & slots.unclaimed & table.now([*match.requirements, *match.sizes, *match.policy])
        self.free &= ~slots.in_use | table.now(match.rounded)

    @property
    def is_certain(self) -> bool:
        return all(map(self.slots.table.is_answered, self.match.conditions()))

    def excluding(self) -> List[Condition]:
        """The clauses that no slot meets, or else those that between them leave none."""
        table = self.slots.table
        # The slots' own limits repeat what most jobs say of their size.
        asked = self.lasting if not table.when_empty(self.lasting) else [*self.lasting, *self.match.sizes]
        met_by_none = [condition for condition in asked if not table.when_empty([condition])]
        if met_by_none:
            return met_by_none
        for condition in reversed(list(asked)):
            others = [other for other in asked if other is not condition]
            asked = asked if table.when_empty(others) else others
        return asked


def _by_permanence(slots: Slots, conditions: List[Condition]) -> Tuple[List[Condition], List[Condition]]:
    passes = slots.table.passes_by_itself
    return [each for each in conditions if not passes(each)], [each for each in conditions if passes(each)]


def waits_for_its_time(table: SlotTable, requirements: List[Condition]) -> Optional[Obstacle]:
    on_the_clock = (each for each in requirements if not table.names_read(each.question or ""))
    unmet = [each for each in on_the_clock if "time" in functions(each.question or "") and not table.now([each])]
    if not unmet:
        return None
    is_over = any(name.lower() == "deferralwindow" for each in unmet for name in each.job_values)
    return obstacle("missed_its_time" if is_over else "deferred", clauses=[unmet_clause(unmet[0], 0)])


def described(fit: Fit, conditions: List[Condition]) -> List[UnmetClause]:
    slots = fit.slots
    return [unmet_clause(each, slots.count(slots.table.when_empty([each]))) for each in conditions[:_CLAUSES_SHOWN]]


def unmatchable(fit: Fit) -> Optional[Obstacle]:
    """The slots' limits may be an error here too, so only the job's own clauses tell which of them would fit."""
    slots, table = fit.slots, fit.slots.table
    lost = slots.unmatchable & table.when_empty(fit.lasting)
    if fit.awake or not lost:
        return None
    machines = slots.machines(lost)
    return obstacle("unmatchable", True, machines, why=slots.why_unmatchable[machines[0]])


def too_few_dedicated(case: Case, fit: Fit) -> Optional[Obstacle]:
    if case.universe != PARALLEL:
        return None
    needed = int(amount(case.job.get("minhosts", "1")))
    places = fit.slots.places_for(case.cores, fit.suitable)
    return obstacle("too_few_dedicated", needed=f"{needed:,}", places=f"{places:,}") if places < needed else None


def closed(case: Case, fit: Fit, others_run: bool) -> Optional[Obstacle]:
    """`others_run` says that the pool does work for some other job."""
    slots, table = fit.slots, fit.slots.table
    if fit.awake:
        return None
    if fit.open:
        return obstacle("asleep", machines=slots.machines(fit.open))
    by_policy = fit.suitable & ~slots.out_of_service
    of_this_job = [each for each in fit.lasting_policy if each.job_values]
    away = fit.suitable & slots.out_of_service & (table.when_empty(of_this_job) if by_policy else -1)
    if away & slots.draining:
        return obstacle("draining", machines=slots.machines(away & slots.draining))
    if away:
        return obstacle("out_of_service", machines=slots.machines(away))
    refusing = [each for each in fit.lasting_policy if by_policy & ~table.when_empty([each])]
    for_any_job = [each for each in refusing if not each.job_values]
    shut = by_policy & ~table.when_empty(for_any_job)
    shut_only = shut & table.when_empty(of_this_job)
    if shut_only:
        return obstacle("shut", True, slots.machines(shut_only), refusals(fit, for_any_job, shut_only))
    is_refused_everywhere = not table.when_empty(of_this_job) & slots.online
    read = {name.lower() for each in refusing for name in each.job_values}
    is_limited = others_run and any(name.startswith(("request", "max")) for name in read)
    asks_too_much = keeps_cores_for_larger_jobs(refusing) or is_limited
    by_site = is_refused_everywhere and not asks_too_much
    clauses = refusals(fit, [each for each in refusing if each.job_values], by_policy)
    return obstacle("refused", by_site, slots.machines(by_policy), clauses)


def keeps_cores_for_larger_jobs(policy: List[Condition]) -> bool:
    return any(name.lower() in _KEPT_FOR for each in policy for name in each.job_values)


def refusals(fit: Fit, conditions: List[Condition], among: int, when_empty: bool = True) -> List[UnmetClause]:
    """The clauses that refuse on all these slots, or else on any."""
    table = fit.slots.table
    meeting = table.when_empty if when_empty else table.now
    refusing = [(each, among & ~meeting([each])) for each in conditions]
    everywhere = [(each, slots) for each, slots in refusing if slots == among]
    found = []
    for each, slots in (everywhere or [pair for pair in refusing if pair[1]])[:_CLAUSES_SHOWN]:
        found.append(unmet_clause(each, fit.slots.count(among & ~slots), table, first(slots), when_empty))
        found[-1]["machines"] = fit.slots.machines(slots)
    return found


def _free_in_another_domain(fit: Fit) -> Dict[str, str]:
    """The machines that would take the job now, but for the file system that it must share with its access point."""
    slots, match = fit.slots, fit.match
    sharing = [each for each in match.requirements if "filesystemdomain" in map(str.lower, each.job_values)]
    others = [each for each in (*match.requirements, *match.sizes, *match.policy) if each not in sharing]
    outside = slots.online & slots.unclaimed & slots.table.now(others) & ~slots.table.now(sharing) if sharing else 0
    return {"free_in_another_domain": " ".join(slots.machines(outside))} if outside else {}


def not_free(case: Case, fit: Fit, usable: int) -> Optional[Obstacle]:
    """`usable` are the slots that the schedd and the negotiator would let it have, at least when they are empty."""
    slots = fit.slots
    needed = amount(case.job.get("minhosts", "1")) if case.universe == PARALLEL else 1
    if fit.free & usable and (needed <= 1 or not usable & slots.in_use):
        return None
    if usable & slots.in_use:
        facts = {"slots": f"{slots.count(usable & slots.in_use):,}", **_free_in_another_domain(fit)}
        return obstacle("busy", False, (), (), (), **facts)
    for_now = refusals(fit, fit.passing_policy, usable, when_empty=False)
    if for_now:
        return obstacle("closed_for_now", machines=slots.machines(usable), clauses=for_now)
    return obstacle("not_right_now", clauses=refusals(fit, [*fit.passing, *fit.match.sizes], usable, when_empty=False))
