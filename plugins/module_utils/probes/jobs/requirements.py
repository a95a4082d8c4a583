"""Turning a job's Requirements into questions about a slot. HTCondor answers them; this only cuts and pastes."""

import re
from typing import Dict, List, Mapping, NamedTuple, Optional

from ...condor.expressions import clauses, functions, references

MAX_CHARACTERS = 4000
_MAX_DEPTH = 20
# What changes while a slot exists says nothing of what it could ever run.
_PASSING = re.compile(
    r"currenttime|servertime|state|activity|offline"
    r"|\w*loadavg|\w+idle|remote\w+|child\w+|entered\w+|clock\w+|available\w+|assigned\w+|\w*time(?:tolive)?"
)
_PASSING_FUNCTION = re.compile(r"time|random|eval\w*|countmatches|debug|user(?:map|home)")
_MATCHING_DEVICES = re.compile(r"(?i)countMatches\(MY\.Require(\w+), ?TARGET\.Available\1\)")


class Clause(NamedTuple):
    text: str
    question: str
    values: Dict[str, str]


class _Undecidable(Exception):
    pass


def clauses_of(job: Mapping[str, str]) -> List[Clause]:
    """The parts of the conjunction that depend only on what a slot is. `job` is -long output."""
    attributes = {name.lower(): value for name, value in job.items()}
    requirements = attributes.get("requirements", "true")
    # In this syntax a backslash before a quote may or may not end the string.
    if '\\"' in requirements or len(requirements) > 10 * MAX_CHARACTERS:
        return []
    return list(filter(None, (_clause(text, attributes) for text in clauses(requirements))))


def _clause(text: str, job: Mapping[str, str]) -> Optional[Clause]:
    values: Dict[str, str] = {}
    try:
        return Clause(text, _about_slot(text, job, values, 0), values)
    except _Undecidable:
        return None


def _about_slot(expression: str, job: Mapping[str, str], values: Dict[str, str], depth: int) -> str:
    """The expression with the job's own values written in, and a partitionable slot taken as empty."""
    if depth > _MAX_DEPTH or '\\"' in expression or re.search(r"\[\s*\w+\s*=[^=?!]", expression):
        raise _Undecidable
    expression = _MATCHING_DEVICES.sub(r"TARGET.\1", expression)
    if len(expression) > 10 * MAX_CHARACTERS or any(map(_PASSING_FUNCTION.fullmatch, functions(expression))):
        raise _Undecidable
    result, done = "", 0
    for reference in references(expression):
        scope, name = reference.scope, reference.name.lower()
        result += expression[done : reference.start]
        done = reference.end
        is_plain_name = expression[done - 1] != "'" and not expression.startswith(".", done)
        if not is_plain_name or len(result) > MAX_CHARACTERS:
            raise _Undecidable
        if scope == "my" or (not scope and name in job):
            if depth == 0:
                values[reference.name] = job.get(name, "undefined")[:200]
            result += f"({_about_slot(job.get(name, 'undefined'), job, values, depth + 1)})"
        elif scope not in ("", "target") or _PASSING.fullmatch(name):
            raise _Undecidable
        else:
            result += f"(TotalSlot{name} ?: {name})" if f"request{name}" in job else name
    result += expression[done:]
    if len(result) > MAX_CHARACTERS:
        raise _Undecidable
    return result
