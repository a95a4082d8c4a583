"""HTCondor version numbers."""

import re
from typing import Optional, Tuple

Version = Tuple[int, ...]


def parse_version(text: str) -> Optional[Version]:
    """The first x.y.z in a `$CondorVersion` string or a plain number."""
    found = re.search(r"(\d+)\.(\d+)\.(\d+)", text)
    return tuple(int(part) for part in found.groups()) if found else None
