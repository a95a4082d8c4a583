"""Statements of routes and job transforms that do not do what they say. This needs the real text."""

import re
from typing import Dict, Iterator, List, NamedTuple, Optional, Set, Tuple

from ...condor import knob_names
from ...condor.config import Config, advertised_names
from ...condor.expressions import read_by_schedd, references, tokens
from ...condor.knob_kinds import kind_of
from ...condor.tools import Tools
from ...condor.transforms import ASSIGNMENTS, COMMANDS, MACRO, ROUTE, Statement, Transform, listed_transforms
from ...model.redaction import REMOVED, redact_setting
from ...model.sections.config import TransformMistake
from .meanings import is_too_long, meanings_of
from .settings import stored

_DIRECTIVE = re.compile(r"(?i)(?:if|elif|else|endif)\b|@?(?:include|use|error|warning)\b[^:]*:")
_SIMPLE_CONDITION = re.compile(r"(?i)[!\s]*(?:(?:defined|version)\b.*|true|false|yes|no|[-+\d.]+)?|.*\$\w+\(.*")
_ATTRIBUTE = re.compile(r"[A-Za-z_]\w*", re.ASCII)
_WORD = re.compile(r"[A-Za-z_][\w.-]*", re.ASCII)
_MACRO_CALL = re.compile(r"(?<!\$)\$\((\w+)(?::([^$()]*))?\)")
_ANY_MACRO_CALL = re.compile(r"(?<!\$)\$\w*\(")
_MACRO_DEPTH = 5
_BUILT_IN_MACROS = re.compile(r"(?i)Is\w+|Item\w*|Iterating|Row|RulesFile|Step|XFormId|Cluster\w*|Proc\w*|DOLLAR")
_ROUTE_SETTINGS = (
    "EditJobInPlace FailureRateThreshold GridResource JobFailureTest JobShouldBeSandboxed MaxIdleJobs MaxJobs "
    "OverrideRoutingEntry SendIDTokens SharedX509UserProxy TargetUniverse UseSharedX509UserProxy"
).split()
_UNIVERSE = re.compile(r"(?i)\d+|vanilla|grid|globus|local|scheduler|parallel|java|vm|docker|container|standard|mpi")
# Pilots bring the first few to a CE. HTCondor and the CE put the other names together.
_LIKELY_ATTRIBUTE = re.compile(
    r"(?i)xcount|queue|maxMemory|m(?:ax|in)WallTime|null|my|target|true|false|undefined|error"
    r"|(?:orig_|remote_|default_|MATCH_|Request|Route|x509|AuthToken|MachineAttr)\w+"
)
# The value of these is never text, so a bare word there is as likely a machine's or a user's own attribute.
_NEVER_TEXT = re.compile(r"(?i)Requirements|Rank|(?:Periodic|OnExit|Request|Want|Is|Has|Max|Min)\w+")
_EQUALITY = ("==", "!=", "=?=", "=!=", "is", "isnt")


class Mistake(NamedTuple):
    """`word` is the part of the statement to speak of. Without `sure`, a job could have an attribute of that name."""

    statement: Statement
    problem: str
    word: str = ""
    sure: bool = True


class Names:
    """What the whole configuration says about a name, since one transform leaves macros and attributes to the next."""

    def __init__(self, config: Config, transforms: List[Transform]) -> None:
        self.config = config
        statements = [statement for transform in transforms for statement in transform.statements]
        text = "\n".join(knob.raw for knob in config.set_by_site()).upper()
        self.expanded = set(re.findall(r"[\w.]+", " ".join(re.findall(r"(?:\$\w*\(|\bDEFINED\s)([^)\n]*)", text))))
        self.macros = {statement.name.upper() for statement in statements if statement.keyword in (MACRO, "EVALMACRO")}
        self.of_htcondor = set(knob_names.ATTRIBUTES.split())
        self._attributes = {*self.of_htcondor, *advertised_names(config), *re.findall(r"\bMY\.(\w+)", text)}
        for knob in config.set_by_site():
            if kind_of(knob.name):
                self._attributes.update(_attributes_in(knob.value))
        for statement in statements:
            self._attributes.update(_attributes_of(statement))

    def is_attribute(self, word: str) -> bool:
        return word.upper() in self._attributes or bool(_LIKELY_ATTRIBUTE.fullmatch(word))


def mistakes(tools: Tools, config: Config) -> List[TransformMistake]:
    transforms = listed_transforms(config)
    names = Names(config, transforms)
    found: List[Tuple[Transform, Mistake]] = []
    to_parse: List[Tuple[Transform, Statement, str]] = []
    for transform in transforms:
        found += [(transform, mistake) for mistake in _in_structure(transform)]
        for statement in transform.statements:
            expression = _expression(statement, transform, names)
            mistake = _in_statement(statement, transform, names) or _in_expression(statement, expression or "", names)
            if mistake:
                found.append((transform, mistake))
            elif expression is not None and not is_too_long(expression):
                to_parse.append((transform, statement, _as_parsed(statement, expression)))
    meanings = meanings_of(tools, sorted({text for _, _, text in to_parse if text}))
    for transform, statement, text in to_parse:
        if not (text and meanings[text].parses):
            found.append((transform, Mistake(statement, "syntax")))
    return [_released(transform, mistake) for transform, mistake in found]


