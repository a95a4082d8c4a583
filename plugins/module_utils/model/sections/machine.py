"""The sections on the machine under the daemons: mounts, cgroups, the kernel, hardware and ports."""

from typing import List, Optional

from ..typed import NotRequired, Section, TypedDict, section


class MountFault(TypedDict):
    point: str
    kind: str
    source: str
    # dead, stale or hangs
    state: str
    detail: str


@section("mounts")
class Mounts(Section):
    tried: int
    faults: List[MountFault]


class NoexecFolder(TypedDict):
    path: str
    mount: str
    knob: List[str]


@section("execute_mounts")
class ExecuteMounts(Section):
    noexec: List[NoexecFolder]


@section("cgroups")
class Cgroups(Section):
    # The daemons run in a container, which decides what they may do.
    contained: bool
    # 1 or 2, and 0 where none is mounted.
    version: int
    read_only: bool
    # Those that HTCondor needs and the kernel does not offer.
    missing_controllers: List[str]
    # The systemd unit of the startd, if its cgroup is not delegated to it.
    undelegated_unit: str
    # Of the running jobs that have a cgroup of their own: how many have a memory limit, and how many have none.
    limited_jobs: int
    unlimited_jobs: int


# The kinds of the kernel's complaints.
STOPPED_FILE_SYSTEM, DAMAGED_FILE_SYSTEM, IO_ERROR = "stopped_file_system", "damaged_file_system", "io_error"
MEMORY_ERROR, CORRECTED_ERROR, LOST_GPU = "memory_error", "corrected_error", "lost_gpu"
HUNG_TASK, OOM_KILL = "hung_task", "oom_kill"


class Complaint(TypedDict):
    kind: str
    # A device, a mount point or a daemon's program; empty for the machine as a whole.
    subject: str
    count: int
    # Of the last one. A complaint that is read from a counter or a state has no time and no pid.
    time: Optional[float]
    line: str
    pid: Optional[int]


@section("kernel")
class Kernel(Section):
    complaints: List[Complaint]


@section("hardware")
class Hardware(Section):
    # As HTCondor's tools detect them now. A startd keeps the figures that it started with.
    cores: int
    memory_mb: int


class TakenPort(TypedDict):
    port: int
    # The daemon that needs it, and the setting that says so.
    daemon: str
    knob: List[str]
    user: str
    # Empty and None where this user may not look.
    program: str
    pid: Optional[int]
    # It is a daemon of HTCondor's whose master has ended.
    is_orphan: NotRequired[bool]


@section("ports")
class Ports(Section):
    taken: List[TakenPort]
