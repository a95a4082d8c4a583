"""Turning the agents' attributes into parts of a report. Any node can advertise anything, so all of it is validated."""

from typing import NamedTuple

from ...module_utils.checks.engine import record_of
from ...module_utils.checks.views import inventory_name
from ...module_utils.condor.classads import Ad
from ...module_utils.model import agent_attributes
from ...module_utils.model.findings import Finding, Remedy
from ...module_utils.model.sections.node import Agents
from ...module_utils.model.site_checks import FAMILY, SiteCheck, check_id
from ...module_utils.model.snapshot import Json
from ...module_utils.model.typed import POOL
from ...module_utils.model.wording import duration
from ..repairs.planning import selected_fixes
from ..reports.text import fold_hosts
from ..run.policy import selected_checks
from ..run.site_check_ids import is_known, known_check
from .site_states import not_passed

RUNS_UNTIL_STALE = 3
# A startd sends each result at once. A schedd sends it with its next update, by default within five minutes.
_SCHEDD_DELAY = 300
# A startd renews MyCurrentTime only once in an UPDATE_INTERVAL, so a result can be later than its ad's own time.
_LONGEST_UPDATE_INTERVAL = 3600

_GATE_OVERRIDDEN = " Its gate should be closed, but a later setting of START overrides it: the node takes new jobs."
_NO_AGENT = "these nodes have no agent: install it with agent.yml"
_STALE = "the agents of these nodes have stopped reporting"
_DAMAGED = "the agents' attributes are damaged, or from a later release"
_NOT_ADVERTISED = "the collector has no awake slot or schedd of these hosts"
_NEEDS_ROOT = "an agent runs as the condor user and sees only its own node; audit with medic_source=nodes for these"
_NO_SERVER = "these central managers or access points are not among the run's hosts, so were not visited"

# By a reason, and the checks that it holds for.
_HostsByUnknown = dict[tuple[str, tuple[str, ...]], list[str]]


class _AgentReport(NamedTuple):
    status: str
    findings: list[Json]
    # Each a check and a reason.
    unknown: list[tuple[str, str]]
    version: str | None = None


def dispatch(agents: Agents, taken_at: float, run: Json) -> tuple[list[str], Json]:
    """The hosts to visit by SSH, and what `build_report` is supplied with for all the others."""
    inventory, chosen = {name.lower(): name for name in run["inventory"]}, set(run["hosts"])
    domains = {machine.partition(".")[2] for machine in agents["servers"]}
    checks = [check.id for check in selected_checks(run["settings"], run["playbook"])]
    servers = {inventory_name(machine, inventory, domains) for machine in agents["servers"]}
    site_checks = [entry for entry in run["settings"].get("site_checks") or [] if check_id(entry) in checks]
    reports: dict[str, _AgentReport] = {}
    for ad in agents["ads"]:
        host = inventory_name(ad["Machine"], inventory, domains)
        is_heard = host in reports and reports[host].status == "audited"
        if not is_heard and (host in chosen or not run["partial"]):
            reports[host] = _read(ad, host, taken_at, checks, site_checks)
    fixes = selected_fixes(run["settings"]) if run["playbook"] == "remediate" else []
    visited = (servers | {host for host, report in reports.items() if _names_a_fix(report, fixes)}) & chosen
    reports.update(dict.fromkeys(chosen - set(reports), _unheard(_NOT_ADVERTISED, checks)))
    reports = {host: report for host, report in reports.items() if host not in visited}
    unknown = _hosts_by_unknown(reports, checks)
    if not servers & visited:
        of_pool = tuple(check for check in checks if any(rule.per == POOL for rule in known_check(check).rules))
        unknown[_NO_SERVER, of_pool] = sorted(servers)
    return [host for host in run["hosts"] if host in visited], {
        "findings": [finding for report in reports.values() for finding in report.findings],
        "hosts": [{"name": host, "status": report.status, "agent": report.version} for host, report in reports.items()],
        "unknown": [
            {"check": ids[0], "checks": list(ids), "host": fold_hosts(hosts), "hosts": sorted(hosts), "reason": reason}
            for (reason, ids), hosts in unknown.items()
            if ids
        ],
    }


