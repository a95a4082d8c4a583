"""Who wrote the clause that no slot meets: the user, or the site through condor_submit or a transform."""

import functools
import re
from typing import Iterator, List, Optional, Tuple

from ....condor import transforms
from ....condor.config import Config, Knob
from ....condor.expressions import LITERAL, map_conditions, references, replace_references, tokens
from ....condor.identifiers import machine_in
from ....condor.job_attributes import is_identity, is_resource
from ....model.sections.waiting import Obstacle
from ...pool_survey import Survey
from .case import Case, obstacle
from .census import amount, unquoted
from .conditions import Condition, job_conditions
from .settings import set_by_site, value_in_job
from .slot_obstacles import Fit, described
from .slot_table import UNDEFINED

SUBMIT_SETTINGS = (
    *(r"APPEND_REQ\w+", r"JOB_DEFAULT_REQUEST\w+", r"JOB_TRANSFORM_\w+", r"SUBMIT_(ATTRS|EXPRS)"),
    *("FILESYSTEM_DOMAIN", "SUBMIT_DEFAULT_SHOULD_TRANSFER_FILES", "ARCH", "OPSYS"),
)
_SET_BY_SUBMIT = ("imagesize", "diskusage", "filesystemdomain", "jobuniverse", "qdate")
_SYNONYMS = {"is": "=?=", "isnt": "=!="}


def no_suitable_slot(survey: Survey, case: Case, fit: Fit) -> Optional[Obstacle]:
    if fit.suitable:
        return None
    slots, excluding = fit.slots, fit.excluding()
    total = f"{slots.count(slots.table.everything)}"
    each_is_enough = not slots.table.when_empty(excluding[:1])
    for condition in excluding if each_is_enough else []:
        clauses = described(fit, [condition])
        needs_transfer = "hasfiletransfer" in slots.table.names_read(condition.question or "")
        if needs_transfer and "true" not in slots.table.column("hasfiletransfer"):
            return obstacle("no_file_transfer", True, slots.machines(slots.table.everything), clauses, slots=total)
        authors = list(_authors(survey, case, fit, condition))
        if authors:
            return obstacle("site_requirement", True, clauses=clauses, settings=authors, slots=total)
    return obstacle("requirements", clauses=described(fit, excluding[:1] if each_is_enough else excluding), slots=total)


def _authors(survey: Survey, case: Case, fit: Fit, condition: Condition) -> Iterator[Knob]:
    config, clause = case.access_point.settings, _plain(condition.text)
    appended = set_by_site(config, "APPEND_REQ_VANILLA", "APPEND_REQ_VM", "APPEND_REQUIREMENTS")
    is_the_sites_wish = not _passes_on_a_choice(case, fit, condition)
    yield from (knob for knob in appended if is_the_sites_wish and _has_clause(knob.value, clause))
    yield from _of_the_access_point(case, fit, clause)
    read = {name.lower(): value for name, value in condition.job_values.items()}
    # A limit of the slots' own was reached through their attributes, and not the job's.
    read.update((name, case.job[name]) for name in condition.within if condition not in fit.match.sizes)
    for name, value in read.items():
        is_advertised = name in (item.lstrip("+").lower() for item in config.items("SUBMIT_ATTRS"))
        defaults = set_by_site(config, f"JOB_DEFAULT_{name}", *[name] * is_advertised)
        yield from (knob for knob in defaults if _is_same_amount(knob.value, value))
    for knob, statement, only_for in _assignments(config):
        name = statement.name.lower()
        is_written = is_the_sites_wish and name == "requirements" and _has_clause(statement.value, clause)
        if is_written or (name in read and _has_set(survey, case, fit, condition, statement, only_for)):
            yield knob._replace(value=statement.text, raw=statement.text)


def _passes_on_a_choice(case: Case, fit: Fit, condition: Condition) -> bool:
    """As in `TARGET.OpSysAndVer == MY.WantOS`, the clause only asks the slots for what the job has named."""
    comparisons: List[str] = []

    def noted(comparison: str) -> str:
        comparisons.append(comparison)
        return comparison

    def is_a_choice(name: str) -> bool:
        is_given = bool(LITERAL.fullmatch(case.job.get(name, ""))) and case.job[name] != UNDEFINED
        return is_given and not (is_resource(name) or is_identity(name) or name in _SET_BY_SUBMIT)

    map_conditions(condition.text, noted)
    # One that calculates may have the unit wrong.
    for read in (references(each) for each in comparisons if not re.search(r" [*/+-] ", each)):
        of_the_job = {each.name.lower() for each in read if each.scope != "target"} & set(case.job)
        of_slots = {each.name.lower() for each in read if each.scope == "target" or each.name.lower() not in case.job}
        if any(map(is_a_choice, of_the_job)) and of_slots & fit.slots.table.published:
            return True
    return False


