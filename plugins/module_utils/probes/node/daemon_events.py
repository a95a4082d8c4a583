"""The crashes, restarts, reboots and changes of version that MasterLog shows, with the jobs that each cost."""

from typing import Iterator, List, Optional, Sequence

from ...model.sections.timeline import CLOSED, FIRST_START, OPENED, REBOOT, REBOOTED, RESTART, VERSION, Event
from ...model.wording import duration
from .logged_events import MAX_EVENTS, Sources, crash, event, quoted
from .master_log import WORDS, End, read_master_log

# A daemon that is down for longer was stopped and later started, and not restarted.
_RESTART_SECONDS = 300
# A master ends just after the last of its daemons.
_SHUTDOWN_SECONDS = 600
_TOUCH_SECONDS = 60
# Counting the jobs of a crash reads much of a log, and in a loop only the first and the latest are of interest.
_ENDS_COUNTED = 20


def master_log_events(sources: Sources, start: int, stop: int, silent_since: Optional[float]) -> Iterator[Event]:
    """Between these offsets. `silent_since` is the log's last time if the master is not running."""
    log = sources.logs["MASTER"]
    story = read_master_log([line for _, line in log.lines_with(WORDS, start, stop)], log.stamps, silent_since)
    if story.first_ever:
        yield event(story.first_ever, OPENED, FIRST_START)
    for time, old, new in story.upgrades:
        yield event(time, VERSION, f"HTCondor went from {old} to {new}")
    for end in story.ends:
        # A master that breaks off may have lived until just before it would have touched its log again.
        if end.daemon == "MASTER" and end.how and 0 < sources.since - end.time <= _TOUCH_SECONDS:
            end.time = min(sources.since, end.back or sources.since)
    ends = [end for end in story.ends if (end.back or end.time) >= sources.since][-MAX_EVENTS:]
    costs = _Costs(sources, ends)
    masters = [end for end in ends if end.daemon == "MASTER"]
    boots = sources.boots() if masters else ()
    for end in masters:
        yield from _masters_end(sources, end, costs.of([other for other in ends if _goes_with(other, end)], end), boots)
    for end in (end for end in ends if end.daemon != "MASTER"):
        if end.how:
            yield _crash(sources, end, costs.of([end]))
        elif end.daemon != "SHARED_PORT" and not any(_goes_with(end, master) for master in masters):
            yield from _stop_and_start(end, f"The {end.daemon.lower()}", costs.of([end]))


def _goes_with(end: End, master: End) -> bool:
    is_still_down = end.back is None or end.back >= (master.back or float("inf"))
    return end.daemon != "MASTER" and not end.how and is_still_down and 0 <= master.time - end.time < _SHUTDOWN_SECONDS


class _Costs:
    def __init__(self, sources: Sources, ends: List[End]) -> None:
        self._sources = sources
        crashes = [end for end in ends if end.how and self._kind(end) in ("STARTD", "SCHEDD", "MASTER")]
        # After a long run, a crash is the likeliest to have cost jobs.
        by_life = sorted(crashes, key=lambda end: (end.began or 0) - end.time)
        self._uncounted = by_life[_ENDS_COUNTED:]

    def of(self, ends: List[End], master: Optional[End] = None) -> Optional[int]:
        if master in self._uncounted:
            return None
        counts = [self._of_one(end) for end in (*ends, *(master.orphans if master else ()))]
        known = sum(filter(None, counts))
        return known if known or None not in counts else None

    def _of_one(self, end: End) -> Optional[int]:
        from . import lost_jobs

        counters = {"STARTD": lost_jobs.at_startds_end, "SCHEDD": lost_jobs.at_schedds_end}
        count, log = counters.get(self._kind(end)), self._sources.logs.get(end.daemon)
        # Without a pid, it is only a guess that the master ran such a daemon.
        if count is None or not (end.pid or log):
            return 0
        return count(log, end) if log and log.size and end not in self._uncounted else None

    def _kind(self, end: End) -> str:
        return self._sources.kinds.get(end.daemon, end.daemon)


def _crash(sources: Sources, end: End, jobs: Optional[int]) -> Event:
    from .lost_jobs import last_words

    crashed = crash(sources, end.daemon, end.pid, end.time, end.how, end.line)
    words = last_words(sources.logs[end.daemon], end) if end.daemon in sources.logs else ""
    crashed["jobs"] = jobs
    crashed["lines"] = [*([quoted(words)] if words else []), *crashed["lines"]]
    if end.told:
        # Its jobs were being evicted anyway.
        crashed["what"] += " as it was being stopped"
        del crashed["crashed"]
    return crashed


def _masters_end(sources: Sources, end: End, jobs: Optional[int], boots: Sequence[float]) -> Iterator[Event]:
    boot = next((boot for boot in boots if end.time - 5 < boot < (end.back or float("inf")) + 5), None)
    if boot and end.how:
        yield {
            **event(boot, REBOOT, "The host went down without stopping HTCondor, and booted again", jobs=jobs),
            "detail": f"MasterLog breaks off {duration(boot - end.time)} before the boot",
            "crashed": "MASTER",
            "lines": [],
        }
    elif boot and boot - end.time < 12 * _RESTART_SECONDS:
        yield event(boot, REBOOT, REBOOTED, jobs=jobs)
    elif end.how:
        log = sources.logs["MASTER"]
        low, high = log.around(end.time)
        dump = log.text(low, high + 4096).partition("Caught signal ")[2].partition(":")[0]
        end.how = f"died due to signal {dump}" if dump.isdigit() else end.how
        yield _crash(sources, end, jobs)
    else:
        yield from _stop_and_start(end, "HTCondor", jobs)


def _stop_and_start(end: End, who: str, jobs: Optional[int]) -> Iterator[Event]:
    if end.back and end.back - end.time < _RESTART_SECONDS:
        yield event(end.time, RESTART, f"{who} was restarted", jobs=jobs)
        return
    yield event(end.time, CLOSED, f"{who} was stopped", jobs=jobs)
    if end.back:
        yield event(end.back, OPENED, f"{who} was started again")
