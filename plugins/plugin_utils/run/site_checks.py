"""Reading `medic_site_checks`. No message repeats a command's arguments, which may hold a password."""

import contextlib
import json
import re
from collections.abc import Iterable, Mapping
from typing import Any, cast

import yaml
from ansible.module_utils.parsing.convert_bool import boolean

from ...module_utils.condor.expressions import Token, one_line, read_by_schedd, tokens
from ...module_utils.model.findings import SEVERITIES
from ...module_utils.model.site_checks import DEFAULT_SECONDS, FAMILY, KINDS, MAX_ENTRIES, NAME, SiteCheck
from .command_lines import split_command
from .errors import UsageError, nearest
from .variables import parse_yaml

VARIABLE = "medic_site_checks"
# What a host's other probes need of its time, to start and to end.
MARGIN_SECONDS = 5
_KEYS = ("name", *KINDS, "hosts", "user", "timeout", "severity", "advice", "gate")
_NOTHING = ("", "None", "null", "~")
_MAX_CHARACTERS = 8000
_CLOSING = {"(": ")", "[": "]", "{": "}"}


def read_entries(value: Any) -> list[tuple[SiteCheck, Any]]:
    """Each entry, and its host pattern as it was given."""
    value = _parsed(value) if isinstance(value, str) else value
    if isinstance(value, dict):
        value = value[VARIABLE] if list(value) == [VARIABLE] else [value] if value else []
    if value is None or value in _NOTHING:
        return []
    if not isinstance(value, list):
        raise UsageError(f"{VARIABLE} takes a list, such as [{{name: data, mount: /data}}]. For a file, use -e @FILE.")
    if len(value) > MAX_ENTRIES:
        raise UsageError(f"{VARIABLE} has {len(value):,} entries, and takes at most {MAX_ENTRIES}.")
    entries: dict[str, tuple[SiteCheck, Any]] = {}
    for number, given in enumerate(value, 1):
        entry, pattern = _read_entry(f"{VARIABLE}: entry {number}", given)
        if entry["name"] in entries:
            raise UsageError(f"{VARIABLE}: entry {number} ({entry['name']}) has the name of an earlier one.")
        entries[entry["name"]] = entry, pattern
    return list(entries.values())


def refuse_long_deadlines(entries: Iterable[SiteCheck], longest: float, why: str) -> None:
    for entry in entries:
        if entry.get("timeout", 0) > longest:
            raise UsageError(f"{VARIABLE}: {entry['name']} has a timeout of {entry['timeout']} s, and {why}.")


def _parsed(text: str) -> Any:
    with contextlib.suppress(ValueError, RecursionError):
        return json.loads(text)
    try:
        parse_yaml(VARIABLE, text)
    except UsageError as error:
        # Its message quotes the line.
        cause = error.__context__
        if isinstance(cause, yaml.MarkedYAMLError) and cause.problem_mark:
            place = f"line {cause.problem_mark.line + 1}, column {cause.problem_mark.column + 1}"
            raise UsageError(f"{VARIABLE} is neither YAML nor JSON: at {place}, {cause.problem}.") from None
        raise
    # Every word stays as it was typed. YAML would read the Nagios range 10:20 as the number 620.
    return yaml.load(text, yaml.BaseLoader)


def _read_entry(label: str, given: Any) -> tuple[SiteCheck, Any]:
    if not isinstance(given, dict):
        raise UsageError(f"{label} must be a mapping, such as {{name: data, mount: /data}}.")
    written = {key.strip().lower(): value for key, value in given.items()}
    name = _name(label, written.get("name"))
    label = f"{label} ({name})"
    if misspelt := sorted(written.keys() - _KEYS):
        if not re.fullmatch(r"[a-z_]{1,20}", misspelt[0]):
            raise UsageError(
                f"{label} has a stray key. Put a value with a comma in quotes, and a space after each colon."
            )
        raise UsageError(f"{label} cannot have '{misspelt[0]}'. {nearest(misspelt[0], _KEYS)}")
    fields = {key: value for key, value in written.items() if str(value).strip() not in _NOTHING}
    kinds = [kind for kind in KINDS if kind in fields]
    if len(kinds) != 1:
        has = f"has {' and '.join(kinds)}, and takes only" if kinds else "needs"
        raise UsageError(f"{label} {has} one of mount, command and expression.")
    if "hosts" in written and not fields.get("hosts"):
        raise UsageError(f"{label}: hosts is empty. Leave it out for every execute node.")
    if len(str(fields)) > _MAX_CHARACTERS:
        raise UsageError(f"{label} is longer than {_MAX_CHARACTERS:,} characters.")
    read = {key: _READERS[key](f"{label}: {key}", value) for key, value in fields.items() if key in _READERS}
    entry = cast(SiteCheck, {"name": name, **read})
    if "user" in entry and "command" not in entry:
        raise UsageError(f"{label} has user, which is only for a command.")
    if entry.get("gate") and entry.get("user", "condor") != "condor":
        raise UsageError(
            f"{label} cannot have gate: it must run as {entry['user']}, and the agent runs as the condor user."
        )
    return entry, fields.get("hosts")


