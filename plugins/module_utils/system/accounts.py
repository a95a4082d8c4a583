"""Unix accounts by name or number."""

import contextlib
import functools
import os
import pwd
import re
from typing import Dict, Optional

from .commands import Account

ACCOUNTS_FILE = "/etc/passwd"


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


def removed_accounts() -> Dict[str, str]:
    """Their home folders by name. userdel and vipw keep the former file, under its name and a hyphen."""
    present = _homes_in(ACCOUNTS_FILE)
    return {name: home for name, home in sorted(_homes_in(f"{ACCOUNTS_FILE}-").items()) if name not in present}


def _homes_in(path: str) -> Dict[str, str]:
    with contextlib.suppress(OSError), open(path, encoding="utf-8", errors="replace") as file:
        return dict(re.findall(r"(?m)^([\w.$-]+):(?:(?:[^:\n]*:){4}([^:\n]*))?", file.read()))
    return {}


def _account(entry: pwd.struct_passwd) -> Account:
    groups = os.getgrouplist(entry.pw_name, entry.pw_gid)
    return Account(entry.pw_name, entry.pw_uid, entry.pw_gid, groups, entry.pw_dir)
