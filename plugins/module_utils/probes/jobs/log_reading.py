"""What the summaries of the negotiator's, the rooster's and the schedd's logs share."""

import re
import time
from typing import Callable, Dict, List, Match, Optional, TypeVar

from ...condor.instance import LiveInstance
from ...condor.logs import line_time, read_tail
from ...model.redaction import redact_log
from ...model.sections.jobs import Logged, LogSummary
from ...system.deadlines import within
from ...system.errors import CannotTell

LOG_BYTES = 4 * 1024 * 1024
MAX_MACHINES = 2000
_LOG_SECONDS = 10.0
_MAX_SPELLS = 50
_SPELL_PAUSE = 10

Record = TypeVar("Record", bound=Logged)
Summary = TypeVar("Summary", bound=LogSummary)


class Log:
    """A log's text, with the time of the line that a match lies in."""

    def __init__(self, text: str, now: float, time_format: str) -> None:
        self._text = text
        self._now = now
        self._format = time_format
        self._times: Dict[str, Optional[float]] = {}
        self._undated = False
        self._notes: List[str] = []
        # The line to quote for each machine. Redacting one is slow, so that waits for `most_recent`.
        self.lines: Dict[str, Match[str]] = {}

    def time_of(self, found: Match[str]) -> Optional[float]:
        # Reading a stamp is slow, and a busy log repeats each many times.
        stamp = self._text[self._text.rfind("\n", 0, found.start()) + 1 : found.start()]
        if stamp not in self._times:
            self._times[stamp] = line_time(stamp, self._now, self._format)
        self._undated = self._undated or self._times[stamp] is None
        return self._times[stamp]

    def most_recent(self, machines: Dict[str, Record], last: Callable[[Record], float]) -> Dict[str, Record]:
        """As many as a snapshot has room for, each with its line filled in."""
        if len(machines) > MAX_MACHINES:
            self._notes.append(
                f"A log points at {len(machines):,} machines, and the latest {MAX_MACHINES:,} were kept."
            )
        kept = dict(sorted(machines.items(), key=lambda pair: last(pair[1]))[-MAX_MACHINES:])
        for machine, record in kept.items():
            start = self._text.rfind("\n", 0, self.lines[machine].start()) + 1
            line = self._text[start : start + 4096].partition("\n")[0]
            record["line"] = re.sub(r"\?[^>\s]*>", ">", redact_log(line))[:300].rstrip()
        return kept

    def extent(self) -> LogSummary:
        """When the text begins, whether its stamps could be read, and what was left out."""
        times = (line_time(line, self._now, self._format) for line in self._text[:8192].split("\n"))
        gaps = ["a log has time stamps in a format that is not understood"] if self._undated else []
        return {"begins": next(filter(None, times), None), "gaps": gaps, "notes": self._notes}


def read_summary(
    instance: LiveInstance, daemon: str, knob: str, summarise: Callable[[str, float, str], Summary]
) -> Summary:
    config = instance.config(daemon)
    if config.flag("LOG_TO_SYSLOG", False):
        raise CannotTell("the daemons log to syslog")
    path = config.value(knob)
    tail = within(_LOG_SECONDS, path, read_tail, path, LOG_BYTES)
    summary = summarise(tail.text, time.time(), config.value("DEBUG_TIME_FORMAT"))
    summary["path"], summary["whole"] = path, tail.whole
    return summary


def extend_spells(spells: List[List[float]], when: float) -> None:
    """Record an event in a list of [first, last] pairs, which stays short however many events there are."""
    if spells and when - spells[-1][1] <= _SPELL_PAUSE:
        spells[-1][1] = when
        return
    spells.append([when, when])
    del spells[:-_MAX_SPELLS]
