"""Turning a job's Requirements into questions about a slot. HTCondor answers them; this only cuts and pastes."""

import re
from typing import Dict, List, Mapping, NamedTuple, Optional, Tuple

MAX_CHARACTERS = 4000
_MAX_DEPTH = 20
_TOKEN = re.compile(r'"[^"]*"|\d[\w.]*|(?:[A-Za-z_]\w*\.)*[A-Za-z_]\w*\(?|&&|\|\||=[?!]=|.', re.DOTALL)
_KEYWORDS = {"true", "false", "undefined", "error", "is", "isnt"}
# What changes while a slot exists says nothing of what it could ever run.
_PASSING = re.compile(
    r"(?:time|random|eval\w*|countmatches|debug|user(?:map|home))\(|currenttime|servertime|state|activity|offline"
    r"|\w*loadavg|\w+idle|remote\w+|child\w+|entered\w+|clock\w+|available\w+|assigned\w+|\w*time(?:tolive)?"
)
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
    clauses = (_clause(text, attributes) for text in _conjuncts(_TOKEN.findall(requirements), 0))
    return [clause for clause in clauses if clause]


def _conjuncts(tokens: List[str], nesting: int) -> List[str]:
    whole = "".join(tokens).strip()
    outside = _outside_brackets(tokens)
    if nesting > _MAX_DEPTH or any(token in ("||", "?") for _, token in outside):
        return [whole]
    cuts = [index for index, token in outside if token == "&&"]
    if cuts:
        parts = (tokens[start + 1 : end] for start, end in zip([-1, *cuts], [*cuts, len(tokens)]))
        return [text for part in parts for text in _conjuncts(part, nesting + 1)]
    if [token for _, token in outside] == ["(", ")"]:
        return _conjuncts(tokens[outside[0][0] + 1 : outside[1][0]], nesting + 1)
    return [whole]


def _outside_brackets(tokens: List[str]) -> List[Tuple[int, str]]:
    outside, depth = [], 0
    for index, token in enumerate(tokens):
        depth -= token in (")", "]", "}")
        if depth == 0 and token.strip():
            outside.append((index, token))
        depth += token[-1] in "([{"
    return outside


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
    result = ""
    for token in _TOKEN.findall(_MATCHING_DEVICES.sub(r"TARGET.\1", expression)):
        scope, _, name = token.lower().rpartition(".")
        if not re.match(r"[A-Za-z_]", token) or name in _KEYWORDS:
            result += token
        elif scope == "my" or (not scope and name in job):
            if depth == 0:
                values[token.rpartition(".")[2]] = job.get(name, "undefined")[:200]
            result += f"({_about_slot(job.get(name, 'undefined'), job, values, depth + 1)})"
        elif scope not in ("", "target") or _PASSING.fullmatch(name):
            raise _Undecidable
        else:
            result += f"(TotalSlot{name} ?: {name})" if f"request{name}" in job else name
        if len(result) > MAX_CHARACTERS:
            raise _Undecidable
    return result
