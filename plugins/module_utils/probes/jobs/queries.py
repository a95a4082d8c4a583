"""The questions to collectors, schedds and negotiators that several of the pool's sections share."""

import threading
from typing import Callable, Dict, List, NamedTuple, Optional, Sequence, Tuple, TypeVar

from ...condor.classads import Ad, parse_json, projection
from ...condor.config import Config, parse_dump
from ...condor.identifiers import QUARANTINE_ATTRIBUTE
from ...condor.resource_limits import LIMITS_ARE_AN_ERROR
from ...condor.tools import SILENCE_SECONDS
from ...model.policy import Policy
from ...model.sections.hints import Suspects
from ...model.sections.jobs_of_pool import NegotiatorAd, ScheddAd
from ...system.commands import Output
from ...system.deadlines import Background, Deadline, once
from ...system.errors import CannotTell, reason_for
from ..pool_survey import Survey

_SCHEDD_SECONDS = 15.0
_SCHEDDS_AT_ONCE = 8
_NEGOTIATOR_SECONDS = 8.0

_SLOT_ATTRIBUTES = [
    *("Offline", "Absent", "MachineLastMatchTime", "MonitorSelfTime", "EnteredCurrentState", "Unhibernate"),
    *("HardwareAddress", "SubnetMask", "IsWakeAble", "SlotBrokenReason", "SlotBrokenCode", "BrokenSlotCpus"),
    *("BrokenSlotMemory", "BrokenSlotDisk", "BrokenSlotGPUs", "OfflineGPUs", "DetectedGPUs", "TotalGPUs"),
    *("TotalSlotGPUs", "TotalSlots", "NumDynamicSlots", "DynamicSlot", QUARANTINE_ATTRIBUTE),
]
_NOTABLE_SLOT = (
    "!isUndefined(SlotBrokenReason) || !isUndefined(SlotBrokenCode) || DynamicSlot =!= true && ("
    "Offline =?= true && !isUndefined(MachineLastMatchTime)"
    " || (BrokenSlotCpus > 0 || BrokenSlotMemory > 0 || BrokenSlotDisk > 0 || BrokenSlotGPUs > 0) =?= true"
    ' || (DetectedGPUs ?: 0) =!= 0 && DetectedGPUs =!= "" || (OfflineGPUs ?: "") =!= ""'
    f" || (SlotID ?: 1) == 1 && (Offline =?= true || !isUndefined({QUARANTINE_ATTRIBUTE}) || {LIMITS_ARE_AN_ERROR}))"
)
_NOTABLE = f'MyType == "Machine" ? ({_NOTABLE_SLOT}) : member(MyType, {{"Scheduler", "Negotiator"}})'
_NEGOTIATOR_KNOBS = [
    *("NEGOTIATOR_PRE_JOB_RANK", "NEGOTIATOR_SLOT_CONSTRAINT", "NEGOTIATOR_JOB_CONSTRAINT"),
    *("NEGOTIATOR_SUBMITTER_CONSTRAINT", "NEGOTIATOR_INTERVAL"),
]
_NO_SUSPECTS: Suspects = {"sleepers": [], "claims": [], "negotiators": [], "jobs": [], "released": [], "bounces": []}

Answer = TypeVar("Answer")


class Schedd(NamedTuple):
    name: str
    collector: str
    ad: Ad


class NotableAds(NamedTuple):
    """Daemons from every collector that answers; slots from `collector`, the one that knows most."""

    collector: str
    negotiators: List[Ad]
    schedds: List[Schedd]
    slots: List[Ad]


def policy_of(survey: Survey) -> Policy:
    return Policy(survey.hints.get("thresholds", {}))


def suspects(survey: Survey) -> Suspects:
    return {**_NO_SUSPECTS, **survey.hints.get("suspects", _NO_SUSPECTS)}


def number(ad: Ad, name: str, default: float = 0) -> float:
    """Anyone who may write an ad may put anything in it."""
    value = ad.get(name)
    return value if isinstance(value, (int, float)) else default


def text(ad: Ad, name: str) -> str:
    value = ad.get(name)
    return value[:1000] if isinstance(value, str) else ""


