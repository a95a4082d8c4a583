"""Cutting a value down to what is known to be harmless.

This only sorts text into what stays and what goes. Where it misreads a value, more goes.
"""

import re
from typing import Collection, List, Match, Optional

from ...condor.config import attribute_name
from .knob_names import (
    ARGUMENTS,
    KNOWN,
    SECRET,
    UNKNOWN,
    WORDS,
    holds_statements,
    htcondors_names,
    is_surely_a_password,
    trust_in,
)
from .words import MACRO, REMOVED, is_harmless, is_host, is_number, is_path, is_plain, is_switch, lists_methods

_STRING = r'"(?:[^"\\\n]|\\.)*"'
# What a template engine left behind is a finding, so its marks stay.
_MARKUP = r"\{\{-? *[A-Za-z_][\w.]* *-?\}\}"
_OTHER_MARKUP = r"(\{\{-?\s*[A-Za-z_][\w.]*\s*\||\{%-?\s*[a-z]+\b|<%=? ).{0,200}?(\}\}|%\}|%>)"
_TOKEN = (
    rf"(?P<kept>{REMOVED}|{MACRO}(?![\w.:@/-])|<[\d.:a-f\[\]]+:\d+(?:\?[\w=&.+\[\]:%-]*)?>)"
    r"|(?P<url>[A-Za-z][A-Za-z0-9+.-]{0,20}://[^\s\"]*)"
    rf"|(?P<string>{_STRING})"
    r"|(?P<default>\$\$?\w*\((?P<macro>[\w.]+):(?P<fallback>[^()]*)\))"
    r"|(?P<option>(?<![^\s\"'])--?[A-Za-z][\w-]*)"
    r"|(?P<assigned>[A-Za-z_][\w.-]*)(?P<separator>['\"]?[ \t]*=(?![=?!]?=)[ \t]*|:[ \t]+)"
    rf"|(?P<word>(?:{MACRO}|[^\s\"',;(){{}}\[\]<>=!&|?])+)"
)
_OPERATOR = (
    r"\s(?:&&|\|\||[=!<>]=|=[?!]=|\?:?|[-+*/<>]|is|isnt)\s|=[?!]="
    r"|^\(?[\w.]+\?:[\w\"]|\)\s*(?:&&|\|\|)|^\(.*[=<>].*\)$"
)
_STRING_OR_CONDITION = r'"|\s(?:&&|\|\||[=!<>]=|=[?!]=)\s'
FUNCTION = (
    r"(?i:ifThenElse|strcat|is(?:Undefined|Error|String|Integer|Real|Boolean|List)|stringList\w+|regexps?"
    r"|member|time|int|real|string|size|split\w*|substr|join|min|max|sum|floor|ceiling|round|quantize|eval|unparse"
    r"|user(?:Map|Home)|to(?:Upper|Lower)|replace\w*|mergeEnvironment|random|pow|debug|evalInEachContext)"
)
_CALL = rf"(?<![\w$]){FUNCTION}\s*\("
_STATEMENT = (
    r"(?i)(\s*(?:(?:EVAL)?(?:SET|DEFAULT)|EVALMACRO)[ \t]+([\w.$()\\]+)(?:[ \t]*=(?!=)[ \t]*|[ \t]+))(.*)"
    r"|(\s*([\w.+]+)[ \t]*=(?![=?!]?=)[ \t]*)(.*)"
)
_KEYWORD = r"(?i)\s*(?:NAME|UNIVERSE|REQUIREMENTS|COPY|RENAME|DELETE|TRANSFORM|if|elif|else|endif)(?:\s|$)"
# What a route sets an attribute of the site's to, such as "Analysis" or "el9_x86_64".
_LABEL = r'"(?=.{1,16}")[A-Za-z_]+(?:\d[A-Za-z_]+)?"|"(?=.{1,16}")(?:[^\W_]{1,4}[_.-])+[^\W_]{1,4}"'
_PUBLIC_LABEL = r'"?[A-Za-z][A-Za-z_ -]{0,23}"?'
_RESOURCE_ATTRIBUTE = r"(?:Total|Detected|Assigned|Available|Request)\w+"
_LONGEST_TRIFLE = 5
_MAX_DEPTH = 4
# `upgrade.exec_name` looks for it in arguments too.
_JOB_PROGRAM = "condor_exec.exe"


