"""Reading a host list as the reports print it, such as `ep[1-3,7], cm1 and cm2 (6 hosts)`."""

import itertools
import math
import re

from .errors import UsageError

MAX_HOSTS = 100_000

_NUMBERS = re.compile(r"\[([0-9]{1,9}(?:[-:][0-9]{1,9})?(?:,[0-9]{1,9}(?:[-:][0-9]{1,9})?)*)\]")
_BRACKETS = re.compile(r"\[[0-9](?:[0-9]|[^\w\[\]])*\]")
# As a word processor or a shell spells a range.
_RANGE_SIGN = re.compile(r"[\u2010-\u2015\u2212]|\.\.")
_COUNT = re.compile(r"\([0-9,]+ hosts\)|(?<=\s)and(?=\s)")
_CUT_SHORT = re.compile(r"\.\.\.\]|\sand [0-9,]+ more\b")
_WORD = re.compile(rf"(?:{_NUMBERS.pattern}|[^\s;,])+")


def words_of(variable: str, text: str) -> list[str]:
    """The terms of a list. A comma between brackets parts numbers, not terms."""
    if _CUT_SHORT.search(text):
        raise UsageError(f"{variable}: '{text[:80]}' is a list that was cut short. report.json has all its hosts.")
    text = _BRACKETS.sub(lambda found: _tidied(variable, found[0]), _COUNT.sub(" ", text))
    return [found[0] for found in _WORD.finditer(text)]


def _tidied(variable: str, brackets: str) -> str:
    """What is no list would be read as a glob, in which [10;12] matches ep1 and ep2."""
    tidy = _RANGE_SIGN.sub("-", "".join(brackets.split()))
    is_rest_of_group = re.fullmatch(r"\[[0-9]+:\]", tidy)
    if re.search(r"[0-9]{2}", tidy) and not (_NUMBERS.fullmatch(tidy) or is_rest_of_group):
        raise UsageError(f"{variable}: '{brackets[:80]}' is not a list of numbers such as [08-10,12].")
    return tidy


def is_folded(term: str) -> bool:
    """One that starts with ~ is a regular expression of Ansible's."""
    return not term.lstrip("!&").startswith("~") and bool(_NUMBERS.search(term))


def unfold(variable: str, term: str) -> list[str]:
    """`ep[08-10,12]` is ep08, ep09, ep10 and ep12. An inventory's `ep[08:10]` is read alike."""
    if not is_folded(term):
        return [term]
    parts = _NUMBERS.split(term)
    spans = [[_span(variable, term, span) for span in numbers.split(",")] for numbers in parts[1::2]]
    if math.prod(sum(len(numbers) for numbers, _ in bracket) for bracket in spans) > MAX_HOSTS:
        raise UsageError(f"{variable}: '{term[:80]}' stands for more than {MAX_HOSTS:,} hosts.")
    if digits := next((numbers for numbers in parts[1::2] if numbers.isdigit() and len(numbers) > 1), ""):
        raise UsageError(
            f"{variable}: '{term}' is ambiguous. For one host, leave the brackets out. "
            f"For several, write [{','.join(digits)}]."
        )
    choices = [[part] for part in parts]
    choices[1::2] = [
        [str(number).zfill(width) for numbers, width in bracket for number in numbers] for bracket in spans
    ]
    return ["".join(choice) for choice in itertools.product(*choices)]


def _span(variable: str, term: str, span: str) -> tuple[range, int]:
    """Its numbers, and how many digits they have at least."""
    ends = re.split(r"[-:]", span)
    if int(ends[0]) > int(ends[-1]):
        raise UsageError(f"{variable}: in '{term}', the range {span} runs backwards.")
    return range(int(ends[0]), int(ends[-1]) + 1), len(ends[0])
