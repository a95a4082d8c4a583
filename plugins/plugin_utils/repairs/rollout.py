"""The order of a rollout, and what its hosts' tasks tell each other. playbooks/rollout.yml runs it."""

import contextlib
import fcntl
import hashlib
import itertools
import json
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ...module_utils.checks.views import Fleet, Instance
from ...module_utils.model.snapshot import Json
from ...module_utils.model.steps import DONE, EXPORTED, FAILED, NOT_RUN, PARTIAL, STOPS_ROLLOUT, outcome
from ..run.errors import UsageError
from ..run.workspace import Workspace
from .planning import Plan, names_of_same_machine

STEPS, OUTCOMES, _PROVEN, _STOPS = "steps", "outcomes", "proven", "stops"
_MANAGERS = {"COLLECTOR", "NEGOTIATOR", "HAD"}
_CONNECTION_SECONDS = 60


def schedule(workspace: Workspace, fleet: Fleet, plan: Plan, check_mode: bool, payload: Json | None = None) -> None:
    """`payload` reaches every step as `repair.options.payload`, and is no part of the plan."""
    settings = workspace.run["settings"]
    by_host: dict[str, list[Json]] = {}
    for step in plan.steps:
        by_host.setdefault(step["host"], []).append(step)
    roots = {host.name for host in fleet.hosts if host.document.get("root")}
    aliases = names_of_same_machine(fleet)
    for host, steps in by_host.items():
        workspace.store(STEPS, host, json.dumps({"steps": steps, "root": host in roots, "names": aliases[host]}))
    managers = {instance.host.name for instance in fleet.instances if _may_be_central_manager(instance)}
    stages = {
        host.name: max(step["stage"] for step in by_host[host.name]) for host in fleet.hosts if host.name in by_host
    }
    groups = [list(stages)] if check_mode else batches(stages, managers, batch_sizes(settings, len(stages)))
    workspace.put("plan", plan._asdict())
    workspace.put("payload", payload or {})
    workspace.put("work-rollout", [host for group in groups for host in group])
    workspace.put("work-batches", [len(group) for group in groups if group])
    # Until a fix is proven, the hosts of a batch wait for each other.
    longest = max(map(len, groups), default=1)
    workspace.put("work-fix-seconds", [(settings["fix_timeout"] + _CONNECTION_SECONDS) * min(max(longest, 1), 100)])


def _may_be_central_manager(instance: Instance) -> bool:
    """One whose configuration cannot be read has no list of daemons."""
    return not instance.daemon_list or not _MANAGERS.isdisjoint(instance.daemon_list)


def batch_sizes(settings: Mapping[str, Any], hosts: int) -> list[int]:
    sizes = []
    for word in (word for item in settings["batches"] for word in item.replace(" %", "%").split()):
        if not re.fullmatch(r"0*[1-9][0-9]{0,8}%?", word):
            raise UsageError(
                f"medic_batches takes numbers of hosts or percentages, such as 1,5,25%. '{word}' is neither."
            )
        sizes.append(max(1, math.floor(hosts * int(word[:-1]) / 100)) if word.endswith("%") else int(word))
    return sizes or [1]


def batches(stages: Mapping[str, int], managers: set[str], sizes: Sequence[int]) -> list[list[str]]:
    """Stage by stage, in growing batches. Central managers come last in their stage, one at a time."""
    groups: list[list[str]] = []
    for stage in sorted(set(stages.values())):
        hosts = [host for host, own in stages.items() if own == stage]
        others = (host for host in hosts if host not in managers)
        for size in itertools.chain(sizes, itertools.repeat(sizes[-1])):
            if not (batch := list(itertools.islice(others, size))):
                break
            groups.append(batch)
        groups += [[host] for host in hosts if host in managers]
    return groups


@contextlib.contextmanager
def canary_turn(workspace: Workspace, fixes: set[str]) -> Iterator[None]:
    """Until a fix has been verified somewhere, one host tries it at a time, even if the first canary refused it."""
    with open(workspace.folder / "canary.lock", "w") as lock:
        if workspace.missing(_PROVEN, fixes):
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not workspace.missing(_PROVEN, fixes):
                fcntl.flock(lock, fcntl.LOCK_UN)
        yield


@contextlib.contextmanager
def machine_turn(workspace: Workspace, names: list[str]) -> Iterator[None]:
    """A machine with several names in the inventory is changed under one at a time."""
    with open(workspace.folder / f"{hashlib.sha256(names[0].encode()).hexdigest()}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def needs_another_audit(outcomes: list[Json]) -> bool:
    """Also a host that this run left as it was: another run may have cured it since the first audit."""
    return any(ended["changed"] or ended["status"] != NOT_RUN for ended in outcomes)


def record_outcomes(workspace: Workspace, host: str, outcomes: list[Json], check_mode: bool) -> None:
    workspace.store(OUTCOMES, host, json.dumps(outcomes))
    for ended in outcomes:
        if ended["status"] in (DONE, PARTIAL, EXPORTED):
            workspace.store(_PROVEN, ended["fix"], "true")
        elif ended["status"] in STOPS_ROLLOUT and not check_mode:
            workspace.store(_STOPS, host, "true")


def stopped_at(workspace: Workspace) -> list[str]:
    """The hosts on which a step has failed."""
    return sorted(path.read_text().partition("\n")[0].strip('"') for path in workspace.folder.glob(f"{_STOPS}/*"))


def unreported(steps: list[Json], reason: str, changed: bool) -> list[Json]:
    """The outcomes of a host that gave none. It may have changed."""
    ended = {"status": FAILED, "reason": reason, "changed": changed, "unsettled": changed}
    return [{"id": step["id"], "fix": step["fix"], **ended} for step in steps]


def finished_plan(workspace: Workspace) -> Plan:
    """The plan, with how each step ended."""
    plan = Plan(**workspace.get("plan"))
    outcomes = {ended["id"]: ended for of_host in workspace.load_all(OUTCOMES).values() for ended in of_host}
    stops = stopped_at(workspace)
    reason = f"the rollout stopped at {stops[0]}" if stops else "the rollout did not get to this host"
    for step in plan.steps:
        step.pop("expect", None)
        step.update({**outcome(step, NOT_RUN, reason), **outcomes.get(step["id"], {})})
        step["reversible"] = not step["permanent"]
    return plan
