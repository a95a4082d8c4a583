"""The `scratch` section: running jobs that cannot write to their own directory in EXECUTE."""

import os
from typing import Dict, List

from ...condor.daemons import daemons, running_config
from ...condor.instance import LiveInstance
from ...model.sections.files import Scratch, ScratchFault
from ...system.accounts import account_numbered
from ...system.deadlines import within
from ..declaring import probe
from ..node.mounts import require_answering
from .paths import PATH_SECONDS, ownership


@probe(subset="files", daemon="STARTD")
def collect(instance: LiveInstance) -> Scratch:
    startd = daemons(instance)["STARTD"].process
    if startd is None or instance.personal:
        return {"faults": []}
    condor = instance.condor_account()
    starters = {starter.pid for starter in instance.children_of(startd)}
    children = ((process.parent, process.real_uid()) for process in instance.processes if process.parent in starters)
    users = {starter: uid for starter, uid in children if uid and uid != condor.uid}
    folders = {knob.value for knob in running_config(instance, "STARTD").matching(r"(?:SLOT\w+_)?EXECUTE")}
    for folder in folders if users else ():
        require_answering(instance, folder)
    return {"faults": within(PATH_SECONDS, "EXECUTE", _faults, sorted(folders), users)}


def _faults(folders: List[str], users: Dict[int, int]) -> List[ScratchFault]:
    faults: List[ScratchFault] = []
    for starter, uid in users.items():
        for top in (f"{folder}/dir_{starter}" for folder in folders):
            # From 25.4 on, the job works one level down, beside a folder of HTCondor's own.
            path = f"{top}/scratch" if os.path.isdir(f"{top}/htcondor") and os.path.isdir(f"{top}/scratch") else top
            try:
                status = os.lstat(path)
            except OSError:
                continue
            if status.st_uid != uid and not status.st_mode & 0o022:
                faults.append({"path": path, "job_owner": account_numbered(uid).name, **ownership(status)})
    return faults
