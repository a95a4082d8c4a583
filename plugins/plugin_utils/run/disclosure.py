"""What the read-only modules are told about withheld values."""

import secrets
from collections.abc import Mapping
from typing import Any

from ...module_utils.model.snapshot import Json

# Ansible imports an action plugin once and then forks for each host. So all hosts get this key, and no file holds it.
DIGEST_KEY = secrets.token_hex(32)


def disclosure(settings: Mapping[str, Any]) -> Json:
    return {"disclose": [name for item in settings["disclose"] or [] for name in item.split()]}
