"""Finding secrets in free text, by what they look like. Such a list is never complete, so no setting relies on it.

Every node runs this on every audit, so a pattern is compiled only when the text holds its telltale word.
"""

import re
from typing import Callable, Iterable, List, Match, Tuple, Union

from .values import FUNCTION, without_private_parts
from .words import REMOVED

_KEYS = [kind + joint + "key" for kind in ("api", "access", "secret", "private") for joint in ("", "_", "-")]
_SECRET_WORDS = ["password", "passwd", "passphrase", "secret", "token", "secret_id", "pass", "_pw", "_pwd", *_KEYS]
# Such as PASSWORD_PROD and TOKEN_VALUE, but not PASSWORD_FILE.
_SECRET_WORD = rf"(?:{'|'.join(_SECRET_WORDS)})(?:[_-](?!file|dir|path|auth|name|method)[a-z0-9]{{1,12}}){{0,2}}"
# A message may quote a command, or print its words as a list.
_OPTION_START = r"""(?<![^\s"'(\[`])"""
_PATH = r"(?:~|\.\.?|\$\(\w+\)|/[a-z][a-z0-9_.-]*(?=/))(?:/[\w.$()@-]*)+"
_EXPRESSION = rf"(?i:MY|TARGET)\.\w+|\(?!?{FUNCTION}\((?!\d+\)).*\)|.* (?:&&|\|\||[=!]=|=[?!]=|[<>]=?) .*"
_HARMLESS = rf"(?s)|(?i:true|false|yes|no|undefined|none)|\d|\$\w*\([\w:]*\)|<removed>|{_PATH}|{_EXPRESSION}"


def _keep_lead(found: Match[str]) -> str:
    return found.group(1) + REMOVED


def _unless_harmless(found: Match[str]) -> str:
    return found.group() if re.fullmatch(_HARMLESS, found.group(2).rstrip(";,]")) else _keep_lead(found)


def _host_of_url(found: Match[str]) -> str:
    return without_private_parts(found.group())


def _if_login(found: Match[str]) -> str:
    """`user:password@host`. HTCondor's messages also put a colon before `user@domain`, but then after capitals."""
    return found.group() if re.fullmatch(r"[A-Z_]+:|\d+:", found.group(1)) else _keep_lead(found)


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
    # The plugin for URLs takes the user for a part of the host.
    (["transferhostname"], r"""(TransferHostName = \\*")[^\s"\\]+(?=@)""", _keep_lead),
    (["bearer ", "basic "], r"(?i)(bearer |authorization: basic )(?=[a-z]*[\d_.+=-])[\w.~+/=-]{12,}", _keep_lead),
    (["hvs.", "hvb.", "ghp_", "glpat-"], r"(hv[sb]\.|ghp_|glpat-)[\w-]{20,}", _keep_lead),
    (["signature=", "sig=", "authz="], r"""(?i)([?&][\w-]{0,20}(?:signature|sig|authz)=)[^\s"'\\&]+""", _keep_lead),
    (
        _SECRET_WORDS,
        rf"""(?i)({_SECRET_WORD}=(?![=?!]=?\s|[?!]?=)(?:\\"|')?)((?:[^\s"'\\;,&]|\\\\)+)""",
        _unless_harmless,
    ),
]
_IN_PLAIN_TEXT: List[Rule] = [
    (_SECRET_WORDS, rf"""(?i)({_SECRET_WORD}["']?[ \t]*[=:][ \t]*(?:""|\\?"))([^"\n]*[^"\n\\])""", _unless_harmless),
    (_SECRET_WORDS, rf"""(?i)({_SECRET_WORD}["']?[ \t]*[=:][ \t]*')([^'\n]+)""", _unless_harmless),
    (
        _SECRET_WORDS,
        rf"""(?i)({_OPTION_START}-[\w-]{{0,40}}{_SECRET_WORD}(?:[ \t]+["']?|["'], ?["']))([^\s"'-][^\s"']*)""",
        _unless_harmless,
    ),
    # A password may hold the characters at which the rule for JSON text must stop.
    (_SECRET_WORDS, rf"""(?i)({_SECRET_WORD}=(?![?!]?=))([^\s"'\\][^\s"']*)""", _unless_harmless),
    (["set"], rf"""(?im)(^[ \t]*SET[ \t]+\w*{_SECRET_WORD}[ \t]+")([^"\n]+)""", _unless_harmless),
]
_IN_LOGS: List[Rule] = [
    (["args", "arguments"], r"((?:Arg|(?<![A-Za-z])arg|ARG)(?i:s|uments) ?[=:] ?)(?!\"\"|\s*$).+", _keep_lead),
    (["exec "], r"((?:About to exec|(?:[Uu]sing|with) wrapper \S+ to exec) \S+ )\S.*", _keep_lead),
    (["to run: ", "runnning: "], r"((?:Attempting to run|Runnning): \S+ )\S.*", _keep_lead),
    (["://"], r"""[A-Za-z][A-Za-z0-9+.-]{0,20}://[^\s"]*[^\s"'.,;:)|]""", _host_of_url),
    (["@"], r"""(?<![^\s"'=(])(?![^\s:]*://)([\w.@-]{1,80}:)(?!\d+[:|])[^\s"']{1,300}(?=@[\w.-])""", _if_login),
    (["-u"], rf"""({_OPTION_START}(?:-u ?|--user[ =])["']?[^\s:]{{1,80}}:)\S+""", _keep_lead),
    (["mysql", "mariadb"], r"(\b(?:mysql|mariadb)[\w-]{0,10} (?:[^\n]{0,200}? )?-p)\S+", _keep_lead),
    (
        ["authorization:", "cookie:", "x-", "-token:", "-key:"],
        r"((?:Authorization|Cookie|(?<=[\"'])(?:authorization|cookie)|"
        r"(?i:\bX-[\w-]{0,30}(?:auth|secret|signature)\w{0,20}|-(?:token|key))): ?)"
        r"""[^"'\n]+""",
        _keep_lead,
    ),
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


def redact_log(text: str) -> str:
    """Lines of a log, a hold reason, or what a tool said."""
    return redact_text(_apply(_IN_LOGS + _IN_PLAIN_TEXT, text))


def _apply(rules: List[Rule], text: str) -> str:
    lowered = text.lower()
    for telltales, pattern, replacement in rules:
        if any(word in lowered for word in telltales):
            text = re.sub(pattern, replacement, text)
    return text