def _name(label: str, value: Any) -> str:
    if value is None or not str(value).strip():
        raise UsageError(f"{label} needs a name.")
    name = _text(f"{label}: name", value).lower().removeprefix(FAMILY)
    if not re.fullmatch(NAME, name):
        raise UsageError(
            f"{label} ({name[:60]}): a name has up to 40 ASCII letters, digits, dots, dashes and underscores."
        )
    return name


def _text(label: str, value: Any) -> str:
    if isinstance(value, dict | list | bool):
        raise UsageError(f"{label} takes text, and YAML read it as something else. Put it in quotes.")
    if "\0" in str(value):
        raise UsageError(f"{label} holds a NUL character.")
    return str(value).strip()


def _mount(label: str, value: Any) -> str:
    path = _text(label, value)
    if not path.startswith("/") or not path.isprintable():
        raise UsageError(f"{label} takes one absolute path, not '{path[:80]}'.")
    return re.sub("/+", "/", path).rstrip("/") or "/"


def _command(label: str, value: Any) -> list[str]:
    value = split_command(label, value) if isinstance(value, str) else value
    if not isinstance(value, list) or not value:
        raise UsageError(f"{label} takes a list: the program, then its arguments.")
    # `[true]` and `[false]` name programs.
    value = [str(value[0]).lower(), *value[1:]] if isinstance(value[0], bool) else value
    for number, word in enumerate(value, 1):
        # YAML reads `on` as true, and `a: b` as a mapping.
        if not isinstance(word, str | int | float) or isinstance(word, bool) or "\0" in str(word):
            raise UsageError(f"{label}: YAML did not read word {number} as text. Put it in quotes.")
    program, *arguments = map(str, value)
    program = program.strip()
    if not re.fullmatch(r"/\S+|[\w.+-]+", program):
        raise UsageError(f"{label} must begin with the program alone, by its absolute path. Each argument is an item.")
    return [program, *arguments]


def _expression(label: str, value: Any) -> str:
    text = one_line(str(value).lower() if isinstance(value, bool) else _text(label, value))
    if problem := _syntax_problem(text):
        raise UsageError(f"{label} is no ClassAd expression: {problem}.")
    return text


def _syntax_problem(text: str) -> str:
    """The controller has no HTCondor to ask. What this lets through and does not parse is unknown on the node."""
    parts = tokens(text)
    opened: list[str] = []
    for before, token in zip([None, *parts], parts, strict=False):
        punctuation = "!~" + ("," if opened else "") + ("=;" if "[" in opened else "")
        if token.kind == "open":
            opened.append(token.text)
        elif token.kind == "close" and (not opened or _CLOSING[opened.pop()] != token.text):
            return f"nothing opens its {token.text}"
        elif token.kind == "other" and token.text not in punctuation:
            return "to compare, write ==" if token.text == "=" else f"it has a stray {token.text}"
        elif token.kind == "operator" and token.text not in "+-." and _leaves_no_operand(before, token):
            return f"nothing comes before its {token.text}"
    if opened:
        return f"nothing closes its {opened[-1]}"
    if not parts or parts[-1].kind in ("operator", "other"):
        return "it breaks off"
    return "an operator is missing between two of its parts" if read_by_schedd(text)[1].strip() else ""


def _leaves_no_operand(before: Token | None, operator: Token) -> bool:
    return before is None or (before.kind in ("operator", "open") and before.text + operator.text != "?:")


def _user(label: str, value: Any) -> str:
    user = _text(label, value)
    if not re.fullmatch(r"[A-Za-z_][\w.@-]{0,63}", user):
        raise UsageError(f"{label} takes the name of an account, not '{user[:60]}'.")
    return user


def _timeout(label: str, value: Any) -> int:
    seconds = re.fullmatch(r"([0-9]{1,6})(?:\.0)? ?s?", _text(label, value).lower())
    if not seconds or not int(seconds[1]):
        raise UsageError(f"{label} takes whole seconds, such as {DEFAULT_SECONDS}, not '{str(value)[:60]}'.")
    return int(seconds[1])


def _severity(label: str, value: Any) -> str:
    word = _text(label, value).lower()
    if word not in SEVERITIES:
        raise UsageError(f"{label} cannot be '{word[:60]}'. It takes {', '.join(SEVERITIES)}.")
    return word


def _gate(label: str, value: Any) -> bool:
    try:
        return bool(boolean(value if isinstance(value, bool) else _text(label, value)))
    except TypeError:
        raise UsageError(f"{label} takes true or false, not '{str(value)[:60]}'.") from None


_READERS: Mapping[str, Any] = {
    "mount": _mount,
    "command": _command,
    "expression": _expression,
    "user": _user,
    "timeout": _timeout,
    "severity": _severity,
    "advice": lambda label, value: " ".join(_text(label, value).split()),
    "gate": _gate,
}
