"""Many questions about many slots, in a few calls of condor_status. A set of slots is a number, with one bit for each.

A question is put once for each different set of the values that it reads, and never for each pair of job and slot.
"""

import functools
import operator
import re
from typing import Callable, Dict, FrozenSet, Iterable, Iterator, List, NamedTuple, Optional, Sequence, Set, Tuple

from ....condor.expressions import functions, references
from ....condor.tools import Tools
from ....system.errors import CannotTell
from ....system.grouping import grouped
from .conditions import Attributes, Condition, Undecidable, conjuncts, is_constant, slot_template
from .thresholds import WHOLE_NUMBER, rows_meeting, threshold_in

Row = Tuple[str, ...]
UNDEFINED = "undefined"

MAX_EVALUATIONS = 20_000_000
# Up to this many, one call costs less than sorting the questions by what they read.
_FEW_EVALUATIONS = 20_000
# Linux takes 128 KiB in one argument, and 2 MiB in all.
_COLUMN_CHARACTERS, _CALL_CHARACTERS = 20_000, 500_000
# What changes while a slot exists says nothing of what it could ever run.
_PASSING = re.compile(
    r"(?:slot\d+_)?(?:state|activity|remote\w+|entered\w+)|slot\d+_(?:cpus|memory|disk|gpus)"
    r"|offline|cpu(?:is)?busy\w*|numdynamicslots|totalslots|resourceconflict|recent\w+|monitorself\w+"
    r"|\w*loadavg|\w+idle|child\w+|clock\w+|assigned\w+|\w*time(?:tolive)?"
)


class Template(NamedTuple):
    """A clause of the slots' own policy, and the rows that have it."""

    text: str
    written_out: Optional[str]
    within: Tuple[str, ...]


