"""The slots that their own policy closes. Only those whose START is not plainly true are asked about."""

import functools
import re
from typing import Callable, Dict, Iterable, List, Optional, Set, Tuple

from ...condor.expressions import clauses, plain_value
from ...model.sections.capacity import POLICY, Closure
from ...system.grouping import grouped
from ..pool_survey import Survey
from ..router.evaluation import Evaluator
from ..router.offline import OfflineTools, RawAd, read_ads
from .false_clauses import Verdict, find_false_clauses, names_read
from .slot_table import OWN_SLOTS, Slot, ask_collector

# Past that many, each machine's first slot stands for those of its slots whose START has the same value.
MAX_SLOTS = 5000
MAX_FIRST_SLOTS = 20_000
# A startd sends its first ads within that time, perhaps before its cron jobs have run.
_FIRST_AD_SECONDS = 10
_MAX_ROUNDS = 8
_MAX_NAMES = 500
_USUAL_CLAUSES = {"start", "withinresourcelimits"}
_SURELY_THE_MACHINES = re.compile(r"(?i)\w*health\w*|slot\d+_\w+")


def policy_closures(
    survey: Survey, constraint: str, slots: Dict[str, Slot], collector_of: Callable[[str], str]
) -> Tuple[Dict[str, Closure], int]:
    """By the slot's name; and how many slots could not be examined."""
    undecided = [slot for slot in slots.values() if not slot.closure and not _is_changing_hands(slot)]
    suspects = [slot for slot in undecided if slot.start != "true" or not _is_usual(slot.requirements)]
    with_jobs = {slot.machine for slot in slots.values() if slot.has_jobs} if suspects else set()
    verdicts: Dict[str, Optional[Verdict]] = {}
    for collector, own in grouped(suspects, lambda slot: collector_of(slot.name)).items():
        ads = _policy_ads(survey, collector, constraint, own)
        found = _verdicts(survey, {name: (ad, slots[name].machine in with_jobs) for name, ad in ads.items()})
        _settle_lacking_names(survey, collector, filter(None, found.values()))
        verdicts.update(found)
    of_machine = {(slots[name].machine, slots[name].start): verdict for name, verdict in verdicts.items()}
    for slot in suspects:
        if slot.name not in verdicts and (slot.machine, slot.start) in of_machine:
            verdicts[slot.name] = of_machine[slot.machine, slot.start]
    closed = (slot for slot in undecided if slot.state == "Owner" or verdicts.get(slot.name))
    closures = {slot.name: _closure(slot, verdicts.get(slot.name)) for slot in closed}
    # Below the limit, a slot is missing only because it has just opened or gone.
    return closures, len(suspects) - len(verdicts) if len(suspects) > MAX_SLOTS else 0


def _is_changing_hands(slot: Slot) -> bool:
    """The startd then puts false in the place of Requirements, as it does during computing on demand."""
    return slot.requirements.startswith("false")


@functools.lru_cache(maxsize=256)
def _is_usual(requirements: str) -> bool:
    return _USUAL_CLAUSES.issuperset(clauses(requirements.lower()) if requirements else [])


def _closure(slot: Slot, verdict: Optional[Verdict]) -> Closure:
    since = (slot.entered or None) if slot.state == "Owner" else None
    if verdict is None or (slot.state == "Owner" and "unless_job_sets" in verdict.clause):
        return {"reason": POLICY, "passes": True, "since": since}
    is_first_ad = slot.sent - slot.started < _FIRST_AD_SECONDS
    awaits_cron_job = is_first_ad and "undefined" in verdict.clause["values"].values()
    passes = verdict.passes or awaits_cron_job
    return {"reason": POLICY, "passes": passes, "since": since, "clause": verdict.clause}


def _policy_ads(survey: Survey, collector: str, constraint: str, suspects: List[Slot]) -> Dict[str, RawAd]:
    """Requirements with all that it reads. condor_status prints only what is named, so that may take a few rounds."""
    wanted = {slot.name for slot in suspects}
    by_start_alone = all(_is_usual(slot.requirements) for slot in suspects)
    conditions = [OWN_SLOTS, f"({constraint})", "Offline =!= true", *["Start =!= true"] * by_start_alone]
    conditions += ["(SlotID ?: 1) == 1"] * (len(suspects) > MAX_SLOTS)
    question = ["-constraint", " && ".join(conditions), "-limit", str(MAX_FIRST_SLOTS), "-long", "-attributes"]
    names = {"name", "start", "requirements"} | names_read({"requirements": suspects[0].requirements})
    for _ in range(_MAX_ROUNDS):
        every = read_ads(ask_collector(survey, collector, *question, ",".join(sorted(names))))
        ads = {str(plain_value(ad.get("name", ""))): ad for ad in every}
        ads = {name: ad for name, ad in ads.items() if name in wanted}
        more = {name for ad in ads.values() for name in names_read(ad)} - names
        if not more:
            return ads
        if len(names | more) > _MAX_NAMES:
            break
        names |= more
    return {name: ad for name, ad in ads.items() if not names_read(ad) & more}


def _verdicts(survey: Survey, slots: Dict[str, Tuple[RawAd, bool]]) -> Dict[str, Optional[Verdict]]:
    """Slots that agree in all that their policy reads cost one evaluation."""
    kinds: Dict[Tuple[object, ...], Tuple[RawAd, bool]] = {}
    kind_of = {}
    for name, (ad, has_jobs) in slots.items():
        read = ad if "name" in names_read(ad) else {key: text for key, text in ad.items() if key != "name"}
        kind_of[name] = (has_jobs, *read.items())
        kinds.setdefault(kind_of[name], (read, has_jobs))
    evaluator = Evaluator(OfflineTools(survey.instance.tools, {}), {})
    verdicts = dict(zip(kinds, find_false_clauses(evaluator, list(kinds.values()))))
    return {name: verdicts[kind] for name, kind in kind_of.items()}


def _settle_lacking_names(survey: Survey, collector: str, verdicts: Iterable[Verdict]) -> None:
    """An attribute that other slots publish is a machine's. A claimed slot may repeat those of its job."""
    doubtful = [verdict.clause for verdict in verdicts if "unless_job_sets" in verdict.clause]
    lacking = {name for clause in doubtful for name in clause["unless_job_sets"]}
    known: Set[str] = set(filter(_SURELY_THE_MACHINES.fullmatch, lacking))
    names = sorted(name for name in lacking - known if re.fullmatch(r"\w+", name, re.ASCII))[:_MAX_NAMES]
    if names:
        tests = [f"!isUndefined({name})" for name in names]
        constraint = f'{OWN_SLOTS} && member(State, {{"Unclaimed", "Owner"}}) && ({" || ".join(tests)})'
        table = ask_collector(survey, collector, "-constraint", constraint, "-limit", str(MAX_SLOTS), "-af", *tests)
        known.update(name for row in table.split("\n") for name, value in zip(names, row.split()) if value == "true")
    for clause in doubtful:
        if "unless_job_sets" in clause and known.issuperset(clause["unless_job_sets"]):
            del clause["unless_job_sets"]
