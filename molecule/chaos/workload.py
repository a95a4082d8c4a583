"""The jobs that say whether a change did harm. Only their event logs and their output are read, as a user would."""

import re
import shlex
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from lab import ce, wait_until
from lab.plan import full_name

from .pool import ACCESS_POINT, NODES, ChaosPool

USER = "alice"
FOLDER = f"/home/{USER}/work"
DONE, WAITING, REFUSED = "done", "waiting", "refused"

_COMMON = """\
log = {name}.log
output = {name}.out
error = {name}.err
request_memory = 64
request_disk = 1024
environment = "WORD=hello"
requirements = isUndefined(TARGET.DedicatedScheduler)
"""
_PLAIN = """executable = /bin/sh
transfer_executable = false
arguments = "-c 'echo $WORD `id -un`'"
"""
_TRANSFERRING = "executable = job.sh\nshould_transfer_files = yes\ntransfer_input_files = input\n"
_PROGRAM = """#!/bin/sh
set -e
scratch=$(mktemp) && cat input >"$scratch"
echo "$WORD" "$(id -un)" "$(cat "$scratch")" $(sed -n 's/^RouteName = //p' "$_CONDOR_JOB_AD") >"$1"
"""
_EVENT = re.compile(r"(?m)^(\d{3}) \(\d+\.\d+\.\d+\) \S+ \S+ (.*(?:\n\t.*)?)")
_TERMINATED, _ABORTED, _HELD = "005", "009", "012"
# Submitted, executing, terminated, and the same for a parallel job's nodes. A job that is tried again repeats them.
_STEPS = {"000", "001", "005", "014", "015"}


@dataclass(frozen=True)
class Job:
    name: str
    files: dict[str, str]
    submit: str
    log: str
    expected: dict[str, str]


def _job(name: str, lines: str, expected: dict[str, str], prefix: str = "") -> Job:
    files = {f"{name}.sub": f"{_COMMON.format(name=name)}{lines}\nqueue\n"}
    return Job(name, files, f"{prefix}condor_submit {name}.sub", f"{name}.log", expected)


def _on(node: str) -> str:
    return f'requirements = $(requirements) && Machine == "{full_name(node)}"\n'


def _plain(node: str) -> Job:
    return _job(f"plain-{node}", _PLAIN + _on(node), {f"plain-{node}.out": f"hello {USER}"})


def _transferring(name: str, lines: str, route: str = "", prefix: str = "") -> Job:
    lines = f"{_TRANSFERRING}arguments = {name}.result\n{lines}"
    return _job(name, lines, {f"{name}.result": f"hello {USER} payload {route}".strip()}, prefix)


def _routed(route: str, lines: str) -> Job:
    return _transferring(f"routed-{route}", lines, f'"{route}"', f"CONDOR_CONFIG={ce.CONFIG} ")


def _parallel() -> Job:
    head = f"universe = parallel\n{_PLAIN}should_transfer_files = yes\nmachine_count = 1\n"
    head += 'output = parallel.$(Node).out\n+ParallelShutdownPolicy = "WAIT_FOR_ALL"\n'
    expected = {f"parallel.{rank}.out": f"hello {USER}" for rank in range(len(NODES))}
    ranks = "queue\n".join(f'requirements = Machine == "{full_name(node)}"\n' for node in NODES)
    return _job("parallel", head + ranks, expected)


def _dag() -> Job:
    first, second = _transferring("first", ""), _transferring("second", "transfer_input_files = input, first.result")
    files = {**first.files, **second.files}
    files["work.dag"] = "JOB first first.sub\nJOB second second.sub\nPARENT first CHILD second\n"
    return Job("dag", files, "condor_submit_dag -force work.dag", "work.dag.dagman.log", second.expected)


JOBS = [
    _dag(),
    _routed("Prio", '+VO = "prio"'),
    _routed("Local", ""),
    _parallel(),
    *map(_plain, NODES),
    *(_transferring(f"transferring-{node}", _on(node)) for node in NODES),
]


def outcome(job: Job, folder: Path) -> str:
    """DONE, WAITING, or what went wrong."""
    if _read(folder / f"{job.name}.status") not in ("", "0"):
        return f"{REFUSED}: {_read(folder / f'{job.name}.submit')[-300:]}"
    events = dict(_EVENT.findall(_read(folder / job.log)))
    if _TERMINATED not in events:
        ending = events.get(_HELD) or events.get(_ABORTED)
        return " ".join(ending.split()) if ending else WAITING
    if "(return value 0)" not in events[_TERMINATED]:
        return " ".join(events[_TERMINATED].split())
    for name, expected in job.expected.items():
        if (found := _read(folder / name)) != expected:
            return f"ran wrongly: {name} has {found[:100]!r}, not {expected!r}"
    return DONE


def has_failed_for_good(outcomes: dict[str, str]) -> bool:
    """No amount of patience would mend it."""
    return any(not text.startswith((DONE, WAITING, REFUSED)) for text in outcomes.values())


class Workload:
    def __init__(self, pool: ChaosPool) -> None:
        self._host = pool.lab[ACCESS_POINT]
        self.folder = pool.path(ACCESS_POINT, FOLDER)
        files = {"job.sh": _PROGRAM, "input": "payload\n", **{k: v for job in JOBS for k, v in job.files.items()}}
        writes = "".join(f"printf %s {shlex.quote(text)} >{name}\n" for name, text in files.items())
        self._host.run("bash -e", user=USER, stdin=f"mkdir {FOLDER}; cd {FOLDER}\n{writes}chmod +x job.sh")

    def submit(self, jobs: list[Job]) -> None:
        """In the background, since a tool may hang."""
        script = f"cd {FOLDER}; rm -f {' '.join(f'{job.name}.status' for job in jobs)}\n" + "".join(
            f"(runuser -u {USER} -- env {job.submit} >>{job.name}.submit 2>&1; echo $? >{job.name}.status) &\n"
            for job in jobs
        )
        self._host.run(f"(set +e; {script}) </dev/null >/dev/null 2>&1")

    def outcomes(self) -> dict[str, str]:
        return {job.name: outcome(job, self.folder) for job in JOBS}

    def progress(self) -> set[tuple[str, str]]:
        """The steps that each job has taken at least once."""
        logs = self.folder.glob("*.log")
        return {(log.name, code) for log in logs for code, _ in _EVENT.findall(_read(log)) if code in _STEPS}

    def watch(self, patience: float, least: float) -> dict[str, str]:
        """Return when no job waits, when one has failed and `least` seconds are over, or when nothing moves on."""
        began = moved = time.monotonic()
        progress = self.progress()
        while True:
            outcomes, now = self.outcomes(), time.monotonic()
            if progress != (progress := self.progress()):
                moved = now
            is_decided = has_failed_for_good(outcomes) and now - began > least
            if WAITING not in outcomes.values() or is_decided or now - moved > patience:
                return outcomes
            time.sleep(0.2)

    def submit_refused_again(self, timeout: float) -> None:
        """A daemon that was only slow takes them now."""
        if refused := [job for job in JOBS if outcome(job, self.folder).startswith(REFUSED)]:
            self.submit(refused)
            with suppress(TimeoutError):
                wait_until(lambda: all(_read(self.folder / f"{job.name}.status") for job in refused), timeout)


def _read(path: Path) -> str:
    try:
        return path.read_text(errors="replace").strip()
    except OSError:
        return ""
