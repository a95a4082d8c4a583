"""The language of routes and job transforms, as statements. What they do to a job is for the tools to say."""

import itertools
import re
from typing import Iterator, List, NamedTuple, Optional, Sequence, Tuple

from ..system.errors import CannotTell
from .characters import trimmed
from .config import Config, Knob

ASSIGNMENTS = ("SET", "DEFAULT", "EVALSET", "EVALMACRO")
# HTCondor takes these out of the text before it expands a macro or reads an `if`.
HEADINGS = ("NAME", "REQUIREMENTS", "UNIVERSE", "TRANSFORM")
COMMANDS = (*HEADINGS, *ASSIGNMENTS, "COPY", "RENAME", "DELETE")
MACRO = "="
ROUTE, ROUTER_TRANSFORM, JOB_TRANSFORM = "JOB_ROUTER_ROUTE_", "JOB_ROUTER_TRANSFORM_", "JOB_TRANSFORM_"

# Each row: the daemon, its list, and how the knob of a listed name begins.
_LISTS = [
    ("SCHEDD", "JOB_TRANSFORM_NAMES", JOB_TRANSFORM),
    ("JOB_ROUTER", "JOB_ROUTER_PRE_ROUTE_TRANSFORM_NAMES", ROUTER_TRANSFORM),
    ("JOB_ROUTER", "JOB_ROUTER_ROUTE_NAMES", ROUTE),
    ("JOB_ROUTER", "JOB_ROUTER_POST_ROUTE_TRANSFORM_NAMES", ROUTER_TRANSFORM),
]
_DEFINITION = re.compile(r"(\+?(?:[\w.]|\$\([\w.]+\))+)\s*(@?)=\s*(.*)")


class Statement(NamedTuple):
    """`keyword` is the first word in capitals, or MACRO. `name` is the macro or the attribute that it acts on."""

    text: str
    keyword: str
    name: str
    value: str
    conditional: bool

    @property
    def is_the_end(self) -> bool:
        """Without an argument, TRANSFORM ends nothing."""
        return self.keyword == "TRANSFORM" and bool(self.value)


class Transform(NamedTuple):
    knob: Knob
    family: str
    statements: List[Statement]


def is_old_syntax(text: str) -> bool:
    return trimmed(text).startswith(("[", "/*"))


def listed(config: Config) -> List[Tuple[str, str, Optional[Knob]]]:
    """The family, name and knob of each route and transform in this daemon's lists, in either syntax."""
    lists = [(family, config.items(list_name)) for daemon, list_name, family in _LISTS if daemon == config.daemon]
    names = [(family, name) for family, names in lists for name in names if name.upper() != "NAMES"]
    return [(family, name, config.knob(family + name)) for family, name in names]


def listed_transforms(config: Config) -> List[Transform]:
    """The routes and transforms that this daemon applies, but for those written as a ClassAd."""
    families = {knob: family for family, _, knob in listed(config) if knob and not is_old_syntax(knob.raw)}
    return [Transform(knob, family, list(statements(knob.raw))) for knob, family in families.items()]


def statements(text: str) -> Iterator[Statement]:
    lines = (line for line in map(trimmed, text.split("\n")) if line and not line.startswith("#"))
    depth = 0
    for line in lines:
        definition = _DEFINITION.match(line)
        if definition:
            name, is_block, value = definition.groups()
            if is_block:
                end = f"@{value}"
                value = "\n".join(itertools.takewhile(end.__ne__, lines))
                line = f"{line}\n{value}\n{end}"
            yield Statement(line, MACRO, name, value, depth > 0)
            continue
        keyword, value = _first_word(line)
        keyword, name = keyword.upper(), ""
        if keyword in COMMANDS and keyword not in HEADINGS:
            name, value = _first_word(value)
            value = re.sub(r"^[=,](?:\s+|$)", "", value)
        yield Statement(line, keyword, name, value, depth > 0)
        depth += {"IF": 1, "ENDIF": -1}.get(keyword, 0)


def as_one_rules_file(bodies: Sequence[str]) -> str:
    """Transforms one after the other, each only for the jobs that meet its own REQUIREMENTS."""
    lines = []
    for body in bodies:
        if is_old_syntax(body):
            raise CannotTell("this version's condor_transform_ads cannot apply a JOB_TRANSFORM in the old syntax")
        every = list(itertools.takewhile(lambda statement: not statement.is_the_end, statements(body)))
        requirements = ["true", *(statement.value for statement in every if statement.keyword == "REQUIREMENTS")][-1]
        lines += [
            f"SET MedicApplies {requirements}",
            "EVALMACRO medic_applies ifThenElse(MedicApplies, true, false) =?= true",
            "DELETE MedicApplies",
            "if $(medic_applies)",
            *(statement.text for statement in every if statement.keyword not in HEADINGS),
            "endif",
        ]
    return "\n".join([*lines, ""])


def _first_word(text: str) -> List[str]:
    return [*re.split(r"[ \t]+", text, maxsplit=1), ""][:2]
