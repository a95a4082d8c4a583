"""Whether an account could run a program, judged as the kernel would and without running it."""

import errno
import os
import re
import stat
import struct
from typing import List, NamedTuple, Optional

from ...condor.instance import LiveInstance
from ...condor.programs import COMMAND, CONDOR, HOOK, USER, Use
from ...system.absences import MISSING, absence_of
from ...system.accounts import account_numbered
from ...system.commands import SYSTEM_PATH
from ..files.paths import has_access, has_access_list, ownership
from .mounts import mount_table, walk

_HEAD_BYTES = 4096
# The kernel's own limit on scripts that are one another's interpreters.
_MOST_INTERPRETERS = 4
_LOADER = 3
_VERBS = {"r": "read", "w": "written", "x": "entered"}


class Reached(NamedTuple):
    """The end of a path, and the folder that holds it, unless there is a problem on the way."""

    problem: str
    real: str
    status: os.stat_result
    folder: Optional[os.stat_result]


class Runner:
    """The account of a `Use`, on one instance."""

    def __init__(self, instance: LiveInstance, use: Use, search_path: List[str]) -> None:
        self._instance, self._form, self._is_found_by_condor = instance, use.form, use.is_found_by_condor
        self._search_path = list(dict.fromkeys([*search_path, *SYSTEM_PATH.split(":")]))
        self._condor = instance.condor_account()
        self._any_user = use.account == USER and not instance.personal
        self._account = self._condor if use.account == CONDOR or instance.personal else account_numbered(0)
        self._name = "users" if self._any_user else self._account.name

    def problem(self, path: str) -> str:
        """Completes a sentence that begins with the path. Empty if it can be run."""
        if path.startswith("/"):
            return self._problem(path, 0)
        if self._form == COMMAND and "/" not in path:
            return self._on_search_path(path, 0)
        if re.fullmatch(r"""(["']).*\1""", path):
            return "is in quotation marks, which HTCondor takes for part of the name"
        # A daemon works in LOG.
        is_found = not self._problem(f"{self._instance.config().value('LOG')}/{path}", 0)
        return "" if is_found else "is not an absolute path"

    def _on_search_path(self, name: str, depth: int) -> str:
        problems = (self._problem(f"{folder}/{name}", depth) for folder in self._search_path if folder.startswith("/"))
        return "" if "" in problems else "is in no folder of PATH, or cannot be run there"

    def problem_of_access(self, path: str, letters: str, may_be_absent: bool) -> str:
        """The same for a file or folder that is only read, written or entered, as `letters` say."""
        problem, real, status, _ = self._reach(path)
        if problem:
            return "" if may_be_absent and MISSING in problem else problem
        denied = [_VERBS[letter] for letter in letters if not self._may(real, status, letter)]
        return f"cannot be {denied[0]} by {self._name}: it is {_state(status)}" if denied else ""

    def _reach(self, path: str) -> Reached:
        real, status, folder = "/", os.stat("/"), None
        try:
            for step in walk(self._instance, path):
                folder, (real, status) = status, step
                is_on_the_way = stat.S_ISDIR(status.st_mode) and real != os.path.normpath(path)
                kept_out = self._kept_out_of(real, status) if is_on_the_way else ""
                if kept_out:
                    return Reached(f"is out of reach of {kept_out}: {real} is {_state(status)}", real, status, None)
        except OSError as error:
            if error.errno not in (errno.ENOENT, errno.ENOTDIR, errno.ELOOP):
                raise
            return Reached(_why_missing(path, error), real, status, None)
        return Reached("", real, status, folder)

    def _kept_out_of(self, folder: str, status: os.stat_result) -> str:
        if self._is_found_by_condor and not has_access(folder, status, self._condor, "x"):
            return self._condor.name
        return "" if self._may(folder, status, "x") else self._name

    def _problem(self, path: str, depth: int) -> str:
        problem, real, status, folder = self._reach(path)
        if problem:
            return problem
        if not stat.S_ISREG(status.st_mode):
            return "is a directory" if stat.S_ISDIR(status.st_mode) else "is not a regular file"
        if not status.st_mode & 0o111 or not self._may(real, status, "x"):
            return f"cannot be run by {self._name}: it is {_state(status)}"
        mount = mount_table(self._instance).holding(real)
        if mount and "noexec" in mount.options:
            return f"lies on {mount.point}, which is mounted noexec"
        if self._form == HOOK and not depth and folder and (status.st_mode | folder.st_mode) & stat.S_IWOTH:
            return "or its folder can be written by everyone, so HTCondor refuses it as a hook"
        return self._problem_of_content(real, status, depth)

    def _problem_of_content(self, real: str, status: os.stat_result, depth: int) -> str:
        may_read = self._may(real, status, "r")
        # A user's own configuration must not have root read what that user could not.
        head = read_start(real, _HEAD_BYTES) if may_read or not self._instance.personal else None
        if head is None:
            return ""
        if head.startswith(b"\x7fELF"):
            loader = _loader(head)
            return f"needs the loader {loader}, which {MISSING}" if loader and not os.path.exists(loader) else ""
        if not head.startswith(b"#!"):
            # A command is started through the C library, which hands a file of unknown format to the shell.
            is_text = b"\0" not in head and self._form != COMMAND
            return ("has no #! line at its very start" if head else "is empty") if is_text else ""
        if not may_read:
            return f"is a script that {self._name} cannot read: it is {_state(status)}"
        return self._problem_of_interpreter(os.fsdecode(head[2:].partition(b"\n")[0]), depth + 1)

    def _problem_of_interpreter(self, line: str, depth: int) -> str:
        interpreter, *arguments = line.split() or [""]
        is_env = os.path.basename(interpreter) == "env"
        if line.endswith("\r") and (is_env or line.strip(" \t") == f"{interpreter}\r"):
            return "has Windows line endings, which spoil its #! line"
        if depth > _MOST_INTERPRETERS or not interpreter.startswith("/"):
            return "has a #! line that names no usable interpreter"
        problem = self._problem(interpreter, depth)
        names = [word for word in arguments if not word.startswith("-") and "=" not in word]
        if is_env and names and not problem and "PATH=" not in line:
            interpreter = names[0]
            problem = (self._problem if interpreter.startswith("/") else self._on_search_path)(interpreter, depth)
        return problem and f"needs the interpreter {interpreter}, which {problem}"

    def _may(self, path: str, status: os.stat_result, letter: str) -> bool:
        if not self._any_user:
            return has_access(path, status, self._account, letter)
        bit = {"r": 4, "w": 2, "x": 1}[letter]
        # A site may keep a program for one group of users, or for the one account that runs all its jobs.
        own_groups = (0, self._condor.gid, account_numbered(status.st_uid).gid)
        for_a_group = status.st_mode & bit << 3 and status.st_gid not in own_groups
        return bool(status.st_mode & bit or for_a_group or self._is_slot_user(status.st_uid) or has_access_list(path))

    def _is_slot_user(self, uid: int) -> bool:
        users = self._instance.config().matching(r"(?:NOBODY_)?SLOT\w*_USER")
        return account_numbered(uid).name in (knob.value.strip() for knob in users)


