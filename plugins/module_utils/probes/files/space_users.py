"""Who uses a file system that is short of room: jobs first, then the daemons' files, then everything else."""

import contextlib
import os
import re
import stat
from typing import Dict, Iterator, List, Optional, Tuple

from ...condor.instance import LiveInstance
from ...model.sections.files import DaemonPath, SpaceUser, SpaceUsers
from ...system.accounts import account_numbered
from ...system.deadlines import Deadline
from ...system.disk_usage import Meter, Usage
from ...system.errors import CannotTell
from ...system.safe_files import pinned
from ...system.walking import Budget, Entry
from ..node.mounts import mount_table

MOST_USERS = 5
_ENTRIES, _ENTRIES_OF_A_JOB = 2000000, 100000
_AD_BYTES = 256 * 1024
# From 25.4 on, the job works one level down, beside a folder of HTCondor's own.
_AD_PLACES = ("htcondor/.job.ad", ".job.ad", "scratch/.job.ad")
# The job may have rewritten the file, so only numbers and plain names are taken from it.
_AD_LINE = re.compile(r'(?m)^(ClusterId|ProcId|Owner|RequestDisk|DiskProvisioned|GlobalJobId) = "?([\w.@#-]{1,200})"?$')
_SPOOLED = re.compile(r"cluster(\d+)\.proc(\d+)\.subproc0")
_KIB = 1024


def measure(instance: LiveInstance, paths: List[DaemonPath], of_inodes: bool, deadline: Deadline) -> SpaceUsers:
    """`paths` are the daemons' folders on one file system."""
    system = paths[0]["file_system"]
    in_use = system["inodes"] - system["free_inodes"] if of_inodes else system["bytes"] - system["free_bytes"]
    meter = Meter(os.stat(system["mount"]).st_dev, in_use, of_inodes, mount_table(instance).points)
    meter.search_deleted([process.pid for process in instance.processes], Deadline(deadline.left() / 5))
    budget = Budget(_ENTRIES, deadline)
    sandboxes = [
        (meter.total(entry, Budget(_ENTRIES if of_inodes else _ENTRIES_OF_A_JOB, Deadline(deadline.left() / 2))), ad)
        for path in paths
        for entry, ad in _sandboxes(path, meter, budget)
    ]
    # Every host would walk the whole of a file server's disk, and root must not list for a user what is not theirs.
    is_all_searched = not system["shared"] and not instance.personal
    for folder in [*(path["real_path"] for path in paths), *[system["mount"]] * is_all_searched]:
        with _entry_at(folder) as top:
            meter.search(top, budget)
    found: List[Tuple[Usage, Optional[Dict[str, str]]]] = [*sandboxes, *((usage, None) for usage in meter.large)]
    largest = sorted(found, key=lambda pair: -meter.amount(pair[0]))[:MOST_USERS]
    largest = [pair for pair in largest if 100 * meter.amount(pair[0]) >= in_use]
    spooled = _queued(instance, [_job_id(ad) for _, ad in largest if ad and len(ad) == 2])
    programs = {process.pid: process.name for process in instance.processes}
    return {
        "users": [_describe(usage, ad and {**ad, **spooled.get(_job_id(ad), {})}, programs) for usage, ad in largest],
        "whole": meter.saw_all and is_all_searched,
    }


@contextlib.contextmanager
def _entry_at(folder: str) -> Iterator[Entry]:
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        yield Entry(descriptor, ".", folder.rstrip("/"), os.fstat(descriptor))
    finally:
        os.close(descriptor)


def _sandboxes(path: DaemonPath, meter: Meter, budget: Budget) -> Iterator[Tuple[Entry, Dict[str, str]]]:
    """Each with what is known of its job."""
    with _entry_at(path["real_path"]) as top:
        for entry in meter.inside(top, budget) if "EXECUTE" in path["roles"] else ():
            ad = _job_ad(entry.path) if stat.S_ISDIR(entry.status.st_mode) else {}
            if "ClusterId" in ad and "ProcId" in ad:
                yield entry, ad
        if "SPOOL" in path["roles"]:
            yield from _spooled(top, meter, budget, 0)


def _spooled(folder: Entry, meter: Meter, budget: Budget, depth: int) -> Iterator[Tuple[Entry, Dict[str, str]]]:
    for entry in meter.inside(folder, budget):
        job = _SPOOLED.match(entry.name)
        if job:
            yield entry, {"ClusterId": job.group(1), "ProcId": job.group(2)}
        elif depth < 2 and entry.name.isdigit():
            yield from _spooled(entry, meter, budget, depth + 1)


def _job_ad(sandbox: str) -> Dict[str, str]:
    for place in _AD_PLACES:
        with contextlib.suppress(CannotTell, OSError), pinned(f"{sandbox}/{place}") as (handle, status):
            if stat.S_ISREG(status.st_mode) and status.st_nlink == 1:
                with open(handle, encoding="ascii", errors="replace") as file:
                    return dict(_AD_LINE.findall(file.read(_AD_BYTES)))
    return {}


def _queued(instance: LiveInstance, jobs: List[str]) -> Dict[str, Dict[str, str]]:
    """A schedd whose SPOOL is full may be down. The folder's owner then stands for the job's."""
    with contextlib.suppress(CannotTell):
        said = instance.ask("condor_q", *jobs, "-af:j", "Owner", "RequestDisk", seconds=3).stdout if jobs else ""
        rows = (line.split() for line in said.splitlines())
        return {row[0]: {"Owner": row[1], "RequestDisk": row[2]} for row in rows if len(row) == 3}
    return {}


def _job_id(ad: Dict[str, str]) -> str:
    return f"{ad['ClusterId']}.{ad['ProcId']}"


def _describe(usage: Usage, ad: Optional[Dict[str, str]], programs: Dict[int, str]) -> SpaceUser:
    user: SpaceUser = {
        "kind": "job" if ad else usage.kind,
        "path": usage.path or "/",
        "owner": (ad or {}).get("Owner") or account_numbered(usage.uid).name,
        "bytes": usage.bytes,
        "files": usage.files,
        "whole": usage.whole,
    }
    if usage.pid:
        user["held_by"] = f"{programs[usage.pid]} (pid {usage.pid})"
    if ad:
        user["job"], user["schedd"] = _job_id(ad), ad.get("GlobalJobId", "").partition("#")[0]
        user["requested"], user["given"] = (
            int(ad[name]) * _KIB if ad.get(name, "").isdigit() else None for name in ("RequestDisk", "DiskProvisioned")
        )
        starter = re.search(r"/dir_(\d+)$", usage.path)
        user["left_behind"] = bool(starter and int(starter.group(1)) not in programs)
    return user
