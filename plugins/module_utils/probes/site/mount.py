"""A site's check of a mount: is a file system there, and does it answer?"""

import os

from ...condor.instance import LiveInstance
from ...model.sections.site import FAILED, PASSED, SiteResult
from ...system import mounts
from ...system.deadlines import within
from ...system.errors import CannotTell

_PROBLEMS = {mounts.DEAD: "is dead", mounts.STALE: "is stale", mounts.HANGS: "hangs", mounts.MISSING: "is not mounted"}


def examine(instance: LiveInstance, path: str, seconds: float) -> SiteResult:
    trial = mounts.try_mount(path, seconds, instance.processes)
    if trial.state == mounts.DENIED:
        raise CannotTell(f"{path} could not be tried: {trial.detail}")
    # Links are followed only where that is known not to hang.
    real = within(seconds, path, os.path.realpath, path) if trial.state == mounts.ANSWERS else path
    mount = mounts.MountTable().holding(real)
    failed: SiteResult = {"state": FAILED, "subject": path}
    if mount is None:
        raise CannotTell(f"the mount table has nothing that holds {path}")
    if trial.state != mounts.ANSWERS:
        said = f"{path} {_PROBLEMS[trial.state]}: {trial.detail}."
        return (
            {**failed, "said": said}
            if trial.state == mounts.MISSING
            else {**failed, "said": said, "mount_point": mount.point}
        )
    if not mount.is_automount and (mount.point == real or mount.is_network or mount.is_fuse):
        return {"state": PASSED}
    return {**failed, "said": f"{path} is not mounted: it is only a folder on {mount.point} ({mount.kind})."}