class Sieve:
    """`own_names` are the names of the site's knobs, which leave the node anyway; `advertised` go into an ad."""

    def __init__(self, own_names: Collection[str] = (), advertised: Collection[str] = ()) -> None:
        self._own_names, self._advertised = own_names, advertised
        self.withheld: List[str] = []

    def setting(self, name: str, value: str) -> str:
        if not value.strip() or is_switch(value.strip()) or lists_methods(value):
            return value
        trust = trust_in(name)
        if trust == UNKNOWN and attribute_name(name) in self._advertised and re.fullmatch(_PUBLIC_LABEL, value.strip()):
            trust = WORDS
        if is_surely_a_password(name) and not re.search(_STRING_OR_CONDITION, value):
            # `Max(2019)` and `blue is sky` would pass for expressions.
            return self._strictly(value, SECRET)
        command = re.fullmatch(r"(?s)(\s*[\w.-]+\s+)(\S.*)", value)
        if command and name.upper().endswith(("_CMD", "_COMMAND")):
            return self._value(command.group(1), trust, 0) + self._all_but_references(command.group(2), ARGUMENTS)
        is_classad = value.lstrip().startswith(("[", "/*"))
        if trust > SECRET and not is_classad and ("\n" in value or holds_statements(name)):
            lines = value.split("\n")
            if trust > UNKNOWN or any(re.match(_KEYWORD, line) or _is_command(line) for line in lines):
                return "\n".join(self._statement(line, trust) for line in lines)
        return self._value(value, trust, 0)

    def _statement(self, line: str, trust: int) -> str:
        found = re.fullmatch(_STATEMENT, line)
        if found is None and re.match(_KEYWORD, line):
            return self._scan(line, WORDS, 0)
        if found is None:
            return self._value(line, min(trust, WORDS), 0)
        head, name, value = found.groups()[:3] if found.group(1) else found.groups()[3:]
        if not (name.upper() in self._own_names or is_plain(name)):
            head = head.replace(name, self._remove(name))
        return head + self._assigned(name, value, 0, is_expression=bool(found.group(1)))

    def _assigned(self, name: str, value: str, depth: int, is_expression: bool) -> str:
        """In a route, where even an environment is put together by an expression."""
        trust = min(trust_in(re.sub(r"(?i)^(?:eval_)?set_", "", name)), WORDS)
        refers = is_expression and re.fullmatch(r"(?i:MY\.|TARGET\.)\w+" + r"|[A-Za-z_]\w*" * (trust > SECRET), value)
        if refers or (trust == ARGUMENTS and _is_expression(value)):
            return self._scan(value, WORDS if refers else SECRET, depth)
        is_label = trust == UNKNOWN and is_expression and re.fullmatch(_LABEL, value.strip())
        return self._value(value, WORDS if is_label else trust, depth)

    def _value(self, value: str, trust: int, depth: int) -> str:
        text = value.strip()
        if not text or is_switch(text) or text in ('""', REMOVED):
            return value
        if depth > _MAX_DEPTH:
            return self._all_but_references(value, trust)
        if re.fullmatch(_STRING, text):
            return value.replace(text, f'"{self._text(text[1:-1], trust, depth + 1)}"')
        if trust == ARGUMENTS:
            return self._all_but_references(value, trust)
        if _is_expression(text):
            return self._scan(value, SECRET if trust == SECRET else max(trust, WORDS), depth)
        return self._scan(value, trust, depth, in_expression=False) if trust >= WORDS else self._strictly(value, trust)

    def _text(self, text: str, trust: int, depth: int) -> str:
        """What stands between quotes."""
        if not text.strip() or is_switch(text):
            return text
        if trust > SECRET and re.fullmatch(r"\$\$\((?:[\w.]+:[^()]*|\[.*\])\)", text):
            return self._scan(text, WORDS, depth)
        if trust < WORDS:
            return self._strictly(text, trust)
        if trust == WORDS and not re.search(r"\s|://|=", text):
            return self._word(text, trust, in_expression=False)
        return self._scan(text, trust, depth, in_expression=False)

    def _strictly(self, value: str, trust: int) -> str:
        """All or nothing, since the harmless words of a passphrase are a part of it."""
        text = value.strip()
        if trust == UNKNOWN and re.fullmatch(r"[A-Za-z][A-Za-z0-9+.-]*://\S*", text):
            return value.replace(text, self._url(text))
        if trust == UNKNOWN:
            is_trifle = len(text) <= _LONGEST_TRIFLE and is_plain(text)
            items = re.split(r"[\s,]+", re.sub(_MARKUP, "1", text))
            harmless = is_trifle or all(self._is_harmless(item) for item in items if item)
        else:
            harmless = re.fullmatch(MACRO, text) is not None
            harmless = harmless or (trust == SECRET and (re.fullmatch(r"\d", text) is not None or _is_file(text)))
        return value if harmless else self._all_but_references(value, trust)

    def _is_harmless(self, word: str) -> bool:
        if word.upper() in self._own_names or is_harmless(word):
            return True
        if "$" not in word:
            return re.fullmatch(_RESOURCE_ATTRIBUTE, word) is not None and is_plain(word)
        # A macro may stand for a number, the start of a path, or a domain.
        stand_ins = ("1", "/usr", "host.example")
        forms = (re.sub(MACRO, stand_in, word) for stand_in in stand_ins)
        return any(map(is_harmless, forms)) or not re.search(r"\w", re.sub(MACRO, "", word))

    def _all_but_references(self, text: str, trust: int) -> str:
        """Checks need to know which macros and daemons a value names, and whether a template was filled in."""
        self.withheld.append(text)
        names = r"|(?<![^\s,\"'])[A-Za-z_]\w*(?![^\s,\"'])" if self._own_names and trust != SECRET else ""
        kept = [""]
        end = 0
        for found in re.finditer(rf"{MACRO}|{_MARKUP}|{_OTHER_MARKUP}|{re.escape(_JOB_PROGRAM)}{names}", text):
            piece = f"{found.group(1)} {REMOVED} {found.group(2)}" if found.group(1) else found.group()
            if piece[0] in "${<" or piece == _JOB_PROGRAM or piece.upper() in self._own_names:
                kept += [REMOVED] * bool(text[end : found.start()].strip()) + [piece]
                end = found.end()
        return " ".join(kept + [REMOVED] * bool(text[end:].strip())).strip()

    def _scan(self, text: str, trust: int, depth: int, in_expression: bool = True) -> str:
        pieces, end, last_word = [], 0, ""
        tokens = re.compile(_TOKEN)
        found = tokens.search(text)
        while found:
            pieces.append(text[end : found.start()])
            end, piece = found.end(), found.group()
            if _starts_arguments(found, last_word, in_expression):
                end = _end_of_line(text, end)
                pipe = "|" if text[:end].rstrip().endswith("|") else ""
                piece = self._all_but_references(text[found.start() : end].rstrip("| "), ARGUMENTS) + pipe
            elif found.group("assigned") and not (in_expression and ":" in piece):
                end = _end_of_assigned(text, found, in_expression)
                name, value = found.group("assigned"), text[found.end() : end]
                piece = self._word(name, trust, True) + found.group("separator")
                piece += self._inner(found, value, trust, depth + 1, in_expression)
            elif found.group("string"):
                is_compared_with_secret = len(piece) > _LONGEST_TRIFLE + 2 and trust_in(last_word) <= SECRET
                literal_trust = SECRET if is_compared_with_secret else min(trust, WORDS)
                piece = self._value(piece, literal_trust, depth)
            elif found.group("url"):
                piece = self._url(piece)
            elif found.group("default"):
                fallback = self._assigned(found.group("macro"), found.group("fallback"), depth + 1, "$$" in piece)
                piece = f"{text[found.start() : found.start('fallback')]}{fallback})"
            elif not found.group("kept"):
                piece = self._word(piece, trust, in_expression)
            pieces.append(piece)
            if found.group("string"):
                is_json_key = text.startswith(":", end)
                last_word = found.group().strip('"') if is_json_key else ""
            elif piece != ":":
                last_word = found.group()
            found = tokens.search(text, end)
        return "".join(pieces) + text[end:]

    def _inner(self, found: Match[str], value: str, trust: int, depth: int, in_expression: bool) -> str:
        """The value of `name = value` or `name: value` within another value."""
        name = found.group("assigned")
        if depth > _MAX_DEPTH or trust == SECRET:
            return self._all_but_references(value, SECRET)
        if in_expression:
            return self._assigned(name, value, depth, True)
        is_sentence = ":" in found.group("separator") and " " in value and not re.search(r"(?i)-|authoriz|cookie", name)
        if is_sentence:
            return self._value(value, WORDS, depth)
        # A slot type has `cpus=4`, an address `sock=collector`, a sentence `reason: words`; a command `VARIABLE=value`.
        is_usual = (trust == KNOWN and not name.isupper()) or ":" in found.group("separator") or name == "sock"
        if is_usual and trust_in(name) > SECRET:
            return self._value(value, WORDS, depth)
        return self._assigned(name, value, depth, False)

    def _word(self, word: str, trust: int, in_expression: bool) -> str:
        bare = re.sub(MACRO, "1", word).replace(REMOVED, "")
        login, at, place = word.rpartition("@")
        if ":" in login:
            return f"{self._remove(login)}{at}{self._word(place, trust, in_expression)}"
        if trust == KNOWN or bare.upper() in self._own_names or self._is_harmless(word):
            return word
        return word if is_plain(bare) and (in_expression or not _is_login(bare)) else self._remove(word)

    def _url(self, url: str) -> str:
        body = url.rstrip(",;)'")
        return without_private_parts(body, self.withheld) + url[len(body) :]

    def _remove(self, text: str) -> str:
        self.withheld.append(text)
        escapes_a_quote = text.endswith("\\")
        return " ".join([REMOVED, *re.findall(MACRO, text)]) + "\\" * escapes_a_quote


