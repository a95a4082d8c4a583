"""Every check and threshold. A new file in this package is found by itself."""

import fnmatch
import functools
import importlib
import pkgutil
from typing import Dict, List, Sequence

from .declaring import CHECKS, EXTRA_RULES, THRESHOLDS, Check, Threshold


@functools.lru_cache(maxsize=None)
def all_checks() -> Dict[str, Check]:
    _import_all(__name__.rpartition(".")[0])
    return registered()


def registered() -> Dict[str, Check]:
    """The checks of the files that have been imported, each with all its rules."""
    return {
        check_id: check._replace(rules=[*check.rules, *(rule for owner, rule in EXTRA_RULES if owner == check_id)])
        for check_id, check in sorted(CHECKS.items())
    }


def all_thresholds() -> Dict[str, Threshold]:
    all_checks()
    return dict(sorted(THRESHOLDS.items()))


def matching(pattern: str) -> List[str]:
    return fnmatch.filter(all_checks(), pattern.lower())


def select(wanted: Sequence[str], skipped: Sequence[str], for_upgrade: bool = False) -> List[Check]:
    chosen = {check_id for pattern in wanted or ["*"] for check_id in matching(pattern)}
    chosen -= {check_id for pattern in skipped for check_id in matching(pattern)}
    return [check for check in all_checks().values() if check.id in chosen and (for_upgrade or not check.upgrade_only)]


def _import_all(package: str) -> None:
    for _, name, is_package in pkgutil.iter_modules(importlib.import_module(package).__path__, f"{package}."):
        importlib.import_module(name)
        if is_package:
            _import_all(name)
