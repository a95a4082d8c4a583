"""What a route must set to meet the requirements that it fails. Nothing here changes or asks anything."""

import json
import math
import re
import shlex
from typing import Any, Dict, List, Mapping, NamedTuple, Optional

from ..condor.classads import quote
from ..condor.expressions import plain_value
from ..condor.job_attributes import is_identity, is_resource, is_set_after_routing
from ..system.errors import CannotTell
from .sections.router import FailedClause, FailedRequirement
from .typed import TypedDict

_NO_ROUTE_CAN = {
    "identity": "{name} is the job's identity: its owner must use another, or the destination's administrator "
    "must admit this one",
    "schedd": "the destination decides {name}, so its administrator must change the requirement",
    "transform": "a JOB_TRANSFORM of the destination overwrites {name}, so its administrator must change that "
    "transform or the requirement",
}
_NOT_OF_THE_JOB = "it uses nothing of the job, so the destination's administrator must change it"


class Rule(TypedDict):
    # The test for the jobs that fail a clause.
    when: str
    set: Dict[str, object]
    at_least: Dict[str, object]


class Proposal(NamedTuple):
    """The `rules` meet the requirements in `cures`."""

    rules: List[Rule]
    cures: List[str]
    missing: List[str]
    obstacles: List[str]


def literal(value: object) -> str:
    """A value for a transform's SET. Whatever a string holds, it stays that string."""
    if isinstance(value, (bool, int)) or (isinstance(value, float) and math.isfinite(value)):
        return json.dumps(value)
    if not isinstance(value, str):
        raise CannotTell(f"{value!r} is not a string, a number or a boolean")
    if "$$(" in value:
        raise CannotTell(f"{value!r} holds $$(, which HTCondor would expand when the job starts")
    # A transform expands $, and takes a backslash as it is unless a quotation mark follows.
    pieces = re.split(r'(\$|\\(?!"|$))', value)
    pieces[::2] = [quote(piece)[1:-1] for piece in pieces[::2]]
    pieces[1::2] = [piece.replace("$", "$(DOLLAR)") for piece in pieces[1::2]]
    return '"{}"'.format("".join(pieces))


def values_for(route: str, route_values: Mapping[str, Any]) -> Dict[str, Any]:
    """Route names are case-blind, as in HTCondor."""
    given: Any = next((values for name, values in route_values.items() if str(name).lower() == route.lower()), {})
    return dict(given) if isinstance(given, Mapping) else {}


def variable_to_set(route: str, given: Mapping[str, Any], missing: List[str]) -> str:
    values = {route: {**_usable(given, []), **dict.fromkeys(missing, "VALUE")}}
    # Without spaces, so that no report wraps it.
    return "-e " + shlex.quote(json.dumps({"medic_route_values": values}, separators=(",", ":"), default=str))


def propose(requirements: List[FailedRequirement], given: Mapping[str, Any]) -> Proposal:
    proposal = Proposal([], [], [], [])
    usable = _usable(given, proposal.obstacles)
    failing = [clause for requirement in requirements for clause in requirement["clauses"]]
    named = {attribute["name"].lower() for clause in failing for attribute in clause["attributes"]}
    # What no failing clause names is there for its effect: it feeds a transform, or goes with another value.
    companions = {name: value for name, value in usable.items() if name.lower() not in named}
    for requirement in requirements:
        rules = [_rule(requirement, clause, usable, companions, proposal) for clause in requirement["clauses"]]
        if rules and all(rules):
            proposal.rules.extend(rule for rule in rules if rule and rule not in proposal.rules)
            proposal.cures.append(requirement["name"])
    return proposal._replace(missing=list(dict.fromkeys(proposal.missing)))


def _usable(given: Mapping[str, Any], obstacles: List[str]) -> Dict[str, Any]:
    usable = {}
    for name, value in given.items():
        try:
            if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", str(name)):
                raise CannotTell("it is not the name of an attribute")
            if is_identity(name) or is_set_after_routing(name):
                raise CannotTell("a route must not set it")
            if is_resource(name) and isinstance(value, str):
                value = plain_value(value.strip())
                if not isinstance(value, (int, float)):
                    raise CannotTell("it must be a plain number, in the attribute's own unit")
            literal(value)
            usable[name] = value
        except (CannotTell, ValueError) as error:
            obstacles.append(f"medic_route_values gives {name}, but {error}")
    return usable


def _rule(
    requirement: FailedRequirement,
    clause: FailedClause,
    given: Dict[str, Any],
    companions: Dict[str, Any],
    proposal: Proposal,
) -> Optional[Rule]:
    reachable = [attribute["name"] for attribute in clause["attributes"] if not attribute["out_of_reach"]]
    values = {name: value for name, value in given.items() if name.lower() in map(str.lower, reachable)}
    derived = clause["derived"]
    feeds_a_transform = companions and any(used["out_of_reach"] == "transform" for used in clause["attributes"])
    exact = {**values, **companions}
    at_least: Dict[str, object] = {}
    if derived and derived["attribute"] in reachable and not values:
        (at_least if derived["minimum"] else exact)[derived["attribute"]] = derived["value"]
    elif not values and not feeds_a_transform:
        proposal.missing.extend(reachable)
        if not reachable:
            reasons = [_NO_ROUTE_CAN[used["out_of_reach"]].format(name=used["name"]) for used in clause["attributes"]]
            proposal.obstacles.append(
                f"No route can meet {requirement['name']}: {'; '.join(reasons) or _NOT_OF_THE_JOB}"
            )
        return None
    try:
        for value in exact.values():
            literal(value)
        return {"when": _failing(requirement, clause), "set": exact, "at_least": at_least}
    except CannotTell as error:
        proposal.obstacles.append(f"{requirement['name']} cannot be met by a transform: {error}")
        return None


def _failing(requirement: FailedRequirement, clause: FailedClause) -> str:
    """The test for the jobs that fail the clause, so that no other job is changed."""
    if clause["at_router"]:
        # A warning refuses a job only when it has no answer for it.
        test = "!isBoolean({})" if requirement["is_warning"] else "(({}) ? true : false) =!= true"
        return test.format(clause["at_router"])
    # Only the schedd can evaluate this one, so the test is for the values that were seen to fail.
    tests = []
    for attribute in (used for used in clause["attributes"] if used["out_of_reach"] in ("", "transform")):
        seen = map(plain_value, clause["values"][attribute["spelling"]])
        cases = [f"{attribute['name']} =?= {'undefined' if value is None else literal(value)}" for value in seen]
        tests.append("true" if attribute["out_of_reach"] else f"({' || '.join(cases)})")
    return " && ".join(tests)
