"""What a setting's text holds that its author did not mean: a template's leftovers, a comment, a deceptive character.

This needs the real text, so it runs on the node. Whether it matters depends on who reads the setting.
"""

import re
from typing import Dict, Iterator, List, NamedTuple, Optional, Sequence, Tuple

from .characters import described, first_deceptive
from .config import Knob, plain_name

MARKUP, PLACEHOLDER, COMMENT, CHARACTER = "markup", "placeholder", "comment", "character"

# Spares most settings every other pattern.
_MAY_BE_SPOILT = r"[^ -~\t\n]|[%{}<#@\[]|\$\w+\b(?!\()|__|AnsibleUndefined"
_STRING = r'"(?:[^"\\\n]|\\.)*"'
# These hold another program's language, such as Docker's --format or a shell's, in which most marks may be meant.
_FOREIGN = re.compile(r"(?:^|_)(?:ARGS|ARGUMENTS|ENV|ENVIRONMENT|CMD|REGEXP?|FORMAT|MAPDATA)(?:_|$)")
_RULES = re.compile(r"(?:JOB_TRANSFORM|JOB_ROUTER_(?:ROUTE|TRANSFORM|ENTRIES|DEFAULTS)|SUBMIT_TEMPLATE)(?!.*_NAMES$)")
_PROSE = re.compile(r"(?:REASON|SIGNATURE|DESCRIPTION|MESSAGE|COMMENT|COLLECTOR_NAME)(?:_|$)")

# Each row: a text without which the pattern cannot match, and the pattern.
# ERB, EPP, Jinja, Template Toolkit, and what they print for a variable that is not set.
_MARKUP = [
    ("%", r"<%[=#-]?\s.{0,200}?%>|<%[=#-]|<%(?![\w%.])|-%>|(?<![\d%])%>|(?<=\d)%>\s*$"),
    ("%", r"\{%[-+]?\s*[a-z]+\b.{0,200}?%\}|\{%[-+\s]|[-\s]%\}|\[%[-+]?\s.{0,200}?%\]"),
    ("{#", r"\{#\s.{0,200}?#\}"),
    ("{{", r"\{\{-?\s+[A-Za-z_]\w*(?:[.\[(]\S{0,80})?\s*(?:\|[^{}]{0,200})?-?\}\}|\{\{-?\s*\.Values\.[^{}]{0,200}\}\}"),
    ("<no value>", "<no value>"),
    ("Undefined", r"\bAnsibleUndefined\b"),
    ("__omit", r"__omit_place_holder__"),
]
# Jinja, Go and Mustache. `{{1}, {2}}` and `{{a}, {b}}` are ClassAd lists, which have braces or a comma between.
_BRACES = [("{{", r"""\{\{[-{#/&>]?\s*(?![\d"\[]|\w+\s*,)[^{}\s][^{}]{0,200}\}\}""")]
# A shell's, Terraform's, a build's, Ruby's, Hiera's or RPM's.
_PLACEHOLDERS = [
    ("{", r"[$#%]\{[A-Za-z_:][^{}]{0,200}\}"),
    ("@", r"(?<![\w*])@@?[A-Z][A-Z0-9_]+@@?(?![\w.]*\.[A-Z])|(?<![\w*@])@@?[a-z]\w+@@?(?![\w.])"),
    ("%(", r"%\(\w+\)[sd]"),
]
# Only in text that is no expression. The last is a list as Python or Ruby prints it.
_WEAK_PLACEHOLDERS = [
    ("$", r"(?<![$\w\\])\$[A-Za-z_]\w+\b(?!\()"),
    ("{", r"\{[A-Za-z_]\w*\}"),
    ("<", r"<[A-Za-z][A-Za-z_ -]*>"),
    ("__", r"(?<![A-Za-z\d])__[A-Z][A-Z0-9_]*__"),
    ("%", r"%[A-Z][A-Z_]{2,}%"),
    ("[", r"""(?:^|\s)\[u?['"][^\[\]]*['"]\]\s*$"""),
]


class Blemish(NamedTuple):
    """`found` is the markup itself, or the description of the character. `weak` holds only in plain text."""

    problem: str
    found: str = ""
    weak: bool = False


class Spoilt(NamedTuple):
    """`reaches` names the settings whose value has the blemish: this one, and those that are built from it."""

    name: str
    origin: str
    problem: str
    found: str
    weak: bool
    reaches: List[str]


def spoilt_settings(settings: Sequence[Knob]) -> Iterator[Spoilt]:
    users: Dict[str, List[Knob]] = {}
    for knob in settings:
        for macro in knob.macros:
            users.setdefault(macro, []).append(knob)
    for knob in settings:
        for blemish in blemishes(knob.name, knob.raw) if re.search(_MAY_BE_SPOILT, knob.raw) else ():
            inherited = [user.name for user in _built_from(knob, users) if blemish in blemishes(user.name, user.value)]
            yield Spoilt(knob.name, knob.origin, *blemish, [knob.name, *inherited])


def _built_from(knob: Knob, users: Dict[str, List[Knob]]) -> List[Knob]:
    found, waiting = {knob: None}, [knob]
    while waiting:
        for user in users.get(plain_name(waiting.pop().name), []):
            if user not in found:
                found[user] = None
                waiting.append(user)
    return list(found)[1:]


def blemishes(name: str, text: str) -> Iterator[Blemish]:
    """The surest first."""
    plain = plain_name(name)
    foreign, rules, prose = bool(_FOREIGN.search(plain)), bool(_RULES.match(plain)), bool(_PROSE.search(plain))
    if rules:
        text = re.sub(r"(?m)^[ \t]*#.*", "", text)
    markup = markup_in(text) if not foreign else _first_match(_MARKUP, text)
    if markup:
        yield Blemish(MARKUP, markup)
    character = first_deceptive(text) and first_deceptive(_without_prose(text, prose))
    if character:
        yield Blemish(CHARACTER, described(character))
    if foreign or rules or prose:
        return
    for patterns, weak in ((_PLACEHOLDERS, False), (_WEAK_PLACEHOLDERS, True)):
        placeholder = _first_match(patterns, text)
        if placeholder:
            yield Blemish(PLACEHOLDER, placeholder.strip(), weak)
    if "#" in text and "\n" not in text and re.search(r"(?:^|\s)#", re.sub(r'"[^"]*"', "", text)):
        yield Blemish(COMMENT, weak=True)


def markup_in(text: str) -> Optional[str]:
    """What a template language left behind, whole or in part."""
    return _first_match(_MARKUP + _BRACES, text) or _lone_braces(text)


def marks_of(markup: str) -> str:
    """Without the words between them, which may be part of a secret."""
    return re.sub(r"\w(?:.*\w)?", "...", markup)


def _first_match(patterns: Sequence[Tuple[str, str]], text: str) -> Optional[str]:
    matches = (re.search(pattern, text) for telltale, pattern in patterns if telltale in text)
    return next((found.group() for found in matches if found), None)


def _lone_braces(text: str) -> Optional[str]:
    surplus = text.count("{") - text.count("}")
    pair = "{{" if surplus > 0 else "}}"
    return pair if abs(surplus) >= 2 and pair in text else None


def _without_prose(text: str, named_as_prose: bool) -> str:
    """A sentence for people to read may have any dash or quotation mark."""
    if named_as_prose and '"' not in text and "\u201c" not in text:
        return ""
    return re.sub(_STRING, lambda found: "" if named_as_prose or found.group().count(" ") >= 2 else found.group(), text)