def _hosts_by_unknown(reports: dict[str, _AgentReport], checks: list[str]) -> _HostsByUnknown:
    beyond_agents = [check for check in checks if check in (*agent_attributes.NEEDS_ROOT, "collector.lost_updates")]
    hosts: _HostsByUnknown = {}
    for host, report in reports.items():
        reasons = {_NEEDS_ROOT: beyond_agents} if report.status == "audited" else {}
        for check, reason in report.unknown:
            reasons.setdefault(reason, []).append(check)
        for reason, ids in reasons.items():
            hosts.setdefault((reason, tuple(ids)), []).append(host)
    return hosts


def _read(ad: Ad, host: str, now: float, checks: list[str], site_checks: list[SiteCheck]) -> _AgentReport:
    if "MedicFormat" not in ad:
        return _unheard(_NO_AGENT, checks)
    try:
        published = agent_attributes.unpack(ad.get("MedicFindings"))
        # The agent's time and MyCurrentTime are both the node's, so a wrong clock there cancels out.
        age_when_sent = ad["MyCurrentTime"] - ad["MedicTime"]
        age = max(0, age_when_sent) + max(0, now - ad["LastHeardFrom"])
        allowed = RUNS_UNTIL_STALE * min(ad["MedicInterval"], agent_attributes.LONGEST_INTERVAL)
    except (KeyError, TypeError, ValueError):
        return _unheard(_DAMAGED, checks)
    if ad["MedicFormat"] != agent_attributes.FORMAT or age_when_sent < -_LONGEST_UPDATE_INTERVAL:
        return _unheard(_DAMAGED, checks)
    if age > allowed + (_SCHEDD_DELAY if ad.get("MyType") == "Scheduler" else 0):
        return _unheard(_STALE, checks)
    known = [finding for finding in published.findings if is_known(finding["check"])]
    told = {*(finding["check"] for finding in known), *(check for check, _ in published.unknown)}
    unknown = [*published.unknown, *not_passed(ad, host, site_checks, told)]
    if left_out := published.left_out + len(published.findings) - len(known):
        unknown.append(("node.unreachable", "the agent has more findings than its ad can carry: audit the node itself"))
    version = ad.get("MedicVersion")
    evidence = {"source": "agent", "agent_version": version, "age_seconds": int(age), "left_out": left_out}
    closed = isinstance(ad.get("MedicClosedUntil"), int) and ad["MedicClosedUntil"] > ad["MyCurrentTime"]
    gate = _GATE_OVERRIDDEN if ad.get("gate_overridden") else " Its gate is closed: the node takes no new jobs."
    seen = f"The node's agent saw this {duration(age)} ago, and looks every {duration(ad['MedicInterval'])}."
    details = [seen + gate if closed else seen]
    findings = [_record(finding, host, published.instance, details, evidence) for finding in known]
    return _AgentReport("audited", findings, unknown, version)


def _unheard(reason: str, checks: list[str]) -> _AgentReport:
    return _AgentReport("unreachable", [], [(check, reason) for check in checks])


def _record(published: Json, host: str, instance: str, details: list[str], evidence: Json) -> Json:
    finding = Finding(
        **{field: published[field] for field in ("subject", "cause", "summary", "severity", "advice")},
        details=details,
        evidence=evidence,
        fix=Remedy(published["fix"]) if published["fix"] else None,
    )
    # The site's checks are the host's, and of no single instance.
    instance = "" if published["check"].startswith(FAMILY) else instance
    return record_of(known_check(published["check"]), finding, host, instance)


def _names_a_fix(report: _AgentReport, fixes: list[str]) -> bool:
    return any(finding["fix"] and finding["fix"]["name"] in fixes for finding in report.findings)
