"""Mistakes in what the user typed."""

import difflib
from collections.abc import Iterable


class UsageError(Exception):
    """Stops the run. The text says what is wrong and what would be right."""


def nearest(word: str, valid: Iterable[str]) -> str:
    """A sentence that names the closest valid word, or nothing where there are none."""
    closest = difflib.get_close_matches(word, list(valid), n=1, cutoff=0)
    return f"The nearest valid one is '{closest[0]}'." if closest else ""