@once
def notable_ads(survey: Survey) -> NotableAds:
    attributes = sorted({"MyType", *NegotiatorAd.__annotations__, *ScheddAd.__annotations__, *_SLOT_ATTRIBUTES})
    asked = {entry: Background(survey.query, entry, "-any", attributes, _NOTABLE) for entry in survey.collectors}
    answers: Dict[str, List[Ad]] = {}
    reasons = []
    for entry, work in asked.items():
        try:
            # Once one has answered, a dead collector must not use up the time that the schedds need.
            ads = work.result(Deadline(survey.deadline.left(5 if answers else SILENCE_SECONDS + 1)), entry)
            answers[entry] = [ad for ad in ads if text(ad, "Name") and ad.get("Absent") is not True]
        except CannotTell as error:
            reasons.append(str(error))
    if not answers:
        raise CannotTell(reasons[0] if reasons else "no collector is configured")
    fullest = max(answers, key=lambda entry: len(answers[entry]))
    daemons = [(entry, ad) for entry, ads in answers.items() for ad in ads if ad.get("MyType") != "Machine"]
    oldest_first = sorted(daemons, key=lambda pair: number(pair[1], "MyCurrentTime"))
    newest = sorted({(text(ad, "MyType"), ad["Name"]): (entry, ad) for entry, ad in oldest_first}.items())
    return NotableAds(
        fullest,
        [ad for (kind, _), (_, ad) in newest if kind == "Negotiator"],
        [Schedd(name, entry, ad) for (kind, name), (entry, ad) in newest if kind == "Scheduler"],
        [ad for ad in answers[fullest] if ad.get("MyType") == "Machine"],
    )


def slot_values(
    survey: Survey, constraint: str, expressions: Sequence[str], at_most: Optional[int] = None
) -> List[str]:
    """A second query of the slots: one line each, of values that condor_status works out, with tabs between."""
    collector = notable_ads(survey).collector
    # No -startd: since 23.2 that asks for the daemons' ads instead of the slots'.
    arguments = ["-pool", collector, "-constraint", constraint]
    arguments += ["-limit", str(at_most)] if at_most else []
    output = survey.instance.ask("condor_status", *arguments, "-af:t", *expressions, seconds=SILENCE_SECONDS)
    if output.status:
        raise CannotTell(f"the query to {collector} failed: {output.complaint()}")
    return output.stdout.splitlines()


def ask_schedd(survey: Survey, schedd: Schedd, tool: str, *arguments: str) -> Output:
    """One without a collector is the instance's own."""
    survey.instance.require_not_silent(text(schedd.ad, "MyAddress"))
    place = ["-pool", schedd.collector, "-name", schedd.name] if schedd.collector else []
    return survey.instance.ask(tool, *place, *arguments, seconds=_SCHEDD_SECONDS)


def job_ads(survey: Survey, schedd: Schedd, tool: str, attributes: List[str], constraint: str, *more: str) -> List[Ad]:
    ads = parse_json(ask_schedd(survey, schedd, tool, *more, *projection(attributes, constraint)), tool)
    return [ad for ad in ads if isinstance(ad.get("ClusterId"), int) and isinstance(ad.get("ProcId"), int)]


def for_each_schedd(
    survey: Survey, ask: Callable[[Survey, Schedd], Answer]
) -> Tuple[Dict[str, Answer], Dict[str, str]]:
    only = survey.hints.get("only_schedds")
    return ask_each(survey, [each for each in notable_ads(survey).schedds if only is None or each.name in only], ask)


def ask_each(
    survey: Survey, schedds: List[Schedd], ask: Callable[[Survey, Schedd], Answer]
) -> Tuple[Dict[str, Answer], Dict[str, str]]:
    """The answers and the errors, by the schedd's name. One that does not answer costs only its own."""
    places = threading.Semaphore(_SCHEDDS_AT_ONCE)
    answers: Dict[str, Answer] = {}
    errors: Dict[str, str] = {}

    def in_turn(schedd: Schedd) -> None:
        with places:
            try:
                answers[schedd.name] = ask(survey, schedd)
            except (CannotTell, OSError) as error:
                errors[schedd.name] = reason_for(error)

    for name, work in {schedd.name: Background(in_turn, schedd) for schedd in schedds}.items():
        work.result(Deadline(survey.deadline.left() + 1), name)
    return dict(sorted(answers.items())), dict(sorted(errors.items()))


@once
def negotiator_settings(survey: Survey, address: str) -> Config:
    """What a running negotiator works with, wherever it is."""
    output = survey.instance.ask(
        "condor_config_val", "-address", address, "-verbose", *_NEGOTIATOR_KNOBS, seconds=_NEGOTIATOR_SECONDS
    )
    knobs = parse_dump(output.stdout)
    if not knobs:
        raise CannotTell(f"the negotiator would not tell its settings: {output.complaint()}")
    return Config(knobs, "NEGOTIATOR")


def job_id(ad: Ad) -> str:
    return f"{ad['ClusterId']}.{ad['ProcId']}"


def status_since(job: Ad) -> float:
    return number(job, "EnteredCurrentStatus")
