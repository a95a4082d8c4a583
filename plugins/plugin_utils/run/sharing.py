"""Keeping once what the snapshots of many hosts have in common: settings, paths, and sections with nothing to say."""

import hashlib
import marshal
from typing import Any

# The last format that writes equal values alike, whichever of their parts are one object.
_MARSHAL_VERSION = 2
# No section nests so deeply, and a damaged bundle must not exhaust the stack.
_DEEPEST = 20
# Most of what is remembered is one host's own, and never comes again. What is common is soon learnt anew.
_MOST_REMEMBERED = 40_000


class Sharing:
    """Equal parts of JSON values become one object, so nothing may change a value that has been through here."""

    def __init__(self) -> None:
        # A text by itself, and a list or dict by a digest. To ==, 1 and True are the same, and so is any order of keys.
        self._known: dict[str | bytes, Any] = {}

    def shared(self, value: Any, depth: int = 0) -> Any:
        if isinstance(value, str):
            return self._known.setdefault(value, value)
        if not isinstance(value, (dict, list)) or depth > _DEEPEST:
            return value
        digest = hashlib.sha256(marshal.dumps(value, _MARSHAL_VERSION)).digest()
        if digest in self._known:
            return self._known[digest]
        if len(self._known) > _MOST_REMEMBERED:
            self._known.clear()
        if isinstance(value, dict):
            value = {self.shared(key): self.shared(item, depth + 1) for key, item in value.items()}
        else:
            value = [self.shared(item, depth + 1) for item in value]
        return self._known.setdefault(digest, value)
