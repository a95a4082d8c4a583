"""The pool's `dispatchers` section: the ads of its negotiators and schedds."""

import re
from typing import Set, cast

from ...condor.classads import Ad
from ...model.sections.jobs_of_pool import Dispatchers, Negotiator, NegotiatorAd, Schedd, ScheddAd
from ...system.deadlines import once
from ...system.errors import CannotTell
from ..declaring import probe
from ..pool_survey import Survey
from .queries import negotiator_settings, notable_ads, number, text

_SHARES = ("NEGOTIATOR_SLOT_CONSTRAINT", "NEGOTIATOR_JOB_CONSTRAINT", "NEGOTIATOR_SUBMITTER_CONSTRAINT")
_STOCK_CURB = re.compile(
    r"/Expr\(\(RecentDaemonCoreDutyCycle > 9\.80*E-01\) \|\| "
    r"\(TransferQueueNumWaitingToUpload > TransferQueueMaxUploading\)\)/"
)


@probe(subset="jobs")
def collect(survey: Survey) -> Dispatchers:
    ads = notable_ads(survey)
    curbed = curbed_schedds(survey)
    return {
        "negotiators": [_negotiator(survey, ad, is_one_of_several=len(ads.negotiators) > 1) for ad in ads.negotiators],
        "schedds": [_schedd(schedd.ad, is_curbed=schedd.name in curbed) for schedd in ads.schedds],
    }


def _schedd(ad: Ad, is_curbed: bool) -> Schedd:
    # The type itself names the attributes, so the two cannot disagree.
    return {**cast(ScheddAd, {name: ad.get(name) for name in ScheddAd.__annotations__}), "curbed": is_curbed}


def _negotiator(survey: Survey, ad: Ad, is_one_of_several: bool) -> Negotiator:
    negotiator = cast(Negotiator, {name: ad.get(name) for name in NegotiatorAd.__annotations__})
    if not is_one_of_several:
        return negotiator
    try:
        settings = negotiator_settings(survey, text(ad, "MyAddress"))
    except CannotTell as error:
        return {**negotiator, "error": str(error)}
    # A back-off with nothing of the site's inside it leaves the negotiator every slot that is up.
    negotiator["limited_by"] = [name for name in _SHARES if not re.match(r"\(+true\)|$", settings.value(name))]
    return negotiator


@once
def curbed_schedds(survey: Survey) -> Set[str]:
    """The collector evaluates each schedd's own CURB_MATCHMAKING, where that may be true."""
    collectors = {schedd.collector for schedd in notable_ads(survey).schedds if _may_be_curbed(schedd.ad)}
    answers = (survey.query(entry, "-schedd", ["Name"], "CurbMatchmaking") for entry in sorted(collectors))
    return {text(ad, "Name") for answer in answers for ad in answer}


def _may_be_curbed(ad: Ad) -> bool:
    busy = number(ad, "RecentDaemonCoreDutyCycle") > 0.9 or number(ad, "TransferQueueNumWaitingToUpload") > 0
    return bool(ad.get("CurbMatchmaking")) and (busy or not _STOCK_CURB.fullmatch(text(ad, "CurbMatchmaking")))
