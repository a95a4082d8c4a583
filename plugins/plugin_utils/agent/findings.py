"""Turning the agents' attributes into parts of a report. Any node can advertise anything, so all of it is doubted."""

from collections.abc import Iterable

from ...module_utils.checks.catalogue import all_checks
from ...module_utils.checks.engine import record_of
from ...module_utils.checks.views import inventory_name
from ...module_utils.model import agent_attributes
from ...module_utils.model.findings import Finding, Remedy
from ...module_utils.model.snapshot import Json
from ...module_utils.model.typed import POOL
from ...module_utils.model.wording import duration
from ..repairs.planning import selected_fixes
from ..reports.text import fold_hosts
from ..run.policy import selected_checks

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


class _Unusable(Exception):
    pass


def dispatch(agents: Json, run: Json) -> tuple[list[str], Json]:
    """The hosts to visit by SSH, and what `build_report` is supplied with for all the others."""
    inventory, chosen = {name.lower(): name for name in run["inventory"]}, set(run["hosts"])
    domains = {machine.partition(".")[2] for machine in agents["servers"]}
    checks = [check.id for check in selected_checks(run["settings"], run["playbook"])]
    servers = {inventory_name(machine, inventory, domains) for machine in agents["servers"]}
    heard: dict[str, Json] = {}
    doubts: dict[tuple[str, tuple[str, ...]], list[str]] = {}
    for ad in agents["ads"]:
        host = inventory_name(ad["Machine"], inventory, domains)
        if (run["partial"] and host not in chosen) or heard.get(host, {}).get("status") == "audited":
            continue
        try:
            heard[host] = _read(ad, host, agents["taken_at"])
        except _Unusable as why:
            heard[host] = {"status": "unreachable", "findings": [], "unknown": [(check, str(why)) for check in checks]}
    wanted = selected_fixes(run["settings"]) if run["playbook"] == "remediate" else []
    visited = (servers | {host for host, said in heard.items() if _names_a_fix(said, wanted)}) & chosen
    for host in chosen - set(heard):
        heard[host] = {
            "status": "unreachable",
            "findings": [],
            "unknown": [(check, _NOT_ADVERTISED) for check in checks],
        }
    heard = {host: said for host, said in heard.items() if host not in visited}

    blind = [check for check in checks if check in (*agent_attributes.NEEDS_ROOT, "collector.lost_updates")]
    for host, said in heard.items():
        reasons: dict[str, list[str]] = {_NEEDS_ROOT: blind} if said["status"] == "audited" else {}
        for check, reason in said["unknown"]:
            reasons.setdefault(reason, []).append(check)
        for reason, ids in reasons.items():
            doubts.setdefault((reason, tuple(ids)), []).append(host)
    if not servers & visited:
        of_pool = tuple(each for each in checks if any(rule.per == POOL for rule in all_checks()[each].rules))
        doubts[_NO_SERVER, of_pool] = sorted(servers)
    return [host for host in run["hosts"] if host in visited], {
        "findings": [finding for said in heard.values() for finding in said["findings"]],
        "hosts": [{"name": host, "status": said["status"], "agent": said.get("agent")} for host, said in heard.items()],
        "unknown": [
            {"check": ids[0], "checks": list(ids), "host": fold_hosts(hosts), "hosts": sorted(hosts), "reason": reason}
            for (reason, ids), hosts in doubts.items()
            if ids
        ],
    }


def _read(ad: Json, host: str, now: float) -> Json:
    if "MedicFormat" not in ad:
        raise _Unusable(_NO_AGENT)
    try:
        published = agent_attributes.unpack(ad.get("MedicFindings"))
        # The agent's time and MyCurrentTime are both the node's, so a wrong clock there cancels out.
        age_when_sent = ad["MyCurrentTime"] - ad["MedicTime"]
        age = max(0, age_when_sent) + max(0, now - ad["LastHeardFrom"])
        allowed = RUNS_UNTIL_STALE * min(ad["MedicInterval"], agent_attributes.LONGEST_INTERVAL)
    except (KeyError, TypeError, ValueError):
        raise _Unusable(_DAMAGED) from None
    if ad["MedicFormat"] != agent_attributes.FORMAT or age_when_sent < -_LONGEST_UPDATE_INTERVAL:
        raise _Unusable(_DAMAGED)
    if age > allowed + (_SCHEDD_DELAY if ad.get("MyType") == "Scheduler" else 0):
        raise _Unusable(_STALE)
    known = [each for each in published.findings if each["check"] in all_checks()]
    unknown = list(published.unknown)
    if left_out := published.left_out + len(published.findings) - len(known):
        unknown.append(("node.unreachable", "the agent has more findings than its ad can carry: audit the node itself"))
    evidence = {
        "source": "agent",
        "agent_version": ad.get("MedicVersion"),
        "age_seconds": int(age),
        "left_out": left_out,
    }
    closed = isinstance(ad.get("MedicClosedUntil"), int) and ad["MedicClosedUntil"] > ad["MyCurrentTime"]
    gate = _GATE_OVERRIDDEN if ad.get("gate_overridden") else " Its gate is closed: the node takes no new jobs."
    details = [
        f"The node's agent saw this {duration(age)} ago, and looks every {duration(ad['MedicInterval'])}."
        + (gate if closed else "")
    ]
    findings = [_record(each, host, published.instance, details, evidence) for each in known]
    return {"status": "audited", "agent": ad.get("MedicVersion"), "findings": findings, "unknown": unknown}


def _record(said: Json, host: str, instance: str, details: list[str], evidence: Json) -> Json:
    finding = Finding(
        **{field: said[field] for field in ("subject", "cause", "summary", "severity", "advice")},
        details=details,
        evidence=evidence,
        fix=Remedy(said["fix"]) if said["fix"] else None,
    )
    return record_of(all_checks()[said["check"]], finding, host, instance)


def _names_a_fix(said: Json, fixes: Iterable[str]) -> bool:
    return any(finding["fix"] and finding["fix"]["name"] in fixes for finding in said["findings"])
