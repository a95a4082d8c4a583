"""Finding the attributes that make a test job take a route. The router's own tool says which route a job takes."""

import itertools
import re
from typing import Dict, Iterator, List, Mapping, NamedTuple

from ..condor.expressions import references, tokens
from ..condor.job_attributes import is_identity, is_label, is_resource
from ..probes.router.queues import Job
from ..probes.router.routing import Route, Routed, Router

MAX_TRIES = 200
_MOST_ATTRIBUTES = 4
_ALSO_SETTABLE = re.compile(r"(?i)Want\w+|(?:Acct|Accounting)Group\w*|Batch(?:Queue|Runtime|Project)").fullmatch


class Choice(NamedTuple):
    attributes: Dict[str, str]
    routed: Routed


def choose(router: Router, sample: Mapping[str, str]) -> Dict[str, Choice]:
    """For each route that a job like the sample can be made to take, the fewest attributes that do it."""
    tries = [{}, *(one for route in router.table.routes for one in itertools.islice(_tries(route), MAX_TRIES))]
    jobs = [as_job(number, {**sample, **attributes}) for number, attributes in enumerate(tries, 1)]
    choices: Dict[str, Choice] = {}
    for attributes, routed in zip(tries, itertools.chain.from_iterable(router.route(jobs))):
        earlier = choices.get(routed.route)
        if routed.route and (earlier is None or len(attributes) < len(earlier.attributes)):
            choices[routed.route] = Choice(attributes, routed)
    return choices


def why_out_of_reach(route: Route) -> str:
    identities = sorted({used.name for used in references(route.requirements) if is_identity(used.name)})
    if not route.capacity:
        return "the route takes no jobs"
    if identities:
        return f"it goes by {', '.join(identities)}, which a test job does not forge"
    return "no attribute that a test job may set leads there, or an earlier route takes the job"


def as_job(number: int, ad: Mapping[str, str]) -> Job:
    """Idle, as it will be once it is spooled."""
    named = {name.lower(): f"\n{name} = {value}" for name, value in ad.items() if not name.startswith("HoldReason")}
    named.update(clusterid=f"\nClusterId = {number}", procid="\nProcId = 0", jobstatus="\nJobStatus = 1")
    return Job(f"{number}.0", "".join(named.values()))


def _tries(route: Route) -> Iterator[Dict[str, str]]:
    """First each attribute with the literal that is nearest to it, then with the others."""
    values: Dict[str, List[str]] = {}
    literals = [token for token in tokens(route.requirements) if token.kind in ("string", "number")]
    for used in (used for used in references(route.requirements) if _is_settable(used.name)):
        nearest = sorted(literals, key=lambda token: min(abs(token.start - used.end), abs(used.start - token.end)))
        values.setdefault(used.name, []).extend(value for token in nearest[:2] for value in _values_like(token.text))
    choices = {name: list(dict.fromkeys([*own, "true"]))[:5] for name, own in values.items()}
    for size in range(1, min(len(choices), _MOST_ATTRIBUTES) + 1):
        for names in itertools.combinations(choices, size):
            for chosen in itertools.product(*(choices[name] for name in names)):
                yield dict(zip(names, chosen))


def _is_settable(name: str) -> bool:
    is_harmless = is_label(name) or is_resource(name) or _ALSO_SETTABLE(name)
    return bool(is_harmless and re.fullmatch(r"\w+", name, re.ASCII))


def _values_like(literal: str) -> List[str]:
    """The literal may be a bound, a list or a pattern."""
    if literal.isdigit():
        return [literal, str(int(literal) + 1), str(max(int(literal) - 1, 0))]
    first_word = re.search(r"[\w/-][\w./-]*", literal.replace(".*", "")) if literal.startswith('"') else None
    plain = [] if "$" in literal or "\\" in literal else [literal]
    return [*plain, *([f'"{first_word.group()}"'] if first_word else [])]
