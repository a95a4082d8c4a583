"""Slots whose own WithinResourceLimits is an error to the central manager, which then matches no job to them."""

import re
from typing import Iterable

from .classads import Ad
from .versions import parse_version

# Only for a constraint, which the collector evaluates itself: a tool of another version may come to another result.
# A consumption policy is an error whenever there is no job to read.
LIMITS_ARE_AN_ERROR = 'isError(WithinResourceLimits) && !regexp("Consumption", unparse(WithinResourceLimits), "i")'
UNMATCHABLE = "WithinResourceLimits is an error to the central manager, so no job can be matched to it"
REMEDY = (
    "Upgrade the central manager first, or put the node's earlier HTCondor back. If the central manager is not the "
    "older one, correct the setting that went into the slot's WithinResourceLimits."
)
_DEFAULTED_NAME = re.compile(r'(?<![\w.])[\w.]+ \?: (?:""|\w+)(?= [!=<>])')


def why_unmatchable(slots: Iterable[Ad], managers: Iterable[Ad]) -> str:
    """It goes on from "its". Both kinds of ad have CondorVersion."""
    return f"{UNMATCHABLE}: it has HTCondor {_oldest(slots)}, and the central manager {_oldest(managers)}"


def _oldest(ads: Iterable[Ad]) -> str:
    versions = filter(None, (parse_version(str(ad.get("CondorVersion"))) for ad in ads))
    return ".".join(map(str, min(versions, default=()))) or "of an unknown version"


def for_any_version(limits: str) -> str:
    """Before 23.10.1, `a ?: b != c` is read as `a ?: (b != c)`. With brackets, old tools read what the startd means."""
    return _DEFAULTED_NAME.sub(r"(\g<0>)", limits) if "?:" in limits else limits
