"""Some attributes of very many ads. What nearly all of them have in common is not sent for each.

A collector compares an attribute several times faster than it sends one and condor_status prints it. So a sample gives
the usual values, one query gives the other columns of every ad, and one gives the ads that differ from the usual,
whole. The sample decides only how long that takes.
"""

import collections
import operator
import re
import threading
from typing import Dict, Iterable, List, NamedTuple, Optional, Sequence, Tuple

from ..condor.expressions import LITERAL
from ..system.deadlines import Background, Deadline
from .pool_survey import Survey

SAMPLE = 300
_NEARLY_ALL = 0.98
# Linux takes 128 KiB in one argument.
_CONSTRAINT_CHARACTERS = 100_000
# A string in an ad may hold a tab or a line break.
_NEXT_VALUE, _NEXT_AD = "\x1f", "\x1e"

# Each value as a ClassAd has it, so a string is in quotes.
Row = Tuple[str, ...]
# The names of the ads that have these values.
Table = Dict[Row, List[str]]


class Column(NamedTuple):
    # A short one: condor_status parses it again for each ad.
    expression: str
    # The text of an attribute, and not its value.
    as_written: bool = False

    @property
    def comparable(self) -> "Column":
        """What a constraint can compare."""
        return Column(f"unparse({self.expression})") if self.as_written else self


class Source(NamedTuple):
    collector: str
    constraint: str
    # Else only slots. The name of each ad is then followed by its type.
    of_any_type: bool = False


class _Usual(NamedTuple):
    value: str
    # True for an ad that has another.
    differs: str


def read_columns(
    survey: Survey,
    source: Source,
    columns: Sequence[Column],
    names: Optional[List[str]] = None,
    has_more: Optional[threading.Event] = None,
) -> Table:
    """`names` are those of all the ads, if an earlier reading has them. That may spare the longest query.

    `has_more` is set once the collector has answered, and has more ads than a sample.
    """
    sampled = list(dict.fromkeys([*columns, *(column.comparable for column in columns)]))
    sample = _ask(survey, source, sampled, "-limit", str(SAMPLE))
    is_all = sum(map(len, sample.values())) < SAMPLE
    sample = _readable(sample, sampled)
    if is_all:
        return _joined((row[: len(columns)], alike) for row, alike in sample.items())
    if has_more:
        has_more.set()
    usual = _usual_values(columns, sampled, sample) if sample else {}
    if not usual:
        return _readable(_ask(survey, source, columns), columns)
    differs = " || ".join(each.differs for each in usual.values())
    asked = Background(_ask, survey, source._replace(constraint=f"{source.constraint} && ({differs})"), columns)
    varying = [column for column in columns if column not in usual]
    every = _readable(_ask(survey, source, varying), varying) if varying or names is None else {(): names}
    unusual = asked.result(Deadline(survey.deadline.left() + 1), source.collector)
    set_apart = collections.Counter(name for alike in unusual.values() for name in alike)
    unusual = _readable(unusual, columns)
    # A collector keeps one ad for each name and address, so a usual ad may have the name of one that is not.
    twice = collections.Counter(name for alike in every.values() for name in alike if name in set_apart) - set_apart
    in_short = list(map(columns.index, varying))
    taken = {(tuple(row[at] for at in in_short), name) for row in unusual for name in unusual[row] if name in twice}
    usual_row = tuple(each.value for each in usual.values())
    places = list(map([*varying, *usual].index, columns))
    others = (
        (
            tuple(map((row + usual_row).__getitem__, places)),
            [name for name in alike if name not in set_apart or (name in twice and (row, name) not in taken)],
        )
        for row, alike in every.items()
    )
    return _joined([*others, *unusual.items()])


def _usual_values(columns: Sequence[Column], sampled: List[Column], sample: Table) -> Dict[Column, _Usual]:
    rows = [row for row, alike in sample.items() for _ in alike]
    usual, room = {}, _CONSTRAINT_CHARACTERS
    for column in columns:
        pairs = map(operator.itemgetter(sampled.index(column), sampled.index(column.comparable)), rows)
        (value, compared), times = collections.Counter(pairs).most_common(1)[0]
        differs = f"({column.comparable.expression}) =!= {compared}"
        if times >= _NEARLY_ALL * len(rows) and _can_be_written(compared) and len(differs) < room:
            usual[column] = _Usual(value, differs)
            room -= len(differs)
    return usual


def _can_be_written(value: str) -> bool:
    """In a constraint, where the only escape is the one for a quotation mark. Python 3.6 may pass only ASCII."""
    return bool(LITERAL.fullmatch(value) and re.fullmatch("[ -~]+", value)) and "\\" not in value.replace('\\"', "")


def _ask(survey: Survey, source: Source, columns: Sequence[Column], *more: str) -> Table:
    # No -startd: since 23.2 that asks for the daemons' ads instead of the slots'.
    question = [*["-any"] * source.of_any_type, "-constraint", source.constraint, "-sort", "false", *more]
    question += ["-format", f"{_NEXT_AD}%v", "Name", *["-format", " %v", "MyType"] * source.of_any_type]
    for column in columns:
        # Of a value that is defined by itself, condor_status prints nothing of the format.
        question += ["-format", _NEXT_VALUE, "Name", "-format", "%r" if column.as_written else "%V", column.expression]
    alike: Dict[str, List[str]] = collections.defaultdict(list)
    for ad in survey.status(source.collector, *question).split(_NEXT_AD)[1:]:
        name, _, values = ad.partition(_NEXT_VALUE)
        alike[values].append(name)
    # Most values are the same in many ads, and are kept once.
    texts: Dict[str, str] = {}
    rows = ((values.split(_NEXT_VALUE) if columns else [], names) for values, names in alike.items())
    return {tuple(map(texts.setdefault, row, row)): names for row, names in rows}


def _readable(table: Table, columns: Sequence[Column]) -> Table:
    """Without the ads that have one of the separators in a value."""
    return {row: names for row, names in table.items() if len(row) == len(columns)}


def _joined(groups: Iterable[Tuple[Row, List[str]]]) -> Table:
    table: Table = {}
    for row, names in groups:
        if names:
            table.setdefault(row, []).extend(names)
    return table
