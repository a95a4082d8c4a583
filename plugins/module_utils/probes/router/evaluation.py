"""Evaluating an expression between a schedd's ad and a job's, as the schedd does.

No tool takes two ads at speed. So the attributes that an expression can reach go into one ad, the schedd's under
private names, and condor_status evaluates that. Jobs that agree in those attributes cost one evaluation.
"""

import functools
import re
from typing import Callable, Dict, Iterable, List, NamedTuple, Optional, Tuple

from ...condor.expressions import LITERAL, SCOPES, Reference, functions, new_syntax, references, replace_references
from ...system.errors import CannotTell
from .offline import OfflineTools, RawAd

SCHEDD_PREFIX = "schedd__"
# Their result depends on chance, on how an attribute is spelt, or on attributes that the text does not name.
_NOT_MODELLED = {"eval", "unparse", "unresolved", "random", "evalineachcontext", "countmatches"}
_ROW = re.compile(r"^(\d+) (.*)", re.MULTILINE)
_REMEMBERED = 20000


class Question(NamedTuple):
    """An expression with every attribute that it can reach; one that is not defined has an empty value."""

    expression: str
    attributes: Tuple[Tuple[str, str], ...] = ()

    def job_attributes(self) -> List[str]:
        return [name for name, _ in self.attributes if not name.startswith(SCHEDD_PREFIX)]

    def texts(self) -> List[str]:
        return [self.expression, *(value for _, value in self.attributes if "(" in value)]

    def not_modelled(self) -> str:
        called = [name for text in self.texts() for name in _opaque_calls(text)]
        whole_ads = [name.upper() for name in self.job_attributes() if name in SCOPES]
        return f"{called[0]}()" if called else f"{whole_ads[0]} as a whole" if whole_ads else ""


@functools.lru_cache(maxsize=1024)
def _opaque_calls(text: str) -> List[str]:
    return [name for name in functions(text) if name in _NOT_MODELLED]


def as_boolean(value: str) -> Optional[bool]:
    """How a schedd takes a value: None where it is neither a boolean nor a number."""
    if re.fullmatch(r"-?\d[\d.E+-]*", value):
        return float(value) != 0
    return {"true": True, "false": False}.get(value)


class Evaluator:
    def __init__(self, tools: OfflineTools, schedd: RawAd) -> None:
        self._tools = tools
        self.schedd = schedd
        self._bound: Dict[str, Tuple[str, List[str]]] = {}
        self._answers: Dict[Question, str] = {}

    def is_schedds(self, reference: Reference) -> bool:
        """For a name in a requirement: a bare one is the schedd's if the schedd has it."""
        return reference.scope in ("my", "schedd") or (not reference.scope and reference.name.lower() in self.schedd)

    def question(self, expression: str, job: RawAd) -> Question:
        text, pending = self._in_schedd(expression)
        pending = list(pending)
        reached: Dict[str, str] = {}
        while pending:
            name = pending.pop()
            if name in reached:
                continue
            of_schedd = name.startswith(SCHEDD_PREFIX)
            value = new_syntax(self.schedd.get(name[len(SCHEDD_PREFIX) :], "") if of_schedd else job.get(name, ""))
            if value and not LITERAL.fullmatch(value):
                value, more = self._in_schedd(value) if of_schedd else self._in_job(value, job)
                pending += more
            reached[name] = value
        return Question(text, tuple(reached.items()))

    def _in_schedd(self, text: str) -> Tuple[str, List[str]]:
        if text not in self._bound:
            self._bound[text] = _renamed(text, self.is_schedds)
        return self._bound[text]

    def _in_job(self, text: str, job: RawAd) -> Tuple[str, List[str]]:
        def is_schedds(reference: Reference) -> bool:
            only_schedd_has_it = reference.name.lower() not in job and reference.name.lower() in self.schedd
            return reference.scope in ("target", "schedd") or (not reference.scope and only_schedd_has_it)

        return _renamed(text, is_schedds)

    def answers(self, questions: Iterable[Question]) -> Dict[Question, str]:
        """The value of question, as ClassAd text."""
        wanted = list(dict.fromkeys(questions))
        if len(self._answers) > _REMEMBERED:
            self._answers = {}
        new = [question for question in wanted if question not in self._answers]
        for question, value in zip(new, self._evaluate(new)):
            if value is None:
                raise CannotTell(f"condor_status gave no value for {question.expression[:200]}")
            self._answers[question] = value
        return {question: self._answers[question] for question in wanted}

    def value(self, expression: str, job: RawAd) -> str:
        question = self.question(expression, job)
        return self.answers([question])[question]

    def unparsable(self, expressions: List[str]) -> List[str]:
        values = self._evaluate([Question(text) for text in expressions])
        # A bad one can take its neighbour with it, so text is tried again alone.
        doubtful = [text for text, value in zip(expressions, values) if value is None]
        return [text for text in doubtful if self._evaluate([Question(text)]) == [None]]

    def _evaluate(self, questions: List[Question]) -> List[Optional[str]]:
        """The tool skips an ad that does not parse. The first row shows that it works at all."""
        if not questions:
            return []
        ads = (_ad(row, question) for row, question in enumerate([Question("true"), *questions]))
        output = self._tools.run(
            "condor_status", "-ads:new", "-", "-af:V", "medic__row", "medic__value", stdin="".join(ads)
        )
        values = dict(_ROW.findall(output.stdout))
        if output.status or values.get("0") != "true":
            raise CannotTell(f"condor_status could not evaluate expressions: {output.complaint()}")
        return [values.get(str(row + 1)) for row in range(len(questions))]


def _renamed(text: str, is_schedds: Callable[[Reference], bool]) -> Tuple[str, List[str]]:
    """The text with each attribute under its name in the one ad, and those names."""
    names = {used: (SCHEDD_PREFIX if is_schedds(used) else "") + used.name.lower() for used in references(text)}
    return replace_references(text, lambda used: f"'{names[used]}'"), list(dict.fromkeys(names.values()))


def _ad(row: int, question: Question) -> str:
    attributes = "".join(f"'{name}' = {value}; " for name, value in question.attributes if value)
    return f"[ {attributes}medic__row = {row}; medic__value = {question.expression}\n]\n"
