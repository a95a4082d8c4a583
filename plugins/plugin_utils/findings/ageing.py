"""Findings that rest on a stretch of a log or of the job history. They also vanish when that has merely moved on."""

from ...module_utils.checks.views import Fleet
from ...module_utils.model.sections.jobs_of_pool import FailingMachines
from ...module_utils.model.sections.router import RouterLog
from ...module_utils.model.snapshot import Json

_ALWAYS = frozenset(
    "pool.black_hole pool.wake_failure router.submit_failure upgrade.condor_run upgrade.dag_environment "
    "upgrade.dag_parser".split()
)


def can_age(finding: Json) -> bool:
    evidence = finding["evidence"]
    if finding["check"] == "collector.slow_dns":
        return "line" in evidence
    if finding["check"] == "router.requirement_mismatch":
        return bool(evidence.get("kind") == "recent")
    return finding["check"] in _ALWAYS


def is_shown_cured(entry: Json, fleet: Fleet) -> bool:
    """Whether what failed has since worked."""
    instances = [instance for instance in fleet.instances if instance.host.name == entry["host"]]
    if entry["check"] == "pool.black_hole":
        return any(
            pool.host_name(machine) == entry["host"]
            for pool in fleet.pools
            for machine in (pool.optional(FailingMachines) or {}).get("working", [])
        )
    if entry["check"] == "pool.wake_failure":
        return bool(instances)
    if entry["check"] == "router.submit_failure":
        tables = ((instance.optional(RouterLog) or {}).get("routes", {}) for instance in instances)
        return any(routes.get(entry["subject"], {}).get("started") for routes in tables)
    return False
