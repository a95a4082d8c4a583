"""Has the kernel complained since the boot?"""

from typing import Iterator, List, NamedTuple

from ...model.findings import CRITICAL, INFO, WARNING, Finding
from ...model.policy import Policy, threshold
from ...model.sections import machine
from ...model.sections.machine import Complaint, Kernel
from ...model.wording import count, duration
from ..declaring import check
from ..views import Instance
from .whole_host import speaks_for_host

WINDOW = threshold("kernel_window", 86400, "Seconds after which a hung task or an OOM kill is only `info`.")


class Meaning(NamedTuple):
    severity: str
    summary: str
    advice: str
    # The trouble ends by itself, so an old complaint is only worth knowing.
    passes: bool = False


_MEANINGS = {
    machine.STOPPED_FILE_SYSTEM: Meaning(
        CRITICAL,
        "The kernel has shut down the file system at {}, or made it read-only.",
        "Take the node out of service. Check the disk, then unmount the file system and repair it.",
    ),
    machine.DAMAGED_FILE_SYSTEM: Meaning(
        WARNING, "The kernel has found damage in the file system at {}.", "Unmount it and repair it."
    ),
    machine.IO_ERROR: Meaning(WARNING, "The device {} has had I/O errors.", "Check it with smartctl, and its cabling."),
    machine.MEMORY_ERROR: Meaning(
        CRITICAL, "The memory has had errors that could not be corrected.", "Close the node, and replace the module."
    ),
    machine.CORRECTED_ERROR: Meaning(
        INFO, "The hardware has corrected errors.", "If they keep coming, replace the part that they name."
    ),
    machine.LOST_GPU: Meaning(CRITICAL, "A GPU has fallen off the bus.", "Close the node, and reseat the card."),
    machine.HUNG_TASK: Meaning(
        WARNING,
        "Processes have hung in the kernel.",
        "dmesg shows what they waited for: mostly a disk or a mount.",
        True,
    ),
    machine.OOM_KILL: Meaning(
        WARNING,
        "The kernel ran out of memory, and killed {}.",
        "Limit the jobs' memory, or leave the daemons more. Start the daemon again if it is still down.",
        True,
    ),
}


@check(
    "node.kernel",
    severity=WARNING,
    needs=["kernel"],
    uses=["daemons"],
    finds="The kernel's complaints since the boot: a file system that shut down, went read-only or is damaged, I/O and "
    "memory errors, a GPU that fell off the bus, hung tasks, and a daemon that the OOM killer ended.",
    silent_on="A container, whose kernel is another host's; a job that the OOM killer ended; a file system that has "
    "since been mounted again; errors of empty drives and loop devices.",
    advice="Read the lines around it in dmesg.",
)
def kernel(instance: Instance, policy: Policy) -> Iterator[Finding]:
    if not speaks_for_host(instance, Kernel):
        return
    complaints = instance.section(Kernel)["complaints"]
    for complaint in complaints:
        meaning, host = _MEANINGS[complaint["kind"]], instance.host.name
        age = instance.now - (complaint["time"] or instance.now)
        when = f"{count(complaint['count'], 'time')} since the boot, last {duration(age)} ago: "
        yield Finding(
            subject=complaint["subject"] or complaint["kind"].replace("_", " "),
            cause=f"{complaint['kind']} {complaint['subject']}",
            severity=INFO if meaning.passes and age > policy.limit(WINDOW) else meaning.severity,
            summary=meaning.summary.format(complaint["subject"]),
            details=[(when if complaint["time"] else "") + complaint["line"]],
            advice=meaning.advice,
            evidence=complaint,
            explains=[_tag(host, complaint), *_daemons_ended(instance, complaint)],
            symptom_of=[_tag(host, other) for other in complaints if _is_part_of(complaint, other)],
        )


def _tag(host: str, complaint: Complaint) -> str:
    is_of_a_mount = complaint["kind"] == machine.STOPPED_FILE_SYSTEM
    return f"{host}/{'mount' if is_of_a_mount else complaint['kind']}/{complaint['subject']}"


def _is_part_of(complaint: Complaint, other: Complaint) -> bool:
    """Errors of a device, and damage, lead up to the stop of its file system."""
    if other["kind"] != machine.STOPPED_FILE_SYSTEM:
        return False
    is_same_disk = complaint["kind"] == machine.IO_ERROR and f"({complaint['subject']}" in other["line"]
    return is_same_disk or (
        complaint["kind"] == machine.DAMAGED_FILE_SYSTEM and complaint["subject"] == other["subject"]
    )


def _daemons_ended(instance: Instance, complaint: Complaint) -> List[str]:
    """Those whose last end, in MasterLog, is this kill. The master's own is in no log."""
    if complaint["kind"] != machine.OOM_KILL:
        return []
    last_ends = ((daemon["name"], end["line"]) for daemon in instance.daemons for end in daemon["exits"][-1:])
    names = [name for name, line in last_ends if f"(pid {complaint['pid']})" in line]
    master = next(iter(instance.daemons), None)
    if complaint["subject"] == "condor_master" and master and master["pid"] is None and not master.get("last_words"):
        names.append("MASTER")
    return [instance.tag("down", name) for name in names]
