"""What a daemon's log says of its cron jobs."""

import re
from typing import Dict, List, NamedTuple, Optional

from ...condor.logs import line_time
from ...model.sections.programs import NOT_STARTED, CronFailure
from ...model.withholding.programs import without_secrets

_LAST_WORDS = 3
_LINE_CHARACTERS = 300
_EVENT = re.compile(
    r"CronJob: (?:Initializing job '(?P<started>[^'\n]+)'"
    r"|Job '(?P<overrun>[^'\n]+)' is still running"
    r"|Error running job '(?P<unstarted>[^'\n]+)'"
    r"|'(?P<ended>[^'\n]+)' \(pid (?P<pid>\d+)\) exit_(?P<how>status|signal)=(?P<number>\d+))"
    r"|Failed to initialize job '(?P<refused>[^'\n]+)'"
    r"|Can't insert '.*' into '(?P<garbled>[^'\n]+)' ClassAd"
)
_KINDS = ("started", "overrun", "unstarted", "ended", "refused", "garbled")
# A daemon sends these itself, to a job that it no longer wants or that has overrun.
_OWN_SIGNALS = ("1", "15")


class Mention(NamedTuple):
    kind: str
    # Where its line begins.
    start: int
    fields: Dict[str, str]


class CronLog:
    """`text` is the log since the daemon started. Only the lines that are asked for are dated and redacted."""

    def __init__(self, text: str, now: float, time_format: str) -> None:
        self._text, self._now, self._time_format = text, now, time_format
        self._mentions: Dict[str, List[Mention]] = {}
        for found in _EVENT.finditer(text):
            kind = next(kind for kind in _KINDS if found.group(kind))
            mention = Mention(kind, text.rfind("\n", 0, found.start()) + 1, found.groupdict())
            self._mentions.setdefault(found.group(kind).upper(), []).append(mention)

    def times(self, job: str, kind: str) -> List[float]:
        """Of the last few mentions."""
        return list(filter(None, map(self._time, self._of(job, kind)[-3:])))

    def refusal(self, job: str) -> str:
        """The reason stands in the lines before the refusal."""
        last = self._of(job, "started", "refused")[-1:]
        if not last or last[0].kind != "refused":
            return ""
        reasons = [line for line in self._before(last[0]) if "CronJobParams: " in line and job in line]
        return _shown(reasons[0] if reasons else self._line(last[0]))

    def failure(self, job: str) -> Optional[CronFailure]:
        last = next(reversed(self._of(job, "unstarted", "ended")), None)
        if last and last.kind == "unstarted":
            why = [line for line in self._before(last)[-1:] if "Create_Process" in line]
            return self._failure(last, NOT_STARTED, why)
        if last and last.fields["how"] == "signal" and last.fields["number"] not in _OWN_SIGNALS:
            return self._failure(last, f"was killed by signal {last.fields['number']}", self._last_words(last))
        if last and last.fields["how"] == "status" and last.fields["number"] != "0":
            return self._failure(last, f"exited with status {last.fields['number']}", self._last_words(last))
        return None

    def garbled_line(self, job: str) -> str:
        return "".join(_shown(self._line(mention)) for mention in self._of(job, "garbled")[-1:])

    def _failure(self, mention: Mention, how: str, words: List[str]) -> CronFailure:
        return {"time": self._time(mention), "how": how, "lines": list(map(_shown, [self._line(mention), *words]))}

    def _last_words(self, end: Mention) -> List[str]:
        """Its standard error, else its output. Of the first, only the first line has a time stamp."""
        mark = rf"'{re.escape(end.fields['ended'])}' \((?:pid )?{end.fields['pid']}\)"
        after = self._text[end.start :]
        errors = re.search(rf"{mark} produced (\d+) lines of standard error, which follow\.\n", after)
        if errors:
            said = after[errors.end() :].split("\n")[: max(1, int(errors.group(1)))]
        else:
            said = re.findall(rf"\[{mark}\] (.*)", after)
        return [line for line in said if line.strip()][-_LAST_WORDS:]

    def _of(self, job: str, *kinds: str) -> List[Mention]:
        return [mention for mention in self._mentions.get(job.upper(), []) if mention.kind in kinds]

    def _line(self, mention: Mention) -> str:
        return self._text[mention.start : mention.start + 4096].partition("\n")[0]

    def _before(self, mention: Mention) -> List[str]:
        return self._text[max(0, mention.start - 4096) : mention.start].splitlines()[-3:]

    def _time(self, mention: Mention) -> Optional[float]:
        return line_time(self._line(mention), self._now, self._time_format)


def _shown(line: str) -> str:
    """A program may print a key with nothing to tell it by."""
    return without_secrets(line[:4096], (), ())[:_LINE_CHARACTERS].rstrip()
