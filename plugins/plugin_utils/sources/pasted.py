"""A log as its daemon wrote it, from what a mail, a terminal or grep made of it."""

import html
import quopri
import re
from typing import NamedTuple

from ...module_utils.condor.logs import as_text
from ...module_utils.condor.stamps import DATE_STAMPS, EPOCH_STAMP
from .unwrapping import Entry, Line, unwrap

# As a terminal gets them, and as less and cat -v show them.
_COLOURS = re.compile(r"(?:\x1b|\^\[|ESC)\[[\d;?]*[A-Za-z]|\x1b\(B|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)")
_ENTITY = re.compile(r"&(?:lt|gt|amp|quot|apos|nbsp|#\d{1,5}|#x[\da-fA-F]{1,4});")
_TYPOGRAPHY = {"\r": "\n", "\xa0": " ", "\u202f": " ", "\u200b": "", "\ufeff": "", "\u2018": "'", "\u2019": "'"}
_QUOTE = r"[ \t]*(?:[>|][ \t]*)*"
_GREP = r"(?:(?P<file>[^\s:][^:]{0,250}?)[:-][ \t]*)??(?P<number>\d+[:\t-][ \t]*){0,2}?"
_HEADING = re.compile(rf"{_QUOTE}==> (.+) <==\s*")
_NOT_OF_THE_LOG = re.compile(r"\s*(?:--|```\w*|\[?\.\.\.\]?|)\s*")
# Where a mail has filled the lines into a paragraph.
_BEFORE_AN_INNER_STAMP = re.compile(r" (?<!touched )(?=\d\d?/\d\d?(?:/\d\d)? \d\d:\d\d:\d\d(?:\.\d+)? +\S)")


def _start_of(beginning: str) -> re.Pattern[str]:
    unnamed = re.sub(r"\(\?P<\w+>", "(?:", beginning)
    # A line number must not be taken for the name of a file.
    return re.compile(rf"(?P<quote>{_QUOTE})(?:(?=\d+[:\t-])(?P<bare>\d+[:\t-][ \t]*){{1,2}}?|{_GREP})??(?={unnamed})")


_DATED = _start_of(rf"[\[(]?(?:{'|'.join(DATE_STAMPS)})")
_IN_SECONDS = _start_of(rf"[\[(]?{EPOCH_STAMP}")
_CONTACT = _start_of(r"\d+\s+\S+\s+\d+\s")


class Excerpt(NamedTuple):
    """`file` is what grep or tail called the log, if anything. An entry is a line, with those that continue it."""

    file: str
    entries: list[str]


def log_excerpts(text: str) -> list[Excerpt]:
    """None where no line has a time stamp. What a reply quotes is an excerpt of its own, as it may repeat the rest."""
    lines = _plain(text).split("\n")
    start = next((start for start in (_DATED, _IN_SECONDS) if any(map(start.match, lines))), None)
    if start is None:
        return []
    entries = _entries(lines, start)
    sources = [(entry.file, entry.quote.count(">")) for entry in entries]
    dated = {source for source, entry in zip(sources, entries, strict=True) if entry.stamped}
    excerpts: dict[tuple[str, int], list[str]] = {}
    for source, whole in zip(sources, unwrap(entries), strict=True):
        if source in dated:
            excerpts.setdefault(source, []).extend(_BEFORE_AN_INNER_STAMP.split(whole))
    return [Excerpt(file, whole) for (file, _), whole in excerpts.items()]


def contact_lines(text: str) -> str:
    entries = _entries(_plain(text).split("\n"), _CONTACT)
    # A reply that quotes the file must not make every node report twice.
    depth = min((entry.quote.count(">") for entry in entries if entry.stamped), default=0)
    kept = (entry for entry in entries if entry.stamped and entry.quote.count(">") == depth)
    return "\n".join(" ".join(line.text for line in entry.lines) for entry in kept)


def _plain(text: str) -> str:
    if _is_quoted_printable(text):
        text = as_text(quopri.decodestring(text.encode()))
    text = _ENTITY.sub(lambda found: html.unescape(found[0]), _COLOURS.sub("", text))
    for typeset, plain in _TYPOGRAPHY.items():
        text = text.replace(typeset, plain)
    return text


def _is_quoted_printable(text: str) -> bool:
    """The source of a mail: it says so, or has no equals sign but those of that encoding."""
    declared = re.search(r"(?im)^Content-Transfer-Encoding: *quoted-printable", text[:65536])
    return bool(declared) or (("=\n" in text or "=3D" in text) and not re.search(r"=(?![\dA-F]{2}|\n)", text))


def _entries(lines: list[str], start: re.Pattern[str]) -> list[Entry]:
    # Some mail programs put an empty line after every line.
    double_spaced = not any(line.strip("> \t") for line in lines[1::2])
    entries: list[Entry] = []
    last, heading, is_open = Entry("", "", False, False, []), "", False
    for line in lines[::2] if double_spaced else lines:
        if found := start.match(line):
            numbered = bool(found["bare"] or found["number"])
            own = [Line(line[found.end() :], len(line))]
            last, is_open = Entry(found["file"] or heading, found["quote"], numbered, True, own), True
            entries.append(last)
        elif named := _HEADING.fullmatch(line):
            heading, is_open = named[1], False
        elif _NOT_OF_THE_LOG.fullmatch(text := _without_prefix(line, last)):
            is_open = False
        elif is_open:
            entries[-1].lines.append(Line(text, len(line)))
        else:
            entries.append(last._replace(stamped=False, lines=[Line(text, len(line))]))
            is_open = True
    return entries


def _without_prefix(line: str, entry: Entry) -> str:
    """A line with no stamp loses only the kinds of prefix that the line before it had."""
    is_quoted_otherwise = entry.quote.strip() and not line.startswith(entry.quote)
    line = re.sub(f"^{_QUOTE}", "", line) if is_quoted_otherwise else line.removeprefix(entry.quote)
    if entry.file and line.startswith((f"{entry.file}:", f"{entry.file}-")):
        line = line[len(entry.file) + 1 :]
    elif entry.file:
        return line
    return re.sub(r"^\s*\d+[:\t-]\t?", "", line) if entry.numbered else line