def _released(transform: Transform, mistake: Mistake) -> TransformMistake:
    statement = mistake.statement
    text = redact_setting(transform.knob.name, statement.text)
    # A word that came out of a macro, or that was withheld, stays on the node.
    name, word = (part if part.lower() in text.lower() else REMOVED for part in (statement.name, mistake.word))
    return {
        "knob": stored(transform.knob._replace(value="", raw="")),
        "family": transform.family,
        "statement": text,
        "keyword": statement.keyword if statement.keyword in COMMANDS else "",
        "name": name,
        "conditional": statement.conditional,
        "problem": mistake.problem,
        "word": mistake.word if mistake.word in _ROUTE_SETTINGS else word,
        "sure": mistake.sure,
    }


def _in_structure(transform: Transform) -> Iterator[Mistake]:
    statements = transform.statements
    requirements = [statement for statement in statements if statement.keyword == "REQUIREMENTS"]
    headings = [statement for statement in statements if statement.keyword in ("REQUIREMENTS", "UNIVERSE")]
    under_if = [statement for statement in headings if statement.conditional]
    if under_if:
        yield Mistake(under_if[0], "heading_under_if")
    elif len({statement.value for statement in requirements}) > 1:
        yield Mistake(requirements[0], "repeated")
    for statement in statements[:-1]:
        if statement.is_the_end:
            yield Mistake(statement, "early_end")
    opened: List[Statement] = []
    for statement in statements:
        if statement.keyword == "IF":
            opened.append(statement)
        elif statement.keyword in ("ELIF", "ELSE", "ENDIF") and not opened:
            yield Mistake(statement, "no_if")
        elif statement.keyword == "ENDIF":
            opened.pop()
    yield from (Mistake(statement, "no_endif") for statement in opened)


def _in_statement(statement: Statement, transform: Transform, names: Names) -> Optional[Mistake]:
    keyword = statement.keyword
    if keyword == MACRO:
        return _idle_macro(statement, transform, names)
    if keyword in ("IF", "ELIF"):
        is_simple = _SIMPLE_CONDITION.fullmatch(re.sub(r"\$\(.*?\)+", "1", statement.value))
        return None if is_simple else Mistake(statement, "condition")
    if keyword not in COMMANDS:
        is_allowed = _DIRECTIVE.match(statement.text) or statement.text.startswith("$")
        return None if is_allowed else Mistake(statement, "no_command", statement.text.split()[0])
    if not statement.value and keyword != "TRANSFORM" and not (keyword == "DELETE" and statement.name):
        return Mistake(statement, "incomplete")
    if keyword == "UNIVERSE" and transform.family == ROUTE and not _UNIVERSE.fullmatch(statement.value):
        return Mistake(statement, "universe", statement.value)
    if keyword in ("SET", "DEFAULT", "EVALSET") and transform.family == ROUTE:
        limit = next((name for name in ("MaxJobs", "MaxIdleJobs") if name.upper() == statement.name.upper()), "")
        if limit and limit.upper() not in names.macros:
            return Mistake(statement, "route_setting", limit)
    return _in_operands(statement) if statement.name else None


def _idle_macro(statement: Statement, transform: Transform, names: Names) -> Optional[Mistake]:
    """A line with an equals sign defines a macro, whatever its name. That does nothing until something expands it."""
    name = statement.name.upper()
    letters = name.replace("_", "")
    meant = next((real for real in _ROUTE_SETTINGS if real.upper().rstrip("S") == letters.rstrip("S")), "")
    if name in names.expanded or name == "NAME" or (transform.family == ROUTE and meant.upper() == name):
        return None
    if transform.family == ROUTE and meant:
        return Mistake(statement, "route_setting", meant)
    keywords = {other.keyword for other in transform.statements}
    if name == "REQUIREMENTS" and name not in keywords:
        return Mistake(statement, "no_requirements")
    if name in COMMANDS:
        has_universe = "TARGETUNIVERSE" in names.macros or "UNIVERSE" in keywords
        is_harmless = name == "UNIVERSE" and (has_universe or transform.family != ROUTE)
        return Mistake(statement, "command_as_macro", name, sure=not is_harmless)
    if re.match(r"\+|MY\.|(?:EVAL_?)?SET_|COPY_|DELETE_", name) or letters in names.of_htcondor:
        return Mistake(statement, "attribute_as_macro", statement.name)
    return None


def _in_operands(statement: Statement) -> Optional[Mistake]:
    name, keyword = statement.name, statement.keyword
    if name.startswith("/") and keyword not in ASSIGNMENTS:
        is_closed = "/" in f"{name} {statement.value}"[1:]
        return None if is_closed else Mistake(statement, "open_pattern")
    if keyword != "EVALMACRO" and "$(" not in name and not _ATTRIBUTE.fullmatch(name.strip('"')):
        return Mistake(statement, "attribute_name", name)
    if keyword in ("COPY", "RENAME") and "$" not in statement.value and not _ATTRIBUTE.fullmatch(statement.value):
        return Mistake(statement, "attribute_name", statement.value)
    if keyword == "DELETE" and statement.value[:1] not in ("", "#"):
        return Mistake(statement, "ignored_text", statement.value)
    return None


