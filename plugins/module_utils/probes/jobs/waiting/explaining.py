"""Finding the obstacle of each group of idle jobs. What lasts comes before what passes, and the unexplained last."""

from typing import Dict, List, Optional, Sequence, Set, Tuple

from ....condor.identifiers import machine_of
from ....condor.job_status import TEST_ATTRIBUTE
from ....model.job_thresholds import STUCK_AFTER
from ....model.redaction import redact_log
from ....model.sections.waiting import Obstacle
from ....model.wording import count
from ....system.deadlines import once
from ....system.grouping import grouped
from ...pool_survey import Survey
from ..queries import Schedd, for_each_schedd, job_ads, number, policy_of, text
from . import negotiator_obstacles as of_negotiator
from . import schedd_obstacles as of_schedd
from . import slot_obstacles as of_slots
from .authorship import no_suitable_slot
from .case import PARALLEL, AccessPoint, Case, obstacle
from .census import Move, amount
from .lasting_refusals import if_it_will_not_pass, if_no_request_would_do, never_met
from .matching import Match, with_slots
from .rare_attributes import with_rare_attributes
from .settings import set_by_site
from .slot_ads import Slots, pilots
from .slot_obstacles import Fit
from .unused_room import unused_room

_USUAL_CYCLE = 60
# From a submission to the submitter's ad, and from a match to the running job.
_MARGIN = 10
_HISTORY_READ = 500
_HOUR = 3600
# In times `stuck_after`.
_PATIENCE_WITH_FLOCKING = 6


def explain(survey: Survey, access_points: Sequence[AccessPoint], cases: Sequence[Case]) -> List[Obstacle]:
    """One for each case."""
    found: Dict[int, Obstacle] = {}
    local = [case for case in cases if of_schedd.runs_on_the_access_point(case)]
    for alike in grouped(local, lambda case: case.access_point.schedd.name).values():
        for case, cause in zip(alike, of_schedd.not_eligible_here(survey, alike)):
            found[id(case)] = cause or of_schedd.at_users_limit(survey, case) or _left_alone_by_its_schedd(case)
    negotiated = [case for case in cases if id(case) not in found]
    if negotiated:
        found.update(zip(map(id, negotiated), _PoolAtLarge(survey, access_points, negotiated).obstacles()))
    parallel = (case for case in negotiated if case.universe == PARALLEL)
    for parts in grouped(parallel, _cluster_of).values():
        found.update(zip(map(id, parts), as_one_job([found[id(case)] for case in parts])))
    # Test jobs are made to wait and to fail.
    return [obstacle("recent") if TEST_ATTRIBUTE.lower() in case.job else found[id(case)] for case in cases]


def _cluster_of(case: Case) -> Tuple[str, str]:
    return case.access_point.schedd.name, case.group.jobs[0].partition(".")[0]


def as_one_job(of_the_parts: List[Obstacle]) -> List[Obstacle]:
    """The parts of a parallel job start together, so one that has a free slot waits for what holds up another."""
    cause = next((each for each in of_the_parts if each["kind"] not in ("unexplained", "recent")), None)
    return [cause if cause and each["kind"] == "unexplained" else each for each in of_the_parts]


def _left_alone_by_its_schedd(case: Case) -> Obstacle:
    access_point = case.access_point
    reconfigured_ago = access_point.census.now - amount(access_point.own_ad.get("daemonlastreconfigtime", ""))
    # The schedd looks for such jobs every SCHEDD_INTERVAL at the latest.
    if min(case.group.idle_for, reconfigured_ago) < access_point.settings.number("SCHEDD_INTERVAL", 300) + _MARGIN:
        return obstacle("recent")
    if access_point.running([case.universe]):
        return obstacle("in_turn")
    return obstacle("not_known", why=access_point.blind_spot) if access_point.blind_spot else obstacle("not_started")


