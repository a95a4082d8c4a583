"""The ids `site.NAME`, which no catalogue has: a run is given them, or learns them from agents or a bundle."""

import fnmatch
import re
from collections.abc import Iterable, Mapping
from typing import Any

from ...module_utils.checks import catalogue
from ...module_utils.checks.declaring import Check
from ...module_utils.checks.site_checks import check_of
from ...module_utils.model.site_checks import FAMILY, NAME, check_id
from ...module_utils.model.snapshot import Json
from .errors import UsageError, nearest


def is_known(check: str) -> bool:
    return check in catalogue.all_checks() or bool(re.fullmatch(re.escape(FAMILY) + NAME, check))


def known_check(check: str) -> Check:
    return check_of({"name": check.removeprefix(FAMILY)}) if check.startswith(FAMILY) else catalogue.all_checks()[check]


def site_ids(settings: Mapping[str, Any]) -> list[str]:
    return [check_id(entry) for entry in settings.get("site_checks") or []]


def selected_site_checks(settings: Mapping[str, Any], wanted: list[str], skipped: list[str]) -> list[Check]:
    entries = sorted(settings.get("site_checks") or [], key=check_id)
    kept = (entry for entry in entries if not any(_fits(check_id(entry), pattern) for pattern in skipped))
    return [check_of(entry) for entry in kept if any(_fits(check_id(entry), pattern) for pattern in wanted or ["*"])]


def is_site_pattern(pattern: str) -> bool:
    return pattern.lower().startswith(FAMILY)


def source_has_names(settings: Mapping[str, Any], playbook: str) -> bool:
    """Only a run that visits the nodes itself knows all the names from the start."""
    return playbook == "merge" or str(settings.get("source", "nodes")).lower() != "nodes"


def may_name_one(pattern: str, settings: Mapping[str, Any], playbook: str) -> bool:
    if pattern.lower() == f"{FAMILY}*" or (source_has_names(settings, playbook) and is_site_pattern(pattern)):
        return True
    return any(_fits(check, pattern) for check in site_ids(settings))


def refuse_misspelt_waivers(waivers: Iterable[Json], settings: Mapping[str, Any], playbook: str) -> None:
    """A run without site checks may share its waivers with one that has them."""
    globs = (glob for waiver in waivers for glob in waiver["check"] if glob.startswith(FAMILY))
    for glob in globs if site_ids(settings) else ():
        if not may_name_one(glob, settings, playbook):
            raise UsageError(f"medic_waivers: '{glob}' matches no check. {nearest(glob, site_ids(settings))}")


def _fits(check: str, pattern: str) -> bool:
    return fnmatch.fnmatchcase(check, pattern.lower())