def read_start(path: str, length: int) -> Optional[bytes]:
    """None if this user may not read it."""
    try:
        with open(os.open(path, os.O_RDONLY | os.O_NONBLOCK | os.O_NOFOLLOW), "rb") as file:
            return file.read(length)
    except PermissionError:
        return None


def _why_missing(path: str, error: OSError) -> str:
    if error.errno == errno.ELOOP:
        return "leads into a loop of links"
    if re.search(r"\s", path):
        return f"{MISSING}: the whole value is taken for the program's name, with no arguments"
    if os.path.islink(path):
        return f"is a link to {os.path.realpath(path)}, which {MISSING}"
    return absence_of(path)


def _state(status: os.stat_result) -> str:
    return "owned by {owner} with mode {mode}".format(**ownership(status))


def _loader(head: bytes) -> str:
    """The dynamic loader that a little-endian ELF program names, if it does so this early."""
    header, entry = ("<32xQ14xHH", "<I4xQ16xQ") if head[4:5] == b"\2" else ("<28xI10xHH", "<II8xI")
    try:
        start, length, number = struct.unpack_from(header, head)
        for index in range(number):
            kind, offset, size = struct.unpack_from(entry, head, start + index * length)
            if kind == _LOADER and offset + size <= len(head):
                return os.fsdecode(head[offset : offset + size].rstrip(b"\0"))
    except struct.error:
        pass
    return ""
