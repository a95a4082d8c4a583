"""What is wrong with the routes and the requirements themselves, whatever jobs there are."""

import re
from typing import Iterator, List, Tuple

from ...condor.config import Config
from ...condor.expressions import clauses, references, tokens
from ...condor.job_attributes import is_label
from ...model.redaction import redact_log
from ...model.sections.router import DroppedRoute, UnusableTransform
from .admission import Admission, Requirement
from .routing import Table

OLD_KNOBS = ("JOB_ROUTER_ENTRIES", "JOB_ROUTER_ENTRIES_FILE", "JOB_ROUTER_ENTRIES_CMD")
_TRANSFORM_LISTS = ("JOB_ROUTER_PRE_ROUTE_TRANSFORM_NAMES", "JOB_ROUTER_POST_ROUTE_TRANSFORM_NAMES")


def entry_names(text: str) -> List[str]:
    """The names of the routes in old-syntax text, including those that do not parse."""
    parts = tokens(text)
    return [
        value.text[1:-1]
        for name, equals, value in zip(parts, parts[1:], parts[2:])
        if name.text.lower() == "name" and equals.text == "=" and value.kind == "string" and name.depth <= 1
    ]


def dropped_routes(config: Config, table: Table) -> Iterator[DroppedRoute]:
    """Routes that the configuration asks for and the table lacks. The router says nothing about some of them."""
    loaded = {name.lower() for name in (*(route.name for route in table.routes), *table.unlisted)}
    entries = {name.lower(): name for name in entry_names(config.value("JOB_ROUTER_ENTRIES"))}
    listed = {name.lower(): name for name in config.items("JOB_ROUTER_ROUTE_NAMES") if name.upper() != "NAMES"}
    old_ignored = any(map(config.value, OLD_KNOBS)) and not table.reads_old_routes
    for key, name in (listed or entries).items() if table.enabled else ():
        knob = config.knob(f"JOB_ROUTER_ROUTE_{name}") if listed else None
        if key in loaded:
            continue
        if knob and knob.raw.strip():
            yield {"route": name, "knob": knob.name, "error": _load_error(table, name)}
        elif key in entries and not old_ignored:
            yield {"route": name, "knob": "JOB_ROUTER_ENTRIES", "error": _load_error(table, name)}
        elif key not in entries:
            yield {"route": name, "knob": "JOB_ROUTER_ROUTE_NAMES", "error": "", "undefined": True}


def _load_error(table: Table, name: str) -> str:
    route = re.escape(name)
    found = re.search(
        rf"route {route} is not valid: (.*)"
        rf"|CONFIGURATION ERROR: (.*)\s+Ignoring route entry in JOB_ROUTER_ROUTE_{route}$"
        rf"|route {route} converted to :(?:\n(?!.*converted to :).*?)*?CONFIGURATION ERROR: (Missing.*)",
        table.messages,
        re.IGNORECASE | re.MULTILINE,
    )
    return redact_log("".join(found.groups("")))[:300] if found else ""


def unusable_transforms(config: Config, table: Table) -> Iterator[UnusableTransform]:
    """Each of these stops all routing."""
    for list_knob in _TRANSFORM_LISTS if not table.enabled else ():
        for name in config.items(list_knob):
            knob = f"JOB_ROUTER_TRANSFORM_{name}"
            found = re.search(rf"(?i){re.escape(knob)} (?:not found|load error: (.*))", table.messages)
            if found:
                yield {"transform": name, "knob": knob, "list": list_knob, "error": redact_log(found.group(1) or "")}


def misplaced_attributes(admission: Admission, requirement: Requirement) -> Tuple[List[str], bool]:
    """`MY.` is the schedd's ad here. Some clauses ask it for what only a job has, and then refuse everyone."""
    evaluator = admission.evaluator
    names: List[str] = []
    refuses_everyone = False
    for clause in clauses(requirement.expression):
        of_schedd = filter(evaluator.is_schedds, references(clause))
        absent = [reference for reference in of_schedd if reference.name.lower() not in evaluator.schedd]
        if not absent:
            continue
        question = evaluator.question(clause, {})
        same_for_all = not question.job_attributes() and not question.not_modelled()
        refuses = same_for_all and requirement.refuses(evaluator.answers([question])[question])
        refuses_everyone = refuses_everyone or refuses
        names += [reference.spelling for reference in absent if refuses or not is_label(reference.name)]
    return list(dict.fromkeys(names)), refuses_everyone
