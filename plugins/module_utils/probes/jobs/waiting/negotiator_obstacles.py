"""What keeps a negotiator from matching a job that a slot would take: its constraints, limits, quotas and failures."""

import collections
import re
from typing import Dict, Iterator, List, NamedTuple, Optional, Sequence, Set, Tuple

from ....condor.classads import Ad, parse_long
from ....condor.config import Config, Knob, split_list
from ....condor.identifiers import machine_in
from ....model.job_thresholds import STUCK_AFTER
from ....model.sections.waiting import Obstacle
from ....system.deadlines import once
from ....system.errors import CannotTell
from ...pool_survey import Survey
from ..queries import notable_ads, number, text
from .case import AccessPoint, Case, obstacle, unmet_clause
from .census import amount, unquoted
from .conditions import Attributes, Condition, is_constant, job_conditions, lower_names
from .lasting_refusals import stays_hidden
from .settings import set_by_site, settings_of, value_of
from .slot_obstacles import Fit

_SETTINGS = (
    r"NEGOTIATOR_(\w+_CONSTRAINT|MAX_TIME_PER_\w+|INTERVAL|CYCLE_DELAY|CONSIDER_PREEMPTION|TRIM_SHUTDOWN_THRESHOLD)",
    *("PREEMPTION_REQUIREMENTS", "GROUP_NAMES", "GROUP_ACCEPT_SURPLUS", "GROUP_AUTOREGROUP"),
)
_FAILED = "LastNegotiationCycleSubmittersFailed"
_FAILURES = (_FAILED, "LastNegotiationCycleSubmittersOutOfTime", "LastNegotiationCycleScheddsOutOfTime")
_OF_ITS_AD = [f"{failure}{cycle}" for failure in _FAILURES for cycle in (0, 1)]
_MAX_NAMES = 200
_NO_LIMIT = 2308032
_USERPRIO_SECONDS = 8.0


class Negotiator(NamedTuple):
    ad: Ad
    settings: Config
    # Each a schedd and a submitter. The ads that it is shown, and those that its constraint hides.
    submitters: Set[Tuple[str, str]]
    hidden: Set[Tuple[str, str]]
    # Why `settings` is empty, if it is.
    blind_spot: str

    @property
    def machines(self) -> List[str]:
        return [machine_in(self.ad)]

    @property
    def cycle(self) -> float:
        """The seconds from one cycle to the next."""
        seen = (number(self.ad, f"LastNegotiationCycle{name}0") for name in ("Period", "Duration"))
        return max(self.settings.number("NEGOTIATOR_INTERVAL", 60), *seen)

    @property
    def slot_conditions(self) -> List[Condition]:
        """As a job with no attributes would ask it."""
        constraint = self.settings.value("NEGOTIATOR_SLOT_CONSTRAINT", "true").replace("\n", " ")
        return job_conditions(re.sub(r'(?i)("[^"]*")|\bMY\.', lambda found: found.group(1) or "", constraint), {})

    def job_conditions(self, case: Case) -> List[Condition]:
        constraint = self.settings.value("NEGOTIATOR_JOB_CONSTRAINT").replace("\n", " ")
        missing = {name.lower(): "undefined" for name in re.findall(r"\w+", constraint)}
        return job_conditions(constraint, collections.ChainMap(dict(case.job), missing)) if constraint else []


def read_negotiators(survey: Survey, cases: Sequence[Case]) -> List[Negotiator]:
    known = notable_ads(survey)
    if not known.negotiators:
        return []
    attributes = ["Name", "DaemonLastReconfigTime", *_OF_ITS_AD]
    more = {text(ad, "Name"): ad for ad in survey.query(known.collector, "-negotiator", attributes)}
    patterns = [*_SETTINGS, *_names_to_look_up(cases)]
    every, found = _submitters(survey, "true"), []
    for ad in known.negotiators:
        try:
            settings, blind_spot = settings_of(survey, "NEGOTIATOR", ad, patterns), ""
        except CannotTell as error:
            settings, blind_spot = Config([]), str(error)
        constraint = settings.value("NEGOTIATOR_SUBMITTER_CONSTRAINT")
        shown = _submitters(survey, constraint) if constraint else every
        found.append(Negotiator({**ad, **more.get(ad["Name"], {})}, settings, shown, every - shown, blind_spot))
    return found


def _names_to_look_up(cases: Sequence[Case]) -> List[str]:
    """Each setting is one more question to the negotiator, so it is asked only for those that idle jobs name."""
    limits = dict.fromkeys(name for case in cases for name, _ in _limits_of(case))
    groups = dict.fromkeys(group for case in cases for group in _groups_of(case))
    names = [
        *(rf"{re.escape(name)}_LIMIT" for name in list(limits)[:_MAX_NAMES]),
        *(rf"GROUP_[A-Z_]+_{re.escape(name)}" for name in list(groups)[:_MAX_NAMES]),
    ]
    return names + [r"CONCURRENCY_LIMIT_DEFAULT[\w.]*"] * bool(limits)


