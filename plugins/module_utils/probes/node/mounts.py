"""The `mounts` section: network and FUSE file systems that do not answer. Also a safe way to any path."""

import contextlib
import errno
import os
import stat
from typing import Dict, Iterator, List, Tuple

from ...condor.instance import LiveInstance
from ...model.redaction import redact_log
from ...model.sections.machine import MountFault, Mounts
from ...system.deadlines import Background, Deadline, once
from ...system.errors import CannotTell
from ...system.mounts import DEAD, DENIED, HANGS, STALE, Mount, MountTable, Trial, answering_at_once, try_mount
from ..declaring import probe

MOUNT_SECONDS = 10.0
MOST_MOUNTS = 64
_FEW, _QUICK_SECONDS = 4, 2.0
_MOST_LINKS = 40
_FAULTS = (DEAD, STALE, HANGS)


class NotMounted(CannotTell):
    """Going on would set off an automount."""


class MountIsDown(CannotTell):
    def __init__(self, path: str, point: str) -> None:
        super().__init__(f"{path} did not answer: the mount {point} is down")
        self.point = point


@probe(subset="files")
def collect(instance: LiveInstance) -> Mounts:
    by_device: Dict[str, Mount] = {}
    for mount in sorted(filter(_serves_jobs, mount_table(instance).visible()), key=lambda mount: len(mount.point)):
        by_device.setdefault(mount.device, mount)
    # Where the limit cuts, each server comes before the second mount of any.
    turns: Dict[str, List[Mount]] = {}
    for mount in by_device.values():
        turns.setdefault(mount.source.partition(":")[0], []).append(mount)
    ordered = sorted((turn, mount) for mounts in turns.values() for turn, mount in enumerate(mounts))
    chosen = [mount for _, mount in ordered[:MOST_MOUNTS]]
    points = [mount.point for mount in chosen]
    alive = answering_at_once(points, _QUICK_SECONDS, instance.processes) if len(points) > _FEW else set()
    started = [(mount, Background(_trial, instance, mount.point)) for mount in chosen if mount.point not in alive]
    trials = [(mount, work.result(Deadline(MOUNT_SECONDS + 3), mount.point)) for mount, work in started]
    notes = [f"{mount.point} was not tried: {trial.detail}." for mount, trial in trials if trial.state == DENIED]
    if len(ordered) > MOST_MOUNTS:
        notes.append(f"only {MOST_MOUNTS} of {len(ordered)} network and FUSE mounts were tried.")
    faults = [_fault(mount, trial) for mount, trial in trials if trial.state in _FAULTS]
    return {"tried": len(chosen), "faults": faults, "notes": notes}


def _serves_jobs(mount: Mount) -> bool:
    """Without allow_other, a FUSE mount is one user's own."""
    return "allow_other" in mount.options if mount.is_fuse else mount.is_network


def _fault(mount: Mount, trial: Trial) -> MountFault:
    source = redact_log(mount.source)
    return {"point": mount.point, "kind": mount.kind, "source": source, "state": trial.state, "detail": trial.detail}


@once
def mount_table(instance: LiveInstance) -> MountTable:
    return MountTable()


@once
def _trial(instance: LiveInstance, point: str) -> Trial:
    return try_mount(point, MOUNT_SECONDS, instance.processes)


def require_answering(instance: LiveInstance, path: str) -> None:
    """Call it before touching one of the daemons' own paths, so that no thread is left in a hung mount."""
    with contextlib.suppress(NotMounted, OSError):
        list(walk(instance, path))


def walk(instance: LiveInstance, path: str) -> Iterator[Tuple[str, os.stat_result]]:
    """Each folder that the kernel passes on the way to `path`, and lastly what it arrives at, under real names."""
    here, ahead, links = "/", path.split("/"), 0
    while ahead:
        name = ahead.pop(0)
        if name in ("", "."):
            continue
        step = os.path.normpath(os.path.join(here, name))
        mount = mount_table(instance).holding(step)
        if mount and mount.is_automount and not _has_mount_below(instance, step, ahead):
            raise NotMounted(f"{path} was not examined, since that would set off the automount at {mount.point}.")
        if mount and _serves_jobs(mount) and _trial(instance, mount.point).state in _FAULTS:
            raise MountIsDown(path, mount.point)
        status = os.lstat(step)
        if not stat.S_ISLNK(status.st_mode):
            here = step
            yield step, status
            continue
        links += 1
        if links > _MOST_LINKS:
            raise OSError(errno.ELOOP, os.strerror(errno.ELOOP), path)
        target = os.readlink(step)
        here, ahead = "/" if target.startswith("/") else here, [*target.split("/"), *ahead]


def _has_mount_below(instance: LiveInstance, step: str, ahead: List[str]) -> bool:
    end = mount_table(instance).holding("/".join([step, *ahead]))
    return end is not None and not end.is_automount
