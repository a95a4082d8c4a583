"""Every check and threshold. A new file in this package is found by itself."""

import fnmatch
import functools
import importlib
import pkgutil
from typing import Dict, List, Sequence

from ..model import sections
from ..model.policy import THRESHOLDS, Threshold
from ..model.typed import SECTIONS
from ..system.errors import DeclarationError, require_one_of
from .declaring import CHECKS, EXTRA_RULES, Check


@functools.lru_cache(maxsize=None)
def all_checks() -> Dict[str, Check]:
    import_all(sections.__name__)
    import_all(__name__.rpartition(".")[0])
    refuse_mistakes()
    return registered()


def refuse_mistakes() -> None:
    """A rule that names no real check or section would never run, and nobody would notice."""
    described = {section.name: section.per for section in SECTIONS.values()}
    for check_id, rule in [*((check.id, check.rules[0]) for check in CHECKS.values()), *EXTRA_RULES]:
        if check_id not in CHECKS:
            raise DeclarationError(f"{rule.place}: there is a @rule for {check_id}, and no such @check")
        for name in rule.needs + rule.uses:
            require_one_of(described, name, f"{rule.place}: {check_id} reads the section")
        for name in rule.needs:
            if described[name] != rule.per:
                raise DeclarationError(
                    f"{rule.place}: {check_id} runs per {rule.per}, so it cannot need {name}, a section per "
                    f"{described[name]}. Change `per`, or name the section in `uses`"
                )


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


def import_all(package: str) -> None:
    for _, name, is_package in pkgutil.iter_modules(importlib.import_module(package).__path__, f"{package}."):
        importlib.import_module(name)
        if is_package:
            import_all(name)
