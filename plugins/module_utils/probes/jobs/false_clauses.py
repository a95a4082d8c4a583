"""Finding the clause of a slot's Requirements that no job can make true. HTCondor evaluates; this cuts and pastes.

Without a job, `Owner =?= "alice"` is as false as `False`. So every condition that reads the job is replaced by
`undefined`, which leaves `false` only where the job does not matter.
"""

import re
from typing import Callable, Dict, Iterator, List, NamedTuple, Optional, Sequence, Set, Tuple

from ...condor.expressions import LITERAL, Reference, clauses, functions, items, map_conditions, new_syntax, references
from ...condor.job_attributes import is_label
from ...condor.value_ranges import OPEN, at_the_end, over_the_range, range_on_a_machine
from ...model.redaction import redact_attribute, redact_setting
from ...model.sections.capacity import FalseClause
from ..router.evaluation import Evaluator, Question, as_boolean
from ..router.offline import RawAd

MAX_CHARACTERS = 20_000
_MAX_DEPTH = 12
_MAX_SHOWN = 300
_MAX_VALUES = 6
_JOB = "target"
_OPAQUE_FUNCTIONS = {"eval", "unparse", "unresolved", "random", "evalineachcontext", "countmatches", "usermap"}
# The owner, the hour and a pilot's age.
_COMES_AND_GOES = re.compile(r"\w*loadavg|\w*(?:keyboard|console)idle|cpu(?:is)?busy\w*|clock\w+|glidein_\w+")
_CHANGES_WITH_JOBS = re.compile(
    r"(?:slot\d+_)?(?:state|activity|entered\w+|remote\w+)|cpus|memory|disk|gpus|child\w+|numdynamicslots|totalslots"
)
_PERIODIC = re.compile(r"(?i)%|\b(?:formatTime|splitTime)\s*\(")
_NOW = re.compile(r"(?i)\btime\(\)|(?:\bMY\.)?\b(?:My)?CurrentTime\b")
_LATER = "(time() + 7 * 86400)"
# Healthy, as the startd builds it from STARTD_HEALTH_EXPRS. It passes over those that are undefined.
_HEALTH_LIST = re.compile(r"(?i)min\((\{.*\})\)")


class Clause(NamedTuple):
    text: str
    through: Tuple[str, ...]
    undefined_closes: bool = True


class Verdict(NamedTuple):
    clause: FalseClause
    passes: bool


class _Test(NamedTuple):
    """A clause closes the slot if this is false, or, where nothing in it was left open, anything but true."""

    question: Question
    is_exact: bool

    def with_values(self, values: RawAd) -> "_Test":
        attributes = (
            (name, new_syntax(values[name]) if name in values else text) for name, text in self.question.attributes
        )
        return _Test(Question(self.question.expression, tuple(attributes)), self.is_exact)

    def fails(self, answers: Dict[Question, str]) -> bool:
        value = as_boolean(answers[self.question])
        return value is False or (value is None and self.is_exact)


class _Case(NamedTuple):
    clause: Clause
    unless_job_sets: List[str]
    now: _Test
    in_time: _Test

    def with_values(self, values: RawAd) -> "_Case":
        return self._replace(now=self.now.with_values(values), in_time=self.in_time.with_values(values))


def names_read(ad: RawAd) -> Set[str]:
    """The names that these attributes may take from the slot's ad."""
    texts = (text for name, text in ad.items() if len(text) <= MAX_CHARACTERS and not LITERAL.fullmatch(text))
    names = {used.name.lower() for text in texts for used in references(text) if used.scope in ("", "my")}
    return {name for name in names if re.fullmatch(r"\w+", name, re.ASCII)} - {"withinresourcelimits"}


def find_false_clauses(evaluator: Evaluator, slots: Sequence[Tuple[RawAd, bool]]) -> List[Optional[Verdict]]:
    """`slots` are ads with all that their Requirements read, each with whether its machine has jobs."""
    by_shape: Dict[Tuple[object, ...], List[_Case]] = {}
    cases = []
    # Desktops share a policy, but no two share its values. Cutting it up once for all saves most of the time.
    for ad, has_jobs in slots:
        named = names_read({"requirements": ad.get("requirements", "START")})
        values = {name: text for name, text in ad.items() if name not in named and _is_value(name, text)}
        shape = {**ad, **dict.fromkeys(values, "0")}
        key = (has_jobs, *shape.items())
        if key not in by_shape:
            by_shape[key] = list(_cases(evaluator, shape, has_jobs))
        cases.append([case.with_values(values) for case in by_shape[key]])
    answers = evaluator.answers(test.question for own in cases for case in own for test in (case.now, case.in_time))
    return [_verdict(ad, own, answers) for (ad, _), own in zip(slots, cases)]


def _is_value(name: str, text: str) -> bool:
    return name != "requirements" and bool(LITERAL.fullmatch(text))


def _verdict(ad: RawAd, cases: List[_Case], answers: Dict[Question, str]) -> Optional[Verdict]:
    """A clause that is surely false comes first, and then one that will stay so."""
    failed = [case for case in cases if case.now.fails(answers)]
    if not failed:
        return None
    case = min(failed, key=lambda case: (bool(case.unless_job_sets), not case.in_time.fails(answers)))
    read = [name for name, scope in _reached(case.clause.text, ad).items() if scope != _JOB]
    values = {name: ad.get(name.lower(), "undefined") for name in read if name.lower() != "currenttime"}
    clause: FalseClause = {
        "text": redact_setting("START", case.clause.text)[:_MAX_SHOWN],
        # HTCondor 25 spells it Start.
        "through": ["START" if name.lower() == "start" else name for name in case.clause.through],
        "values": {name: redact_attribute(name, values[name])[:_MAX_SHOWN] for name in list(values)[:_MAX_VALUES]},
    }
    if case.unless_job_sets:
        clause["unless_job_sets"] = case.unless_job_sets
    return Verdict(clause, not case.in_time.fails(answers))


