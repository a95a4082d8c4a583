"""Grouping the complaints in a stretch of a log by their text. Live logs and saved ones are read alike."""

import re
from typing import Callable, Dict, Iterator, List, NamedTuple, Optional, Set, Tuple

from ...condor.complaints import NOISE, RETRY, WORDS, has_any, is_a_complaint
from ...condor.log_files import Stamps
from ...model.redaction import redact_log_with_ads
from ...model.sections.timeline import Complaint

MAX_GROUPS = 40
BANNER = " STARTING UP\n"
# How long a daemon takes to start, and to read its configuration again.
_START_SECONDS, _RECONFIG_SECONDS = 20, 5
_LONGEST_LINE = 2000
_RECONFIGS = ("Got SIGHUP.", "Reconfiguring all managed daemons")
# The stamp, and what may follow it: a pid, a job, a category or a slot.
_HEADER = re.compile(r"(?:\d{10}\S*|.{0,32}?\d:\d\d:\d\d\S*(?: [AP]M)?) +(?:\([^()\s]*\):? +)*(?:slot[\w.\[\]]+: )?\s*")
# Addresses, names of hosts, and numbers. A user's name and a file's keep theirs.
_VARYING = r"<[^>]*>|0x\w+|slot[\d_]+|dir_\d+|(?<![\w@/.-])[\w-]+(?:\.[\w-]+){2,}|(?<![A-Za-z\d])\d+"
# A daemon repeats some of its settings, whatever words they hold.
_ECHO = r"[\w.]+ ?= "
_SUCCESS = ("registered with", "succe", "connected to", "established")


class Listening(NamedTuple):
    daemon: str
    log: str
    stamps: Stamps
    since: float
    # When the daemon started, and when it last read its configuration.
    started: float
    loaded: float
    # Whether something that this message rests on has changed since that time, and whether the configuration has.
    has_changed: Callable[[str, float], bool]
    is_edited_after: Callable[[float], bool]
    # Once its numbers are taken out, a secret of the settings could no longer be found in a line.
    without_secrets: Callable[[str], str] = str


def present_run(text: str) -> str:
    return text.rpartition(BANNER)[2]


def last_reconfig(text: str, stamps: Stamps) -> Optional[float]:
    found = max(map(text.rfind, _RECONFIGS))
    return stamps.of(text[text.rfind("\n", 0, found) + 1 : found]) if found >= 0 else None


def complaints_in(text: str, listening: Listening) -> List[Complaint]:
    text = _without_cron_output(text)
    groups: Dict[str, List[Tuple[int, str]]] = {}
    for offset, line in _complaining_lines(text):
        header = _HEADER.match(line)
        message = line[header.end() :] if header else ""
        if has_any(WORDS, message) and not re.match(_ECHO, message):
            groups.setdefault(_text_of(message), []).append((offset, line))
    # Dating a line is slow, so of a flood of different ones only the first and the latest are.
    complaining = (lines for lines in groups.values() if is_a_complaint(_HEADER.sub("", lines[-1][1], 1)))
    by_age = sorted(complaining, key=lambda lines: lines[-1][0])
    chosen = by_age[:MAX_GROUPS] + by_age[MAX_GROUPS:][-MAX_GROUPS:]
    return list(filter(None, (_summary(lines, text, listening) for lines in chosen)))


def complaints_of_jobs(text: str, listening: Listening) -> List[Complaint]:
    """What a shadow or a starter says is its job's own affair, unless it may name a setting."""
    naming = (each for each in complaints_in(text, listening) if re.search(r"\b[A-Z]+_[A-Z_]+\b", each["message"]))
    return [{**each, "at_load": False} for each in naming]


def _without_cron_output(text: str) -> str:
    """What a cron job has printed is not the daemon's word."""
    kept, *following = text.split(" lines of standard error, which follow.\n")
    parts = [kept]
    for part in following:
        announced = re.search(r"\d{1,6}$", parts[-1][-8:])
        parts.append("\n" + part.split("\n", int(announced[0]) if announced else 0)[-1])
    return "".join(parts)


def _text_of(message: str) -> str:
    return re.sub(_VARYING, "#", message)[:160]


def _complaining_lines(text: str) -> Iterator[Tuple[int, str]]:
    """A log repeats a few lines with other numbers, so each shape of line is searched only once."""
    # Not str.lower, which can change the length of a text.
    lowered = text.encode("ascii", "replace").lower()
    lines, shapes = lowered.split(b"\n"), lowered.translate(None, b"0123456789").split(b"\n")
    examples = dict(zip(reversed(shapes), reversed(lines)))
    suspects = _lines_with_a_word(b"\n".join(examples))
    complaining = {shape for shape in suspects if not has_any(NOISE, examples[shape][:_LONGEST_LINE].decode())}
    start = 0
    for line, shape in zip(lines, shapes):
        if shape in complaining:
            yield start, text[start : start + min(len(line), _LONGEST_LINE)]
        start += len(line) + 1


def _lines_with_a_word(lines: bytes) -> Set[bytes]:
    chosen, lines = set(), lines + b"\n"
    for word in (word.encode() for word in WORDS):
        found = lines.find(word)
        while found >= 0:
            end = lines.find(b"\n", found)
            chosen.add(lines[lines.rfind(b"\n", 0, found) + 1 : end])
            found = lines.find(word, end)
    return chosen


def _summary(lines: List[Tuple[int, str]], text: str, listening: Listening) -> Optional[Complaint]:
    offset, latest = lines[-1]
    last = listening.stamps.of(latest)
    line = redact_log_with_ads(listening.without_secrets(latest))
    message = _HEADER.sub("", line, 1)[:400].rstrip()
    if last is None or last < listening.started - 1 or listening.has_changed(message, last):
        return None
    is_before_load = last < listening.loaded - 1 or offset < text.rfind(_RECONFIGS[0])
    retries = re.search(RETRY, message)
    # Much is tried only at the start, and a reconfig does not cut short the wait for another try.
    is_from_start = last <= listening.started + _START_SECONDS
    if is_before_load and (listening.is_edited_after(last) or not (is_from_start or retries)):
        return None
    if retries and _has_worked_since(message, text[offset + len(latest) :]):
        return None
    earliest = max(listening.started, listening.since, 0 if retries else listening.loaded) - 1
    counted = lines[_first_from(lines, earliest, listening.stamps) :] or lines[-1:]
    first = listening.stamps.of(counted[0][1]) or last
    at_load = is_from_start or -1 <= last - listening.loaded <= _RECONFIG_SECONDS or listening.log.endswith(".testing")
    if last < listening.since and not at_load:
        return None
    return {
        "daemon": listening.daemon,
        "log": listening.log,
        "text": _text_of(message),
        "line": line[:450].rstrip(),
        "message": message,
        "count": len(counted),
        "first": first,
        "last": last,
        "at_load": at_load,
    }


def _first_from(lines: List[Tuple[int, str]], moment: float, stamps: Stamps) -> int:
    low, high = 0, len(lines)
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if (stamps.of(lines[middle][1]) or 0) < moment else (low, middle)
    return low


def _has_worked_since(message: str, later: str) -> bool:
    """Whether the same part of the daemon has since got through to the same address."""
    part = message.split()[0]
    addresses = re.findall(r"\S+\.\S+(?= )", message)
    lines = (line for line in later.split("\n") if part in line and has_any(_SUCCESS, line))
    return any(not has_any(WORDS, line) and all(f"{address} " in line for address in addresses) for line in lines)
