"""The `kernel` section: what the kernel has complained of since the boot."""

import errno
import glob
import os
import re
from typing import Dict, Iterator, List, Optional, Tuple

from ...condor.instance import LiveInstance
from ...model.redaction import redact_log
from ...model.sections import machine
from ...model.sections.machine import Complaint, Kernel
from ...system.errors import CannotTell, reason_for
from ...system.kernel import Message, errors_in_journal, is_in_container, read_value, ring_buffer
from ...system.mounts import Mount
from ...system.processes import boot_time
from ..declaring import probe
from .mounts import mount_table

_MOUNTED_AGAIN = "mounted_again"
_FILE_SYSTEM = r"(?:XFS|EXT[234]-fs|BTRFS|F2FS-fs)(?: \w+)? \((?:device )?(?P<subject>[\w-]+)[^)]*\)"
# The first that fits decides.
_PATTERNS = [
    (
        machine.STOPPED_FILE_SYSTEM,
        _FILE_SYSTEM + r": .*(?:Shutting down filesystem|[Ff]ilesystem has been shut down|shut down requested"
        r"|Remounting filesystem read-only|forced readonly)",
    ),
    (_MOUNTED_AGAIN, _FILE_SYSTEM + r": (?:Ending clean mount|Ending recovery|mounted filesystem|first mount of)"),
    (machine.DAMAGED_FILE_SYSTEM, r"(?:EXT[234]-fs error|BTRFS critical) \(device (?P<subject>[\w-]+)"),
    (machine.DAMAGED_FILE_SYSTEM, _FILE_SYSTEM + r": .*(?:[Cc]orruption detected|CRC error detected|csum failed)"),
    (
        machine.IO_ERROR,
        # Drives without a medium, images, and commands that a device need not know, fail on healthy machines.
        r"(?:I/O|critical medium|critical target) error, dev (?!fd|sr|loop|nbd|zram)(?P<subject>[\w-]+), sector \d+"
        r"(?!.*\((?:DISCARD|WRITE_ZEROES|WRITE_SAME)\))",
    ),
    (machine.MEMORY_ERROR, r"EDAC \w+: \d+ UE |Memory failure: 0x|Uncorrected hardware memory error"),
    (machine.CORRECTED_ERROR, r"EDAC \w+: \d+ CE |\[Hardware Error\]: Machine check events logged"),
    (machine.LOST_GPU, r"NVRM: .*GPU has fallen off the bus"),
    (machine.HUNG_TASK, r"INFO: task .+:(?P<pid>\d+) blocked (?:in I/O wait )?for more than|BUG: soft lockup"),
    (machine.OOM_KILL, r"Killed process (?P<pid>\d+)(?:, UID \d+,)? \((?P<subject>condor_\w+)\)"),
]
# It spares nearly every line the patterns above.
_WORTH_A_LOOK = r"XFS|-fs|BTRFS|rror|EDAC|Memory failure|NVRM|blocked|lockup|Killed process"
_ON_DISKS = ("ext2", "ext3", "ext4", "xfs", "btrfs", "f2fs")


@probe(subset="logs")
def collect(instance: LiveInstance) -> Kernel:
    if is_in_container():
        return {"complaints": []}
    disks = [mount for mount in mount_table(instance).visible() if mount.kind in _ON_DISKS]
    section: Kernel = {"complaints": [], "gaps": []}
    try:
        messages = _messages(instance)
    except (CannotTell, OSError) as error:
        messages = []
        section["gaps"].append(f"the kernel's log cannot be read: {reason_for(error)}")
    found: Dict[Tuple[str, str], Complaint] = {}
    for complaint in [*_in_log(instance, messages, disks), *_in_state(disks)]:
        found.setdefault((complaint["kind"], complaint["subject"]), complaint)
    return {**section, "complaints": list(found.values())}


def _messages(instance: LiveInstance) -> List[Message]:
    messages, is_whole = ring_buffer()
    if is_whole or os.geteuid() or not os.path.isdir("/run/systemd/system"):
        return messages
    first = messages[0].since_boot if messages else float("inf")
    return [old for old in errors_in_journal(instance.deadline.left(10)) if old.since_boot < first] + messages


