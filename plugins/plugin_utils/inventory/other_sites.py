"""Which machines of a pool are other sites': pilots, annexes, and access points that flock to it.

Ads here have their attributes' names in lower case.
"""

from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase

from ...module_utils.condor.classads import Ad

_PILOT_FLAGS = ("IS_GLIDEIN", "IsGlidein", "IsAnnex")
_PILOT_LABELS = ("GLIDEIN_Name", "GLIDEIN_Factory", "GLIDEIN_Entry_Name", "GLIDECLIENT_Name", "AnnexName")
# Simple pilots have only these, but a grid site also sets them on its own nodes, for the jobs that ask.
_SITE_LABELS = ("GLIDEIN_Site", "GLIDEIN_ResourceName")
ATTRIBUTES = ["Name", "RealUid", *_PILOT_FLAGS, *_PILOT_LABELS, *_SITE_LABELS]

PILOT = "a pilot"
_LABELLED = "labelled as a grid site's"
_WITHOUT_ROOT = "run without root in another domain"
_FLOCKING = "flocking from another domain"


def foreign_machines(machines: Mapping[str, list[Ad]], own_patterns: Sequence[str]) -> dict[str, str]:
    """Each machine that is not taken for the site's own, and why."""
    managers = [name for name, ads in machines.items() if _kinds(ads) & {"collector", "negotiator"}]
    domains = tuple(f".{name.partition('.')[2]}" for name in managers if "." in name)
    reasons = {
        name: _why_foreign(ads, is_elsewhere=bool(managers) and "." in name and not name.endswith(domains))
        for name, ads in machines.items()
        if not any(fnmatchcase(name, pattern.lower()) for pattern in own_patterns)
    }
    return {name: reason for name, reason in reasons.items() if reason}


def _why_foreign(ads: list[Ad], is_elsewhere: bool) -> str:
    # A pilot may land on one of the site's own nodes. Its master and its startd's own ad need not bear the mark.
    unmarked = [ad for ad in ads if not _is_pilot(ad)]
    if len(unmarked) < len(ads) and _kinds(unmarked) <= {"daemonmaster", "startd"}:
        return PILOT
    masters = [ad.get("realuid") for ad in unmarked if _kinds([ad]) == {"daemonmaster"}]
    is_labelled = any(ad.get(name.lower()) for ad in unmarked for name in _SITE_LABELS)
    only_executes = _kinds(ads) <= {"daemonmaster", "startd", "machine"}
    if is_labelled and only_executes and (is_elsewhere or 0 not in masters):
        return _LABELLED
    if is_elsewhere and only_executes and masters and all(masters):
        return _WITHOUT_ROOT
    return _FLOCKING if is_elsewhere and _kinds(ads) == {"scheduler"} else ""


def _is_pilot(ad: Ad) -> bool:
    return (
        any(str(ad.get(name.lower())).lower() in ("true", "1") for name in _PILOT_FLAGS)
        or any(ad.get(name.lower()) for name in _PILOT_LABELS)
        or any(part.startswith("glidein_") for part in str(ad.get("name")).split("@")[:-1])
    )


def _kinds(ads: list[Ad]) -> set[str]:
    return {str(ad.get("mytype")).lower() for ad in ads}
