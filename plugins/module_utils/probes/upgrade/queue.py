"""The `upgrade_queue` section: the habits of queued and recent jobs that a newer version treats differently."""

import os
import re
import stat
from typing import Dict, Iterator, List, NamedTuple, Optional, Tuple

from ...condor.instance import LiveInstance
from ...condor.removed_syntax import NUMBER, TOE
from ...condor.versions import Version
from ...model.sections.upgrade import JobsWithHabit, SubmitFileUse, UpgradeQueue
from ...system.deadlines import Background, Deadline, within
from ...system.errors import CannotTell, reason_for
from ..declaring import probe
from .files import read_text

QUERY_SECONDS = 25.0
HISTORY_ADS = 5000
MAX_JOBS_OF_A_HABIT = 1000
MAX_CLUSTERS = 5000
MAX_FOLDERS = 200
MAX_NAMES_IN_A_FOLDER = 5000
MAX_SUBMIT_FILE_BYTES = 2**18
FOLDER_SECONDS = 8.0
_EXAMPLES = 5

_POLICIES = ["PeriodicHold", "PeriodicRelease", "PeriodicRemove", "OnExitHold", "OnExitRemove"]
_EXPRESSIONS = ["Requirements", "Rank", "RequestMemory", "RequestDisk", "RequestCpus", *_POLICIES]


def _text_matches(pattern: str, *attributes: str) -> str:
    """The patterns here use no backslash, which the tools' two ClassAd syntaxes read differently."""
    text = ', " ", '.join(f"unparse({name})" for name in attributes)
    return f'regexp("{pattern}", strcat({text}), "i")'


class Habit(NamedTuple):
    matters_before: Version
    constraint: str


HABITS = {
    "undefined_policy": Habit(
        (9, 1, 3), " || ".join(f'({name} is undefined && unparse({name}) != "")' for name in _POLICIES[:3])
    ),
    "nordugrid": Habit((9, 3), 'regexp("^nordugrid ", GridResource, "i")'),
    "cuda": Habit((9, 11), _text_matches("(?<![A-Z_])CUDA[A-Z]", "Requirements", "Rank")),
    "dag": Habit((25, 10), 'JobUniverse == 7 && regexp("condor_dagman$", Cmd)'),
    "over_memory": Habit((10, 8), "JobUniverse == 5 && MemoryUsage > (MemoryProvisioned ?: RequestMemory)"),
    "unit_suffix": Habit((23, 9), _text_matches(rf"\"[^\"]*\"(*SKIP)(*F)|{NUMBER}", *_EXPRESSIONS)),
    "toe": Habit((24, 8), _text_matches(rf"\"[^\"]*\"(*SKIP)(*F)|{TOE}", *_EXPRESSIONS)),
    "growing_request": Habit(
        (25, 2), "JobUniverse == 5 && " + _text_matches(r"MemoryUsage.*ImageSize", "RequestMemory")
    ),
    "condor_run": Habit((25, 8), 'regexp("[.]condor_run[.][0-9]+$", Cmd)'),
    # A further word names another host, whose own blahp does the work.
    "batch": Habit((25, 10), 'regexp("^(batch +[a-z]+|pbs|lsf|sge|nqs|slurm) *$", GridResource, "i")'),
}

_SUBMIT_FILE = re.compile(r"(?i).*\.(?:sub|submit|jdl|condor)")
_QUEUE_STATEMENT = re.compile(r"(?i)\s*queue(?:\s*$|\s+[^=\s])")
_COPY_TO_SPOOL = re.compile(r"(?i)\s*copy_?to_?spool\s*=\s*t")


@probe(subset="upgrade", daemon="SCHEDD")
def collect(instance: LiveInstance) -> UpgradeQueue:
    version = instance.config().version
    habits = {name: habit.constraint for name, habit in HABITS.items() if version < habit.matters_before}
    recent = Background(_recent, instance, habits)
    running = _running(instance)
    # One by one, since each question makes the schedd fork.
    queued = {name: _queued(instance, constraint) for name, constraint in habits.items()}
    clusters = ["-constraint", "ProcId == 0", "-limit", str(MAX_CLUSTERS)]
    folders = _ask(instance, "condor_q", "-allusers", *clusters, "-af", "Iwd")
    notes: List[str] = []
    submit_files: List[SubmitFileUse] = []
    finished: Dict[str, List[List[str]]] = {}
    try:
        finished = recent.result(instance.deadline, "condor_history")
    except CannotTell as error:
        notes.append(f"Finished jobs were not examined for the upgrade: {error}")
    try:
        seconds = instance.deadline.left(FOLDER_SECONDS)
        distinct = sorted(set(folders))
        submit_files, whole = within(seconds, "a job's folder", _submit_files, distinct, Deadline(seconds - 1))
        if not whole or len(folders) >= MAX_CLUSTERS:
            notes.append("There are too many submit files, or too large ones, to examine all for the upgrade.")
    except (CannotTell, OSError) as error:
        notes.append(f"Submit files were not examined for the upgrade: {reason_for(error)}")
    return {
        "running": running,
        "habits": {name: _summary(queued[name], finished.get(name, [])) for name in habits},
        "submit_files": submit_files,
        "notes": notes,
    }


