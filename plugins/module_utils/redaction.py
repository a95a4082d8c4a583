"""Taking secrets out of what leaves a node.

Every node runs this on every audit, so a pattern is compiled only when the text holds its telltale word.
"""

import re
from typing import Callable, Dict, Iterable, List, Match, Set, Tuple, Union

from .condor.config import DEFAULT_ORIGIN, Knob

REMOVED = "<removed>"

_KEYS = [kind + joint + "key" for kind in ("api", "access", "secret", "private") for joint in ("", "_", "-")]
_SECRET_WORDS = ["password", "passwd", "passphrase", "secret", "token", "secret_id", "_pass", "-pass", "_pw", *_KEYS]
_SECRET_WORD = "(?:{})".format("|".join(_SECRET_WORDS))
_SECRET_ENDINGS = (*_SECRET_WORDS, "_pwd", "token_key", "auth_key", "credential", "_passwords", "_secrets")
# A list of authentication methods has the words too, and must not cost the rules below.
_MAY_ASSIGN_SECRET = r"""(?i)(?:pass|secret|token|key|_pw)[a-z_]{0,6}(?:["'=:]|[ \t]+[^ \t,])"""
_PATH = r"(?:~|\.\.?|\$\(\w+\)|/[a-z][a-z0-9_.-]*(?=/))(?:/[\w.$()@-]*)+"
_EXPRESSION = r"(?i:MY|TARGET)\.\w+|\(?!?\w+\(.*\)|.* (?:&&|\|\||[=!]=|=[?!]=|[<>]=?) .*"
_HARMLESS = rf"(?s)|(?i:true|false|yes|no|undefined|none)|\d|\$\w*\([\w:]*\)|<removed>|{_PATH}|{_EXPRESSION}"


def _keep_lead(found: Match[str]) -> str:
    return found.group(1) + REMOVED


def _unless_harmless(found: Match[str]) -> str:
    return found.group() if _is_harmless(found.group(2).rstrip(";,]")) else _keep_lead(found)


def _if_signed_token(found: Match[str]) -> str:
    """A name such as HarveyJohnson also holds `eyJ`."""
    parts = found.group().split(".")
    is_token = len(parts) > 1 and (parts[1].startswith("eyJ") or (len(parts) > 2 and min(map(len, parts)) >= 8))
    return REMOVED if is_token else found.group()


Rule = Tuple[Iterable[str], str, Union[str, Callable[[Match[str]], str]]]

# What these take out holds no quote and no half of an escape, so they can be applied to JSON text.
_ANYWHERE: List[Rule] = [
    (["private key-"], r"(-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY-----)(?:[\w+/=\s:,]|-(?!-)|\\+[nr])+", _keep_lead),
    (["eyj"], r"(?<!\\u[0-9a-f]{3})eyJ[\w-]+(?:\.[\w-]+){0,2}", _if_signed_token),
    (["#["], r"(#\[[^\[\]]{0,600}\])\w{8,}", _keep_lead),
    ([">#"], r"(>#\d+#\d+#)\w{6,}", _keep_lead),
    (["://"], r"""(://[^/\s:@"\\]*:)[^/\s"\\]{1,300}(?=@)""", _keep_lead),
    (["bearer ", "basic "], r"(?i)(bearer |authorization: basic )(?=[a-z]*[\d_.+=-])[\w.~+/=-]{12,}", _keep_lead),
    (["hvs.", "hvb.", "ghp_", "glpat-"], r"(hv[sb]\.|ghp_|glpat-)[\w-]{20,}", _keep_lead),
    (["signature=", "sig=", "authz="], r"""(?i)([?&][\w-]{0,20}(?:signature|sig|authz)=)[^\s"'\\&]+""", _keep_lead),
    (
        [word + "=" for word in _SECRET_WORDS],
        rf"""(?i)({_SECRET_WORD}=(?![=?!]=?\s|[?!]?=)(?:\\"|')?)((?:[^\s"'\\;,&]|\\\\)+)""",
        _unless_harmless,
    ),
]
_IN_PLAIN_TEXT: List[Rule] = [
    (_SECRET_WORDS, rf"""(?i)({_SECRET_WORD}["']?[ \t]*[=:][ \t]*(?:""|\\?"))([^"\n]*[^"\n\\])""", _unless_harmless),
    (_SECRET_WORDS, rf"""(?i)({_SECRET_WORD}["']?[ \t]*[=:][ \t]*')([^'\n]+)""", _unless_harmless),
    (_SECRET_WORDS, rf"""(?i)((?<!\S)-[\w-]{{0,40}}{_SECRET_WORD}[ \t]+["']?)([^\s"'-][^\s"']*)""", _unless_harmless),
    # A password may hold the characters at which the rule for JSON text must stop.
    (_SECRET_WORDS, rf"""(?i)({_SECRET_WORD}=(?![?!]?=))([^\s"'\\][^\s"']*)""", _unless_harmless),
    (["set"], rf"""(?im)(^[ \t]*SET[ \t]+\w*{_SECRET_WORD}[ \t]+")([^"\n]+)""", _unless_harmless),
]
_IN_LOGS: List[Rule] = [
    (["env"], r"((?:Env|(?<![A-Za-z])(?:env|ENV))(?i:ironment)?\d? ?[=:] ?)(?=[^\n=]{0,200}=).+", _keep_lead),
    (["keyprintf"], r"(KEYPRINTF: ).+", _keep_lead),
    (["transferkey", "transkey"], r"(?i)(Trans(?:fer)?Key ?= ?).+", _keep_lead),
    (_SECRET_WORDS, rf"""(?im)({_SECRET_WORD}(?: = ?|: (?=\S+$)))([^\s"'].*)""", _unless_harmless),
    # The rest of a key whose first line lies before the part of the log that was read.
    (["private key-"], r"\A(?:[A-Za-z0-9+/=]+\n)+(?=-----END)", REMOVED + "\n"),
]


