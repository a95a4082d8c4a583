"""Whether a journal is its owner's word alone. A rollback does what the journal says, and as root."""

import grp
import os
import pwd
import stat

from ..system.accounts import account_numbered
from ..system.errors import Refused

_MAX_LINKS = 40
# The instance's folder and the one above it are the product's own, where nobody else may even add a name.
_OWN_FOLDERS = 2


def refuse_open_way(directory: str, owner_uid: int) -> None:
    """Nobody but root and the owner can change `directory`, or any folder or link on the way to it."""
    resolved, ahead, links = "/", os.path.abspath(directory).split("/"), 0
    while ahead:
        step = os.path.normpath(os.path.join(resolved, ahead.pop(0)))
        try:
            status = os.lstat(step)
        except FileNotFoundError:
            return
        refuse_open(step, status, owner_uid, may_be_shared=len(ahead) >= _OWN_FOLDERS)
        if not stat.S_ISLNK(status.st_mode):
            resolved = step
            continue
        links += 1
        if links > _MAX_LINKS:
            raise Refused(f"{directory} leads through a loop of links")
        target = os.readlink(step)
        resolved, ahead = "/" if target.startswith("/") else resolved, target.rstrip("/").split("/") + ahead


def refuse_open(path: str, status: os.stat_result, owner_uid: int, may_be_shared: bool = False) -> None:
    who = _other_writers(status, owner_uid, may_be_shared)
    if who:
        owner = account_numbered(owner_uid).name
        raise Refused(
            f"the journal of repairs is not trusted, because {who} can write to {path}. Check what it holds. "
            f"Then give it to {owner}, and let nobody else write to it"
        )


def _other_writers(status: os.stat_result, owner_uid: int, may_be_shared: bool) -> str:
    if status.st_uid not in (0, owner_uid):
        return f"the user {account_numbered(status.st_uid).name}"
    # A link's mode means nothing. In a sticky folder such as /tmp, others can add a name but replace none.
    if stat.S_ISLNK(status.st_mode) or (may_be_shared and status.st_mode & stat.S_ISVTX):
        return ""
    if status.st_mode & stat.S_IWOTH:
        return "every user"
    # These bits also show what an access list grants.
    if status.st_mode & stat.S_IWGRP and not _is_private_group(status.st_gid, owner_uid):
        return f"group {status.st_gid} or an access list"
    return ""


def _is_private_group(gid: int, owner_uid: int) -> bool:
    """With a group for each user, a umask of 002 is usual. Root's group has system accounts in it."""
    try:
        user, group = pwd.getpwuid(owner_uid), grp.getgrgid(gid)
    except KeyError:
        return False
    return owner_uid != 0 and group.gr_name == user.pw_name and set(group.gr_mem) <= {user.pw_name}
