"""The pool's `waiting` section: each schedd's jobs counted, and an obstacle for each group of idle ones."""

import itertools
from typing import Dict, List, Set, Tuple

from ....condor.classads import parse_long, quote
from ....condor.config import Config
from ....model.job_thresholds import STUCK_AFTER
from ....model.sections.waiting import MAX_AUTOCLUSTERS, Autocluster, Obstacle, ScheddJobs, Waiting
from ....system.errors import CannotTell
from ...declaring import probe
from ...pool_survey import Survey
from ..queries import Schedd, ask_each, for_each_schedd, policy_of
from .authorship import SUBMIT_SETTINGS
from .case import AccessPoint, Case, obstacle
from .census import Census, IdleGroup, take_census, unquoted, whole_ads
from .conditions import Attributes, lower_names
from .explaining import explain
from .schedd_obstacles import SCHEDD_SETTINGS, started_by_another
from .settings import settings_of
from .suspensions import is_all_suspended, suspensions

_IDS_KEPT = 20


@probe(subset="jobs")
def collect(survey: Survey) -> Waiting:
    censuses, unread = for_each_schedd(survey, take_census)
    chosen = _chosen(censuses, survey.hints.get("only_jobs", []))

    def look_closer(survey: Survey, schedd: Schedd) -> AccessPoint:
        if schedd.name in unread:
            raise CannotTell(unread[schedd.name])
        return _access_point(
            survey, schedd, censuses[schedd.name], [job for name, job in chosen if name == schedd.name]
        )

    access_points, unread = for_each_schedd(survey, look_closer)
    cases = [
        Case(access_point, group, access_point.ads[group.jobs[0]])
        for access_point in access_points.values()
        for group in access_point.census.groups
        if group.jobs[0] in access_point.ads and not started_by_another(group)
    ]
    try:
        obstacles = explain(survey, list(access_points.values()), cases)
    except CannotTell as error:
        obstacles = [obstacle("not_known", why=str(error))] * len(cases)
    found = {(case.access_point.schedd.name, case.group.jobs[0]): each for case, each in zip(cases, obstacles)}
    # A job that was chosen and has no ad has left the queue since it was counted.
    found.update((key, obstacle("recent")) for key in chosen - set(found))
    schedds: Dict[str, ScheddJobs] = {
        name: {"counts": each.census.counts, "autoclusters": _autoclusters(name, each.census.groups, found)}
        for name, each in access_points.items()
    }
    for name, each in access_points.items():
        late = [job for job in each.census.without_a_shadow if job[0] >= policy_of(survey).limit(STUCK_AFTER)]
        if late:
            ids = [job for _, job in late[:_IDS_KEPT]]
            schedds[name]["without_a_shadow"] = {"count": len(late), "jobs": ids, "seconds": max(late)[0]}
    suspending = [each.schedd for each in access_points.values() if each.census.counts.get("suspended")]
    suspended, silent = ask_each(survey, suspending, suspensions)
    for name, by_machine in suspended.items():
        schedds[name]["suspended"] = by_machine
        schedds[name]["others_run"] = not is_all_suspended(access_points[name].census)
    return {
        "schedds": {name: jobs for name, jobs in schedds.items() if name not in silent},
        "unread": {**unread, **silent},
    }


def _chosen(censuses: Dict[str, Census], only_jobs: List[str]) -> Set[Tuple[str, str]]:
    """The schedd and first job of each group to examine: the largest and the oldest in turn."""
    groups = [(name, group) for name, census in censuses.items() for group in census.groups]
    if only_jobs:
        return {(name, group.jobs[0]) for name, group in groups if group.jobs[0] in only_jobs}
    groups = [(name, group) for name, group in groups if not started_by_another(group)]
    largest = sorted(groups, key=lambda pair: -pair[1].size)
    oldest = sorted(groups, key=lambda pair: -pair[1].idle_for)
    in_turn = dict.fromkeys((name, group.jobs[0]) for pair in zip(largest, oldest) for name, group in pair)
    return set(itertools.islice(in_turn, MAX_AUTOCLUSTERS))


def _access_point(survey: Survey, schedd: Schedd, census: Census, jobs: List[str]) -> AccessPoint:
    if not jobs:
        return AccessPoint(schedd, census, {}, {}, Config([]), "")
    try:
        patterns = [*SCHEDD_SETTINGS, *SUBMIT_SETTINGS, "SCHEDD_INTERVAL"]
        settings, blind_spot = settings_of(survey, "SCHEDD", schedd.ad, patterns), ""
        advertised = [name.lstrip("+") for name in settings.items("SUBMIT_ATTRS") if name.lstrip("+").isidentifier()]
        settings = settings_of(survey, "SCHEDD", schedd.ad, patterns + advertised) if advertised else settings
    except CannotTell as error:
        settings, blind_spot = Config([]), str(error)
    return AccessPoint(schedd, census, whole_ads(survey, schedd, jobs), _own_ad(survey, schedd), settings, blind_spot)


def _own_ad(survey: Survey, schedd: Schedd) -> Attributes:
    constraint = f"Name == {quote(schedd.name)}"
    output = survey.instance.ask("condor_status", "-pool", schedd.collector, "-schedd", "-constraint", constraint, "-l")
    ads = parse_long(output.stdout)
    if not ads:
        raise CannotTell(f"its ad could not be read: {output.complaint()}")
    return {name: value for name, value in lower_names(ads[0]).items() if name.isidentifier()}


def _autoclusters(schedd: str, groups: List[IdleGroup], found: Dict[Tuple[str, str], Obstacle]) -> List[Autocluster]:
    """Those that were not looked into are stored as one for each kind, so that the snapshot stays small."""
    examined: List[Autocluster] = []
    others: Dict[str, Autocluster] = {}
    for group in groups:
        known = found.get((schedd, group.jobs[0]))
        cause = started_by_another(group) or known or obstacle("past_the_limit")
        stored: Autocluster = {
            "owner": unquoted(group.likeness.user).partition("@")[0],
            "count": group.size,
            "jobs": group.jobs,
            "idle_for": group.idle_for,
            "obstacle": cause,
        }
        together = stored if known else others.setdefault(cause["kind"], stored)
        if together is stored:
            examined.append(stored)
        else:
            together["count"] += group.size
            together["jobs"] = (together["jobs"] + group.jobs)[:_IDS_KEPT]
            together["idle_for"] = max(together["idle_for"], group.idle_for)
    return examined