class _PoolAtLarge:
    """The slots and the negotiators, each read once for all the cases."""

    def __init__(self, survey: Survey, access_points: Sequence[AccessPoint], cases: Sequence[Case]) -> None:
        self._survey, self._access_points, self._cases = survey, access_points, cases
        self._negotiators = of_negotiator.read_negotiators(survey, cases)
        self._limits_in_use = of_negotiator.limits_in_use(access_points)
        cycle = max((negotiator.cycle for negotiator in self._negotiators), default=_USUAL_CYCLE)
        patience = max(policy_of(survey).limit(STUCK_AFTER), STUCK_AFTER.default)
        self._two_cycles = min(2 * cycle + _MARGIN, patience)
        self._others_run = any(access_point.running() for access_point in access_points)

    def obstacles(self) -> List[Obstacle]:
        starts = [
            "" if case.universe == PARALLEL else of_schedd.vanilla_start(self._survey, case.access_point)
            for case in self._cases
        ]
        of_negotiators = [
            each
            for negotiator in self._negotiators
            for conditions in (negotiator.slot_conditions, *map(negotiator.job_conditions, self._cases))
            for each in conditions
        ]
        slots, matched = with_slots(self._survey, self._cases, starts, of_negotiators)
        if not slots.table.size:
            return [obstacle("flocking" if of_schedd.flocks(case) else "no_slots") for case in self._cases]
        return [self._in_time(case, slots, match) for case, match in zip(self._cases, matched)]

    def _in_time(self, case: Case, slots: Slots, match: Match) -> Obstacle:
        if self._survey.deadline.left() < 2:
            return obstacle("not_known", why="the time for the audit of the pool ran out")
        return self._obstacle(case, Fit(slots, match))

    def _obstacle(self, case: Case, fit: Fit) -> Obstacle:
        if case.group.likeness.has_a_host and case.universe != PARALLEL:
            return obstacle("recent" if case.group.idle_for < self._two_cycles else "has_a_host")
        deferred = of_slots.waits_for_its_time(fit.slots.table, fit.passing)
        if deferred:
            return deferred
        of_the_slots = (
            of_slots.unmatchable(fit)
            or no_suitable_slot(self._survey, case, fit)
            or of_slots.too_few_dedicated(case, fit)
            or of_slots.closed(case, fit, self._others_run)
        )
        if of_the_slots:
            of_the_slots = with_rare_attributes(fit, of_the_slots)
            return self._unless_it_flocks(case, self._unless_on_demand(if_no_request_would_do(case, fit, of_the_slots)))
        usable = fit.awake & fit.slots.table.when_empty(fit.match.schedd)
        barred = [
            of_negotiator.left_out(self._survey, case, fit, each, usable or fit.awake) for each in self._negotiators
        ]
        willing = [negotiator for negotiator, bar in zip(self._negotiators, barred) if not bar]
        limits = [
            of_schedd.failing_to_start(self._survey, case),
            of_schedd.at_running_limit(case),
            of_schedd.refused_by_schedd(case, fit),
            *([] if willing else barred),
            *self._rationing(case, willing),
        ]
        limit = max(filter(None, limits), key=lambda found: found["by_site"], default=None)
        if limit:
            return limit
        if willing:
            usable &= _any_of([fit.slots.table.when_empty(negotiator.slot_conditions) for negotiator in willing])
            # A constraint may hide what is left of a partitionable slot.
            fit.free &= _any_of([fit.slots.table.now(negotiator.slot_conditions) for negotiator in willing])
        fit.free &= fit.slots.table.now(fit.match.schedd)
        waiting = of_slots.not_free(case, fit, usable)
        if waiting:
            lasting = self._if_it_lasts(case, fit, usable, waiting)
            if lasting["by_site"]:
                return self._unless_it_flocks(case, self._unless_on_demand(lasting))
            waiting = self._with_preemption(case, waiting, willing)
            is_asked_about = bool(self._survey.hints.get("only_jobs"))
            room = unused_room(fit, willing, is_asked_about) if waiting["kind"] == "busy" else []
            return {**waiting, "unused_room": room} if room else waiting
        return self._beside_a_free_slot(case, fit, fit.free & usable, willing)

    def _if_it_lasts(self, case: Case, fit: Fit, usable: int, waiting: Obstacle) -> Obstacle:
        hopeless = never_met(fit, usable) if waiting["kind"] in ("busy", "not_right_now") else []
        unsuitable = no_suitable_slot(self._survey, case, Fit(fit.slots, fit.match, hopeless)) if hopeless else None
        return unsuitable or if_it_will_not_pass(self._survey, case, fit, usable, waiting)

    def _unless_it_flocks(self, case: Case, found: Obstacle) -> Obstacle:
        """The site may mean the job for another pool, and a START may send it there. That pool has a queue too."""
        if not of_schedd.flocks(case) or found["kind"] == "asleep":
            return found
        has_waited_long = case.group.idle_for >= _PATIENCE_WITH_FLOCKING * policy_of(self._survey).limit(STUCK_AFTER)
        others_have_flocked = amount(case.access_point.own_ad.get("totalflockedjobs", "")) > 0
        if found["by_site"] and found["kind"] != "refused" and has_waited_long and not others_have_flocked:
            return {**found, "facts": {**found["facts"], "flocks_in_vain": "true"}}
        return obstacle("flocking", clauses=found["clauses"])

    def _unless_on_demand(self, found: Obstacle) -> Obstacle:
        """A pilot is sent for certain jobs, and is replaced when it ends. That it refuses another job is no fault."""
        if found["kind"] not in ("refused", "shut", "long_closed") or not found["by_site"] or not pilots(self._survey):
            return found
        lasting = [machine for machine in found["machines"] if machine not in pilots(self._survey)]
        if found["kind"] != "refused" and lasting:
            return {**found, "machines": lasting}
        return {**found, "kind": "awaits_a_pilot", "by_site": False}

    def _rationing(self, case: Case, negotiators: List[of_negotiator.Negotiator]) -> List[Optional[Obstacle]]:
        """A limit holds a job back only if every negotiator that sees the job has it."""
        limits = [
            [
                of_negotiator.at_concurrency_limit(self._survey, case, negotiator, self._limits_in_use),
                of_negotiator.at_ceiling(self._survey, case, negotiator)
                or of_negotiator.over_quota(self._survey, case, negotiator),
            ]
            for negotiator in negotiators
        ]
        return limits[0] if limits and all(map(any, limits)) else []

    def _with_preemption(self, case: Case, waiting: Obstacle, negotiators: List[of_negotiator.Negotiator]) -> Obstacle:
        if waiting["kind"] != "busy" or not negotiators:
            return waiting
        settings = negotiators[0].settings
        if settings.flag("NEGOTIATOR_CONSIDER_PREEMPTION", True) is False:
            knobs = [settings.knob("NEGOTIATOR_CONSIDER_PREEMPTION")]
        else:
            knobs = [settings.knob("PREEMPTION_REQUIREMENTS")] * ("PREEMPTION_REQUIREMENTS" in case.group.rejection)
        return obstacle("busy", False, [], [], knobs, **waiting["facts"]) if knobs else waiting

    def _beside_a_free_slot(
        self, case: Case, fit: Fit, free: int, negotiators: List[of_negotiator.Negotiator]
    ) -> Obstacle:
        group, access_point = case.group, case.access_point
        said = redact_log(group.rejection) if group.rejected_ago < 2 * self._two_cycles else ""
        if said.startswith("concurrency limit") and not self._was_reconfigured(case, negotiators):
            return obstacle("said_concurrency_limit", said=said)
        limit = of_schedd.at_users_limit(self._survey, case)
        if limit:
            return limit
        is_unheard_of = not said and of_schedd.has_yet_to_advertise(case)
        if group.idle_for < self._two_cycles or is_unheard_of or self._was_reconfigured(case, negotiators):
            return obstacle("recent")
        settled = self._settled(case, fit, free)
        if not settled:
            return obstacle("in_turn")
        out_of_swap = of_schedd.out_of_swap(self._survey, case)
        if out_of_swap:
            return out_of_swap
        if case.universe != PARALLEL:
            failures = [of_negotiator.passed_over(case, negotiator) for negotiator in negotiators]
            if failures and failures[0] and all(failures):
                return failures[0]
        lightest = fit.slots.fewest_cores(settled)
        ceilings = [of_negotiator.at_ceiling(self._survey, case, each, lightest) for each in negotiators]
        if ceilings and ceilings[0] and all(ceilings):
            return ceilings[0]
        if said.startswith(("submitter limit", "group quota")) and self._others_run:
            return obstacle("said_quota", said=said)
        pauses = list(map(of_negotiator.rarely_cycles, negotiators))
        if pauses and pauses[0] and all(pauses):
            return pauses[0]
        blind_spots = [access_point.blind_spot, *(negotiator.blind_spot for negotiator in negotiators)]
        if any(blind_spots) or not fit.is_certain:
            why = next(filter(None, blind_spots), "the tools cannot evaluate all of its match as the daemons would")
            return obstacle("not_known", why=why)
        tuned = [knob for each in negotiators for knob in set_by_site(each.settings, *(k.name for k in each.settings))]
        suspects = [knob for knob in tuned if knob.name.upper() != "CONDOR_VERSION"]
        machines = fit.slots.machines(settled)
        return obstacle(
            "unexplained", False, machines, [], suspects, slots=count(fit.slots.count(settled), "slot"), said=said
        )

    def _was_reconfigured(self, case: Case, negotiators: List[of_negotiator.Negotiator]) -> bool:
        """The cause may have been taken away a moment ago."""
        times = [number(negotiator.ad, "DaemonLastReconfigTime") for negotiator in negotiators]
        times.append(amount(case.access_point.own_ad.get("daemonlastreconfigtime", "")))
        return case.access_point.census.now - max(times) < self._two_cycles

    def _settled(self, case: Case, fit: Fit, free: int) -> int:
        """Those of the free slots that the negotiator has had time to give away. In a busy pool some are always new."""
        moves = self._moves()
        own = moves.get(case.access_point.schedd.name, [])
        clusters = {job.partition(".")[0] for job in case.group.jobs}
        is_rationed = "concurrencylimits" in case.job or "accountinggroup" in case.job or bool(fit.match.schedd)
        room = number(case.access_point.schedd.ad, "MaxJobsRunning", float("inf")) - case.access_point.running()
        if own and (is_rationed or room <= len(own) or any(move.cluster in clusters for move in own)):
            return 0
        if fit.passing_policy and self._has_started_any(_HOUR):
            # When a desktop fell idle, or a load sank, is in no ad.
            free &= ~_any_of([each.rows for each in fit.passing_policy])
        return free & ~self._in_motion(fit.slots, case.access_point.census.now)

    @once
    def _has_started_any(self, seconds: float) -> bool:
        return any(move.is_start and move.ago < seconds for each in self._access_points for move in each.census.moves)

    @once
    def _in_motion(self, slots: Slots, now: float) -> int:
        machines: Set[str] = {move.machine for moves in self._moves().values() for move in moves}
        return slots.on_machines(machines) | slots.changed_since(now - self._two_cycles)

    @once
    def _moves(self) -> Dict[str, List[Move]]:
        """The jobs that have started or ended within two cycles, by schedd."""
        ended, _ = for_each_schedd(self._survey, self._just_ended)
        return {
            each.schedd.name: ended.get(each.schedd.name, [])
            + [move for move in each.census.moves if move.ago < self._two_cycles]
            for each in self._access_points
        }

    def _just_ended(self, survey: Survey, schedd: Schedd) -> List[Move]:
        constraint = f"time() - EnteredCurrentStatus < {self._two_cycles:.0f} && isString(LastRemoteHost)"
        bounds = ["-limit", str(_HISTORY_READ), "-scanlimit", str(2 * _HISTORY_READ)]
        ads = job_ads(survey, schedd, "condor_history", ["ClusterId", "ProcId", "LastRemoteHost"], constraint, *bounds)
        return [Move(0, machine_of(text(ad, "LastRemoteHost")), str(ad["ClusterId"]), False) for ad in ads]


def _any_of(sets: List[int]) -> int:
    found = 0
    for slots in sets:
        found |= slots
    return found
