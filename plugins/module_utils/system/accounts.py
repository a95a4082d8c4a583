"""Unix accounts by name or number."""

import functools
import os
import pwd
from typing import Optional

from .commands import Account


@functools.lru_cache(maxsize=None)
def account_named(name: str) -> Optional[Account]:
    try:
        entry = pwd.getpwnam(name)
    except KeyError:
        return None
    return _account(entry)


@functools.lru_cache(maxsize=None)
def account_numbered(uid: int) -> Account:
    try:
        return _account(pwd.getpwuid(uid))
    except KeyError:
        return Account(f"uid {uid}", uid, uid, [], "/")


def _account(entry: pwd.struct_passwd) -> Account:
    groups = os.getgrouplist(entry.pw_name, entry.pw_gid)
    return Account(entry.pw_name, entry.pw_uid, entry.pw_gid, groups, entry.pw_dir)