def without_private_parts(url: str, withheld: Optional[List[str]] = None) -> str:
    """The scheme and the host. A webhook's key is in its path."""
    scheme, _, rest = url.partition("://")
    if scheme == "file" and is_path(rest):
        return url
    authority = re.split(r"[/?#]", rest)[0]
    if "@" in rest[len(authority) :] and not is_host(authority.rpartition("@")[2]):
        # The slash is in a password.
        authority = rest[: rest.rindex("@")] + re.split(r"[/?#]", rest[rest.rindex("@") :])[0]
    login, _, host = authority.rpartition("@")
    tail = rest[len(authority) :]
    bare = re.sub(MACRO, "1", host)
    is_a_host = is_host(bare) or (re.fullmatch(r"[\w.-]*(?::\d+)?", bare) is not None and is_plain(bare))
    if withheld is not None:
        withheld += [login, tail, "" if is_a_host else host]
    shown_tail = tail if tail in ("", "/") else " ".join([f"/{REMOVED}", *re.findall(MACRO, tail)])
    return f"{scheme}://{f'{REMOVED}@' if login else ''}{host if is_a_host else REMOVED}{shown_tail}"


def _is_login(word: str) -> bool:
    """`user:password`, but not `SUM:GPUs`, `host:9618`, `host:/folder` or `site/image:tag`."""
    user, _, password = word.partition(":")
    is_a_place = "/" in user or password.startswith("/") or is_number(password)
    return bool(user and password) and not (user.isupper() or is_a_place)


