"""Closing a node: it takes no new job, and the site's policies go on as if nothing had happened.

Every closure is built here, in three parts:

- The condition goes into each slot type's START. The knob START stays the site's, and so does whatever is built
  from `$(START)`, today or after a later edit.
- A policy may also read the attribute START, or Requirements. So the condition is true wherever the startd is
  consulting its own policy, and false for a new job and for whoever looks at the ad.
- A drain replaces START with its own expression, and only a cron job's output is published after that.
"""

import re
from typing import Dict, List, NamedTuple, Set

from ..condor.config import Config
from ..condor.instance import LiveInstance
from ..model.redaction import redact_knob
from ..repair.change import Repair
from ..state.dropin import EXPRESSION, IF_SLOT_TYPE, TEXT, Setting
from ..system.errors import Refused

_HAS_JOB = (
    'member(MY.State, {"Claimed", "Preempting"})'
    ' && member(MY.Activity, {"Busy", "Suspended", "Retiring", "Vacating", "Killing"})'
)
# Only an ad that has been through a collector or a query has LastHeardFrom. A job is activated on an idle slot.
# The job itself is not named: an attribute that differs by job would give each one an autocluster of its own.
_ASKED_BY_POLICY = f"isUndefined(MY.LastHeardFrom) && (isUndefined(TARGET.JobUniverse) || {_HAS_JOB})"
_DEFAULT_SLOT_TYPES = 10

_ANY_SLOT = r"(?:SLOT(?:_TYPE_)?\d+_)?"
_ALWAYS_PUBLISHED = ("RANK", "SLOT_WEIGHT", "SLOTWEIGHT", "UNHIBERNATE", "CPUBUSY")
_CLOSED_ATTRIBUTES = {"START", "REQUIREMENTS"}


class Closure(NamedTuple):
    """`name` goes into the names of its knobs. Without `until`, an attribute with a time, it is always closed."""

    name: str
    until: str = ""
    # For how many seconds after the startd's start it is closed while `until` is not yet published.
    at_first: int = 0
    # The time that stands in for `until` while that is not yet published.
    inherited: int = 0

    def open_or(self, condition: str) -> str:
        unpublished = f"((MY.DaemonStartTime ?: 0) + {self.at_first})" if self.at_first else "0"
        if self.inherited:
            unpublished = f"max({{{unpublished}, {self.inherited}}})"
        return f"((MY.{self.until} ?: {unpublished}) < time() || {condition})" if self.until else f"({condition})"


def closing_settings(repair: Repair, closure: Closure) -> List[Setting]:
    """The entry that holds these must be of a fix that is declared with `closes_node`."""
    admits = f"MEDIC_{closure.name}_ADMITS"
    return [
        Setting(admits, closure.open_or(_ASKED_BY_POLICY), EXPRESSION, "STARTD"),
        *_start_of_each_slot_type(repair, f"$({admits})"),
        *_start_while_draining(repair, closure),
    ]


def _start_of_each_slot_type(repair: Repair, condition: str) -> List[Setting]:
    """The condition comes first, since `error && false` is an error. A type that is added later is closed too."""
    config = repair.instance.config("STARTD")
    settings = []
    for slot_type in range(int(config.number("MAX_SLOT_TYPES", _DEFAULT_SLOT_TYPES))):
        name, count = repair.winning_name("STARTD", f"SLOT_TYPE_{slot_type}_START"), f"NUM_SLOTS_TYPE_{slot_type}"
        only_if = f"{IF_SLOT_TYPE}{slot_type}" if slot_type and not config.value(count) else ""
        settings.append(Setting(name, f"{condition} && ($({name}:$(START:true)))", EXPRESSION, "STARTD", only_if))
    return settings


def _start_while_draining(repair: Repair, closure: Closure) -> List[Setting]:
    """A slot that has a job keeps the drain's START, by which the startd times that job's retirement."""
    left_alone = closure.open_or(_HAS_JOB).replace("MY.", "TARGET.")
    lines = [
        f"SlotMergeConstraint = TARGET.Draining && !{left_alone}",
        "Start = isUndefined(MY.LastHeardFrom) && isUndefined(TARGET.JobUniverse) && undefined",
        "- update:true",
    ]
    words = " ".join(f"'{line}'" for line in lines).replace('"', '""')
    values = {"EXECUTABLE": "/usr/bin/printf", "ARGS": f'"%s\\n {words}"', "MODE": "OneShot"}
    return cron_job(repair, "STARTD", f"MEDIC_{closure.name}_DRAIN", values)


def cron_job(repair: Repair, daemon: str, job: str, values: Dict[str, str]) -> List[Setting]:
    own = [Setting(f"{daemon}_CRON_{job}_{name}", value, TEXT, daemon) for name, value in values.items()]
    return [repair.appending(daemon, f"{daemon}_CRON_JOBLIST", job), *own]


def refuse_changed_policy(current: LiveInstance, candidate: LiveInstance, advice: str) -> None:
    """Outside the startd a closed slot's Start is false, and so is what the slot publishes of it."""
    before, after = current.config("STARTD"), candidate.config("STARTD")
    published = "|".join(map(re.escape, sorted(_published(after) - _CLOSED_ATTRIBUTES)))
    for knob in after.matching(f"{_ANY_SLOT}(?:{published})"):
        from_a_closed_knob = "MY.LastHeardFrom" in knob.value and knob.value.strip() != before.value(knob.name)
        if from_a_closed_knob or _attributes_in(knob.value) & _CLOSED_ATTRIBUTES:
            shown = redact_knob(knob).describe()
            raise Refused(
                f"{shown} is published in the slot's ad and depends on the slot's START, so closing the "
                f"node would change it. Build it from $(START), which closing leaves alone. {advice}"
            )


def _published(config: Config) -> Set[str]:
    lists = config.matching(f"(?:SYSTEM_|{_ANY_SLOT})STARTD_(?:ATTRS|EXPRS)")
    return {*_ALWAYS_PUBLISHED, *(name.upper() for knob in lists for name in config.items(knob.name))}


def _attributes_in(expression: str) -> Set[str]:
    """Those of the slot's own ad."""
    without_strings = re.sub(r'"(?:\\"|[^"])*"', "", expression.upper())
    return set(re.findall(r"(?<![\w.])(?:MY\.)?(\w+)", without_strings))
