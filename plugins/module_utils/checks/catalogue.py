"""Every check and threshold. A new file in this package is found by itself."""

import fnmatch
import functools
import importlib
import pkgutil
from types import CodeType, FunctionType
from typing import Any, Dict, List, Sequence, Set

from ..model import sections
from ..model.policy import THRESHOLDS, Threshold
from ..model.typed import SECTIONS
from ..system.errors import MISTAKES, require_one_of, stop_at_a_mistake
from .declaring import CHECKS, EXTRA_RULES, Check, Rule
from .views import Instance, Pool

_PACKAGE = __name__.rpartition(".")[0]
_OF_TEST_JOBS = "smoke.*"


@functools.lru_cache(maxsize=None)
def load() -> None:
    """Import every check, and note the mistakes that show only among them all."""
    import_all(sections.__name__)
    import_all(_PACKAGE)
    per_of = {section.name: section.per for section in SECTIONS.values()}
    for check_id, rule in [*((check.id, check.rules[0]) for check in CHECKS.values()), *EXTRA_RULES]:
        lead = f"{rule.place}: {check_id}"
        if check_id not in CHECKS:
            MISTAKES.append(f"{lead} has a @rule, and there is no such @check")
        for name in rule.needs + rule.uses:
            require_one_of(per_of, name, f"{lead} reads the section")
        for name in (name for name in rule.needs if per_of.get(name, rule.per) != rule.per):
            MISTAKES.append(f"{lead} runs per {rule.per}, and {name} is per {per_of[name]}: name it in `uses`")
        for name in sorted(_sections_read(rule) - {"config", *rule.needs, *rule.uses}):
            MISTAKES.append(f"{lead} reads the section {name}, which is in neither `needs` nor `uses`")


def _sections_read(rule: Rule) -> Set[str]:
    """Those that its code names, or that of a helper or view that it names, whether or not that line ever runs."""
    views = {**vars(Instance), **vars(Pool)}
    unread: List[Any] = [rule.judge]
    seen = set()
    while unread:
        named = unread.pop()
        named = named.fget if isinstance(named, property) else named
        if not isinstance(named, (type, FunctionType)) or named in seen:
            continue
        seen.add(named)
        if isinstance(named, FunctionType) and named.__module__.startswith(_PACKAGE):
            unread += [named.__globals__.get(name, views.get(name)) for name in _names_in(named.__code__)]
            unread += [cell.cell_contents for cell in named.__closure__ or ()]
        elif named.__module__.startswith(_PACKAGE) and named.__module__ != Instance.__module__:
            unread += vars(named).values()
    return {section.name for kind, section in SECTIONS.items() if kind in seen}


def _names_in(code: CodeType) -> List[str]:
    inner = (constant for constant in code.co_consts if isinstance(constant, CodeType))
    return [*code.co_names, *(name for nested in inner for name in _names_in(nested))]


@functools.lru_cache(maxsize=None)
def all_checks() -> Dict[str, Check]:
    load()
    stop_at_a_mistake()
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


def of_test_jobs() -> List[Check]:
    """What smoke.yml judges. No other playbook has test jobs to judge."""
    return [all_checks()[check_id] for check_id in (*matching(_OF_TEST_JOBS), "node.unreachable")]


def select(wanted: Sequence[str], skipped: Sequence[str], for_upgrade: bool = False) -> List[Check]:
    chosen = {check_id for pattern in wanted or ["*"] for check_id in matching(pattern)}
    chosen -= {check_id for pattern in (*skipped, _OF_TEST_JOBS) for check_id in matching(pattern)}
    return [check for check in all_checks().values() if check.id in chosen and (for_upgrade or not check.upgrade_only)]


def import_all(package: str) -> None:
    for _, name, is_package in pkgutil.iter_modules(importlib.import_module(package).__path__, f"{package}."):
        importlib.import_module(name)
        if is_package:
            import_all(name)
