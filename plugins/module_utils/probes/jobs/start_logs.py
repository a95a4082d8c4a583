"""The `shadow_log` and `starter_log` sections: what the two ends of a job's start complained of."""

import contextlib
import os
import re
import time
from typing import Dict, Iterator, List, NamedTuple, Set, Tuple

from ...condor.identifiers import machine_of
from ...condor.instance import LiveInstance
from ...condor.logs import line_time
from ...model.sections.workloads import LoggedStart, ShadowLog, StarterLog
from ...system.deadlines import once, within
from ...system.errors import CannotTell
from ..declaring import probe
from .reasons import shown_reason

MAX_STARTS = 40
_LINES = 3
_SECONDS = 10.0
# An eviction after a longer run is no reason to read the log.
_SOON = 600
_SHADOW_BYTES = 4 * 1024 * 1024
# How many starter logs are read, and how much of each: in an audit, and in search of one job.
_STARTER_BUDGET, _SEARCH_BUDGET = (3, 24 * 1024), (300, 256 * 1024)

_COMPLAINT = re.compile(
    r"error|fail|cannot|can't|can no longer|could ?n[o']t|unable|not found|denied|refus|no such|exception|invalid"
    r"|not accepted|signal=\d|status=[1-9]|on hold|holding|evict|unknown user|memory limit"
)
_ROUTINE = re.compile(
    r"Daemon Log is logging|Error file:|About to exec|ClaimId|\.update\.ad|ToE tag|\*\*|Using wrapper|IWD:|Output file:"
)
_HEAD = re.compile(r"\(pid:\d+\) |\(\d+\.\d+\) \(\d+\): |\?[^>\s]*(?=>)")
_SLOT = re.compile(r"Request to run on (\S+)")
_DIED_WITHOUT_A_JOB = re.compile(r'(?m)^[^(\n]{0,40}(?:\(pid:\d+\) )?ERROR ".*')
_STARTER_JOB = re.compile(r"(?:Job |with ID: )(\d+\.\d+)")
_ACCESS_POINT = re.compile(r'Submitting machine is "([^"]+)"')


class _Start(NamedTuple):
    job: str
    peer: str
    log: str
    lines: List[str]


@probe(subset="jobs", daemon="SCHEDD")
def collect_shadows(instance: LiveInstance) -> ShadowLog:
    """The log is read only for the jobs that have come back, or that why.yml asks about."""
    jobs = set(instance.options.get("jobs") or _came_back(instance))
    if not jobs:
        return {"starts": []}
    path = instance.config("SCHEDD").value("SHADOW_LOG")
    text = ""
    with contextlib.suppress(FileNotFoundError):
        text = within(_SECONDS, path, instance.read_log, path, _SHADOW_BYTES).text
    return {"starts": shadow_starts(text, path, jobs, instance.config("SCHEDD").value("DEBUG_TIME_FORMAT"))}


