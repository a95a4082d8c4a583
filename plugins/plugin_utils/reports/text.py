"""Text from nodes, made fit to show."""

import itertools
import re
from collections.abc import Iterable

from ...module_utils.checks.wording import listing


def printable(text: str) -> str:
    """Control characters become visible, so that a file name cannot drive a terminal or fake a line."""
    return text if text.isprintable() else "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def fold_hosts(names: Iterable[str], at_most: int = 8) -> str:
    """`ep1, ep2, ep3, ep7` becomes `ep[1-3,7]`."""
    families: dict[tuple[str, str], list[str]] = {}
    for name in sorted(set(names)):
        found = re.fullmatch(r"([^.]*?)([0-9]{1,9})(\D*(?:\..*)?)", name)
        head, digits, tail = found.groups() if found else (name, "", "")
        families.setdefault((head, tail if found else "\0"), []).append(digits)
    words = []
    for (head, tail), numbers in families.items():
        if len(numbers) < 3:
            words += [head + digits + tail.strip("\0") for digits in numbers]
        else:
            words.append(f"{head}[{_ranges(numbers)}]{tail}")
    return listing(words, at_most) if len(words) > at_most else ", ".join(words)


def _ranges(numbers: list[str]) -> str:
    ordered = enumerate(sorted(numbers, key=lambda digits: (len(digits), digits)))
    runs = [[digits for _, digits in run] for _, run in itertools.groupby(ordered, lambda pair: int(pair[1]) - pair[0])]
    spans = [run[0] if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs]
    return ",".join(spans[:12]) + (",..." if len(spans) > 12 else "")
