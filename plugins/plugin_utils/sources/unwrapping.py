"""Joining what a mail wrapped between words, or a terminal within them. HTCondor's own line breaks stay."""

import re
from itertools import pairwise
from typing import NamedTuple

from .known_lines import fields_read

# More than this is a dump of ads, not one wrapped line.
_MAX_LINES = 50
_OWN_LINE = re.compile(r"ID: \d|len:\d+, |={10,}\s*$")
_ATTRIBUTE = re.compile(r"\w+ = ")
_ENOUGH_DIFFERENT_BREAKS = 3
# The job router's table has no stamps, so only the shape of its rows says where each ends.
_TABLE_HEAD = r"Route Name +(?:Source +)?Submitted/Max +Idle/Max +Throttle(?: +Recent: +Started +Succeeded +Failed)?"
_TABLE_ROW = r"\S.{0,200}? \d+/ *-?\d+ +\d+/ *-?\d+ +(?:none|\S+ +jobs/sec)(?: +\d+ +\d+ +\d+(?!\S))?"


class Line(NamedTuple):
    """`width` is its length as it was saved, with any prefix."""

    text: str
    width: int


class Entry(NamedTuple):
    """A line and those without a stamp that follow it, with what stood before it."""

    file: str
    quote: str
    numbered: bool
    stamped: bool
    lines: list[Line]


def unwrap(entries: list[Entry]) -> list[str]:
    width = max(entry.lines[0].width for entry in entries if entry.stamped)
    wrapped = [entry.lines for entry in entries if entry.stamped and _is_wrapped(entry.lines, width)]
    within_words = _breaks_within_words(wrapped, width)
    return [_mended(entry.lines, width, within_words) for entry in entries]


def _mended(lines: list[Line], width: int, within_words: bool) -> str:
    as_saved = "\n".join(line.text for line in lines)
    has_table = len(lines) > 1 and "JobRouter: Checking" in lines[0].text
    if not (has_table or 1 < len(lines) <= _MAX_LINES):
        return as_saved
    readings = [_between_words(lines, width), _within_words(lines, max(line.width for line in lines))]
    if within_words:
        readings.reverse()
    readings.append(" ".join(line.text.strip() for line in lines))
    if has_table:
        # A reading that breaks a word loses a column or a row.
        return max(map(_with_table, readings), key=lambda table: (table.count("\n"), "Failed\n" in table)) or as_saved
    if not _is_wrapped(lines, width):
        # It may still be, if the file was put together from several mails.
        readings.insert(0, as_saved)
    return max(readings, key=fields_read)


def _with_table(joined: str) -> str:
    head = re.search(_TABLE_HEAD, joined)
    if head is None:
        return ""
    return "\n".join([joined[: head.start()].rstrip(), head[0], *re.findall(_TABLE_ROW, joined[head.end() :])])


def _is_wrapped(lines: list[Line], width: int) -> bool:
    """Whether the first word of the second line would not have fitted on the first."""
    if not 1 < len(lines) <= _MAX_LINES or _OWN_LINE.match(lines[1].text) or lines[1].text.startswith("Route Name"):
        return False
    is_an_ad = len(lines) > 2 and all(_ATTRIBUTE.match(line.text) for line in lines[1:3])
    # Some programs keep the space at the break, and count it.
    return not is_an_ad and lines[0].width + 2 + len(lines[1].text.split()[0]) > width


def _breaks_within_words(wrapped: list[list[Line]], width: int) -> bool:
    """Lines that all break in one column may also be one message, repeated. What the checks can read decides."""
    if not all(lines[0].width >= width - 1 for lines in wrapped):
        return False
    within = sum(fields_read(_within_words(lines, width)) for lines in wrapped)
    between = sum(fields_read(_between_words(lines, width)) for lines in wrapped)
    endings = {re.sub(r"\d", "0", lines[0].text[-10:]) for lines in wrapped}
    return within > between or (within == between and len(endings) >= _ENOUGH_DIFFERENT_BREAKS)


def _within_words(lines: list[Line], width: int) -> str:
    text = lines[0].text
    for before, line in pairwise(lines):
        text += ("\n" if _OWN_LINE.match(line.text) else "" if before.width == width else " ") + line.text
    return text


def _between_words(lines: list[Line], width: int) -> str:
    text = lines[0].text
    for before, line in pairwise(lines):
        gap = "\n" if _OWN_LINE.match(line.text) else "" if _splits_a_word(text, before, line, width) else " "
        text = text.rstrip() + gap + line.text.lstrip()
    return text


def _splits_a_word(text: str, before: Line, line: Line, width: int) -> bool:
    """Even a mail breaks after a hyphen, and within a word that is longer than a line."""
    if text[-1:].isspace() or line.text[0].isspace():
        return False
    head, tail = text.rpartition(" ")[2], line.text.split()[0]
    if re.search(r"\w[-/]$", head):
        return True
    if before.width < width or tail.startswith(("<", "(", "'/")):
        return False
    is_unclosed = head.count("'") % 2 == 1 or head.count("<") > head.count(">")
    is_in_a_column = text.endswith(f"  {head}")
    is_number = head[-1].isdigit() and tail[0].isdigit() and "/" not in head + tail and not is_in_a_column
    is_too_long = len(head + tail) > width > len(tail) and not head.endswith(("'", ">", ")"))
    return is_unclosed or is_number or is_too_long