def _came_back(instance: LiveInstance) -> List[str]:
    """The latest jobs to do so, and the last one of each machine."""
    # An execute point should not have to compile this.
    from . import schedd_log

    bounces = [bounce for bounce in schedd_log.collect(instance)["bounces"] if bounce["seconds"] <= _SOON]
    latest_of_machine = {bounce["machine"]: bounce["job"] for bounce in bounces}
    return [*latest_of_machine.values(), *(bounce["job"] for bounce in bounces[-MAX_STARTS // 2 :])]


def shadow_starts(text: str, path: str, jobs: Set[str], time_format: str = "") -> List[LoggedStart]:
    by_shadow: Dict[Tuple[str, ...], List[str]] = {}
    for found in re.finditer(rf" \(({'|'.join(map(re.escape, jobs))})\) \((\d+)\): .*", text):
        line = text[text.rfind("\n", 0, found.start()) + 1 : found.end()]
        by_shadow.setdefault(found.groups(), []).append(line)
    starts = [
        _Start(job, machine_of("".join(_SLOT.findall("\n".join(lines))[-1:])), path, lines)
        for (job, _), lines in by_shadow.items()
    ]
    nameless = [_Start("", "", path, [line]) for line in _DIED_WITHOUT_A_JOB.findall(text)[-1:]]
    return _complaints([*nameless, *starts[::-1]], set(), time_format)


@probe(subset="jobs", daemon="STARTD")
def collect_starters(instance: LiveInstance) -> StarterLog:
    config, jobs = instance.config("STARTD"), instance.options.get("jobs")
    return {"starts": starter_starts(latest_starter_logs(instance), set(jobs or ()), config.value("DEBUG_TIME_FORMAT"))}


@once
def latest_starter_logs(instance: LiveInstance) -> Dict[str, str]:
    stem, is_search = instance.config("STARTD").value("STARTER_LOG"), bool(instance.options.get("jobs"))
    return within(_SECONDS, "the starters' logs", _starter_logs, instance, stem, is_search)


def _starter_logs(instance: LiveInstance, stem: str, is_search: bool) -> Dict[str, str]:
    """The ends of those that were written last."""
    (folder, name), (files, budget) = os.path.split(stem), _SEARCH_BUDGET if is_search else _STARTER_BUDGET
    written, logs = {}, {}
    for entry in os.listdir(folder) if os.path.isdir(folder) else ():
        if entry.startswith(name) and not re.search(r"\.(?:old|testing|\d{8}T\d{6})$", entry):
            with contextlib.suppress(OSError):
                written[f"{folder}/{entry}"] = os.lstat(f"{folder}/{entry}").st_mtime
    for path in sorted(written, key=lambda path: -written[path])[:files]:
        with contextlib.suppress(OSError, CannotTell):
            logs[path] = instance.read_log(path, budget).text
    return logs


def starter_starts(logs: Dict[str, str], jobs: Set[str], time_format: str = "") -> List[LoggedStart]:
    """With `jobs`, only their starts, and those that name no job."""
    troubled, routine = [], set()
    for path, text in logs.items():
        for run in reversed(text.split(") STARTING UP")):
            if ", status=0" in run and "hold" not in run.lower():
                # What a starter says of a job that goes well is not why another failed.
                routine.add(run)
            elif "EXITING WITH STATUS" in run or 'ERROR "' in run or "Stack dump" in run:
                job, peer = (next(iter(pattern.findall(run)), "") for pattern in (_STARTER_JOB, _ACCESS_POINT))
                troubled += [_Start(job, peer.lower(), path, run.split("\n"))] * (not jobs or not job or job in jobs)
    usual = {_wording(line) for run in list(routine)[:5] if troubled for line in _complaining(run.split("\n"))}
    return _complaints(troubled, usual, time_format)


def _complaining(lines: List[str]) -> Iterator[str]:
    return (line for line in lines if _COMPLAINT.search(line[:1000].lower()) and not _ROUTINE.search(line))


def _wording(line: str) -> str:
    return re.sub(r"\d+", "", line)


def _complaints(newest_first: List[_Start], usual: Set[str], time_format: str) -> List[LoggedStart]:
    """Of each job's last troubled start with each peer, the first complaints: the later ones follow from them."""
    kept: Dict[Tuple[str, str, str], LoggedStart] = {}
    for start in newest_first:
        key = (start.job, start.peer, start.log)
        if key in kept or len(kept) >= MAX_STARTS:
            continue
        lines = {_wording(line): line for line in _complaining(start.lines) if _wording(line) not in usual}
        shown = [_HEAD.sub("", shown_reason(line))[:400].rstrip() for line in list(lines.values())[:_LINES]]
        if shown:
            at = line_time(shown[0], time.time(), time_format) or 0
            kept[key] = {"job": start.job, "peer": start.peer, "at": at, "log": start.log, "lines": shown}
    return sorted(kept.values(), key=lambda start: -start["at"])
