"""The `execute_mounts` section: folders for jobs from which no program can be run."""

from typing import Dict, List

from ...condor.config import Knob
from ...condor.daemons import running_config
from ...condor.instance import LiveInstance
from ...model.sections.machine import ExecuteMounts, NoexecFolder
from ...system.errors import CannotTell
from ..config.settings import stored
from ..declaring import probe
from .mounts import mount_table, walk


@probe(subset="files", daemon="STARTD")
def collect(instance: LiveInstance) -> ExecuteMounts:
    folders: Dict[str, Knob] = {}
    for config in (instance.config("STARTD"), running_config(instance, "STARTD")):
        # Each job then gets a volume of its own, mounted inside EXECUTE.
        if not config.flag("STARTD_ENFORCE_DISK_LIMITS", False):
            folders.update((knob.value.strip(), knob) for knob in config.matching(r"(?:SLOT(?:_TYPE_)?\d+_)?EXECUTE"))
    noexec: List[NoexecFolder] = []
    for path in sorted(path for path in folders if path.startswith("/")):
        try:
            real = ["/", *(step for step, _ in walk(instance, path))][-1]
        except (CannotTell, OSError):
            # A folder that is missing or does not answer is reported as that.
            continue
        mount = mount_table(instance).holding(real)
        if mount and "noexec" in mount.options:
            noexec.append({"path": path, "mount": mount.point, "knob": stored(folders[path])})
    return {"noexec": noexec}
