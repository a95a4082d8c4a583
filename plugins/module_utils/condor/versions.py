"""HTCondor version numbers."""

import re
from typing import Optional, Tuple

Version = Tuple[int, ...]

# From this one, a schedd that has idle jobs tells the negotiator of new ones only every SCHEDD_INTERVAL.
FIRST_TO_IGNORE_RESCHEDULE = (25, 14)


def parse_version(text: str) -> Optional[Version]:
    """The first x.y.z in a `$CondorVersion` string or a plain number."""
    found = re.search(r"(\d+)\.(\d+)\.(\d+)", text)
    return tuple(int(part) for part in found.groups()) if found else None