def redact_text(text: str) -> str:
    """Remove what is a secret wherever it stands: tokens, keys, claim ids and passwords. JSON stays JSON."""
    return _apply(_ANYWHERE, text)


def redact_setting(name: str, value: str) -> str:
    """The value of a knob or of an attribute. Switches, paths and expressions stay, whatever their name."""
    if _is_secret(name, value):
        return REMOVED
    return redact_text(_apply(_IN_PLAIN_TEXT, value) if re.search(_MAY_ASSIGN_SECRET, value) else value)


def redact_log(text: str) -> str:
    """Lines of a log, which at high debug levels hold job environments and session keys too."""
    return redact_text(_apply(_IN_LOGS + _IN_PLAIN_TEXT, text))


def without_expanded_secrets(knobs: Iterable[Knob]) -> List[Knob]:
    """After `ARGS = -p $(DB_PASSWORD)`, the value of ARGS holds the password with nothing to tell it by."""
    listed = list(knobs)
    secrets = secret_values(listed)
    if not secrets:
        return listed
    users: Dict[str, List[str]] = {}
    for knob in listed:
        for used in re.findall(r"\$\w*\(([\w.]+)", knob.raw):
            users.setdefault(_plain_name(used), []).append(_plain_name(knob.name))
    pending = [_plain_name(knob.name) for knob in listed if _is_secret(knob.name, knob.value)]
    tainted: Set[str] = set()
    while pending:
        name = pending.pop()
        tainted.add(name)
        pending += users.pop(name, [])
    return [
        knob._replace(value=without(secrets, knob.value)) if _plain_name(knob.name) in tainted else knob
        for knob in listed
    ]


def secret_values(knobs: Iterable[Knob]) -> Set[str]:
    own = (knob for knob in knobs if knob.origin != DEFAULT_ORIGIN)
    return {knob.value.strip().strip("\"'") for knob in own if _is_secret(knob.name, knob.value)}


def without(secrets: Iterable[str], text: str) -> str:
    for secret in sorted(secrets, key=len, reverse=True):
        text = text.replace(secret, REMOVED)
    return text


def _plain_name(name: str) -> str:
    return name.rpartition(".")[2].upper()


def _is_secret(name: str, value: str) -> bool:
    named_so = f"_{_plain_name(name).lower()}".rstrip("0123456789_").endswith(_SECRET_ENDINGS)
    return named_so and not _is_harmless(value.strip().strip("\"'"))


def _is_harmless(value: str) -> bool:
    return re.fullmatch(_HARMLESS, value) is not None


def _apply(rules: List[Rule], text: str) -> str:
    lowered = text.lower()
    for telltales, pattern, replacement in rules:
        if any(word in lowered for word in telltales):
            text = re.sub(pattern, replacement, text)
    return text
