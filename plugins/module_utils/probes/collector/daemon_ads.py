"""The pool's `daemon_ads` section: when each collector last heard from each daemon."""

from typing import Dict, List, Tuple

from ...condor.classads import Ad
from ...model.sections.collector import CollectorSample, DaemonAds
from ...model.sections.hints import SurveyHints
from ...system.deadlines import Background, Deadline
from ...system.errors import CannotTell
from ..declaring import probe
from ..machine_ads import ads_of_daemons
from ..pool_survey import Survey

_ATTRIBUTES = [
    *("MyType", "Name", "Machine", "MyAddress", "LastHeardFrom", "DaemonStartTime", "DaemonLastReconfigTime"),
    *("UpdatesLost", "UpdatesHistory", "Offline", "MyCurrentTime", "TotalCpus", "TotalMemory", "TotalGPUs"),
]
# One slot stands for its startd, so the answer grows with the machines and not with the slots.
_ONE_FOR_EACH_DAEMON = (
    'MyType == "Machine" ? (SlotID ?: 1) == 1 && DynamicSlot =!= true'
    ' : member(MyType, {"DaemonMaster", "Scheduler", "Negotiator"})'
)


@probe(subset="collectors")
def collect(survey: Survey) -> DaemonAds:
    samples = _sample_all(survey, survey.collectors)
    answered = [entry for entry, sample in samples.items() if "error" not in sample]
    if _is_suspicious([samples[entry] for entry in answered], survey.hints):
        for entry, again in _sample_all(survey, answered).items():
            if "error" not in again:
                before = {_key(ad): ad.get("UpdatesLost") for ad in samples[entry]["ads"]}
                for ad in again["ads"]:
                    ad["UpdatesLostBefore"] = before.get(_key(ad))
                samples[entry] = again
    return {"collectors": samples}


def _sample_all(survey: Survey, collectors: List[str]) -> Dict[str, CollectorSample]:
    asked = {entry: Background(_sample, survey, entry) for entry in collectors}
    return {entry: work.result(Deadline(survey.deadline.left() + 1), entry) for entry, work in asked.items()}


def _sample(survey: Survey, entry: str) -> CollectorSample:
    try:
        # A collector fills in the statistics of its own ad as it answers, which gives its clock and its age.
        own = survey.query(entry, "-collector", ["StatsLastUpdateTime", "StatsLifetime"])
        every = ads_of_daemons(survey, entry, _ATTRIBUTES, _ONE_FOR_EACH_DAEMON, latest_by=["LastHeardFrom"])
    except CannotTell as error:
        return {"error": str(error)}
    ads = [ad for ad in every if "MyType" in ad]
    dated = [ad for ad in own if isinstance(ad.get("StatsLastUpdateTime"), int)]
    statistics = [(ad["StatsLastUpdateTime"], ad.get("StatsLifetime")) for ad in dated]
    heard = [ad["LastHeardFrom"] for ad in ads if isinstance(ad.get("LastHeardFrom"), int) and not ad.get("Offline")]
    clock, uptime = max(statistics, key=lambda pair: pair[0], default=(max(heard, default=0), None))
    return {"clock": clock, "uptime": uptime, "ads": ads}


def _is_suspicious(samples: List[CollectorSample], hints: SurveyHints) -> bool:
    """Whether the collectors know different startds, or one of them has lately missed an update.

    Only audited machines are judged by that, and a large pool always has another that would cost a second reading.
    """
    known_startds, audited, stale_after = set(), set(hints.get("audited", [])), hints.get("stale_after", 600)
    for sample in samples:
        startds = [ad for ad in sample["ads"] if ad["MyType"] == "Machine" and not ad.get("Offline")]
        startds = [ad for ad in startds if str(ad.get("Machine")).lower() in audited]
        known_startds.add(frozenset(map(_key, startds)))
        for ad in startds:
            is_stale = sample["clock"] - ad.get("LastHeardFrom", 0) > stale_after
            if is_stale or not str(ad.get("UpdatesHistory", "0")).startswith("0"):
                return True
    return len(known_startds) > 1


def _key(ad: Ad) -> Tuple[str, str]:
    return str(ad["MyType"]), str(ad.get("Name"))
