"""The pool's `dispatchers` section: the ads of its negotiators and schedds."""

import re
from typing import Set

from ...condor.classads import Ad
from ...model.sections.jobs_of_pool import Dispatchers
from ...model.snapshot import Json
from ...system.errors import CannotTell
from ..declaring import probe
from ..pool_survey import Survey
from .queries import NEGOTIATOR_ATTRIBUTES, SCHEDD_ATTRIBUTES, negotiator_settings, notable_ads, number, text

_SHARES = ("NEGOTIATOR_SLOT_CONSTRAINT", "NEGOTIATOR_JOB_CONSTRAINT", "NEGOTIATOR_SUBMITTER_CONSTRAINT")
_STOCK_CURB = re.compile(
    r"/Expr\(\(RecentDaemonCoreDutyCycle > 9\.80*E-01\) \|\| "
    r"\(TransferQueueNumWaitingToUpload > TransferQueueMaxUploading\)\)/"
)


@probe(subset="jobs")
def collect(survey: Survey) -> Dispatchers:
    ads = notable_ads(survey)
    several = len(ads.negotiators) > 1
    curbed = _curbed(survey)
    return {
        "negotiators": [
            {**{name: ad.get(name) for name in NEGOTIATOR_ATTRIBUTES}, **(_share(survey, ad) if several else {})}
            for ad in ads.negotiators
        ],
        "schedds": [
            {**{name: each.ad.get(name) for name in SCHEDD_ATTRIBUTES}, "curbed": each.name in curbed}
            for each in ads.schedds
        ],
    }


def _share(survey: Survey, negotiator: Ad) -> Json:
    """The settings that give a negotiator only a part of the pool."""
    try:
        settings = negotiator_settings(survey, text(negotiator, "MyAddress"))
    except CannotTell as error:
        return {"error": str(error)}
    # A back-off with nothing of the site's inside it leaves the negotiator every slot that is up.
    return {"limited_by": [name for name in _SHARES if not re.match(r"\(+true\)|$", settings.value(name))]}


def _curbed(survey: Survey) -> Set[str]:
    """The collector evaluates each schedd's own CURB_MATCHMAKING, where that may be true."""
    collectors = {each.collector for each in notable_ads(survey).schedds if _may_be_curbed(each.ad)}
    answers = (survey.query(entry, "-schedd", ["Name"], "CurbMatchmaking") for entry in sorted(collectors))
    return {text(ad, "Name") for answer in answers for ad in answer}


def _may_be_curbed(ad: Ad) -> bool:
    busy = number(ad, "RecentDaemonCoreDutyCycle") > 0.9 or number(ad, "TransferQueueNumWaitingToUpload") > 0
    return bool(ad.get("CurbMatchmaking")) and (busy or not _STOCK_CURB.fullmatch(text(ad, "CurbMatchmaking")))
