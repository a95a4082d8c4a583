"""Ready, blocked or unknown, for each host and for the pool, and the order in which to upgrade."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ...module_utils.checks import catalogue
from ...module_utils.checks.upgrade.changes import CHANGES, target_of
from ...module_utils.checks.upgrade.package import jobs_at_stake
from ...module_utils.checks.views import Fleet, Host
from ...module_utils.model.findings import CRITICAL
from ...module_utils.model.policy import Policy
from ...module_utils.model.sections.config import ConfigSettings
from ...module_utils.model.snapshot import Json, unreached_host
from ...module_utils.model.wording import listing
from ..findings.unknowns import hosts_in
from ..findings.waivers import apply_waivers, read_waivers
from ..run.policy import read_policy

READY, BLOCKED, UNKNOWN, NO_HTCONDOR = "ready", "blocked", "unknown", "no_htcondor"

# A host goes with the first step that one of its daemons belongs to.
_STEPS = {
    "central managers": {"COLLECTOR", "NEGOTIATOR"},
    "access points": {"SCHEDD"},
    "execute points": {"STARTD"},
}
_LAST_STEP = "other hosts"
_PASSED_OVER = "it is asleep or runs Windows; wake and name it, or leave it out with --limit"


def assess(report: Json, fleet: Fleet, run: Json, passed_over: Sequence[str] = ()) -> Json:
    """The report's `upgrade` field. The cause of a blocking symptom is marked as blocking too.

    `passed_over` are hosts that the user asked about, but that a run does not visit.
    """
    visited = [*fleet.hosts, *(Host(name, unreached_host(_PASSED_OVER, 0)) for name in passed_over)]
    policy = read_policy(run["settings"])
    blockers, waived = _blockers(report, run["settings"])
    doubts: dict[str, list[str]] = defaultdict(list)
    for unknown in report["unknown"]:
        for name in hosts_in(unknown):
            doubts[name].append(unknown["reason"])
    rules = [check for check in catalogue.all_checks().values() if check.upgrade_only]
    left_out = [check.id for check in rules if check.severity == CRITICAL and check.id not in report["checks"]]
    hosts = [
        _judge(host, blockers.pop(host.name, []), [*doubts.pop(host.name, []), *_unchecked(host, left_out, policy)])
        for host in visited
    ]
    # What is left is about a whole pool, or about a machine that only the collectors know.
    elsewhere = [finding for findings in blockers.values() for finding in findings]
    reasons = sorted({reason for of_host in doubts.values() for reason in of_host})
    counts = {name: sum(host["verdict"] == name for host in hosts) for name in (READY, BLOCKED, UNKNOWN, NO_HTCONDOR)}
    if counts[NO_HTCONDOR] == len(hosts):
        reasons.append("no HTCondor was found on any host")
    return {
        "target": str(target_of(policy)),
        "verdict": _verdict(bool(counts[BLOCKED] or elsewhere), bool(counts[UNKNOWN] or reasons)),
        "counts": counts,
        "hosts": hosts,
        "order": _order(hosts),
        "path": _path(fleet, policy),
        "blockers": elsewhere,
        "reasons": reasons,
        "waived": waived,
        "not_inspected": [name for name in _not_inspected(fleet, run) if name not in passed_over],
    }


def _path(fleet: Fleet, policy: Policy) -> list[str]:
    """The versions to install one after the other, for the oldest host."""
    target, installed = target_of(policy), [instance.version for instance in fleet.instances if instance.version]
    return [*(target.stops_from(min(installed)) if installed else []), str(target)]


def _verdict(blocked: bool, in_doubt: bool) -> str:
    return BLOCKED if blocked else UNKNOWN if in_doubt else READY


def _blockers(report: Json, settings: Json) -> tuple[dict[str, list[str]], list[str]]:
    """The ids of each host's blockers, and of those that are waived.

    A waiver must name the blocker itself. One for its cause accepted what that does to today's version.
    """
    blocking = (finding for finding in report["findings"] if finding["blocks_upgrade"])
    own: list[Json] = [{**finding, "explained_by": None, "waived": False} for finding in blocking]
    apply_waivers({**report, "findings": own}, read_waivers(settings.get("waivers")))
    by_id = {finding["id"]: finding for finding in report["findings"]}
    blockers: dict[str, list[str]] = defaultdict(list)
    for finding in (finding for finding in own if not finding["waived"]):
        blockers[finding["host"]].append(finding["id"])
        cause = by_id.get(by_id[finding["id"]]["explained_by"])
        if cause:
            cause["blocks_upgrade"] = True
    return blockers, [finding["id"] for finding in own if finding["waived"]]


def _unchecked(host: Host, left_out: list[str], policy: Policy) -> Iterator[str]:
    """Leaving out a rule that could block this host must not make it ready."""
    due = [
        check_id
        for check_id in left_out
        if any(check_id not in CHANGES or CHANGES[check_id].applies(instance, policy) for instance in host.instances)
    ]
    if due:
        yield f"medic_checks or medic_skip left out {listing(due, 4)}; to accept a blocker, waive it"


def _judge(host: Host, blockers: list[str], doubts: list[str]) -> Json:
    unread = [instance.why_missing(ConfigSettings) for instance in host.instances]
    unreached = [f"it was not inspected: {host.unreachable}"] if host.unreachable else []
    reasons = list(dict.fromkeys(filter(None, [*unreached, *unread, *doubts])))
    daemons = {daemon for instance in host.instances for daemon in instance.daemon_list}
    jobs = [jobs_at_stake(instance) for instance in host.instances]
    return {
        "name": host.name,
        "verdict": _verdict(bool(blockers), bool(reasons)) if host.instances or blockers or reasons else NO_HTCONDOR,
        "installed": sorted({instance.config().value("CONDOR_VERSION") for instance in host.instances} - {""}),
        "step": next((step for step, own in _STEPS.items() if own & daemons), _LAST_STEP),
        "running_jobs": None if host.unreachable or None in jobs else sum(filter(None, jobs)),
        "blockers": blockers,
        "reasons": reasons,
    }


def _order(hosts: list[Json]) -> list[Json]:
    """Within a step, the hosts with least to lose go first, and show whether the new version works."""
    ranked = sorted(hosts, key=lambda host: (host["running_jobs"] is None, host["running_jobs"], host["name"]))
    steps = {
        step: [host["name"] for host in ranked if host["step"] == step and host["verdict"] != NO_HTCONDOR]
        for step in (*_STEPS, _LAST_STEP)
    }
    return [{"step": step, "hosts": names} for step, names in steps.items() if names]


def _not_inspected(fleet: Fleet, run: Json) -> list[str]:
    """The inventory's other hosts, and machines that only the collectors know. The verdict does not cover them."""
    advertised = {
        pool.host_name(str(ad["Machine"]))
        for pool in fleet.pools
        for sample in pool.samples.values()
        for ad in sample.get("ads", [])
        if "Machine" in ad
    }
    return sorted({*run["inventory"], *advertised} - {host.name for host in fleet.hosts})