def _is_file(text: str) -> bool:
    return is_path(re.sub(MACRO, "/usr", text)) and text.count("/") + text.startswith("$") > 1


def _is_command(line: str) -> bool:
    found = re.fullmatch(_STATEMENT, line)
    return bool(found and found.group(1))


def _is_expression(text: str) -> bool:
    """It has an operator or a function of ClassAds, and no two words side by side as a command or a sentence has."""
    code = re.sub(rf"{_STRING}|/\*.*?\*/|#.*", " ", text, flags=re.DOTALL if "\n" not in text else 0)
    if re.match(r"\s*\[\s*\w+\s*=[^\]]*[\];]|\s*\{[\s,\d.]*\}\s*$", code):
        return True
    has_neighbours = re.search(r"\w\s+(?:\w|/\w|--?[a-z]\b|--\w)", re.sub(r"(?i)\s(?:is|isnt)\s", " == ", code))
    spaced = re.sub(_STRING, "0", text)
    start = re.match(r"[(!\s]*(?:(?i:MY|TARGET)\.|(\w+)\s*(?:[=!<>]=|[<>*]))", spaced)
    is_compact = start and (not start.group(1) or start.group(1).upper() in htcondors_names())
    return not has_neighbours and bool(is_compact or re.search(_OPERATOR, spaced) or re.search(_CALL, code))


def _starts_arguments(found: Match[str], last_word: str, in_expression: bool) -> bool:
    """An option, or a word after the path of a program. `-Memory` and `-D_SECURITY` are neither."""
    word = found.group()
    if in_expression:
        return False
    if found.group("option"):
        return not (re.fullmatch(r"-[A-Z]\w{2,}", word) and is_plain(word))
    before = found.string[: found.start()]
    follows_program = re.match(rf"(?:{MACRO})?/[^=]*$", last_word) and before.strip() == last_word
    return bool(follows_program) and before[-1] in " \t" and not re.match(r"[/#]|\$\(", word)


def _end_of_line(text: str, start: int) -> int:
    end = text.find("\n", start)
    return len(text) if end < 0 else end


def _end_of_assigned(text: str, found: Match[str], in_expression: bool) -> int:
    start = found.end()
    if not in_expression:
        is_whole_line = ":" in found.group("separator") or trust_in(found.group("assigned")) <= SECRET
        word = re.compile(rf"{_STRING}|'[^'\n]*'|[^\s,]*").match(text, start)
        return _end_of_line(text, start) if is_whole_line or word is None else word.end()
    depth = 0
    for mark in re.compile(rf"{_STRING}|[;\[\]]").finditer(text, start):
        depth += {"[": 1, "]": -1}.get(mark.group(), 0)
        if depth < 0 or (depth == 0 and mark.group() == ";"):
            return mark.start()
    return len(text)
