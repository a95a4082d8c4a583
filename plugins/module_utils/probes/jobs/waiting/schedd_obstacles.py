"""What keeps a schedd from starting a job of its own."""

from typing import Dict, List, Optional

from ....condor.classads import parse_long
from ....condor.versions import FIRST_TO_IGNORE_RESCHEDULE, parse_version
from ....model.sections.waiting import Obstacle
from ....model.wording import duration
from ....system.deadlines import once
from ....system.errors import CannotTell
from ...pool_survey import Survey
from ..queries import notable_ads, number
from .case import GRID, LOCAL, PARALLEL, SCHEDULER, AccessPoint, Case, obstacle, unmet_clause
from .census import IdleGroup, amount, unquoted
from .conditions import Attributes, lower_names
from .matching import Policy, counts_running_jobs, requirements_of
from .settings import set_by_site, value_in_job, value_of
from .slot_obstacles import Fit, waits_for_its_time
from .slot_table import SlotTable

SCHEDD_SETTINGS = (
    *(r"START_\w+_UNIVERSE", "MAX_JOBS_RUNNING", "MAX_RUNNING_SCHEDULER_JOBS_PER_OWNER", "RESERVED_SWAP"),
    *("FLOCK_TO", "FLOCK_NEGOTIATOR_HOSTS", "SYSTEM_ON_VACATE_COOL_DOWN", "CURB_MATCHMAKING"),
)
_NAMES = {LOCAL: "Local", SCHEDULER: "Scheduler"}
_DAGS_OF_AN_OWNER = "MAX_RUNNING_SCHEDULER_JOBS_PER_OWNER"
_LONGEST_COOL_DOWN = 86400
_NOT_ADVERTISED = frozenset(
    "arch opsys opsysver opsysandver memory disk cpus hascontainer hassif uiddomain jobsidle jobsrunning jobsstarted "
    "maxjobssubmitted maxjobsperowner maxjobspersubmission maxrunningschedulerjobsperowner numowners numsubmitters "
    "swapspace swapspaceexhausted reservedswap flocklevel currentmatchmakingcurb".split()
)


def started_by_another(group: IdleGroup) -> Optional[Obstacle]:
    """It needs no more than the group's likeness, and so holds past the limit too."""
    if group.likeness.universe == GRID:
        return obstacle("grid")
    return obstacle("routed") if group.likeness.is_routed else None


def has_yet_to_advertise(case: Case) -> bool:
    ad = case.access_point.own_ad
    is_older_than_the_job = case.access_point.census.now - amount(ad.get("mycurrenttime", "")) > case.group.idle_for
    return is_older_than_the_job and (parse_version(ad.get("condorversion", "")) or ()) >= FIRST_TO_IGNORE_RESCHEDULE


def runs_on_the_access_point(case: Case) -> bool:
    return case.universe in _NAMES


def not_eligible_here(survey: Survey, cases: List[Case]) -> List[Optional[Obstacle]]:
    """For local and scheduler universe jobs of one schedd. Its own ad stands in for a slot."""
    access_point = cases[0].access_point
    wanted = [requirements_of(case) for case in cases]
    live = {f"total{name.lower()}jobsrunning": str(access_point.running([key])) for key, name in _NAMES.items()}
    starts = {f"start{name.lower()}universe": "true" for name in _NAMES.values()}
    ad = {**starts, **access_point.own_ad, **live}
    idle = tuple("0" if counts_running_jobs(name) else value for name, value in ad.items())
    table = SlotTable(survey.instance.tools, list(ad), [tuple(ad.values())], [idle], is_whole=True)
    policies = {key: Policy(table.templates(f"start{name.lower()}universe")) for key, name in _NAMES.items()}
    allowed = [policies[case.universe].conditions(case.job) for case in cases]
    # The schedd judges by a fuller ad than the one that it sends, so what reads the difference stays unanswered.
    unseen = _NOT_ADVERTISED - set(ad)
    table.ask(
        each for side in (*wanted, *allowed) for each in side if not unseen & table.names_read(each.question or "")
    )
    found: List[Optional[Obstacle]] = []
    for case, requirements, start in zip(cases, wanted, allowed):
        knob = access_point.settings.knob(f"START_{_NAMES[case.universe]}_UNIVERSE")
        refusing = [each for each in start if not table.now([each])]
        for_good = [each for each in refusing if not table.when_empty([each]) and not table.passes_by_itself(each)]
        unmet = [each for each in requirements if not table.now([each])]
        deferred = waits_for_its_time(table, requirements)
        if deferred and not for_good:
            found.append(deferred)
        elif refusing:
            clauses = [unmet_clause(each, 0, table, when_empty=False) for each in for_good or refusing]
            name = f"START_{_NAMES[case.universe].upper()}_UNIVERSE"
            found.append(obstacle("start_expression", bool(for_good), [], clauses, [knob], name=name))
        elif unmet:
            found.append(obstacle("local_requirements", clauses=[unmet_clause(unmet[0], 0, table, when_empty=False)]))
        else:
            found.append(_too_many_dags(survey, case) or failing_to_start(survey, case))
    return found


