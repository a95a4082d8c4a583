"""The `medic_*` variables. The roles' argument specs declare them; every one may also be given as text."""

import functools
import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import yaml
from ansible.module_utils.common.yaml import yaml_load
from ansible.module_utils.parsing.convert_bool import boolean

from .errors import UsageError, nearest

PREFIX = "medic_"
# The others describe the run, and must be the same on every host.
PER_HOST = ("medic_condor_configs", "medic_dropin")

_ROLES = Path(__file__).resolve().parents[2] / "roles"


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
    # Through JSON, so that Ansible's own string and date types are left behind.
    value = json.loads(json.dumps(given, default=str))
    if isinstance(value, str):
        value = value.strip()
    if value in (None, ""):
        value = option.get("default")
    if value is None:
        return None
    value = _READERS[option.get("type", "str")](name, value)
    choices = option.get("choices")
    if choices and str(value).lower() not in choices:
        raise UsageError(
            f"{name} cannot be '{value}'. {nearest(str(value).lower(), choices)} It takes {', '.join(choices)}."
        )
    return value.lower() if choices else value


def parse_yaml(name: str, text: str) -> Any:
    try:
        return json.loads(json.dumps(yaml.safe_load(text), default=str))
    except (yaml.YAMLError, ValueError, TypeError, RecursionError) as error:
        raise UsageError(f"{name} is neither YAML nor JSON: {' '.join(str(error).split())}") from None


def _text(name: str, value: Any) -> str:
    if isinstance(value, dict | list):
        raise UsageError(f"{name} takes one value, not a {'list' if isinstance(value, list) else 'mapping'}.")
    return str(value)


def _list(name: str, value: Any) -> list[str]:
    if isinstance(value, str) and value.startswith(("[", "- ")):
        value = parse_yaml(name, value)
    items = value if isinstance(value, list) else re.split(r"[,;\r\n]", _text(name, value))
    return [text for item in items if item is not None and (text := _text(f"An item of {name}", item).strip())]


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
    if not re.fullmatch(r"[0-9]{1,15}", str(value)):
        raise UsageError(f"{name} takes a whole number, not '{value}'.")
    return int(value)


_READERS: dict[str, Callable[[str, Any], Any]] = {
    "str": _text,
    "path": _text,
    "list": _list,
    "dict": _mapping,
    "bool": _boolean,
    "int": _whole_number,
    "raw": lambda name, value: value,
}
