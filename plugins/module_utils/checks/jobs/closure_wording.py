"""Why a slot is closed, and what opens it, as a colleague would say."""

import re
import shlex
from typing import List, Optional

from ...condor.resource_limits import REMEDY, UNMATCHABLE
from ...condor.value_ranges import has_a_range
from ...model.sections import capacity
from ...model.sections.capacity import Closure
from ...model.wording import RUN, date_and_time, duration, listing, value_in
from ..config.site_settings import quoted
from .cores import STALE, MachineAccount
from .start_sources import setting_of, source_lines

_STATED = {
    capacity.MAINTENANCE: "It is closed for maintenance",
    capacity.QUARANTINE: "It is in quarantine",
    capacity.GATE: "Its agent has closed the gate",
    capacity.DRAINING: "It is being drained",
    capacity.SHUTTING_DOWN: "Its startd is shutting down",
    capacity.POLICY: "It is in the Owner state",
    capacity.ASLEEP: "It is asleep",
    capacity.BROKEN: "The startd has marked slots broken",
}
_ADVICE = {
    capacity.MAINTENANCE: "When the work is done, open it: maintain.yml with medic_node_state=open.",
    capacity.QUARANTINE: "Remove the fault, then release it as its pool.black_hole finding says.",
    capacity.GATE: "Remove the fault that the agent names. The gate then opens by itself.",
    capacity.DRAINING: "A drained node stays closed until the drain is cancelled, or its startd restarts.",
    capacity.SHUTTING_DOWN: "Unless it was told to restart, start it again when its jobs have ended.",
    capacity.BROKEN: "Remove the cause, then run condor_restart -peaceful.",
    capacity.STRANDED: "Free space in EXECUTE, or correct MEMORY, RESERVED_MEMORY, RESERVED_DISK or the slot types.",
}
_NEVER_CHANGES = re.compile(r"(?i)Name|Machine|Arch|OpSys\w*|Slot(?:Type)?ID|SlotType|\w+Domain")
_SIZE_KNOBS = {"memory": r"MEMORY|RESERVED_MEMORY|SLOT_TYPE_\d+", "disk": r"DISK|RESERVED_DISK|SLOT_TYPE_\d+"}


def is_unmatchable(closure: Closure) -> bool:
    return closure["reason"] == capacity.BROKEN and closure.get("remark", "").startswith(UNMATCHABLE)


def explain(account: MachineAccount, closure: Closure) -> List[str]:
    """The cause in one sentence; then, if the node was audited, the settings and cron jobs behind it."""
    node, remark = account.node, closure.get("remark", "")
    if "clause" in closure:
        return [_false_clause(closure["clause"]), *(source_lines(node, closure["clause"]) if node else [])]
    if is_unmatchable(closure):
        return [f"Its {remark}."]
    if remark == STALE:
        return [f"{remark.capitalize()}."]
    if remark == capacity.OFFLINE_GPUS:
        knobs = node.config("STARTD").matching("OFFLINE_MACHINE_RESOURCE_GPUS") if node else []
        return ["Some of its GPUs have been taken offline.", *map(quoted, knobs)]
    if closure["reason"] == capacity.STRANDED:
        knobs = node.config("STARTD").matching(_SIZE_KNOBS[remark]) if node and not closure["passes"] else []
        return [f"No {remark} is left to go with its cores.", *map(quoted, knobs)]
    is_drained = closure["reason"] == capacity.DRAINING and not account.busy.cores
    stated = "It has been drained" if is_drained else _STATED[closure["reason"]]
    knob = node.config("STARTD").knob("IS_OWNER") if node and closure["reason"] == capacity.POLICY else None
    return [f"{stated} ({remark})." if remark else f"{stated}.", *([quoted(knob)] if knob else [])]


def _false_clause(clause: capacity.FalseClause) -> str:
    name = clause["through"][0] if clause["through"] else "Requirements"
    values = [f"{attribute} is {value_in(clause['text'], value)}" for attribute, value in clause["values"].items()]
    if not values and clause["text"] in ("false", "undefined", "error", "0"):
        return f"{(clause['through'] or [name])[-1]} is {clause['text']}, for every job."
    return f"{name} refuses every job, by its clause {clause['text']}" + (f": {listing(values)}." if values else ".")


def is_set_in_files(account: MachineAccount, closure: Closure) -> bool:
    """Whether only the node's settings close it, so that somebody meant it."""
    if "clause" not in closure or "time(" in closure["clause"]["text"].lower():
        return False
    changeable = [name for name in closure["clause"]["values"] if not _NEVER_CHANGES.fullmatch(name)]
    # Where it will not pass, no load and no idle time would open it.
    changeable = [name for name in changeable if closure["passes"] or not has_a_range(name)]
    return all(account.node and setting_of(account.node, name) for name in changeable)


def closed_since(account: MachineAccount, closure: Closure) -> Optional[int]:
    """Settings have been as they are at least since the last reconfig."""
    by_settings = closure["reason"] == capacity.QUARANTINE or is_set_in_files(account, closure)
    return closure["since"] or (account.advertised.get("reconfigured") if by_settings else None) or None


def since_when(account: MachineAccount, closure: Closure, now: float) -> List[str]:
    since, empty_since = closed_since(account, closure), account.advertised.get("empty_since")
    if since:
        return [f"That has been so {'' if closure['since'] else 'at least '}since {_moment(since, now)}."]
    return [f"It has run no job since {_moment(empty_since, now)}."] if empty_since else []


def _moment(seconds: int, now: float) -> str:
    return f"{date_and_time(seconds)}, {duration(now - seconds)} ago"


def commands_for(account: MachineAccount, closure: Closure) -> List[str]:
    return [f"{RUN}condor_drain -cancel {shlex.quote(account.machine)}"] * (closure["reason"] == capacity.DRAINING)


def advice_for(account: MachineAccount, closure: Closure) -> str:
    if is_unmatchable(closure):
        return REMEDY
    if closure.get("remark") == STALE:
        return "Start HTCondor on it."
    if closure["reason"] != capacity.POLICY:
        return _ADVICE.get(closure["reason"], "None needed.")
    if is_set_in_files(account, closure):
        return "Correct the setting, and run condor_reconfig."
    return "Remove what the policy objects to, or mend whatever publishes the value. The node then opens by itself."
