"""Conditions that are false whatever value an attribute takes, such as `LoadAvg < 0`. HTCondor evaluates the result.

A condition is rewritten to `true` or `false` where that holds over the whole range, and else to `undefined`. So an
expression of such conditions is `false` only if nothing could make it true.
"""

import re
from typing import Callable, Optional, Tuple

from .expressions import Reference, comparison, functions, references, replace_references, tokens

# The least and the greatest value, as expressions. None for an attribute that is to stay as it is.
RangeOf = Callable[[Reference], Optional[Tuple[str, str]]]
OPEN = "undefined"

_LOAD_OR_IDLE_TIME = re.compile(r"(?i)\w*(?:loadavg|keyboardidle|consoleidle)")
_A_YEAR = 365 * 86400
_ORDERINGS = ("<", "<=", ">", ">=")
_KEEP_THE_ORDER = ("+", "-", "*", "/", ".", "?:")


def has_a_range(name: str) -> bool:
    return bool(_LOAD_OR_IDLE_TIME.fullmatch(name))


def range_on_a_machine(reference: Reference) -> Optional[Tuple[str, str]]:
    """A machine without a keyboard has been idle since 1970."""
    if reference.scope == "target" or not has_a_range(reference.name):
        return None
    return "0", f"({reference.spelling} > {_A_YEAR} ? {reference.spelling} : {_A_YEAR})"


def at_the_end(text: str, range_of: RangeOf, end: int) -> str:
    """With each attribute that has a range at its least (0) or its greatest (1)."""
    return replace_references(text, lambda each: (range_of(each) or (each.spelling, each.spelling))[end])


def over_the_range(condition: str, range_of: RangeOf) -> str:
    varying = [each for each in references(condition) if range_of(each)]
    if not varying:
        return _is_true(condition)
    sides = comparison(condition)
    if sides and len(varying) == 1 and _keeps_the_order(sides.left) and _keeps_the_order(sides.right):
        if sides.operator in _ORDERINGS:
            least, greatest = (_is_true(at_the_end(condition, range_of, end)) for end in (0, 1))
            return f"({least} == {greatest} ? {least} : {OPEN})"
        if sides.operator == "==":
            both = (over_the_range(f"({sides.left}) {operator} ({sides.right})", range_of) for operator in ("<=", ">="))
            return f"({' && '.join(both)})"
    least, greatest = (at_the_end(condition, range_of, end) for end in (0, 1))
    # A function or a division may fail at the ends alone.
    return (
        OPEN
        if functions(condition) or "/" in condition
        else f"(isError({least}) && isError({greatest}) ? false : {OPEN})"
    )


def _is_true(condition: str) -> str:
    return f"((({condition}) && true) =?= true)"


def _keeps_the_order(side: str) -> bool:
    """It only rises or only falls with any one attribute. A quotient does not, as its divisor passes 0."""
    operators = [token.text for token in tokens(side) if token.kind == "operator"]
    divides_by_more_than_a_number = re.search(r"/\s*[^\d\s]", side)
    return not functions(side) and not divides_by_more_than_a_number and set(operators).issubset(_KEEP_THE_ORDER)
