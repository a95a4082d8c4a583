"""Is anything gone or closed that the running daemons, or the users' tools, depend on?"""

import os
import re
from typing import Iterator, List

from ...condor.config import Knob
from ...condor.needed_files import REPLACED
from ...condor.programs import DAEMON, FEATURE
from ...model.findings import CRITICAL, WARNING, Finding
from ...model.policy import Policy
from ...model.sections.config import ConfigSettings
from ...model.sections.files import FileFault, NeededFiles
from ...model.wording import count, listing
from ...system.absences import MISSING
from ...system.grouping import grouped
from ..collector.outage_tags import no_daemon_starts_tag
from ..declaring import check, rule
from ..jobs.failure_tags import cannot_start_jobs_tag
from ..node.programs import cannot_start_jobs
from ..views import Instance

_BARRIER = re.compile(r"is out of reach of \S+ (/\S+) is |does not exist, and neither does (/\S+)")
_LOADER_ERROR = re.compile(r"the library (\S+) cannot be loaded: (.*)")
_TOOL_ERROR = re.compile(r"(/\S+/condor_config_val): (.*)|(condor_config_val) is not installed")


@check(
    "files.needed_file",
    severity=CRITICAL,
    needs=["needed_files"],
    finds="A file that is gone, emptied or closed to those who need it: one that a running daemon holds open, such as "
    "the job queue; an address file or a pipe; a map; a library or a tool of HTCondor; the "
    "configuration, /tmp and the system's files as users meet them. A warning if jobs still run.",
    silent_on="A daemon that has just started; a log that the daemon has rotated; a file of settings that only root "
    "may read, unless users' tools need them.",
    advice="Put it back as it was.",
)
def needed_file(instance: Instance, policy: Policy) -> Iterator[Finding]:
    distinct = {fault["path"]: fault for fault in instance.section(NeededFiles)["faults"]}
    for place, faults in grouped(distinct.values(), _place).items():
        if len(faults) > 1:
            yield _finding(instance, place, _of_folder(place, faults), faults)
        else:
            [fault] = faults
            yield _finding(instance, fault["path"], f"{fault['path']}, {fault['role']}, {fault['problem']}.", faults)


def _place(fault: FileFault) -> str:
    """Several files are lost at once with their folder, or when that is emptied."""
    barrier = _BARRIER.match(fault["problem"])
    if barrier:
        return barrier[1] or barrier[2]
    return os.path.dirname(fault["path"]) if fault["problem"] in (MISSING, REPLACED) else fault["path"]


def _lost_with(fault: FileFault) -> List[str]:
    """The place, and the folders between it and the file. A setting may name any of them."""
    place, path = _place(fault), fault["path"]
    folders = (path[: slash.start()] for slash in re.finditer("/", path))
    return [place, *(folder for folder in folders if folder.startswith(f"{place}/"))]


def _of_folder(folder: str, faults: List[FileFault]) -> str:
    names = listing(os.path.relpath(fault["path"], folder) for fault in faults)
    if faults[0]["problem"].startswith((MISSING, REPLACED)):
        return f"{folder} has lost {count(len(faults), 'file')} that HTCondor uses: {names}."
    return f"{folder} shuts off {count(len(faults), 'file')} that HTCondor uses: {names}."


def _finding(instance: Instance, subject: str, summary: str, faults: List[FileFault]) -> Finding:
    worst = min(faults, key=lambda fault: fault["stake"] == FEATURE)
    each = [f"{fault['path']}, {fault['role']}, {fault['problem']}." for fault in faults[:4] if len(faults) > 1]
    # A host's instances share its tools and libraries.
    of_host = f"{instance.host.name}/file/{subject}"
    return Finding(
        subject=subject,
        severity=WARNING if worst["stake"] == FEATURE else CRITICAL,
        summary=summary,
        details=[
            *each,
            worst["consequence"],
            *(Knob(*fault["knob"]).describe() for fault in faults[:4] if fault["knob"]),
        ],
        evidence={"path": subject, "files": faults},
        advice=worst["advice"],
        explains=[of_host, *(tag for fault in faults for tag in _effects(instance, fault))],
        symptom_of=[*(instance.tag("path", path) for path in _lost_with(worst)), of_host],
    )


def _effects(instance: Instance, fault: FileFault) -> List[str]:
    tags = [instance.tag("path", fault["path"])]
    if fault["stake"] != FEATURE and not fault["daemons"]:
        tags += cannot_start_jobs(instance)
    if fault["stake"] == DAEMON:
        tags += [instance.tag("down", name) for name in fault["daemons"] or instance.daemon_list]
    return tags


@rule("files.needed_file", uses=["config"])
def tools_do_not_start(instance: Instance, policy: Policy) -> Iterator[Finding]:
    """The loader names the library that it lacks. No other section can be read then."""
    reason = instance.why_missing(ConfigSettings)
    library, tool = _LOADER_ERROR.fullmatch(reason), _TOOL_ERROR.fullmatch(reason)
    if library:
        path, said = library[1], f"The loader says: {library[2]}."
        summary = f"{path}, a library that HTCondor needs, cannot be loaded."
        consequence = "No daemon, shadow, starter or tool that needs it can start. Those that run go on."
    elif tool:
        path, said = tool[1] or tool[3], f"{tool[2] or 'It is in no folder of PATH, or cannot be run there'}."
        summary = f"{path}, a tool of HTCondor, cannot be run."
        consequence = "Nothing else can be examined on this host without it."
    else:
        return
    of_host = f"{instance.host.name}/file/{path}"
    yield Finding(
        subject=path,
        severity=CRITICAL if library else WARNING,
        summary=summary,
        details=[said, consequence],
        evidence={"path": path},
        advice="Install its package again.",
        explains=[
            of_host,
            cannot_start_jobs_tag(instance.machine),
            *([no_daemon_starts_tag(instance.machine)] if library else []),
        ],
        symptom_of=[of_host],
    )
