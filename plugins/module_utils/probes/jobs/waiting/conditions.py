"""Turning either side of a match into questions about one slot. HTCondor answers them; this only cuts and pastes."""

import functools
import re
from typing import Callable, Dict, Iterator, List, Mapping, NamedTuple, Optional, Tuple

from ....condor.expressions import LITERAL, Reference, clauses, functions, references, replace_references

# An ad as `-long` prints it, with the names in lower case.
Attributes = Mapping[str, str]

MAX_CHARACTERS = 20000
_MAX_DEPTH = 20
# Their results depend on the daemon that calls them, or on a name that is put together as text.
_OPAQUE_FUNCTION = re.compile(r"random|eval|unparse|user(?:map|home)")
# The negotiator adds these to the ads while it matches.
_ADDED_BY_NEGOTIATOR = re.compile(r"submitt[eo]r(?:user|group|prio|negotiating|autoregroup)\w*")


class Condition(NamedTuple):
    """One clause of a conjunction."""

    text: str
    # It names only attributes of the slot. None where the tools cannot say what a daemon would make of it.
    question: Optional[str]
    # The job's own attributes that it reads, directly or not.
    job_values: Mapping[str, str] = {}
    # The attributes through which it was reached, such as ("requirements", "start").
    within: Tuple[str, ...] = ()
    # The rows of a SlotTable to which it applies, as bits.
    rows: int = -1
    # For a clause of the slots': the question before a job is written in.
    template: str = ""


class Undecidable(Exception):
    pass


def lower_names(ad: Mapping[str, str]) -> Dict[str, str]:
    return {name.lower(): value for name, value in ad.items()}


def is_constant(value: str) -> bool:
    """A literal, a list of them, or nested ads."""
    if LITERAL.fullmatch(value) or value.lstrip("{ ").startswith("["):
        return True
    return not references(value) and not functions(value)


@functools.lru_cache(maxsize=4096)
def _clauses(expression: str) -> List[str]:
    return clauses(expression) if len(expression) <= MAX_CHARACTERS else [expression]


def conjuncts(expression: str, ad: Attributes, within: Tuple[str, ...] = ()) -> Iterator[Tuple[str, Tuple[str, ...]]]:
    """The clauses, each with the way to it. One that only names another expression of the ad is taken apart too."""
    for text in _clauses(expression):
        alone = re.fullmatch(r"(?i)(?:MY\.)?(\w+)", text)
        name = alone.group(1).lower() if alone else ""
        if name in ad and name not in within and len(within) < _MAX_DEPTH and not is_constant(ad[name]):
            yield from conjuncts(ad[name], ad, (*within, name))
        else:
            yield text, within


def job_conditions(expression: str, job: Attributes) -> List[Condition]:
    """What an expression of the job's asks of a slot."""
    return [_condition(text, within, job, _as_the_job_sees_it) for text, within in conjuncts(expression, job)]


def slot_condition(text: str, template: Optional[str], within: Tuple[str, ...], job: Attributes) -> Condition:
    """What a clause of a slot's asks of the slot itself, once this job is given."""
    if template is None:
        return Condition(text, None, {}, within)
    return _condition(template, within, job, _as_the_slot_sees_it)._replace(text=text, template=template)


def slot_template(clause: str, slot: Attributes, depth: int = 0) -> str:
    """The clause with the slot's other expressions written out. `MY.` is left only before its plain values."""

    def written_out(reference: Reference) -> str:
        name = reference.name.lower()
        if reference.scope != "my" and (reference.scope or name not in slot):
            return reference.spelling
        return f"MY.{name}" if is_constant(slot.get(name, "")) else f"({slot_template(slot[name], slot, depth + 1)})"

    return _rewritten(clause, written_out, depth)


def job_value(name: str, job: Attributes) -> str:
    """An attribute of the job with its others written out."""
    return _as_the_job_sees_it(job.get(name, "undefined"), job, {}, 0)


def _condition(
    text: str, within: Tuple[str, ...], job: Attributes, ask: Callable[[str, Attributes, Dict[str, str], int], str]
) -> Condition:
    values: Dict[str, str] = {}
    try:
        return Condition(text, ask(text, job, values, 0), values, within)
    except Undecidable:
        return Condition(text, None, values, within)


def _as_the_job_sees_it(expression: str, job: Attributes, values: Dict[str, str], depth: int) -> str:
    return _with_job(expression, "my", job, values, depth)


def _as_the_slot_sees_it(expression: str, job: Attributes, values: Dict[str, str], depth: int) -> str:
    return _with_job(expression, "target", job, values, depth)


def _with_job(expression: str, job_scope: str, job: Attributes, values: Dict[str, str], depth: int) -> str:
    def written_in(reference: Reference) -> str:
        name = reference.name.lower()
        if name == "currenttime":
            return "time()"
        if _ADDED_BY_NEGOTIATOR.fullmatch(name) or reference.scope not in ("", "my", "target"):
            raise Undecidable
        if reference.scope != job_scope and (reference.scope or name not in job):
            if not reference.scope and job_scope == "target":
                # The slot lacks it too, so a job could have it.
                values[reference.name] = "undefined"
            return name
        values[reference.name] = value = job.get(name, "undefined")
        return f"({_as_the_job_sees_it(value, job, values, depth + 1)})"

    return _rewritten(expression, written_in, depth)


def _rewritten(expression: str, replacement: Callable[[Reference], str], depth: int) -> str:
    if expression.isdigit():
        return expression
    if depth > _MAX_DEPTH or len(expression) > MAX_CHARACTERS or _is_opaque(expression):
        raise Undecidable
    length = len(expression)

    def within_bounds(reference: Reference) -> str:
        nonlocal length
        text = replacement(reference)
        length += len(text)
        if length > MAX_CHARACTERS:
            raise Undecidable
        return text

    return replace_references(expression, within_bounds)


@functools.lru_cache(maxsize=4096)
def _is_opaque(expression: str) -> bool:
    # In this syntax a backslash before a quote may or may not end the string.
    has_odd_text = '\\"' in expression or any("'" in each.spelling for each in references(expression))
    has_nested_ad = bool(re.search(r"\[\s*\w+\s*=[^=?!]", expression))
    return has_odd_text or has_nested_ad or any(map(_OPAQUE_FUNCTION.fullmatch, functions(expression)))
