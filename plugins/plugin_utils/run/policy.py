"""Which checks a run makes, and with what thresholds."""

import math
from collections.abc import Mapping
from typing import Any

from ...module_utils.checks import catalogue
from ...module_utils.checks.declaring import Check
from ...module_utils.model.policy import Policy, Threshold
from ...module_utils.probes.declaring import SUBSETS
from ...module_utils.probes.instance_index import INSTANCE_PROBES
from ...module_utils.probes.pool_index import POOL_PROBES
from .errors import UsageError, nearest
from .site_check_ids import is_site_pattern, may_name_one, selected_site_checks, site_ids, source_has_names

# Loaded with the plugin, the checks are inherited by every task.
catalogue.load()


def read_policy(settings: Mapping[str, Any]) -> Policy:
    known = catalogue.all_thresholds()
    thresholds = {name: threshold.default for name, threshold in known.items()}
    for name, value in (settings["thresholds"] or {}).items():
        if name.lower() not in known:
            raise UsageError(f"medic_thresholds has no '{name}'. {nearest(name.lower(), known)}")
        thresholds[name.lower()] = _amount(known[name.lower()], value)
    return Policy(thresholds, settings)


def selected_checks(settings: Mapping[str, Any], playbook: str) -> list[Check]:
    wanted, skipped = (_patterns(settings, name, playbook) for name in ("checks", "skip"))
    if playbook == "smoke":
        return catalogue.of_test_jobs()
    for_upgrade = playbook == "pre_upgrade" or (playbook == "maintain" and settings["target_version"] is not None)
    checks = catalogue.select(wanted, skipped, for_upgrade)
    checks += selected_site_checks(settings, wanted, skipped)
    may_learn_of_one = source_has_names(settings, playbook) and any(map(is_site_pattern, wanted))
    if not checks and not may_learn_of_one:
        raise UsageError(f"medic_checks and medic_skip leave {playbook}.yml no check to run.")
    return checks


def needed_subsets(checks: list[Check]) -> list[str]:
    """The usual audit asks for all, so that a bundle of it can be judged by any check."""
    if [check for check in checks if not is_site_pattern(check.id)] == catalogue.select([], []):
        return sorted(SUBSETS)
    return subsets_for({section for check in checks for rule in check.rules for section in rule.needs + rule.uses})


def subsets_for(sections: set[str]) -> list[str]:
    probes = INSTANCE_PROBES + POOL_PROBES
    return sorted({"config", *(probe.subset for probe in probes if probe.section in sections)})


def _patterns(settings: Mapping[str, Any], name: str, playbook: str) -> list[str]:
    patterns = [pattern for item in settings[name] or [] for pattern in item.split()]
    for pattern in patterns:
        if not catalogue.matching(pattern) and not may_name_one(pattern, settings, playbook):
            families = {f"{check_id.partition('.')[0]}.*" for check_id in catalogue.all_checks()}
            hint = nearest(pattern.lower(), [*catalogue.all_checks(), *site_ids(settings), *families])
            raise UsageError(f"medic_{name}: '{pattern}' matches no check. {hint}")
    return patterns


def _amount(threshold: Threshold, value: Any) -> float:
    name, most = threshold.name, threshold.most
    try:
        amount = float(str(value))
    except ValueError:
        amount = math.nan
    if not 0 <= amount < math.inf:
        raise UsageError(f"medic_thresholds: {name} takes a plain number that is not negative, not '{value}'.")
    if most is not None and amount > most:
        hint = f" For {amount:g}%, write {amount / 100:g}." if most == 1 and amount <= 100 else ""
        raise UsageError(f"medic_thresholds: {name} takes a number from 0 to {most:g}, not {value}.{hint}")
    return amount
