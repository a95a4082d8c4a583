"""Taking secrets out of what leaves a node."""

import re

REMOVED = "<removed>"

_SECRET_WORD = r"(?:PASSWORD|PASSWD|PASSPHRASE|SECRET|API_?KEY|ACCESS_?KEY|TOKEN)"
_SECRET_NAME = re.compile(rf"(?i)(?:{_SECRET_WORD}(?:_?KEY)?|_PASS|_PWD?)\d*$")
_SWITCH_OR_PATH = re.compile(r"(?i)(?:true|false|/[\w./-]*|\$\(\w+\)[\w./-]*)?$")
# No pattern consumes a quote or a backslash, so all of them can be applied to JSON text.
_SECRETS = [
    (re.compile(r"eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*"), REMOVED),
    (re.compile(r"(>#\d+#\d+#)(?:\[[^\]]{0,600}\])?[0-9a-fA-F]{8,}"), rf"\1{REMOVED}"),
    (re.compile(r"(://[^/\s:@\"\\]+:)[^/\s@\"\\]+@"), rf"\1{REMOVED}@"),
]
_ASSIGNED_SECRET = re.compile(rf"""(?i)({_SECRET_WORD}=["']?)[^\s"';,]+""")


def redact_text(text: str) -> str:
    """Remove tokens, claim ids and passwords in URLs."""
    for pattern, replacement in _SECRETS:
        text = pattern.sub(replacement, text)
    return text


def redact_setting(name: str, value: str) -> str:
    if _SECRET_NAME.search(name) and not _SWITCH_OR_PATH.match(value):
        return REMOVED
    return _ASSIGNED_SECRET.sub(rf"\1{REMOVED}", value)
