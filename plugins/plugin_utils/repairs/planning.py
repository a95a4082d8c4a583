"""From findings to steps."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ...module_utils.checks.views import Fleet, Host, Instance
from ...module_utils.fixes.loading import load
from ...module_utils.model.fix_index import FIXES, SELECTABLE
from ...module_utils.model.fixes import ROLLBACK
from ...module_utils.model.snapshot import Json
from ...module_utils.repair.planning import Refusal, Request, Step, step_for
from ...module_utils.system.errors import reason_for
from ..run.errors import UsageError, nearest
from ..run.policy import read_policy

SAFE = "safe"
_CHANGES = {**FIXES, ROLLBACK.name: ROLLBACK}


class Plan(NamedTuple):
    steps: list[Json]
    # What no step could be made for: `fix`, `host`, `reason` and `findings`.
    refusals: list[Json]


def selected_fixes(settings: Mapping[str, Any]) -> list[str]:
    names = {word.lower() for item in settings["fixes"] for word in item.split()} or {SAFE}
    for name in sorted(names - {SAFE, *SELECTABLE}):
        rule = "No glob selects a fix: name each in full. " if set(name) & set("*?[") or name == "all" else ""
        raise UsageError(f"medic_fixes: there is no fix '{name}'. {rule}{nearest(name, [SAFE, *SELECTABLE])}")
    return [name for name in SELECTABLE if name in names or (FIXES[name].safe and SAFE in names)]


def is_excused(finding: Json) -> bool:
    return bool(finding["waived"] or finding.get("maintenance"))


def plan_fixes(run: Json, fleet: Fleet, findings: list[Json]) -> Plan:
    policy = read_policy(run["settings"])
    open_findings = [finding for finding in findings if finding["fix"] and not is_excused(finding)]
    proposals: list[tuple[str, Step | Refusal]] = []
    for fix in selected_fixes(run["settings"]):
        own = [finding for finding in open_findings if finding["fix"]["name"] == fix]
        # A fix imports much of the node's code, so it is loaded only where there is something to plan.
        planner = load(fix).planner if own and FIXES[fix].has_planner else None
        try:
            made = planner(Request(fix, own, fleet, policy)) if planner else map(step_for, own)
            proposals += [(fix, proposal) for proposal in made]
        except Exception as error:
            proposals.append((fix, Refusal(f"no plan could be made: {reason_for(error)}", own)))
    plan = plan_steps(run, fleet, [proposal for _, proposal in proposals if isinstance(proposal, Step)])
    refused = [_refusal(fix, proposal) for fix, proposal in proposals if isinstance(proposal, Refusal)]
    return Plan(plan.steps, [*refused, *plan.refusals])


def plan_steps(run: Json, fleet: Fleet, steps: Iterable[Step]) -> Plan:
    """Give each step its id and its instance. Findings that ask for the same step share it."""
    targets = Targets(run, fleet)
    planned: dict[str, Json] = {}
    refusals = []
    for step in steps:
        obstacle = targets.obstacle(step.host, step.instance)
        if obstacle:
            refusals.append(_refusal(step.fix, Refusal(obstacle, step.findings, step.host)))
        else:
            record = _record(step, targets.instance(step.host, step.instance))
            planned.setdefault(record["id"], record)["findings"] += map(_brief, step.findings)
    order = {name: number for number, name in enumerate(_CHANGES)}
    return Plan(sorted(planned.values(), key=lambda step: (step["host"], step["stage"], order[step["fix"]])), refusals)


def names_of_same_machine(fleet: Fleet) -> dict[str, list[str]]:
    """For each host, all the inventory's names for its machine, its own among them."""
    by_machine: dict[tuple[str, ...], list[str]] = {}
    for host in fleet.hosts:
        by_machine.setdefault(_identity(host), []).append(host.name)
    return {name: names for names in by_machine.values() for name in names}


def _identity(host: Host) -> tuple[str, ...]:
    """Two clusters may each have a node01, so the name that HTCondor uses counts too."""
    hostname = host.document.get("hostname") or "localhost"
    if hostname.startswith("localhost") or not host.instances:
        return (host.name,)
    return hostname, host.instances[0].machine


class Targets:
    """The instances that this run may change."""

    def __init__(self, run: Json, fleet: Fleet) -> None:
        self._hosts = {host.name: host for host in fleet.hosts}
        self._maintenance, self._inventory = set(run["maintenance"]), set(run["inventory"])
        self._aliases = names_of_same_machine(fleet)

    def obstacle(self, name: str, instance: str) -> str:
        host = self._hosts.get(name)
        if name in self._maintenance:
            return f"{name} is in maintenance"
        for alias in sorted(self._maintenance.intersection(self._aliases.get(name, []))):
            return f"{name} is the same machine as {alias}, which is in maintenance"
        if host is None:
            return f"{name} is not {'among the hosts of this run' if name in self._inventory else 'in the inventory'}"
        if host.unreachable:
            return f"{name} could not be reached: {host.unreachable}"
        if not any(instance in ("", found.name) for found in host.instances):
            return f"{name} has no HTCondor instance {instance}".strip()
        return ""

    def instance(self, name: str, instance: str) -> Instance:
        return next(found for found in self._hosts[name].instances if instance in ("", found.name))


def _record(step: Step, instance: Instance) -> Json:
    identity = [step.fix, step.host, instance.name, step.subject, step.stage, step.arguments]
    return {
        "id": hashlib.sha256(json.dumps(identity, sort_keys=True).encode()).hexdigest()[:16],
        "fix": step.fix,
        "host": step.host,
        "machine": instance.host.document.get("hostname", ""),
        "instance": instance.name,
        "config": instance.config_path,
        "subject": step.subject,
        "arguments": dict(step.arguments),
        "stage": step.stage,
        "safe": _CHANGES[step.fix].safe,
        "effect": _CHANGES[step.fix].effect,
        "findings": [],
    }


def _refusal(fix: str, refusal: Refusal) -> Json:
    host = refusal.host or next((finding["host"] for finding in refusal.findings), "")
    return {"fix": fix, "host": host, "reason": refusal.reason, "findings": list(map(_brief, refusal.findings))}


def _brief(finding: Json) -> Json:
    return {key: finding[key] for key in ("id", "check", "host", "subject", "summary")}
