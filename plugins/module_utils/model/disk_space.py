"""When a file system is short of room. The check reports that, and the probe measures who uses it only then."""

from typing import NamedTuple, Optional

from .findings import CRITICAL, WARNING
from .policy import Policy, threshold
from .sections.files import FileSystem

FREE_PERCENT = threshold(
    "disk_free_percent", 5, "A file system is nearly full below this percentage of free bytes or inodes.", most=100
)
ENOUGH_BYTES = threshold("disk_enough_bytes", 10 * 2**30, "This many free bytes are enough, whatever their share.")
ENOUGH_INODES = threshold("disk_enough_inodes", 100000, "This many free inodes are enough, whatever their share.")
ROLES_THAT_GROW = frozenset(("SPOOL", "LOG", "EXECUTE"))
# A fifth of the warning's margin is what a few jobs use up.
_CRITICAL_PART = 0.2


class Shortage(NamedTuple):
    severity: str
    of_inodes: bool


def shortage(usage: FileSystem, policy: Policy) -> Optional[Shortage]:
    share = policy.limit(FREE_PERCENT) / 100
    for severity, part in ((CRITICAL, _CRITICAL_PART), (WARNING, 1)):
        if usage["free_bytes"] < part * min(share * usage["bytes"], policy.limit(ENOUGH_BYTES)):
            return Shortage(severity, False)
        if usage["free_inodes"] < part * min(share * usage["inodes"], policy.limit(ENOUGH_INODES)):
            return Shortage(severity, True)
    return None