def _of_the_access_point(case: Case, fit: Fit, clause: str) -> Iterator[Knob]:
    """condor_submit asks for a machine like its own, and for its own file system unless files are transferred."""
    config = case.access_point.settings
    for name in ("ARCH", "OPSYS"):
        knob = config.knob(name)
        if knob and clause == _plain(f'{name} == "{knob.value}"'):
            yield knob
    knob = config.knob("FILESYSTEM_DOMAIN")
    domain = unquoted(case.job.get("filesystemdomain", "")).lower()
    if knob and "filesystemdomain == filesystemdomain" in clause and domain == knob.value.lower():
        table = fit.slots.table
        of_nodes = zip(table.column("filesystemdomain"), table.column("machine"))
        # Where every machine has a domain of its own, the site never promised a shared file system.
        is_meant_to_be_shared = domain != machine_in(case.access_point.schedd.ad) or any(
            theirs.lower() != machine.lower() for theirs, machine in of_nodes
        )
        defaults = set_by_site(config, "SUBMIT_DEFAULT_SHOULD_TRANSFER_FILES")
        by_default = [each for each in defaults if each.value.strip().upper() in ("NO", "FALSE")]
        yield from [knob, *by_default] if is_meant_to_be_shared or by_default else []


@functools.lru_cache(maxsize=64)
def _assignments(config: Config) -> List[Tuple[Knob, transforms.Statement, str]]:
    """Each statement of a transform that sets an attribute, with the transform's REQUIREMENTS."""
    found = []
    for transform in transforms.listed_transforms(config):
        only_for = ["true", *(each.value for each in transform.statements if each.keyword == "REQUIREMENTS")][-1]
        assigning = (each for each in transform.statements if each.keyword in ("SET", "DEFAULT", "EVALSET"))
        found += [(transform.knob, _with_settings(each, transform, config), only_for) for each in assigning]
    for _, _, knob in transforms.listed(config):
        if knob and transforms.is_old_syntax(knob.raw):
            for text, is_evaluated, name, value in re.findall(r"(?i)\b((eval_)?set_(\w+)\s*=\s*([^;\]]+))", knob.value):
                statement = transforms.Statement(text, "EVALSET" if is_evaluated else "SET", name, value, False)
                found.append((knob, statement, "true"))
    return found


def _with_settings(
    statement: transforms.Statement, transform: transforms.Transform, config: Config
) -> transforms.Statement:
    """With the macros of the transform and of the configuration written out, and $(MY.X) as the attribute."""
    own = {each.name.lower(): each.value for each in transform.statements if each.keyword == transforms.MACRO}
    value = re.sub(r"\$\((\w+)\)", lambda found: own.get(found.group(1).lower(), found.group()), statement.value)
    value = re.sub(r"(?i)\$\((MY\.\w+)\)", r"(\1)", value)
    if "$(" in value:
        expanded = transforms.statements(transform.knob.value)
        same = (each for each in expanded if (each.keyword, each.name) == (statement.keyword, statement.name))
        value = next(same, statement).value
    return statement._replace(value=value)


def _has_set(
    survey: Survey, case: Case, fit: Fit, condition: Condition, statement: transforms.Statement, only_for: str
) -> bool:
    """Whether this statement gave the attribute a value that the user's own would not have had."""
    name = statement.name.lower()
    value = case.job.get(name, "undefined")
    if _is_same_amount(statement.value, value):
        return True

    def result(given: str) -> float:
        expression = replace_references(
            statement.value, lambda each: f"({given})" if each.name.lower() == name else each.spelling
        )
        return amount(value_in_job(survey, case.job, expression))

    applies = name in _plain(only_for).split() or value_in_job(survey, case.job, only_for) == "true"
    now = amount(value_in_job(survey, case.job, value))
    again = result(str(int(now))) if applies and now else 0
    if not again or again < now:
        return False
    # What the user asked for is gone. A floor gives this value for any request; otherwise undo the factor.
    asked = 1 if result("1") >= now else int(now * now / again)
    otherwise = job_conditions(condition.text, {**case.job, name: str(asked)})
    fit.slots.table.ask(otherwise)
    return all(map(fit.slots.table.is_answered, otherwise)) and bool(fit.slots.table.when_empty(otherwise))


@functools.lru_cache(maxsize=4096)
def _plain(expression: str) -> str:
    """The same text for what the site wrote and for what the schedd prints of it."""
    words = (token.text.lower() for token in tokens(expression) if token.text not in ("(", ")"))
    return re.sub(r"\b(?:my|target) \. ", "", " ".join(_SYNONYMS.get(word, word) for word in words))


def _has_clause(expression: str, clause: str) -> bool:
    return f"&& {clause} &&" in f"&& {_plain(expression)} &&"


def _is_same_amount(written: str, value: str) -> bool:
    """condor_submit turns `64 GB` into megabytes of memory, or kilobytes of disk."""
    sized = re.fullmatch(r"(?i)\s*([\d.]+)\s*([KMGT])B?\s*", written)
    if sized:
        kilobytes = amount(sized.group(1)) * 1024 ** "KMGT".index(sized.group(2).upper())
        return amount(value) in (kilobytes, kilobytes / 1024)
    return _plain(written) == _plain(value)
