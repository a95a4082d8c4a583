"""Where a ClassAd expression names an attribute, and where it divides. What it means is for the tools to say."""

import functools
import re
from typing import Any, Callable, Iterator, List, NamedTuple, Optional, Sequence, Tuple

_TOKEN = re.compile(
    r"""\s+|//[^\n]*|/\*.*?\*/
    |(?P<string>"(?:\\.|[^"\\])*")
    |(?P<number>(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)
    |(?P<operator>(?:isnt|is)\b|=\?=|=!=|>>>|[=!<>]=|&&|\|\||<<|>>|\?:|[-+*/%<>&|^?:.])
    |(?P<constant>(?:true|false|undefined|error)\b)
    |(?P<name>[A-Z_]\w*|'(?:\\.|[^'\\])*')
    |(?P<open>[(\[{])|(?P<close>[)\]}])|(?P<other>.)""",
    re.VERBOSE | re.DOTALL | re.IGNORECASE | re.ASCII,
)
_ENDS_OPERAND = ("string", "number", "constant", "name", "close")
_MIRRORED = {">=": "<=", ">": "<", "<=": ">=", "<": ">", "==": "==", "=?=": "=?=", "is": "is"}
_LOOSER_THAN_AND = ("||", "?", "?:")
_LOOSER_THAN_COMPARISON = (*_LOOSER_THAN_AND, "&&", "&", "|", "^", "!=", "=!=", "isnt")
LITERAL = re.compile(r'-?[\d.]+(?:E[-+]\d+)?|true|false|undefined|"(?:[^"\\]|\\.)*"')
SCOPES = ("my", "schedd", "target", "job")


class Token(NamedTuple):
    kind: str
    text: str
    start: int
    end: int
    depth: int


class Reference(NamedTuple):
    """`scope` is one of SCOPES, or empty."""

    scope: str
    name: str
    start: int
    end: int


class Comparison(NamedTuple):
    left: str
    operator: str
    right: str

    def mirrored(self) -> "Comparison":
        return Comparison(self.right, _MIRRORED[self.operator], self.left)


@functools.lru_cache(maxsize=4096)
def tokens(text: str) -> Sequence[Token]:
    found, depth = [], 0
    for each in _TOKEN.finditer(text):
        if each.lastgroup:
            depth -= each.lastgroup == "close"
            found.append(Token(each.lastgroup, each.group(), each.start(), each.end(), depth))
            depth += each.lastgroup == "open"
    return found


def read_by_schedd(text: str) -> Tuple[str, str]:
    """The schedd stops after the first whole expression. Returns that, and the rest that it ignores in silence."""
    parts, open_questions = tokens(text), 0
    for before, token in zip(parts, parts[1:]):
        if token.depth > 0 or (token.depth == 0 and token.kind == "close"):
            continue
        open_questions += (token.text == "?") - (token.text == ":")
        continues = (
            (token.kind == "operator" and open_questions >= 0)
            or token.text == "["
            or (token.text == "(" and before.kind == "name")
            or token.kind == before.kind == "string"
        )
        if before.kind in _ENDS_OPERAND and not continues:
            return text[parts[0].start : before.end], text[token.start :].strip()
    return _span(text, parts), ""


def clauses(text: str) -> List[str]:
    """The operands of `&&`, however they are grouped. Any other expression is its own only clause."""
    text = _unwrapped(text)
    outermost = [token for token in tokens(text) if token.depth == 0]
    cuts = [token for token in outermost if token.text == "&&"]
    if not cuts or any(token.text in _LOOSER_THAN_AND for token in outermost):
        return [text]
    edges = zip([0, *(cut.end for cut in cuts)], [*(cut.start for cut in cuts), len(text)])
    return [clause for start, end in edges for clause in clauses(text[start:end])]


def comparison(clause: str) -> Optional[Comparison]:
    """The two sides of a clause that is one ordering or one equality."""
    outermost = [token for token in tokens(clause) if token.depth == 0]
    found = [token for token in outermost if token.text.lower() in _MIRRORED]
    if len(found) != 1 or any(token.text.lower() in _LOOSER_THAN_COMPARISON for token in outermost):
        return None
    middle = found[0]
    return Comparison(_unwrapped(clause[: middle.start]), middle.text.lower(), _unwrapped(clause[middle.end :]))


@functools.lru_cache(maxsize=4096)
def references(text: str) -> Sequence[Reference]:
    return list(_references(tokens(text)))


def _references(parts: Sequence[Token]) -> Iterator[Reference]:
    for index, token in enumerate(parts):
        after = [each.text for each in parts[index + 1 : index + 3]]
        if token.kind != "name" or after[:1] == ["("] or (index and parts[index - 1].text == "."):
            continue
        if token.text.lower() in SCOPES and len(after) == 2 and after[0] == ".":
            yield Reference(token.text.lower(), after[1].strip("'"), token.start, parts[index + 2].end)
        else:
            yield Reference("", token.text.strip("'"), token.start, token.end)


def functions(text: str) -> List[str]:
    parts = tokens(text)
    return [name.text.lower() for name, after in zip(parts, parts[1:]) if name.kind == "name" and after.text == "("]


def replace_references(text: str, replacement: Callable[[Reference], str]) -> str:
    pieces, done = [], 0
    for reference in references(text):
        pieces += [text[done : reference.start], replacement(reference)]
        done = reference.end
    return "".join(pieces) + text[done:]


def one_line(text: str) -> str:
    """Without comments and line breaks; strings stay as they are."""
    parts = tokens(text)
    return "".join(
        (" " if index and token.start > parts[index - 1].end else "") + token.text for index, token in enumerate(parts)
    )


def new_syntax(old: str) -> str:
    """`-long` prints the old syntax, where a backslash is an escape only before a quote that does not end the line."""
    return re.sub(r'\\(?!"(?!$))', r"\\\\", old) if "\\" in old else old


def plain_value(text: str) -> Any:
    """The number, boolean or string that a tool printed, else None."""
    if not LITERAL.fullmatch(text) or text == "undefined":
        return None
    if text.startswith('"'):
        return text[1:-1].replace('\\"', '"')
    return text == "true" if text in ("true", "false") else int(text) if text.lstrip("-").isdigit() else float(text)


def _span(text: str, parts: Sequence[Token]) -> str:
    return text[parts[0].start : parts[-1].end] if parts else ""


def _unwrapped(text: str) -> str:
    parts = tokens(text)
    while len(parts) > 2 and parts[0].text == "(" and all(each.depth > parts[0].depth for each in parts[1:-1]):
        parts = parts[1:-1]
    return _span(text, parts)
