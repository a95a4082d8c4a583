"""Do the network and FUSE file systems answer, and can jobs run programs from EXECUTE?"""

from typing import Iterator, List

from ...condor.config import Knob
from ...model.findings import CRITICAL, WARNING, Finding
from ...model.policy import Policy
from ...model.sections.machine import ExecuteMounts, MountFault, Mounts
from ..declaring import check, rule
from ..views import Instance
from .programs import cannot_start_jobs
from .whole_host import speaks_for_host

_HANGS = "hangs"


@check(
    "node.mount",
    severity=WARNING,
    needs=["mounts"],
    finds="A network or FUSE file system that is dead, stale or hanging. Critical if one of the daemons' folders is "
    "on it, and for an EXECUTE that is `noexec`.",
    silent_on="An automount that is not mounted, which is left so; a FUSE mount that is one user's own.",
    advice="Check its server or its FUSE program. Then unmount it with umount -l, and mount it again.",
)
def mount(instance: Instance, policy: Policy) -> Iterator[Finding]:
    if not speaks_for_host(instance, Mounts):
        return
    faults = instance.section(Mounts)["faults"]
    for fault in faults:
        above = (other["point"] for other in faults if fault["point"].startswith(f"{other['point']}/"))
        own = _own_folders_on(instance, fault["point"])
        yield Finding(
            subject=fault["point"],
            severity=CRITICAL if own else WARNING,
            summary=f"The mount {fault['point']} {_state(fault)}: {fault['detail']}.",
            details=[
                f"Whatever touches it {'hangs too' if fault['state'] == _HANGS else 'fails'}, jobs included.",
                f"It is {fault['source']}, of type {fault['kind']}.",
                *(knob.describe() for knob in own),
            ],
            evidence=fault,
            explains=[f"{instance.host.name}/mount/{fault['point']}"],
            symptom_of=[
                *(f"{instance.host.name}/mount/{point}" for point in above),
                f"{instance.host.name}/site-mount/{fault['point']}",
            ],
        )


def _own_folders_on(instance: Instance, point: str) -> List[Knob]:
    names = {"MASTER": "LOG|LOCK", "SCHEDD": "SPOOL", "STARTD": r"(?:SLOT\w+_)?EXECUTE"}
    running = ((each, daemon) for each in instance.host.instances for daemon in names if daemon in each.daemon_list)
    knobs = (knob for each, daemon in running for knob in each.config(daemon).matching(names[daemon]))
    return [knob for knob in knobs if f"{knob.value.strip()}/".startswith(f"{point}/")]


def _state(fault: MountFault) -> str:
    return "hangs" if fault["state"] == _HANGS else f"is {fault['state']}"


@rule("node.mount", needs=["execute_mounts"], daemon="STARTD")
def noexec_execute(instance: Instance, policy: Policy) -> Iterator[Finding]:
    for folder in instance.section(ExecuteMounts)["noexec"]:
        knob = Knob(*folder["knob"])
        yield Finding(
            subject=folder["path"],
            cause=f"noexec {folder['mount']}",
            severity=CRITICAL,
            summary=f"EXECUTE {folder['path']} is mounted noexec, so a job that brings its own program cannot start.",
            details=[f"The mount is {folder['mount']}.", knob.describe()],
            advice="Remount it with -o remount,exec and take noexec out of its fstab entry, or move EXECUTE.",
            evidence={**folder, "knob": knob.evidence()},
            explains=cannot_start_jobs(instance),
        )