def _too_many_dags(survey: Survey, case: Case) -> Optional[Obstacle]:
    knob = case.access_point.settings.knob(_DAGS_OF_AN_OWNER)
    most = value_of(survey, knob.value) if knob and case.universe == SCHEDULER else None
    running = case.access_point.running([SCHEDULER], case.user)
    if not most or not most.isdigit() or running < int(most):
        return None
    return obstacle(
        "running_limit", not int(most), settings=[knob], name=_DAGS_OF_AN_OWNER, most=most, used=f"{running}"
    )


def at_running_limit(case: Case) -> Optional[Obstacle]:
    access_point = case.access_point
    most, running = number(access_point.schedd.ad, "MaxJobsRunning", float("inf")), access_point.running()
    if running < most:
        return None
    settings = set_by_site(access_point.settings, "MAX_JOBS_RUNNING")
    figures = {"most": f"{most:.0f}", "used": f"{running}"}
    return obstacle("running_limit", most <= 0, [], [], settings, name="MAX_JOBS_RUNNING", **figures)


def vanilla_start(survey: Survey, access_point: AccessPoint) -> str:
    """The schedd ignores one that does not parse."""
    expression = " ".join(access_point.settings.value("START_VANILLA_UNIVERSE").split("\n"))
    return expression if expression and value_of(survey, expression) is not None else ""


def refused_by_schedd(case: Case, fit: Fit) -> Optional[Obstacle]:
    table = fit.slots.table
    if case.universe == PARALLEL or fit.awake & table.when_empty(fit.match.schedd):
        return None
    lasting = [each for each in fit.match.idle_schedd if not table.passes_by_itself(each)]
    by_site = not fit.awake & table.when_empty(lasting)
    knob = case.access_point.settings.knob("START_VANILLA_UNIVERSE")
    return obstacle("start_expression", by_site, settings=[knob], name="START_VANILLA_UNIVERSE")


def failing_to_start(survey: Survey, case: Case) -> Optional[Obstacle]:
    likeness, job = case.group.likeness, case.job
    last = {"starts": job.get("numshadowstarts", "0"), "slot": unquoted(job.get("lastremotehost", "")) or "a slot"}
    if likeness.cools_down:
        left = amount(job.get("jobcooldownexpiration", "")) - case.access_point.census.now
        settings = set_by_site(case.access_point.settings, "SYSTEM_ON_VACATE_COOL_DOWN")
        # The job's owner may have set the time too.
        by_site = left > _LONGEST_COOL_DOWN and any(
            amount(value_in_job(survey, job, knob.value)) >= left for knob in settings
        )
        return obstacle("cooling_down", by_site, [], [], settings, left=duration(left), **last)
    return obstacle("comes_back", False, [], [], [], **last) if likeness.comes_back else None


def flocks(case: Case) -> bool:
    pools = case.access_point.settings.value("FLOCK_NEGOTIATOR_HOSTS") or unquoted(case.job.get("flockto", ""))
    return bool(pools) and case.universe != PARALLEL


def out_of_swap(survey: Survey, case: Case) -> Optional[Obstacle]:
    ad, settings = case.access_point.own_ad, set_by_site(case.access_point.settings, "RESERVED_SWAP")
    reserved = amount(value_of(survey, settings[0].value) or "") * 1024 if settings else 0
    is_out = ad.get("scheddswapexhausted") == "true" or reserved >= amount(ad.get("virtualmemory", "inf"))
    return obstacle("swap", not case.access_point.running(), settings=settings) if reserved and is_out else None


def at_users_limit(survey: Survey, case: Case) -> Optional[Obstacle]:
    """HTCondor 25 lets condor_qusers cap what one user runs. A disabled user only cannot submit."""
    most = _users(survey, case.access_point.schedd.name).get(case.user, {}).get("maxjobsrunning", "")
    running = case.access_point.running([SCHEDULER] if case.universe == SCHEDULER else [], case.user)
    if not most.isdigit() or running < int(most):
        return None
    return obstacle("users_limit", not int(most), user=case.user, most=most, used=f"{running}")


@once
def _users(survey: Survey, name: str) -> Dict[str, Attributes]:
    collector = next(schedd.collector for schedd in notable_ads(survey).schedds if schedd.name == name)
    try:
        output = survey.instance.ask("condor_qusers", "-pool", collector, "-name", name, "-long")
    except CannotTell:
        return {}
    return {unquoted(ad.get("user", "")): ad for ad in map(lower_names, parse_long(output.stdout))}
