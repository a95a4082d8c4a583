"""Taking a setting's secret out of the places that repeat it: a log, an error message, another section."""

from typing import Any, Dict, Set

from ..condor.instance import LiveInstance
from ..model.redaction import REMOVED, without
from ..model.snapshot import Json
from .config.settings import secrets_of

# No probe cuts a line shorter than this. Fewer characters of a secret tell little, and could be any word's.
_CUT_LINE, _TELLING_PART = 150, 6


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
        return _without_a_cut_secret(in_text, without(in_text, data)) if " " in data else without(in_names, data)
    return data


def _without_a_cut_secret(secrets: Set[str], text: str) -> str:
    """A long line may have been cut in the middle of one."""
    for secret in secrets if len(text) >= _CUT_LINE else ():
        start = text.rfind(secret[:_TELLING_PART])
        if start >= 0 and len(secret) > len(text) - start and secret.startswith(text[start:]):
            return text[:start] + REMOVED
    return text
