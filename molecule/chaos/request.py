"""From what was typed to trials."""

import re
import shlex
from collections.abc import Iterator
from itertools import groupby

from .change import Change
from .draw import draw
from .safety import objection

Trial = tuple[Change, ...]


def trials(text: str) -> Iterator[Trial]:
    """Seeds such as `7`, `1-20,31` and the pair `7+9`; a change by name, or two with ` + ` between; or `none`."""
    if not re.fullmatch(r"[\d\s,+-]+", text):
        yield _named(text)
        return
    for item in re.sub(r"\s*([+-])\s*", r"\1", text).replace(",", " ").split():
        if (ends := re.fullmatch(r"(\d+)-(\d+)", item)) and int(ends[1]) <= int(ends[2]):
            yield from ((draw(seed),) for seed in range(int(ends[1]), int(ends[2]) + 1))
        elif re.fullmatch(r"\d+(\+\d+)*", item):
            yield tuple(draw(int(seed)) for seed in item.split("+"))
        else:
            raise ValueError(f"'{item}' is not a seed, a range such as 1-20, or a pair such as 7+9")


def name_of(trial: Trial) -> str:
    return " + ".join(map(str, trial)) or "none"


def _named(text: str) -> Trial:
    if text.strip() == "none":
        return ()
    parts = [list(words) for is_plus, words in groupby(shlex.split(text), "+".__eq__) if not is_plus]
    changes = tuple(map(Change.from_words, parts or [[]]))
    for change in changes:
        if reason := objection(change):
            raise ValueError(f"will not make the change '{change}': {reason}")
    return changes