def _ask(instance: LiveInstance, tool: str, *arguments: str) -> List[str]:
    output = instance.ask(tool, *arguments, seconds=QUERY_SECONDS)
    if output.status:
        raise CannotTell(f"{tool} failed: {output.complaint()}")
    return [line for line in output.stdout.split("\n") if line]


def _running(instance: LiveInstance) -> int:
    totals = re.search(r"(\d+) running", " ".join(_ask(instance, "condor_q", "-allusers", "-totals")))
    if totals is None:
        raise CannotTell("condor_q printed no totals")
    return int(totals.group(1))


def _queued(instance: LiveInstance, constraint: str) -> List[List[str]]:
    limit = ["-limit", str(MAX_JOBS_OF_A_HABIT)]
    lines = _ask(instance, "condor_q", "-allusers", "-constraint", constraint, *limit, "-af:j", "Owner")
    return [line.split(None, 1) for line in lines]


def _recent(instance: LiveInstance, habits: Dict[str, str]) -> Dict[str, List[List[str]]]:
    if not habits or not os.path.isfile(instance.config("SCHEDD").value("HISTORY")):
        return {}
    columns = [f"({constraint}) is true" for constraint in habits.values()]
    lines = _ask(instance, "condor_history", "-limit", str(HISTORY_ADS), "-af:jt", "Owner", *columns)
    rows = [row for row in (line.split(None, 1) for line in lines) if len(row) == 2]
    jobs = [(job, rest.split("\t")) for job, rest in rows]
    return {
        name: [[job, fields[0]] for job, fields in jobs if fields[column : column + 1] == ["true"]]
        for column, name in enumerate(habits, 1)
    }


def _summary(queued: List[List[str]], finished: List[List[str]]) -> JobsWithHabit:
    return {
        "queued": len(queued),
        "more_queued": len(queued) >= MAX_JOBS_OF_A_HABIT,
        "finished": len(finished),
        "jobs": [job[0] for job in (queued or finished)[:_EXAMPLES]],
        "owners": sorted({job[-1] for job in queued + finished}),
    }


def _submit_files(folders: List[str], deadline: Deadline) -> Tuple[List[SubmitFileUse], bool]:
    """Their habits, and whether all were read. Job ads do not name them, so the jobs' folders are searched."""
    found: List[SubmitFileUse] = []
    whole = len(folders) <= MAX_FOLDERS
    for folder in folders[:MAX_FOLDERS]:
        try:
            for path in _candidates(folder):
                if deadline.passed():
                    return found, False
                if path is None:
                    whole = False
                    continue
                uses = submit_habits(read_text(path, os.O_NOFOLLOW) or "")
                found += [{"kind": kind, "file": path, "line": line} for kind, line in uses]
        except OSError:
            # Root is often shut out of home directories on a file server.
            continue
    return found, whole


def _candidates(folder: str) -> Iterator[Optional[str]]:
    """None stands for what a limit leaves out."""
    with os.scandir(folder) as entries:
        for _, entry in zip(range(MAX_NAMES_IN_A_FOLDER), entries):
            if _SUBMIT_FILE.fullmatch(entry.name):
                status = entry.stat(follow_symlinks=False)
                if stat.S_ISREG(status.st_mode):
                    yield entry.path if status.st_size <= MAX_SUBMIT_FILE_BYTES else None
        if next(entries, None):
            yield None


def submit_habits(text: str) -> List[Tuple[str, int]]:
    lines = list(enumerate(text.split("\n"), 1))
    queues = [("several_queues", number) for number, line in lines if _QUEUE_STATEMENT.match(line)]
    return queues[1:2] + [("copy_to_spool", number) for number, line in lines if _COPY_TO_SPOOL.match(line)][:1]