class SlotTable:
    """Each slot has two rows: as it is now, and as it would be with nothing running on it."""

    def __init__(
        self, tools: Tools, columns: Sequence[str], now: List[Row], when_empty: List[Row], is_whole: bool = False
    ) -> None:
        """`is_whole` says that the ads have no attributes but these columns."""
        self._tools = tools
        self._is_whole = is_whole
        self._places = {name: place for place, name in enumerate(columns)}
        self._rows = now + when_empty
        self._answers: Dict[Optional[str], int] = {}
        self._evaluations = 0
        self.names_read = functools.lru_cache(maxsize=None)(self._names_read)
        self._passes = functools.lru_cache(maxsize=None)(self._reads_what_passes)
        self.size = len(now)
        self.everything = (1 << self.size) - 1
        self._expressions: Dict[str, Set[str]] = {}
        # The attributes that some slot has.
        self.published: Set[str] = set()
        for name, place in self._places.items():
            values = set(map(operator.itemgetter(place), self._rows))
            self._expressions[name] = _expressions_among(values)
            self.published.update([name] if values - {UNDEFINED} else [])

    def now(self, conditions: Iterable[Condition]) -> int:
        return self._meeting(conditions) & self.everything

    def when_empty(self, conditions: Iterable[Condition]) -> int:
        return self._meeting(conditions) >> self.size & self.everything

    def is_answered(self, condition: Condition) -> bool:
        return condition.question in self._answers

    def _meeting(self, conditions: Iterable[Condition]) -> int:
        """A condition without an answer counts as met, so that it is never blamed."""
        rows = -1
        for condition in conditions:
            rows &= self._answers.get(condition.question, -1) | ~condition.rows
        return rows

    def where(self, name: str, test: Callable[[str], bool]) -> int:
        """The slots whose present value passes the test."""
        values, passes = self.column(name), functools.lru_cache(maxsize=None)(test)
        return _bits("".join("1" if passes(value) else "0" for value in values))

    def where_differs(self, name: str) -> int:
        """The slots that would have another value if they were empty."""
        place, pairs = self._places[name], zip(self._rows, self._rows[self.size :])
        return _bits("".join("0" if now[place] == empty[place] else "1" for now, empty in pairs))

    def has_column(self, name: str) -> bool:
        return name in self._places

    def column(self, name: str) -> List[str]:
        return list(map(operator.itemgetter(self._places[name]), self._rows[: self.size]))

    def value(self, slot: int, name: str, when_empty: bool = False) -> str:
        return self._rows[slot + self.size * when_empty][self._places[name]] if name in self._places else UNDEFINED

    def _names_read(self, question: str) -> FrozenSet[str]:
        """With those that it reads through the slots' own expressions."""
        found: Set[str] = set()
        expressions = [question]
        while expressions:
            names = {each.name.lower() for each in references(expressions.pop()) if each.scope != "target"} - found
            found |= names
            expressions += [text for name in names for text in self._expressions.get(name, ())]
        return frozenset(found)

    def passes_by_itself(self, condition: Condition) -> bool:
        """It reads the clock, the load, the keyboard or the like."""
        return self._passes(condition.question or "")

    def _reads_what_passes(self, question: str) -> bool:
        return "time" in functions(question) or any(map(_PASSING.fullmatch, self.names_read(question)))

    def templates(self, name: str) -> Dict[Template, int]:
        """The clauses of an attribute such as Requirements, each with the rows that have it."""
        names = sorted(self.names_read(name) & set(self._places))
        expressions = set().union(*(self._expressions[each] for each in names))
        values, index = self._distinct(names)
        # Plain values do not shape a policy. Whether they are there does.
        shapes = [tuple(text if text in expressions or text == UNDEFINED else "0" for text in row) for row in values]
        found: Dict[Template, int] = {}
        for shape in dict.fromkeys(shapes):
            rows = _bits(index.translate(["1" if other == shape else "0" for other in shapes]))
            for template in _templates(name, {key: text for key, text in zip(names, shape) if text != UNDEFINED}):
                found[template] = found.get(template, 0) | rows
        return found

    def ask(self, conditions: Iterable[Condition]) -> None:
        """Have them answered, as far as the budget goes: the cheapest first."""
        questions = {condition.question for condition in conditions if condition.question} - set(self._answers)
        reads = {question: self.names_read(question) for question in sorted(filter(None, questions))}
        known = [question for question, names in reads.items() if self._is_whole or names <= self._places.keys()]
        reads = {question: reads[question].intersection(self._places) for question in known}
        if not known or not self.size:
            return
        if len(known) * len(self._rows) <= _FEW_EVALUATIONS:
            batches = {frozenset().union(*map(reads.__getitem__, known)): known}
        else:
            batches = grouped(known, reads.__getitem__)
        for names, batch in sorted(batches.items(), key=lambda pair: len(pair[1])):
            values, index = self._distinct(sorted(names))
            if len(names) == 1 and len(values) * len(batch) > _FEW_EVALUATIONS:
                self._answer_by_sorting(min(names), batch)
                batch = [question for question in batch if question not in self._answers]
            if batch and self._evaluations + len(values) * len(batch) <= MAX_EVALUATIONS:
                self._evaluations += len(values) * len(batch)
                self._evaluate(batch, self._file_of(sorted(names), values), len(values), index)

    def _answer_by_sorting(self, name: str, questions: List[str]) -> None:
        values = list(map(operator.itemgetter(self._places[name]), self._rows))
        if not all(map(WHOLE_NUMBER.fullmatch, set(values) - {UNDEFINED})):
            return
        thresholds = {question: found for question, found in zip(questions, map(threshold_in, questions)) if found}
        bounds = self._values_of(sorted({each.bound for each in thresholds.values()}))
        asked = {
            question: (each.operator, int(bounds[each.bound]))
            for question, each in thresholds.items()
            if WHOLE_NUMBER.fullmatch(bounds.get(each.bound, ""))
        }
        self._answers.update(rows_meeting(values, asked))

    def _values_of(self, constants: List[str]) -> Dict[str, str]:
        """Of those that are whole numbers."""
        found = {text: text for text in constants if WHOLE_NUMBER.fullmatch(text)}
        columns = {f'isInteger({text}) ? ({text}) : "other"': text for text in constants if text not in found}
        for asked in _in_portions(list(columns), _CALL_CHARACTERS) if columns else ():
            answers = self._tools.run("condor_status", "-ads", self._file_of([], [()]), "-af", *asked).stdout.split()
            found.update(zip(map(columns.__getitem__, asked), answers) if len(answers) == len(asked) else ())
        return found

    def _distinct(self, names: Sequence[str]) -> Tuple[List[Row], str]:
        """The different values of these columns; and for each row, the number of its own as one character."""
        columns = [map(operator.itemgetter(self._places[name]), self._rows) for name in names]
        numbers: Dict[Row, int] = {}
        rows = zip(*columns) if columns else [()] * len(self._rows)
        index = "".join([chr(numbers.setdefault(row, len(numbers))) for row in rows])
        return list(numbers), index

    def _file_of(self, names: Sequence[str], values: List[Row]) -> str:
        lines = (
            f"MedicRow = {number}\n" + "".join(f"{key} = {text}\n" for key, text in zip(names, row))
            for number, row in enumerate(values)
        )
        return self._tools.scratch_file("\n".join(lines))

    def _evaluate(self, questions: List[str], path: str, ads: int, index: str) -> None:
        for asked in _in_portions(questions, _CALL_CHARACTERS):
            columns = [
                "strcat({})".format(", ".join(f'(({question}) && true) =?= true ? "1" : "0"' for question in portion))
                for portion in _in_portions(asked, _COLUMN_CHARACTERS)
            ]
            output = self._tools.run("condor_status", "-ads", path, "-af", "MedicRow", *columns)
            by_row = {line.partition(" ")[0]: "".join(line.split()[1:]) for line in output.stdout.splitlines()}
            answers = "".join(by_row.get(str(number), "") for number in range(ads))
            if output.status or len(answers) != ads * len(asked) or answers.strip("01"):
                raise CannotTell(f"condor_status could not compare the idle jobs with the slots: {output.complaint()}")
            rows_of = functools.lru_cache(maxsize=None)(lambda digits: _bits(index.translate(digits)))
            self._answers.update((text, rows_of(answers[place :: len(asked)])) for place, text in enumerate(asked))


def members(slots: int) -> Iterator[int]:
    return (found.start() for found in re.finditer("1", bin(slots)[:1:-1]))


def first(slots: int) -> int:
    return (slots & -slots).bit_length() - 1


def _bits(digits: str) -> int:
    return int(digits[::-1] or "0", 2)


def _expressions_among(values: Set[str]) -> Set[str]:
    return {text for text in values if not is_constant(text)}


def _templates(name: str, slot: Attributes) -> Iterator[Template]:
    for text, within in conjuncts(name, slot):
        try:
            yield Template(text, slot_template(text, slot), within)
        except Undecidable:
            yield Template(text, None, within)


def _in_portions(questions: List[str], characters: int) -> Iterator[List[str]]:
    portion: List[str] = []
    length = 0
    for question in questions:
        if length > characters:
            yield portion
            portion, length = [], 0
        portion.append(question)
        length += len(question) + 40
    yield portion