def _expression(statement: Statement, transform: Transform, names: Names) -> Optional[str]:
    """With its macros expanded. None where the statement has none, or where it depends on the job."""
    if statement.keyword == "REQUIREMENTS":
        return statement.value
    if statement.keyword not in ASSIGNMENTS:
        return None
    text = statement.value
    for _ in range(_MACRO_DEPTH):
        found = _MACRO_CALL.finditer(text)
        calls = {call.group(): _value_of(call.group(1), call.group(2), statement, transform, names) for call in found}
        if is_too_long(text) or None in calls.values():
            return None
        text = _substituted(text, calls)
    return None if _ANY_MACRO_CALL.search(text) else text.strip()


def _substituted(text: str, values: Dict[str, Optional[str]]) -> str:
    return _MACRO_CALL.sub(lambda call: values[call.group()] or "", text)


def _value_of(name: str, default: Optional[str], user: Statement, transform: Transform, names: Names) -> Optional[str]:
    before = transform.statements[: transform.statements.index(user)]
    own = [other for other in before if other.keyword in (MACRO, "EVALMACRO") and other.name.upper() == name.upper()]
    if own:
        return own[-1].value if own[-1].keyword == MACRO and not own[-1].conditional and own[-1].value else None
    if name.upper() in names.macros or _BUILT_IN_MACROS.fullmatch(name) or user.conditional:
        return None
    keywords = {other.keyword for other in transform.statements}
    may_define_macros = "TRANSFORM" in keywords or any(keyword.startswith(("INCLUDE", "USE")) for keyword in keywords)
    return None if may_define_macros else names.config.value(name) or default or ""


def _in_expression(statement: Statement, expression: str, names: Names) -> Optional[Mistake]:
    keyword = statement.keyword
    if keyword == "REQUIREMENTS" and any(token.text == "$" for token in tokens(expression)):
        return Mistake(statement, "macro_in_heading")
    if keyword in ("REQUIREMENTS", "EVALSET", "EVALMACRO"):
        scoped = next((found for found in references(expression) if found.scope == "target"), None)
        if scoped:
            return Mistake(statement, "no_target", scoped.name)
    if keyword.startswith("EVAL") and not _WORD.fullmatch(expression):
        ignored = read_by_schedd(expression)[1]
        if ignored[:1] not in ("", "#", ";"):
            return Mistake(statement, "ignored_text", ignored)
    for word in _suspects(expression):
        if not any(map(names.is_attribute, re.split(r"[.-]", word))):
            if word.upper() in names.macros or (word.isupper() and "_" in word and names.config.value(word)):
                return Mistake(statement, "unexpanded", word, sure=keyword != "REQUIREMENTS")
            is_like_text = word.islower() or not _ATTRIBUTE.fullmatch(word)
            may_be_text = not _NEVER_TEXT.fullmatch(statement.name) and not re.match(r"has_|is_|want_", word)
            is_bare_condition = keyword == "REQUIREMENTS" and word == expression
            return Mistake(statement, "bare_word", word, is_like_text and may_be_text and not is_bare_condition)
    return None


def _suspects(expression: str) -> List[str]:
    """The words that stand where text would: as the whole value, or as the whole right side of an equality."""
    if _WORD.fullmatch(expression):
        return [expression]
    parts = tokens(expression)
    following = [*(token.text for token in parts[2:]), ")"]
    return [
        token.text
        for before, token, after in zip(parts, parts[1:], following)
        if before.text.lower() in _EQUALITY and token.kind == "name" and after in (")", "&&", "||", ",", "?")
    ]


def _as_parsed(statement: Statement, expression: str) -> str:
    """EVALSET and EVALMACRO stop after one expression, and their strings are in the new syntax."""
    if not statement.keyword.startswith("EVAL"):
        return expression
    return " ".join('""' if token.kind == "string" else token.text for token in tokens(read_by_schedd(expression)[0]))


def _attributes_of(statement: Statement) -> Set[str]:
    """The names that this statement sets, or plainly takes for attributes."""
    if statement.keyword in ("COPY", "RENAME", "DELETE"):
        return {statement.name.upper(), statement.value.upper()}
    if statement.keyword not in (*ASSIGNMENTS, "REQUIREMENTS"):
        return set()
    code = re.sub(r"\$\w*\([^()]*\)", "0", statement.value)
    suspects = {part.upper() for word in _suspects(code) for part in re.split(r"[.-]", word)}
    return (_attributes_in(code) - suspects) | ({statement.name.upper()} if statement.keyword != "EVALMACRO" else set())


def _attributes_in(expression: str) -> Set[str]:
    return {reference.name.upper() for reference in references(expression)}
