"""The `medic_*` variables. The roles' argument specs declare them; every one may also be given as text."""

import contextlib
import functools
import json
import os
import re
import stat
import textwrap
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import yaml
from ansible.module_utils.common.yaml import yaml_load
from ansible.module_utils.parsing.convert_bool import boolean

from .errors import UsageError, nearest

PREFIX = "medic_"
# The others describe the run, and must be the same on every host.
PER_HOST = ("medic_condor_configs", "medic_dropin", "medic_site_checks")
# These hold text from nodes, which must never pass through Ansible's templating.
DOCUMENTS = ("medic_baseline", "medic_plan")

MAX_DOCUMENT_BYTES = 256 << 20
MAX_YAML_BYTES = 1 << 20
MAX_YAML_DEPTH = 50
MAX_TEXT_CHARACTERS = 4096
# By variable, where its type allows more than can be meant.
_MOST_CHARACTERS = {
    "medic_disclose": 64_000,
    "medic_findings": 1_000_000,
    "medic_needed": 8000,
    "medic_test_submit": 64_000,
}
_MOST_SECONDS = {"medic_wait": 30 * 86400}

_DOCUMENT_START = re.compile(r"\s*(\{\s*[\"'\w}]|\[|---|#|\w+:\s)")
_ROLES = Path(__file__).resolve().parents[3] / "roles"


@functools.cache
def declared() -> dict[str, dict[str, Any]]:
    specs = (yaml_load(path.read_bytes()) for path in sorted(_ROLES.glob("*/meta/argument_specs.yml")))
    entries = (entry for spec in specs for entry in spec["argument_specs"].values())
    return {name: option for entry in entries for name, option in entry.get("options", {}).items()}


def refuse_unknown(name: str, where: str = "") -> None:
    if name not in declared():
        raise UsageError(f"There is no variable {name}{where}. {nearest(name.lower(), declared())}")


def read(name: str, given: Any) -> Any:
    """The value of a variable in its declared type. Nothing, or an empty survey answer, means the default."""
    option = declared()[name]
    value = _plain(name, given)
    if isinstance(value, str):
        # Text from a file that was saved on Windows may begin with a byte-order mark, and pasted YAML may be indented.
        value = textwrap.dedent(value.removeprefix("\ufeff").replace("\r\n", "\n")).strip()
    if value in (None, ""):
        value = option.get("default")
    if value is None:
        return None
    value = _READERS[option.get("type", "str")](name, value)
    _refuse_too_much(name, value, is_text=option.get("type", "str") in ("str", "path"))
    return _choice(name, value, option["choices"]) if "choices" in option else value


def _refuse_too_much(name: str, value: Any, is_text: bool) -> None:
    most = MAX_TEXT_CHARACTERS if is_text else _MOST_CHARACTERS.get(name)
    if most and len(str(value)) > most:
        raise UsageError(f"{name} is longer than {most:,} characters.")
    if name in _MOST_SECONDS and value > _MOST_SECONDS[name]:
        raise UsageError(f"{name} takes at most {_MOST_SECONDS[name]:,} seconds, not {value:,}.")


def _choice(name: str, value: Any, choices: list[str]) -> str:
    word = str(value).lower()
    if word not in choices:
        raise UsageError(f"{name} cannot be '{value}'. {nearest(word, choices)} It takes {', '.join(choices)}.")
    return word