def _in_log(instance: LiveInstance, messages: List[Message], disks: List[Mount]) -> Iterator[Complaint]:
    booted, worth_a_look = boot_time(), re.compile(_WORTH_A_LOOK)
    seen: Dict[Tuple[str, str], List[Tuple[Message, Optional[str]]]] = {}
    for message in (message for message in messages if worth_a_look.search(message.text)):
        for kind, pattern in _PATTERNS:
            found = re.search(pattern, message.text)
            if found is None:
                continue
            subject = found.groupdict().get("subject") or ""
            if kind == _MOUNTED_AGAIN:
                seen.pop((machine.STOPPED_FILE_SYSTEM, subject), None)
                seen.pop((machine.DAMAGED_FILE_SYSTEM, subject), None)
            elif kind != machine.OOM_KILL or _is_of_the_daemons(instance, message.text):
                seen.setdefault((kind, subject), []).append((message, found.groupdict().get("pid")))
            break
    for (kind, subject), mentions in seen.items():
        last, pid = mentions[-1]
        if kind in (machine.STOPPED_FILE_SYSTEM, machine.DAMAGED_FILE_SYSTEM):
            subject = _mount_point(subject, disks)
            if not subject:
                continue
        complaint = _complaint(kind, subject, redact_log(last.text)[:300], len(mentions))
        yield {**complaint, "time": booted + last.since_boot, "pid": int(pid) if pid else None}


def _is_of_the_daemons(instance: LiveInstance, line: str) -> bool:
    """A job may be a glidein, with daemons of its own. The starter raises a job's score."""
    user, score = re.search(r"UID[: ](\d+)", line), re.search(r"oom_score_adj:(\d+)", line)
    is_own_user = user is None or int(user.group(1)) in (instance.owner.uid, instance.condor_account().uid)
    return is_own_user and (score is None or int(score.group(1)) < 800)


def _mount_point(device: str, disks: List[Mount]) -> str:
    """Empty if it is not mounted."""
    number = read_value(f"/sys/class/block/{device}/dev")
    own = (mount for mount in disks if mount.device == number or os.path.realpath(mount.source) == f"/dev/{device}")
    return min((mount.point for mount in own), key=len, default="")


def _in_state(disks: List[Mount]) -> Iterator[Complaint]:
    """What any user can read, and what stays when the log has moved on."""
    by_device: Dict[str, List[Mount]] = {}
    for mount in sorted(disks, key=lambda mount: len(mount.point)):
        by_device.setdefault(mount.device, []).append(mount)
    for mounts in by_device.values():
        why = _why_stopped(mounts)
        if why:
            yield _complaint(machine.STOPPED_FILE_SYSTEM, mounts[0].point, why, 1)
    for path in glob.glob("/sys/fs/ext4/*/errors_count"):
        errors = int(read_value(path) or 0)
        # The count is kept on the disk until fsck clears it.
        is_since_boot = errors and int(read_value(f"{os.path.dirname(path)}/last_error_time") or 0) > boot_time()
        point = _mount_point(path.split("/")[-2], disks) if is_since_boot else ""
        if point:
            yield _complaint(machine.DAMAGED_FILE_SYSTEM, point, f"{path} is {errors}.", errors)
    for path in glob.glob("/sys/devices/system/edac/mc/mc*/ue_count"):
        if int(read_value(path) or 0):
            yield _complaint(machine.MEMORY_ERROR, "", f"{path} is {read_value(path)}.", int(read_value(path)))


def _why_stopped(mounts: List[Mount]) -> str:
    """A remount by hand makes a mount read-only as well as its file system. The kernel changes only the latter."""
    flags: List[str] = [flag for flag in ("shutdown", "emergency_ro") if flag in mounts[0].options]
    if flags or all(mount.options[0] == "rw" and "ro" in mount.options for mount in mounts):
        return f"It was mounted for writing, and /proc/self/mountinfo now has it as {(flags or ['ro'])[0]}."
    try:
        os.stat(mounts[0].point)
    except OSError as error:
        return reason_for(error) if error.errno == errno.EIO else ""
    return ""


def _complaint(kind: str, subject: str, line: str, count: int) -> Complaint:
    return {"kind": kind, "subject": subject, "count": count, "time": None, "line": line, "pid": None}