def _cases(evaluator: Evaluator, ad: RawAd, has_jobs: bool) -> Iterator[_Case]:
    """A bare name that the slot lacks is looked up in the job, yet may be what a failed cron job should publish."""
    for clause in _leaves(ad.get("requirements", "START"), ad, ()):
        lacking = [name for name, scope in _reached(clause.text, ad).items() if _may_be_the_machines(name, scope, ad)]
        for assumed in ([], lacking) if lacking else ([],):
            yield _case(evaluator, ad, has_jobs, clause, assumed)


def _may_be_the_machines(name: str, scope: str, ad: RawAd) -> bool:
    return not scope and not _is_slots(name, ad) and is_label(name)


def _is_slots(name: str, ad: RawAd) -> bool:
    return name.lower() in ad or name.lower() == "currenttime"


def _case(evaluator: Evaluator, ad: RawAd, has_jobs: bool, clause: Clause, assumed: List[str]) -> _Case:
    def reads_job(condition: str) -> bool:
        return any(
            scope == _JOB or not (scope or _is_slots(name, ad) or name in assumed)
            for name, scope in _reached(condition, ad).items()
        ) or any(_OPAQUE_FUNCTIONS.intersection(functions(text)) for text in _texts(condition, ad))

    def may_change(condition: str) -> bool:
        names = [name.lower() for name in _reached(condition, ad)]
        by_jobs = has_jobs and any(map(_CHANGES_WITH_JOBS.fullmatch, names))
        texts = " ".join(_texts(condition, ad))
        by_the_hour = bool(_NOW.search(texts) and _PERIODIC.search(texts))
        return reads_job(condition) or by_jobs or by_the_hour or any(map(_COMES_AND_GOES.fullmatch, names))

    def test(is_open: Callable[[str], bool], when: Callable[[str], str]) -> _Test:
        attributes = {**ad, "medic_clause": _leaving_open(clause.text, ad, is_open, 0)}
        question = evaluator.question("medic_clause", {name: when(text) for name, text in attributes.items()})
        return _Test(question, clause.undefined_closes and not is_open(clause.text))

    now = test(reads_job, lambda text: re.sub(r"(?i)(?:\bMY\.)?\bCurrentTime\b", "time()", text))
    return _Case(clause, assumed, now, test(may_change, lambda text: _NOW.sub(_LATER, text)))


def _leaving_open(text: str, ad: RawAd, is_open: Callable[[str], bool], depth: int) -> str:
    def replaced(condition: str) -> str:
        if not is_open(condition):
            return condition
        definition = ad.get(_sole_name(condition).lower(), "")
        is_formula = definition and not LITERAL.fullmatch(definition) and depth < 3
        if is_formula:
            return f"({_leaving_open(definition, ad, is_open, depth + 1)})"
        has_more_to_it = is_open(at_the_end(condition, range_of, 0))
        return OPEN if has_more_to_it else over_the_range(condition, range_of)

    def range_of(reference: Reference) -> Optional[Tuple[str, str]]:
        return range_on_a_machine(reference) if LITERAL.fullmatch(ad.get(reference.name.lower(), "")) else None

    return map_conditions(text, replaced) if len(text) <= MAX_CHARACTERS else "undefined"


def _leaves(text: str, ad: RawAd, through: Tuple[str, ...]) -> Iterator[Clause]:
    """The operands of `&&`, also of the attributes that stand for further ones."""
    if len(text) > MAX_CHARACTERS or len(through) > _MAX_DEPTH:
        return
    health = _HEALTH_LIST.fullmatch(text) if through == ("Healthy",) else None
    if health:
        yield from (Clause(item, through, undefined_closes=False) for item in items(health.group(1)))
        return
    for clause in clauses(text):
        name = _sole_name(clause)
        definition = ad.get(name.lower(), "")
        if name.lower() == "withinresourcelimits":
            continue
        if definition and name not in through and not (through and LITERAL.fullmatch(definition)):
            yield from _leaves(definition, ad, (*through, name))
        elif through or not name:
            yield Clause(clause, through)


def _sole_name(text: str) -> str:
    found = re.fullmatch(r"(?i)(?:MY\.)?([A-Z_]\w*)", text, re.ASCII)
    return found.group(1) if found and references(text) else ""


def _reached(text: str, ad: RawAd) -> Dict[str, str]:
    """Each attribute that the text reads, itself or through others, with its scope: `my`, `target` or none."""
    scopes: Dict[str, str] = {}
    pending = [text]
    while pending:
        for used in references(pending.pop()):
            scope = _JOB if used.scope in ("target", "job") or used.name.lower() == _JOB else used.scope
            if scope != _JOB and used.name not in scopes and used.name.lower() in ad:
                pending.append(ad[used.name.lower()])
            scopes[used.name] = _JOB if _JOB in (scope, scopes.get(used.name)) else scope
    return scopes


def _texts(text: str, ad: RawAd) -> List[str]:
    return [text, *(ad.get(name.lower(), "") for name in _reached(text, ad))]
