"""Whether a run would have seen an earlier finding, were it still there."""

from collections.abc import Iterable, Mapping

from ...module_utils.checks import catalogue
from ...module_utils.model.site_checks import FAMILY
from ...module_utils.model.snapshot import Json
from ..run.site_check_ids import is_known, known_check
from .unknowns import EVERY_HOST, unknown_hosts

# Checks of the pool that judge a host without visiting any other. The rest compare hosts, or read another's logs.
_NEED_NO_OTHER_HOST = frozenset(
    "collector.lost_updates config.unreadable job.hold_storm job.never_matches node.broken_slot node.daemon_down "
    "job.cannot_start job.unexplained node.lost_hardware node.unreachable pool.missing_node schedd.overloaded".split()
)
# The checks whose findings a threshold decides. One that is not listed counts for every check.
_CHECKS_OF_THRESHOLD = {
    name: checks.split()
    for names, checks in {
        "disk_free_percent disk_enough_bytes disk_enough_inodes": "files.disk_space",
        "wake_grace wake_backoff": "pool.wake_failure pool.offline_preferred",
        "stuck_after": "job.stuck_matched job.never_matches job.stale_contact job.claim_stalled pool.offline_preferred "
        "job.cannot_start job.unexplained node.service_off pool.unused_node",
        "claim_grace": "job.claim_stalled job.stuck_matched",
        "quick_failure black_hole_failures black_hole_window": "pool.black_hole",
        "quarantine_share quarantine_owners": "",
        "hold_storm hold_window": "job.hold_storm",
        "cycle_grace": "pool.negotiator",
        "schedd_duty_cycle": "schedd.overloaded",
        "expiry_notice": "security.token security.certificate",
        "clock_skew": "node.clock_skew",
        "outlier_share": "config.outlier",
        "slow_dns slow_dns_window": "collector.slow_dns",
        "cron_first_output": "node.cron_job",
        "kernel_window": "node.kernel",
        "lost_memory_share": "node.lost_hardware",
        "restart_window": "node.daemon_down",
        "router_failure_window": "router.submit_failure router.requirement_mismatch router.destination",
    }.items()
    for name in names.split()
}


def thresholds_of(check: str, thresholds: Mapping[str, float]) -> dict[str, float]:
    if check.startswith(FAMILY):
        return {}
    return {name: value for name, value in thresholds.items() if check in _CHECKS_OF_THRESHOLD.get(name, [check])}


def thresholds_moved(entry: Json, report: Json) -> bool:
    now = report.get("thresholds", {})
    return any(now.get(name, then) != then for name, then in entry.get("thresholds", {}).items())


def has_whole_view(report: Json) -> bool:
    return not report.get("partial") and report.get("source") != "collector"


def may_hide_htcondor(host: Json) -> bool:
    """An instance that only root can see is not gone when sudo fails."""
    return host["status"] == "no_htcondor" and bool(host.get("why_not_root"))


def needs_other_hosts(check: str) -> bool:
    known = catalogue.all_checks().get(check)
    return known is not None and known.scope == "pool" and check not in _NEED_NO_OTHER_HOST


class Sight:
    def __init__(self, report: Json, inventory: Iterable[str]) -> None:
        self._checks = set(filter(is_known, report["checks"]))
        self._inventory = set(inventory)
        self._hosts = {host["name"]: host for host in report["hosts"]}
        self._unknown = unknown_hosts(report)
        self._report = report
        daemons = {
            host["name"]: {daemon for instance in host["instances"] for daemon in instance["daemons"]}
            for host in report["hosts"]
        }
        # A pool's checks judge one host by what its collectors and schedds say.
        startds_only = {name for name, own in daemons.items() if "STARTD" in own and not own & {"COLLECTOR", "SCHEDD"}}
        self._pool_unknown = {check for check, hosts in self._unknown.items() if hosts - startds_only}
        self._sees_pool = not report["partial"] and any("COLLECTOR" in own for own in daemons.values())
        self._audited_all = not report["partial"] and any(host["status"] == "audited" for host in report["hosts"])

    def covers(self, entry: Json) -> bool:
        check, host = entry["check"], entry["host"]
        if check not in self._checks or {host, EVERY_HOST} & self._unknown[check] or self._judges_otherwise(entry):
            return False
        of_pool = known_check(check).scope == "pool"
        if host in self._hosts:
            reached = self._hosts[host]["status"] != "unreachable" and not may_hide_htcondor(self._hosts[host])
            return reached and not (of_pool and check in self._pool_unknown) and self._saw_its_instance(entry)
        if not of_pool or host in self._inventory or check in self._pool_unknown:
            return False
        # A machine that only the collector knows. That it is gone from the inventory does not mean that it answers.
        return self._audited_all if not host else self._sees_pool and check != "node.unreachable"

    def _judges_otherwise(self, entry: Json) -> bool:
        if thresholds_moved(entry, self._report):
            return True
        # An agent neither runs all of a check's rules nor shows that Ansible can reach its host.
        by_agent = "agent" in self._hosts.get(entry["host"], {})
        of_pool = known_check(entry["check"]).scope == "pool"
        sees_less = needs_other_hosts(entry["check"]) or (by_agent and of_pool)
        return bool(entry.get("whole_view")) and not has_whole_view(self._report) and sees_less

    def _saw_its_instance(self, entry: Json) -> bool:
        """One that is called by its path may be found only through medic_condor_configs."""
        instance = entry.get("instance", "")
        seen = (found["name"] for found in self._hosts[entry["host"]]["instances"])
        return not instance.startswith("/") or instance in seen
