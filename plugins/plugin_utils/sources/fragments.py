"""The `udp_fragments` section: who lost fragments of UDP messages, from a CollectorLog with D_NETWORK."""

import re
from collections import deque
from dataclasses import dataclass, field
from itertools import chain

from ...module_utils.condor.logs import line_time
from ...module_utils.model.sections.collector import FragmentLoss, UdpFragments

LINES = re.compile(
    r"RECV \d+ bytes at \S+ from <\[?(?P<sender>[\w.:]+?)\]?:(?P<port>\d+)[>?]"
    r"|Fragmentation Header: last=(?P<last>\d),\s*seq=(?P<number>\d{1,9}),\s*len=(?P<length>\d{1,9})"
    r"|(?P<ready>long msg ready)"
    r"|ID: (?P<id>[\d.]{7,15}), -?\d+, (?P<started>\d{1,20}), -?\d+\s[^\0]{0,200}?"
    r"len:(?P<total>\d{1,9}), lastNo:\d+, rcved:(?P<received>\d{1,9}), lastTime:(?P<at>\d{1,12})"
)
# From HTCondor 7.8, of 2012, a message's ID is random. Before, it held the sender's address and start time.
_STAMP_WITHOUT_YEAR = re.compile(r"(?<![\d/])\d\d?/\d\d? \d\d:")
_YEAR = 365 * 86400
_START_OF_2014 = 1388534400
_WAIT_SECONDS = 10


@dataclass
class _Message:
    sender: str
    line: str
    lengths: dict[int, int] = field(default_factory=dict)
    last: int | None = None
    position: int = 0

    @property
    def missing(self) -> list[int]:
        return [number for number in range(min(max(self.lengths), 1000)) if number not in self.lengths]


class _Reader:
    def __init__(self) -> None:
        self.open: dict[tuple[str, str], _Message] = {}
        self.unfinished: list[_Message] = []
        self.discarded: list[tuple[re.Match[str], str]] = []
        self.senders: set[str] = set()
        self._source: tuple[str, str] | None = None
        self._line = ""

    def take(self, found: re.Match[str]) -> None:
        if found["sender"]:
            self._source, self._line = (found["sender"], found["port"]), _line_at(found.string, found.start())
            self.senders.add(found["sender"])
        elif found["id"]:
            self.discarded.append((found, _line_at(found.string, found.start())))
        elif found["ready"] and self._source:
            self.open.pop(self._source, None)
        elif self._source:
            self._add_fragment(self._source, found)

    def _add_fragment(self, source: tuple[str, str], header: re.Match[str]) -> None:
        number, message = int(header["number"]), self.open.get(source)
        if message and (number in message.lengths or (message.last is not None and number > message.last)):
            self.unfinished.append(self.open.pop(source))
        message = self.open.setdefault(source, _Message(source[0], self._line))
        message.lengths[number], message.position = int(header["length"]), header.start()
        message.last = number if header["last"] == "1" else message.last


def section(text: str, now: float) -> UdpFragments:
    reader = _Reader()
    for found in LINES.finditer(text):
        reader.take(found)
    by_size: dict[tuple[int, int], deque[_Message]] = {}
    for message in sorted([*reader.unfinished, *reader.open.values()], key=lambda message: message.position):
        by_size.setdefault((sum(message.lengths.values()), len(message.lengths)), deque()).append(message)
    losses: dict[str, FragmentLoss] = {}
    unattributed = 0
    for found, line in reader.discarded:
        alike = by_size.get((int(found["total"]), int(found["received"])), deque())
        sender = _sender_in_id(found, reader.senders)
        seen = alike and alike[0].position < found.start() and sender in ("", alike[0].sender)
        if seen:
            _count(losses, alike[0].sender, alike[0].line, alike.popleft().missing)
        elif sender:
            _count(losses, sender, line, [])
        else:
            unattributed += 1
    # The collector discards a message only when another falls into the same bucket, which may never happen.
    ended = next(filter(None, (line_time(line, now) for line in reversed(text[-20_000:].split("\n")))), 0)
    for message in chain.from_iterable(by_size.values()):
        framed = 0 in message.lengths and message.last is not None
        if framed and message.missing and ended - (line_time(message.line, now) or ended) > _WAIT_SECONDS:
            _count(losses, message.sender, message.line, message.missing)
    return {"losses": list(losses.values()), "unattributed": unattributed}


def _sender_in_id(found: re.Match[str], senders: set[str]) -> str:
    at = int(found["at"])
    old = at < _START_OF_2014 or _STAMP_WITHOUT_YEAR.search(found.string, max(0, found.start() - 120), found.start())
    if not old or not -86400 < at - int(found["started"]) < 3 * _YEAR:
        return ""
    # A little-endian collector prints the address reversed.
    return found["id"] if found["id"] in senders else ".".join(reversed(found["id"].split(".")))


def _count(losses: dict[str, FragmentLoss], sender: str, line: str, missing: list[int]) -> None:
    loss = losses.setdefault(sender, {"sender": sender, "messages": 0, "missing_fragments": [], "line": ""})
    loss["messages"] += 1
    loss["missing_fragments"], loss["line"] = sorted({*loss["missing_fragments"], *missing})[:20], line


def _line_at(text: str, position: int) -> str:
    return text[max(0, position - 200) : position].rpartition("\n")[2] + text[position : position + 200].split("\n")[0]
