"""The events that the daemons' logs show. Live logs and saved ones are read alike."""

import re
from typing import Callable, Dict, Iterator, List, NamedTuple, Optional, Sequence, Tuple

from ...condor.log_files import LogFile
from ...model.redaction import redact_log
from ...model.sections.timeline import CLOSED, CRASH, OPENED, VANISHED, Cut, Event, Timeline

MASTER_LOG_BYTES = 2 * 1024 * 1024
# A log and its rotated copy, at their default size.
SCAN_BYTES = 21 * 1024 * 1024
MAX_EVENTS = 200
# The others are sent on purpose.
_FAULT_SIGNALS = r"(Starter|Shadow) pid (\d+) died (?:on|with) signal (4|6|7|8|11) \((?:signal \d+ \()?([^()]*)\)"
_MASTERS, _FIRST_SLOT = "Cleaning MasterAds", 'Removing stale ad: "< slot1@'
_MAX_VANISHED = 5000
_MASTERS_BYTES = 64 * 1024
_WORDS = {
    "STARTD": (" died on signal ", " draining."),
    "SCHEDD": (" died with signal ",),
    "COLLECTOR": (_MASTERS, _FIRST_SLOT),
}

Lines = List[Tuple[int, str]]


class Sources(NamedTuple):
    """`logs` are by daemon. `kinds` says which daemon one with a name of the site's is, such as SCHEDD for SCHEDD2."""

    logs: Dict[str, LogFile]
    kinds: Dict[str, str]
    since: float
    # When the host booted, as far as that is known; the core file of a process that ended then, in a sentence.
    boots: Callable[[], Sequence[float]] = tuple
    core_of: Callable[[str, float], Tuple[str, str]] = lambda pid, time: ("", "")


def event(time: float, kind: str, what: str, detail: str = "", jobs: Optional[int] = 0) -> Event:
    return {"time": time, "kind": kind, "what": what, "detail": detail, "jobs": jobs}


def timeline_with(events: List[Event], cuts: List[Cut], since: float) -> Timeline:
    """As many as a snapshot has room for. What cost jobs is the last to go."""
    within = sorted(
        (each for each in events if each["time"] >= since), key=lambda each: (bool(each["jobs"]), each["time"])
    )
    own = [each for each in within if each["kind"] != VANISHED]
    kept = own[-MAX_EVENTS:] + [each for each in within if each["kind"] == VANISHED]
    notes = [f"Of more than {MAX_EVENTS} events, the timeline has only the latest."] if len(own) >= MAX_EVENTS else []
    return {"since": since, "events": sorted(kept, key=lambda each: each["time"]), "cuts": cuts, "notes": notes}


def quoted(line: str) -> str:
    return redact_log(line[:4096])[:400]


def crash(sources: Sources, daemon: str, pid: str, time: float, how: str, line: str) -> Event:
    """`how` is in the master's words."""
    core, detail = sources.core_of(pid, time) if re.search(r"signal (?!9\b|15\b)|no longer", how) else ("", "")
    what = re.sub(r"^died due to", "crashed on", how).replace("exited with", "failed with exit")
    crashed = event(time, CRASH, f"{'A' if daemon in ('STARTER', 'SHADOW') else 'The'} {daemon.lower()} {what}", detail)
    crashed.update({"crashed": daemon, "lines": [quoted(line)] if line else [], "core": core})
    return crashed


def cut_of(log: LogFile, start: int, since: float) -> List[Cut]:
    """`start` is where the reading began."""
    begins = log.time_at(start) if start or log.has_lost_its_beginning else None
    if begins is None or begins <= since:
        return []
    return [{"log": log.path.rpartition("/")[2], "begins": begins, "rotated": not start}]


def other_logs_events(sources: Sources) -> Tuple[List[Event], List[Cut]]:
    """What MasterLog does not tell."""
    events: List[Event] = []
    cuts: List[Cut] = []
    for daemon, log in sources.logs.items():
        words = _WORDS.get(sources.kinds.get(daemon, daemon))
        if words:
            start = max(log.around(sources.since)[0], log.size - SCAN_BYTES)
            lines = log.lines_with(words, start, log.size)
            events += [*_crashed_children(sources, log, lines), *_drains(log, lines), *_expired(log, lines)]
            cuts += cut_of(log, start, sources.since)
    return events, cuts


def _crashed_children(sources: Sources, log: LogFile, lines: Lines) -> Iterator[Event]:
    for line in [line for _, line in lines if " died " in line and "signal 9 " not in line][-MAX_EVENTS:]:
        found, time = re.search(_FAULT_SIGNALS, line), log.stamps.of(line)
        if found and time:
            child, pid, number, name = found.groups()
            yield {**crash(sources, child.upper(), pid, time, f"died due to signal {number} ({name})", line), "jobs": 1}


def _drains(log: LogFile, lines: Lines) -> Iterator[Event]:
    turns = [pair for pair in lines if re.search(r"Initiating (?!final)\w+ draining|is no longer draining\.", pair[1])]
    is_open = False
    for index, (offset, line) in list(enumerate(turns))[-MAX_EVENTS:]:
        time = log.stamps.of(line)
        if time and "Initiating" in line:
            from .lost_jobs import in_drain

            jobs = in_drain(log, offset, turns[index + 1][0] if index + 1 < len(turns) else log.size)
            yield event(time, CLOSED, "The node began to drain", jobs=jobs)
        # Each slot says it.
        elif time and not is_open:
            yield event(time, OPENED, "The node stopped draining")
        is_open = "Initiating" not in line


def _expired(log: LogFile, lines: Lines) -> Iterator[Event]:
    """A daemon that ends in order removes its ads. Other ads than these also expire where nothing is wrong."""
    stale = [line for _, line in lines if _FIRST_SLOT in line]
    for offset in [offset for offset, line in lines if _MASTERS in line][-MAX_EVENTS:]:
        if "stale ad" in log.text(offset + 1, offset + 1024).partition("Cleaning")[0]:
            stale += log.text(offset + 1, offset + _MASTERS_BYTES).partition("Cleaning")[0].split("\n")
    for line in stale[-_MAX_VANISHED:]:
        found = re.search(r'Removing stale ad: "< (?:\S*@)?([^\s,>]+)', line)
        time = log.stamps.of(line) if found else None
        if found and time:
            yield {**event(time, VANISHED, "It fell silent, and the collector dropped it"), "machine": found[1]}
