"""Is there room where the daemons and jobs write, and who has taken it?"""

from typing import Dict, Iterator, List, Optional

from ...model.disk_space import ROLES_THAT_GROW, shortage
from ...model.findings import CRITICAL, WARNING, Finding
from ...model.policy import Policy
from ...model.sections.files import DaemonPath, FileSystem, Paths, SpaceUser, SpaceUsers
from ...model.wording import count, listing, size
from ..declaring import check
from ..views import Instance


@check(
    "files.disk_space",
    severity=WARNING,
    needs=["paths"],
    finds="SPOOL, LOG or EXECUTE on a file system that is read-only, or nearly out of bytes or inodes, with the jobs, "
    "files and folders that use most of it. Critical below a fifth of the thresholds.",
    silent_on="A small file system that is mostly empty; a large one with much left; one that counts no inodes.",
    advice="Free some space or enlarge the file system. Do not delete job_queue.log or the sandboxes of queued jobs.",
)
def disk_space(instance: Instance, policy: Policy) -> Iterator[Finding]:
    section = instance.section(Paths)
    by_mount: Dict[str, List[DaemonPath]] = {}
    for path in section["paths"]:
        if "file_system" in path and ROLES_THAT_GROW.intersection(path["roles"]):
            by_mount.setdefault(path["file_system"]["mount"], []).append(path)
    for mount, paths in by_mount.items():
        usage = paths[0]["file_system"]
        short = None if usage["read_only"] else shortage(usage, policy)
        if not short and not usage["read_only"]:
            continue
        severity, measured = short.severity if short else CRITICAL, section.get("space", {}).get(mount)
        state = _room(usage, short.of_inodes) if short else "is read-only"
        held = listing(f"{listing(path['roles'])} {path['path']}" for path in paths)
        down = [instance.tag("down", name) for path in paths for name in path["daemons"]]
        yield Finding(
            subject=paths[0]["path"],
            cause=mount,
            severity=severity,
            summary=f"The file system {mount} {state}. It holds {held}.",
            details=[
                "A daemon that cannot write its log or job queue exits, and jobs that cannot write are held.",
                *(_largest(measured, short.of_inodes) if measured and short else ()),
            ],
            evidence={**usage, "paths": [path["path"] for path in paths], **(measured or {})},
            advice="" if short else "Find out why in the kernel's log, then mount it for writing.",
            explains=down if severity == CRITICAL else [],
        )


def _room(usage: FileSystem, of_inodes: bool) -> str:
    if of_inodes:
        return f"has {usage['free_inodes']:,} inodes free of {usage['inodes']:,}"
    return f"has {size(usage['free_bytes'])} free of {size(usage['bytes'])}"


def _largest(measured: SpaceUsers, of_inodes: bool) -> Iterator[str]:
    for user in measured["users"]:
        amount = count(user["files"], "file") if of_inodes else size(user["bytes"])
        yield f"{'' if user['whole'] else 'At least '}{amount}: {_who(user)}."
    if "error" in measured:
        yield f"What uses it could not be measured: {measured['error']}."
    elif not measured["whole"]:
        yield "Not all of the file system was searched, so there may be larger users."


def _who(user: SpaceUser) -> str:
    owner, path = user["owner"], user["path"]
    if user["kind"] == "job":
        source = f" from {user['schedd']}" if user["schedd"] else ""
        ended = ". Its starter has ended, and left this behind" if user["left_behind"] else ""
        return f"job {user['job']} of {owner}{source}{_request(user['requested'], user['given'])}, in {path}{ended}"
    if user["kind"] == "deleted":
        return f"{path} of {owner}, which is deleted but kept open by {user['held_by']}"
    return f"the file {path} of {owner}" if user["kind"] == "file" else f"smaller files in the folder {path} of {owner}"


def _request(requested: Optional[int], given: Optional[int]) -> str:
    if requested is not None:
        return f", which requested {size(requested)}"
    return f", which requested no fixed amount and was given {size(given)}" if given is not None else ""
