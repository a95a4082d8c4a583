"""Whether a node is closed and whether it is empty, by its own word."""

import contextlib
import glob
import re
import time
from typing import Dict, List

from ..condor.classads import Ad
from ..condor.identifiers import CLOSED_SLOT, MAINTENANCE_ATTRIBUTE
from ..condor.instance import LiveInstance
from ..model.sections.maintenance import Job
from ..system import safe_files
from ..system.deadlines import once
from ..system.errors import CannotTell
from ..system.processes import process_table
from .host import LiveHost, own_ads

_ATTRIBUTES = ("Name", "JobId", "GlobalJobId", "RemoteUser", "JobStart", "MaxJobRetirementTime")
# A claim without a job counts too: it may be one that was matched just as the node closed.
_CLAIMED = 'member(State, {"Claimed", "Preempting"})'
# The attributes in which jobs state how long they run at most, with their units in seconds.
_LIMITS = {
    **dict.fromkeys(("AllowedJobDuration", "AllowedExecuteDuration", "BatchRuntime", "MaxRuntime"), 1),
    **dict.fromkeys(("MaxWallTime", "MaxWallTimeMins"), 60),
}


def jobs_on(host: LiveHost) -> List[Job]:
    """The startds are asked first and the processes read last, so a job that starts in between is seen."""
    # A startd that has been taken out of DAEMON_LIST runs on until the next reconfig.
    if not host.executing and not any(host.running("STARTD")):
        return []
    jobs = []
    for instance, startd in host.running("STARTD"):
        slots = own_ads(instance, startd, _ATTRIBUTES, _CLAIMED)
        limits = _stated_limits(instance) if slots else {}
        jobs += [_job_of(slot, limits) for slot in slots]
    starters = [process for process in process_table() if process.name == "condor_starter"]
    return jobs or [
        {"id": f"of starter {each.pid}", "user": "", "seconds_run": time.time() - each.started, "seconds_left": None}
        for each in starters
    ]


@once
def why_open(host: LiveHost) -> str:
    """The files count as well as the running startd, because a reboot leaves only them."""
    for instance in host.executing:
        config = instance.config("STARTD")
        if not config.value(MAINTENANCE_ATTRIBUTE):
            return "something has removed the closure from its configuration files"
        for start in config.matching(r"(?:STARTD\.)?SLOT_TYPE_\d+_START"):
            winner = config.knob(start.name.rpartition(".")[2]) or start
            if winner.raw.strip() and "MEDIC_MAINTENANCE_ADMITS" not in winner.raw:
                return f"{winner.name} in {winner.where} overrides the closure"
    is_open = f"DynamicSlot =!= true && !({CLOSED_SLOT} && isString({MAINTENANCE_ATTRIBUTE}))"
    for instance, startd in host.running("STARTD"):
        for slot in own_ads(instance, startd, ["Name"], is_open):
            return f"{slot['Name']} takes jobs"
    return ""


def _job_of(slot: Ad, limits: Dict[str, float]) -> Job:
    name = str(slot.get("GlobalJobId", ""))
    schedd, _, rest = name.partition("#")
    started, retirement = slot.get("JobStart"), slot.get("MaxJobRetirementTime")
    seconds_run = time.time() - started if isinstance(started, int) else 0.0
    limit = limits.get(name, retirement if isinstance(retirement, int) else 0)
    return {
        "id": f"{schedd.partition('.')[0]}:{rest.partition('#')[0]}" if name else f"claiming {slot['Name']}",
        "user": str(slot.get("RemoteUser", "")).partition("@")[0],
        "seconds_run": seconds_run,
        "seconds_left": limit - seconds_run if limit > seconds_run else None,
    }


def _stated_limits(instance: LiveInstance) -> Dict[str, float]:
    """By GlobalJobId, from the copy of its ad that each job has. They decide only the order of the nodes."""
    limits: Dict[str, float] = {}
    folders = {knob.value.strip() for knob in instance.config("STARTD").matching(r"(?:SLOT\d+_)?EXECUTE")}
    patterns = (f"{glob.escape(folder)}/dir_*/{inner}.job.ad" for folder in folders for inner in ("", "scratch/"))
    for path in (path for pattern in patterns for path in glob.glob(pattern)):
        with contextlib.suppress(CannotTell, OSError):
            file = safe_files.read_file(safe_files.real_path(path))
            text = file.content.decode("utf-8", "replace") if file else ""
            name = re.search(r'(?m)^GlobalJobId = "(.*)"$', text)
            found = ((re.search(rf"(?im)^{key} = (\d{{1,9}})$", text), unit) for key, unit in _LIMITS.items())
            stated = [int(number.group(1)) * unit for number, unit in found if number]
            if name and stated:
                limits[name.group(1)] = min(stated)
    return limits