def parse_yaml(name: str, text: str | bytes) -> Any:
    """JSON comes first: it is far quicker, and YAML refuses some of it, such as tabs."""
    with contextlib.suppress(ValueError, RecursionError):
        return json.loads(text)
    try:
        if len(text) > MAX_YAML_BYTES:
            raise ValueError(f"it is not valid JSON, and YAML may have at most {MAX_YAML_BYTES:,} bytes")
        depth = 0
        for event in yaml.parse(text, yaml.SafeLoader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            # A few aliases can stand for gigabytes.
            if isinstance(event, yaml.AliasEvent):
                raise ValueError("a value that starts with * needs quotes, and aliases are not supported")
            if depth > MAX_YAML_DEPTH:
                raise ValueError(f"it is nested more than {MAX_YAML_DEPTH} deep")
        _refuse_repeated_keys(yaml.compose(text, yaml.SafeLoader))
        return _plain(name, yaml.safe_load(text))
    except (yaml.YAMLError, ValueError) as error:
        hint = " A value that starts with * needs quotes." if "an alias" in str(error) else ""
        raise UsageError(f"{name} is neither YAML nor JSON: {' '.join(str(error).split())[:400]}.{hint}") from None


def _refuse_repeated_keys(node: yaml.Node | None) -> None:
    """YAML keeps the last, so an entry that lacks its dash would replace the one before it."""
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            _refuse_repeated_keys(item)
    elif isinstance(node, yaml.MappingNode):
        seen = set()
        for key, value in node.value:
            if str(key.value) in seen:
                raise ValueError(f"line {key.start_mark.line + 1} repeats a key, as when an entry lacks its dash")
            seen.add(str(key.value))
            _refuse_repeated_keys(value)


def is_inline(value: Any) -> bool:
    """Whether one of the `DOCUMENTS` is given as its content, and not as a path or a Jinja expression."""
    return not isinstance(value, str) or bool(_DOCUMENT_START.match(value))


def read_document(name: str, value: Any) -> dict[str, Any]:
    """A mapping that is given as such, as JSON or YAML text, or by the path of a file."""
    if not is_inline(value):
        path = Path(os.path.expanduser(value))
        name = f"{name}: {path}"
        try:
            if not stat.S_ISREG(path.stat().st_mode):
                raise UsageError(f"{name} is not a file.")
            if path.stat().st_size > MAX_DOCUMENT_BYTES:
                raise UsageError(f"{name} is larger than {MAX_DOCUMENT_BYTES >> 20} MiB.")
            value = path.read_bytes()
        except OSError as error:
            raise UsageError(f"{name} cannot be read: {error.strerror}.") from None
    document = parse_yaml(name, value) if isinstance(value, str | bytes) else value
    if not isinstance(document, dict):
        raise UsageError(f"{name} does not hold a mapping.")
    return document


def _plain(name: str, value: Any) -> Any:
    """Through JSON, so that Ansible's own string and date types are left behind."""
    try:
        return json.loads(json.dumps(value, default=str))
    except (TypeError, ValueError, RecursionError) as error:
        raise UsageError(f"{name} cannot be read: {error}.") from None


def text_of(name: str, value: Any) -> str:
    if isinstance(value, dict | list):
        raise UsageError(f"{name} takes one value, not a {'list' if isinstance(value, list) else 'mapping'}.")
    if isinstance(value, float) and not value.is_integer():
        raise UsageError(f"{name} is ambiguous: YAML reads both {value} and {value}0 as one number. Put it in quotes.")
    return str(value)


def _list(name: str, value: Any) -> list[str]:
    if isinstance(value, str) and re.match(r"\[.*\]$|-\s|---", value, re.DOTALL):
        parsed = parse_yaml(name, value)
        # Text still tells the job 12.10 from 12.1, as long as it is not read as a number.
        has_fraction = isinstance(parsed, list) and any(isinstance(item, float) for item in parsed)
        value = yaml.load(value.expandtabs(), yaml.BaseLoader) if has_fraction else parsed
    items = value if isinstance(value, list) else re.split(r"[,;\r\n]", text_of(name, value))
    return [text for item in items if item is not None and (text := text_of(f"An item of {name}", item).strip())]


def _mapping(name: str, value: Any) -> Mapping[str, Any]:
    value = parse_yaml(name, value) if isinstance(value, str) else value
    if not isinstance(value, dict):
        raise UsageError(f'{name} takes a mapping, such as {{"name": 1}}, not {json.dumps(value)[:80]}.')
    return value


def _boolean(name: str, value: Any) -> bool:
    try:
        return bool(boolean(value))
    except TypeError:
        raise UsageError(f"{name} takes true or false, not '{value}'.") from None


def _whole_number(name: str, value: Any) -> int:
    if not re.fullmatch(r"[0-9]{1,15}(\.0)?", str(value)):
        unit = " of seconds" if declared()[name]["description"].startswith("Seconds") else ""
        raise UsageError(f"{name} takes a whole number{unit}, not '{str(value)[:80]}'.")
    return int(float(value))


_READERS: dict[str, Callable[[str, Any], Any]] = {
    "str": text_of,
    "path": text_of,
    "list": _list,
    "dict": _mapping,
    "bool": _boolean,
    "int": _whole_number,
    "raw": lambda name, value: value,
}
