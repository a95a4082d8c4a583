"""Text from nodes, made fit to show."""

import re
from collections.abc import Iterable

from ...module_utils.model.wording import listing

# The number is the last part of an IPv4 address, or else the last one in a name's first label.
_NUMBERED = re.compile(r"((?:[0-9]+\.){3}|[^.]*?)([0-9]{1,9})([^0-9.]*(?:\..*)?)")
_MAX_RANGES = 12
# The first character of whatever Ansible would take for a template.
JINJA_MARK = re.compile(r"\{(?=[{%#])|#(?=jinja2:)")


def printable(text: str) -> str:
    """Control characters become visible, so that a file name cannot drive a terminal or fake a line."""
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def printable_lines(lines: Iterable[str]) -> str:
    return "\n".join(map(printable, lines))


def shorten(text: str, at_most: int) -> str:
    return text if len(text) <= at_most else f"{text[: at_most - 3]}..."


def name_hosts(names: Iterable[str]) -> str:
    """Folded, and counted if they are several. The empty name stands for the whole run."""
    distinct = set(names)
    if len(distinct) == 1 or "" in distinct:
        return min(distinct) or "all hosts"
    return fold_hosts(distinct) + (f" ({len(distinct):,} hosts)" if len(distinct) > 2 else "")


def natural(name: str) -> list[str]:
    """A sort key that puts ep2 before ep10."""
    return [part.zfill(12) if part.isdigit() else part for part in re.split(r"([0-9]+)", name)]


def fold_hosts(names: Iterable[str], at_most: int = 8) -> str:
    """`ep1, ep2, ep3, ep7` becomes `ep[1-3,7]`. host_lists.py reads that back."""
    words = fold_every_host(names, _MAX_RANGES)
    return listing(words, at_most) if len(words) > at_most else ", ".join(words)


def fold_every_host(names: Iterable[str], max_ranges: int | None = None) -> list[str]:
    families: dict[tuple[str, str], list[str]] = {}
    for name in sorted(set(names), key=natural):
        found = _NUMBERED.fullmatch(name) if len(name) <= 255 else None
        head, digits, tail = found.groups() if found else (name, "", "")
        families.setdefault((head, tail if found else "\0"), []).append(digits)
    words = []
    for (head, tail), numbers in families.items():
        if len(numbers) < 3:
            words += [head + digits + tail.strip("\0") for digits in numbers]
        else:
            words.append(f"{head}[{_ranges(numbers, max_ranges)}]{tail}")
    return words


def _ranges(numbers: list[str], at_most: int | None) -> str:
    runs: list[list[str]] = []
    for digits in sorted(numbers, key=lambda digits: (len(digits), digits)):
        # ep09 follows ep08, but not ep8.
        if runs and digits == str(int(runs[-1][-1]) + 1).zfill(len(runs[-1][0])):
            runs[-1].append(digits)
        else:
            runs.append([digits])
    spans = [run[0] if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs]
    return ",".join(spans[:at_most]) + (",..." if at_most and len(spans) > at_most else "")
