"""Is there room where the daemons and jobs write?"""

from typing import Dict, Iterator, List, Optional, Tuple

from ...model.findings import CRITICAL, WARNING, Finding
from ...model.policy import Policy, threshold
from ...model.sections.files import DaemonPath, FileSystem, Paths
from ...model.wording import listing, size
from ..declaring import check
from ..views import Instance

FREE_PERCENT = threshold(
    "disk_free_percent", 5, "A file system is nearly full below this percentage of free bytes or inodes.", most=100
)
ENOUGH_BYTES = threshold("disk_enough_bytes", 10 * 2**30, "This many free bytes are enough, whatever their share.")
ENOUGH_INODES = threshold("disk_enough_inodes", 100000, "This many free inodes are enough, whatever their share.")
# A fifth of the warning's margin is what a few jobs use up.
_CRITICAL_PART = 0.2


@check(
    "files.disk_space",
    severity=WARNING,
    needs=["paths"],
    finds="SPOOL, LOG or EXECUTE on a file system that is read-only, or nearly out of bytes or inodes. "
    "Critical below a fifth of the thresholds.",
    silent_on="A small file system that is mostly empty; a large one with much left; one that counts no inodes.",
    advice="Free some space or enlarge the file system. Do not delete job_queue.log or the sandboxes of queued jobs.",
)
def disk_space(instance: Instance, policy: Policy) -> Iterator[Finding]:
    by_mount: Dict[str, List[DaemonPath]] = {}
    for path in instance.section(Paths)["paths"]:
        if "file_system" in path and {"SPOOL", "LOG", "EXECUTE"} & set(path["roles"]):
            by_mount.setdefault(path["file_system"]["mount"], []).append(path)
    for mount, paths in by_mount.items():
        usage = paths[0]["file_system"]
        problem = _problem(usage, policy)
        if problem:
            severity, state = problem
            held = listing(f"{listing(path['roles'])} {path['path']}" for path in paths)
            down = [instance.tag("down", name) for path in paths for name in path["daemons"]]
            yield Finding(
                subject=paths[0]["path"],
                cause=mount,
                severity=severity,
                summary=f"The file system {mount} {state}. It holds {held}.",
                details=["A daemon that cannot write its log or job queue exits, and jobs that cannot write are held."],
                evidence={**usage, "paths": [path["path"] for path in paths]},
                advice="Find out why in the kernel's log, then mount it for writing." if usage["read_only"] else "",
                explains=down if severity == CRITICAL else [],
            )


def _problem(usage: FileSystem, policy: Policy) -> Optional[Tuple[str, str]]:
    if usage["read_only"]:
        return CRITICAL, "is read-only"
    share = policy.limit(FREE_PERCENT) / 100
    for severity, part in ((CRITICAL, _CRITICAL_PART), (WARNING, 1)):
        if usage["free_bytes"] < part * min(share * usage["bytes"], policy.limit(ENOUGH_BYTES)):
            return severity, f"has {size(usage['free_bytes'])} free of {size(usage['bytes'])}"
        if usage["free_inodes"] < part * min(share * usage["inodes"], policy.limit(ENOUGH_INODES)):
            return severity, f"has {usage['free_inodes']:,} inodes free of {usage['inodes']:,}"
    return None
