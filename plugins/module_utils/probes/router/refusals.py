"""Why jobs are refused: the clauses that fail, the values in them, and what a route could do about each."""

import math
import re
from typing import Dict, Iterator, List, NamedTuple, Optional, Set, Tuple

from ...condor import expressions
from ...condor.classads import quote
from ...condor.expressions import LITERAL, Reference, one_line, plain_value, references, replace_references
from ...condor.job_attributes import is_identity, is_label, is_resource, is_set_after_routing
from ...model.redaction import REMOVED, redact_setting
from ...model.sections.router import ClauseAttribute, DerivedValue, FailedClause, FailedRequirement, RefusedJobs
from .admission import Admission, Requirement
from .evaluation import Question, as_boolean
from .offline import RawAd
from .prediction import Outcome

JOBS_LISTED = 100
_VALUES_KEPT = 20
_VALUE_CHARACTERS = 200
# The router adds these after its transforms, but they are the same for every job of a route.
_KNOWN_TO_ROUTER = ("routename", "routedby")


class _Failure(NamedTuple):
    """One clause of one requirement, with the first job that failed it."""

    example: Outcome
    results: Dict[str, None]
    values: Dict[str, Dict[str, None]]


class Refusals:
    """The refused jobs of one route. It keeps counts and examples, so it stays small."""

    def __init__(self, admission: Admission) -> None:
        self._admission = admission
        self._jobs: List[str] = []
        self._held = 0
        self._routed_before = 0
        self._jobs_of: Dict[Requirement, List[str]] = {}
        self._failures: Dict[Requirement, Dict[str, _Failure]] = {}
        self._seen: Set[Tuple[str, Question]] = set()

    def add(self, outcomes: List[Outcome]) -> None:
        evaluator = self._admission.evaluator
        asked: List[Tuple[Requirement, str, Outcome, Question, Dict[str, Question]]] = []
        for outcome in outcomes:
            job, ad = outcome.routed.job, outcome.arrived or {}
            self._jobs.append(job.id)
            self._held += job.held
            self._routed_before += job.was_routed
            for requirement in outcome.refused_by:
                self._jobs_of.setdefault(requirement, []).append(job.id)
                whole = (requirement.name, evaluator.question(requirement.expression, ad))
                for clause in () if whole in self._seen else expressions.clauses(requirement.expression):
                    values = {used.spelling: evaluator.question(used.spelling, ad) for used in references(clause)}
                    asked.append((requirement, clause, outcome, evaluator.question(clause, ad), values))
                self._seen.add(whole)
        answers = evaluator.answers(part for *_, question, values in asked for part in (question, *values.values()))
        for requirement, clause, outcome, question, values in asked:
            if requirement.refuses(answers[question]):
                failure = self._failures.setdefault(requirement, {}).setdefault(clause, _Failure(outcome, {}, {}))
                failure.results[_result(answers[question])] = None
                for name, value in values.items():
                    seen = failure.values.setdefault(name, {})
                    if len(seen) < _VALUES_KEPT:
                        seen[answers[value][:_VALUE_CHARACTERS]] = None

    def summary(self) -> RefusedJobs:
        return {
            "count": len(self._jobs),
            "jobs": self._jobs[:JOBS_LISTED],
            "held": self._held,
            "routed_before": self._routed_before,
            "requirements": [
                {
                    "name": requirement.name,
                    "is_warning": requirement.is_warning,
                    "count": len(self._jobs_of[requirement]),
                    "jobs": self._jobs_of[requirement][:JOBS_LISTED],
                    "clauses": [self._clause(*failed) for failed in self._failures.get(requirement, {}).items()],
                }
                for requirement in self._admission.requirements
                if requirement in self._jobs_of
            ],
        }

    def _clause(self, clause: str, failure: _Failure) -> FailedClause:
        evaluator = self._admission.evaluator
        routed, arrived = failure.example.routed.ad or {}, failure.example.arrived or {}
        own = {used.name.lower(): used for used in references(clause) if not evaluator.is_schedds(used)}
        derived = self._derived(clause, arrived)
        attributes: List[ClauseAttribute] = []
        for used in own.values():
            out_of_reach = self._out_of_reach(used.name, routed, arrived, derived)
            attributes.append({"name": used.name, "spelling": used.spelling, "out_of_reach": out_of_reach})
        changed_later = any(routed.get(name) != arrived.get(name) for name in own if name not in _KNOWN_TO_ROUTER)
        return {
            "text": one_line(clause),
            "results": list(failure.results),
            "values": {name: list(values) for name, values in failure.values.items()},
            "attributes": attributes,
            "derived": derived,
            "at_router": "" if changed_later else self._at_router(clause, routed),
        }

    def _derived(self, clause: str, ad: RawAd) -> Optional[DerivedValue]:
        """The value that the clause itself determines: the minimum of a resource, or a plain label."""
        for name, operator, bound in self._comparisons(clause, ad):
            value = plain_value(bound)
            if value is None:
                continue
            number = None if isinstance(value, (bool, str)) else value
            if number is not None and is_resource(name) and operator in (">=", ">"):
                least = math.ceil(number) if operator == ">=" else math.floor(number) + 1
                return {"attribute": name, "value": least, "minimum": True}
            if operator in ("==", "=?=", "is") and is_label(name):
                # A number may be an amount, such as a run time, so it is only ever raised.
                return {"attribute": name, "value": value, "minimum": number is not None}
        return None

    def _comparisons(self, clause: str, ad: RawAd) -> Iterator[Tuple[str, str, str]]:
        """A job's attribute beside a constant, with the attribute on the left."""
        evaluator = self._admission.evaluator
        written = expressions.comparison(clause)
        for left, operator, right in (written, written.mirrored()) if written else ():
            named = references(left)
            alone = len(named) == 1 and named[0].spelling == left
            bound = evaluator.question(right, ad)
            constant = not bound.job_attributes() and "time" not in expressions.functions(right)
            if alone and constant and not evaluator.is_schedds(named[0]):
                yield named[0].name, operator, evaluator.answers([bound])[bound]

    def _out_of_reach(self, name: str, routed: RawAd, arrived: RawAd, derived: Optional[DerivedValue]) -> str:
        """Why no route can set this attribute, if none can."""
        key = name.lower()
        if is_identity(name):
            return "identity"
        if is_set_after_routing(name) or key in self._admission.dropped:
            return "schedd"
        if routed.get(key) == arrived.get(key):
            return ""
        trial = str(derived["value"]) if derived and derived["minimum"] else '"medic"'
        after = self._admission.arrivals([{**routed, key: trial}])[0]
        return "transform" if after is not None and after.get(key) != trial else ""

    def _at_router(self, clause: str, routed: RawAd) -> str:
        """The clause as a transform can test it, or nothing where only the schedd can."""
        evaluator = self._admission.evaluator

        def local(reference: Reference) -> str:
            key = reference.name.lower()
            if evaluator.is_schedds(reference):
                value = evaluator.schedd.get(key, "undefined")
                return f"({value})" if LITERAL.fullmatch(value) else "\\"
            return routed[key] if key in _KNOWN_TO_ROUTER and key in routed else reference.name

        text = one_line(replace_references(clause, local))
        unusable = "usermap" in expressions.functions(text) or re.search(r"\\|\$[\w$]*\(|\n", text)
        return "" if unusable else text


def _result(value: str) -> str:
    if value in ("undefined", "error"):
        return value
    return "false" if as_boolean(value) is False else "not a boolean"


def without_secrets(summary: RefusedJobs) -> RefusedJobs:
    """The summary as it leaves the node. The fix works from the whole one."""
    requirements: List[FailedRequirement] = [
        {**requirement, "clauses": list(map(_clause_without_secrets, requirement["clauses"]))}
        for requirement in summary["requirements"]
    ]
    return {**summary, "requirements": requirements}


def _clause_without_secrets(clause: FailedClause) -> FailedClause:
    text, derived = redact_setting("", clause["text"]), clause["derived"]
    label = quote(derived["value"]) if derived and isinstance(derived["value"], str) else ""
    if derived and label and (text != clause["text"] or redact_setting("", label) != label):
        derived = {**derived, "value": REMOVED}
    values = {
        name: list(dict.fromkeys(redact_setting(name, value) for value in seen))
        for name, seen in clause["values"].items()
    }
    at_router = redact_setting("", clause["at_router"])
    return {**clause, "text": text, "values": values, "derived": derived, "at_router": at_router}
