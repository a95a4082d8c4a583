"""Questions that only compare one attribute with a whole number, as `Disk >= 4096`, are answered by sorting.

Hardly two slots have the same free disk, so putting each request to each would cost their product.
"""

import re
from typing import Dict, Iterator, List, NamedTuple, Optional, Sequence, Tuple

from ....condor.expressions import comparison, functions, references

WHOLE_NUMBER = re.compile(r"-?\d{1,18}", re.ASCII)
_NAME = re.compile(r"(?i)[a-z_]\w*", re.ASCII)


class Threshold(NamedTuple):
    name: str
    operator: str
    # An expression that reads nothing.
    bound: str


def threshold_in(question: str) -> Optional[Threshold]:
    sides = comparison(question)
    if not sides or sides.operator not in ("<", "<=", ">", ">=") or len(references(question)) != 1:
        return None
    sides = sides if references(sides.left) else sides.mirrored()
    is_plain = _NAME.fullmatch(sides.left) and "time" not in functions(sides.right)
    return Threshold(sides.left.lower(), sides.operator, sides.right) if is_plain else None


def rows_meeting(values: Sequence[str], asked: Dict[str, Tuple[str, int]]) -> Iterator[Tuple[str, int]]:
    """For each question, given as its operator and bound, the rows as bits. A value that is no number meets none."""
    numbered = sorted((int(value), row) for row, value in enumerate(values) if WHOLE_NUMBER.fullmatch(value))
    bits = bytearray(len(values) // 8 + 1)
    # Each question divides the rows at some number: `> 5` and `<= 5` at 6.
    cuts = {question: bound + (operator in (">", "<=")) for question, (operator, bound) in asked.items()}
    at_least: Dict[float, int] = {}
    descending: List[float] = [*sorted(set(cuts.values()), reverse=True), float("-inf")]
    for cut in descending:
        while numbered and numbered[-1][0] >= cut:
            row = numbered.pop()[1]
            bits[row // 8] |= 1 << row % 8
        at_least[cut] = int.from_bytes(bits, "little")
    for question, cut in cuts.items():
        yield question, at_least[cut] if ">" in asked[question][0] else at_least[float("-inf")] & ~at_least[cut]
