"""plan.json: what a person reviews, and what medic_plan then applies."""

import hashlib
import json
from typing import Any

from ...module_utils.checks.views import Fleet
from ...module_utils.model.fix_index import SELECTABLE
from ...module_utils.model.snapshot import Json
from ...module_utils.model.steps import PLANNED
from ..run import variables
from ..run.dates import timestamp
from ..run.errors import UsageError
from .planning import Plan, Targets, is_excused

KIND, SCHEMA_VERSION = "htcondor-medic-plan", 1
_AGAIN = "Make a new one with remediate.yml --check."
_TEXT_FIELDS = ("id", "fix", "host", "machine", "instance", "config", "subject", "effect", "status", "reason")
_STEP_FIELDS = {**dict.fromkeys(_TEXT_FIELDS, str), "arguments": dict, "stage": int, "findings": list, "changes": list}


def plan_document(run: Json, plan: Plan) -> Json:
    content = {
        "kind": KIND,
        "schema_version": SCHEMA_VERSION,
        "run_id": run["run_id"],
        "made_at": timestamp(run["started_at"]),
        "steps": plan.steps,
        "refusals": plan.refusals,
    }
    return {**content, "checksum": _checksum(content)}


def read_plan(given: Any, inventory: list[str]) -> Json:
    """The checksum shows an accident or an edit. It is no signature: the nodes derive each change again."""
    document = variables.read_document("medic_plan", given)
    if document.get("kind") != KIND:
        raise UsageError(f"medic_plan is not a plan of HTCondor Medic's. {_AGAIN}")
    if document.get("schema_version") != SCHEMA_VERSION:
        found = document.get("schema_version")
        raise UsageError(f"medic_plan has format {found!r}, and this version reads format {SCHEMA_VERSION}. {_AGAIN}")
    content = {key: value for key, value in document.items() if key != "checksum"}
    if document.get("checksum") != _checksum(content) or not _is_well_formed(document.get("steps")):
        raise UsageError(
            f"medic_plan has been edited or damaged since it was made. {_AGAIN} "
            "To apply less, narrow that run with --limit or medic_fixes."
        )
    for host in sorted({step["host"] for step in document["steps"]} - set(inventory)):
        raise UsageError(f"medic_plan was made for another inventory: there is no host {host} in this one. {_AGAIN}")
    return document


def reviewed_steps(document: Json, run: Json, fleet: Fleet, findings: list[Json]) -> Plan:
    """The plan's steps, each held to the changes that were shown. Those that no longer apply become refusals."""
    targets, by_id = Targets(run, fleet), {finding["id"]: finding for finding in findings}
    machines = {host.name: host.document.get("hostname") for host in fleet.hosts}
    plan = Plan([], [])
    for step in document["steps"]:
        machine = machines.get(step["host"]) or step["machine"]
        if machine != step["machine"]:
            raise UsageError(
                f"medic_plan is for other machines: {step['host']} was {step['machine']}, and is {machine}. {_AGAIN}"
            )
        reason = targets.obstacle(step["host"], step["instance"]) or _why_outdated(step, by_id)
        if reason:
            plan.refusals.append({**{key: step[key] for key in ("fix", "host", "findings")}, "reason": reason})
        else:
            config = targets.instance(step["host"], step["instance"]).config_path
            plan.steps.append({**step, "config": config, "expect": step["changes"]})
    return plan


def _why_outdated(step: Json, findings: dict[str, Json]) -> str:
    if step["status"] != PLANNED:
        return f"the plan does not include it: {step['reason'] or step['status']}"
    current = [findings[named["id"]] for named in step["findings"] if named["id"] in findings]
    if step["findings"] and not current:
        return "its finding has gone since the plan was made"
    if current and all(map(is_excused, current)):
        return "its finding has been waived, or its host put in maintenance, since the plan was made"
    waived_jobs = {job for finding in current for job in finding["evidence"].get("waived_jobs", [])}
    if not waived_jobs.isdisjoint(step["arguments"].get("jobs", [])):
        return "one of its jobs has been waived since the plan was made"
    return ""


def _is_well_formed(steps: Any) -> bool:
    return isinstance(steps, list) and all(
        isinstance(step, dict)
        and all(isinstance(step.get(name), kind) for name, kind in _STEP_FIELDS.items())
        and step["fix"] in SELECTABLE
        and all(isinstance(finding, dict) and "id" in finding for finding in step["findings"])
        for step in steps
    )


def _checksum(content: Json) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
