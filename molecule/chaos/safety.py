"""What is never changed, and why. The hosts have their own files and network, but this machine's kernel and disk."""

import re
import resource
from pathlib import PurePosixPath

from .change import Change

_KNOBS = {
    r"KERNEL_TUNING|CGROUP|HIBERNAT|LVM_|ENFORCE_DISK|KEYRING|ENCRYPT_EXECUTE": "it acts on this machine's kernel",
    r"BENCHMARKS": "benchmarks would take this machine's processors",
}
_COUNTS = re.compile(
    r"NUM_CPUS|SLOTS?_TYPE|NUM_SLOTS|DETECTED_C|WORKER|THREADS|REPEAT|_BUF|CACHE_SIZE|_LENGTH|DESCRIPTORS|_WINDOW"
)
_LARGEST_COUNT = 1000
_NO_LOGIN = "nobody can log in without it, so no tool can look"
# pam_limits loads them. The survey leaves out what sshd itself loads.
_LIBRARIES_OF_PAM = re.compile(r"lib(cap|systemd)\.so")
_FOLDERS = {
    "it belongs to this machine's kernel": ("/proc", "/sys", "/dev"),
    _NO_LOGIN: ("/etc/passwd", "/usr/sbin/sshd", "/usr/bin/dash"),
}


def objection(change: Change) -> str:
    """Why the change must not be made; empty if it may."""
    if change.kind == "knob":
        if _COUNTS.search(change.thing.upper()) and change.how.isdigit() and int(change.how) > _LARGEST_COUNT:
            return "the daemons would make that many slots, processes or buffers"
        return next((reason for words, reason in _KNOBS.items() if re.search(words, change.thing.upper())), "")
    if change.kind == "file":
        path = PurePosixPath(change.thing)
        if path.root != "/" or ".." in path.parts:
            return "it is not a plain, absolute path"
        if _LIBRARIES_OF_PAM.match(path.name):
            return _NO_LOGIN
        for reason, folders in _FOLDERS.items():
            if any(path.is_relative_to(folder) or PurePosixPath(folder).is_relative_to(path) for folder in folders):
                return reason
    return ""


def limit_resources() -> None:
    """For the values that nobody thought of. Every daemon inherits these from this process."""
    for limit, size in ((resource.RLIMIT_AS, 4 << 30), (resource.RLIMIT_FSIZE, 1 << 30)):
        resource.setrlimit(limit, (size, resource.getrlimit(limit)[1]))