def _submitters(survey: Survey, constraint: str) -> Set[Tuple[str, str]]:
    ads = survey.query(notable_ads(survey).collector, "-submitters", ["Name", "ScheddName"], constraint)
    return {(text(ad, "ScheddName"), text(ad, "Name").partition("@")[0].lower()) for ad in ads}


def left_out(survey: Survey, case: Case, fit: Fit, negotiator: Negotiator, usable: int) -> Optional[Obstacle]:
    table, settings = fit.slots.table, negotiator.settings

    def constraint(name: str, conditions: Sequence[Condition] = ()) -> Obstacle:
        clauses = [unmet_clause(each, 0) for each in conditions]
        knob = settings.knob(f"NEGOTIATOR_{name.upper()}_CONSTRAINT")
        by_site = not conditions or not all(map(table.passes_by_itself, conditions))
        return obstacle(f"{name}_constraint", by_site, negotiator.machines, clauses, [knob], submitter=case.submitter)

    unmet = [each for each in negotiator.job_conditions(case) if not table.now([each])]
    if unmet:
        return constraint("job", unmet)
    if (case.access_point.schedd.name, case.submitter) in negotiator.hidden:
        return constraint("submitter")
    of_slots = negotiator.slot_conditions
    if not usable & table.when_empty(of_slots):
        unmet = [each for each in of_slots if usable & ~table.when_empty([each])]
        found = constraint("slot", unmet)
        return {**found, "by_site": found["by_site"] or stays_hidden(survey, case, fit, usable, unmet)}
    return None


def passed_over(case: Case, negotiator: Negotiator) -> Optional[Obstacle]:
    """Its ad names those with whom it failed, or for whom it had no time, in each of the last cycles."""
    schedd = case.access_point.schedd.name

    def is_named(attribute: str) -> bool:
        names = split_list(str(negotiator.ad.get(attribute) or "").lower())
        return schedd.lower() in names or any(name.partition("@")[0] == case.submitter for name in names)

    for failure in _FAILURES:
        if all(is_named(f"{failure}{cycle}") for cycle in (0, 1)):
            if failure == _FAILED:
                return obstacle("negotiation_fails", True, negotiator=negotiator.machines[0])
            limits = [knob.name for knob in negotiator.settings.matching(r"NEGOTIATOR_MAX_TIME_PER_\w+")]
            return obstacle("out_of_time", True, negotiator.machines, [], set_by_site(negotiator.settings, *limits))
    is_unknown = (schedd, case.submitter) not in negotiator.submitters
    return obstacle("no_submitter_ad", True, submitter=case.submitter) if is_unknown else None


def rarely_cycles(negotiator: Negotiator) -> Optional[Obstacle]:
    knobs = set_by_site(negotiator.settings, "NEGOTIATOR_CYCLE_DELAY", "NEGOTIATOR_INTERVAL")
    slow = [knob for knob in knobs if negotiator.settings.number(knob.name, 0) > STUCK_AFTER.default]
    return obstacle("rare_cycles", True, negotiator.machines, [], slow) if slow else None


def _limits(listed: str) -> Iterator[Tuple[str, float]]:
    for item in split_list(listed.lower()):
        name, _, increment = item.partition(":")
        if re.fullmatch(r"[a-z_][\w.]{0,100}", name, re.ASCII):
            yield name, amount(increment) or 1


def _limits_of(case: Case) -> Iterator[Tuple[str, float]]:
    """Where they depend on the slot, only the negotiator's last word names them."""
    written = case.job.get("concurrencylimits", '""')
    said = re.match(r"concurrency limit (.+) reached", case.group.rejection)
    return _limits(said.group(1) if said and not is_constant(written) else unquoted(written))


def limits_in_use(access_points: Sequence[AccessPoint]) -> Dict[str, float]:
    used: Dict[str, float] = collections.defaultdict(float)
    for listed, jobs in (pair for each in access_points for pair in each.census.limits_in_use.items()):
        for name, increment in _limits(listed):
            used[name] += increment * jobs
    return used


