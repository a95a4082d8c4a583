"""Both sides of the match between each group of idle jobs and every slot."""

import math
import re
from typing import Dict, Iterator, List, NamedTuple, Optional, Sequence, Tuple

from ....condor.expressions import references, replace_references
from ...pool_survey import Survey
from .case import PARALLEL, Case
from .conditions import Attributes, Condition, Undecidable, job_conditions, job_value, slot_condition
from .slot_ads import Slots, read_slots
from .slot_table import Template

# Of the stock MODIFY_REQUEST_EXPR_REQUESTMEMORY.
_MEMORY_STEP = 128
_SCHEDD_SCOPES = re.compile(r'(?i)"[^"]*"|\b(JOB|SLOT|OWNER|SCHEDD)\.(\w+)')


class Match(NamedTuple):
    # The job's Requirements.
    requirements: List[Condition]
    # Its memory, as a startd rounds it up. What is left of a slot may match, and yet be too little.
    rounded: List[Condition]
    # The slots' Requirements: whether the request fits, and all the rest.
    sizes: List[Condition]
    policy: List[Condition]
    # START_VANILLA_UNIVERSE, and the same if the schedd ran nothing.
    schedd: List[Condition]
    idle_schedd: List[Condition]

    def conditions(self) -> Iterator[Condition]:
        return (condition for side in self for condition in side)


class Policy:
    """Some clauses of the slots. Jobs that are alike in what these read share their conditions."""

    def __init__(self, templates: Dict[Template, int]) -> None:
        self._templates = templates
        read = (each for template in templates for each in references(template.written_out or ""))
        self._names = sorted({each.name.lower() for each in read if each.scope != "my"})
        self._known: Dict[Tuple[Optional[str], ...], List[Condition]] = {}

    def conditions(self, job: Attributes) -> List[Condition]:
        seen = tuple(_value_if_any(name, job) for name in self._names)
        if seen not in self._known:
            self._known[seen] = [
                slot_condition(*template, job)._replace(rows=rows) for template, rows in self._templates.items()
            ]
        return self._known[seen]


def _value_if_any(name: str, job: Attributes) -> Optional[str]:
    try:
        return job_value(name, job) if name in job else ""
    except Undecidable:
        return None


def with_slots(
    survey: Survey, cases: Sequence[Case], vanilla_starts: Sequence[str], others: Sequence[Condition]
) -> Tuple[Slots, List[Match]]:
    """Read the slots, and have each case's conditions and the `others` answered.

    `vanilla_starts` has the START_VANILLA_UNIVERSE that applies to each case.
    """
    own_sides = [
        Match(
            requirements_of(case),
            _rounded_memory(case.job),
            [],
            [],
            _schedd_conditions(case, start, is_idle=False),
            _schedd_conditions(case, start, is_idle=True),
        )
        for case, start in zip(cases, vanilla_starts)
    ]
    asked = [*others, *(each for match in own_sides for each in match.conditions())]
    # A request may itself be an expression about the slot.
    requests = {value for case in cases for name, value in case.job.items() if name.startswith("request")}
    names = [each.name for value in requests for each in references(value) if each.scope == "target"]
    names += [each.name for condition in asked for each in references(condition.question or "")]
    slots = read_slots(survey, map(str.lower, names))
    templates = slots.table.templates("requirements")
    of_sizes = {template: rows for template, rows in templates.items() if "withinresourcelimits" in template.within}
    sizes = Policy(of_sizes)
    policy = Policy({template: rows for template, rows in templates.items() if template not in of_sizes})
    matches = [
        match._replace(sizes=sizes.conditions(case.job), policy=policy.conditions(case.job))
        for case, match in zip(cases, own_sides)
    ]
    slots.table.ask([*others, *(each for match in matches for each in match.conditions())])
    return slots, matches


def _rounded_memory(job: Attributes) -> List[Condition]:
    request = job.get("requestmemory", "0")
    if request.isdigit():
        # Many requests then share one question.
        return job_conditions(f"TARGET.Memory >= {math.ceil(int(request) / _MEMORY_STEP) * _MEMORY_STEP}", job)
    return job_conditions(f"TARGET.Memory >= quantize(MY.RequestMemory, {_MEMORY_STEP})", job)


def requirements_of(case: Case) -> List[Condition]:
    conditions = job_conditions(case.job.get("requirements", "true"), case.job)
    if case.universe == PARALLEL:
        conditions += job_conditions("TARGET.DedicatedScheduler =?= MY.Scheduler", case.job)
    return conditions


def _schedd_conditions(case: Case, expression: str, is_idle: bool) -> List[Condition]:
    """START_VANILLA_UNIVERSE names four ads. With `is_idle`, it is taken as if the schedd ran nothing."""
    if not expression:
        return []
    running = 0 if is_idle else case.access_point.running(user=case.user)
    owner = {"name": case.group.likeness.user, "jobsrunning": str(running)}
    schedd = case.access_point.own_ad

    def as_the_job_would_say(found: "re.Match[str]") -> str:
        scope, name = (found.group(1) or "").upper(), (found.group(2) or "").lower()
        if scope == "OWNER":
            # No tool tells the owner's other figures as this expression sees them.
            return owner.get(name, "eval(undefined)")
        if scope == "SCHEDD":
            return "0" if is_idle and counts_running_jobs(name) else f"({schedd.get(name, 'undefined')})"
        return {"JOB": f"MY.{found.group(2)}", "SLOT": f"TARGET.{found.group(2)}"}.get(scope, found.group())

    # A name without one of those scopes means nothing there.
    scoped = replace_references(
        expression,
        lambda each: each.spelling if each.scope or each.name.upper() in ("SLOT", "OWNER") else "undefined",
    )
    return job_conditions(_SCHEDD_SCOPES.sub(as_the_job_would_say, scoped), case.job)


def counts_running_jobs(name: str) -> bool:
    return bool(re.fullmatch(r"total\w*running\w*|shadowsrunning|jobsrunning", name))
