"""Taking a setting's secret out of the places that repeat it: a log, an error message, another section."""

from typing import Any, Dict, Set

from ..condor.instance import LiveInstance
from ..model.redaction import without
from ..model.snapshot import Json
from .config.settings import secrets_of


def without_echoes(instance: LiveInstance, sections: Dict[str, Json]) -> Dict[str, Json]:
    """A hook's command line in a log can hold a configured password, with nothing to tell it by."""
    if "knobs" not in sections.get("config", {}).get("data", {}):
        return sections
    passwords, opaque_words = secrets_of(instance)
    if not passwords and not opaque_words:
        return sections
    return {
        name: section if name == "config" else _cleaned(section, passwords, passwords | opaque_words)
        for name, section in sections.items()
    }


def _cleaned(data: Any, in_names: Set[str], in_text: Set[str]) -> Any:
    """A single word is the name of a host, a file or a route, which checks and fixes go by."""
    if isinstance(data, dict):
        return {key: _cleaned(value, in_names, in_text) for key, value in data.items()}
    if isinstance(data, (list, tuple)):
        return [_cleaned(item, in_names, in_text) for item in data]
    if isinstance(data, str):
        return without(in_text if " " in data else in_names, data)
    return data