def at_concurrency_limit(
    survey: Survey, case: Case, negotiator: Negotiator, used: Dict[str, float]
) -> Optional[Obstacle]:
    reached = []
    for name, wanted in _limits_of(case):
        names = (f"{name}_LIMIT", f"CONCURRENCY_LIMIT_DEFAULT_{name.rpartition('.')[0]}", "CONCURRENCY_LIMIT_DEFAULT")
        knobs = set_by_site(negotiator.settings, *names)[:1]
        most = amount(value_of(survey, knobs[0].value.strip()) or "") if knobs else _NO_LIMIT
        if used[name] + wanted > most:
            kind = "more_than_the_limit" if wanted > most >= 1 else "concurrency_limit"
            figures = {"most": f"{most:g}", "used": f"{used[name]:g}", "wanted": f"{wanted:g}"}
            by_site = most < min(wanted, 1)
            reached.append(obstacle(kind, by_site, negotiator.machines, [], knobs, name=name, **figures))
    return max(reached, key=lambda found: found["by_site"], default=None)


def _groups_of(case: Case) -> List[str]:
    """The names that its accounting group might have, the longest first."""
    parts = case.submitter.split(".")
    is_plain = case.group.likeness.accounting_group != "undefined" and re.fullmatch(r"[\w.-]{1,200}", case.submitter)
    return [".".join(parts[:length]) for length in range(len(parts), 0, -1)] if is_plain else []


def at_ceiling(survey: Survey, case: Case, negotiator: Negotiator, lightest_slot: float = 0) -> Optional[Obstacle]:
    """The negotiator passes a submitter over if what is left of its ceiling is less than every slot weighs."""
    user = _accounts(survey, negotiator.ad["Name"], bool(negotiator.blind_spot)).get((case.submitter, False), {})
    ceiling, used = user.get("ceiling", ""), amount(user.get("weightedresourcesused", ""))
    if not ceiling.isdigit() or (used < int(ceiling) and int(ceiling) - used >= lightest_slot):
        return None
    figures = {"submitter": unquoted(user["name"]), "most": ceiling, "used": f"{used:g}", "cores": f"{lightest_slot:g}"}
    kind = "ceiling" if used >= int(ceiling) else "ceiling_below_a_slot"
    return obstacle(kind, ceiling == "0" or not used, negotiator.machines, [], [], **figures)


def over_quota(survey: Survey, case: Case, negotiator: Negotiator) -> Optional[Obstacle]:
    accounts = _accounts(survey, negotiator.ad["Name"], bool(negotiator.blind_spot))
    groups = {name: accounts[name, True] for name in _groups_of(case) if (name, True) in accounts}
    policies = {name: unquoted(account.get("surpluspolicy", "")) for name, account in groups.items()}
    # After a reconfig every quota reads 0, until a cycle has seen what the groups request.
    if not any(amount(account.get("requested", "")) for account in groups.values()) or "regroup" in policies.values():
        return None
    for group, account in groups.items():
        if policies[group] != "no":
            continue
        quota = amount(account.get("subtreequota", ""))
        used = amount(account.get("hierweightedresourcesused") or account.get("weightedresourcesused", ""))
        if used + case.cores <= quota:
            return None
        figures = {"group": unquoted(account["name"]), "most": f"{quota:.4g}", "used": f"{used:g}"}
        by_site = quota < 1 and not used
        return obstacle("quota", by_site, negotiator.machines, [], _quota_settings(negotiator, group), **figures)
    return None


def _quota_settings(negotiator: Negotiator, group: str) -> List[Knob]:
    """Where a group has no quota of its own, the line that lists it is the one to look at."""
    settings = negotiator.settings
    quotas = set_by_site(settings, f"GROUP_QUOTA_{group}", f"GROUP_QUOTA_DYNAMIC_{group}")
    others = (f"GROUP_ACCEPT_SURPLUS_{group}", "NEGOTIATOR_SLOT_POOLSIZE_CONSTRAINT")
    return [*(quotas or set_by_site(settings, "GROUP_NAMES")), *set_by_site(settings, *others)]


@once
def _accounts(survey: Survey, negotiator: str, is_silent: bool) -> Dict[Tuple[str, bool], Attributes]:
    """By name, and whether it is a group's. The collector lacks a user who runs nothing, so it comes second."""
    known = notable_ads(survey)
    place = ["-pool", known.collector, *["-name", negotiator] * (len(known.negotiators) > 1)]
    ads: List[Dict[str, str]] = []
    for source in ["-collector"] if is_silent else ["-negotiator", "-collector"]:
        try:
            asked = [*place, source, "-allusers", "-long", "-modular"]
            ads = ads or parse_long(survey.instance.ask("condor_userprio", *asked, seconds=_USERPRIO_SECONDS).stdout)
        except CannotTell:
            continue
    accounts = [ad for ad in map(lower_names, ads) if "name" in ad]
    return {
        (unquoted(ad["name"]).partition("@")[0].lower(), ad.get("isaccountinggroup") == "true"): ad for ad in accounts
    }
