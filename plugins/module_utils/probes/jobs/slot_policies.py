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
from .slot_rows import OWN_SLOTS
from .slot_table import Slot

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
    survey: Survey, slots: Dict[str, Slot], collector_of: Callable[[str], str]
) -> Tuple[Dict[str, Closure], int]:
    """By the slot's name; and how many slots could not be examined."""
    doubtful = (name for name, slot in slots.items() if slot.state == "Owner" or _may_refuse(slot))
    undecided = {name: slots[name] for name in sorted(doubtful) if _is_undecided(slots[name])}
    suspects = [name for name, slot in undecided.items() if _may_refuse(slot)]
    with_jobs = {slot.machine for slot in slots.values() if slot.has_jobs} if suspects else set()
    verdicts: Dict[str, Optional[Verdict]] = {}
    is_past_limit = len(suspects) > MAX_SLOTS
    for collector, own in grouped(suspects, collector_of).items():
        ads, was_cut = _policy_ads(survey, collector, {name: slots[name].requirements for name in own}, slots)
        is_past_limit |= was_cut
        found = _verdicts(survey, {name: (ad, slots[name].machine in with_jobs) for name, ad in ads.items()})
        _settle_lacking_names(survey, collector, filter(None, found.values()))
        verdicts.update(found)
    of_machine = {(slots[name].machine, slots[name].start): verdict for name, verdict in verdicts.items()}
    for name in suspects:
        if name not in verdicts and (slots[name].machine, slots[name].start) in of_machine:
            verdicts[name] = of_machine[slots[name].machine, slots[name].start]
    closed = (name for name, slot in undecided.items() if slot.state == "Owner" or verdicts.get(name))
    closures = {name: _closure(slots[name], verdicts.get(name)) for name in closed}
    # Below the limit, a slot is missing only because it has just opened or gone.
    return closures, len(suspects) - len(verdicts) if is_past_limit else 0


def _may_refuse(slot: Slot) -> bool:
    return slot.start != "true" or not _is_usual(slot.requirements)


def _is_undecided(slot: Slot) -> bool:
    """While a slot changes hands, and during computing on demand, the startd puts false in place of Requirements."""
    return not slot.closure and not slot.requirements.startswith("false")


@functools.lru_cache(maxsize=256)
def _is_usual(requirements: str) -> bool:
    return requirements == "undefined" or _USUAL_CLAUSES.issuperset(clauses(requirements.lower()))


def _closure(slot: Slot, verdict: Optional[Verdict]) -> Closure:
    since = (slot.entered or None) if slot.state == "Owner" else None
    if verdict is None or (slot.state == "Owner" and "unless_job_sets" in verdict.clause):
        return {"reason": POLICY, "passes": True, "since": since}
    is_first_ad = slot.sent - slot.started < _FIRST_AD_SECONDS
    awaits_cron_job = is_first_ad and "undefined" in verdict.clause["values"].values()
    passes = verdict.passes or awaits_cron_job
    return {"reason": POLICY, "passes": passes, "since": since, "clause": verdict.clause}


def _policy_ads(
    survey: Survey, collector: str, suspects: Dict[str, str], slots: Dict[str, Slot]
) -> Tuple[Dict[str, RawAd], bool]:
    """`suspects` has the Requirements of each slot, by its name. The ads have all that these read.

    condor_status prints only what is named, so that may take a few rounds. Also says whether the answer was cut short.
    """
    by_start_alone = all(map(_is_usual, suspects.values()))
    conditions = [OWN_SLOTS, "Offline =!= true", *["Start =!= true"] * by_start_alone]
    if not by_start_alone and len(slots) > MAX_FIRST_SLOTS:
        conditions += _not_plainly_open(slots.values())
    conditions += ["(SlotID ?: 1) == 1"] * (len(suspects) > MAX_SLOTS)
    question = ["-constraint", " && ".join(conditions), "-limit", str(MAX_FIRST_SLOTS), "-long", "-attributes"]
    names = {"name", "start", "requirements"} | names_read({"requirements": next(iter(suspects.values()))})
    for _ in range(_MAX_ROUNDS):
        every = read_ads(survey.status(collector, *question, ",".join(sorted(names))))
        ads = {str(plain_value(ad.get("name", ""))): ad for ad in every}
        ads = {name: ad for name, ad in ads.items() if name in suspects}
        more = {name for ad in ads.values() for name in names_read(ad)} - names
        if not more or len(names | more) > _MAX_NAMES:
            break
        names |= more
    complete = {name: ad for name, ad in ads.items() if not names_read(ad) & more} if more else ads
    return complete, len(every) >= MAX_FIRST_SLOTS


def _not_plainly_open(slots: Iterable[Slot]) -> List[str]:
    """A condition without which the open slots of a large pool would fill the answer."""
    texts = {slot.requirements for slot in slots}
    usual = sorted(text for text in texts if _is_usual(text) and re.fullmatch(r"[A-Za-z &()]{1,100}", text))
    differs = " && ".join(f'unparse(Requirements) =!= "{text}"' for text in usual[:_MAX_NAMES])
    return [f"(Start =!= true || ({differs}))"] if usual else []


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
        table = survey.status(collector, "-constraint", constraint, "-limit", str(MAX_SLOTS), "-af", *tests)
        known.update(name for row in table.split("\n") for name, value in zip(names, row.split()) if value == "true")
    for clause in doubtful:
        if "unless_job_sets" in clause and known.issuperset(clause["unless_job_sets"]):
            del clause["unless_job_sets"]
