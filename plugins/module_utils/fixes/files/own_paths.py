"""Telling HTCondor's own paths from those that a setting merely points at."""

import itertools
import os
import pwd
import re
from typing import List

from ...system.commands import Account
from ...system.errors import Refused
from ...system.shared_paths import is_shared, is_the_systems

FSTAB = "/etc/fstab"
_HOLDS_SERVICE_FOLDERS = ("/run", "/run/lock", "/var/lock", "/var/log", "/var/lib", "/var/spool", "/tmp", "/dev/shm")
_CONDOR_NAME = re.compile(
    r"lost\+found$|(?:dir_)?\d+$|[A-Z]\w*(?:Log|Lock)\b|\.\w+_(?:address|claim_id|classad)|.*condor|"
    r"(?:job_queue\.log|Accountantnew\.log|\w*history|spool_version|procd_pipe|shared_port_ad|local_univ_execute)"
)
_NAMES_LOOKED_AT = 5000


def refuse_foreign_directory(path: str, condor: Account) -> None:
    """Whoever owns a directory can remove all that is in it, and a startd empties its EXECUTE."""
    advice = "Point the setting at a directory of HTCondor's own"
    if is_shared(path) or is_the_systems(path) or _is_home(path, condor):
        raise Refused(f"{path} is a shared system directory or a home, and is never given to {condor.name}. {advice}")
    if "condor" in path.lower():
        return
    with os.scandir(path) as listing:
        for entry in itertools.islice(listing, _NAMES_LOOKED_AT):
            if not _CONDOR_NAME.match(entry.name) and entry.stat(follow_symlinks=False).st_uid != condor.uid:
                raise Refused(f"{path} also holds {entry.name}, which does not look like HTCondor's. {advice}")


def refuse_foreign_file(path: str, condor: Account) -> None:
    folder, name = os.path.split(path)
    seems_own = "condor" in path.lower() or _CONDOR_NAME.match(name) or os.stat(folder).st_uid == condor.uid
    if is_the_systems(path) or not seems_own:
        raise Refused(f"{path} may be another program's file, and is not given to {condor.name}. Check the setting")


def refuse_absent_mount(path: str) -> None:
    """A directory that is made where a file system should be would fill the root disk, and hide the real fault."""
    parent = os.path.dirname(path)
    advice = "Mount it, or create the directory yourself"
    for point in _planned_mounts():
        if f"{path}/".startswith(f"{point}/") and not os.path.ismount(point):
            raise Refused(f"{FSTAB} has a file system for {point}, which is not mounted. {advice}")
    if not os.path.isdir(parent):
        raise Refused(f"{parent} is missing too, so a file system may be absent. {advice}")
    if parent in _HOLDS_SERVICE_FOLDERS or parent == "/var/lib/condor":
        return
    if is_shared(parent) or is_the_systems(path) or _may_be_a_bare_mount_point(parent):
        raise Refused(f"{path} may belong on a file system that is not mounted at or under {parent}. {advice}")


def _may_be_a_bare_mount_point(folder: str) -> bool:
    return not os.path.ismount(folder) and not os.listdir(folder)


def _planned_mounts() -> List[str]:
    if not os.path.exists(FSTAB):
        return []
    with open(FSTAB, encoding="utf-8", errors="surrogateescape") as table:
        rows = [line.split() for line in table if not line.lstrip().startswith("#")]
    return [os.path.realpath(row[1].replace("\\040", " ")) for row in rows if len(row) > 1 and row[1].startswith("/")]


def _is_home(path: str, condor: Account) -> bool:
    owner = os.stat(path).st_uid
    try:
        return owner != condor.uid and os.path.realpath(pwd.getpwuid(owner).pw_dir) == path
    except KeyError:
        return os.path.dirname(path) == "/home"
