"""The settings that apply a proposal's rules to the jobs of one route."""

import hashlib
import json
import re
from typing import Iterator, List

from ...condor.config import Config
from ...model.route_proposals import Rule, literal
from ...probes.router.routing import Route
from ...repair.change import Repair
from ...state.dropin import TEXT, Entry, Setting


def entry(repair: Repair, route: Route, router: Config, rules: List[Rule], cures: List[str]) -> Entry:
    """Named after what it does, so that a later repair of the same route is added to this one."""
    digest = hashlib.sha256(json.dumps([route.name, rules], sort_keys=True).encode()).hexdigest()[:8]
    name = f"Medic_{re.sub('[^A-Za-z0-9]', '_', route.name)}_{digest}"
    statements = [line for rule in rules for line in _statements(rule)]
    settings = (_on_destination if route.old_syntax else _after_route)(repair, name, route, router, statements)
    why = f"Jobs on route {route.name} did not meet the submit requirements {', '.join(cures)}."
    return Entry(f"{route.name} {digest}", why, settings)


def _after_route(repair: Repair, name: str, route: Route, router: Config, statements: List[str]) -> List[Setting]:
    """A post-route transform cannot see the route's name, so the route leaves it a variable."""
    knob = repair.winning_name("JOB_ROUTER", f"JOB_ROUTER_ROUTE_{route.name}")
    defined = router.knob(f"JOB_ROUTER_ROUTE_{route.name}")
    lines = [f"$({knob})", f"{name} = true"]
    if defined and re.search(r"(?im)^\s*TRANSFORM\b", defined.raw):
        # The router reads nothing after that statement.
        lines.reverse()
    transform = [f"if defined {name}", *_indented(statements), "endif"]
    return [
        # Without the condition, a route that the site removes later would come back as one that takes every job.
        Setting(knob, "\n".join(lines), TEXT, "JOB_ROUTER", only_if=f"defined {knob}"),
        Setting(f"JOB_ROUTER_TRANSFORM_{name}", "\n".join(transform), TEXT, "JOB_ROUTER"),
        repair.appending("JOB_ROUTER", "JOB_ROUTER_POST_ROUTE_TRANSFORM_NAMES", name),
    ]


def _on_destination(repair: Repair, name: str, route: Route, router: Config, statements: List[str]) -> List[Setting]:
    """An old route gets no post-route transform, or cannot leave it a variable. The requirements still follow this."""
    # REQUIREMENTS is not expanded, so a $ in a name stands as it is.
    by, route_name = (literal(text).replace("$(DOLLAR)", "$") for text in (router.value("JOB_ROUTER_NAME"), route.name))
    transform = [f"REQUIREMENTS RoutedBy =?= {by} && RouteName =?= {route_name}", *statements]
    return [
        Setting(f"JOB_TRANSFORM_{name}", "\n".join(transform), TEXT, "SCHEDD"),
        repair.appending("SCHEDD", "JOB_TRANSFORM_NAMES", name),
    ]


def _statements(rule: Rule) -> List[str]:
    changes = [f"SET {name} {literal(value)}" for name, value in rule["set"].items()]
    changes += [line for name, least in rule["at_least"].items() for line in _raise_to(name, literal(least))]
    return [f"EVALMACRO medic_fails {rule['when']}", "if $(medic_fails:false)", *_indented(changes), "endif"]


def _raise_to(name: str, least: str) -> Iterator[str]:
    """An expression may ask for more later, or on a bigger machine, so it stays and gets a floor."""
    kept = f"{name}Before{re.sub('[^0-9]', '_', least)}"
    yield f'EVALMACRO medic_plain regexp("^([-0-9.]*|undefined)$", unparse({name}))'
    yield "if $(medic_plain:false)"
    yield f"  EVALSET {name} max({{{name} ?: {least}, {least}}})"
    yield "else"
    yield f"  COPY {name} {kept}"
    yield f"  SET {name} max({{{kept} ?: {least}, {least}}})"
    yield "endif"


def _indented(lines: List[str]) -> List[str]:
    return [f"  {line}" for line in lines]
