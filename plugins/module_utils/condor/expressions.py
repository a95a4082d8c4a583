"""Where a ClassAd expression names an attribute, and where it divides. What it means is for the tools to say."""

import functools
import re
from typing import Callable, List, NamedTuple, Optional, Sequence, Tuple, Union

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
# HTCondor 24 made `?:` bind tightly. Not to cut beside it is right for both.
_LOOSER_THAN_AND = ("||", "?", "?:")
_LOOSER_THAN_COMPARISON = (*_LOOSER_THAN_AND, "&&", "&", "|", "^", "!=", "=!=", "isnt")
LITERAL = re.compile(r'-?[\d.]+(?:E[-+]\d+)?|true|false|undefined|"(?:[^"\\]|\\.)*"')
_MAX_NESTING = 100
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
    spelling: str


class Comparison(NamedTuple):
    left: str
    operator: str
    right: str

    def mirrored(self) -> "Comparison":
        return Comparison(self.right, _MIRRORED[self.operator], self.left)


@functools.lru_cache(maxsize=4096)
def tokens(text: str) -> Sequence[Token]:
    found, depth = [], 0
    for match in _TOKEN.finditer(text):
        if match.lastgroup:
            depth -= match.lastgroup == "close"
            found.append(Token(match.lastgroup, match.group(), match.start(), match.end(), depth))
            depth += match.lastgroup == "open"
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
    return [_span(text, clause) for clause in _clauses(tokens(text), _MAX_NESTING)]


def _clauses(parts: Sequence[Token], nesting_left: int) -> List[Sequence[Token]]:
    parts = _unwrapped(parts)
    outermost = {index: token.text for index, token in enumerate(parts) if token.depth == parts[0].depth}
    cuts = [index for index, text in outermost.items() if text == "&&"]
    if not cuts or not nesting_left or any(text in _LOOSER_THAN_AND for text in outermost.values()):
        return [parts]
    operands = (parts[start + 1 : end] for start, end in zip([-1, *cuts], [*cuts, len(parts)]))
    return [clause for operand in operands for clause in _clauses(operand, nesting_left - 1)]


def items(text: str) -> List[str]:
    """Those of a list in braces, or of a call's arguments in their parentheses."""
    inner = tokens(text)[1:-1]
    return _cut(text, inner, [index for index, token in enumerate(inner) if token.depth == 1 and token.text == ","])


def map_conditions(text: str, replacement: Callable[[str], str], nesting_left: int = _MAX_NESTING) -> str:
    """Replace each condition that `&&`, `||`, `!`, `? :` and ifThenElse join."""

    def mapped(operand: str) -> str:
        return f"({map_conditions(operand, replacement, nesting_left - 1)})"

    parts = _unwrapped(tokens(text))
    outermost = {index: token.text.lower() for index, token in enumerate(parts) if token.depth == parts[0].depth}
    cuts = [index for index, word in outermost.items() if word in ("&&", "||", "?", ":")]
    words = list(outermost.values())
    if not nesting_left or "?:" in words:
        return replacement(_span(text, parts))
    if cuts:
        joints = [*(f" {outermost[index]} " for index in cuts), ""]
        return "".join(mapped(operand) + joint for operand, joint in zip(_cut(text, parts, cuts), joints))
    if words == ["!", "(", ")"] or (len(words) == 2 and words[0] == "!"):
        return "!" + mapped(_span(text, parts[1:]))
    if words == ["ifthenelse", "(", ")"]:
        return f"ifThenElse({', '.join(map(mapped, items(_span(text, parts[1:]))))})"
    return replacement(_span(text, parts))


def _cut(text: str, parts: Sequence[Token], cuts: List[int]) -> List[str]:
    return [_span(text, parts[start + 1 : end]) for start, end in zip([-1, *cuts], [*cuts, len(parts)])]


def comparison(clause: str) -> Optional[Comparison]:
    """The two sides of a clause that is one ordering or one equality."""
    parts = tokens(clause)
    outermost = {index: token.text.lower() for index, token in enumerate(parts) if token.depth == 0}
    found = [index for index, text in outermost.items() if text in _MIRRORED]
    if len(found) != 1 or any(text in _LOOSER_THAN_COMPARISON for text in outermost.values()):
        return None
    left, right = _unwrapped(parts[: found[0]]), _unwrapped(parts[found[0] + 1 :])
    return Comparison(_span(clause, left), outermost[found[0]], _span(clause, right))


@functools.lru_cache(maxsize=4096)
def references(text: str) -> Sequence[Reference]:
    parts, found = tokens(text), []
    for index, token in enumerate(parts):
        after = [following.text for following in parts[index + 1 : index + 3]]
        is_call, is_selected = after[:1] == ["("], index > 0 and parts[index - 1].text == "."
        if token.kind != "name" or is_call or is_selected:
            continue
        has_scope = token.text.lower() in SCOPES and len(after) == 2 and after[0] == "."
        scope, name = (token.text.lower(), parts[index + 2]) if has_scope else ("", token)
        found.append(Reference(scope, name.text.strip("'"), token.start, name.end, text[token.start : name.end]))
    return found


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


def plain_value(text: str) -> Union[bool, int, float, str, None]:
    """The number, boolean or string that a tool printed, else None."""
    if not LITERAL.fullmatch(text) or text == "undefined":
        return None
    if text.startswith('"'):
        return text[1:-1].replace('\\"', '"')
    if text in ("true", "false"):
        return text == "true"
    return int(text) if text.lstrip("-").isdigit() else float(text)


def _span(text: str, parts: Sequence[Token]) -> str:
    return text[parts[0].start : parts[-1].end] if parts else ""


def _unwrapped(parts: Sequence[Token]) -> Sequence[Token]:
    """Without the parentheses that enclose the whole."""
    first_close = {token.depth: index for index, token in reversed(list(enumerate(parts))) if token.kind == "close"}
    first, last = 0, len(parts) - 1
    while last - first > 1 and parts[first].text == "(" and first_close.get(parts[first].depth) == last:
        first, last = first + 1, last - 1
    return parts[first : last + 1]
