"""The `cgroups` section: whether the starter can put a job in a cgroup and limit it there."""

import contextlib
import os
import re
from typing import List, Optional

from ...condor.daemons import daemons, last_load
from ...condor.instance import LiveInstance
from ...model.sections.machine import Cgroups
from ...system import commands
from ...system.kernel import is_in_container, read_value
from ...system.processes import Process
from ..declaring import probe
from .mounts import mount_table

# HTCondor looks nowhere else.
_TOP = "/sys/fs/cgroup"
_CONTROLLERS_OF_V1 = ("memory", "cpu,cpuacct", "freezer")
_MOST_JOBS = 16


@probe(subset="daemons", daemon="STARTD")
def collect(instance: LiveInstance) -> Cgroups:
    mounted_v1 = [name for name in _CONTROLLERS_OF_V1 if os.path.exists(f"{_TOP}/{name}/cgroup.procs")]
    version = 2 if os.path.exists(f"{_TOP}/cgroup.procs") else 1 if mounted_v1 else 0
    if version == 2:
        missing = [] if "memory" in read_value(f"{_TOP}/cgroup.controllers").split() else ["memory"]
    else:
        missing = [name for name in _CONTROLLERS_OF_V1 if name not in mounted_v1]
    # Under v1, systemd makes the folder above the controllers read-only.
    mount = mount_table(instance).holding(_TOP if version == 2 else f"{_TOP}/memory")
    startd = daemons(instance)["STARTD"].process if version == 2 and not instance.personal else None
    limits = _memory_limits(instance, startd) if startd else []
    return {
        "contained": is_in_container(),
        "version": version,
        "read_only": mount is not None and "ro" in mount.options,
        "missing_controllers": missing,
        "undelegated_unit": _undelegated_unit(startd) if startd else "",
        "limited_jobs": limits.count(True),
        "unlimited_jobs": limits.count(False),
    }


def _cgroup_of(process: Process) -> str:
    found = re.search(r"(?m)^0::(/.*)", read_value(f"/proc/{process.pid}/cgroup"))
    return found.group(1) if found else ""


def _undelegated_unit(startd: Process) -> str:
    """A process lies below its unit's cgroup only if that is delegated. From version 251, systemd also marks it."""
    cgroup = _cgroup_of(startd)
    if not cgroup.endswith(".service") or not os.path.isdir("/run/systemd/system"):
        return ""
    with contextlib.suppress(OSError):
        if "user.delegate" in os.listxattr(_TOP + cgroup):
            return ""
    unit = os.path.basename(cgroup)
    shown = commands.run(["systemctl", "show", "--property=Delegate", "--", unit], 5)
    return unit if shown.stdout.strip() == "Delegate=no" else ""


def _memory_limits(instance: LiveInstance, startd: Process) -> List[Optional[bool]]:
    """A job keeps the limit that it started with, so only those since the last reconfig count."""
    starters = [child for child in instance.children_of(startd) if child.name == "condor_starter"]
    loaded = last_load(instance, "STARTD") if starters else 0
    recent = [starter for starter in starters if starter.started >= loaded][:_MOST_JOBS]
    return [
        _has_limit(_cgroup_of(job), _cgroup_of(starter)) for starter in recent for job in instance.children_of(starter)
    ]


def _has_limit(cgroup: str, of_starter: str) -> Optional[bool]:
    """None in the starter's own cgroup, where hooks and the docker command run, and for a process that has ended."""
    values = []
    while cgroup.strip("/") and not f"{of_starter}/".startswith(f"{cgroup}/"):
        if os.path.isdir(_TOP + cgroup):
            values.append(read_value(f"{_TOP}{cgroup}/memory.max"))
        cgroup = os.path.dirname(cgroup)
    return any(value.isdigit() for value in values) if values else None
